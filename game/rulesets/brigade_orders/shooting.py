"""Who may fire at what, and to what effect (rule 10)."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from game.core.actions import Refusal
from game.core.grid import Square, SquareSet, contains, square_set, squares_in, without
from game.core.modifiers import Modifier, total
from game.core.sides import ENEMY
from game.rulesets.brigade_orders import movement_dice
from game.rulesets.brigade_orders.state import Battlefield
from game.rulesets.brigade_orders.tables import FIRE, TERRAINS, Harm, Weapon, look_up
from game.rulesets.brigade_orders.terrain import LIGHT_COVER, WORKS
from game.rulesets.brigade_orders.units import (
    CHARGING,
    COLUMN,
    FIRED,
    GROUP,
    GUNS,
    HOLDING,
    LIMBERED,
    SKIRMISHERS,
    STIRRED,
    Unit,
    disruption,
    mettle,
)
from game.tabletop.geometry import Arc
from game.tabletop.handfuls import DIE, TWO_DICE, at_least, scoring, spread
from game.tabletop.sight import Sight

LEAST_TO_HIT = min(row.least for row in FIRE.values() if row.hits)


class Shot(NamedTuple):
    """One unit's fire at another, with all that its effect depends on."""

    unit: Unit
    target: Unit
    distance: float
    cover: str = ""
    arc: Arc = "front"
    """The arc of the target that the fire comes from."""

    @property
    def weapon(self) -> Weapon:
        """The weapon of the unit that fires, which must have one."""
        assert self.unit.weapon
        return self.unit.weapon

    @property
    def skirmishing(self) -> bool:
        """Whether it is a handful of dice that each hit or miss (rule 10.3), as against two that are added."""
        return self.unit.arm == SKIRMISHERS

    @property
    def dice(self) -> int:
        """How many dice are rolled for it."""
        return ceil(self.unit.figures / GROUP) if self.skirmishing else 2

    @property
    def needed(self) -> int:
        """What it needs to hit: on each die if it is skirmishing, and otherwise on the two together."""
        least = self.weapon.skirmishing if self.skirmishing else LEAST_TO_HIT
        return least - total(modifiers(self))


# What a shot does.


def modifiers(shot: Shot) -> Iterator[Modifier]:
    """What is added to the two dice of foot and guns (rule 10.2), or to each die of skirmishers (rule 10.3)."""
    unit = shot.unit
    if shot.skirmishing:
        yield from disruption(unit)
        return
    yield from mettle(unit)
    if shot.distance <= shot.weapon.short:
        yield Modifier("canister" if unit.arm == GUNS else "short_range", 1, "10.2")
    if shot.target.formation == COLUMN or shot.arc != "front":
        yield Modifier("at_column" if shot.target.formation == COLUMN else "at_flank", 1, "10.2")
    if STIRRED in unit.marks:
        yield Modifier("moved", -1, "10.2")
    if shot.cover == LIGHT_COVER:
        yield Modifier("light_cover", -1, "10.2")
    if shot.cover == WORKS:
        yield Modifier("at_works", -2, "10.2")
    if shot.target.arm == SKIRMISHERS:
        yield Modifier("at_skirmishers", -2, "10.2")
    if 2 * unit.figures <= unit.strength:
        yield Modifier("half_strength", -1, "10.2")


def harm_done(shot: Shot, dice: Sequence[int]) -> Harm:
    """What a shot does to its target, if it rolls these dice."""
    if shot.skirmishing:
        return Harm(hits=scoring(dice, shot.needed))
    return _volley(sum(dice), total(modifiers(shot)))


def chances(shot: Shot) -> Mapping[Harm, float]:
    """Everything that `harm_done` could give for a shot, each with its chance."""
    if shot.skirmishing:
        return {Harm(hits=hits): chance for hits, chance in enumerate(spread(shot.dice, at_least(shot.needed)))}
    return _volley_chances(total(modifiers(shot)))


def _volley(rolled: int, modifier: int) -> Harm:
    """The harm that the fire table gives, for two dice that add up to `rolled` and that modifier."""
    return look_up(FIRE, rolled + modifier).harm


@lru_cache(maxsize=64)
def _volley_chances(modifier: int) -> Mapping[Harm, float]:
    """The chance of each harm in the fire table, for two dice and that modifier."""
    found = {row.harm: 0.0 for row in FIRE.values()}
    for rolled, chance in TWO_DICE:
        found[_volley(rolled, modifier)] += chance
    return found


def chance_of_a_hit(shot: Shot) -> float:
    """The chance that a shot scores one hit or more."""
    return sum(chance for harm, chance in chances(shot).items() if harm.all_hits)


def rakes(shot: Shot) -> bool:
    """Whether a shot is one in the rear that calls for a morale test, whether or not it hits (rule 12.1)."""
    return shot.arc == "rear" and not shot.skirmishing


