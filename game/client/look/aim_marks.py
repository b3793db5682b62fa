"""A scenario's aims and arrivals on the map: goals, squares to hold, units to bring, pieces to come. In map units."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.client.look import art, counters, marks, shapes, theme
from game.client.look.box import Point
from game.client.look.canvas import Canvas
from game.client.look.counters import Placed
from game.client.look.lines import SQUARE
from game.client.look.liveries import Livery
from game.client.look.map import box_of, centre_of
from game.core.grid import Facing, Grid, Square
from game.core.sides import Side
from game.core.view import AimStanding, Arrival, View

ICONS = {"bring": "goal", "hold": "tower"}
"""The icon for each kind of aim, on the map and in the panels."""
FAINT = 0.55
"""The opacity of a piece that is yet to arrive."""
HALF = SQUARE / 2


# Squares.


def draw_squares(canvas: Canvas, grid: Grid, aims: Iterable[AimStanding]) -> None:
    """Mark the squares of the aims, each in its side's colour. They go under the counters."""
    taken: dict[tuple[Square, str, Facing | None], Side] = {}
    for aim in aims:
        for square in aim.squares:
            is_shared = taken.setdefault((square, aim.kind, aim.edge), aim.side) != aim.side
            if aim.edge is not None:
                picture = _band(canvas.livery[aim.side], aim.edge, is_shared, canvas.scale)
            elif aim.kind == "hold":
                picture = _battlements(canvas.livery[aim.side], is_shared, canvas.scale)
            else:
                picture = _target(canvas.livery[aim.side], is_shared, canvas.scale)
            canvas.put(picture, centre_of(grid, square))


def _square_picture(body: str, scale: float) -> pygame.Surface:
    """Render SVG elements that are measured from the middle of a square."""
    return shapes.sketch(body, SQUARE, SQUARE, scale, origin=(-HALF, -HALF))


def _all_round(body: str) -> str:
    """SVG elements that are drawn for one side or corner of a square, repeated for all four."""
    return "".join(f'<g transform="rotate({angle})">{body}</g>' for angle in (0, 90, 180, 270))


def _faint_icon(kind: str, livery: Livery) -> str:
    """The SVG of an aim's icon in the middle of its square, faint enough for the ground to show."""
    ink = shapes.paint(None, livery.shade, 2.3)
    path = f'<path d="{shapes.ICONS[ICONS[kind]]}" {ink} stroke-opacity="0.6"/>'
    return f'<g transform="scale(2.6) translate(-12 -12)">{path}</g>'


@lru_cache(maxsize=8)
def _target(livery: Livery, is_shared: bool, scale: float) -> pygame.Surface:
    """A goal: a target between solid corners. On top of the enemy's mark, it is only smaller corners."""
    reach = 24 if is_shared else 42
    corner = shapes.outline([(-HALF, -HALF), (reach - HALF, -HALF), (-HALF, reach - HALF)])
    body = _all_round(f'<path d="{corner}" {shapes.paint(livery.fill, theme.CREAM, 2)}/>')
    if not is_shared:
        body += _faint_icon("bring", livery)
    return _square_picture(body, scale)


@lru_cache(maxsize=8)
def _battlements(livery: Livery, is_shared: bool, scale: float) -> pygame.Surface:
    """A square to hold: a tower within battlements. On top of the enemy's mark, it only fills the gaps in his."""
    tooth = SQUARE / 5
    ink = shapes.paint(livery.fill, theme.CREAM, 2)
    places = (1, 3) if is_shared else (0, 2, 4)
    teeth = (f'<rect x="{place * tooth - HALF}" y="{-HALF}" width="{tooth}" height="16" {ink}/>' for place in places)
    body = _all_round("".join(teeth))
    if not is_shared:
        body += _faint_icon("hold", livery)
    return _square_picture(body, scale)


