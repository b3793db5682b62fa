"""Draws what stands round the map: the top bar, the losses, a piece's card, and the pieces waiting to deploy."""

from collections.abc import Sequence
from functools import lru_cache

import pygame

from game.client.look import art, paper, shapes, theme
from game.client.look.box import Box
from game.client.look.canvas import LEADING, SHRINK, Canvas, measure, wrap
from game.client.look.counters import draw_counter
from game.client.look.theme import Style
from game.client.ui import widgets
from game.core.sides import Side
from game.core.view import Counter, PieceDetails, Tally, View

TALLY_HEIGHT = 108


@lru_cache(maxsize=24)
def _chevron(w: float, h: float, first: bool, last: bool, fill: str, stroke: str, scale: float) -> pygame.Surface:
    tip, notch = ([] if last else [(w - 1, h / 2)]), ([] if first else [(11, h / 2)])
    right = w - (1 if last else 11)
    points = [(1, 1), (right, 1), *tip, (right, h - 1), (1, h - 1), *notch]
    return shapes.sketch(f'<path d="{shapes.outline(points)}" {shapes.paint(fill, stroke, 1.2)}/>', w, h, scale)


def track(canvas: Canvas, box: Box, view: View, side: Side | None) -> None:
    style, count = Style(theme.DISPLAY, 20), len(view.track)
    widths = [measure(name, style) + 70 for name in view.track]
    stretch, x = (box.w + 7 * (count - 1)) / sum(widths), box.x
    for place, (name, width) in enumerate(zip(view.track, widths, strict=True)):
        cell, now = Box(x, box.y, round(width * stretch), box.h), place == view.place
        done = view.place is not None and place < view.place
        fill, stroke = (
            (theme.LIVERY[side].shade, theme.LIVERY[side].on_walnut) if now and side else ("#2d2015", theme.RULE)
        )
        canvas.put(_chevron(cell.w, cell.h, place == 0, place == count - 1, fill, stroke, canvas.scale), cell.centre)
        ink, room = theme.CREAM if now else theme.QUIET, cell.w - 56
        left = cell.cx - min(measure(name, style), room) / 2 + 13 * (count > 1)
        canvas.text(name, style.tinted(ink), (left, cell.cy), room=room)
        if done:
            canvas.icon("tick", (left - 17, cell.cy), 18, theme.BRASS)
        elif count > 1:
            canvas.disc((left - 17, cell.cy), 20, theme.CREAM if now else None, ink, 1)
            canvas.text(str(place + 1), theme.KEY.tinted(theme.INK if now else ink), (left - 17, cell.cy), "centre")
        x += cell.w - 7


def turn(canvas: Canvas, box: Box, view: View, side: Side | None, name: str) -> None:
    used = canvas.runs(
        [
            ("Turn ", theme.TITLE.sized(27)),
            (str(view.turn), Style(theme.SERIF, 27)),
            (f"  of {view.turns}", theme.ASIDE.sized(19)),
        ],
        (box.x, box.cy),
    )
    if side:
        style = Style(theme.ITALIC, 20, theme.LIVERY[side].on_walnut)
        room = box.w - used - 42
        words = f"{name} to act" if measure(f"{name} to act", style) * SHRINK <= room else name
        width = canvas.text(words, style, (box.right, box.cy), "right", room)
        canvas.put(art.blank(side, True, canvas.scale * 0.5), (box.right - width - 17, box.cy))


