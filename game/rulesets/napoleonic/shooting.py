"""Who shoots at whom, with how many dice, and what they need (rules 9.1 and 9.2)."""

from collections.abc import Iterator
from typing import NamedTuple

from game.core.actions import Refusal
from game.core.grid import Facing, Square, SquareSet, contains, square_set, squares_in, without
from game.core.modifiers import Modifier
from game.core.sides import ENEMY, Side
from game.core.words import spoken
from game.rulesets.napoleonic.hitting import Attack, unsteadiness
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.terrain import SCALE, TerrainMap
from game.rulesets.napoleonic.units import (
    ARTILLERY,
    ATTACK_COLUMN,
    CAVALRY,
    FIRED,
    MARCH_COLUMN,
    SQUARE,
    UNLIMBERED,
    Unit,
)
from game.tabletop import ties
from game.tabletop.geometry import NORTH, turned
from game.tabletop.handfuls import DIE
from game.tabletop.sight import Sight, sight_line

CLOSE_RANGE = 6
HEAVY_GUNS = 12
"""The pounds from which guns shoot as well at long range."""
GUN_DICE = {"close": 3, "medium": 2, "long": 1}
DISORDERS = DIE
"""A die that shows this also disorders the target."""


class Shot(NamedTuple):
    """One unit's fire at another, with all that bears on it. The defaults are those of fire at a charger."""

    unit: Unit
    target: Unit
    distance: float = SCALE
    clear: bool = True
    overhead: bool = False
    cover: str = ""
    """The cover that the target has from the shooter."""
    face: Facing = NORTH
    """Which of a square's faces shoots."""


class Sighting(NamedTuple):
    """How well a target is seen, and whether that is over the heads of troops."""

    sight: Sight
    overhead: bool


def long_range(guns: Unit, distance: float) -> bool:
    """Whether a distance is beyond half the range of those guns."""
    return distance > guns.kind.range / 2


def can_shoot(unit: Unit) -> bool:
    """Whether a unit's arm and formation let it shoot at all."""
    return unit.kind.range > 0 and not unit.on_the_march


def dice(unit: Unit, distance: float) -> int:
    """How many dice a unit shoots at that distance, or one face of it if it is a square."""
    if not can_shoot(unit):
        return 0
    if unit.arm == ARTILLERY:
        if distance <= CLOSE_RANGE:
            return GUN_DICE["close"]
        return GUN_DICE["long"] if long_range(unit, distance) else GUN_DICE["medium"]
    if unit.formation in (ATTACK_COLUMN, SQUARE):
        return 1
    return unit.kind.shooting + unit.bulk


def _modifiers(shot: Shot) -> Iterator[Modifier]:
    """What is added to each die that a shot rolls to hit (rule 9.2)."""
    unit = shot.unit
    target = shot.target
    if unit.arm == ARTILLERY and target.formation in (ATTACK_COLUMN, MARCH_COLUMN, SQUARE):
        yield Modifier("at_a_column_or_square", 1, "9.2")
    if shot.distance <= CLOSE_RANGE:
        yield Modifier("close_range", 1, "9.2")
    elif unit.skirmishing:
        yield Modifier("skirmishers_shooting", 1, "9.2")
    if not unit.steady:
        yield unsteadiness(unit, "9.2")
    if unit.arm == ARTILLERY and long_range(unit, shot.distance) and unit.kind.pounds < HEAVY_GUNS:
        yield Modifier("long_range", -1, "9.2")
    if shot.overhead:
        yield Modifier("overhead", -1, "9.2")
    if target.skirmishing:
        yield Modifier("at_skirmishers", -1, "9.2")
    elif not shot.clear:
        yield Modifier("at_no_clear_target", -1, "9.2")
    elif target.formation == UNLIMBERED:
        yield Modifier("at_deployed_guns", -1, "9.2")


def attack(shot: Shot) -> Attack:
    """The dice that a shot rolls to hit, and their modifiers."""
    return Attack(dice(shot.unit, shot.distance), tuple(_modifiers(shot)))


def shoots_overhead(terrain_map: TerrainMap, unit: Unit, start: Square, end: Square) -> bool:
    """Whether a unit in `start` may shoot at `end` over troops, as guns do from a hill or at one."""
    return unit.arm == ARTILLERY and (contains(terrain_map.hills, start) or contains(terrain_map.hills, end))


def sighting(terrain_map: TerrainMap, unit: Unit, start: Square, end: Square, troops: SquareSet) -> Sighting:
    """How a unit in `start` would see a target in `end`, past the ground and those `troops`."""
    line = sight_line(terrain_map.grid, start, end)
    ground = terrain_map.skyline.between(start, end)
    sight = line.past(ground | troops)
    overhead = sight == Sight.BLOCKED and shoots_overhead(terrain_map, unit, start, end)
    if overhead:
        sight = line.past(ground)
    if contains(terrain_map.skyline.screens, end):
        sight = min(sight, Sight.PAST_A_CORNER)
    return Sighting(sight, overhead)


def _sees(state: Battlefield, unit: Unit, square: Square) -> bool:
    """Whether a unit has any sight of a square as the board stands, even past a corner or over the heads of troops."""
    return sighting(state.terrain_map, unit, unit.square, square, state.occupied).sight != Sight.BLOCKED


def faces(state: Battlefield, unit: Unit) -> list[Facing]:
    """The ways in which a unit has yet to shoot in this turn: its front, or any of the four faces of a square."""
    if not can_shoot(unit) or state.engaged(unit):
        return []
    facings = ties.facings_from(state.grid, unit.square, unit.facing) if unit.formation == SQUARE else (unit.facing,)
    return [face for face in facings if FIRED[face] not in unit.marks]


