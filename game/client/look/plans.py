"""A standing order on the map: a dotted line from its commander to a ring round its object, and its name."""

import math
from collections.abc import Container

from game.client.look import marks, theme
from game.client.look.canvas import Canvas
from game.client.look.lines import SQUARE
from game.client.look.map import box_of, centre_of
from game.core.grid import Grid, Square
from game.core.view import Plan

STRIDE = 36


def draw_course(canvas: Canvas, grid: Grid, plan: Plan) -> None:
    start, end, colour = centre_of(grid, plan.start), centre_of(grid, plan.end), theme.LIVERY[plan.side].fill
    length = math.dist(start, end)
    for along in range(SQUARE // 2, round(length - SQUARE * 0.55), STRIDE):
        x, y = (one + (other - one) * along / length for one, other in zip(start, end, strict=True))
        canvas.disc((x, y), 13, colour, theme.CREAM, 2)
    canvas.plate(box_of(grid, plan.end).inset(-12), None, colour, SQUARE, 6, 0.8)


def draw_name(canvas: Canvas, grid: Grid, plan: Plan, taken: Container[Square | None]) -> None:
    """On a side of the commander that is not `taken`, for choice away from the object; or else on the grid line."""
    (x, y), (_, goal) = centre_of(grid, plan.start), centre_of(grid, plan.end)
    back = 1 if (goal < y if goal != y else plan.side == "attacker") else -1
    free = (way for way in ((0, back), (-1, 0), (1, 0), (0, -back)) if grid.beside(plan.start, *way) not in taken)
    across, down = next(free, (0, back * 0.72))
    centre = x + SQUARE * across * 0.96, y + SQUARE * down * 0.7
    marks.pill(canvas, plan.label, centre, theme.LIVERY[plan.side].shade)
