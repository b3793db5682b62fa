"""A computer's whole way through a step such as deployment, worked out beforehand: to suggest, or to play at once."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.ai import Computer
from game.battle import Battle
from game.client.screens.battle.scene import changed_counters
from game.client.ui.frame import Command
from game.client.work import in_background
from game.core.actions import Action
from game.core.history import Record
from game.core.planning import Orders
from game.core.view import Counter
from game.driving import play_out_step, suggested


class Rehearsal(NamedTuple):
    """What a computer would do in the rest of a step, short of saying that he has finished."""

    actions: Orders
    ghosts: tuple[Counter, ...]
    """The pieces that those actions would change, as they would then stand."""
    leaves_the_step: bool
    """Whether the last action would end the step by itself."""


def rehearse(battle: Battle, player: Computer) -> Rehearsal:
    """Have a computer go through the rest of the step. It plays on the battle that is given, so that must be a copy."""
    return _rehearsal(battle, partial(play_out_step, battle, player))


def rehearse_suggestion(battle: Battle) -> Rehearsal:
    """Go through the rest of the step as a captain suggests, on a battle that must be a copy."""

    def play() -> list[Action]:
        actions = suggested(battle)
        for action in actions:
            battle.play(action)
        return actions

    return _rehearsal(battle, play)


def _rehearsal(battle: Battle, play: Callable[[], list[Action]]) -> Rehearsal:
    """What comes of calling `play`, which takes some actions in that battle and returns them."""
    display = battle.ruleset.display
    before = display.view(battle.state)
    start = battle.step, battle.to_act
    actions = play()
    ghosts = changed_counters(before, display.view(battle.state))
    return Rehearsal(tuple(actions), ghosts, leaves_the_step=(battle.step, battle.to_act) != start)


class Rehearser:
    """Has a computer player rehearse on another thread, once for each position."""

    def __init__(self, soon: Callable[[Command], None]) -> None:
        self._soon = soon
        self._asked_after: Record | None = None
        self._answers: list[Rehearsal] = []

    def rehearsal(self, battle: Battle, player: Computer) -> Rehearsal | None:
        """Start on a position that is new, and give the rehearsal once it has come; until then None."""
        if self._asked_after is not battle.records[-1]:
            self._asked_after = battle.records[-1]
            self._answers = []
            in_background(self._soon, partial(rehearse, battle.copy(), player), self._answers.append)
        return self._answers[0] if self._answers else None
