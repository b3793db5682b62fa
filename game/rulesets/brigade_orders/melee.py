"""The scores of a melee, and what comes of them (rule 11)."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from game.core.grid import Square
from game.core.modifiers import Modifier, total
from game.core.sides import ENEMY, Side
from game.rulesets.brigade_orders.state import Battlefield
from game.rulesets.brigade_orders.tables import MELEE, Harm, look_up
from game.rulesets.brigade_orders.terrain import WORKS, is_slow
from game.rulesets.brigade_orders.units import CAVALRY, CHARGING, FLIGHTS, GUNS, INFANTRY, SKIRMISHERS, Unit, mettle
from game.tabletop.handfuls import TWO_DICE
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
    enemy: Unit
    vantage: Vantage
    was_charged: bool = False
    """Whether it was the enemy that began the fight."""
    flanked: bool = False
    """Whether it, or a friend in the same melee, is fought in flank or rear."""
    with_a_general: bool = False
    friends: tuple[Unit, ...] = ()
    """The other units of its side in the melee."""
    other_enemies: tuple[Unit, ...] = ()


def modifiers(fighter: Fighter) -> Iterator[Modifier]:
    """What is added to a side's two dice if it rolls for this unit (rule 11.1)."""
    unit = fighter.unit
    ours = (unit, *fighter.friends)
    theirs = (fighter.enemy, *fighter.other_enemies)
    yield from mettle(unit)
    if CHARGING in unit.marks:
        yield Modifier("charging", 1, "11.1")
    if unit.arm == CAVALRY and fighter.enemy.arm in INFANTRY and fighter.vantage.enemy_in_the_open:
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
    if fighter.flanked or any(each.fleeing for each in ours):
        yield Modifier("flanked", -4, "11.1")


def _figures(units: Sequence[Unit]) -> int:
    """How many figures these units have in all."""
    return sum([unit.figures for unit in units])


def _fighter(state: Battlefield, unit: Unit, combat: Sequence[Unit]) -> Fighter:
    """A unit as a `Fighter` against its first opponent, given all the units in its melee."""
    enemy = state.opponents(unit)[0]
    ours = [each for each in combat if each.side == unit.side]
    return Fighter(
        unit=unit,
        enemy=enemy,
        vantage=vantage(state.terrain_map, unit.square, enemy.square),
        was_charged=Fight(charger=enemy.id, target=unit.id) in state.fights,
        flanked=any(state.flanked(each) for each in ours),
        with_a_general=any(state.attached(each) for each in ours),
        friends=tuple(each for each in ours if each.id != unit.id),
        other_enemies=tuple(each for each in combat if each.side != unit.side and each.id != enemy.id),
    )


class Champion(NamedTuple):
    """The unit that a side rolls for in a melee, with what it adds to the dice."""

    unit: Unit
    modifiers: tuple[Modifier, ...]

    @property
    def adds(self) -> int:
        """The sum of its modifiers."""
        return total(self.modifiers)


def champion(state: Battlefield, combat: Sequence[Unit], side: Side) -> Champion:
    """A side's best unit among those in one melee. Of equals it is the first."""
    candidates = [
        Champion(unit, tuple(modifiers(_fighter(state, unit, combat)))) for unit in combat if unit.side == side
    ]
    return max(candidates, key=lambda candidate: candidate.adds)


def lead_of(state: Battlefield, unit: Unit) -> int:
    """How much more a unit's side adds to its dice than the enemy does, in the melee that the unit is in."""
    combat = state.combat(unit)
    return champion(state, combat, unit.side).adds - champion(state, combat, ENEMY[unit.side]).adds


# The result.


class Verdict(NamedTuple):
    """How a round of melee ends for one side, if it is not level (rule 11.2). Each winner takes the `WINNERS_HARM`."""

    won: bool
    harm: Harm
    """What each unit of the losing side takes."""
    flight: str | None
    """The mark that the losers run with, or None if they are only pushed back."""


def verdict(margin: int) -> Verdict | None:
    """How a round ends for a side that scores so much more than the enemy, or less. It is None if they fight on."""
    if margin == 0:
        return None
    row = look_up(MELEE, abs(margin))
    return Verdict(won=margin > 0, harm=row.harm, flight=FLIGHTS.get(row.name))


@lru_cache(maxsize=64)
def chances(lead: int) -> Mapping[Verdict, float]:
    """The chance of each verdict, for a side that adds so much more to its dice. The rest is that of a level round."""
    found: dict[Verdict, float] = {}
    for (ours, our_chance), (theirs, their_chance) in product(TWO_DICE, repeat=2):
        if ending := verdict(lead + ours - theirs):
            found[ending] = found.get(ending, 0) + our_chance * their_chance
    return found


def chance_of_winning(lead: int) -> float:
    """The chance that a side wins a round, if it adds so much more to its dice than the enemy does."""
    return sum(chance for ending, chance in chances(lead).items() if ending.won)


def chance_of_losing(lead: int) -> float:
    """The chance that a side loses a round, if it adds so much more to its dice than the enemy does."""
    return sum(chance for ending, chance in chances(lead).items() if not ending.won)
