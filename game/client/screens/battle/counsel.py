"""Draws the marshal's advice and the odds of a volley, in the panel beside the map."""

from collections.abc import Callable, Sequence

import pygame

from game.ai.advice import Advice
from game.client.look import paper, theme
from game.client.look.box import Box
from game.client.look.canvas import LEADING, Canvas, height_of
from game.client.look.theme import Style
from game.client.ui import widgets
from game.client.ui.frame import Frame
from game.core.planning import Orders
from game.core.sides import SIDES, Side
from game.core.view import Volley
from game.core.words import percent

WORDS = theme.INKED.sized(18)
ORDER = Style(theme.SERIF, 17, theme.INK)
NUMBER = 26
"""The room for an order's number."""
MARGIN = 40
"""What a sheet of paper takes from the width and the height of its box."""
ROW = 23
SMALLEST_ORDER = 13
"""The size below which orders are left out rather than set smaller."""


def draw_hint(frame: Frame, box: Box, advice: Advice, show_plan: Callable[[], object]) -> Box:
    """Draw the reason for the next order at the top of the box, and return the space left."""
    head, box = box.cut_top(32, 4)
    widgets.heading(frame, head, "The marshal's hint")
    sheet, box = box.cut_top(min(box.h - 100, height_of(advice.reason, WORDS, box.w - MARGIN - 12) + MARGIN), 8)
    frame.paragraph(advice.reason, WORDS, paper.sheet(frame, sheet))
    if advice.in_words:
        row, box = box.cut_top(36, 8)
        widgets.button(frame, row, "The whole plan", show_plan, key=pygame.K_p)
    return box


def draw_plan(frame: Frame, box: Box, advice: Advice, left: Orders, hide: Callable[[], object]) -> Box:
    """Draw the case for a plan and its orders, faint unless they are `left` to give, and return the space left."""
    head, box = box.cut_top(32, 4)
    widgets.heading(frame, head, "The marshal's plan")
    case = " ".join(advice.case)
    width = box.w - MARGIN - 12
    wanted = orders_height(advice.in_words, width) + height_of(case, WORDS, width) + MARGIN + 14
    sheet, box = box.cut_top(min(wanted, box.h - 44), 8)
    inside = paper.sheet(frame, sheet)
    room = max(inside.h * 0.4, inside.h - 12 - orders_height(advice.in_words, inside.w))
    reasons, orders = inside.cut_top(min(room, height_of(case, WORDS, inside.w)), 12)
    frame.paragraph(case, WORDS, reasons)
    frame.rule(orders.x, orders.y - 6, orders.w, theme.PAPER_RULE)
    draw_orders(frame, orders, advice.in_words, [order not in left for order in advice.plan])
    row, box = box.cut_top(36, 8)
    widgets.button(frame, row, "Hide the plan", hide, key=pygame.K_p)
    return box


def orders_height(orders: Sequence[str], width: float, style: Style = ORDER) -> float:
    """How tall a numbered list of orders is, in a box of that width."""
    return sum(height_of(order, style, width - NUMBER) + 3 for order in orders)


def draw_orders(canvas: Canvas, box: Box, orders: Sequence[str], faint: Sequence[bool]) -> None:
    """Draw a list of orders, numbered as on the map and set smaller if need be. `faint` says which are greyed."""
    styles = [ORDER.sized(size) for size in range(int(ORDER.size), SMALLEST_ORDER - 1, -1)]
    style = next((each for each in styles if orders_height(orders, box.w, each) <= box.h), styles[-1])
    for number, (order, is_faint) in enumerate(zip(orders, faint, strict=True), 1):
        height = height_of(order, style, box.w - NUMBER)
        if height > box.h + 1:
            return
        row, box = box.cut_top(height, 3)
        centre = row.x + 10, row.y + style.size * LEADING / 2
        canvas.disc(centre, style.size + 2, theme.PARCHMENT if is_faint else theme.GOLD, theme.INK, 1)
        canvas.text(str(number), Style(theme.SANS_BOLD, 12, theme.INK), centre, "centre")
        _, words = row.cut_left(NUMBER)
        canvas.paragraph(order, style.tinted(theme.PAPER_RULE) if is_faint else style, words)


def draw_volley(canvas: Canvas, box: Box, volley: Volley, army_name: Callable[[Side], str]) -> Box:
    """Draw each side's expected losses at the foot of the box, over the button that rolls. Returns the space left."""
    note = theme.ASIDE.sized(15)
    assuming = height_of(volley.assuming, note, box.w - 20) if volley.assuming else 0
    panel, box = box.cut_bottom(4 * ROW + assuming + 14, 8)
    canvas.plate(panel, theme.PANEL, theme.BRASS)
    inside = panel.inset(10, 7)
    tolls = [volley.tolls[side] for side in SIDES]
    rows = (
        ("Units lost", [f"{toll.units:.1f}" for toll in tolls]),
        ("Points lost", [f"{toll.points:.1f}" for toll in tolls]),
        ("Army breaks", [percent(toll.breaks) for toll in tolls]),
    )
    head, inside = inside.cut_top(ROW)
    label, cells = head.cut_left(head.w * 0.34)
    canvas.text("Expect", theme.HEADING.sized(18), (label.x, label.cy), room=label.w)
    for side, cell in zip(SIDES, cells.columns(2, 4), strict=True):
        style = Style(theme.HEAVY, 16, canvas.livery[side].on_walnut)
        canvas.text(army_name(side), style, cell.centre, "centre", cell.w)
    for words, figures in rows:
        row, inside = inside.cut_top(ROW)
        label, cells = row.cut_left(row.w * 0.34)
        canvas.text(words, theme.PROSE.sized(17), (label.x, label.cy), room=label.w)
        for figure, cell in zip(figures, cells.columns(2, 4), strict=True):
            canvas.text(figure, Style(theme.SANS_BOLD, 16), cell.centre, "centre")
    canvas.paragraph(volley.assuming, note, inside)
    return box
