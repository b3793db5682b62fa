"""A charge gets home: its tests, and the fire of both parties (rules 8.4 to 8.6)."""

from game.core.dice import Roll
from game.core.events import Changed, Event
from game.rulesets.pike_and_shot import charging
from game.rulesets.pike_and_shot.charging import STEADY
from game.rulesets.pike_and_shot.state import Battlefield
from game.rulesets.pike_and_shot.steps.firing import fire_shots
from game.rulesets.pike_and_shot.tasks import DefensiveFire, GoingIn, MoraleTest, Toll
from game.rulesets.pike_and_shot.units import BLOODED, Unit
from game.tabletop.facts import CONTACT
from game.tabletop.task_steps import AutomaticTask, RollTask, roll_for, rolled
from game.tabletop.tasks import Task


def make_contact(state: Battlefield, charger: Unit, target: Unit, events: list[Event]) -> None:
    """Take a charger up to its target, if it can get there, and schedule all that comes before their melee."""
    charge = charging.possible_charge(state, charger, target)
    if charge is None:
        return
    contact = charging.contact(state, charger, target, charge)
    state.march(charger.marked(BLOODED), list(charge.route.squares), charge.facing, "charge", events)
    state.engage(charger, target)
    events.append(Changed(CONTACT, charger.id, state.square_names(state.units[charger.id], target)))
    tasks: list[Task] = []
    if contact.target_tests:
        tasks.append(MoraleTest(target.id, "ferocious"))
    if contact.charger_tests:
        tasks.append(MoraleTest(charger.id, "pikes"))
    if contact.target_fires:
        tasks.append(DefensiveFire(target.id, enemy=charger.id))
    if contact.charger_fires:
        tasks.append(GoingIn(charger.id, enemy=target.id))
    state.schedule(*tasks, Toll(charger.id), Toll(target.id))


class DefensiveFireStep(RollTask[Battlefield, DefensiveFire]):
    """Range makes no difference to skirmishers, so they do not roll."""

    task_type = DefensiveFire

    def roll(self, state: Battlefield, task: DefensiveFire) -> Roll | None:
        return None if state.units[task.unit].kind.skirmishes else roll_for(state, task, 1)

    def result(self, state: Battlefield, task: DefensiveFire, dice: tuple[int, ...], events: list[Event]) -> None:
        """Have the unit fire as at short range if its die shows `STEADY` or more, and otherwise as at long."""
        steady = dice[0] >= STEADY
        events.append(rolled(state, "panic", task, dice, needed=STEADY, success=steady))
        self._fire(state, task, long=not steady)

    def unrolled(self, state: Battlefield, task: DefensiveFire, events: list[Event]) -> None:
        self._fire(state, task, long=False)

    @staticmethod
    def _fire(state: Battlefield, task: DefensiveFire, *, long: bool) -> None:
        """Schedule the unit's shots at its charger, as at long range or at short."""
        unit = state.units[task.unit]
        shots = charging.defensive_shots(state, unit, state.units[task.enemy], long=long)
        fire_shots(state, unit, task.enemy, shots, "long" if long else "short")


class GoingInStep(AutomaticTask[Battlefield, GoingIn]):
    """Has a charger fire at its target as it makes contact."""

    task_type = GoingIn

    def do(self, state: Battlefield, task: GoingIn, events: list[Event]) -> None:
        charger = state.units[task.unit]
        shots = charging.offensive_shots(state, charger, state.units[task.enemy])
        fire_shots(state, charger, task.enemy, shots, "offensive")


TASK_STEPS = (DefensiveFireStep(), GoingInStep())