def arc_of_fire(state: Battlefield, unit: Unit, face: Facing) -> SquareSet:
    """The squares in range of one face of a unit, seen or not. A unit in a building shoots all round.

    The diagonals belong to the front and the rear (rule 1.2), so no two faces of a square have the same target.
    """
    squares = without(state.tape.within[unit.square, unit.kind.range], unit.square)
    if state.in_a_building(unit):
        return squares
    fronts = state.tape.fronts
    rear = turned(unit.facing, 2)
    if face not in (unit.facing, rear):
        squares &= ~(fronts[unit.square, unit.facing] | fronts[unit.square, rear])
    return squares & fronts[unit.square, face]


def field_of_fire(state: Battlefield, unit: Unit) -> SquareSet:
    """The squares in range of all the `faces` of a unit, seen or not."""
    squares = 0
    for face in faces(state, unit):
        squares |= arc_of_fire(state, unit, face)
    return squares


def in_sight(state: Battlefield, unit: Unit) -> SquareSet:
    """The squares that a unit could shoot into."""
    return square_set(square for square in squares_in(field_of_fire(state, unit)) if _sees(state, unit, square))


def _best_shots(state: Battlefield, unit: Unit, face: Facing) -> list[Shot]:
    """The shots of one face of a unit at the nearest clear targets, or else at the nearest that it can see."""
    terrain_map = state.terrain_map
    occupied = state.occupied
    ranges = state.tape.ranges[unit.square]
    in_the_arc = state.units_in(arc_of_fire(state, unit, face) & state.held[ENEMY[unit.side]])
    best: list[Shot] = []
    for target in sorted(in_the_arc, key=lambda enemy: ranges[enemy.square]):
        square = target.square
        farther = bool(best) and ranges[square] > best[0].distance
        if farther and best[0].clear:
            break
        seen = sighting(terrain_map, unit, unit.square, square, occupied)
        if seen.sight == Sight.BLOCKED or state.engaged(target):
            continue
        clear = seen.sight == Sight.CLEAR
        cover = terrain_map.cover(square, unit.square)
        shot = Shot(unit, target, ranges[square], clear=clear, overhead=seen.overhead, cover=cover, face=face)
        if not best or (clear and not best[0].clear):
            best = [shot]
        elif not farther and clear == best[0].clear:
            best.append(shot)
    return best


def shots(state: Battlefield, unit: Unit) -> list[Shot]:
    """The shots that a unit may choose from, with one for each target (rule 9.1)."""
    if not state.tape.within[unit.square, unit.kind.range] & state.held[ENEMY[unit.side]]:
        return []
    return [shot for face in faces(state, unit) for shot in _best_shots(state, unit, face)]


def shot_at(state: Battlefield, unit: str, target: str) -> Shot:
    """One of the `shots` of the unit with that id, which is known to have one at that target."""
    return next(shot for shot in shots(state, state.units[unit]) if shot.target.id == target)


def usual_shots(state: Battlefield, unit: Unit) -> list[Shot]:
    """The shot that each face of a unit takes if the choice is left to it: at the target nearest to being shaken."""
    by_face: dict[Facing, Shot] = {}
    for shot in sorted(shots(state, unit), key=lambda shot: shot.target.stamina - shot.target.casualties):
        by_face.setdefault(shot.face, shot)
    return list(by_face.values())


def all_usual_shots(state: Battlefield, side: Side) -> list[Shot]:
    """The `usual_shots` of all a side's units."""
    return [shot for unit in state.standing(side) for shot in usual_shots(state, unit)]


def at_charger(state: Battlefield, unit: Unit, charger: Unit) -> Shot:
    """A unit's shot at a charger, at close range, with only the cover of the square where the charge has ended."""
    terrain_map = state.terrain_map
    hidden = contains(terrain_map.skyline.screens, charger.square)
    return Shot(unit, charger, clear=not hidden, cover=terrain_map.terrain[charger.square].cover)


def _why_never_shoots(unit: Unit) -> str:
    """The reason, in words, that a unit's arm or formation keeps it from shooting at all."""
    if unit.arm == CAVALRY:
        return "Cavalry do not shoot. They fight by charging"
    if unit.arm == ARTILLERY:
        return "Limbered guns do not shoot. Order them to unlimber first"
    return f"A unit that is in {spoken(unit.formation)} does not shoot. Order it into line first"


def why_cannot_shoot(state: Battlefield, unit: Unit, target: Unit) -> Refusal:
    """The refusal for a target that is not among a unit's `shots`."""
    if not can_shoot(unit):
        return Refusal(_why_never_shoots(unit), "9.1")
    if state.engaged(unit) or state.engaged(target):
        return Refusal("Units that are fighting hand to hand neither shoot nor are shot at", "9.1")
    if not faces(state, unit):
        return Refusal("It has already fired in this turn", "9.1")
    if state.tape.ranges[unit.square][target.square] > unit.kind.range:
        return Refusal(f'That is beyond its range of {unit.kind.range}". It must come nearer', "9.1")
    if not contains(field_of_fire(state, unit), target.square):
        if unit.formation == SQUARE:
            return Refusal("That face of the square has already fired in this turn", "9.1")
        return Refusal("A unit shoots only into its front quarter. It must be turned before the shooting step", "9.1")
    if not _sees(state, unit, target.square):
        return Refusal(f"It cannot see {state.called(target.id)}, for troops or the ground are in the way", "1.3")
    return Refusal("A unit must shoot at the nearest clear target. Choose one that is lit", "9.1")
