"""A battle: a state, with its history and its dice."""

import secrets
from dataclasses import replace
from numbers import Real
from os import PathLike
from pathlib import Path
from typing import Self

from game.core.actions import CONCEDE, Action, IllegalAction, Refusal
from game.core.dice import Dice, SeededDice, checked
from game.core.events import Event
from game.core.history import Record
from game.core.machine import Question, State
from game.core.ruleset import Piece
from game.core.scenario import Scenario
from game.core.sides import HUMAN, SIDES, Outcome, Side
from game.files.catalogue import locate
from game.files.folders import Folders
from game.files.saves import Save, load_save, write_save
from game.files.scenarios import load_scenario
from game.rulesets import RULESETS


class Battle:
    """Always rests at a player's decision, or at its end. Anything that raises leaves it as it was."""

    def __init__(self, save: Save, dice: Dice | None = None) -> None:
        self.scenario = save.scenario
        self.ruleset = RULESETS[save.scenario.ruleset]
        self.players = dict(save.players)
        self.records = list(save.records)
        self.match, self.assisted = save.match, save.assisted
        self.generator = replace(save.dice)
        self.own_dice = dice
        """Rolls in place of the generator."""
        self.question: Question | None = None
        # A new battle has yet to reach its first decision; so has a save whose step today's rules would skip.
        last = self.records[-1]
        self.records[-1] = self._run(last.side, last.action, last.state.copy(), list(last.events))

    @classmethod
    def start(cls, scenario: str | PathLike[str] | Scenario, seed: int | None = None, dice: Dice | None = None) -> Self:
        """Begin a scenario, given by name or path. `dice(sides)`, if given, is called once for each die."""
        if seed is not None and not isinstance(seed, Real):
            raise TypeError(f"The seed must be a whole number, such as 7, and not {seed!r}")
        if not isinstance(scenario, Scenario):
            scenario = load_scenario(locate(scenario if isinstance(scenario, str) else Path(scenario), Folders.find()))
        generator = SeededDice(secrets.randbelow(10**9) if seed is None else int(seed))
        ruleset, events = RULESETS[scenario.ruleset], list[Event]()
        if scenario.recipe and ruleset.umpire:
            scenario, _ = ruleset.umpire.survey(scenario, checked(dice) if dice else generator)
        state = ruleset.begin(scenario, events)
        opening = Record(None, None, tuple(events), state)
        return cls(Save(scenario, dict.fromkeys(SIDES, HUMAN), generator, [opening]), dice)

    @classmethod
    def from_position(cls, scenario: Scenario, state: State) -> Self:
        """A battle with no past, and with fresh dice."""
        dice = SeededDice(secrets.randbelow(10**9))
        return cls(Save(scenario, dict.fromkeys(SIDES, HUMAN), dice, [Record(None, None, (), state)]))

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Self:
        """The battle in a save, with the same dice to come. A bad file raises FileError."""
        return cls(load_save(Path(path)))

    def save(self, path: str | PathLike[str]) -> None:
        """Write the battle to a file, all or nothing. A failure raises FileError."""
        write_save(Path(path), self.snapshot())

    def snapshot(self) -> Save:
        """The battle as it is now, unaffected by whatever is played next."""
        return Save(
            self.scenario, dict(self.players), replace(self.generator), tuple(self.records), self.match, self.assisted
        )

    def copy(self) -> Self:
        """A battle that can be played on without changing this one. It has the same past, and the same dice to come."""
        return type(self)(self.snapshot(), self.own_dice)

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        return self.copy()

    def __reduce__(self) -> tuple[type[Self], tuple[Save, Dice | None]]:
        return type(self), (self.snapshot(), self.own_dice)

    @property
    def state(self) -> State:
        return self.records[-1].state

    @property
    def turn(self) -> int:
        return self.state.turn

    @property
    def step(self) -> str:
        return self.state.step

    @property
    def to_act(self) -> Side | None:
        return self.question.side if self.question else None

    @property
    def outcome(self) -> Outcome | None:
        return self.state.outcome

    @property
    def pieces(self) -> list[Piece]:
        return self.ruleset.codec.pieces(self.state)

    def legal_actions(self) -> list[Action]:
        """All that the side to act may do, except `concede`, which it always may."""
        return list(self.question.actions) if self.question else []

    def refusal(self, action: Action) -> Refusal | None:
        if self.question is None:
            return Refusal("The battle is over")
        if action in self.question.actions or action == CONCEDE:
            return None
        return self.ruleset.machine.decision(self.state).refusal(self.state, action)

    def play(self, action: Action | str) -> list[Event]:
        """Take an action, run on to the next decision, and return what happened. May raise IllegalAction."""
        if not isinstance(action, Action):
            action = self._parse(str(action))
        if refusal := self.refusal(action):
            raise IllegalAction(str(refusal))
        side, state = self.to_act, self.state.copy()
        events: list[Event] = []
        self.ruleset.machine.apply(state, action, events)
        self.records.append(self._run(side, action, state, events))
        return events

    def _parse(self, notation: str) -> Action:
        """Ids and squares may be typed in any case."""
        typed = Action.parse(notation)
        if self.question and typed in self.question.actions:
            return typed
        names = (*self.state.ground.grid.names, *(unit.id for _, unit in self.scenario.units()))
        proper = {name.casefold(): name for name in names}
        piece = proper.get(typed.piece.casefold(), typed.piece)
        return Action(typed.verb, piece, *(proper.get(word.casefold(), word.lower()) for word in typed[2:]))

    def _run(self, side: Side | None, action: Action | None, state: State, events: list[Event]) -> Record:
        dice = checked(self.own_dice) if self.own_dice else self.generator
        self.question = self.ruleset.machine.run(state, dice, events)
        return Record(side, action, tuple(events), state)

    @property
    def can_undo(self) -> bool:
        last = self.records[-1]
        return last.side is not None and last.side == self.to_act and not last.rolled

    def undo(self) -> None:
        """Take back the last action. Raises IllegalAction once dice have been rolled or the other side has decided."""
        question = self.ruleset.question_at(self.records[-2].state) if self.can_undo else None
        if question is None:
            raise IllegalAction("Nothing can be taken back: undo stops at a roll, and when the other side is to decide")
        self.records.pop()
        self.question = question
