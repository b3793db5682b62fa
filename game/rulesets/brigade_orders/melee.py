"""The scores of a melee, and what comes of them (rule 11)."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

from game.core.grid import Square
from game.core.modifiers import Modifier, total
from game.rulesets.brigade_orders.state import Battlefield
from game.rulesets.brigade_orders.tables import MELEE, Harm, look_up
from game.rulesets.brigade_orders.terrain import WORKS, is_slow
from game.rulesets.brigade_orders.units import CAVALRY, CHARGING, FLIGHTS, GUNS, INFANTRY, SKIRMISHERS, Unit, mettle
from game.tabletop.handfuls import TWO_DICE, two_dice_at_most
from game.tabletop.state import Fight
from game.tabletop.terrain import Feature, TerrainMap

WINNERS_HARM = Harm(dps=1)


# The scores.


class Vantage(NamedTuple):
    """What the ground does for a unit that is fighting an enemy."""

    uphill: bool = False
    behind_works: bool = False
    enemy_in_the_open: bool = True


def vantage(terrain_map: TerrainMap[Feature], square: Square, enemy: Square) -> Vantage:
    """What the ground does for a unit in one square against an enemy in the next."""
    return Vantage(
        uphill=terrain_map.uphill(square, enemy),
        behind_works=terrain_map.cover(square, enemy) == WORKS,
        enemy_in_the_open=not terrain_map.cover(enemy, square) and not is_slow(terrain_map.terrain[enemy]),
    )


class Fighter(NamedTuple):
    """A unit in a melee, real or foreseen, with all that its score depends on."""

    unit: Unit
    opponents: tuple[Unit, ...]
    vantage: Vantage
    """What the ground does for it against every one of them."""
    was_charged: bool = False
    """Whether it was the enemy that began each of its fights."""
    flanked: bool = False
    with_a_general: bool = False
    friends: tuple[Unit, ...] = ()
    """The other units of its side in the melee."""
    other_enemies: tuple[Unit, ...] = ()


def modifiers(fighter: Fighter) -> Iterator[Modifier]:
    """What is added to a unit's two dice (rule 11.1)."""
    unit = fighter.unit
    ours = (unit, *fighter.friends)
    theirs = (*fighter.opponents, *fighter.other_enemies)
    against_foot = all(enemy.arm in INFANTRY for enemy in fighter.opponents)
    yield from mettle(unit)
    if CHARGING in unit.marks:
        yield Modifier("charging", 1, "11.1")
    if unit.arm == CAVALRY and against_foot and fighter.vantage.enemy_in_the_open:
        yield Modifier("cavalry_against_foot", 2, "11.1")
    if unit.lacks_bayonets:
        yield Modifier("no_bayonets", -2, "11.1")
    if unit.arm in (SKIRMISHERS, GUNS):
        yield Modifier(unit.arm, -3, "11.1")
    if fighter.with_a_general:
        yield Modifier("general", 1, "11.1")
    if fighter.vantage.uphill:
        yield Modifier("uphill", 1, "11.1")
    if fighter.was_charged and fighter.vantage.behind_works:
        yield Modifier("behind_works", 2, "11.1")
    if _figures(ours) >= 2 * _figures(theirs):
        yield Modifier("two_to_one", 2, "11.1")
    if fighter.flanked or unit.fleeing:
        yield Modifier("flanked", -4, "11.1")


def _figures(units: Sequence[Unit]) -> int:
    """How many figures these units have in all."""
    return sum([unit.figures for unit in units])


def modifiers_of(state: Battlefield, unit: Unit) -> tuple[Modifier, ...]:
    """What is added to the two dice of a unit that is in a melee."""
    opponents = state.opponents(unit)
    others = [each for each in state.combat(unit) if each.id != unit.id and each not in opponents]
    vantages = [vantage(state.terrain_map, unit.square, enemy.square) for enemy in opponents]
    fighter = Fighter(
        unit=unit,
        opponents=tuple(opponents),
        vantage=Vantage(
            uphill=all(each.uphill for each in vantages),
            behind_works=all(each.behind_works for each in vantages),
            enemy_in_the_open=all(each.enemy_in_the_open for each in vantages),
        ),
        was_charged=all(Fight(charger=enemy.id, target=unit.id) in state.fights for enemy in opponents),
        flanked=state.flanked(unit),
        with_a_general=bool(state.attached(unit)),
        friends=tuple(each for each in others if each.side == unit.side),
        other_enemies=tuple(each for each in others if each.side != unit.side),
    )
    return tuple(modifiers(fighter))


def leads_of(state: Battlefield, unit: Unit) -> list[int]:
    """How much more a unit in a melee adds to its dice than each enemy that it is fighting."""
    adds = total(modifiers_of(state, unit))
    return [adds - total(modifiers_of(state, enemy)) for enemy in state.opponents(unit)]


# The result.


class Verdict(NamedTuple):
    """How a round of melee ends for a unit, if it is not level (rule 11.2). The winner takes the `WINNERS_HARM`."""

    won: bool
    harm: Harm
    """What the loser takes."""
    flight: str | None
    """The mark that the loser runs with, or None if it is only pushed back."""


def verdict(margin: int) -> Verdict | None:
    """How a round ends for a unit that scores so much more than the enemy, or less. It is None if they fight on."""
    if margin == 0:
        return None
    row = look_up(MELEE, abs(margin))
    return Verdict(won=margin > 0, harm=row.harm, flight=FLIGHTS.get(row.name))


@lru_cache(maxsize=64)
def chances(lead: int) -> Mapping[Verdict, float]:
    """The chance of each verdict, for a unit that adds so much more to its dice. The rest is that of a level round."""
    found: dict[Verdict, float] = {}
    for (ours, our_chance), (theirs, their_chance) in product(TWO_DICE, repeat=2):
        if ending := verdict(lead + ours - theirs):
            found[ending] = found.get(ending, 0) + our_chance * their_chance
    return found


def _chance_of_margins(leads: Sequence[int], least: int) -> float:
    """The chance that a unit with those leads scores at least so much more than every one of its opponents."""
    return sum(chance * prod(two_dice_at_most(rolled + lead - least) for lead in leads) for rolled, chance in TWO_DICE)


def chance_of_winning(leads: Sequence[int]) -> float:
    """The chance that a unit with those leads beats all its opponents in a round."""
    return _chance_of_margins(leads, least=1)


def chance_of_losing(leads: Sequence[int]) -> float:
    """The chance that a unit with those leads is beaten by any of its opponents in a round."""
    return 1 - _chance_of_margins(leads, least=0)
