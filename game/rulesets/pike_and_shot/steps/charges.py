"""Declaring charges and making them, up to the moment of contact (rules 8.1 to 8.3, and 8.7)."""

from game.core.actions import END, Action, Refusal
from game.core.events import Aimed, Episode, Event
from game.core.grid import OFF, Square
from game.core.machine import Prompt, Step
from game.core.orders import Order
from game.core.view import Offer, Preview
from game.rulesets.pike_and_shot import charging
from game.rulesets.pike_and_shot.charging import HALTING, THROUGH_SMOKE
from game.rulesets.pike_and_shot.display import previews
from game.rulesets.pike_and_shot.movement import Manoeuvres
from game.rulesets.pike_and_shot.state import Battlefield
from game.rulesets.pike_and_shot.steps.contact import make_contact
from game.rulesets.pike_and_shot.steps.losses import eliminate
from game.rulesets.pike_and_shot.steps.orders import ButtonOrder, Candidate, candidates
from game.rulesets.pike_and_shot.tasks import Chase, Evade, Onset, SmokeTest
from game.rulesets.pike_and_shot.units import ADVANCED, CHARGED, WHOLE, Unit
from game.tabletop import offers
from game.tabletop.decisions import Answering, Deciding
from game.tabletop.state import Fight
from game.tabletop.task_steps import AutomaticTask


def _has_declared(state: Battlefield, name: str) -> bool:
    """Whether the unit with that id has declared a charge that is still to be made."""
    return name in [fight.charger for fight in state.declared]


def _winded(unit: Unit) -> Unit:
    """A unit that has charged or evaded, and so can neither move nor shoot again in this turn."""
    return unit.having_used(WHOLE).marked(CHARGED, ADVANCED)


class DeclareCharge(Order[Battlefield, Candidate]):
    """Declares a charge, which is made when the step ends."""

    verb = "charge"
    form = "UNIT ENEMY"

    def legal(self, state: Battlefield, candidate: Candidate) -> list[Action]:
        """A charge at each of a unit's open targets, if it is free to charge and has not declared one yet."""
        unit = candidate.unit
        if not candidate.may_move or charging.why_cannot_charge(state, unit) or _has_declared(state, unit.id):
            return []
        return [Action(self.verb, unit.id, target.id) for target in charging.open_targets(candidate.open_to, unit)]

    def why_illegal(self, state: Battlefield, action: Action) -> Refusal:
        unit = state.units[action.piece]
        if _has_declared(state, unit.id):
            return Refusal("It has declared a charge already. Cancel that first", "8.2")
        if refusal := charging.why_cannot_charge(state, unit):
            return refusal
        charge = charging.plan(Manoeuvres(state, unit.side), unit, state.units[action.target])
        if isinstance(charge, Refusal):
            return charge
        claimant = charging.claimant(state, charge.end)
        assert claimant
        reason = f"{state.called(claimant)} will charge that side already, and there is room for only one"
        return Refusal(reason, "8.1")

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        state.declared = (*state.declared, Fight(charger=action.piece, target=action.target))

    def offer(self, state: Battlefield, action: Action) -> Offer:
        return offers.attack_offer(state, action, "Charge", tag="charge")

    def preview(self, state: Battlefield, action: Action) -> Preview:
        return previews.charge(state, state.units[action.piece], state.units[action.target])


class CancelCharge(ButtonOrder[Candidate]):
    """Takes back a unit's declaration."""

    verb = "cancel"
    label = "Cancel charge"

    def legal(self, state: Battlefield, candidate: Candidate) -> list[Action]:
        name = candidate.unit.id
        return [Action(self.verb, name)] if _has_declared(state, name) else []

    def why_illegal(self, state: Battlefield, action: Action) -> Refusal:
        return Refusal("It has declared no charge", "8.2")

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        state.declared = tuple(fight for fight in state.declared if fight.charger != action.piece)

    def offer(self, state: Battlefield, action: Action) -> Offer:
        """It does not hold up the step, so the charges go in with the last that can be declared."""
        return super().offer(state, action)._replace(hopeless=True)


class Declare(Deciding[Battlefield, Candidate]):
    """A player declares all his charges."""

    rule = "8.1"
    orders = (DeclareCharge(), CancelCharge())
    manoeuvre = True

    def prompt(self, state: Battlefield) -> Prompt:
        return Prompt("Declare your charges.", "They go in, in that order, when you end the step.")

    def actors(self, state: Battlefield) -> list[Candidate]:
        return candidates(Manoeuvres(state, state.phasing))

    def end_offer(self, state: Battlefield) -> Offer:
        return offers.button(END, "Charge" if state.declared else "No charges")

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        state.go_to("charges")


class MakeCharges(Step[Battlefield]):
    """The declared charges set off one after another. One that has become impossible is cancelled."""

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        """Set off the next declared charge, after any test of smoke; or hand on, if none is left."""
        if not state.declared:
            state.hand_on("move", again="charge")
            return
        fight = state.declared[0]
        state.declared = state.declared[1:]
        unit = state.units[fight.charger]
        target = state.units[fight.target]
        if unit.square == OFF:
            return
        charge = charging.possible_charge(state, unit, target)
        if charge is None or charging.why_cannot_charge(state, unit):
            state.change(unit, "cancelled", events)
            return
        state.episode = Episode("charge", unit.id, target.id)
        events.append(Aimed("charge", unit.id, target.id, state.square_names(unit, target)))
        state.put(_winded(unit))
        onset = Onset(unit.id, enemy=target.id, end=charge.end, facing=charge.facing)
        state.schedule(SmokeTest(unit.id, then=(onset,)) if charging.smoke_matters(state, unit, charge) else onset)


