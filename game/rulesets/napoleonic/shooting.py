"""Who shoots at whom, with how many dice, and what they need (rules 9.1 and 9.2)."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.core.actions import Refusal
from game.core.grid import Facing, Square, SquareSet, square_set, squares_in
from game.core.modifiers import Modifier, total
from game.core.sides import ENEMY
from game.core.words import spoken
from game.rulesets.napoleonic.saving_throws import long_range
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
from game.tabletop.geometry import COMPASS
from game.tabletop.handfuls import DIE
from game.tabletop.sight import Sight, sight_line

TO_HIT, CLOSE_RANGE = 4, 6
HEAVY_GUNS = 12
"""Pounds."""


class Shot(NamedTuple):
    unit: Unit
    target: Unit
    distance: float = SCALE
    clear: bool = True
    overhead: bool = False
    face: Facing = 0
    """Which of a square's faces shoots."""


def dice(unit: Unit, distance: float) -> int:
    if unit.on_the_march or not unit.kind.range:
        return 0
    if unit.arm == ARTILLERY:
        return 3 if distance <= CLOSE_RANGE else 1 if long_range(unit, distance) else 2
    return 1 if unit.formation in (ATTACK_COLUMN, SQUARE) else unit.kind.shooting + unit.bulk


def modifiers(shot: Shot) -> Iterator[Modifier]:
    """Closing fire is always at close range."""
    unit, target = shot.unit, shot.target
    if unit.arm == ARTILLERY and target.formation in (ATTACK_COLUMN, MARCH_COLUMN, SQUARE):
        yield Modifier("At a column or square", 1)
    if shot.distance <= CLOSE_RANGE or unit.skirmishing:
        yield Modifier("Close range" if shot.distance <= CLOSE_RANGE else "Skirmishers shooting", 1)
    if not unit.steady:
        yield Modifier("Shaken" if unit.shaken else "Disordered", -1)
    if unit.arm == ARTILLERY and long_range(unit, shot.distance) and unit.kind.pounds < HEAVY_GUNS:
        yield Modifier("Long range", -1)
    if shot.overhead:
        yield Modifier("Over troops' heads", -1)
    if target.skirmishing or target.formation == UNLIMBERED or not shot.clear:
        what = "skirmishers" if target.skirmishing else "deployed guns" if shot.clear else "no clear target"
        yield Modifier(f"At {what}", -1)


def to_hit(items: Iterable[Modifier]) -> int:
    """A 1 always misses and a 6 always hits, hand to hand as well."""
    return min(DIE, max(2, TO_HIT - total(items)))


def view(terrain_map: TerrainMap, guns: bool, start: Square, end: Square, troops: SquareSet) -> tuple[Sight, bool]:
    """How well one square is seen from another, and whether that is over the heads of troops."""
    line, skyline = sight_line(terrain_map.grid, start, end), terrain_map.skyline
    ground = skyline.between(start, end)
    sight = line.past(ground | troops)
    overhead = guns and not sight and bool((skyline.hills >> start | skyline.hills >> end) & 1)
    sight = line.past(ground) if overhead else sight
    return min(sight, Sight.PAST_A_CORNER) if skyline.screens >> end & 1 else sight, overhead


def faces(state: Battlefield, unit: Unit) -> list[Facing]:
    """Those that have yet to shoot in this turn."""
    if not dice(unit, SCALE) or state.engaged(unit):
        return []
    return [face for face in (COMPASS if unit.formation == SQUARE else (unit.facing,)) if FIRED[face] not in unit.marks]


def arc_of_fire(state: Battlefield, unit: Unit, face: Facing) -> SquareSet:
    """A unit in a building shoots all round."""
    squares = state.tape.within[unit.square, unit.kind.range] & ~(1 << unit.square)
    return squares if state.garrisons(unit) else squares & state.tape.fronts[unit.square, face]


def in_sight(state: Battlefield, unit: Unit) -> SquareSet:
    """The squares that it could shoot into."""
    return square_set(
        square
        for face in faces(state, unit)
        for square in squares_in(arc_of_fire(state, unit, face))
        if view(state.terrain_map, unit.arm == ARTILLERY, unit.square, square, state.occupied)[0]
    )


def _visible(state: Battlefield, unit: Unit, face: Facing) -> Iterator[Shot]:
    for target in state.units_in(arc_of_fire(state, unit, face) & state.held[ENEMY[unit.side]]):
        sight, overhead = view(state.terrain_map, unit.arm == ARTILLERY, unit.square, target.square, state.occupied)
        if sight and not state.engaged(target):
            yield Shot(
                unit, target, state.tape.ranges[unit.square][target.square], sight == Sight.CLEAR, overhead, face
            )


def shots(state: Battlefield, unit: Unit) -> list[Shot]:
    """At the nearest clear target or, failing that, the nearest that can be seen. Equals are the player's choice."""
    allowed: dict[str, Shot] = {}
    for face in faces(state, unit):
        seen = list(_visible(state, unit, face))
        first = min(((not shot.clear, shot.distance) for shot in seen), default=None)
        allowed |= {shot.target.id: shot for shot in seen if (not shot.clear, shot.distance) == first}
    return list(allowed.values())


def at_charger(state: Battlefield, unit: Unit, charger: Unit) -> Shot:
    """It is fired on where its charge has ended."""
    return Shot(unit, charger, clear=not state.terrain_map.skyline.screens >> charger.square & 1)


def usual_shot(state: Battlefield, unit: Unit) -> Shot | None:
    """If its player leaves the choice to it: at the target that is nearest to being shaken."""
    return min(shots(state, unit), key=lambda shot: shot.target.stamina - shot.target.casualties, default=None)


def bar(state: Battlefield, unit: Unit, target: Unit) -> Refusal:
    """Why a target is not among a unit's `shots`."""
    if not dice(unit, SCALE):
        who = (
            "Cavalry do"
            if unit.arm == CAVALRY
            else f"A unit that is {'in ' * (unit.arm != ARTILLERY)}{spoken(unit.formation)} does"
        )
        return Refusal(f"{who} not shoot", "9.1")
    if state.engaged(unit) or state.engaged(target):
        return Refusal("Units that are fighting hand to hand neither shoot nor are shot at", "9.1")
    if not faces(state, unit):
        return Refusal(f"{unit.id} has already fired in this turn", "9.1")
    if state.tape.ranges[unit.square][target.square] > unit.kind.range:
        return Refusal(f'That is beyond its range of {unit.kind.range}"', "9.1")
    if not any(arc_of_fire(state, unit, face) >> target.square & 1 for face in faces(state, unit)):
        return Refusal("A unit shoots only into its front quarter", "9.1")
    if not view(state.terrain_map, unit.arm == ARTILLERY, unit.square, target.square, state.occupied)[0]:
        return Refusal(f"{unit.id} cannot see {target.id}", "1.3")
    return Refusal("A unit must shoot at the nearest clear target", "9.1")
