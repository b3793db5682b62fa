"""Who may fire at what, with how many dice, and to what effect (rule 9)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.core.actions import Refusal
from game.core.grid import Square, SquareSet, contains, square_set, squares_in, without
from game.core.modifiers import Modifier, total
from game.core.sides import ENEMY
from game.core.table_loading import load_table
from game.rulesets.skirmish import formations, units
from game.rulesets.skirmish.state import Battlefield
from game.rulesets.skirmish.units import GUN, IRREGULARS, SKIRMISH, SQUARE, TABLES, Group
from game.tabletop.geometry import arc, bearing
from game.tabletop.handfuls import DIE, at_least, scoring

CLOSE_RANGE = 12
CANISTER_HITS = 5
BEST_TO_HIT = 2
"""A 1 always misses."""
DICE_PER_CREWMAN = 2
SHOCK_PER_DIE = 2
"""A group loses a die, in fire or in fisticuffs, for each so much shock."""
KILLING_FACE = DIE
DENSE_SHAPES = (units.CLOSED_COLUMN, units.ATTACK_COLUMN, SQUARE)
EVERYWHERE: SquareSet = -1


@dataclass(frozen=True)
class Cover:
    """A level of cover, with the face from which a hit gives a shock."""

    name: str
    shocks: int


COVERS = load_table(TABLES, "cover", Cover)


class Harm(NamedTuple):
    """What a roll does to the enemy."""

    kills: int
    shock: int


class ExpectedHarm(NamedTuple):
    """What a roll does to the enemy on average."""

    kills: float
    shock: float


class Shot(NamedTuple):
    """All that bears on one group's fire at another, besides the two groups themselves."""

    distance: float
    target_cover: str
    """The cover that the ground gives the target, or an empty text."""
    from_cover: bool
    ball: bool = False
    """Whether a gun has been told to keep its canister."""
    dense_target: bool = False
    flank: bool = False
    ambuscade: bool = False
    crashing_volley: bool = False


class Volley(NamedTuple):
    """The fire of groups that have one target, and need the same to hit it."""

    groups: tuple[Group, ...]
    target: Group
    distance: float
    """From the first of the groups."""
    canister: bool
    adjustments: tuple[Modifier, ...]
    """What makes it easier to hit."""
    needed: int
    cover: Cover
    doubled_by: str
    """Why its shock is doubled, or an empty text if it is not."""
    extra_dice: tuple[Modifier, ...] = ()

    @property
    def unit(self) -> Group:
        """The first of the groups, in whose name the dice are rolled."""
        return self.groups[0]

    @property
    def dice(self) -> tuple[Modifier, ...]:
        """The items of the number of its dice."""
        return tuple([item for item in (*_dice(self.groups), *self.extra_dice) if item.amount])

    @property
    def dice_count(self) -> int:
        """How many dice it rolls to hit."""
        return max(0, total(self.dice))

    @property
    def shock_per_hit(self) -> int:
        """The shock of each hit that gives any."""
        return 2 if self.doubled_by else 1

    def harm(self, dice: Sequence[int]) -> Harm:
        """What its hits do, given the die that was rolled for each (rule 9.4)."""
        kills = scoring(dice, KILLING_FACE)
        return Harm(kills, shock=(scoring(dice, self.cover.shocks) - kills) * self.shock_per_hit)

    def expected_harm(self, hits: float | None = None) -> ExpectedHarm:
        """The mean of its `harm`, before it is rolled or once it has made so many hits."""
        if hits is None:
            hits = self.dice_count * at_least(self.needed)
        one_of_each_face = self.harm(range(1, DIE + 1))
        return ExpectedHarm(hits * one_of_each_face.kills / DIE, hits * one_of_each_face.shock / DIE)

    @property
    def chance_of_no_kill(self) -> float:
        """The chance that none of its dice both hits and kills."""
        return (1 - at_least(self.needed) * at_least(KILLING_FACE)) ** self.dice_count


# Who may fire at what.


def arc_of_fire(state: Battlefield, unit: Group, squares: SquareSet = EVERYWHERE) -> SquareSet:
    """Those of the squares that are within a group's arc and range, whatever is in the way."""
    if unit.weapon is None or units.LIMBERED in unit.marks or unit.broken:
        return 0
    in_range = without(state.tape.within[unit.square, unit.weapon.ranges[-1]] & squares, unit.square)
    return square_set([square for square in squares_in(in_range) if _bears_on(state, unit, square)])


def _bears_on(state: Battlefield, unit: Group, square: Square) -> bool:
    """Whether a square is in a group's front quarter; or, for a group of a square, straight ahead of it."""
    if arc(state.grid, unit.square, unit.facing, square) != "front":
        return False
    if state.formation(unit).shape != SQUARE:
        return True
    _, aside = bearing(state.grid, unit.square, unit.facing, square)
    return aside == 0


