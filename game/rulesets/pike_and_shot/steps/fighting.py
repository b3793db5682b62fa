"""The melee step (rule 10)."""

from collections.abc import Sequence

from game.core.actions import Action, Refusal
from game.core.dice import Roll
from game.core.events import Episode, Event
from game.core.machine import Prompt, Stake, Step
from game.core.modifiers import Modifier, total
from game.core.sides import ENEMY
from game.rulesets.pike_and_shot import melee
from game.rulesets.pike_and_shot.state import Battlefield
from game.rulesets.pike_and_shot.steps.orders import ButtonOrder
from game.rulesets.pike_and_shot.tasks import SavingThrow, Strike, Toll
from game.rulesets.pike_and_shot.units import BLOODED, FOUGHT, Unit
from game.tabletop.decisions import Deciding
from game.tabletop.handfuls import scoring
from game.tabletop.task_steps import RollTask, roll_for, rolled


def _fight_a_round(state: Battlefield, units: Sequence[Unit]) -> None:
    """All the units of one melee strike. No base is lost until the tolls, so that their blows fall together."""
    strikes = [Strike(unit.id, melee.opponent(state, unit).id) for unit in units]
    state.episode = Episode("melee", strikes[0].unit, strikes[0].enemy)
    for unit in units:
        state.put(unit.marked(FOUGHT, BLOODED))
    state.schedule(*strikes, *(Toll(unit.id) for unit in units))


class FightNext(ButtonOrder[Unit]):
    """Fights the melee that a unit is in, and leaves the next choice to the other player."""

    verb = "fight"
    label = "Fight next"

    def legal(self, state: Battlefield, unit: Unit) -> list[Action]:
        return [Action(self.verb, unit.id)]

    def why_illegal(self, state: Battlefield, action: Action) -> Refusal:
        return Refusal("It has no melee left to fight in this turn", "10.1")

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        _fight_a_round(state, state.combat(state.units[action.piece]))
        state.phasing = ENEMY[state.phasing]


class ChooseMelee(Deciding[Battlefield, Unit]):
    """The players take turns to choose the next melee, while there is more than one to choose from."""

    rule = "10.1"
    orders = (FightNext(),)
    end_label = "All fight"

    def stake(self, state: Battlefield) -> Stake:
        return Stake.ROUTINE

    def prompt(self, state: Battlefield) -> Prompt:
        return Prompt("Choose the next melee.", "Or let them all be fought, in the order in which they began.")

    def actors(self, state: Battlefield) -> list[Unit]:
        """The phasing side's units in melees that are still to be fought, or none if there is no choice of melee."""
        melees = melee.unfought(state)
        if len(melees) < 2:
            return []
        return [unit for units in melees for unit in units if unit.side == state.phasing]

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        state.go_to("melees")


class Melees(Step[Battlefield]):
    """The melees that are left are fought in the order in which they began."""

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        melees = melee.unfought(state)
        if melees:
            _fight_a_round(state, melees[0])
        else:
            state.go_to("drift")


class StrikeStep(RollTask[Battlefield, Strike]):
    """Rolls a unit's dice to hit in melee, and schedules the enemy's save against any hits."""

    task_type = Strike

    def roll(self, state: Battlefield, task: Strike) -> Roll:
        return roll_for(state, task, total(self._dice(state, task)), melee.TO_HIT)

    def result(self, state: Battlefield, task: Strike, dice: tuple[int, ...], events: list[Event]) -> None:
        hits = scoring(dice, melee.TO_HIT)
        items = self._dice(state, task)
        events.append(
            rolled(
                state, "strike", task, dice, needed=melee.TO_HIT, success=hits > 0, modifiers=items, target=task.enemy
            )
        )
        if hits:
            state.schedule(SavingThrow(task.enemy, hits))

    @staticmethod
    def _dice(state: Battlefield, task: Strike) -> list[Modifier]:
        """The items that add up to the number of dice in the task's blow."""
        return list(melee.dice(melee.blow_at(state, state.units[task.unit], state.units[task.enemy])))


TASK_STEPS = (StrikeStep(),)
