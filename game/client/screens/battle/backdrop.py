"""All that stands still during one beat of an animation, kept so that a frame need draw only what moves."""

from collections.abc import Callable
from typing import NamedTuple

import pygame

from game.client.screens.battle.playback import Playback


class _Moment(NamedTuple):
    """All that a backdrop depends on. While these stay the same, it can be used again."""

    surface: pygame.Surface
    size: tuple[int, int]
    playback: Playback
    beats_left: int
    lines_to_come: int

    @classmethod
    def of(cls, surface: pygame.Surface, playback: Playback) -> "_Moment":
        """The moment that a playback has now reached, as drawn on this surface at its present size."""
        return cls(
            surface=surface,
            size=surface.size,
            playback=playback,
            beats_left=len(playback.beats),
            lines_to_come=playback.lines_to_come,
        )


class Backdrop:
    """A copy of the window as it was just before the moving things were drawn on it."""

    def __init__(self) -> None:
        self._picture = pygame.Surface((0, 0))
        self._moment: _Moment | None = None
        self._draw_the_rest: Callable[[], None] = lambda: None

    def keep(self, surface: pygame.Surface, playback: Playback | None, draw_the_rest: Callable[[], None]) -> None:
        """Copy what has been drawn so far, if there is a playback. `draw_the_rest` draws what moves, on top of it."""
        self._draw_the_rest = draw_the_rest
        if playback is None:
            self._moment = None
            return
        self._moment = _Moment.of(surface, playback)
        if self._picture.size == surface.size:
            self._picture.blit(surface)
        else:
            self._picture = surface.copy()

    def redraw(self, surface: pygame.Surface, playback: Playback | None) -> bool:
        """Draw a frame from the kept picture. Returns False, having done nothing, if that is out of date."""
        if playback is None or self._moment != _Moment.of(surface, playback):
            return False
        surface.blit(self._picture)
        self._draw_the_rest()
        return True