def in_sight(state: Battlefield, unit: Group, squares: SquareSet = EVERYWHERE) -> list[Square]:
    """Those of the squares that are in a group's arc of fire, and that it sees. It sees through enemy irregulars."""
    in_arc = arc_of_fire(state, unit, squares)
    if not in_arc:
        return []
    troops = in_the_way(state, unit)
    return [square for square in squares_in(in_arc) if state.terrain_map.sight(unit.square, square, troops)]


def in_the_way(state: Battlefield, unit: Group) -> SquareSet:
    """The squares of the troops that block a group's sight, which are all but enemy irregulars."""
    irregulars = [each.square for each in state.at.values() if each.kind.name == IRREGULARS and each.side != unit.side]
    return state.occupied & ~square_set(irregulars)


def targets(state: Battlefield, unit: Group, *, directed: bool) -> list[Group]:
    """The enemies that a group may fire at, the nearest first. Unless it is `directed`, only the equal nearest."""
    ranges = state.tape.ranges[unit.square]
    seen = state.units_in(square_set(in_sight(state, unit, state.held[ENEMY[unit.side]])))
    seen.sort(key=lambda enemy: ranges[enemy.square])
    return [enemy for enemy in seen if directed or ranges[enemy.square] == ranges[seen[0].square]]


def firers(state: Battlefield, unit: Group) -> list[Group]:
    """Those groups of a group's formation that are at its front, and ready to fire."""
    return [each for each in formations.front(state, unit) if each.loaded and not each.travelling]


def choices(state: Battlefield, unit: Group, *, directed: bool) -> list[Group]:
    """The enemies that a group, with its formation, could be told to fire at."""
    found = {target.id: target for each in firers(state, unit) for target in targets(state, each, directed=directed)}
    return list(found.values())


def has_a_target(state: Battlefield, unit: Group) -> bool:
    """Whether any group at the front of a group's formation has an enemy to fire at, loaded or not."""
    return any(in_sight(state, each, state.held[ENEMY[unit.side]]) for each in formations.front(state, unit))


def open_to(state: Battlefield, unit: Group) -> list[Group]:
    """The enemies that a group of the active formation may fire at now: the one named for it, or else its `targets`."""
    activation = state.acting
    allowed = targets(state, unit, directed=activation.directed)
    return [enemy for enemy in allowed if (unit.id, enemy.id) in activation.aims] or allowed


def active_choices(state: Battlefield) -> list[Group]:
    """The enemies that the active formation can be told to fire at now."""
    groups = firers(state, state.units[state.acting.unit])
    return list({target.id: target for unit in groups for target in open_to(state, unit)}.values())


def why_no_target(state: Battlefield, unit: Group, target: Group) -> Refusal:
    """Why an enemy is not among the `active_choices`, for the active group."""
    groups = firers(state, unit)
    if not groups:
        return Refusal("It must be loaded to fire, and a gun must be unlimbered", "9.1")
    if target in choices(state, unit, directed=True):
        if state.acting.directed:
            return Refusal("Another target has been named for each group that sees it", "9.1")
        return Refusal("A group fires at the nearest enemy, unless a leader directs it", "9.1")
    if any(contains(arc_of_fire(state, each), target.square) for each in groups):
        return Refusal("Something is in the way, and it cannot see that target", "1.3")
    return Refusal("That is out of range, or outside its arc of fire. Move or turn it first", "9.1")


def why_no_quick_fire(state: Battlefield, unit: Group) -> Refusal | None:
    """Why quick fire would do nothing for a group and its formation, or None if they could fire or load."""
    groups = state.body(unit)
    if unit.broken or not all(units.QUICK_FIRE in each.traits for each in groups):
        return Refusal("These troops have no such ability as quick fire", "5.4")
    if any(each.travelling for each in groups):
        return Refusal("Limbered guns, and horse at the gallop, neither fire nor load", "8.1")
    if not any(each.unloaded for each in groups) and not choices(state, unit, directed=False):
        return Refusal("It is loaded, and has nothing to fire at", "5.4")
    return None


# The dice, and what they need.


def has_canister(unit: Group, distance: float) -> bool:
    """Whether a group is a gun with canister left that would carry so far."""
    return unit.weapon is not None and unit.canister > 0 and distance <= unit.weapon.canister


def flanked(state: Battlefield, unit: Group, enemy: Group) -> bool:
    """Whether an enemy is on a group's flank or rear. A square has neither."""
    return state.arc_of(unit, enemy) != "front" and state.formation(unit).shape != SQUARE


