"""Roads, which run from the centre of one square to that of the next."""

from game.client.look import shapes, theme
from game.client.look.box import Point
from game.client.look.canvas import Canvas
from game.client.look.lines import SQUARE
from game.core.grid import AHEAD, Square
from game.core.ground import Ground

ROAD = "road"
DIAGONALS = ((1, 1), (1, -1), (-1, 1), (-1, -1))
STROKES = ((theme.QUIET_INK, 25, ""), ("#e3c78f", 22, ""), ("#b99a62", 1.2, 'stroke-dasharray="9 7"'))
"""The colour, weight and dashes of a road's verges, its surface and its ruts."""


def _links(ground: Ground, square: Square) -> list[tuple[int, int]]:
    """The steps, across and down, by which the road in a square leaves it.

    It cuts a corner only where there is no way round, and runs off the board where it would end at the rim.
    """
    grid = ground.grid

    def paved(across: int, down: int) -> bool:
        other = grid.beside(square, across, down)
        return other is not None and ground.terrain(other) == ROAD

    links = [step for step in AHEAD if paved(*step)]
    links += [(x, y) for x, y in DIAGONALS if paved(x, y) and not paved(x, 0) and not paved(0, y)]
    outward = [step for step in AHEAD if grid.beside(square, *step) is None]
    if not links:
        return [(1, 0), (-1, 0)]
    if len(links) == 1 and outward:
        links.append(outward[0])
    return links


def draw_road(canvas: Canvas, ground: Ground, square: Square, centre: Point) -> None:
    """Draw the road in a square whose centre is at `centre`, joined to the roads beside it."""
    ends = [f"{x * (SQUARE / 2 + 0.5)} {y * (SQUARE / 2 + 0.5)}" for x, y in _links(ground, square)]
    path = f"M{ends[0]}Q0 0 {ends[1]}" if len(ends) == 2 else "".join(f"M0 0L{end}" for end in ends)
    body = "".join(
        f'<path d="{path}" {shapes.paint(None, colour, weight)} stroke-linecap="butt" {dashes}/>'
        for colour, weight, dashes in STROKES
    )
    side = SQUARE + 30
    canvas.put(shapes.sketch(body, side, side, canvas.scale, origin=(-side / 2, -side / 2)), centre)
