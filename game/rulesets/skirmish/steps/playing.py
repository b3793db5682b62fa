"""Command cards that are played between activations (rules 5.3 and 5.5)."""

from collections.abc import Iterator
from typing import ClassVar

from game.core.actions import Action, Refusal
from game.core.events import Event
from game.core.grid import OFF
from game.core.sides import ENEMY
from game.core.words import counted, quoted
from game.rulesets.skirmish import cards, leaders, shooting
from game.rulesets.skirmish.state import AMBUSH, BONUS, Battlefield
from game.rulesets.skirmish.steps.deciding import Deciding, spend, too_dear
from game.rulesets.skirmish.units import QUICK_FIRE, Group
from game.tabletop.pieces import Commander
from game.tabletop.tasks import Task


def announced(activation: Task) -> tuple[Task, Task]:
    """The enemy may interrupt it as it begins."""
    return Task("interrupt", activation.piece, side=ENEMY[activation.side]), activation


def quick_fire_bar(state: Battlefield, unit: Group) -> Refusal | None:
    if not cards.price(state.body(unit), QUICK_FIRE) or unit.broken:
        return Refusal("It has no such ability as quick fire", "5.4")
    if any(each.travelling for each in state.body(unit)):
        return Refusal("Limbered guns, and horse at the gallop, neither fire nor load", "8.1")
    aimed = any(shooting.targets(state, each, directed=False) for each in shooting.firers(state, unit))
    if not aimed and not any(each.unloaded for each in state.body(unit)):
        return Refusal("It is loaded, and has nothing to fire at", "5.4")
    return None


class Cards(Deciding):
    def price(self, state: Battlefield, action: Action) -> int:
        if action.verb == AMBUSH:
            return cards.ambuscade(state, state.commanders[action.piece])
        if action.verb == "activate":
            return cards.A_LEADER if action.piece in state.commanders else cards.A_GROUP
        return cards.A_BONUS if action.verb == BONUS else cards.AN_ABILITY

    def actions(self, state: Battlefield) -> list[Action]:
        return self.allowed(state, self._plays(state)) if state.hands[self.decider(state)] else []

    def _plays(self, state: Battlefield) -> Iterator[Action]:
        side = self.decider(state)
        for unit in state.standing(side):
            yield from (Action(verb, unit.id) for verb in ("activate", QUICK_FIRE) if verb in self.forms)
        for leader in (
            each for each in state.commanders.values() if each.side == side and leaders.in_play(state, each)
        ):
            verbs = (AMBUSH,) if leader.square == OFF else ("activate", BONUS, AMBUSH)
            yield from (Action(verb, leader.id) for verb in verbs if self.forms.get(verb, "UNIT") != "UNIT")

    def bar(self, state: Battlefield, action: Action) -> Refusal | None:
        side, leader = self.decider(state), state.commanders.get(action.piece)
        if action.verb == AMBUSH and (leader is None or leader.side != side):
            return Refusal(f"{quoted(action.piece)} is none of your leaders", "6.5")
        if leader:
            bar = self._leader_bar(state, leader, action.verb)
        else:
            bar = (quick_fire_bar if action.verb == QUICK_FIRE else leaders.bar_to_activating)(
                state, state.units[action.piece]
            )
        return bar or too_dear(state, side, self.price(state, action), "5.3")

    @staticmethod
    def _leader_bar(state: Battlefield, leader: Commander, verb: str) -> Refusal | None:
        if leader.id in state.knocked_out or not leaders.in_play(state, leader):
            return Refusal(f"{leader.id} is in no state to lead", "12.1")
        if verb == AMBUSH and not leaders.to_come(state, leader):
            return Refusal("An ambuscade is for a leader with groups that have yet to come on", "6.5")
        return Refusal(f"{leader.id} has had his activation", "5.3") if verb == "activate" and leader.done else None

    def advice(self, state: Battlefield, otherwise: str) -> str:
        for action in self.actions(state):
            if action.verb == "activate" and action.piece in state.units:
                return f"Click a group marked Act, for {counted(self.price(state, action), 'card')}."
        return otherwise

    def bought(self, state: Battlefield, action: Action, events: list[Event]) -> Task:
        spend(state, action.piece, self.price(state, action), action.verb, events)
        step, how = "rouse" if action.piece in state.commanders else "stir", action.verb * (action.verb != "activate")
        return Task(step, action.piece, how=how, side=self.decider(state))

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        state.pop()


class Play(Cards):
    forms: ClassVar = {"activate": "PIECE", QUICK_FIRE: "UNIT", BONUS: "COMMANDER", AMBUSH: "LEADER"}

    def prompt(self, state: Battlefield) -> tuple[str, str]:
        held = counted(state.hands[state.task.side], "command card")
        return f"You hold {held}. Play them now?", self.advice(
            state, "Each that you keep can activate a group when the turn ends."
        )

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        task = self.bought(state, action, events)
        state.schedule(*([task] if action.verb == QUICK_FIRE else announced(task)))


class Interrupt(Cards):
    """The task's piece is the enemy's that is about to be activated."""

    forms: ClassVar = {"activate": "PIECE", cards.LATER: "", cards.NEVER: ""}

    def prompt(self, state: Battlefield) -> tuple[str, str]:
        enemy = state.piece(state.task.piece)
        return f"Interrupt {enemy.name or enemy.id}?", self.advice(state, "A group takes 2 cards, and a leader 3.")

    def actions(self, state: Battlefield) -> list[Action]:
        plays = super().actions(state) if state.hushed[state.task.side] == cards.ASK else []
        return plays and [*plays, Action(cards.LATER), Action(cards.NEVER)]

    def bar(self, state: Battlefield, action: Action) -> Refusal | None:
        return super().bar(state, action) if action.piece else None

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        if action.piece:
            task = self.bought(state, action, events)
            state.pop()
            state.schedule(task)
        else:
            state.hushed = {**state.hushed, state.pop().side: action.verb}


class Leftovers(Cards):
    forms: ClassVar = {"activate": "UNIT"}

    def prompt(self, state: Battlefield) -> tuple[str, str]:
        held = counted(state.hands[state.phasing], "card")
        return f"The turn is over, and you hold {held}.", self.advice(state, "")

    def price(self, state: Battlefield, action: Action) -> int:
        return 1

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        state.schedule(self.bought(state, action, events))

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        state.pay(state.phasing, state.hands[state.phasing])
        state.hand_on("dusk")
