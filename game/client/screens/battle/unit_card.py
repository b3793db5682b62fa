"""The card of one piece in the large boards' panel: a compact one, which opens to all that there is to know."""

from collections.abc import Sequence
from typing import NamedTuple

from game.client.look import art, paper, theme
from game.client.look.box import Box
from game.client.look.canvas import Canvas, Run, measure, width_of, wrap
from game.client.look.theme import Style
from game.client.screens.battle.roster_chips import draw_pips
from game.core.roster import RosterUnit
from game.core.view import PieceDetails, Preview
from game.core.words import percent

HEIGHT = 116
OPEN_HEIGHT = 280
ACROSS = 17
DOWN = 14
HEAD = 54
STATS = 34
LINE = 19.5
UNDER_TITLE = 6
SPACING = 14
"""Between two facts that share a line."""
MOST_PIPS = 6
WORDS = theme.INKED.sized(16)
LABEL = theme.INKED_LABEL.sized(16)
ASIDE = theme.INKED_ASIDE.sized(16)


class Subject(NamedTuple):
    """The piece that a card is about."""

    details: PieceDetails
    name: str
    square: str
    """The name of its square, or nothing if it is off the board."""
    strength: RosterUnit | None


class _Entry(NamedTuple):
    """Some words after a label, which are kept together on a line if they can be."""

    label: Run
    words: Run


class _Placed(NamedTuple):
    """A run of text, and where it begins: so far across, on the line with that index."""

    run: Run
    x: float
    line: int


def _flowed(entries: Sequence[_Entry], width: float, packed: bool) -> list[_Placed]:
    """Entries set in lines of that width: each on a line of its own, or if `packed` as many to a line as fit."""
    placed: list[_Placed] = []
    line = -1
    x = width
    for label, (words, style) in entries:
        indent = measure(*label) + 6 if label[0] else 0
        if not packed or x + indent + measure(words, style) > width:
            line += 1
            x = 0
        placed.append(_Placed(label, x, line))
        first, *_ = wrap(words, style, width - x - indent + 0.01)
        placed.append(_Placed((first, style), x + indent, line))
        x += indent + measure(first, style) + SPACING
        rest = words[len(first) :].strip()
        for text in wrap(rest, style, width - SPACING) if rest else ():
            line += 1
            placed.append(_Placed((text, style), SPACING, line))
            x = 2 * SPACING + measure(text, style)
    return placed


def _height(placed: Sequence[_Placed]) -> float:
    """How tall some flowed text is."""
    return LINE * (placed[-1].line + 1) if placed else 0


def _draw_flowed(canvas: Canvas, box: Box, placed: Sequence[_Placed]) -> None:
    """Draw flowed text from the top of a box."""
    for (text, style), x, line in placed:
        canvas.text(text, style, (box.x + x, box.y + (line + 0.5) * LINE))


def _facts(facts: Sequence[tuple[str, str]]) -> list[_Entry]:
    """An entry for each label and its words."""
    return [_Entry((label, LABEL), (words, WORDS)) for label, words in facts]


def _blank(canvas: Canvas, box: Box, needed: float) -> Box:
    """Draw an empty card, and return the room in it. If more is `needed`, it hangs down over what is below the box."""
    box = box._replace(h=max(box.h, needed + 2 * DOWN))
    paper.slip(canvas, box)
    return box.inset(ACROSS, DOWN)


def draw_invitation(canvas: Canvas, box: Box) -> None:
    """Draw the card as it is before any piece has been pointed at."""
    inside = _blank(canvas, box, 0)
    words = Box.around(inside.centre, inside.w, 2 * LINE + 8)
    canvas.paragraph("Point at a unit to see its card.\nA click on the card opens it.", ASIDE, words, "centre")


def _preview_entries(canvas: Canvas, preview: Preview) -> list[_Entry]:
    """An entry for each of a preview's prospects, and then for each of its facts."""
    entries = []
    for prospect in preview.prospects:
        colour = canvas.livery[prospect.side].on_paper
        chance = percent(prospect.chance, prospect.is_estimate), Style(theme.HEAVY, 17, colour)
        entries.append(_Entry((prospect.label, WORDS.tinted(colour)), chance))
    return entries + _facts(preview.facts)


def _preview_title(title: str, width: float) -> list[_Placed]:
    """The heading of a preview, set in lines of that width."""
    return _flowed([_Entry(("", LABEL), (title, Style(theme.HEAVY, 18, theme.INK)))], width, packed=False)


def preview_height(canvas: Canvas, width: float, title: str, preview: Preview, packed: bool) -> float:
    """How tall a slip of that width must be for the whole of a preview: an entry to a line, or else `packed`."""
    width -= 2 * ACROSS
    body = _flowed(_preview_entries(canvas, preview), width, packed)
    return _height(_preview_title(title, width)) + UNDER_TITLE + _height(body) + 2 * DOWN


