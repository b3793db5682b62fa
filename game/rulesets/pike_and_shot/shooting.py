"""Who may shoot at what, with how many dice, and what saves it (rule 9)."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from game.core.actions import Refusal
from game.core.grid import OFF, Edge, Square, SquareSet, edge_between, square_set, squares_in
from game.core.modifiers import Modifier, total
from game.core.sides import ENEMY
from game.rulesets.pike_and_shot.state import Battlefield
from game.rulesets.pike_and_shot.terrain import DEFENCES, HALVES, OTHER_COVER, SCALE, cover_of, lost_in_the_trees
from game.rulesets.pike_and_shot.units import (
    ADVANCED,
    BATTALION_GUN,
    BAYONETS,
    CARACOLE,
    CHARGED,
    DISCIPLINED,
    FIRED,
    FOOT,
    GUNS,
    HALF,
    HOLDING,
    HORSE,
    LIMBERED,
    PISTOLS,
    PIVOTED,
    UNLOADED,
    WEAPONS,
    Unit,
    Weapon,
)
from game.tabletop.geometry import ahead, turned
from game.tabletop.handfuls import DIE
from game.tabletop.pieces import Commander
from game.tabletop.sight import sight_line
from game.tabletop.terrain import Feature, TerrainMap

GAP = {"bow": 4, "guns": 8}
"""That overhead fire needs on each side of what it passes over."""
LONE = 10
"""A general who is farther than this from his friends can be shot at by skirmishers."""
SMOKE_CLEARS = 4


class Shot(NamedTuple):
    unit: Unit
    weapon: Weapon
    long: bool = False
    at_loose_target: bool = False
    """Skirmishing foot, or guns."""
    cover: str = ""
    halved: str = ""
    """Why its hits are, if not for cover or smoke."""


def ranges(unit: Unit, weapon: Weapon) -> tuple[int, ...]:
    """Long and short."""
    return (weapon.mounted if unit.arm == HORSE else weapon.foot) or (0, 0)


def dice(shot: Shot) -> int:
    return shot.weapon.dice or shot.unit.bases - shot.unit.pikes


def modifiers(shot: Shot) -> Iterator[Modifier]:
    unit, grade = shot.unit, shot.unit.regiment.grade
    if grade > 0 or (grade < 0 and not unit.kind.skirmishes):
        yield Modifier("Good troops" if grade > 0 else "Poor troops", grade)
    if shot.weapon.bonus:
        yield Modifier(f"{shot.weapon.name.capitalize()}s", shot.weapon.bonus)
    if shot.long and not unit.kind.skirmishes:
        yield Modifier("Long range", -1)
    if shot.at_loose_target and not unit.kind.skirmishes:
        yield Modifier("At skirmishers or guns", -1)


def to_hit(shot: Shot) -> int:
    """Over 6, it cannot."""
    usual = 6 if shot.unit.kind.skirmishes else 4 if shot.weapon.dice or shot.unit.has(DISCIPLINED) else 5
    return usual - total(modifiers(shot))


def halving(shot: Shot) -> str:
    """Skirmishers pay no heed to any of it."""
    cover = {HALVES: "cover", DEFENCES: "defences"}.get(shot.cover, "")
    return "" if shot.unit.kind.skirmishes else cover or shot.halved


def kept(shot: Shot, hits: int) -> int:
    return ceil(hits / 2) if halving(shot) else hits


def save_modifiers(weapon: Weapon | None, cover: str) -> Iterator[Modifier]:
    """There is no weapon in melee, nor in a blast."""
    if weapon and cover == OTHER_COVER:
        yield Modifier("Cover", 1)
    if weapon and weapon.piercing:
        yield Modifier("Shot by guns", -weapon.piercing)


def save(armour: int, weapon: Weapon | None, cover: str) -> int:
    """Over 6, there is none."""
    return armour - total(save_modifiers(weapon, cover))


def weapons(unit: Unit) -> list[Weapon]:
    """A battalion gun fires with its unit."""
    own = [unit.weapon] if unit.weapon and (unit.weapon.dice or unit.bases > unit.pikes) else []
    return own + [WEAPONS[BATTALION_GUN]] * (bool(own) and unit.has(BATTALION_GUN))


def unable(unit: Unit) -> Refusal | None:
    """Even at a charger."""
    if not weapons(unit):
        return Refusal(f"{unit.id} has nothing to shoot with", "9.1")
    if BAYONETS in unit.marks:
        return Refusal("A unit with plug bayonets fixed cannot shoot", "7.7")
    if LIMBERED in unit.marks:
        return Refusal("Limbered guns cannot shoot", "7.6")
    return Refusal(f"{unit.id} has shot in this turn", "9.2") if FIRED in unit.marks else None


def hampered(unit: Unit) -> Refusal | None:
    """By what it is, and by how it has moved."""
    weapon = unit.weapon.name if unit.weapon else ""
    if weapon == PISTOLS and not unit.has(CARACOLE):
        return Refusal("Pistols are for charges, unless the unit caracoles", "9.5")
    if weapon == PISTOLS and ADVANCED in unit.marks:
        return Refusal("A caracole may move only 2, one square straight ahead", "9.5")
    if CHARGED in unit.marks:
        return Refusal("A unit that has charged or evaded cannot shoot", "9.2")
    if PIVOTED in unit.marks and weapon in ("medium_gun", "heavy_gun"):
        return None
    if unit.arm == GUNS and unit.spent > {"light_gun": 2, "galloper_gun": HALF}.get(weapon, 0):
        return Refusal(f"{unit.kind.label} cannot move so far and shoot", "9.6")
    return None


def bar_to_shooting(state: Battlefield, unit: Unit) -> Refusal | None:
    if state.engaged(unit):
        return Refusal(f"{unit.id} is locked in melee", "9.2")
    if HOLDING in unit.marks:
        return Refusal(f"{unit.id} is holding its fire", "9.2")
    empty = Refusal(f"{unit.id} is not loaded", "9.3") if UNLOADED in unit.marks else None
    return unable(unit) or hampered(unit) or empty


def reloads(unit: Unit, fired_lately: bool) -> bool:
    """As its side's movement ends (rule 9.3)."""
    assert unit.weapon
    if unit.weapon.ponderous:
        return not (unit.spent or fired_lately)
    if unit.has(CARACOLE) and unit.weapon.name == PISTOLS:
        return ADVANCED not in unit.marks
    on_the_move = (unit.arm == FOOT or bool(unit.kind.limbered)) and unit.weapon.name != "jezzail"
    return unit.spent <= HALF * on_the_move


