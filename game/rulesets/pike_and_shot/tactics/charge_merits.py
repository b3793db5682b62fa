"""What a charge gains, and each choice that comes of one."""

from game.core.actions import Action
from game.core.sides import ENEMY
from game.rulesets.pike_and_shot import charging, melee, morale
from game.rulesets.pike_and_shot.charging import Charge
from game.rulesets.pike_and_shot.melee import Blow
from game.rulesets.pike_and_shot.state import Battlefield
from game.rulesets.pike_and_shot.steps.charges import catches_them
from game.rulesets.pike_and_shot.tactics import harm
from game.rulesets.pike_and_shot.tactics.order_values import OrderValues
from game.rulesets.pike_and_shot.tasks import Chase, Evade
from game.rulesets.pike_and_shot.units import UNLOADED, Unit
from game.tabletop.tactics import battle_line
from game.tabletop.tactics.order_values import NEVER
from game.tabletop.tactics.square_values import ChargeCosts


def charge(values: OrderValues, action: Action) -> float:
    """The merit of declaring a charge. Horse keep off the front of pikes, unless those are about to break."""
    state = values.state
    unit = state.units[action.piece]
    target = state.units[action.target]
    plan = charging.possible_charge(values.after_declared, unit, target)
    if plan is None:
        return NEVER
    costs = _costs(values.after_declared, unit, target, plan)
    frontal = state.arc_of(target, unit) == "front"
    if charging.daunts(target, unit) and frontal and target.bases > target.last_base + 1:
        return -1 - costs.charger
    merit = values.assault(unit, target, costs.charger, costs.target)
    if values.doctrine.foresight:
        merit += _sequel(values, unit, target, plan)
    if charging.storms(state, unit, plan.end, target.square) and battle_line.pressing(state, values.side):
        merit += 0.5 + 3 * state.turn / state.turns
    return merit


def _costs(state: Battlefield, unit: Unit, target: Unit, plan: Charge) -> ChargeCosts:
    """What a charge that can be made now would cost each party, by the tests, shots and blows of the rules."""
    contact = charging.contact(state, unit, target, plan)
    trial = charging.as_at_contact(state, unit, target, plan)
    charger = trial.units[unit.id]
    blow = melee.blow_at(trial, charger, target)
    reply = melee.blow_at(trial, target, charger)
    to_charger = to_target = 0.0
    if contact.target_fires:
        to_charger += harm.defensive_fire(charging.defensive_shots(trial, target, charger, long=False), charger)
    if contact.charger_fires:
        to_target += harm.casualties_from(charging.offensive_shots(trial, charger, target), target)
    if contact.charger_tests:
        to_charger += harm.morale_test(charger, morale.generalship(state, unit))
    if contact.target_tests:
        to_target += harm.morale_test(target, morale.generalship(state, target))
    busy = blow.arc != "front" and state.engaged(target)
    costs = harm.melee(blow, reply, harm.Wounds(to_charger, to_target), busy=busy)
    return harm.allowing_for_flight(costs, charger, target, may_evade=charging.may_evade(state, target))


def _sequel(values: OrderValues, unit: Unit, target: Unit, plan: Charge) -> float:
    """What it is worth that a melee lasts for turns, in which neither party can shoot, and either may be flanked."""
    charger = unit.at(plan.end, plan.facing)
    loaded_target = harm.essentials(target.unmarked(UNLOADED))
    silenced = 0.0
    if values.square_values.range(loaded_target):
        volley = values.square_values.volley(loaded_target, target.square, harm.essentials(unit), unit.square)
        silenced = values.worth(unit) * volley
    forgone = values.post(unit.unmarked(UNLOADED), unit.square, unit.facing).fire
    flanking = 0.3 * _exposure(values, target, opponent=charger) - 0.5 * _exposure(values, charger, opponent=target)
    return flanking + 0.5 * silenced - 1.5 * forgone


def _exposure(values: OrderValues, locked: Unit, opponent: Unit) -> float:
    """The most that a unit which is locked in melee stands to lose by another enemy's charge at its flank."""
    state = values.state
    worst = 0.0
    for enemy in state.standing(ENEMY[locked.side]):
        if enemy.id == opponent.id or state.engaged(enemy) or state.arc_of(locked, enemy) == "front":
            continue
        if values.square_values.charging(enemy, enemy.square, enemy.facing, locked, locked.square):
            costs = harm.future_charge(harm.essentials(enemy), harm.essentials(locked), flank=True, busy=True)
            worst = max(worst, costs.target - costs.charger)
    return values.worth(locked) * worst


def evade(values: OrderValues, action: Action) -> float:
    """The merit of running from a charge. If that loses the unit, it is done only for the sake of a general."""
    state = values.state
    unit = state.units[action.piece]
    charger = state.units[state.current(Evade).enemy]
    if unit.deployed_guns or charging.flight(state, unit, charger).off_the_board:
        return 0.2 if state.general_of(unit) else -0.2
    costs = harm.melee(Blow(charger, unit), Blow(unit, charger))
    return costs.target * values.worth(unit) - costs.charger * values.worth(charger)


def halt(values: OrderValues, action: Action) -> float:
    """The merit of halting after evaders, which is done unless they would be caught."""
    return -1 if catches_them(values.state, values.state.current(Chase)) else 0.1
