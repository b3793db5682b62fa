"""The rest of a turn: broken brigades' withdrawal, shooting, combats and the reckoning (rule 5)."""

from typing import ClassVar

from game.core.actions import Action, Refusal
from game.core.events import Began, Event
from game.core.grid import OFF
from game.core.machine import Step
from game.core.sides import ATTACKER, DEFENDER, ENEMY, SIDES
from game.rulesets.napoleonic import melee, morale, shooting
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.steps.orders import Deciding
from game.rulesets.napoleonic.units import DISORDERED, FOUGHT, MAY_SWEEP, ORDERED, SWEPT, WON
from game.tabletop import brigades, objectives
from game.tabletop.brigades import in_broken_brigade
from game.tabletop.falling_back import away, foremost_first
from game.tabletop.tasks import Task


class Withdraw(Step[Battlefield]):
    def finish(self, state: Battlefield, events: list[Event]) -> None:
        events.append(Began("turn", state.phasing, state.turn))
        state.go_to("initiative")
        units = [
            state.put(unit.marked(ORDERED))
            for unit in state.standing(state.phasing)
            if in_broken_brigade(state, unit) and state.near_enemy(unit)
        ]
        retiring = (
            Task("comply", unit.id, facing=away(state, unit), how=morale.RETIRES, cause=morale.BROKEN_BRIGADE)
            for unit in units
        )
        state.schedule(*foremost_first(state, retiring))


class Shoot(Deciding):
    forms: ClassVar = {"fire": "UNIT ENEMY"}

    def prompt(self, state: Battlefield) -> tuple[str, str]:
        return "Shoot.", "Fire units one by one, or end the step and all the rest fire as the arrows show."

    def actions(self, state: Battlefield) -> list[Action]:
        shots = (shot for unit in state.standing(state.phasing) for shot in shooting.shots(state, unit))
        return [Action("fire", shot.unit.id, shot.target.id) for shot in shots]

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        state.schedule(Task("shot", action.piece, action.target, how="volley"))

    def bar(self, state: Battlefield, action: Action) -> Refusal | None:
        return shooting.bar(state, state.units[action.piece], state.units[action.target])

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        state.go_to("volleys")


class Volleys(Step[Battlefield]):
    """Whoever has yet to fire does; then every unit with excess casualties tests."""

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        shots = (shooting.usual_shot(state, unit) for unit in state.standing(state.phasing))
        if shot := next(filter(None, shots), None):
            state.schedule(Task("shot", shot.unit.id, shot.target.id, how="volley"))
            return
        state.go_to("combats")
        state.schedule(*(Task("test", unit.id, cause=morale.EXCESS) for unit in state.units.values() if unit.excess))


class Combats(Step[Battlefield]):
    """Each in the order in which it began; then each sweeping advance, and any combat that comes of it."""

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        unfought = (state.units[name] for name, _ in state.fights if FOUGHT not in state.units[name].marks)
        sweepers = (unit for unit in state.units.values() if MAY_SWEEP in unit.marks and unit.square != OFF)
        if charger := next(unfought, None):
            combat = [state.put(unit.marked(FOUGHT)) for unit in state.combat(charger)]
            state.caused = dict.fromkeys(SIDES, 0)
            strikes = (Task("strike", unit.id, enemy.id) for unit in combat for enemy in melee.struck_by(state, unit))
            state.schedule(*strikes, Task("score", charger.id))
        elif unit := next(sweepers, None):
            state.put(unit.unmarked(MAY_SWEEP).marked(SWEPT))
            state.schedule(*[Task("sweep", unit.id)] * (not state.engaged(unit)))
        else:
            state.go_to("reckoning")


class Reckoning(Step[Battlefield]):
    def finish(self, state: Battlefield, events: list[Event]) -> None:
        self._tidy(state)
        beaten = brigades.beaten(state, morale.margin, events)
        if outcome := objectives.outcome(state, beaten, state.phasing == DEFENDER and state.turn == state.turns):
            state.end(outcome, events)
        else:
            state.phasing = ENEMY[state.phasing]
            state.turn += state.phasing == ATTACKER
            state.go_to("withdraw")

    @staticmethod
    def _tidy(state: Battlefield) -> None:
        for unit in [unit for unit in state.units.values() if unit.marks]:
            lasting = [DISORDERED] * (unit.side != state.phasing) + [WON] * state.engaged(unit)
            state.put(unit._replace(marks=unit.marks.intersection(lasting)))
        state.rest_commanders()