@lru_cache(maxsize=16)
def _band(livery: Livery, edge: Facing, is_shared: bool, scale: float) -> pygame.Surface:
    """One square of a band along an edge, with arrows that point off the board. It leaves half of the enemy's."""
    fill = livery.fill
    width = HALF if is_shared else SQUARE
    body = f'<rect x="{-HALF}" y="{-HALF}" width="{width}" height="{SQUARE}" {shapes.paint(fill, opacity=0.16)}/>'
    body += f'<rect x="{-HALF}" y="{-HALF}" width="{width}" height="32" {shapes.paint(fill)}/>'
    for x in (-HALF / 2, HALF / 2):
        body += f'<path d="M{x - 14} {24 - HALF}l14-15l14 15" {shapes.paint(None, theme.CREAM, 7)}/>'
    return _square_picture(f'<g transform="rotate({90 * edge})">{body}</g>', scale)


# Pieces.


class Due(NamedTuple):
    """A piece that is yet to arrive, as it lies on the map, and the turn in which it will."""

    placed: Placed
    turn: int


def arrange_arrivals(view: View) -> list[Due]:
    """Where each piece that is yet to arrive lies. Those that share a square are small, so that all can be seen."""
    stacks: dict[Square, list[Arrival]] = {}
    for arrival in view.arrivals:
        if arrival.counter.square is not None:
            stacks.setdefault(arrival.counter.square, []).append(arrival)
    occupied = {counter.square for counter in view.counters}
    grid = view.ground.grid
    return [due for square, stack in stacks.items() for due in _side_by_side(grid, square, stack, square in occupied)]


def _side_by_side(grid: Grid, square: Square, stack: Sequence[Arrival], is_occupied: bool) -> Iterator[Due]:
    """Lay arrivals in the cells of their square, from the south-east. An occupant keeps the north half of it."""
    across = 2 * math.ceil(math.sqrt(len(stack) / 2)) if is_occupied else math.ceil(math.sqrt(len(stack)))
    cells = [cell for row in box_of(grid, square).rows(SQUARE / across) for cell in row.columns(across)]
    for arrival, cell in zip(stack, reversed(cells), strict=False):
        usual = art.TOKEN * 1.3 if arrival.counter.token else art.COUNTER
        size = min(counters.LONE_SIZE, art.COUNTER / usual / across)
        yield Due(Placed(arrival.counter, cell.centre, size), arrival.turn)


def draw_arrivals(canvas: Canvas, arrivals: Sequence[Due], ringed: Collection[str | None] = ()) -> None:
    """Draw arrivals faintly, in gold rings if their ids are `ringed`, and label each square with their turns."""
    turns: dict[Square | None, list[Due]] = {}
    for due in arrivals:
        placed = due.placed
        if placed.size < 1:  # it may lie on another counter, which must not show through
            canvas.plate(placed.box.inset(-4), theme.CREAM, theme.QUIET_INK, radius=8, weight=2)
        if placed.counter.id in ringed:
            marks.cursor(canvas, placed.box.inset(-7))
        counters.draw_placed(canvas, placed, opacity=FAINT)
        turns.setdefault(placed.counter.square, []).append(due)
    for stack in turns.values():
        marks.pill(canvas, _when(due.turn for due in stack), _foot_of(stack), theme.QUIET_INK)


def _when(turns: Iterable[int]) -> str:
    """The label for the turns in which a square's pieces arrive, such as "T3" or "T3–5"."""
    first, *later = sorted(set(turns))
    return f"T{first}–{later[-1]}" if later else f"T{first}"


def _foot_of(stack: Sequence[Due]) -> Point:
    """Where the label of a square's arrivals goes: under the lowest of them."""
    across = sum(due.placed.centre[0] for due in stack) / len(stack)
    return across, max(due.placed.box.bottom for due in stack) + 18


def mark_units(canvas: Canvas, placed: Iterable[Placed], aims: Iterable[AimStanding]) -> None:
    """Put a small target on the corner of each of these counters that one of the aims is to bring somewhere."""
    wanted = {piece for aim in aims for piece in aim.pieces}
    for each in placed:
        if each.counter.id in wanted:
            centre = each.box.right - 3, each.box.y + 3
            size = max(28, 38 * each.size)
            canvas.disc(centre, size, theme.CREAM, canvas.livery[each.counter.side].rim, 2)
            canvas.icon(ICONS["bring"], centre, size * 0.85, canvas.livery[each.counter.side].shade)
