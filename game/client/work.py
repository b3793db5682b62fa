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
