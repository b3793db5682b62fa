"""A battle at the table: who plays it, its log, and its autosave. No input and no drawing."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from threading import Thread
from typing import NamedTuple

from game.ai import computer
from game.battle import Battle
from game.client.ui.frame import Command
from game.core.actions import END, Action
from game.core.dice import Roll
from game.core.events import Began, Event, Moved
from game.core.history import Record
from game.core.machine import Question
from game.core.sides import HUMAN, Side
from game.core.view import Card, Line, Offer, Preview, View
from game.files.autosaves import Autosaver
from game.files.errors import FileError
from game.files.folders import Folders


class Logged(NamedTuple):
    record: int
    event: Event
    line: Line


class Scene:
    """Everything that is shown of one moment of a battle, worked out when first asked for."""

    def __init__(self, battle: Battle, index: int) -> None:
        self.battle, self.index = battle, index
        self.display = battle.ruleset.display
        self.state = battle.records[index].state
        self.question: Question | None = battle.question if index == len(battle.records) - 1 else None
        self._previews: dict[Action, Preview] = {}
        self._sequels: dict[Action, str] = {}

    @cached_property
    def view(self) -> View:
        return self.display.view(self.state)

    @cached_property
    def offers(self) -> list[Offer]:
        """Empty unless a person is to act now."""
        if self.question is None or self.battle.players[self.question.side] != HUMAN:
            return []
        return [self.display.offer(self.state, action) for action in self.question.actions]

    @cached_property
    def ready(self) -> list[str]:
        """The pieces that can still act."""
        return list(dict.fromkeys(offer.piece for offer in self.offers if offer.piece))

    @cached_property
    def ending(self) -> Offer | None:
        return next((offer for offer in self.offers if offer.action == END), None)

    @cached_property
    def prompt(self) -> tuple[str, str]:
        return self.battle.ruleset.machine.decision(self.state).prompt(self.state)

    @cached_property
    def trails(self) -> list[Moved]:
        """The latest run of moves by one side, unless a whole phase has gone by since."""
        moves: list[Moved] = []
        mover, phases = None, 0
        for record in reversed(self.battle.records[: self.index + 1]):
            phases += sum(isinstance(event, Began) for event in record.events)
            march = next(
                (event for event in record.events if isinstance(event, Moved) and len(event.squares) > 1), None
            )
            if phases > 1 or (march and mover not in (None, record.side)):
                break
            if march:
                mover = record.side
                moves.append(march)
        return moves

    @property
    def _decider(self) -> Side | None:
        return self.question.side if self.question else None

    def card(self, piece: str) -> Card:
        return self.display.card(self.state, piece)

    def preview(self, action: Action) -> Preview:
        if action not in self._previews:
            self._previews[action] = self.display.preview(self.state, action)
        return self._previews[action]

    def sequel(self, action: Action) -> str:
        """What would put a legal action beyond undoing: "roll", "handover", or nothing."""
        if action not in self._sequels:
            wanted = self.battle.ruleset.machine.foresee(self.state, action)
            handover = wanted is None or wanted.side != self._decider
            self._sequels[action] = "roll" if isinstance(wanted, Roll) else "handover" if handover else ""
        return self._sequels[action]


class Table:
    def __init__(
        self,
        battle: Battle,
        folders: Folders,
        soon: Callable[[Command], None],
        complain: Callable[[FileError], None],
        source: Path | None = None,
    ) -> None:
        """`soon` has the main loop run something. `source` is the save that the battle came from."""
        self.battle, self.soon = battle, soon
        self.autosaver = Autosaver(folders, battle.scenario.title, lambda error: soon(lambda: complain(error)), source)
        self.log: list[Logged] = []
        for index, record in enumerate(battle.records):
            self._log(index, record)
        self.scene = Scene(battle, len(battle.records) - 1)
        self.computers = {
            side: computer(level, battle.generator.seed + len(battle.records))
            for side, level in battle.players.items()
            if level != HUMAN
        }
        self.answer: Action | None = None
        """What the computer has decided, once it has."""
        self._asked: Scene | None = None

    def name(self, side: Side) -> str:
        return self.battle.scenario.armies[side].name

    @property
    def computer_to_act(self) -> bool:
        return self.battle.to_act in self.computers

    def _log(self, index: int, record: Record) -> None:
        lines = ((event, self.battle.ruleset.display.narrate(record.state, event)) for event in record.events)
        self.log += [Logged(index, event, line) for event, line in lines if line]

    def play(self, action: Action) -> None:
        self.battle.play(action)
        self._log(len(self.battle.records) - 1, self.battle.records[-1])
        self._changed()

    def undo(self) -> None:
        self.battle.undo()
        self.log = [logged for logged in self.log if logged.record < len(self.battle.records)]
        self._changed()

    def _changed(self) -> None:
        self.scene, self.answer = Scene(self.battle, len(self.battle.records) - 1), None
        self.autosaver.keep(self.battle.snapshot())

    def think(self) -> None:
        """Set the computer thinking, if it is to act and has not begun. The window stays live meanwhile."""
        scene, ruleset = self.scene, self.battle.ruleset
        question = scene.question
        if question is None or question.side not in self.computers or self._asked is scene:
            return
        self._asked = scene

        def deliver(action: Action) -> None:
            if self.scene is scene:
                self.answer = action

        def work() -> None:
            try:
                action = self.computers[question.side].answer(ruleset, scene.state, question)
            except Exception as error:
                self.soon(partial(_raise, error))
            else:
                self.soon(lambda: deliver(action))

        Thread(target=work, name="computer", daemon=True).start()

    def suggested(self) -> list[Action]:
        """How a captain would go through the rest of a step that cannot be ended early, such as deployment."""
        trial, captain = Battle(self.battle.snapshot()), computer("captain", self.battle.generator.seed)
        actions = []
        while (trial.step, trial.to_act) == (self.battle.step, self.battle.to_act):
            actions.append(captain.choose(trial))
            trial.play(actions[-1])
        return actions


def _raise(error: Exception) -> None:
    raise error
