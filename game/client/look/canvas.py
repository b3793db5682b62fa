"""A surface that is drawn on in design units."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Literal

import pygame

from game.client.look import lettering, shapes, theme
from game.client.look.box import Box, Point
from game.client.look.liveries import Livery, liveries
from game.client.look.theme import Style
from game.core.colours import Colour
from game.core.sides import Side
from game.core.view import Span, Text

Align = Literal["left", "centre", "right"]
Run = tuple[str, Style]

SHRINK = 0.8
"""Text that is too wide is set smaller, down to this, before it is cut short."""
LEAST_TYPE = 11
"""In pixels. No text is set smaller, whatever its style and however little room it has."""
THUMBNAIL_TYPE = 5
"""Text that would come out below this many pixels belongs to a thumbnail, and is left out rather than enlarged."""
LEADING = 1.3
"""The distance from one line of text to the next, as a multiple of its size."""


def measure(text: str, style: Style) -> float:
    """The width of a line of text, in design units."""
    return lettering.width(text, style.face) * style.size


def wrap(text: str, style: Style, room: float) -> tuple[str, ...]:
    """Break text into lines no wider than `room`."""
    return lettering.wrapped(text, style.face, room / style.size)


def height_of(text: str, style: Style, room: float) -> float:
    """The height of a paragraph that is no wider than `room`, if it is not set smaller."""
    return len(wrap(text, style, room)) * style.size * LEADING


def style_of(span: Span, style: Style, livery: Mapping[Side, Livery], on_paper: bool) -> Style:
    """`style` as a span alters it: in its side's colour if it has one, and as an id, quiet or strong by its tone."""
    if span.side is None:
        colour = style.colour
    elif on_paper:
        colour = livery[span.side].on_paper
    else:
        colour = livery[span.side].on_walnut
    if span.tone == "id":
        return Style(theme.SANS_BOLD, style.size * 0.78, colour)
    if span.tone == "quiet":
        return style.tinted(theme.QUIET_INK if on_paper else theme.QUIET)
    if span.tone == "strong":
        face = theme.SANS_BOLD if style.face == theme.SANS else theme.HEAVY
        return Style(face, style.size, colour if on_paper else theme.GOLD)
    return style.tinted(colour)


def width_of(runs: Sequence[Run]) -> float:
    """The width of a line in several styles, in design units."""
    return sum(measure(text, style) for text, style in runs)


def _shrunk(runs: Sequence[Run], shrink: float, least: float) -> list[Run]:
    """The runs at that share of their sizes, but none below the size `least`."""
    return [(text, style.sized(max(least, style.size * shrink))) for text, style in runs]


def _fitted(runs: Sequence[Run], room: float | None, least: float) -> list[Run]:
    """The runs, set smaller (but not below `least`) and then cut short, as far as makes them no wider than `room`."""
    sized = _shrunk(runs, 1, least)
    if room is None:
        return sized
    shrink = 1.0
    while shrink > SHRINK and width_of(sized) > room:
        shrink = round(shrink - 0.02, 2)  # in steps, so that few sizes need be rendered
        sized = _shrunk(runs, shrink, least)
    room_left = room + 0.01
    fitted = []
    for text, style in sized:
        short = lettering.shortened(text, style.face, room_left / style.size)
        fitted.append((short, style))
        room_left -= measure(short, style)
        if short != text:
            break
    return fitted


