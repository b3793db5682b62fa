"""Buttons, choices, text boxes and lists. Each draws itself and registers its spot."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeVar

import pygame

from game.client.look import theme
from game.client.look.box import Box, Point
from game.client.look.canvas import LEADING, SHRINK, Canvas, measure, wrap
from game.client.look.theme import Style
from game.client.ui.frame import Command, Frame, Spot
from game.client.ui.typing import Typing
from game.core.scenario import Setting, Value
from game.core.words import spoken

T = TypeVar("T")

KEY_NAMES = {pygame.K_RETURN: "Enter", pygame.K_ESCAPE: "Esc", pygame.K_DELETE: "Del"}
BUTTON_HEIGHT = 42
MAIN_HEIGHT = 54


def heading(canvas: Canvas, box: Box, text: str, style: Style = theme.HEADING) -> None:
    width = canvas.text(text, style, (box.x, box.cy), room=box.w - 20)
    canvas.rule(box.x + width + 10, box.cy + 1, box.w - width - 14)
    canvas.disc((box.right - 3, box.cy + 1.5), 5, theme.BRASS)


def prompt(canvas: Canvas, box: Box, lead: str, rest: str) -> None:
    canvas.runs(
        [(lead, Style(theme.HEAVY, 20, theme.GOLD)), (f" {rest}", theme.PROSE.sized(20))], box.centre, "centre", box.w
    )


def caption(canvas: Canvas, name: str, style: Style, box: Box) -> None:
    """Under a picture. If the whole name will not fit, it is shortened."""
    first, _, last = name.partition(" ")
    forms = (name, f"{first} {last[:3]}.", f"{first[0]}. {last}") if last else (name,)
    fitting = (each for each in forms if measure(each, style) * SHRINK <= box.w)
    canvas.text(next(fitting, name[:5] + ".").capitalize(), style, box.centre, "centre", box.w)


def keycap(canvas: Canvas, name: str, right: Point, ink: str = theme.CREAM, fill: str = theme.PANEL) -> float:
    """A picture of a key, ending at `right`. Returns its width."""
    width = max(24, measure(name, theme.KEY) + 14)
    box = Box(right[0] - width, right[1] - 11, width, 22)
    canvas.plate(box, fill, theme.FAINT)
    canvas.text(name, theme.KEY.tinted(ink), box.centre, "centre")
    return width


def button(
    frame: Frame,
    box: Box,
    label: str,
    command: Command | None,
    *,
    key: int | None = None,
    icon: str = "",
    main: bool = False,
    name: str = "",
    tight: bool = False,
) -> None:
    """With no command it is greyed. The `main` one on a screen is gold. A `tight` one has room for more words."""
    hovered = command is not None and frame.spot(Spot(name or label, box, command, key))
    gold = main and command is not None
    if gold:
        frame.plate(box.moved(0, 3), "#6e5120", radius=6)
        frame.plate(box, ("#f7dc92", "#dcae4c") if hovered else ("#ecca78", "#cf9f42"), "#7d5d22", 6)
        frame.plate(box.inset(4), None, "#a07c30", 3)
    else:
        frame.plate(
            box,
            theme.HOVERED if hovered else theme.RAISED if command else theme.PANEL,
            theme.BRASS if hovered else theme.RULE,
        )
    ink = "#2a1a0a" if gold else theme.CREAM if command else theme.FAINT
    inside = box.inset(22 if main else 6 if tight else 12, 0)
    if icon and not label:
        frame.icon(icon, box.centre, 20, theme.BRASS if command else theme.FAINT)
        return
    if icon:
        frame.icon(icon, (inside.x + 11, box.cy), 22, ink if gold or not command else theme.BRASS)
        _, inside = inside.cut_left(31)
    if key is not None and tight:
        frame.text(pygame.key.name(key), theme.KEY.tinted(theme.BRASS), (inside.x + 1, box.cy))
        inside = inside.cut_left(14)[1]
    elif key is not None:
        cap = KEY_NAMES.get(key) or pygame.key.name(key).upper()
        _, inside = inside.cut_right(
            keycap(frame, cap, (inside.right, box.cy), ink, "#f7e2a6" if gold else theme.PANEL), 6
        )
    style = Style(theme.SERIF, 18, ink) if tight else Style(theme.DISPLAY, 27 if main else min(22, box.h * 0.56), ink)
    plain = key is None and not icon
    frame.text(label, style, inside.centre if plain else (inside.x, box.cy), "centre" if plain else "left", inside.w)


def tile(frame: Frame, box: Box, name: str, command: Command, chosen: bool = False) -> None:
    """The ground of a row in a list, or of one choice among several."""
    hovered = frame.spot(Spot(name, box, command))
    frame.plate(
        box,
        theme.HOVERED if chosen else theme.RAISED if hovered else theme.PANEL,
        theme.GOLD if chosen else theme.RULE,
        weight=1 + chosen,
    )


def choice(frame: Frame, box: Box, name: str, labels: dict[T, str], chosen: T, choose: Callable[[T], object]) -> None:
    """One of a few, side by side."""
    for cell, (value, label) in zip(box.columns(len(labels), 6), labels.items(), strict=True):
        tile(frame, cell, f"{name}: {label}", partial(choose, value), value == chosen)
        style = Style(theme.HEAVY, 18, theme.GOLD) if value == chosen else theme.PROSE
        frame.text(label, style, cell.centre, "centre", cell.w - 10)


def stepper(
    frame: Frame,
    box: Box,
    name: str,
    label: str,
    step: Callable[[int], object],
    can: tuple[bool, bool] = (True, True),
    *,
    arrows: bool = False,
) -> None:
    """A value between a minus and a plus, or two arrows. By keyboard it is one stop, changed with Left and Right."""

    def adjust(direction: int) -> None:
        if can[direction > 0]:
            step(direction)

    frame.spot(Spot(name, box, None, adjust=adjust))
    frame.plate(box, theme.PANEL, theme.RULE)
    side = min(box.h, box.w / 3)
    for direction, cell, icon in ((-1, box.cut_left(side)[0], "minus"), (1, box.cut_right(side)[0], "plus")):
        possible = can[direction > 0]
        hovered = possible and frame.spot(Spot(f"{name}: {icon}", cell, partial(step, direction), focusable=False))
        frame.plate(cell, theme.HOVERED if hovered else theme.RAISED if possible else theme.PANEL, theme.RULE)
        frame.icon(
            ("left", "right")[direction > 0] if arrows else icon,
            cell.centre,
            16,
            theme.BRASS if possible else theme.RULE,
        )
    frame.text(label, Style(theme.HEAVY, 19), box.centre, "centre", box.w - 2 * side - 4)


def value_label(value: Value) -> str:
    return ("Yes" if value else "No") if isinstance(value, bool) else spoken(str(value)).capitalize()


def setting(frame: Frame, box: Box, described: Setting, value: Value, change: Callable[[Value], object]) -> None:
    """The control that suits a ruleset's, or the game's, setting."""
    values = described.values
    if isinstance(values, range) and len(values) > 4:
        number = int(value)
        can = (number - values.step in values, number + values.step in values)
        stepper(
            frame, box, described.label, str(number), lambda direction: change(number + direction * values.step), can
        )
    elif len(values) > 4:
        place = list(values).index(value)
        stepper(
            frame,
            box,
            described.label,
            value_label(value),
            lambda way: change(values[(place + way) % len(values)]),
            arrows=True,
        )
    else:
        choice(frame, box, described.label, {each: value_label(each) for each in values}, value, change)


def labelled_setting(
    frame: Frame, box: Box, described: Setting, value: Value, change: Callable[[Value], object]
) -> None:
    row, note = box.cut_top(38, 2)
    control, label = row.cut_right(row.w * 0.62, 8)
    frame.text(described.label, theme.PROSE.sized(20), (label.x, label.cy), room=label.w)
    setting(frame, control, described, value, change)
    frame.text(described.meaning, theme.ASIDE, (note.x, note.y + 12), room=note.w)


def text_box(frame: Frame, box: Box, name: str, typing: Typing, hint: str = "", enter: Command | None = None) -> None:
    """Wraps if there is room for several lines, and keeps the caret in sight."""
    frame.spot(Spot(name, box, enter, typing=typing))
    focused, style, inside = frame.live and frame.focus == name, Style(theme.SERIF, 20), box.inset(10, 6)
    frame.plate(box, theme.BAR, theme.GOLD if focused else theme.RULE)
    leading = style.size * LEADING
    rows = inside.rows(leading) if inside.h >= 2 * leading else [inside]
    composing = typing.composing if focused else ""
    text = typing.text[: typing.caret] + composing + typing.text[typing.caret :]
    if composing and typing.selected:
        text = composing
    lines = wrap(text, style, inside.w) if len(rows) > 1 else (text,)
    caret_line, before = 0, min(len(text), typing.caret + len(composing)) if focused else 0
    while caret_line < len(lines) - 1 and before > len(lines[caret_line]):
        before, caret_line = before - len(lines[caret_line]) - 1, caret_line + 1
    caret_x = measure(lines[caret_line][:before], style)
    first, shift = max(0, caret_line - len(rows) + 1), min(0, inside.w - caret_x - 2)
    with frame.clipped(inside.inset(-2)):
        for place, (row, line) in enumerate(zip(rows, lines[first:], strict=False), first):
            if focused and typing.selected and not composing:
                frame.fill(Box(row.x + shift, row.cy - 12, measure(line, style), 24), theme.RULE)
            frame.text(line, style, (row.x + shift, row.cy))
            if focused and place == caret_line:
                frame.fill(Box(row.x + shift + caret_x, row.cy - 11, 1.5, 22), theme.GOLD)
                unsettled = min(caret_x, measure(composing, style))
                frame.rule(row.x + shift + caret_x - unsettled, row.cy + 11, unsettled, theme.GOLD)
                frame.caret = Box(row.x + shift + caret_x - unsettled, row.y, unsettled + 2, row.h)
        if not text:
            frame.text(hint, theme.ASIDE.tinted(theme.FAINT), (inside.x + 3, rows[0].cy), room=inside.w)


class Scroll:
    """How far a list has been scrolled, in rows."""

    def __init__(self) -> None:
        self.first = 0
        self._wanted: int | None = None

    def reveal(self, place: int) -> None:
        self._wanted = place

    def turn(self, rows: int) -> None:
        self.first += rows

    def rows(
        self, frame: Frame, box: Box, items: Sequence[T], height: float, gap: float = 0
    ) -> Iterator[tuple[Box, T]]:
        """Each item that is in sight, with its box."""
        shown = max(1, len(box.rows(height, gap)))
        if self._wanted is not None:
            self.first, self._wanted = min(max(self.first, self._wanted - shown + 1), self._wanted), None
        self.first = max(0, min(self.first, len(items) - shown))
        if len(items) > shown:
            frame.wheel(box, self.turn)
            track, box = box.cut_right(8, 8)
            scroll_bar(
                frame, track, self.first / len(items), shown / len(items), lambda pages: self.turn(pages * shown)
            )
        return zip(box.rows(height, gap), items[self.first :], strict=False)


def scroll_bar(frame: Frame, track: Box, start: float, share: float, page: Callable[[int], object]) -> None:
    thumb = Box(track.x, track.y + track.h * start, track.w, max(14, track.h * share)).kept_within(track)
    frame.plate(track, theme.BAR)
    frame.plate(thumb, theme.FAINT)
    above, below = track.cut_top(thumb.y - track.y, thumb.h)
    for name, part, pages in (("page up", above, -1), ("page down", below, 1)):
        frame.spot(Spot(name, part.inset(-5, 0), partial(page, pages), focusable=False))
