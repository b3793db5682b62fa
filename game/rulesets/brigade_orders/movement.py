"""Which units may move, and where to (rule 8)."""

from typing import TYPE_CHECKING

from game.core.actions import Refusal
from game.core.grid import DIAGONAL, STRAIGHT, Facing, Square, SquareSet, contains
from game.core.sides import ENEMY, Side
from game.core.words import spoken
from game.rulesets.brigade_orders import movement_dice, obedience
from game.rulesets.brigade_orders.legs import Leg, Legs, legs_from
from game.rulesets.brigade_orders.obedience import Limits
from game.rulesets.brigade_orders.standing_orders import StandingOrder
from game.rulesets.brigade_orders.state import Battlefield
from game.rulesets.brigade_orders.terrain import SCALE, TOLL, Mover, may_enter
from game.rulesets.brigade_orders.units import MOVED, SKIRMISHERS, STIRRED, VICTORIOUS, Unit
from game.tabletop import charges, groups
from game.tabletop.brigades import in_broken_brigade
from game.tabletop.groups import Station
from game.tabletop.paths import Reach, reach
from game.tabletop.pieces import Commander
from game.tabletop.ways import Ways

if TYPE_CHECKING:
    from game.rulesets.brigade_orders.compulsion import Duty

RIDE = 16
"""How many inches a general can move."""
OUT_OF_REACH = "That is too far for its dice. Each turn or obstacle on the way uses one up"


def ways_of(state: Battlefield, unit: Unit, *, tolled: bool = False) -> Ways:
    """What each step over the ground costs a unit, in inches. If it is `tolled`, an obstacle adds the `TOLL`."""
    return state.terrain_map.ways[Mover(unit.arm, tolled)]


def why_cannot_enter(state: Battlefield, unit: Unit, square: Square) -> Refusal | None:
    """Why the terrain of a square is closed to a unit, if it is."""
    terrain = state.terrain_map.terrain[square]
    if may_enter(unit.arm, terrain):
        return None
    return Refusal(f"{unit.label} may not enter a {spoken(terrain.name)}", "8.3")


def why_cannot_stir(state: Battlefield, unit: Unit) -> Refusal | None:
    """Why a unit can do nothing that uses a movement die, if it cannot."""
    if unit.fleeing:
        return Refusal("It is running, and takes no orders until it rallies", "13.1")
    if in_broken_brigade(state, unit):
        return Refusal("Its brigade is broken, and will only retire", "15.1")
    if state.engaged(unit):
        return Refusal("It is in a melee, and cannot move until that is decided", "8.1")
    if not movement_dice.unused(unit):
        return Refusal("It has used all its movement dice for this turn", "8.1")
    return None


def why_cannot_move(state: Battlefield, unit: Unit) -> Refusal | None:
    """Why a unit cannot make its one move of the turn, if it cannot."""
    if refusal := why_cannot_stir(state, unit):
        return refusal
    if MOVED in unit.marks:
        return Refusal("It has had its move in this turn. Choose another unit", "8.1")
    return None


def why_no_bonus_move(state: Battlefield, unit: Unit) -> Refusal | None:
    """Why a unit cannot make a bonus move, if it cannot."""
    if VICTORIOUS not in unit.marks:
        return Refusal("Only a unit whose enemy ran from a melee has a bonus move", "13.2")
    return why_cannot_stir(state, unit)


def other_formations(unit: Unit) -> list[str]:
    """The formations that a unit has, besides the one that it is in."""
    return [formation for formation in unit.kind.formations if formation != unit.formation]


def after_forming(unit: Unit, formation: str) -> Unit:
    """A unit once it has changed to another formation, which uses a die."""
    return unit.in_formation(formation).using_dice(1).marked(STIRRED)


def stations(state: Battlefield, lead: Unit, square: Square) -> list[Station[Unit]]:
    """Where a unit that is sent to a square and the rest of its group are to go, in the order in which they move.

    That unit goes first, so that no other takes its square.
    """
    places = groups.stations(state, lead, square, groups.grouped(state) or [lead])
    return sorted(places, key=lambda place: place.unit.id != lead.id)


