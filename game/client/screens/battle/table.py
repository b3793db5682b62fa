"""A battle at the table: who plays it, its log, and what is shown of it. No input and no drawing."""

from collections import defaultdict
from collections.abc import Callable
from functools import cached_property, partial
from typing import NamedTuple

from game.ai import computer
from game.ai.advice import Advice, advise
from game.battle import Battle
from game.client.ui.frame import Command
from game.client.work import in_background
from game.core.actions import END, Action
from game.core.dice import Roll
from game.core.events import Began, Event, Moved
from game.core.history import Record
from game.core.machine import Question
from game.core.planning import Orders, StepPlanner
from game.core.sides import HUMAN, Side
from game.core.view import Line, Offer, PieceDetails, Preview, View
from game.files.saves import Save


class Logged(NamedTuple):
    record: int
    event: Event
    line: Line


def narrated(battle: Battle, first: int = 0) -> list[Logged]:
    """The log, from that record on."""
    return [
        Logged(index, event, line)
        for index, record in enumerate(battle.records[first:], first)
        for event in record.events
        if (line := battle.ruleset.display.narrate(record.state, event))
    ]


class Scene:
    """Everything that is shown of one moment of a battle, worked out when first asked for."""

    def __init__(self, battle: Battle, index: int) -> None:
        self.battle, self.index = battle, index
        self.display = battle.ruleset.display
        self.state = battle.records[index].state
        self.question: Question | None = battle.question if index == len(battle.records) - 1 else None
        self._previews: dict[Action, Preview] = {}
        self._details: dict[str, PieceDetails] = {}
        self._sequels: dict[Action, str] = {}
        self._sketches: dict[Orders, dict[Action, tuple[Offer, Preview]]] = {}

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
    def offers_of(self) -> dict[str, list[Offer]]:
        """By piece."""
        found: dict[str, list[Offer]] = defaultdict(list)
        for offer in self.offers:
            found[offer.piece].append(offer)
        return found

    @cached_property
    def general(self) -> list[Offer]:
        """Those that concern no one piece, but for ending the step."""
        return [offer for offer in self.offers_of[""] if offer.action != END]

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

    def details(self, piece: str) -> PieceDetails:
        if piece not in self._details:
            self._details[piece] = self.display.details(self.state, piece)
        return self._details[piece]

    def preview(self, action: Action) -> Preview:
        if action not in self._previews:
            self._previews[action] = self.display.preview(self.state, action)
        return self._previews[action]

    def sketch(self, orders: Orders) -> dict[Action, tuple[Offer, Preview]]:
        """What each order of a plan would look like in its turn. Any that would then be illegal is left out."""
        if orders not in self._sketches:
            machine, state, sketches = self.battle.ruleset.machine, self.state.copy(), {}
            for action in orders:
                if state.steps == self.state.steps and action in machine.decision(state).actions(state):
                    sketches[action] = self.display.offer(state, action), self.display.preview(state, action)
                    machine.apply(state, action, [])
            self._sketches[orders] = sketches
        return self._sketches[orders]

    def in_words(self, orders: Orders) -> list[str]:
        """Each order of a plan as a player would say it, or else as its button does."""
        marshal = self.battle.ruleset.tactics.marshal
        if orders == (END,):
            return ["End the step"]
        if isinstance(marshal, StepPlanner):
            return marshal.describe(self.state, orders)
        offers = [self.display.offer(self.state, action) for action in orders]
        return [
            f"{each.piece} {each.label[0].lower()}{each.label[1:]}" if each.piece else each.label for each in offers
        ]

    def sequel(self, action: Action) -> str:
        """What would put a legal action beyond undoing: "roll", "draw", "handover", or nothing."""
        if action not in self._sequels:
            wanted = self.battle.ruleset.machine.foresee(self.state, action)
            handover = wanted is None or wanted.side != self._decider
            self._sequels[action] = (
                ("draw" if wanted.faces else "roll") if isinstance(wanted, Roll) else "handover" * handover
            )
        return self._sequels[action]


class Table:
    def __init__(self, battle: Battle, soon: Callable[[Command], None], keep: Callable[[Save], None]) -> None:
        """`soon` has the main loop run something. `keep` is given the battle after every change."""
        self.battle, self.soon, self.keep = battle, soon, keep
        self.guided = False
        """Whether a teacher has the floor, so that there are no banners, hints or real dice."""
        self.log = narrated(battle)
        self.scene = Scene(battle, len(battle.records) - 1)
        self.computers = {
            side: computer(level, battle.generator.seed + len(battle.records))
            for side, level in battle.players.items()
            if level != HUMAN
        }
        self.answer: Action | None = None
        """What the computer has decided, once it has."""
        self._asked: Scene | None = None
        self._advice: tuple[Record, Advice] | None = None
        """The last hint, and the record that it was given after."""

    def name(self, side: Side) -> str:
        return self.battle.scenario.armies[side].name

    @property
    def computer_to_act(self) -> bool:
        return self.battle.to_act in self.computers

    @property
    def can_undo(self) -> bool:
        return self.battle.can_undo and not self.computer_to_act

    @property
    def guide(self) -> Action | None:
        """The action that a teacher is pointing to."""
        return None

    def objection(self, action: Action) -> str:
        """Why a teacher will not have a legal action now."""
        return ""

    def play(self, action: Action) -> None:
        self.battle.play(action)
        self.played()

    def played(self) -> None:
        """The battle has gone on by one action."""
        self.log += narrated(self.battle, len(self.battle.records) - 1)
        self._changed()

    def undo(self) -> None:
        self.battle.undo()
        self.log = [logged for logged in self.log if logged.record < len(self.battle.records)]
        self._changed()

    def _changed(self) -> None:
        self.scene, self.answer = Scene(self.battle, len(self.battle.records) - 1), None
        self.keep(self.battle.snapshot())

    def think(self) -> None:
        """Set the computer thinking, if it is to act and has not begun. The window stays live meanwhile."""
        scene = self.scene

        def deliver(action: Action) -> None:
            if self.scene is scene:
                self.answer = action

        if self.computer_to_act and self._asked is not scene:
            self._asked = scene
            in_background(self.soon, self.decide(), deliver)

    def decide(self) -> Callable[[], Action]:
        """The computer's thinking, to be done in another thread."""
        battle = self.battle
        assert battle.question
        return partial(self.computers[battle.question.side].answer, battle.ruleset, battle.state, battle.question)

    def advise(self, deliver: Callable[[Advice], None]) -> None:
        """Ask the marshal for a hint. It is delivered only if the battle has not moved on."""
        scene, last = self.scene, self.battle.records[-1]
        self.battle.assisted = True
        taken = (
            self._advice and self._advice[0] is self.battle.records[-2:][0] and self._advice[1].action == last.action
        )
        following = (
            self._advice[1].plan[1:]
            if self._advice and taken and self._advice[0].state.steps == last.state.steps
            else None
        )

        def arrive(advice: Advice) -> None:
            if self.scene is scene:
                self._advice = last, advice
                deliver(advice)

        if self._advice and self._advice[0] is last:
            deliver(self._advice[1])
        else:
            in_background(self.soon, partial(advise, self.battle.ruleset, scene.state, following), arrive)

    def suggested(self) -> list[Action]:
        """How a captain would go through the rest of a step that cannot be ended early, such as deployment."""
        trial, captain = self.battle.copy(), computer("captain", self.battle.generator.seed)
        actions = []
        while (trial.step, trial.to_act) == (self.battle.step, self.battle.to_act):
            actions.append(captain.choose(trial))
            trial.play(actions[-1])
        return actions
