"""Draws a screen afresh, and says what in its text is too small, cut short, clipped, or on top of other text."""

from itertools import combinations
from typing import NamedTuple
from unittest.mock import patch

import pygame

from game.client.look import canvas as canvases
from game.client.look import paper
from game.client.look.canvas import Canvas, measure
from game.client.ui.frame import Frame

LEAST_PIXELS = 11


class Printed(NamedTuple):
    """A run of text on the window. Its rectangle is that of its small letters, in pixels."""

    text: str
    rect: pygame.Rect


class Proof:
    """`printed` is the text of the panels, bars and notes, and `faults` a sentence for each thing that is wrong."""

    def __init__(self, app):
        self.printed = []
        self.faults = []
        self.window = app.window.get_surface()
        self._real = Canvas._set, Canvas.paragraph, canvases._fitted
        with (
            patch.object(Canvas, "_set", lambda *given: self._set(*given)),
            patch.object(Canvas, "paragraph", lambda *given: self._paragraph(*given)),
            patch.object(canvases, "_fitted", self._fitted),
            patch.object(
                Canvas, "plate", self._covering(Canvas.plate, lambda rect, text: rect.collidepoint(text.center))
            ),
            patch.object(paper, "sheet", self._covering(paper.sheet, pygame.Rect.colliderect)),
        ):
            app.stale = True
            app.paint()
        for one, other in combinations(self.printed, 2):
            shared = one.rect.clip(other.rect)
            if shared.w > 1 and shared.h > 1:
                self.faults.append(f"{one.text!r} overlaps {other.text!r}")

    @property
    def words(self):
        return " ".join(" ".join(each.text for each in self.printed).split())

    def _set(self, canvas, text, style, start):
        self._real[0](canvas, text, style, start)
        if not text.strip():
            return
        pixels = style.size * canvas.scale
        if pixels < LEAST_PIXELS - 0.01:
            self.faults.append(f"{text!r} is {pixels:.1f} pixels high")
        if canvas.surface is self.window and canvas.origin == (0, 0):
            left, base = canvas.pixel(start)
            rect = pygame.Rect(left, base - 0.6 * pixels, measure(text.rstrip(), style) * canvas.scale, 0.6 * pixels)
            clip = canvas.surface.get_clip()
            if clip.colliderect(rect):
                self.printed.append(Printed(text, rect))
            if rect.left < clip.left or rect.right > clip.right + 1 or not self.window.get_rect().contains(rect):
                self.faults.append(f"{text!r} is clipped")

    def _fitted(self, runs, room, least):
        fitted = self._real[2](runs, room, least)
        whole = "".join(text for text, _ in runs)
        if "".join(text for text, _ in fitted).rstrip() != whole.rstrip():
            self.faults.append(f"{whole!r} is cut short")
        return fitted

    def _paragraph(self, canvas, text, style, box, *align):
        before = len(self.printed)
        used = self._real[1](canvas, text, style, box, *align)
        drawn = "".join(each.text for each in self.printed[before:])
        if isinstance(canvas, Frame) and "".join(drawn.split()) != "".join(text.split()):
            self.faults.append(f"{text!r} is cut short")
        return used

    def _covering(self, draw, hides):
        """As `draw`, noting that the text which lies under a note or a dialog is out of sight."""

        def cover(canvas, box, *fill, **named):
            if canvas.surface is self.window and fill[:1] != (None,) and named.get("opacity", 1) == 1:
                rect = canvas.rect(box)
                self.printed = [each for each in self.printed if not hides(rect, each.rect)]
            return draw(canvas, box, *fill, **named)

        return cover