def draw_preview(canvas: Canvas, box: Box, title: str, preview: Preview) -> None:
    """Draw what would come of an order: its prospects, and then its facts, as far as the box holds them whole."""
    inside = _blank(canvas, box, 0)
    heading = _preview_title(title, inside.w)
    _draw_flowed(canvas, inside, heading)
    _, inside = inside.cut_top(_height(heading), UNDER_TITLE)
    canvas.rule(inside.x, inside.y - 3, inside.w, theme.PAPER_RULE)
    entries = _preview_entries(canvas, preview)
    settings = (
        _flowed(entries[:count], inside.w, packed) for count in range(len(entries), 0, -1) for packed in (False, True)
    )
    _draw_flowed(canvas, inside, next((body for body in settings if _height(body) <= inside.h + 0.01), []))


def draw(canvas: Canvas, box: Box, subject: Subject, is_open: bool) -> None:
    """Draw a piece's card, with its facts and notes if it `is_open`."""
    details = subject.details
    body: list[_Placed] = []
    if is_open:
        entries = _facts([("Kind", details.counter.label), *details.facts])
        entries += _facts([(name, role) for _, name, role in details.company])
        entries.append(_Entry(("", ASIDE), (details.notes, ASIDE)))
        body = _flowed(entries, box.w - 2 * ACROSS, packed=False)
    inside = _blank(canvas, box, HEAD + STATS + _height(body))
    head, inside = inside.cut_top(HEAD)
    _draw_head(canvas, head, subject)
    stats, inside = inside.cut_top(STATS, 3)
    arrow, figures = stats.cut_right(12)
    canvas.rule(stats.x, stats.y, stats.w, theme.PAPER_RULE)
    canvas.icon("up" if is_open else "down", (arrow.cx + 3, arrow.cy + 2), 14, theme.QUIET_INK)
    _draw_stats(canvas, figures.cut_top(4).rest, details.stats)
    if is_open:
        canvas.rule(stats.x, stats.bottom, stats.w, theme.PAPER_RULE)
        _draw_flowed(canvas, inside, body)


def _draw_head(canvas: Canvas, box: Box, subject: Subject) -> None:
    """Draw the piece's emblem, and beside it its name and its strength, over how and where it stands."""
    counter = subject.details.counter
    picture, words = box.cut_left(46, 9)
    art.draw_emblem(canvas, counter.side, counter.art, (picture.cx, picture.cy - 4), 44)
    upper, lower = words.cut_top(28)
    name = subject.name, theme.INKED_TITLE.sized(26)
    used = _draw_strength(canvas, upper, subject, spare=upper.w - measure(*name)) if subject.strength else 0
    if not canvas.fits([name], upper.w - used):
        name = subject.name, Style(theme.HEAVY, 19, theme.INK)
    canvas.runs([name], (upper.x, upper.cy), room=upper.w - used)

    used = canvas.text(subject.square, ASIDE, (lower.right, lower.y + 10), "right") + 6
    status = [(subject.details.status or counter.label, ASIDE.sized(17))]
    with_kind = [(f"{counter.label} · ", ASIDE.sized(17)), *status]
    is_news = subject.details.status and counter.label not in subject.name
    has_room = is_news and width_of(with_kind) <= lower.w - used
    canvas.runs(with_kind if has_room else status, (lower.x, lower.y + 10), room=lower.w - used)


def _draw_strength(canvas: Canvas, row: Box, subject: Subject, spare: float) -> float:
    """Draw a unit's strength at the end of a row, labelled if there is room to `spare`. Returns the width taken."""
    unit = subject.strength
    assert unit
    side = subject.details.counter.side
    livery = canvas.livery[side]
    if unit.full <= MOST_PIPS:
        used = 13.0 * unit.full
        draw_pips(canvas, Box(row.right - used, row.cy - 6.5, used, 13), unit, side, livery.on_paper)
    else:
        runs = [(str(unit.left), Style(theme.HEAVY, 20, livery.on_paper)), (f"/{unit.full}", WORDS)]
        used = canvas.runs(runs, (row.right, row.cy), "right")
    if used + measure("Strength", LABEL) + 20 < spare:
        used += canvas.text("Strength", LABEL, (row.right - used - 6, row.cy), "right") + 6
    return used + 8


def _draw_stats(canvas: Canvas, box: Box, stats: Sequence[tuple[str, str]]) -> None:
    """Draw the piece's numbers side by side, each before its label, and as large as the row allows."""
    for figure, word in ((25, 17), (21, 16), (18, 14), (15, 13)):
        styles = canvas.legible(Style(theme.HEAVY, figure, theme.INK)), canvas.legible(LABEL.sized(word))
        cells = [[(value, styles[0]), (f" {label}", styles[1])] for label, value in stats]
        spare = box.w - sum(map(width_of, cells))
        if spare >= 12 * len(cells):
            break
    for place, runs in enumerate(cells):
        cell, box = box.cut_left(width_of(runs) + spare / len(cells))
        canvas.runs(runs, cell.centre, "centre", cell.w)
        if place > 0:
            canvas.fill(Box(cell.x, cell.y + 3, 1, cell.h - 5), theme.PAPER_RULE)
