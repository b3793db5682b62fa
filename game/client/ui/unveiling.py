"""Spreading a screen's first drawing, for which no picture is ready, over several frames."""

from collections.abc import Iterator

from game.client.ui.frame import Frame

Stages = Iterator[None]
"""A drawing that yields between its parts."""


class Unveiling:
    """Remembers how far a screen's drawing has ever got. What was drawn once is quick to draw again."""

    def __init__(self) -> None:
        self._reached = 0

    def draw(self, frame: Frame, stages: Stages) -> None:
        """Carry out a drawing. If the frame is late after a part that is new, leave the rest for the next frame."""
        for stage, _ in enumerate(stages, 1):
            if stage > self._reached:
                self._reached = stage
                if frame.is_late():
                    frame.is_whole = False
                    return