def _dice(groups: Sequence[Group]) -> Iterator[Modifier]:
    """The items of the dice that groups fire with together: their men or their gun, their skill, and their shock."""
    unit = groups[0]
    if unit.arm == GUN and unit.weapon:
        yield Modifier("gun", unit.weapon.dice, "9.3")
        yield Modifier("crew_lost", -DICE_PER_CREWMAN * (unit.kind.men - unit.men), "9.3")
    else:
        yield Modifier("men", sum(each.men for each in groups), "9.3")
    yield Modifier("good_shots", len([each for each in groups if units.GOOD_SHOTS in each.traits]), "9.3")
    yield Modifier("poor_shots", -len([each for each in groups if units.POOR_SHOTS in each.traits]), "9.3")
    yield Modifier("shock", -(sum(each.shock for each in groups) // SHOCK_PER_DIE), "9.3")


def _adjustments(unit: Group, shot: Shot, canister: bool) -> tuple[Modifier, ...]:
    """A modifier of 1 for each thing that makes it easier for a group to hit with that shot (rule 9.2)."""
    is_long = shot.distance > CLOSE_RANGE
    conditions = {
        "first_fire": units.FIRST_FIRE in unit.traits and units.BLOODED not in unit.marks,
        "controlled": units.PRESENTED in unit.marks,
        "canister": canister,
        "dense_target": shot.dense_target,
        "light_infantry": unit.kind.name == units.LIGHT_INFANTRY,
        "skirmishers": unit.kind.name == units.SKIRMISHERS and is_long,
        "from_cover": unit.kind.name == IRREGULARS and is_long and shot.from_cover,
    }
    return tuple(Modifier(key, 1, "9.2") for key, holds in conditions.items() if holds)


def _cover(unit: Group, target: Group, shot: Shot, canister: bool) -> Cover:
    """Skirmish troops count their cover as one level better, and a gun's ball makes it one worse."""
    levels = list(COVERS)
    level = levels.index(shot.target_cover) if shot.target_cover else 0
    if target.arm == SKIRMISH:
        level = min(level + 1, len(levels) - 1)
    if unit.arm == GUN and not canister:
        level = max(level - 1, 0)
    return COVERS[levels[level]]


def aim(unit: Group, target: Group, shot: Shot) -> Volley:
    """The volley of one armed group at a target that is within its range."""
    assert unit.weapon
    canister = has_canister(unit, shot.distance) and not shot.ball
    adjustments = _adjustments(unit, shot, canister)
    bands = zip(unit.weapon.ranges, unit.weapon.hits, strict=True)
    usual = CANISTER_HITS if canister else next(hits for farthest, hits in bands if shot.distance <= farthest)
    doublings = {
        "flank": shot.flank,
        "canister": canister,
        "ambuscade": shot.ambuscade,
        "crashing_volley": shot.crashing_volley,
    }
    return Volley(
        groups=(unit,),
        target=target,
        distance=shot.distance,
        canister=canister,
        adjustments=adjustments,
        needed=max(BEST_TO_HIT, usual - total(adjustments)),
        cover=_cover(unit, target, shot, canister),
        doubled_by=next((reason for reason, holds in doublings.items() if holds), ""),
    )


def _shot(state: Battlefield, unit: Group, target: Group, ball: bool) -> Shot:
    """The range, the cover and all else that bears on an active group's fire at a target, as things stand."""
    return Shot(
        distance=state.tape.ranges[unit.square][target.square],
        target_cover=state.terrain_map.cover(target.square, unit.square),
        from_cover=bool(state.terrain_map.cover(unit.square, target.square)),
        ball=ball,
        dense_target=state.formation(target).shape in DENSE_SHAPES,
        flank=flanked(state, target, unit),
        ambuscade=state.acting.ambush,
        crashing_volley=units.CRASHING_VOLLEY in state.acting.played,
    )


def volleys(state: Battlefield, target: Group, ball: bool = False) -> list[Volley]:
    """The volleys of the active formation if it is told to fire at an enemy, those at that enemy first.

    A group that may not fire at that enemy fires at its own target. The first volley has any extra dice.
    """
    activation = state.acting
    active = state.units[activation.unit]
    alike: dict[object, Volley] = {}
    for unit in firers(state, active):
        allowed = open_to(state, unit)
        if not allowed:
            continue
        enemy = target if target in allowed else allowed[0]
        volley = aim(unit, enemy, _shot(state, unit, enemy, ball))
        key = state.formation(enemy).members, volley.adjustments, volley.needed, volley.cover, volley.doubled_by
        alike[key] = alike[key]._replace(groups=(*alike[key].groups, unit)) if key in alike else volley
    found = sorted(alike.values(), key=lambda volley: volley.target.id != target.id)
    if found:
        status = max((leader.rating for leader in state.leaders_with(state.body(active))), default=0)
        extra_dice = Modifier("leader", status, "9.3"), Modifier("cards", activation.extra_dice, "5.4")
        found[0] = found[0]._replace(extra_dice=extra_dice)
    return found