def losses(canvas: Canvas, box: Box, side: Side, name: str, tally: Tally) -> None:
    head, rest = box.cut_top(40, 5)
    art.draw_banner(canvas, side, (head.x + 15, head.cy - 1), 28)
    count = [(str(tally.lost), Style(theme.HEAVY, 22)), (f" of {tally.total} lost", theme.PROSE)]
    room = head.w - 50 - canvas.runs(count, (head.right, head.cy), "right")
    title = [(name, theme.TITLE.sized(23)), (f"  {side}", theme.ASIDE)]
    canvas.runs(title if sum(measure(*run) for run in title) <= room else title[:1], (head.x + 40, head.cy), room=room)
    bar, rest = rest.cut_top(19, 6)
    canvas.plate(bar, theme.BAR, theme.RULE, 2)
    cells = min(tally.total, 60)
    for place, cell in enumerate(bar.inset(3).columns(cells, 2)):
        points = place * tally.total / cells
        within = tally.limit is None or points < tally.limit
        canvas.fill(cell, theme.LIVERY[side].fill if points < tally.lost else "#4c3a26" if within else "#2b1f15")
    note_x = bar.right - measure(tally.note, theme.ASIDE)
    if tally.limit is not None:
        x = bar.x + 2 + (bar.w - 4) * min(1, tally.limit / tally.total)
        canvas.fill(Box(x - 1, bar.y - 4, 2, bar.h + 10), theme.GOLD)
        note_x = min(note_x, x + 8)
    canvas.text(tally.note, theme.ASIDE.tinted(theme.BRASS), (note_x, rest.y + 10))
    step = min(35, (note_x - rest.x - 34) / max(1, len(tally.fallen) - 1))
    for place, counter in enumerate(tally.fallen):
        art.draw(canvas, f"units/{counter.art}", (rest.x + 14 + place * step, rest.y + 16), 28, "#a8946f")


def card(
    canvas: Canvas, box: Box, shown: PieceDetails, square: str, facts: Sequence[tuple[str, str]], reserved: float
) -> Box:
    """Returns `reserved` units of height at its foot, where the notes would otherwise go."""
    inside, counter = paper.sheet(canvas, box), shown.counter
    head, inside = inside.cut_top(118, 6)
    size = min(102, head.w * (0.36 if counter.facing is None else 0.26))
    picture, words = head.cut_left(size, 16)
    art.draw_emblem(canvas, counter.side, counter.art, (picture.cx, picture.cy - 3), size)
    canvas.text(counter.label, theme.INKED_TITLE, (words.x, words.y + 20), room=words.w + 8)
    canvas.text(shown.name, theme.INKED_ASIDE, (words.x, words.y + 48), room=words.w + 8)
    name = Style(theme.SANS_BOLD, 16, theme.LIVERY[counter.side].on_paper)
    where = [("  in square ", theme.INKED), (square, name.tinted(theme.INK))] if square else []
    canvas.runs([(counter.id, name), *where], (words.x, words.y + 73), room=words.w)
    if counter.pinned:
        art.draw(canvas, "pieces/pinned", (words.x + 9, words.y + 99), 30)
    room = words.w + 8 - 26 * counter.pinned
    status = "Pinned" if counter.pinned and measure(shown.status, theme.INKED) * SHRINK > room else shown.status
    canvas.text(status, theme.INKED, (words.x + 26 * counter.pinned, words.y + 99), room=room)
    stats, inside = inside.cut_top(72, 8)
    _stats(canvas, stats, shown)
    notes = wrap(shown.notes, theme.INKED_ASIDE, inside.w)
    needed = sum(25 * len(wrap(value, theme.INKED, inside.w - 82)) for _, value in facts)
    notes_height = len(notes) * theme.INKED_ASIDE.size * LEADING + 2
    for other, called, role in shown.company:
        if inside.h - 54 >= needed + reserved + 6:
            row, inside = inside.cut_top(48, 6)
            art.draw_emblem(canvas, other.side, other.art, (row.x + 18, row.cy - 3), 34)
            canvas.text(called, Style(theme.HEAVY, 19, theme.INK), (row.x + 48, row.y + 10), room=row.w - 48)
            canvas.text(role, theme.INKED.tinted(theme.QUIET_INK), (row.x + 48, row.y + 31), room=row.w - 48)
            canvas.rule(row.x, row.bottom, row.w, theme.PAPER_RULE)
    foot, inside = inside.cut_bottom(reserved or (notes_height if needed + notes_height + 12 <= inside.h else 0), 6)
    for label, value in facts:
        if inside.h >= 22:
            canvas.text(label, theme.INKED_LABEL, (inside.x, inside.y + 12), room=76)
            inside = inside.cut_top(
                canvas.paragraph(value, theme.INKED, inside.cut_left(82)[1].cut_top(min(inside.h, 72))[0]) + 2
            )[1]
    if foot.h and not reserved:
        canvas.rule(foot.x, foot.y - 6, foot.w, theme.PAPER_RULE)
        canvas.paragraph(shown.notes, theme.INKED_ASIDE, foot, "centre")
    return foot


