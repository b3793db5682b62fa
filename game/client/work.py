"""Thinking done away from the main loop, so that the window stays live and quitting is immediate."""

from collections.abc import Callable
from functools import partial
from threading import Thread
from typing import TypeVar

from game.client.ui.frame import Command

T = TypeVar("T")


def in_background(soon: Callable[[Command], None], work: Callable[[], T], deliver: Callable[[T], object]) -> None:
    """`soon` hands the result, or the failure, back to the main loop."""

    def run() -> None:
        try:
            result = work()
        except Exception as error:
            soon(partial(_raise, error))
        else:
            soon(partial(deliver, result))

    Thread(target=run, name="thinking", daemon=True).start()


def _raise(error: Exception) -> None:
    raise error


class Abandoned(Exception):
    """Nobody is waiting for the work any more."""


class Job:
    """Long work in the background, which tells how far it has got and can be given up."""

    def __init__(
        self,
        soon: Callable[[Command], None],
        work: Callable[[Callable[[float], None]], T],
        deliver: Callable[[T], object],
    ) -> None:
        """The work is given a function to call, now and then, with its progress."""
        self.progress = 0.0
        self._soon, self._wanted = soon, True

        def run() -> Command:
            try:
                return partial(deliver, work(self._report))
            except Abandoned:
                return lambda: None

        in_background(soon, run, lambda delivery: self._wanted and delivery())

    def abandon(self) -> None:
        self._wanted = False

    def _report(self, progress: float) -> None:
        if not self._wanted:
            raise Abandoned
        self._soon(partial(setattr, self, "progress", progress))
