"""A cache for large pictures, which neither outlive what they show nor pile up while it lives."""

import weakref
from collections.abc import Callable, Hashable
from typing import Generic, NamedTuple, TypeVar

Subject = TypeVar("Subject", bound=Hashable)
Picture = TypeVar("Picture")


class _Kept(NamedTuple, Generic[Picture]):
    """A picture in the cache, with a weak reference to what it shows and the manner in which it was drawn."""

    subject: weakref.ref[Hashable]
    manner: Hashable
    picture: Picture


class PictureCache(Generic[Subject, Picture]):
    """Keeps the `size` pictures that were last asked for, each for no longer than its subject lives.

    Unlike that of `owned_cache`, the limit is for all subjects together: the editor's undo history holds a ground for
    every stroke, and a map of each would take many megabytes.
    """

    def __init__(self, size: int) -> None:
        self._size = size
        self._kept: list[_Kept[Picture]] = []
        """The latest comes first. The list is replaced and never changed, as a subject may die in any thread."""

    def get(self, subject: Subject, manner: Hashable, draw: Callable[[], Picture]) -> Picture:
        """The picture of an equal subject in an equal manner (its size, say). If none is kept, `draw` makes it."""
        found = next((kept for kept in self._kept if kept.manner == manner and kept.subject() == subject), None)
        if found is None:
            found = _Kept(weakref.ref(subject, self._drop_dead), manner, draw())
        others = [kept for kept in self._kept if kept is not found and kept.subject() is not None]
        self._kept = [found, *others][: self._size]
        return found.picture

    def _drop_dead(self, _: object) -> None:
        """Forget the pictures whose subjects no longer live. A weak reference calls this as its subject dies."""
        self._kept = [kept for kept in self._kept if kept.subject() is not None]
