"""The line that says what the square under the pointer is, and what it does."""

from collections.abc import Iterator

from game.client.look import theme
from game.client.look.box import Box
from game.client.look.canvas import Canvas, Run
from game.client.look.theme import Style
from game.core.grid import FACINGS
from game.core.ground_guide import LineNote, SquareNote
from game.core.words import listed

TEXT = Style(theme.SERIF, 16, theme.QUIET)
NAME = Style(theme.SERIF, 16, theme.CREAM)
SQUARE = Style(theme.HEAVY, 16, theme.BRASS)
PLACE = Style(theme.ITALIC, 16, theme.BRASS)


def _effects(note: SquareNote | LineNote) -> str:
    return "; ".join(phrase for phrase in (note.going, note.cover, note.sight) if phrase)


def _versions(note: SquareNote) -> Iterator[list[Run]]:
    """A note in full, and then ever shorter: each version leaves out what one more of its lines does."""
    square = [(f"{note.name}  ", SQUARE)]
    if note.place:
        square.append((f"{note.place}.  ", PLACE))
    square += [(f"{note.terrain}:  ", NAME), (f"{_effects(note)}.", TEXT)]
    for explained in range(len(note.lines), -1, -1):
        runs = list(square)
        for number, line in enumerate(note.lines):
            name = f"  {line.name} to the {listed([FACINGS[side] for side in line.sides])}"
            runs += [(f"{name}:  ", NAME), (f"{_effects(line)}.", TEXT)] if number < explained else [(f"{name}.", NAME)]
        yield runs


def draw_square_note(canvas: Canvas, box: Box, note: SquareNote) -> None:
    """Draw the fullest version of a note that fits on one line of a box."""
    versions = list(_versions(note))
    fitting = next((runs for runs in versions if canvas.fits(runs, box.w)), versions[-1])
    canvas.runs(fitting, box.centre, "centre", room=box.w)