def arc_of_fire(state: Battlefield, unit: Unit) -> SquareSet:
    if not weapons(unit):
        return 0
    arcs = state.tape.fronts if unit.kind.skirmishes else state.tape.cones
    return arcs[unit.square, unit.facing] & state.tape.within[unit.square, ranges(unit, weapons(unit)[0])[0]]


@lru_cache(maxsize=1 << 15)
def _overhead(terrain_map: TerrainMap[Feature], gap: int, start: Square, end: Square, over: SquareSet) -> bool:
    near = terrain_map.tape.within[start, gap + SCALE - 1] | terrain_map.tape.within[end, gap + SCALE - 1]
    return bool(sight_line(terrain_map.grid, start, end).past(over & near))


def view(terrain_map: TerrainMap[Feature], unit: Unit, start: Square, end: Square, troops: SquareSet) -> str:
    """How it could shoot from one square into another: "clear", "overhead", or not at all."""
    if lost_in_the_trees(terrain_map, start, end):
        return ""
    if terrain_map.sight(start, end, troops):
        return "clear"
    if unit.weapon and unit.weapon.name == "bow":
        return "overhead" * bool(
            terrain_map.sight(start, end, 0) and _overhead(terrain_map, GAP["bow"], start, end, troops)
        )
    if unit.arm != GUNS or not (terrain_map.uphill(start, end) or terrain_map.uphill(end, start)):
        return ""
    line = sight_line(terrain_map.grid, start, end)
    villages = terrain_map.squares(lambda terrain: terrain.going == "built") if line.through else 0
    dead_ground = villages & terrain_map.tape.within[end, GAP["guns"]]
    open_sky = line.past(terrain_map.skyline.screens & ~villages | dead_ground)
    return "overhead" * bool(open_sky and _overhead(terrain_map, GAP["guns"], start, end, troops))


def in_sight(state: Battlefield, unit: Unit) -> SquareSet:
    squares = squares_in(arc_of_fire(state, unit))
    return square_set(each for each in squares if view(state.terrain_map, unit, unit.square, each, state.occupied))