class Canvas:
    """Draws on a surface in units of its own, so that a layout is the same whatever the size of the window."""

    def __init__(self, surface: pygame.Surface, scale: float, origin: Point = (0, 0)) -> None:
        """`scale` is pixels to the unit, and `origin` the pixel at (0, 0)."""
        self.surface = surface
        self.scale = scale
        self.origin = origin
        self.least_scale = 0.0
        """The smallest scale at which to draw labels that must stay legible when the rest shrinks."""
        self.livery = liveries()
        """The shades of each side's army."""

    def wear(self, colours: Mapping[Side, Colour]) -> None:
        """From now on, draw each side's army in that colour."""
        self.livery = liveries(colours)

    def styled(self, text: Text, style: Style, *, on_paper: bool = False) -> list[Run]:
        """Give each span of a view's text a style that is based on `style`, in colours for walnut or for paper."""
        return [(span.text, style_of(span, style, self.livery, on_paper)) for span in text]

    def _derived(self, surface: pygame.Surface, scale: float, origin: Point) -> "Canvas":
        """Another canvas, on which the armies wear the same colours."""
        canvas = Canvas(surface, scale, origin)
        canvas.livery = self.livery
        return canvas

    @property
    def box(self) -> Box:
        """The whole surface, in this canvas's units."""
        return Box(0, 0, self.surface.width / self.scale, self.surface.height / self.scale)

    def zoomed(self, origin: Point, factor: float) -> "Canvas":
        """A canvas on the same surface whose (0, 0) is at `origin`, and whose units are `factor` times as large."""
        return self._derived(self.surface, self.scale * factor, self.pixel(origin))

    def cropped(self, box: Box) -> "Canvas":
        """A canvas with the same units and origin, on which nothing outside the box is drawn."""
        rect = self.rect(box).clip(self.surface.get_rect())
        return self._derived(
            self.surface.subsurface(rect), self.scale, (self.origin[0] - rect.x, self.origin[1] - rect.y)
        )

    def pixel(self, point: Point) -> tuple[int, int]:
        """The pixel of the surface at which a point lies."""
        return round(self.origin[0] + point[0] * self.scale), round(self.origin[1] + point[1] * self.scale)

    def rect(self, box: Box) -> pygame.Rect:
        """The pixels of the surface that a box covers: at least one each way."""
        size = max(1, round(box.w * self.scale)), max(1, round(box.h * self.scale))
        return pygame.Rect(self.pixel((box.x, box.y)), size)

    def put(self, picture: pygame.Surface, centre: Point, opacity: float = 1) -> None:
        """Draw a picture, pixel for pixel, with its centre at a point."""
        x, y = self.pixel(centre)
        if opacity < 1:
            picture = picture.copy()
            picture.set_alpha(round(255 * max(0, opacity)))
        self.surface.blit(picture, (x - picture.width // 2, y - picture.height // 2))

    def fill(self, box: Box, colour: str) -> None:
        self.surface.fill(colour, self.rect(box).clip(self.surface.get_rect()))

    def multiply(self, box: Box, colour: str) -> None:
        """Tint a box as a coloured glass would: what is under it shows through."""
        wash = pygame.Surface(self.rect(box).size)
        wash.fill(colour)
        self.surface.blit(wash, self.rect(box), special_flags=pygame.BLEND_RGB_MULT)

    def rule(self, x: float, y: float, w: float, colour: str = theme.RULE) -> None:
        """Draw a thin level line `w` long, rightward from (x, y)."""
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
        """Draw a rounded rectangle with an outline `weight` thick. A pair of fills shades from top to bottom."""
        rect = self.rect(box)
        picture = shapes.plate(
            rect.size,
            radius=radius * self.scale,
            fill=fill,
            stroke=stroke,
            weight=max(1, round(weight * self.scale * 2) / 2),
            opacity=opacity,
        )
        self.surface.blit(picture, rect)

    def disc(
        self, centre: Point, size: float, fill: str | None, stroke: str | None = None, weight: float = 1.4
    ) -> None:
        """Draw a circle `size` wide, with an outline `weight` thick."""
        self.plate(Box.around(centre, size, size), fill, stroke, radius=size, weight=weight)

    def icon(self, name: str, centre: Point, size: float, colour: str) -> None:
        """Draw one of `shapes.ICONS`, `size` wide."""
        self.put(shapes.icon(name, round(size * self.scale), colour), centre)

    def die(self, value: int, centre: Point, size: float, fill: str | None, pips: str) -> None:
        """Draw a die that shows `value`, in pips or else in figures. With no fill it is only an outline."""
        self.put(shapes.die(value, round(size * self.scale), fill, pips), centre)
        if value not in shapes.PIPS:
            self.text(str(value), Style(theme.SANS_BOLD, size / 2, pips), centre, "centre")

    @property
    def least_size(self) -> float:
        """The smallest size of type, in this canvas's units."""
        return LEAST_TYPE / self.scale

    def legible(self, style: Style) -> Style:
        """A style at the size in which it would be set here, for a layout to measure by."""
        return style.sized(max(style.size, self.least_size))

    def fits(self, runs: Sequence[Run], room: float) -> bool:
        """Whether a line can be set in that room without being cut short."""
        return width_of(_shrunk(runs, SHRINK, self.least_size)) <= room

    def text(self, text: str, style: Style, at: Point, align: Align = "left", room: float | None = None) -> float:
        """Draw one line, made to fit `room`, with `at` level with the middle of its capitals. Returns its width."""
        return self.runs([(text, style)], at, align, room)

    def runs(self, runs: Sequence[Run], at: Point, align: Align = "left", room: float | None = None) -> float:
        """Draw one line in several styles, as `text` does in one. Returns its width."""
        if all(style.size * self.scale < THUMBNAIL_TYPE for _, style in runs):
            return 0
        fitted = _fitted(runs, room, self.least_size)
        total = width_of(fitted)
        x = at[0] - {"left": 0, "centre": total / 2, "right": total}[align]
        baseline = at[1] + 0.32 * max(style.size for _, style in fitted)
        for text, style in fitted:
            self._set(text, style, (x, baseline))
            x += measure(text, style)
        return total

    def _set(self, text: str, style: Style, start: Point) -> None:
        """Draw text just as it is given, with its baseline beginning at a point."""
        rendered = lettering.render(text, style.face, round(style.size * self.scale, 1), style.colour)
        left, base = self.pixel(start)
        self.surface.blit(rendered.picture, (left, base - round(rendered.ascent)))

    def paragraph(self, text: str, style: Style, box: Box, align: Align = "left") -> float:
        """Draw wrapped text from the top of the box, set smaller or cut short to fit. Returns the height used."""
        for shrink in (1, 0.9, SHRINK):
            small = self.legible(style.sized(style.size * shrink))
            lines = wrap(text, small, box.w)
            leading = small.size * LEADING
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
        """Within this context, nothing is drawn outside the box."""
        before = self.surface.get_clip()
        self.surface.set_clip(self.rect(box).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)
