"""What only the editor draws on the map: deployment zones, the number of each piece's brigade, and a dragged box."""

from collections import defaultdict

from game.client.look import theme
from game.client.look.box import Box, Point
from game.client.look.canvas import Canvas
from game.client.look.lines import SQUARE
from game.client.look.map import box_of
from game.client.look.theme import Style
from game.client.screens.editor.draft import Draft
from game.core.grid import AHEAD, Grid, Square

BODY_COLOURS = ("#7fd4f0", "#f59ad0", "#9be07a", "#c3a6ff", "#ffa45c", "#4fd0b4", "#ffffff", "#b8b8b8", "#c9a070")
"""None is yellow, which marks what is selected."""
BODY_MARK = 19
ZONE_BORDER = 6


def body_colour(number: int) -> str:
    """The colour of the brigade or command that has this number."""
    return BODY_COLOURS[(number - 1) % len(BODY_COLOURS)]


def draw_body_mark(canvas: Canvas, number: int, centre: Point) -> None:
    """Draw the number of a brigade or command on a disc of its colour."""
    canvas.disc(centre, BODY_MARK, body_colour(number), theme.INK)
    canvas.text(str(number), Style(theme.SANS_BOLD, 14, theme.INK), centre, "centre")


def _bodies_by_square(draft: Draft) -> dict[Square, list[int]]:
    """The numbers of the bodies that have pieces in each square."""
    found: dict[Square, list[int]] = defaultdict(list)
    for _, unit in draft.scenario.units():
        number = draft.body_of(unit)
        if unit.square is not None and number is not None and number not in found[unit.square]:
            found[unit.square].append(number)
    return found


def tint_bodies(canvas: Canvas, draft: Draft) -> None:
    """Tint each piece's square in the colour of its brigade or command. The canvas is in map units."""
    for square, numbers in _bodies_by_square(draft).items():
        box = box_of(draft.scenario.ground.grid, square).inset(3)
        canvas.plate(box, body_colour(numbers[0]), radius=8, opacity=0.6)


def number_bodies(canvas: Canvas, draft: Draft, screen_scale: float) -> None:
    """Put the number of each piece's brigade or command in a corner of its square, at the same size at any zoom.

    It goes at the front, since a unit's name is at its back.
    """
    counters = [*draft.view.counters, *(arrival.counter for arrival in draft.view.arrivals)]
    facing_down = {each.square for each in counters if each.facing is not None and AHEAD[each.facing] == (0, 1)}
    for square, numbers in _bodies_by_square(draft).items():
        box = box_of(draft.scenario.ground.grid, square)
        mark = canvas.zoomed((box.x, box.bottom if square in facing_down else box.y), screen_scale / canvas.scale)
        for place, number in enumerate(numbers):
            draw_body_mark(mark, number, ((place + 0.5) * BODY_MARK, 0))


def draw_zones(canvas: Canvas, draft: Draft) -> None:
    """Wash and border each army's deployment zone in its colour. The canvas is in map units."""
    grid = draft.scenario.ground.grid
    for side, army in draft.scenario.armies.items():
        livery = canvas.livery[side]
        for square in army.zone:
            box = box_of(grid, square)
            canvas.plate(box, livery.fill, radius=0, opacity=0.2)
            for across, down in AHEAD:
                if grid.beside(square, across, down) not in army.zone:
                    reach = (SQUARE - ZONE_BORDER) / 2
                    middle = (box.cx + across * reach, box.cy + down * reach)
                    size = (ZONE_BORDER, SQUARE) if across else (SQUARE, ZONE_BORDER)
                    canvas.fill(Box.around(middle, *size), livery.on_paper)


def draw_block(canvas: Canvas, grid: Grid, corner: Square, opposite: Square) -> None:
    """Outline the block of squares that has those corners. The canvas is in map units."""
    boxes = [box_of(grid, corner), box_of(grid, opposite)]
    block = Box.bounding([box.centre for box in boxes]).inset(-SQUARE / 2)
    for colour, weight in ((theme.INK, 10), (theme.GOLD, 5)):
        for y in (block.y, block.bottom):
            canvas.fill(Box.around((block.cx, y), block.w + weight, weight), colour)
        for x in (block.x, block.right):
            canvas.fill(Box.around((x, block.cy), weight, block.h + weight), colour)
