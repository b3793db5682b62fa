"""Many battles between computer players."""

import signal
from collections import Counter
from collections.abc import Generator, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from math import sqrt
from multiprocessing import Pipe, Process
from multiprocessing.connection import Connection
from random import Random
from typing import NamedTuple

from game.ai.players import computer
from game.battle import Battle
from game.core.dice import SeededDice
from game.core.scenario import Scenario
from game.core.sides import SIDES, Side
from game.files.saves import Save


class Result(NamedTuple):
    winner: str
    reason: str
    turns: int
    actions: int
    losses: tuple[tuple[Side, str], ...]
    """The side and kind of each piece that ended off the board."""


@dataclass(frozen=True)
class Match:
    """Each battle is seeded by its own number, so the results do not depend on how the work is shared out."""

    start: Scenario | Save
    levels: Mapping[Side, str]
    seed: int

    def fight(self, number: int) -> Result:
        seeds = Random(f"{self.seed}:{number}")
        dice = SeededDice(seeds.getrandbits(48))
        battle = Battle(self.start) if isinstance(self.start, Save) else Battle.start(self.start, seeds.getrandbits(48))
        players = {side: computer(self.levels[side], seeds.getrandbits(48)) for side in SIDES}
        # Nobody will want the history, so this plays on one state instead of through the Battle.
        ruleset, state, question, actions = battle.ruleset, battle.state.copy(), battle.question, 0
        while question:
            ruleset.machine.apply(state, players[question.side].answer(ruleset, state, question), [])
            question = ruleset.machine.run(state, dice, [])
            actions += 1
        assert state.outcome
        losses = tuple((piece.side, piece.kind) for piece in ruleset.codec.pieces(state) if piece.square is None)
        return Result(state.outcome.winner or "draw", state.outcome.reason, state.turn, actions, losses)

    def results(self, games: int, jobs: int) -> Generator[Result, None, None]:
        """In order of their numbers."""
        if min(jobs, games) == 1:
            yield from map(self.fight, range(games))
            return
        workers = min(jobs, games)
        with ExitStack() as stack:
            pipes = [stack.enter_context(_worker(self, range(first, games, workers))) for first in range(workers)]
            for number in range(games):
                try:
                    yield pipes[number % workers].recv()
                except EOFError:
                    raise WorkerLost from None


class WorkerLost(Exception):
    """A process that was fighting battles has been killed, or has failed."""


@contextmanager
def _worker(match: Match, numbers: range) -> Iterator["Connection[None, Result]"]:
    """A process with a pipe of its own. A `Pool` can hang when a worker is killed, and on Windows past 60 of them."""
    results, sender = Pipe(duplex=False)
    process = Process(target=_work, args=(match, numbers, sender, results), daemon=True)
    process.start()
    sender.close()
    try:
        yield results
    finally:
        process.terminate()
        process.join()
        results.close()


def _work(
    match: Match, numbers: range, sender: "Connection[Result, None]", other_end: "Connection[None, Result]"
) -> None:
    """Ctrl-C is the parent's business. It ends its workers with SIGTERM, which a forked SDL would swallow."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    other_end.close()
    with suppress(BrokenPipeError):  # the parent has been killed
        for number in numbers:
            sender.send(match.fight(number))


@dataclass
class Summary:
    games: int = 0
    actions: int = 0
    wins: Counter[str] = field(default_factory=lambda: Counter(attacker=0, defender=0, draw=0))
    reasons: Counter[str] = field(default_factory=Counter)
    turns: Counter[int] = field(default_factory=Counter)
    losses: Counter[tuple[Side, str]] = field(default_factory=Counter)

    def add(self, result: Result) -> None:
        self.games += 1
        self.actions += result.actions
        self.wins[result.winner] += 1
        self.reasons[result.reason] += 1
        self.turns[result.turns] += 1
        self.losses.update(result.losses)


def interval(successes: float, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval for a rate."""
    z, rate = 1.96, successes / trials
    middle = rate + z * z / (2 * trials)
    spread = z * sqrt(rate * (1 - rate) / trials + z * z / (4 * trials * trials))
    return max(0.0, (middle - spread) / (1 + z * z / trials)), min(1.0, (middle + spread) / (1 + z * z / trials))
