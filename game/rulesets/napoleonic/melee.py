"""Hand-to-hand fighting: dice, supports and the score (rules 10.1 and 10.2)."""

from collections.abc import Iterable, Iterator, Sequence

from game.core.grid import Facing
from game.core.modifiers import Modifier
from game.rulesets.napoleonic.hitting import Attack, unsteadiness
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.units import ARTILLERY, ATTACK_COLUMN, CAVALRY, CHARGING, MARCH_COLUMN, SQUARE, WON, Unit
from game.tabletop import ties
from game.tabletop.geometry import ahead, turned

FORMATION_DICE = {SQUARE: 2, MARCH_COLUMN: 1}
HOLDING_A_BUILDING = {"tiny": 1, "small": 2, "standard": 3, "large": 3}
"""The points for that, by the size of the unit."""
SQUARE_AGAINST_CAVALRY = 3


def dice(unit: Unit) -> int:
    """How many dice a unit fights with, or one face of it if it is a square."""
    return FORMATION_DICE.get(unit.formation, unit.kind.melee + 2 * unit.bulk)


def _modifiers(unit: Unit, flanked: bool) -> Iterator[Modifier]:
    """What is added to each die that a unit rolls to hit hand to hand (rule 10.1)."""
    if CHARGING in unit.marks:
        yield Modifier("charging", 1, "10.1")
    if WON in unit.marks:
        yield Modifier("won_the_last_round", 1, "10.1")
    if not unit.steady:
        yield unsteadiness(unit, "10.1")
    if unit.skirmishing:
        yield Modifier("skirmishers", -1, "10.1")
    if flanked:
        yield Modifier("engaged_in_flank_or_rear", -1, "10.1")


def attack(unit: Unit, flanked: bool) -> Attack:
    """The dice that a unit rolls to hit hand to hand, and their modifiers."""
    return Attack(dice(unit), tuple(_modifiers(unit, flanked)))


def struck_by(state: Battlefield, unit: Unit) -> list[Unit]:
    """The enemies at which a unit strikes: the one in front, or else the first that charged it; for a square, all."""
    enemies = state.opponents(unit)
    if unit.formation == SQUARE:
        return enemies
    front = ahead(state.grid, unit.square, unit.facing)
    return [enemy for enemy in enemies if enemy.square == front] or enemies[:1]


def _friend(state: Battlefield, unit: Unit, way: Facing) -> Unit | None:
    """The friend in the next square that way, if there is one."""
    square = ahead(state.grid, unit.square, way)
    other = None if square is None else state.at.get(square)
    return other if other and other.side == unit.side else None


def _columns_behind(state: Battlefield, unit: Unit) -> list[Unit]:
    """The attack columns that stand one behind another at the back of this one, facing the same way."""
    behind = _friend(state, unit, turned(unit.facing, 2))
    if behind and unit.formation == behind.formation == ATTACK_COLUMN and behind.facing == unit.facing:
        return [behind, *_columns_behind(state, behind)]
    return []


def massed(state: Battlefield, unit: Unit) -> bool:
    """Whether a unit is part of a massed column (rule 4.2)."""
    if _columns_behind(state, unit):
        return True
    before = _friend(state, unit, unit.facing)
    return before is not None and unit in _columns_behind(state, before)


def supports(state: Battlefield, units: Iterable[Unit]) -> list[Unit]:
    """The friends, other than guns, who support any of these units from behind or from a side. None counts twice."""
    found: dict[str, Unit] = {}
    for unit in units:
        _, inner, outer, rear = ties.facings_from(state.grid, unit.square, unit.facing)
        beside = [_friend(state, unit, direction) for direction in (rear, inner, outer)]
        for friend in (*beside, *_columns_behind(state, unit)):
            if friend and friend.arm != ARTILLERY and not state.engaged(friend):
                found[friend.id] = friend
    return list(found.values())


def own_points(unit: Unit, enemies: Iterable[Unit], in_a_building: bool) -> int:
    """What a unit that is fighting those enemies adds to its side's score by its formation and its ground."""
    points = 0
    if unit.formation == SQUARE and any(enemy.arm == CAVALRY for enemy in enemies):
        points += SQUARE_AGAINST_CAVALRY
    if in_a_building:
        points += HOLDING_A_BUILDING[unit.size]
    return points


def points(state: Battlefield, units: Sequence[Unit]) -> int:
    """What one side's units in a combat add to the casualties that they cause, with one for each support."""
    own = sum(own_points(unit, state.opponents(unit), state.in_a_building(unit)) for unit in units)
    return own + len(supports(state, units))
