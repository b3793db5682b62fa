"""The note that says what the square under the pointer is, and what it does."""

from game.client.look import theme
from game.client.look.box import Box
from game.client.look.canvas import Canvas, Run, measure
from game.client.look.theme import Style
from game.core.grid import FACINGS
from game.core.ground_guide import LineNote, SquareNote
from game.core.words import listed

TEXT = Style(theme.SERIF, 16, theme.CREAM)
NAME = Style(theme.HEAVY, 16, theme.BRASS)
PLACE = Style(theme.ITALIC, 16, theme.BRASS)
LINE_HEIGHT = 19


def _effects(note: SquareNote | LineNote) -> str:
    return "; ".join(phrase for phrase in (note.going, note.cover, note.sight) if phrase) + "."


def runs_of(note: SquareNote) -> list[Run]:
    """A note as one paragraph: the square's name and terrain and what that does, and then each line along its sides."""
    runs = [(f"{note.name} ", NAME)]
    if note.place:
        runs.append((f"{note.place}. ", PLACE))
    runs += [(f"{note.terrain}: ", NAME), (f"{_effects(note)} ", TEXT)]
    for line in note.lines:
        sides = listed([FACINGS[side] for side in line.sides])
        runs += [(f"{line.name} to the {sides}: ", NAME), (f"{_effects(line)} ", TEXT)]
    return runs


def _lines(runs: list[Run], room: float) -> list[list[Run]]:
    """The runs, broken at spaces into lines that are no wider than `room`."""
    lines: list[list[Run]] = [[]]
    used = 0.0
    for text, style in runs:
        for word in text.split():
            if lines[-1] and used + measure(word, style) > room:
                lines.append([])
                used = 0
            lines[-1].append((f"{word} ", style))
            used += measure(f"{word} ", style)
    return lines


def height_of_note(note: SquareNote, room: float) -> float:
    """The height that a note needs, if it is no wider than `room`."""
    return LINE_HEIGHT * len(_lines(runs_of(note), room))


def draw_square_note(canvas: Canvas, box: Box, note: SquareNote) -> None:
    """Draw a note on walnut, midway down a box. If the box is too small for all of it, it ends in an ellipsis."""
    lines = _lines(runs_of(note), box.w)
    most = max(1, int(box.h // LINE_HEIGHT))
    if len(lines) > most:
        lines = [*lines[: most - 1], [*lines[most - 1][:-1], ("…", TEXT)]]
    for number, line in enumerate(lines):
        canvas.runs(line, (box.x, box.cy + LINE_HEIGHT * (number - (len(lines) - 1) / 2)))
