"""Thinking done away from the main loop, so that the window stays live and quitting is immediate."""

from collections.abc import Callable
from functools import partial
from threading import Thread
from typing import TypeVar

from game.client.ui.frame import Command

T = TypeVar("T")


def in_background(soon: Callable[[Command], None], work: Callable[[], T], deliver: Callable[[T], object]) -> None:
    """Call `work` in a new thread. Through `soon`, the main loop then has `deliver` take its result, or raises."""

    def run() -> None:
        try:
            result = work()
        except Exception as error:
            soon(partial(_raise, error))
        else:
            soon(partial(deliver, result))

    Thread(target=run, name="thinking", daemon=True).start()


def _raise(error: Exception) -> None:
    """Raise the error. It is handed to the main loop, so that another thread's failure is raised there."""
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
        """Start as `in_background` does. The work is given a function to call with its progress, from 0 to 1."""
        self.progress = 0.0
        self._soon = soon
        self._wanted = True

        def run() -> Command | None:
            try:
                return partial(deliver, work(self._report))
            except Abandoned:
                return None

        in_background(soon, run, self._finish)

    def abandon(self) -> None:
        """Stop the work when it next reports its progress, and deliver nothing."""
        self._wanted = False

    def _finish(self, delivery: Command | None) -> None:
        """Deliver the work's result, unless the job has been abandoned."""
        if delivery and self._wanted:
            delivery()

    def _report(self, progress: float) -> None:
        """From the work's thread, have the main loop note its progress; or raise Abandoned if it is not wanted."""
        if not self._wanted:
            raise Abandoned
        self._soon(partial(self._take_progress, progress))

    def _take_progress(self, progress: float) -> None:
        self.progress = progress
