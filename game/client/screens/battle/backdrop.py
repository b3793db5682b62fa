"""All that stands still during one beat of an animation, kept so that a frame need draw only the counters."""

from collections.abc import Callable

import pygame

from game.client.screens.battle.playback import Playback


class Backdrop:
    def __init__(self) -> None:
        self._picture = pygame.Surface((0, 0))
        self._moment: object = None
        self._draw_the_rest: Callable[[], None] = lambda: None

    def keep(self, surface: pygame.Surface, playback: Playback | None, draw_the_rest: Callable[[], None]) -> None:
        self._moment, self._draw_the_rest = _moment(surface, playback), draw_the_rest
        if playback and self._picture.size == surface.size:
            self._picture.blit(surface)
        elif playback:
            self._picture = surface.copy()

    def redraw(self, surface: pygame.Surface, playback: Playback | None) -> bool:
        """Returns False, having done nothing, if the picture is out of date."""
        if not playback or self._moment != _moment(surface, playback):
            return False
        surface.blit(self._picture)
        self._draw_the_rest()
        return True


def _moment(surface: pygame.Surface, playback: Playback | None) -> object:
    return playback and (surface, surface.size, playback, len(playback.beats), playback.lines_to_come)
