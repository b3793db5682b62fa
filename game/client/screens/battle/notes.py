"""Cards that lie over the map for a moment: odds, dice, refusals and the handover banner."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.client.look import theme
from game.client.look.box import Box
from game.client.look.canvas import Canvas, measure, styled
from game.client.look.map import Chart
from game.client.look.theme import Style
from game.client.ui.screen import TOP_BAR
from game.core.actions import Refusal
from game.core.events import Rolled
from game.core.grid import Square
from game.core.view import Chip, Item, Line, Odds
from game.core.words import percent

WIDTH = 250
PAD = 15
ROW = 22


class Site(NamedTuple):
    """The square that a card is about, and what it should not hide, each with how much that would matter."""

    about: Box
    cover: tuple[tuple[Box, float], ...]
    sheet: Box
    """The map, which it should stay on if it can."""

    def choose(self, canvas: Canvas, w: float, h: float) -> Box:
        x, y = self.about.centre
        reach_x, reach_y = (self.about.w + w) / 2 + 2, (self.about.h + h) / 2 + 2
        slide = max(0, (h - self.about.h) / 2)
        places = [
            (x + side * (reach_x + far), y + shift)
            for far in (0, self.about.w)
            for shift in (0, slide, -slide)
            for side in (-1, 1)
        ]
        places += [(x, y - reach_y), (x, y + reach_y)]
        bounds = Box(8, TOP_BAR + 6, canvas.box.w - 16, canvas.box.h - TOP_BAR - 52)

        return _least_harmful(self, tuple(Box.around(place, w, h).kept_within(bounds) for place in places))


@lru_cache(maxsize=4)
def _least_harmful(site: Site, boxes: tuple[Box, ...]) -> Box:
    def harm(box: Box) -> float:
        remoteness = abs(box.cx - site.about.cx) + abs(box.cy - site.about.cy)
        hidden = sum(weight * box.overlap(other) for other, weight in site.cover)
        return hidden + 150 * remoteness - 1.5 * box.overlap(site.sheet)

    return min(boxes, key=harm)


def _card(canvas: Canvas, box: Box, edge: str = theme.BRASS) -> Box:
    canvas.plate(box.moved(2, 4).inset(-2), "#000000", radius=9, opacity=0.3)
    canvas.plate(box, theme.PANEL, edge, 6, 1.4)
    return box.inset(PAD, 8)


def _items(canvas: Canvas, box: Box, items: Sequence[Item]) -> Box:
    canvas.rule(box.x, box.y + 2, box.w)
    _, box = box.cut_top(8)
    for item in items:
        row, box = box.cut_top(ROW)
        canvas.text(item.label, theme.PROSE, (row.x, row.cy), room=row.w - 28)
        canvas.text(item.amount, Style(theme.SANS_BOLD, 16), (row.right, row.cy), "right")
    canvas.rule(box.x, box.y + 5, box.w)
    return box.cut_top(8)[1]


def odds(canvas: Canvas, site: Site, shot: Odds, rolls: bool) -> None:
    height = 128 + 34 * bool(shot.faces) + ROW * len(shot.items)
    height += 26 * (len(shot.also) + rolls) + 6 * bool(shot.also or rolls)
    inside = _card(canvas, site.choose(canvas, WIDTH, height))
    row, inside = inside.cut_top(27)
    canvas.text(shot.title, theme.BUTTON.sized(21), (row.x, row.cy), room=row.w)
    row, inside = inside.cut_top(23)
    canvas.runs(styled(shot.parties, theme.PROSE.sized(16)), (row.x, row.cy), room=row.w)
    inside = _items(canvas, inside, shot.items)
    row, inside = inside.cut_top(38)
    canvas.text(shot.needed, Style(theme.HEAVY, 20), (row.x, row.cy), room=row.w - 70)
    canvas.text(percent(shot.chance), Style(theme.HEAVY, 27, theme.GOLD), (row.right, row.cy), "right")
    row, inside = inside.cut_top(34 * bool(shot.faces), 12)
    for face, (cell, hits) in enumerate(zip(row.columns(len(shot.faces) or 1, 10), shot.faces, strict=False), 1):
        canvas.die(face, cell.centre, 29, theme.GOLD if hits else None, theme.INK if hits else theme.FAINT)
    if shot.also or rolls:
        canvas.rule(inside.x, inside.y - 4, inside.w)
    for label, chance, side in shot.also:
        row, inside = inside.cut_top(26)
        colour = theme.LIVERY[side].on_walnut
        canvas.text(label, theme.PROSE.tinted(colour), (row.x, row.cy), room=row.w - 46)
        canvas.text(percent(chance), Style(theme.HEAVY, 18, colour), (row.right, row.cy), "right")
    if rolls:
        canvas.icon("die", (inside.x + 8, inside.y + 13), 18, theme.GOLD)
        canvas.text(
            "This rolls the dice",
            theme.ASIDE.tinted(theme.GOLD),
            (inside.x + 22, inside.y + 13),
            room=inside.w - 22,
        )


def dice(
    canvas: Canvas, line: Line, centre: tuple[float, float], size: float, values: Sequence[int] | None = None
) -> None:
    """A roll that succeeded is in its side's colour. `values` are faces to show in place of the true ones."""
    coloured = line.success and line.side and values is None
    fill, pips = (theme.LIVERY[line.side].fill, theme.CREAM) if coloured and line.side else (theme.CREAM, theme.INK)
    shown = (values or line.dice)[: 1 if line.scoring else None]
    each = size if len(shown) == 1 else size * 1.26 / (0.14 + 0.86 * len(shown))
    for place, value in enumerate(shown):
        shift = (place - (len(shown) - 1) / 2) * each * 0.86
        canvas.die(value, (centre[0] + shift, centre[1] + shift * 0.6), each, fill, pips)