def _course(state: Battlefield, task: Onset | Chase, share: float) -> list[Square]:
    """The squares that the task's charger would enter if it met nobody, in that share of its move."""
    return charging.course(state, state.units[task.unit], task.end, task.facing, share)


def _fall_short(state: Battlefield, task: Onset | Chase, share: float, events: list[Event]) -> None:
    """Take a charger that meets nobody along its course, for that share of its move."""
    state.march(state.units[task.unit], _course(state, task, share), task.facing, "short", events)


class OnsetStep(AutomaticTask[Battlefield, Onset]):
    """A charger falls short if smoke tells. Otherwise it makes contact, unless its target may first choose to evade."""

    task_type = Onset

    def do(self, state: Battlefield, task: Onset, events: list[Event]) -> None:
        target = state.units[task.enemy]
        if task.smoke_tells:
            _fall_short(state, task, THROUGH_SMOKE, events)
        elif charging.may_evade(state, target):
            state.schedule(Evade(target.id, enemy=task.unit, end=task.end, facing=task.facing))
        else:
            make_contact(state, state.units[task.unit], target, events)


def _flight(state: Battlefield, task: Evade) -> charging.Flight:
    """Where the task's unit would go if it evaded its charger."""
    return charging.flight(state, state.units[task.unit], state.units[task.enemy])


class RunAway(ButtonOrder[Evade]):
    """Has skirmishers run from a charge, or a crew leave its guns."""

    verb = "evade"
    label = "Evade"

    def legal(self, state: Battlefield, task: Evade) -> list[Action]:
        """Guns can always be abandoned. Skirmishers need somewhere to run, even if that is off the board."""
        flight = _flight(state, task)
        if state.units[task.unit].deployed_guns or flight.off_the_board or flight.squares:
            return [Action(self.verb, task.unit)]
        return []

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        """Move the evaders, or remove them if they leave their guns or the board. The charger may then halt."""
        task = state.take(Evade)
        unit = state.units[task.unit]
        flight = _flight(state, task)
        if unit.deployed_guns:
            state.remove(unit, "abandoned", events)
        elif flight.off_the_board:
            eliminate(state, unit, events, fled=True)
        else:
            state.march(_winded(unit), flight.squares, unit.facing, "evade", events)
        state.schedule(Chase(task.enemy, evaders=unit.id, end=task.end, facing=task.facing))

    def preview(self, state: Battlefield, action: Action) -> Preview:
        unit = state.units[action.piece]
        if unit.deployed_guns:
            return Preview()
        return Preview(offers.trail(unit.square, _flight(state, state.current(Evade)).squares))


class EvadeStep(Answering[Battlefield, Evade]):
    """The target of a charge evades, or stands."""

    task_type = Evade
    rule = "8.3"
    orders = (RunAway(),)
    end_label = "Stand"

    def prompt(self, state: Battlefield) -> Prompt:
        task = state.current(Evade)
        if state.units[task.unit].deployed_guns:
            advice = "The crew would abandon the guns."
        elif _flight(state, task).off_the_board:
            advice = "It would run off the board, and be lost."
        else:
            advice = "It would run one full move."
        return Prompt(f"{state.called(task.unit)} may evade the charge of {state.called(task.enemy)}.", advice)

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        """The target stands, and the charger makes contact."""
        task = state.take(Evade)
        make_contact(state, state.units[task.enemy], state.units[task.unit], events)


def catches_them(state: Battlefield, task: Chase) -> bool:
    """Whether a charger that went on for its full move would catch those who evaded it."""
    return charging.possible_charge(state, state.units[task.unit], state.units[task.evaders]) is not None


class Halt(ButtonOrder[Chase]):
    """Stops a charger at half its move."""

    verb = "halt"
    label = "Halt"

    def legal(self, state: Battlefield, task: Chase) -> list[Action]:
        """Halting is offered only if going on would catch the evaders, or would end somewhere else."""
        matters = catches_them(state, task) or _course(state, task, HALTING) != _course(state, task, share=1)
        return [Action(self.verb, task.unit)] if matters else []

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        _fall_short(state, state.take(Chase), HALTING, events)

    def preview(self, state: Battlefield, action: Action) -> Preview:
        return Preview(offers.trail(state.units[action.piece].square, _course(state, state.current(Chase), HALTING)))


class ChaseStep(Answering[Battlefield, Chase]):
    """A charger whose target has evaded halts, or goes on."""

    task_type = Chase
    rule = "8.3"
    orders = (Halt(),)
    end_label = "Go on"

    def prompt(self, state: Battlefield) -> Prompt:
        task = state.current(Chase)
        going_on = "it catches them" if catches_them(state, task) else "it goes on for its full move"
        return Prompt(f"The enemy has evaded. {state.called(task.unit)} may halt halfway.", f"Otherwise {going_on}.")

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        """The charger goes on: into contact if it catches the evaders, or else for its full move."""
        task = state.take(Chase)
        if catches_them(state, task):
            make_contact(state, state.units[task.unit], state.units[task.evaders], events)
        else:
            _fall_short(state, task, share=1, events=events)


TASK_STEPS = (OnsetStep(), EvadeStep(), ChaseStep())
