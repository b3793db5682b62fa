"""When Python looks through all its objects for garbage. That takes as long as several frames, so it awaits a pause."""

import ctypes
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

DUE = 20
"""After so many collections of the middle generation, the next pause is used for a full one."""
OVERDUE = 200
"""After so many, Python does not wait for a pause."""


@contextmanager
def in_pauses() -> Iterator[None]:
    """Leave full collections to a `Collector`, and spare them all that exists already, which lasts until the end."""
    young, middle, old = gc.get_threshold()
    gc.freeze()
    gc.set_threshold(young, middle, OVERDUE)
    try:
        yield
    finally:
        gc.set_threshold(young, middle, old)
        gc.unfreeze()


def keep_all() -> None:
    """Spare later collections all that exists now too, as when more of the program has been imported."""
    gc.freeze()


def _hand_back_free_memory() -> None:
    """Have the GNU C library give up the gaps that freed pictures leave in its heap, which it would keep for good."""
    if sys.platform == "linux":
        library = ctypes.CDLL(None)
        if hasattr(library, "malloc_trim"):
            library.malloc_trim(0)


class Collector:
    """Knows whether a full collection is wanted."""

    def __init__(self) -> None:
        self._has_litter = False

    def note_litter(self) -> None:
        """Note that a screen has been thrown away. Its pictures are large, but count for little with Python."""
        self._has_litter = True

    def use_pause(self) -> bool:
        """Collect all garbage if that is wanted, and return whether it was."""
        _, _, middle_collections = gc.get_count()
        if not self._has_litter and middle_collections < DUE:
            return False
        self._has_litter = False
        gc.collect()
        _hand_back_free_memory()
        return True