def _stats(canvas: Canvas, box: Box, shown: PieceDetails) -> None:
    for y in (box.y, box.bottom):
        canvas.rule(box.x, y, box.w, theme.PAPER_RULE)
    widths = [measure(label, theme.INKED_LABEL) + 22 for label, _ in shown.stats]
    x = box.x
    for place, ((label, value), width) in enumerate(zip(shown.stats, widths, strict=True)):
        cell = Box(x, box.y, width * box.w / sum(widths), box.h)
        colour = theme.INK if place else theme.LIVERY[shown.counter.side].on_paper
        canvas.text(value, Style(theme.HEAVY, 29, colour), (cell.cx, cell.y + 26), "centre", cell.w - 4)
        canvas.text(label, theme.INKED_LABEL, (cell.cx, cell.y + 54), "centre", cell.w - 6)
        if place:
            canvas.fill(Box(cell.x, cell.y + 11, 1, cell.h - 22), theme.PAPER_RULE)
        x = cell.right


def briefing(canvas: Canvas, box: Box, text: str, aim: str) -> None:
    """In place of a card, when no piece is pointed at."""
    inside, style, smallest = paper.sheet(canvas, box), theme.INKED_ASIDE.sized(17), theme.INKED.sized(18 * SHRINK)
    foot, above = inside.cut_bottom(len(wrap(aim, style, inside.w)) * style.size * LEADING + 2, 14)
    if aim and len(wrap(text, smallest, inside.w)) * smallest.size * LEADING <= above.h:  # or else the story has it all
        canvas.rule(foot.x, foot.y - 7, foot.w, theme.PAPER_RULE)
        canvas.paragraph(aim, style, foot, "centre")
        inside = above
    canvas.paragraph(text or "Point at any piece to see its card.", theme.INKED, inside)


def tray(canvas: Canvas, box: Box, counters: Sequence[Counter], selected: str | None) -> list[tuple[Box, str]]:
    """The pieces waiting to be deployed. Returns where each one lies."""
    canvas.plate(box, theme.PANEL, theme.RULE)
    inside = box.inset(8)
    across = next(count for count in range(3, 99) if count * int(inside.h // (inside.w / count)) >= len(counters))
    side = inside.w / across
    cells = [cell for row in inside.rows(side) for cell in row.columns(across)]
    for cell, counter in zip(cells, counters, strict=False):
        if counter.id == selected:
            canvas.plate(cell.inset(1), theme.HOVERED, theme.GOLD, 6, 2)
        draw_counter(canvas, counter, (cell.cx - 1, cell.cy - 3), min(1, side / 104) * (1.6 if counter.token else 1))
    return [(cell, counter.id) for cell, counter in zip(cells, counters, strict=False)]


def hints(canvas: Canvas, box: Box, keys: Sequence[tuple[str, str]]) -> None:
    x = box.x
    for key, meaning in keys:
        cap = max(24, measure(key, theme.KEY) + 14)
        if x + cap + 8 + measure(meaning, theme.PROSE) <= box.right:
            widgets.keycap(canvas, key, (x + cap, box.cy))
            x += cap + 8 + canvas.text(meaning, theme.PROSE.tinted(theme.QUIET), (x + cap + 8, box.cy)) + 20
