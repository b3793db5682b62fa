"""Draws the armies' aims and how they stand, as a block for any panel from 230 to 440 wide."""

from collections.abc import Sequence

from game.client.look import aim_marks, theme
from game.client.look.box import Box
from game.client.look.canvas import Canvas, height_of
from game.client.look.theme import Style
from game.core.view import AimStanding

PAD = 7
GAP = 5
ICON_ROOM = 27
STATUS_ROW = 20
TIGHT_ROW = 22
GAUGE = 64
MOST_CELLS = 8
"""A gauge that counts higher than this is one bar."""
WORDS = Style(theme.SERIF, 17)


def _is_tight(aims: Sequence[AimStanding], width: float, most: float) -> bool:
    """Whether the aims would be taller than `most` if they were given in full."""
    return sum(_row_height(aim, width - 2 * PAD) + GAP for aim in aims) - GAP + 2 * PAD > most


def height(aims: Sequence[AimStanding], width: float, most: float) -> float:
    """The height that `draw` takes from a box of that width, with the gap under the block."""
    if not aims:
        return 0
    if _is_tight(aims, width, most):
        return TIGHT_ROW * len(aims) + 2 * PAD + GAP
    return sum(_row_height(aim, width - 2 * PAD) + GAP for aim in aims) + 2 * PAD


def draw(canvas: Canvas, box: Box, aims: Sequence[AimStanding], most: float | None = None) -> Box:
    """Draw the aims at the top of the box, and return the space left.

    If they would be taller than `most`, or than the box, each gets only one line, which begins with its status.
    """
    if not aims:
        return box
    most = min(box.h, most or box.h)
    is_tight = _is_tight(aims, box.w, most)
    heights = [TIGHT_ROW if is_tight else _row_height(aim, box.w - 2 * PAD) for aim in aims]
    gap = 0 if is_tight else GAP
    panel, rest = box.cut_top(height(aims, box.w, most) - GAP, GAP)
    canvas.plate(panel, theme.PANEL, theme.RULE)
    inside = panel.inset(PAD)
    for aim, row_height in zip(aims, heights, strict=True):
        row, inside = inside.cut_top(row_height, gap)
        canvas.icon(aim_marks.ICONS[aim.kind], (row.x + 10, row.y + 11), 20, canvas.livery[aim.side].on_walnut)
        if is_tight:
            _draw_tight(canvas, row.cut_left(ICON_ROOM).rest, aim)
        else:
            _draw_in_full(canvas, row.cut_left(ICON_ROOM).rest, aim)
    return rest


def _row_height(aim: AimStanding, width: float) -> float:
    """How tall an aim is when it is given in full."""
    return height_of(aim.text, WORDS, width - ICON_ROOM) + STATUS_ROW


def _status_style(canvas: Canvas, aim: AimStanding) -> Style:
    """The style of an aim's status, which is in its side's colour."""
    return Style(theme.HEAVY, 17, canvas.livery[aim.side].on_walnut)


def _draw_in_full(canvas: Canvas, box: Box, aim: AimStanding) -> None:
    """Draw an aim's words, and under them its status and its gauge."""
    foot, words = box.cut_bottom(STATUS_ROW)
    canvas.paragraph(aim.text, WORDS, words)
    gauge, status = foot.cut_right(min(GAUGE, foot.w / 4), 6)
    canvas.text(aim.status, _status_style(canvas, aim), (status.x, status.cy), room=status.w)
    _draw_gauge(canvas, gauge.inset(0, 3), aim)


def _draw_tight(canvas: Canvas, row: Box, aim: AimStanding) -> None:
    """Draw an aim in one line: its status, its words if they fit, and a short gauge."""
    gauge, words = row.cut_right(GAUGE / 2, 6)
    runs = [(aim.status, _status_style(canvas, aim)), (f"  {aim.text}", WORDS)]
    canvas.runs(runs if canvas.fits(runs, words.w) else runs[:1], (words.x, words.cy), room=words.w)
    _draw_gauge(canvas, gauge.inset(0, 4), aim)


def _draw_gauge(canvas: Canvas, box: Box, aim: AimStanding) -> None:
    """Draw how much of an aim is done: a cell for each unit or turn, or one bar if there are many."""
    canvas.plate(box, theme.BAR, theme.FAINT, 2)
    inside = box.inset(2)
    colour = canvas.livery[aim.side].fill
    if aim.needed <= MOST_CELLS:
        for place, cell in enumerate(inside.columns(aim.needed, 1.5)):
            canvas.fill(cell, colour if place < aim.done else theme.HOVERED)
    else:
        canvas.fill(inside, theme.HOVERED)
        if aim.done:
            canvas.fill(inside.cut_left(inside.w * min(1, aim.done / aim.needed)).piece, colour)