def aim(
    terrain_map: TerrainMap[Feature], unit: Unit, start: Square, target: Unit | None, end: Square, how: str
) -> list[Shot]:
    """One for each of its weapons that is in range. A general, or a wall, is no `target`."""
    distance, cover = terrain_map.tape.ranges[start][end], cover_of(terrain_map, end, start)
    loose = target is not None and (target.arm == GUNS or (target.kind.skirmishes and target.arm == FOOT))
    return [
        Shot(unit, weapon, distance > short, loose, cover, "overhead" * (how == "overhead" and not weapon.dice))
        for weapon in weapons(unit)
        for long, short in [ranges(unit, weapon)]
        if distance <= long
    ]


def volley(state: Battlefield, unit: Unit, name: str) -> list[Shot]:
    """At an enemy unit or general who is within its arc. Empty if it could not hit him."""
    end = state.piece(name).square
    how = view(state.terrain_map, unit, unit.square, end, state.occupied)
    shots = aim(state.terrain_map, unit, unit.square, state.units.get(name), end, how) if how else []
    return [shot for shot in shots if to_hit(shot) <= DIE]


def alone(state: Battlefield, general: Commander) -> bool:
    return not state.tape.within[general.square, LONE] & state.held[general.side]


def targets(state: Battlefield, unit: Unit) -> list[str]:
    """Guns must take the nearest, unless a general directs them."""
    arc, enemy = arc_of_fire(state, unit), ENEMY[unit.side]
    found = [each.id for each in state.units_in(arc & state.held[enemy]) if not state.engaged(each)]
    if unit.kind.skirmishes:
        generals = (each for each in state.commanders.values() if each.side == enemy and each.square != OFF)
        found += [each.id for each in generals if arc >> each.square & 1 and alone(state, each)]
    found = [name for name in found if volley(state, unit, name)]
    if unit.arm == GUNS and len(found) > 1 and not state.general_of(unit):
        distances = {name: state.tape.ranges[unit.square][state.units[name].square] for name in found}
        return [name for name in found if distances[name] == min(distances.values())]
    return found


def target_bar(state: Battlefield, unit: Unit, name: str) -> Refusal:
    """Why an enemy is not among its `targets`."""
    square = state.piece(name).square
    if name in state.commanders and not (unit.kind.skirmishes and alone(state, state.commanders[name])):
        return Refusal(f"Only skirmishers shoot at a general, and only if he is over {LONE} from his troops", "9.4")
    if name in state.units and state.engaged(state.units[name]):
        return Refusal("Nobody shoots into a melee", "9.2")
    if bar := square_bar(state, unit, square):
        return bar
    if not volley(state, unit, name):
        return Refusal("It would need more than a 6 to hit", "9.4")
    return Refusal("Guns take the nearest target, unless a general is with them", "9.6")


def square_bar(state: Battlefield, unit: Unit, square: Square) -> Refusal | None:
    long = ranges(unit, weapons(unit)[0])[0]
    if state.tape.ranges[unit.square][square] > long:
        return Refusal(f"That is {state.tape.ranges[unit.square][square]:g} away, and its range is {long}", "9.1")
    if not arc_of_fire(state, unit) >> square & 1:
        return Refusal(f"That is outside its arc of {45 if unit.kind.skirmishes else 30}° to either side", "9.2")
    if not view(state.terrain_map, unit, unit.square, square, state.occupied):
        return Refusal("It has no line of fire there", "9.2")
    return None


def through_smoke(state: Battlefield, start: Square, end: Square) -> bool:
    return bool(state.smoke and (sight_line(state.grid, start, end).through | 1 << start | 1 << end) & state.smoky)


def walls(state: Battlefield, guns: Unit) -> dict[Square, Edge]:
    """The lengths of wall that face heavy guns and that they can hit, each by the square behind it (rule 13.2)."""
    found = {}
    for edge in state.ground.edges if guns.weapon and guns.weapon.ponderous else ():
        for behind in edge:
            before = ahead(state.grid, behind, turned(guns.facing, 2))
            if before is None or edge_between(before, behind) != edge or not state.shut(edge):
                continue
            if arc_of_fire(state, guns) >> behind & 1 and view(
                state.terrain_map, guns, guns.square, behind, state.occupied
            ):
                found[behind] = edge
    return found


def at_the_wall(state: Battlefield, guns: Unit, behind: Square) -> Shot:
    return aim(state.terrain_map, guns, guns.square, None, behind, "clear")[0]._replace(cover="")
