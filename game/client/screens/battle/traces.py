"""The moves and the shots that still show on a large board, so that the enemy's turn can be followed."""

from collections.abc import Iterator, Sequence

from game.client.look.painter import Trace
from game.core.events import Began, Event, Moved, Rolled
from game.core.history import Record
from game.core.sides import SIDES, Side
from game.core.view import View

PARTS = 2
"""How many parts of the battle, such as a side's half of a turn, leave traces: the present one and the one before."""


def _latest_parts(records: Sequence[Record]) -> list[list[Event]]:
    """The events of the last PARTS, with the latest part first, and the latest event of each first."""
    parts: list[list[Event]] = [[]]
    for record in reversed(records):
        for event in reversed(record.events):
            if not isinstance(event, Began):
                parts[-1].append(event)
            elif len(parts) == PARTS:
                return parts
            else:
                parts.append([])
    return parts


def _moves(events: Sequence[Event], view: View, side: Side) -> Iterator[Trace]:
    """The way that each of a side's units came to where it stands, given events with the latest first."""
    named = view.ground.grid.named
    units = {counter.id: counter.square for counter in view.counters if counter.side == side and not counter.token}
    ways: dict[str, list[int]] = {}
    for event in events:
        if isinstance(event, Moved) and event.piece in units and len(event.squares) > 1:
            *before, end = (named[name] for name in event.squares)
            way = ways.get(event.piece, [end])
            if end == way[0] and way[-1] == units[event.piece]:
                ways[event.piece] = [*before, *way]
    return (Trace(side, tuple(way)) for way in ways.values())


def _shots(events: Sequence[Event], view: View, side: Side) -> Iterator[Trace]:
    """The volleys of those of a side's units that still stand where they fired."""
    named = view.ground.grid.named
    units = {counter.id: counter.square for counter in view.counters if counter.side == side}
    for event in events:
        if isinstance(event, Rolled) and event.target and event.episode and event.episode.kind == "volley":
            squares = tuple(named[name] for name in event.squares)
            if len(set(squares)) == 2 and units.get(event.piece) == squares[0]:
                yield Trace(side, squares, is_shot=True)


def traces(records: Sequence[Record], view: View) -> list[Trace]:
    """For each side, its latest moves and its latest fire, in the view that follows those records.

    Once a side has moved in a new part of the battle, its older moves no longer show; and so for its fire.
    """
    parts = _latest_parts(records)
    found: list[Trace] = []
    for side in SIDES:
        for sort in (_moves, _shots):
            by_part = (list(dict.fromkeys(sort(events, view, side))) for events in parts)
            found += next((each for each in by_part if each), [])
    return found