# Who may fire.


def weapon_range(unit: Unit) -> int:
    """How many inches a unit can fire in its present formation: 0 for cavalry, columns and limbered guns."""
    if unit.weapon is None or unit.formation in (COLUMN, LIMBERED):
        return 0
    return unit.weapon.range


def why_unready(unit: Unit) -> Refusal | None:
    """Why a unit cannot fire, going only by what it is and by what it has done in this turn."""
    if not weapon_range(unit):
        return Refusal("Cavalry, columns and limbered guns do not fire", "10.1")
    if unit.fleeing:
        return Refusal("It is running, and will not fire until it rallies", "13.1")
    if FIRED in unit.marks or HOLDING in unit.marks:
        return Refusal("It has fired, or held its fire, in this turn. Choose another unit", "10.1")
    if unit.arm == SKIRMISHERS and movement_dice.has_charged(unit):
        return Refusal("It has charged, and so cannot fire in this turn", "9.2")
    if unit.arm == SKIRMISHERS and unit.weapon and unit.weapon.skirmishing + unit.dps > DIE:
        return Refusal("It is too disrupted to hit anything. Let it rest for a turn", "10.3")
    if unit.arm != SKIRMISHERS and unit.dice_used > movement_dice.half_move(unit):
        return Refusal("It used more than half its movement dice, and so cannot fire in this turn", "8.4")
    return None


def why_cannot_fire(state: Battlefield, unit: Unit) -> Refusal | None:
    """Why a unit cannot fire at anything now, if it cannot."""
    if state.engaged(unit):
        return Refusal("It is in a melee, and cannot fire until that is decided", "10.1")
    return why_unready(unit)


# At what.


def arc_of_fire(state: Battlefield, unit: Unit) -> SquareSet:
    """The squares in a unit's front quarter and within its range, whether or not it can see them."""
    in_range = state.tape.within[unit.square, weapon_range(unit)]
    return without(state.tape.fronts[unit.square, unit.facing] & in_range, unit.square)


def _sees(state: Battlefield, unit: Unit, square: Square) -> bool:
    """Whether a unit has any sight of a square, past the ground and the troops on the board."""
    return state.terrain_map.sight(unit.square, square, state.occupied) != Sight.BLOCKED


def in_sight(state: Battlefield, unit: Unit) -> SquareSet:
    """The squares of a unit's `arc_of_fire` that it can see."""
    return square_set(square for square in squares_in(arc_of_fire(state, unit)) if _sees(state, unit, square))


def _cover(state: Battlefield, target: Unit, unit: Unit) -> str:
    """The cover that a target has from a unit's fire. A charger has none from the fence that it is storming."""
    if CHARGING in target.marks:
        return TERRAINS[state.ground.terrain(target.square)].cover
    return state.terrain_map.cover(target.square, unit.square)


def aim(state: Battlefield, unit: Unit, target: Unit) -> Shot:
    """The shot of one unit at another, as they now stand. It need not be allowed."""
    return Shot(
        unit=unit,
        target=target,
        distance=state.tape.ranges[unit.square][target.square],
        cover=_cover(state, target, unit),
        arc=state.arc_of(target, unit),
    )


def targets(state: Battlefield, unit: Unit) -> list[Unit]:
    """The enemies that a unit may fire at now (rule 10.1)."""
    in_range = state.tape.within[unit.square, weapon_range(unit)] & state.held[ENEMY[unit.side]]
    if not in_range or why_cannot_fire(state, unit):
        return []
    in_arc = state.units_in(in_range & arc_of_fire(state, unit))
    return [enemy for enemy in in_arc if _sees(state, unit, enemy.square) and not state.engaged(enemy)]


def usual_shot(state: Battlefield, unit: Unit) -> Shot | None:
    """The shot that a unit takes if its player does not choose, or None if it has no target.

    It prefers an enemy that is not running, then the likeliest to be hit, and then the most disrupted.
    """
    shots = [aim(state, unit, target) for target in targets(state, unit)]
    return max(shots, key=lambda shot: (not shot.target.fleeing, chance_of_a_hit(shot), shot.target.dps), default=None)


def why_no_target(state: Battlefield, unit: Unit, enemy: Unit) -> Refusal:
    """The refusal for an enemy that is not among the `targets` of a unit that could fire."""
    distance = state.tape.ranges[unit.square][enemy.square]
    if state.engaged(enemy):
        return Refusal("Nobody fires into a melee. Choose another target", "10.1")
    if distance > weapon_range(unit):
        return Refusal(f'That is {distance:g}" away, and its range is {weapon_range(unit)}"', "10.1")
    if not contains(arc_of_fire(state, unit), enemy.square):
        return Refusal("That is outside its arc of fire. Turn it when it next moves", "10.1")
    return Refusal("Something is in the way, and it cannot see that target", "1.3")
