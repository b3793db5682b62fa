"""The shooting step, the roll to hit with fire, and the roll to save any hit (rule 9)."""

from collections.abc import Iterable

from game.core.actions import Action, Refusal
from game.core.dice import Roll
from game.core.events import Episode, Event
from game.core.machine import Prompt, Stake, Step
from game.core.orders import Order
from game.core.view import Offer, Preview
from game.rulesets.napoleonic import odds, saving_throws, shooting
from game.rulesets.napoleonic.display import previews
from game.rulesets.napoleonic.shooting import DISORDERS, Shot
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.tasks import BreakTest, Fire, SavingThrow
from game.rulesets.napoleonic.units import ARTILLERY, FIRED, RAKED, Unit
from game.tabletop import offers
from game.tabletop.decisions import Deciding
from game.tabletop.handfuls import DIE, scoring
from game.tabletop.task_steps import RollTask, roll_for, rolled


def _volley(unit: str, target: str) -> Fire:
    """The task for one unit's fire at another in the shooting step, as an episode of its own. Both are given by id."""
    return Fire(unit, target, kind="volley", episode=Episode("volley", unit, target))


class FireOrder(Order[Battlefield, Unit]):
    """Has a unit fire now, at one of the targets that it may choose from."""

    verb = "fire"
    form = "UNIT ENEMY"

    def legal(self, state: Battlefield, actor: Unit) -> Iterable[Action]:
        return [Action(self.verb, actor.id, shot.target.id) for shot in shooting.shots(state, actor)]

    def why_illegal(self, state: Battlefield, action: Action) -> Refusal | None:
        return shooting.why_cannot_shoot(state, state.units[action.piece], state.units[action.target])

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        state.schedule(_volley(action.piece, action.target))

    def offer(self, state: Battlefield, action: Action) -> Offer:
        shot = shooting.shot_at(state, action.piece, action.target)
        return offers.uncertain_attack(state, action, "Fire at", odds.of_any_casualty(shot))

    def preview(self, state: Battlefield, action: Action) -> Preview:
        return previews.of_volley(state, shooting.shot_at(state, action.piece, action.target))


class Shoot(Deciding[Battlefield, Unit]):
    """A player fires the units whose targets he wants to choose. The rest fire when he ends the step."""

    rule = "9.1"
    orders = (FireOrder(),)
    end_label = "All fire"

    def stake(self, state: Battlefield) -> Stake:
        """Every unit fires when the step is ended, at the target that its arrow shows."""
        return Stake.ROUTINE

    def prompt(self, state: Battlefield) -> Prompt:
        return Prompt("Give fire.", "Fire units one by one, or let them all fire as the arrows show.")

    def actors(self, state: Battlefield) -> list[Unit]:
        return state.standing(state.phasing)

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        state.go_to("volleys")


class Volleys(Step[Battlefield]):
    """Whoever has yet to fire does, as the arrows showed; then every unit with excess casualties tests."""

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        if shots := shooting.all_usual_shots(state, state.phasing):
            state.schedule(*(_volley(shot.unit.id, shot.target.id) for shot in shots))
            return
        state.go_to("combats")
        # Several volleys may have led to one test, so it belongs to the fire of the whole side.
        state.episode = Episode("volley")
        state.schedule(*(BreakTest(unit.id, cause="excess") for unit in state.units.values() if unit.excess))


class FireStep(RollTask[Battlefield, Fire]):
    """Rolls to hit with a volley, or with fire at a charger."""

    task_type = Fire

    @staticmethod
    def _shot(state: Battlefield, task: Fire) -> Shot:
        """The shot that a task stands for: a volley as the units stand, or else fire at a charger at close range."""
        if task.kind == "volley":
            return shooting.shot_at(state, task.unit, task.enemy)
        return shooting.at_charger(state, state.units[task.unit], state.units[task.enemy])

    def roll(self, state: Battlefield, task: Fire) -> Roll:
        attack = shooting.attack(self._shot(state, task))
        return Roll(state.side_of(task), (DIE,) * attack.dice, task.kind, bands=(attack.needed, DISORDERS))

    def result(self, state: Battlefield, task: Fire, dice: tuple[int, ...], events: list[Event]) -> None:
        """Record the hits, which may rake or disorder the target. It then saves, and after closing fire may test."""
        shot = self._shot(state, task)
        unit = shot.unit
        target = shot.target
        attack = shooting.attack(shot)
        hits = scoring(dice, attack.needed)
        events.append(
            rolled(
                state,
                task.kind,
                task,
                dice,
                needed=attack.needed,
                success=hits > 0,
                modifiers=attack.modifiers,
                target=target.id,
            )
        )
        if task.kind == "volley":
            state.put(unit.marked(FIRED[shot.face]))
        if not hits:
            return
        if state.arc_of(target, unit) != "front":
            target = state.put(target.marked(RAKED))
        if DISORDERS in dice:
            state.disorder(target, events)
        save = SavingThrow(target.id, unit.id, hits=hits, hand_to_hand=False)
        if task.kind == "closing":
            state.schedule(save, BreakTest(target.id, cause="closing", hit_by_guns=unit.arm == ARTILLERY))
        else:
            state.schedule(save)


class SavingThrowStep(RollTask[Battlefield, SavingThrow]):
    """Rolls a die for each hit on a unit. Each that fails is a casualty, as is every hit if it has no save."""

    task_type = SavingThrow

    def roll(self, state: Battlefield, task: SavingThrow) -> Roll | None:
        save = saving_throws.for_task(state, task)
        return roll_for(state, task, task.hits, save.needed) if save.possible else None

    def result(self, state: Battlefield, task: SavingThrow, dice: tuple[int, ...], events: list[Event]) -> None:
        save = saving_throws.for_task(state, task)
        failed = task.hits - scoring(dice, save.needed)
        events.append(
            rolled(state, "save", task, dice, needed=save.needed, success=not failed, modifiers=save.modifiers)
        )
        if failed:
            self._suffer(state, task, failed, events)

    def unrolled(self, state: Battlefield, task: SavingThrow, events: list[Event]) -> None:
        self._suffer(state, task, task.hits, events)

    @staticmethod
    def _suffer(state: Battlefield, task: SavingThrow, casualties: int, events: list[Event]) -> None:
        """Give the task's unit so many casualties, and mark it as shelled if they are from guns' fire."""
        unit = saving_throws.hurt_by(state.units[task.unit], state.units[task.enemy], task.hand_to_hand)
        state.wound(unit, casualties, events)


TASK_STEPS = (FireStep(), SavingThrowStep())
