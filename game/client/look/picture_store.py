"""One store for the many small pictures that frames are made of. It is bounded by their bytes, as their sizes vary."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import NamedTuple, ParamSpec, Protocol, TypeVar, cast

import pygame

LEAST_ROOM = 16_000_000
"""In bytes."""
WINDOWS = 2
"""There is room for as many bytes as this many windows have. The pictures of one frame take about one window's."""
OVERHEAD = 500
"""About how many bytes it takes to keep a picture, besides its pixels."""


class Mounted(Protocol):
    """A picture together with something more, such as where it goes."""

    @property
    def picture(self) -> pygame.Surface: ...


Arguments = ParamSpec("Arguments")
Picture = TypeVar("Picture", bound=pygame.Surface | Mounted)


class _Kept(NamedTuple):
    """A picture in the store, and the bytes that it takes."""

    picture: object
    weight: int


def _bytes_in(picture: pygame.Surface | Mounted) -> int:
    surface = picture if isinstance(picture, pygame.Surface) else picture.picture
    return surface.width * surface.height * surface.get_bytesize()


class PictureStore:
    """Keeps the pictures that were last asked for, as far as it has room. Only the main thread may use it."""

    def __init__(self, room: int) -> None:
        """`room` is in bytes."""
        self._room = room
        self._used = 0
        self._kept: OrderedDict[Hashable, _Kept] = OrderedDict()
        """The one that was last asked for comes last."""

    def suit(self, window: pygame.Surface) -> None:
        """Have room for all that a frame of that window needs."""
        self._room = max(LEAST_ROOM, WINDOWS * _bytes_in(window))

    def keep(self, draw: Callable[Arguments, Picture]) -> Callable[Arguments, Picture]:
        """A decorator like `lru_cache`, for a function that makes a picture. The picture must not be drawn on."""

        @wraps(draw)
        def kept(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Picture:
            key = draw, arguments, *keywords.items()
            if found := self._kept.get(key):
                self._kept.move_to_end(key)
                return cast(Picture, found.picture)
            picture = draw(*arguments, **keywords)
            self._add(key, _Kept(picture, _bytes_in(picture) + OVERHEAD))
            return picture

        return kept

    def _add(self, key: Hashable, new: _Kept) -> None:
        """Keep a picture, in place of as many of the oldest as need be."""
        while self._kept and self._used + new.weight > self._room:
            _, oldest = self._kept.popitem(last=False)
            self._used -= oldest.weight
        self._kept[key] = new
        self._used += new.weight


PICTURES = PictureStore(LEAST_ROOM)
"""The one for the whole program."""