def handful(canvas: Canvas, line: Line, box: Box, values: Sequence[int] | None = None) -> float:
    """Side by side, the best first, with those that scored in their side's colour. Returns the width used."""
    size = min(box.h, box.w / len(line.dice) / 1.1)
    thrown = (
        [(value, False) for value in values]
        if values
        else sorted(zip(line.dice, line.scoring, strict=True), reverse=True)
    )
    for place, (value, scored) in enumerate(thrown):
        fill, pips = (
            (theme.LIVERY[line.side].fill, theme.CREAM)
            if scored and line.side
            else (theme.CREAM if values else theme.FAINT, theme.INK)
        )
        canvas.die(value, (box.x + (place + 0.5) * size * 1.1, box.cy), size, fill, pips)
    return size * 1.1 * len(thrown)


def roll(canvas: Canvas, site: Site, event: Rolled, line: Line, tumbling: float | None) -> None:
    """`tumbling` is how far the dice have got on their way to rest, or None once they lie still."""
    if line.card:
        _drawn_card(canvas, site, line.card, tumbling)
        return
    items = line.items
    inside = _card(canvas, site.choose(canvas, 330, 132 + ROW * len(items)), theme.LIVERY[event.side].on_walnut)
    row, inside = inside.cut_top(30)
    canvas.runs(styled(line.text, theme.PROSE), (row.x, row.cy), room=row.w)
    inside, wanted, result = _items(canvas, inside, items), line.wanted.capitalize(), line.result.capitalize()
    faces = (
        None if tumbling is None else [(int(tumbling * 7) * 5 + 2 * place) % 6 + 1 for place in range(len(line.dice))]
    )
    verdict = Style(theme.HEAVY, 25, theme.GOLD if line.success else theme.QUIET)
    if line.scoring:
        row, inside = inside.cut_top(40, 2)
        handful(canvas, line, row, faces)
        canvas.runs(
            [(f"{wanted}   ", theme.PROSE.sized(20)), (result * (faces is None), verdict)],
            (inside.x, inside.cy),
            room=inside.w,
        )
        return
    face, words = inside.cut_left(62, 12)
    canvas.text(wanted, theme.PROSE.sized(20), (words.x, words.y + 19), room=words.w)
    dice(canvas, line, (face.cx, face.cy - 12 * (0 if tumbling is None else 1 - tumbling) ** 2), 54, faces)
    if faces is None:
        canvas.runs(
            [(f"Rolled {sum(line.dice)}: ", theme.PROSE.sized(20)), (result, verdict)],
            (words.x, words.y + 47),
            room=words.w,
        )


def _drawn_card(canvas: Canvas, site: Site, card: Chip, turning: float | None) -> None:
    """It is turned over, from its back to its face."""
    width = 150 * (1 if turning is None else abs(2 * turning - 1))
    box = Box.around(site.sheet.centre, max(12, 6 * round(width / 6)), 200)
    canvas.plate(box.moved(3, 5), "#000000", radius=9, opacity=0.3)
    if turning is not None and turning < 0.5:
        canvas.plate(box, theme.PANEL, theme.BRASS, 9, 2)
        return
    fill, ink = (theme.LIVERY[card.side].fill, theme.CREAM) if card.side else (theme.CREAM, theme.INK)
    canvas.plate(box, fill, theme.CREAM, 9, 3)
    if turning is None:
        canvas.plate(box.inset(9), None, ink, 4)
        canvas.icon("flag", (box.cx, box.y + 58), 46, ink)
        canvas.paragraph(card.text, Style(theme.HEAVY, 23, ink), box.inset(14).cut_top(88)[1], "centre")


def refusal(canvas: Canvas, chart: Chart, square: Square, why: Refusal) -> None:
    about = chart.square_box(square)
    canvas.disc(about.centre, 34, theme.CREAM, theme.INK, 1)
    canvas.icon("barred", about.centre, 36, theme.REFUSAL)
    runs = [(why.reason, Style(theme.HEAVY, 18)), (f"   rule {why.rule}, F1" if why.rule else "", theme.ASIDE)]
    width = min(sum(measure(*run) for run in runs) + 30, canvas.box.w - 40)
    above = about.y - 20 > TOP_BAR + 24
    box = Box.around((about.cx, about.y - 4 if above else about.bottom + 4), width, 38).kept_within(
        canvas.box.inset(12)
    )
    canvas.plate(box, theme.BAR, theme.REFUSAL, 7, 2)
    canvas.runs(runs, box.centre, "centre", box.w - 20)