def ride(state: Battlefield, general: Commander) -> Reach:
    """Where a general could get to. He crosses the ground as skirmishers do, and obstacles cost him nothing."""
    return reach(state.terrain_map.ways[Mover(SKIRMISHERS)], general.square, RIDE, state.held[ENEMY[general.side]], 0)


class Manoeuvres:
    """Where one side's units could go, as the board now stands. It does not follow later changes to the state."""

    def __init__(self, state: Battlefield, side: Side) -> None:
        self.state = state
        self.side = side
        self.enemies = state.held[ENEMY[side]]
        self.frontage = charges.frontage(state, ENEMY[side])
        """The squares in front of the enemy's formed units."""
        self._goals: dict[StandingOrder, SquareSet] = {}
        self._limits: dict[tuple[str, Square], Limits] = {}
        self._free: list[Unit] | None = None
        self.duties: dict[str, Duty | None] = {}
        """By a unit's id, the duty that has been worked out for it as it stands."""

    @property
    def free(self) -> list[Unit]:
        """The side's units that could still make their move."""
        if self._free is None:
            unmoved = [unit for unit in self.state.standing(self.side) if MOVED not in unit.marks]
            self._free = [unit for unit in unmoved if not why_cannot_stir(self.state, unit)]
        return self._free

    def legs(self, unit: Unit, *, bonus: bool = False) -> Legs:
        """The ways that a unit could go on the dice that it has left, or on the one die of a `bonus` move."""
        dice = movement_dice.bonus_move(unit) if bonus else movement_dice.unused(unit)
        # Enemies that are out of reach make no difference, and leaving them out lets the answer be used again.
        near = self.state.tape.within[unit.square, sum(dice) + SCALE]
        barred, halts = self.enemies & near, self.frontage & near
        return legs_from(self.state.terrain_map, unit.arm, unit.square, unit.facing, dice, barred, halts)

    def leg_to(self, unit: Unit, square: Square, facing: Facing) -> Leg | None:
        """The way for a unit to end in a square with that facing, on the dice that it has left; or None."""
        # There is no need to search if it could not be done even over open ground, with the last step on half its cost.
        least = SCALE * (self.state.grid.distance(unit.square, square) - DIAGONAL / 2) / STRAIGHT
        if facing != unit.facing:
            least += TOLL
        if least > sum(movement_dice.unused(unit)):
            return None
        return self.legs(unit).to(square).get(facing)

    def forbidden(self, unit: Unit) -> SquareSet:
        """The squares in which other units keep this one from ending a move (rules 2.2 and 2.3)."""
        return self.state.occupied | charges.forbidden(self.state, unit, self.frontage)

    def goals(self, unit: Unit) -> SquareSet:
        """The `obedience.goals` of a unit's order."""
        order = self.state.order_of(unit)
        if order not in self._goals:
            self._goals[order] = obedience.goals(self.state, order)
        return self._goals[order]

    def limits(self, unit: Unit) -> Limits:
        """The limits that a unit's order puts on its moves."""
        key = unit.id, unit.square
        if key not in self._limits:
            self._limits[key] = obedience.limits(self.state, unit, self.goals(unit))
        return self._limits[key]

    def allowed(self, unit: Unit, *, bonus: bool = False) -> SquareSet:
        """The squares in which a unit may end a move, if it can get there. Its order does not bind a `bonus` move."""
        vacant = ~self.forbidden(unit)
        return vacant if bonus else vacant & self.limits(unit).allowed

    def destinations(self, unit: Unit, *, bonus: bool = False) -> SquareSet:
        """The squares that a unit can get to, and may end in. `compulsion.py` may leave it fewer."""
        return self.legs(unit, bonus=bonus).ends & self.allowed(unit, bonus=bonus)

    def why_no_destination(self, unit: Unit, square: Square, *, bonus: bool = False) -> Refusal:
        """The refusal for a square that is not among a unit's `destinations`."""
        if refusal := why_cannot_enter(self.state, unit, square) or charges.why_cannot_stand(self.state, unit, square):
            return refusal
        if contains(self.legs(unit, bonus=bonus).ends, square):
            return obedience.why_order_forbids_move(self.state, unit)
        return Refusal(OUT_OF_REACH, "8.2")
