"""A standing order on the map: a dotted line from its commander to a ring round its object, and its name."""

import math

from game.client.look import marks, theme
from game.client.look.canvas import Canvas
from game.client.look.lines import SQUARE
from game.client.look.map import box_of, centre_of
from game.core.grid import Grid
from game.core.view import Plan

STRIDE = 36


def draw_course(canvas: Canvas, grid: Grid, plan: Plan) -> None:
    start, end, colour = centre_of(grid, plan.start), centre_of(grid, plan.end), theme.LIVERY[plan.side].fill
    length = math.dist(start, end)
    for along in range(SQUARE // 2, round(length - SQUARE * 0.55), STRIDE):
        x, y = (one + (other - one) * along / length for one, other in zip(start, end, strict=True))
        canvas.disc((x, y), 13, colour, theme.CREAM, 2)
    canvas.plate(box_of(grid, plan.end).inset(-12), None, colour, SQUARE, 6, 0.8)


def draw_name(canvas: Canvas, grid: Grid, plan: Plan) -> None:
    """On the side of the commander that is away from the object, where it hides least."""
    (x, y), (_, goal) = centre_of(grid, plan.start), centre_of(grid, plan.end)
    below = goal < y if goal != y else plan.side == "attacker"
    marks.pill(canvas, plan.label, (x, y + SQUARE * (0.68 if below else -0.68)), theme.LIVERY[plan.side].shade)
