"""Hand-to-hand fighting: dice, supports and the score (rules 10.1 and 10.2)."""

from collections.abc import Iterator, Sequence

from game.core.grid import Facing
from game.core.modifiers import Modifier
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.units import ATTACK_COLUMN, CAVALRY, CHARGING, MARCH_COLUMN, SQUARE, WON, Unit
from game.tabletop.geometry import ahead, turned

GARRISONS = {"tiny": 1, "small": 2, "standard": 3, "large": 3}
SQUARE_AGAINST_CAVALRY = 3


def dice(unit: Unit) -> int:
    return {SQUARE: 2, MARCH_COLUMN: 1}.get(unit.formation, unit.kind.melee + 2 * unit.bulk)


def modifiers(unit: Unit, flanked: bool) -> Iterator[Modifier]:
    if CHARGING in unit.marks:
        yield Modifier("Charging", 1)
    if WON in unit.marks:
        yield Modifier("Won the last round", 1)
    if not unit.steady:
        yield Modifier("Shaken" if unit.shaken else "Disordered", -1)
    if unit.skirmishing:
        yield Modifier("Skirmishers", -1)
    if flanked:
        yield Modifier("Engaged in flank or rear", -1)


def struck_by(state: Battlefield, unit: Unit) -> list[Unit]:
    """The enemy in front if there is one, or else the first that charged it. Each face of a square strikes its own."""
    enemies = state.opponents(unit)
    front = ahead(state.grid, unit.square, unit.facing)
    return enemies if unit.formation == SQUARE else sorted(enemies, key=lambda enemy: enemy.square != front)[:1]


def cover(state: Battlefield, unit: Unit, enemy: Unit) -> str:
    """A unit that has charged has left any hedge behind."""
    own = state.terrain_map.terrain[unit.square].cover
    return own if CHARGING in unit.marks else state.terrain_map.cover(unit.square, enemy.square)


def _friend(state: Battlefield, unit: Unit, way: Facing) -> Unit | None:
    square = ahead(state.grid, unit.square, way)
    other = None if square is None else state.at.get(square)
    return other if other and other.side == unit.side else None


def column_behind(state: Battlefield, unit: Unit) -> list[Unit]:
    """The attack columns that stand one behind another at the back of this one, facing the same way."""
    behind = _friend(state, unit, turned(unit.facing, 2))
    if behind and unit.formation == behind.formation == ATTACK_COLUMN and behind.facing == unit.facing:
        return [behind, *column_behind(state, behind)]
    return []


def massed(state: Battlefield, unit: Unit) -> bool:
    before = _friend(state, unit, unit.facing)
    return bool(column_behind(state, unit) or (before and unit in column_behind(state, before)))


def supports(state: Battlefield, units: Sequence[Unit]) -> dict[str, str]:
    """The ids of the friends who support these units, each with its reason. None counts twice."""
    found: dict[str, str] = {}
    for unit in units:
        beside = [(_friend(state, unit, turned(unit.facing, way)), "Flank support") for way in (1, 3)]
        behind = [(_friend(state, unit, turned(unit.facing, 2)), "Rear support")]
        for friend, reason in (*behind, *beside, *((each, "Massed column") for each in column_behind(state, unit))):
            if friend and not state.engaged(friend):
                found.setdefault(friend.id, reason)
    return found


def bonuses(state: Battlefield, units: Sequence[Unit]) -> Iterator[Modifier]:
    """What one side's units in a combat add to the casualties that they cause."""
    reasons = list(supports(state, units).values())
    yield from (Modifier(reason, reasons.count(reason)) for reason in dict.fromkeys(reasons))
    for unit in units:
        if unit.formation == SQUARE and any(enemy.arm == CAVALRY for enemy in state.opponents(unit)):
            yield Modifier("Square against cavalry", SQUARE_AGAINST_CAVALRY)
        if state.garrisons(unit):
            yield Modifier("Holding a building", GARRISONS[unit.size])
