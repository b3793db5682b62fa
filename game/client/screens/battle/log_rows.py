"""Sets the entries of the log out in rows. They wrap to any width, and are never set smaller or cut short."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.client.look import theme
from game.client.look.canvas import Canvas, measure, wrap
from game.client.look.theme import Style
from game.client.screens.battle.journal import Passage
from game.core.log import Line
from game.core.view import Text

SIZE = 17
SMALL_SIZE = 14
PIXELS = 13
SMALL_PIXELS = 11.3
"""With `PIXELS`, the least sizes in a small window."""
LEADING = 1.2
DICE_COLUMN = 0.42
"""How far across the dice of a roll begin, if its words leave room."""
GAP = 8
SHOW_MOMENT = "Show this moment"


class Words(NamedTuple):
    """A run of text in a row."""

    x: float
    text: str
    style: Style
    rule: str = ""
    """The number of the rule that a click on it opens, if any."""


class Die(NamedTuple):
    """A die in a row. It is dark if it did not score."""

    x: float
    face: int
    fill: str
    pips: str


class Row(NamedTuple):
    """One row of an entry."""

    height: float
    words: tuple[Words, ...] = ()
    dice: tuple[Die, ...] = ()
    line: Line | None = None
    """The event that it tells of, if it is in the opened part of its entry."""
    visits: bool = False
    """Whether a click on it shows the battle as it stood after the entry."""

    @property
    def end(self) -> float:
        """Where its words end."""
        return max((each.x + measure(each.text, each.style) for each in self.words), default=0)


class Typesetter:
    """Sets text for one canvas, in rows of one width."""

    def __init__(self, canvas: Canvas, width: float) -> None:
        self.canvas = canvas
        self.width = width
        self.prose = Style(theme.SERIF, max(SIZE, PIXELS / canvas.scale))
        self.small = Style(theme.SANS, max(SMALL_SIZE, SMALL_PIXELS / canvas.scale), theme.QUIET)
        self.die_size = self.prose.size * 1.06

    def _styled(self, text: Text, style: Style) -> list[Words]:
        """A text's spans in their styles. Ids are for the notation, and are left out."""
        spans = tuple(span for span in text if span.tone != "id")
        return [Words(0, words, each) for words, each in self.canvas.styled(spans, style)]

    def _flow(self, runs: Iterable[Words], line: Line | None = None) -> list[Row]:
        """Break runs of text into rows, between words where it can."""
        rows: list[list[Words]] = [[]]
        x = 0.0
        for word in self._words(runs):
            *start, last = word
            length = sum(measure(part.text, part.style) for part in start) + measure(last.text.rstrip(), last.style)
            if rows[-1] and x + length > self.width:
                rows.append([])
                x = 0
            for part in word:
                row = rows[-1]
                if row and (row[-1].style, row[-1].rule) == (part.style, part.rule):
                    row[-1] = row[-1]._replace(text=row[-1].text + part.text)
                else:
                    row.append(part._replace(x=x))
                x = row[-1].x + measure(row[-1].text, part.style)
        return [Row(max(each.style.size for each in row) * LEADING, tuple(row), line=line) for row in rows if row]

    def _words(self, runs: Iterable[Words]) -> list[list[Words]]:
        """The runs as words, each with the space after it. One may have two styles, as a name and its colon do."""
        words: list[list[Words]] = [[]]
        for run in runs:
            if run.rule and len(words) > 1 and not words[-1]:
                words.pop()  # so that a rule's number stays with the word before it
            for part in re.findall(r"[^ ]+ *| +", run.text):
                is_too_long = measure(part, run.style) > self.width - GAP
                pieces = wrap(part.rstrip(), run.style, self.width - GAP) if is_too_long else ()
                for piece in pieces[:-1]:
                    words += [[run._replace(text=piece)], []]
                    part = part.removeprefix(piece)
                words[-1].append(run._replace(text=part))
                if part.endswith(" ") and not part.strip().isdigit():  # a count stays with what it counts
                    words.append([])
        return [word for word in words if word]

    def heading(self, text: Text) -> list[Row]:
        """The rows of a heading."""
        return self._flow(self._styled(text, Style(theme.DISPLAY, self.prose.size, theme.BRASS)))

    def paragraph(self, text: Text, is_quiet: bool = False) -> list[Row]:
        """The rows of some sentences."""
        style = Style(theme.ITALIC, self.prose.size * 0.94, theme.QUIET) if is_quiet else self.prose
        return self._flow(self._styled(text, style))

    def entry(self, passage: Passage, is_open: bool) -> list[Row]:
        """The rows of an entry, and if it is open those of each of its events."""
        entry = passage.entry
        if entry.icon == "heading":
            return self.heading(entry.text)
        rows = self.paragraph(entry.text, entry.is_routine)
        if is_open and rows:
            for line in passage.lines:
                rows += [Row(3), *self._roll(line)] if line.dice and not line.card else self._event(line)
            (*start, link) = self._flow([Words(0, SHOW_MOMENT, self.small.tinted(theme.BRASS))])
            rows += [*start, link._replace(visits=True, height=link.height + 4)]
        return rows

    def _event(self, line: Line) -> list[Row]:
        """The rows for an event that is no roll, with anything more that is said of it."""
        style = self.prose.sized(self.prose.size * 0.94)
        return self._flow(self._styled(line.text, style), line) + self._flow(self._styled(line.detail, style), line)

    def _roll(self, line: Line) -> list[Row]:
        """The rows for a roll: who rolled, the dice and the result; and under those what was needed, and why."""
        *rows, last = self._flow(self._styled(line.text, self.prose.sized(self.prose.size * 0.94)), line)
        pitch = self.die_size * 1.1
        blank = Row(self.die_size + 3, line=line)
        result = Words(0, line.result, Style(theme.SANS_BOLD, self.small.size))
        length = measure(result.text, result.style)
        x = max(last.end + GAP, self.width * DICE_COLUMN)
        if x + pitch * len(line.dice) + GAP + length > self.width:
            rows.append(last)
            last = blank
            x = 0
        for die in self._dice(line):
            if x + self.die_size > self.width:
                rows.append(last)
                last = blank
                x = 0
            last = last._replace(height=blank.height, dice=(*last.dice, die._replace(x=x)))
            x += pitch
        if x + GAP + length <= self.width + 0.01:
            rows.append(last._replace(words=(*last.words, result._replace(x=self.width - length))))
        else:
            rows += [last, *self._flow([result], line)]
        return rows + self._flow(self._reasons(line), line)

    def _dice(self, line: Line) -> list[Die]:
        """The dice of a roll. Those of a handful go best first, and any that scored are in their side's colour."""
        colour = self.canvas.livery[line.side].fill if line.side else theme.BRASS
        ink = self.canvas.livery[line.side].on_fill if line.side else theme.INK
        if not line.scoring:
            return [Die(0, face, colour, ink) for face in line.dice]
        best_first = sorted(zip(line.dice, line.scoring, strict=True), reverse=True)
        return [
            Die(0, face, colour, ink) if scored else Die(0, face, theme.BAR, theme.QUIET) for face, scored in best_first
        ]

    def _reasons(self, line: Line) -> list[Words]:
        """What a roll needed and each of its modifiers, with the number of its rule after each."""
        wanted = line.wanted[:1].upper() + line.wanted[1:]
        runs = self._cited(wanted, line.rule)
        for item in line.items:
            runs += [Words(0, " · ", self.small), *self._cited(f"{item.label} {item.amount}", item.rule)]
        return runs

    def _cited(self, words: str, rule: str) -> list[Words]:
        """Some small words, and after them the number of their rule, if they have one."""
        if not rule:
            return [Words(0, words, self.small)]
        return [Words(0, f"{words} ", self.small), Words(0, f"({rule})", self.small.tinted(theme.BRASS), rule)]


def rules_of(lines: Sequence[Line]) -> list[str]:
    """The numbers of the rules behind some lines: those of their modifiers, and then those of the rolls."""
    numbers = [item.rule for line in lines for item in reversed(line.items)] + [line.rule for line in lines]
    return [number for number in dict.fromkeys(numbers) if number]
