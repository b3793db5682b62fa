"""Who may fire at what, with how many dice, and to what effect (rule 9)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.core.actions import Refusal
from game.core.grid import Square, SquareSet, square_set, squares_in
from game.core.modifiers import Modifier, total
from game.core.sides import ENEMY
from game.core.tables import load_table
from game.rulesets.skirmish import formations
from game.rulesets.skirmish.state import AMBUSH, DIRECTED, Battlefield, Volley
from game.rulesets.skirmish.units import (
    ATTACK_COLUMN,
    BLOODED,
    CLOSED_COLUMN,
    CRASHING_VOLLEY,
    FIRST_FIRE,
    GOOD_SHOTS,
    GUN,
    IRREGULARS,
    LIGHT_INFANTRY,
    LIMBERED,
    POOR_SHOTS,
    PRESENTED,
    SKIRMISH,
    SKIRMISHERS,
    SQUARE,
    TABLES,
    Group,
)
from game.tabletop.geometry import bearing
from game.tabletop.handfuls import DIE, at_least

CLOSE, CANISTER_HITS, SURE_MISS = 12, 5, 1
CREWMAN = 2
"""The dice that a gun loses with each."""


@dataclass(frozen=True)
class Cover:
    name: str
    shocks: int


COVERS = load_table(TABLES, "cover", Cover)


def arc_of_fire(state: Battlefield, unit: Group) -> SquareSet:
    if unit.weapon is None or LIMBERED in unit.marks or unit.broken:
        return 0
    arc = state.tape.fronts[unit.square, unit.facing] & state.tape.within[unit.square, unit.weapon.ranges[-1]]
    if state.formation(unit).shape == SQUARE:
        arc = square_set(each for each in squares_in(arc) if not bearing(state.grid, unit.square, unit.facing, each)[1])
    return arc & ~(1 << unit.square)


def _in_the_way(state: Battlefield, unit: Group) -> SquareSet:
    """Irregular skirmishers screen nobody."""
    enemies = state.standing(ENEMY[unit.side])
    return state.occupied & ~square_set(each.square for each in enemies if each.kind.name == IRREGULARS)


def in_sight(state: Battlefield, unit: Group, squares: SquareSet = -1) -> list[Square]:
    troops = _in_the_way(state, unit)
    return [
        each
        for each in squares_in(arc_of_fire(state, unit) & squares)
        if state.terrain_map.sight(unit.square, each, troops)
    ]


def targets(state: Battlefield, unit: Group, directed: bool) -> list[Group]:
    """The nearest first. Unless its fire is directed, only those that are as near as any."""
    ranges = state.tape.ranges[unit.square]
    seen = sorted(in_sight(state, unit, state.held[ENEMY[unit.side]]), key=ranges.__getitem__)
    return [state.at[square] for square in seen if directed or ranges[square] == ranges[seen[0]]]


def firers(state: Battlefield, unit: Group) -> list[Group]:
    return [each for each in formations.front(state, unit) if each.loaded and not each.travelling]


def choices(state: Battlefield, directed: bool) -> list[Group]:
    """What the active unit could be told to fire at."""
    groups = firers(state, state.units[state.acting.unit])
    return list(dict.fromkeys(target for each in groups for target in targets(state, each, directed)))


def target_bar(state: Battlefield, unit: Group, target: Group) -> Refusal:
    """Why an enemy is not among the `choices`."""
    if not (groups := firers(state, unit)):
        return Refusal("Only loaded groups at the front of a formation fire, and no limbered gun", "9.1")
    if target in choices(state, directed=True):
        return Refusal("A group fires at the nearest enemy, unless a leader directs it", "9.1")
    if any(arc_of_fire(state, each) >> target.square & 1 for each in groups):
        return Refusal("It cannot see that far past what is in the way", "1.3")
    return Refusal("That is out of range, or outside its arc of fire", "9.1")


def has_canister(unit: Group, distance: float) -> bool:
    return bool(unit.weapon and unit.canister and distance <= unit.weapon.canister)


def dice(groups: Sequence[Group]) -> Iterator[Modifier]:
    unit = groups[0]
    if unit.arm == GUN and unit.weapon:
        yield Modifier("Gun", unit.weapon.dice)
        yield Modifier("Crew lost", -CREWMAN * (unit.kind.men - unit.men))
    else:
        yield Modifier("Men", sum(each.men for each in groups))
    yield Modifier("Good shots", sum(GOOD_SHOTS in each.traits for each in groups))
    yield Modifier("Poor shots", -sum(POOR_SHOTS in each.traits for each in groups))
    yield Modifier("Shock", -(sum(each.shock for each in groups) // 2))


def adjustments(unit: Group, distance: float, canister: bool, sheltered: bool, massed: bool) -> tuple[Modifier, ...]:
    """Each is +1 to hit."""
    reasons = {
        "first fire": FIRST_FIRE in unit.traits and BLOODED not in unit.marks,
        "controlled": PRESENTED in unit.marks,
        "canister": canister,
        "dense target": massed,
        "light infantry": unit.kind.name == LIGHT_INFANTRY,
        "skirmishers": unit.kind.name == SKIRMISHERS and distance > CLOSE,
        "from cover": unit.kind.name == IRREGULARS and distance > CLOSE and sheltered,
    }
    return tuple(Modifier(f"To hit: {reason}", 1) for reason, so in reasons.items() if so)


def to_hit(unit: Group, distance: float, canister: bool, bonus: int) -> int:
    assert unit.weapon
    bands = zip(unit.weapon.ranges, unit.weapon.hits, strict=True)
    needed = CANISTER_HITS if canister else next(hits for most, hits in bands if distance <= most)
    return max(SURE_MISS + 1, needed - bonus)


def cover_of(target: Group, ground: str, ball: bool) -> str:
    """Skirmish troops count one level more, and ball one less."""
    levels = list(COVERS)
    level = min(len(levels) - 1, levels.index(ground or levels[0]) + (target.arm == SKIRMISH))
    return levels[max(0, level - ball)]


def flanked(state: Battlefield, unit: Group, enemy: Group) -> bool:
    return state.arc_of(unit, enemy) != "front" and state.formation(unit).shape != SQUARE


def _aim(state: Battlefield, unit: Group, target: Group, ball: bool) -> Volley:
    distance, boons = state.tape.ranges[unit.square][target.square], state.acting.boons
    canister = has_canister(unit, distance) and not ball
    massed = state.formation(target).shape in (CLOSED_COLUMN, ATTACK_COLUMN, SQUARE)
    items = adjustments(unit, distance, canister, bool(state.terrain_map.cover(unit.square, target.square)), massed)
    cover = cover_of(target, state.terrain_map.cover(target.square, unit.square), unit.arm == GUN and not canister)
    doublings = {
        "flank": flanked(state, target, unit),
        "canister": canister,
        "ambuscade": AMBUSH in boons,
        "crashing volley": CRASHING_VOLLEY in boons,
    }
    doubled = next((reason for reason, so in doublings.items() if so), "")
    return Volley(unit, target, (), items, to_hit(unit, distance, canister, len(items)), cover, doubled)


def volleys(state: Battlefield, target: Group, ball: bool = False) -> list[tuple[Volley, list[Group]]]:
    """Of the active unit, each with its groups. One that may not fire at that enemy fires at its own nearest."""
    activation, unit = state.acting, state.units[state.acting.unit]
    alike: dict[object, tuple[Volley, list[Group]]] = {}
    for each in firers(state, unit):
        if allowed := targets(state, each, DIRECTED in activation.boons):
            volley = _aim(state, each, target if target in allowed else allowed[0], ball)
            key = state.formation(volley.target).members, *volley[3:]
            alike.setdefault(key, (volley, []))[1].append(each)
    leading = [each.rating for each in state.leaders_with(state.body(unit)) if each.id == activation.leader]
    extra = Modifier("Leader", sum(leading)), Modifier("Cards", activation.dice)
    found: list[tuple[Volley, list[Group]]] = []
    for volley, groups in sorted(alike.values(), key=lambda each: each[0].target != target):
        items = (*dice(groups), *(() if found else extra))
        found.append((volley._replace(dice=tuple(each for each in items if each.amount)), groups))
    return found


def count(volley: Volley) -> int:
    return max(0, total(volley.dice))


def effect(hits: float, cover: str, doubled: object) -> tuple[float, float]:
    """The men that so many hits can be expected to kill, and the shock that they give."""
    return hits / DIE, hits * (DIE - COVERS[cover].shocks) / DIE * (2 if doubled else 1)


def expected(volley: Volley) -> tuple[float, float]:
    return effect(count(volley) * at_least(volley.needed), volley.cover, volley.doubled)
