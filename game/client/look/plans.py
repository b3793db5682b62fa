"""A standing order on the map: a dotted line from its commander to a ring round its object, and its name."""

import math
from collections.abc import Container

from game.client.look import marks, theme
from game.client.look.canvas import Canvas
from game.client.look.lines import SQUARE
from game.client.look.map import box_of, centre_of
from game.core.grid import Grid, Square
from game.core.sides import ATTACKER
from game.core.view import Plan

STRIDE = 36
"""The distance from one dot to the next."""


def draw_course(canvas: Canvas, grid: Grid, plan: Plan) -> None:
    """Draw the dotted line of a standing order, and the ring round its object."""
    start = centre_of(grid, plan.start)
    end = centre_of(grid, plan.end)
    colour = canvas.livery[plan.side].fill
    length = math.dist(start, end)
    for along in range(SQUARE // 2, round(length - SQUARE * 0.55), STRIDE):
        x = start[0] + (end[0] - start[0]) * along / length
        y = start[1] + (end[1] - start[1]) * along / length
        canvas.disc((x, y), 13, colour, theme.CREAM, weight=2)
    canvas.plate(box_of(grid, plan.end).inset(-12), None, colour, radius=SQUARE, weight=6, opacity=0.8)


def draw_name(canvas: Canvas, grid: Grid, plan: Plan, taken: Container[Square | None]) -> None:
    """Draw the name of a standing order beside its commander, for choice on the side away from its object.

    It goes in a square that is not `taken`, or on the grid line if there is none.
    """
    x, y = centre_of(grid, plan.start)
    if grid.row(plan.end) == grid.row(plan.start):
        heads_north = plan.side == ATTACKER
    else:
        heads_north = grid.row(plan.end) < grid.row(plan.start)
    back = 1 if heads_north else -1
    ways = ((0, back), (-1, 0), (1, 0), (0, -back))
    free = (way for way in ways if grid.beside(plan.start, *way) not in taken)
    across, down = next(free, (0, back * 0.72))
    centre = x + SQUARE * across * 0.96, y + SQUARE * down * 0.7
    marks.pill(canvas, plan.label, centre, canvas.livery[plan.side].shade)
