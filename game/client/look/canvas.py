"""A surface that is drawn on in design units."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Literal

import pygame

from game.client.look import lettering, shapes, theme
from game.client.look.box import Box, Point
from game.client.look.theme import Style
from game.core.view import Text

Align = Literal["left", "centre", "right"]
Run = tuple[str, Style]

SHRINK = 0.8
"""Text that is too wide is set smaller, down to this, before it is cut short."""
LEADING = 1.3


def measure(text: str, style: Style) -> float:
    return lettering.width(text, style.face) * style.size


def wrap(text: str, style: Style, room: float) -> tuple[str, ...]:
    return lettering.wrapped(text, style.face, room / style.size)


def styled(text: Text, style: Style, *, on_paper: bool = False) -> list[Run]:
    """A view's spans in the game's colours."""
    runs = []
    for span in text:
        livery = theme.LIVERY[span.side] if span.side else None
        colour = (livery.on_paper if on_paper else livery.on_walnut) if livery else style.colour
        strong = theme.SANS_BOLD if style.face == theme.SANS else theme.HEAVY
        tones = {
            "id": Style(theme.SANS_BOLD, style.size * 0.78, colour),
            "quiet": style.tinted(theme.QUIET_INK if on_paper else theme.QUIET),
            "strong": Style(strong, style.size, colour if on_paper else theme.GOLD),
        }
        runs.append((span.text, tones.get(span.tone, style.tinted(colour))))
    return runs


class Canvas:
    def __init__(self, surface: pygame.Surface, scale: float, origin: Point = (0, 0)) -> None:
        """`scale` is pixels to the unit, and `origin` the pixel at (0, 0)."""
        self.surface, self.scale, self.origin = surface, scale, origin
        self.least_scale = 0.0
        """For things that must not shrink with the rest."""

    @property
    def box(self) -> Box:
        return Box(0, 0, self.surface.width / self.scale, self.surface.height / self.scale)

    def zoomed(self, origin: Point, factor: float) -> "Canvas":
        return Canvas(self.surface, self.scale * factor, self.pixel(origin))

    def cropped(self, box: Box) -> "Canvas":
        """The same, but nothing outside the box is drawn."""
        rect = self.rect(box).clip(self.surface.get_rect())
        return Canvas(self.surface.subsurface(rect), self.scale, (self.origin[0] - rect.x, self.origin[1] - rect.y))

    def pixel(self, point: Point) -> tuple[int, int]:
        return round(self.origin[0] + point[0] * self.scale), round(self.origin[1] + point[1] * self.scale)

    def rect(self, box: Box) -> pygame.Rect:
        return pygame.Rect(
            self.pixel((box.x, box.y)), (max(1, round(box.w * self.scale)), max(1, round(box.h * self.scale)))
        )

    def put(self, picture: pygame.Surface, centre: Point, opacity: float = 1) -> None:
        x, y = self.pixel(centre)
        if opacity < 1:
            picture = picture.copy()
            picture.set_alpha(round(255 * max(0, opacity)))
        self.surface.blit(picture, (x - picture.width // 2, y - picture.height // 2))

    def fill(self, box: Box, colour: str) -> None:
        self.surface.fill(colour, self.rect(box).clip(self.surface.get_rect()))

    def multiply(self, box: Box, colour: str) -> None:
        wash = pygame.Surface(self.rect(box).size)
        wash.fill(colour)
        self.surface.blit(wash, self.rect(box), special_flags=pygame.BLEND_RGB_MULT)

    def rule(self, x: float, y: float, w: float, colour: str = theme.RULE) -> None:
        if w > 0:
            self.fill(Box(x, y, w, 1), colour)

    def plate(
        self,
        box: Box,
        fill: str | tuple[str, str] | None,
        stroke: str | None = None,
        radius: float = 4,
        weight: float = 1,
        opacity: float = 1,
    ) -> None:
        rect, pixels = self.rect(box), max(1, round(weight * self.scale * 2) / 2)
        self.surface.blit(shapes.plate(rect.size, radius * self.scale, fill, stroke, pixels, opacity), rect)

    def disc(
        self, centre: Point, size: float, fill: str | None, stroke: str | None = None, weight: float = 1.4
    ) -> None:
        self.plate(Box.around(centre, size, size), fill, stroke, size, weight)

    def icon(self, name: str, centre: Point, size: float, colour: str) -> None:
        self.put(shapes.icon(name, round(size * self.scale), colour), centre)

    def die(self, value: int, centre: Point, size: float, fill: str | None, pips: str) -> None:
        self.put(shapes.die(value, round(size * self.scale), fill, pips), centre)
        if value not in shapes.PIPS:
            self.text(str(value), Style(theme.SANS_BOLD, size / 2, pips), centre, "centre")

    def text(self, text: str, style: Style, at: Point, align: Align = "left", room: float | None = None) -> float:
        """One line, with `at` level with the middle of its capitals. Returns its width."""
        return self.runs([(text, style)], at, align, room)

    def runs(self, runs: Sequence[Run], at: Point, align: Align = "left", room: float | None = None) -> float:
        """Several styles on one baseline, made to fit `room`."""
        natural = sum(measure(text, style) for text, style in runs)
        shrink = 1.0 if room is None or natural <= room else max(SHRINK, int(50 * room / natural) / 50)
        fitted, left = [], natural + 1 if room is None else room + 0.01
        for text, style in runs:
            style = style.sized(style.size * shrink)
            short = lettering.shortened(text, style.face, left / style.size)
            fitted.append((short, style))
            left -= measure(short, style)
            if short != text:
                break
        total = sum(measure(text, style) for text, style in fitted)
        x = at[0] - {"left": 0, "centre": total / 2, "right": total}[align]
        baseline = at[1] + 0.32 * max((style.size for _, style in fitted), default=0)
        for text, style in fitted:
            picture, ascent = lettering.render(text, style.face, round(style.size * self.scale, 1), style.colour)
            left_pixel, base_pixel = self.pixel((x, baseline))
            self.surface.blit(picture, (left_pixel, base_pixel - round(ascent)))
            x += measure(text, style)
        return total

    def paragraph(self, text: str, style: Style, box: Box, align: Align = "left") -> float:
        """Wrapped text from the top of the box, set smaller if it must be. Returns the height used."""
        for shrink in (1, 0.9, SHRINK):
            small = style.sized(style.size * shrink)
            lines, leading = wrap(text, small, box.w), small.size * LEADING
            if len(lines) * leading <= box.h + 1:
                break
        most = max(0, int((box.h + 1) // leading))
        if 0 < most < len(lines):
            lines = (*lines[: most - 1], lines[most - 1] + "…")
        x = {"left": box.x, "centre": box.cx, "right": box.right}[align]
        for place, line in enumerate(lines[:most]):
            self.text(line, small, (x, box.y + (place + 0.5) * leading), align, box.w)
        return min(most, len(lines)) * leading

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.rect(box).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)
