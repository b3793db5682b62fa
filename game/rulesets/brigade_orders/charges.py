"""Who may charge whom, by which way, and how the target may react (rule 9)."""

from typing import NamedTuple

from game.core.actions import Refusal
from game.core.sides import ENEMY
from game.rulesets.brigade_orders import movement, movement_dice, permissions, shooting
from game.rulesets.brigade_orders.legs import Leg
from game.rulesets.brigade_orders.movement import Manoeuvres
from game.rulesets.brigade_orders.permissions import Permission
from game.rulesets.brigade_orders.state import Battlefield
from game.rulesets.brigade_orders.terrain import SCALE
from game.rulesets.brigade_orders.units import BLOWN, CHARGING, GUNS, MOST_DPS, SKIRMISHERS, Unit
from game.tabletop.charges import footing
from game.tabletop.handfuls import at_least
from game.tabletop.sight import Sight

UNPAID = 1.5 * SCALE
"""The part of the range to its target that a charger need not roll: the target's square, and half of its last step."""
NOT_IN_FRONT = Refusal("Only a charge in front can be met by fire or a countercharge", "9.3")


class Charge(NamedTuple):
    """A charge that the rules allow: the way that it goes, and the terms on which the unit's order permits it."""

    unit: Unit
    target: Unit
    leg: Leg
    permission: Permission

    @property
    def chance_of_the_word(self) -> float:
        """The chance of passing any roll that the unit's order calls for."""
        return at_least(self.permission.needed) if self.permission.needed else 1.0

    @property
    def chance_of_arriving(self) -> float:
        """The chance that all the unit's dice together take it to its target."""
        return movement_dice.chance_of_going(self.leg.dice, self.leg.need)

    @property
    def chance_of_surprise(self) -> float:
        """The chance that the unit arrives on its first die, so that the target cannot react (rule 9.3)."""
        return 0 if self.leg.set_aside else movement_dice.chance_of_going(self.leg.dice[:1], self.leg.need)


def why_cannot_charge(state: Battlefield, unit: Unit) -> Refusal | None:
    """Why a unit cannot charge anyone now, if it cannot (rule 9.1)."""
    return why_unfit_to_charge(unit) or movement.why_cannot_move(state, unit)


def why_unfit_to_charge(unit: Unit) -> Refusal | None:
    """Why a unit could not charge in this turn even if it were free to move, if it could not."""
    if unit.arm == GUNS:
        return Refusal("Guns cannot charge", "9.1")
    if BLOWN in unit.marks:
        return Refusal(
            f"It began the turn with {MOST_DPS} disruption points, and must rest before it can charge", "9.1"
        )
    return None


def approach(manoeuvres: Manoeuvres, unit: Unit, target: Unit) -> Leg | Refusal:
    """The way that a unit would take to charge an enemy, or why there is none. Its order is not considered."""
    state = manoeuvres.state
    contact = footing(state, unit, target, movement.ways_of(state, unit))
    if isinstance(contact, Refusal):
        return contact
    if closed := movement.why_cannot_enter(state, unit, target.square):
        return Refusal(f"{closed.reason}, nor charge into it", closed.rule)
    leg = manoeuvres.leg_to(unit, contact.square, contact.facing)
    if leg is None or not leg.dice:
        return Refusal(movement.OUT_OF_REACH, "9.2")
    if state.terrain_map.sight(unit.square, target.square, state.occupied) == Sight.BLOCKED:
        return Refusal("It cannot see that enemy, and so cannot charge it", "9.1")
    return leg


def plan(manoeuvres: Manoeuvres, unit: Unit, target: Unit) -> Charge | Refusal:
    """The charge of a unit at an enemy, or why its order or the board forbids it."""
    permission = permissions.permission_to_charge(manoeuvres.state, unit, target)
    if isinstance(permission, Refusal):
        return permission
    leg = approach(manoeuvres, unit, target)
    if isinstance(leg, Refusal):
        return leg
    return Charge(unit, target, leg, permission)


def legal_charge(state: Battlefield, unit_id: str, target_id: str) -> Charge:
    """The charge that a legal action stands for, given the ids that it names."""
    unit = state.units[unit_id]
    charge = plan(Manoeuvres(state, unit.side), unit, state.units[target_id])
    assert isinstance(charge, Charge)
    return charge


def open_to(manoeuvres: Manoeuvres, unit: Unit) -> list[Charge]:
    """The charges that a unit's order and the board allow it, if it can charge at all."""
    state = manoeuvres.state
    # No target can be farther off than the dice could go, with a square for the last step and one for its own.
    farthest = sum(movement_dice.full_move(unit)) + 2 * SCALE
    near = state.units_in(state.tape.within[unit.square, farthest] & state.held[ENEMY[unit.side]])
    plans = [plan(manoeuvres, unit, enemy) for enemy in near]
    return [charge for charge in plans if isinstance(charge, Charge)]


def gone_home(state: Battlefield, charge: Charge) -> Battlefield:
    """A copy of the state in which a charge has arrived unharmed, and its melee has begun."""
    trial = state.copy()
    charger = trial.put(charge.unit.at(charge.leg.end, charge.leg.facing).marked(CHARGING))
    trial.engage(charger, charge.target)
    return trial


def may_react(state: Battlefield, target: Unit) -> bool:
    """Whether the target of a charge can do anything about it, given the time (rule 9.3)."""
    return not target.fleeing and not state.engaged(target)


def why_cannot_fire_at_charger(state: Battlefield, target: Unit, charger: Unit) -> Refusal | None:
    """Why a unit that may react to a charge cannot do so by firing, if it cannot."""
    if state.arc_of(target, charger) != "front":
        return NOT_IN_FRONT
    return shooting.why_unready(target)


def why_cannot_countercharge(state: Battlefield, target: Unit, charger: Unit) -> Refusal | None:
    """Why a unit that may react to a charge cannot do so by countercharging, if it cannot."""
    if state.arc_of(target, charger) != "front":
        return NOT_IN_FRONT
    if target.arm == SKIRMISHERS:
        return Refusal("Skirmishers do not countercharge", "9.3")
    return why_cannot_charge(state, target) or permissions.why_order_forbids_countercharge(state, target)


def may_evade(target: Unit) -> bool:
    """Whether a unit that may react to a charge can do so by evading."""
    return target.arm == SKIRMISHERS and target.dice_used == 0
