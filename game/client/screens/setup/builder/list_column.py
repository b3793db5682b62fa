"""The builder's column of what may be bought."""

from functools import partial

from game.army_builder import ArmyBuilder
from game.client.look import art, theme
from game.client.look.box import Box
from game.client.look.canvas import Run, height_of
from game.client.look.theme import Style
from game.client.screens.setup.army_controls import FIGURE, draw_list_choice
from game.client.screens.setup.builder.dragging import Dragging, Load
from game.client.ui import widgets
from game.client.ui.frame import Frame
from game.client.ui.scrolling import Scroll, whole_rows
from game.core.army_lists import MOST_PIECES, Limits, ListEntry
from game.core.umpire import Stats

ROW = 50
SMALL = theme.ASIDE.sized(16)


def stat_runs(stats: Stats) -> list[Run]:
    """A piece's values as they are set in a line, each after its heading."""
    runs = []
    for heading, value in stats:
        runs += [(f"{heading} ", SMALL), (f"{value}  ", Style(theme.SERIF, 16))]
    return runs


def _in_words(limits: Limits) -> str:
    """How many an army may have, or an empty text if it may have any number."""
    least, most = limits
    if most == MOST_PIECES:
        return f"{least} or more" if least else ""
    if least == most:
        return f"just {most}"
    return f"{least} to {most}" if least else f"up to {most}"


class ListColumn:
    """The choice of list, and a row for each of its entries, which is bought with plus and minus or by dragging."""

    def __init__(self, builder: ArmyBuilder, dragging: Dragging) -> None:
        self.builder = builder
        self.dragging = dragging
        self.scroll = Scroll()

    def draw(self, frame: Frame, box: Box) -> None:
        army_list = self.builder.army_list
        row, box = box.cut_top(38, 6)
        draw_list_choice(frame, row, self.builder)
        note, box = box.cut_top(height_of(army_list.note, theme.ASIDE, box.w), 6)
        frame.paragraph(army_list.note, theme.ASIDE, note)
        for row, entry in self.scroll.rows(frame, whole_rows(box, ROW), army_list.entries, ROW):
            self._draw_entry(frame, row, entry)

    def _step(self, entry: ListEntry, direction: int) -> None:
        if direction > 0:
            self.builder.buy(entry)
        else:
            self.builder.sell(entry)

    def _draw_entry(self, frame: Frame, row: Box, entry: ListEntry) -> None:
        """Draw an entry's picture, name, limits, cost and values, and how many of it the army has."""
        builder = self.builder
        recruiter = builder.recruiter
        is_at_fault = any(fault.entry is entry and fault.piece is None for fault in builder.faults)
        picture = f"units/{builder.custom.ruleset.schema.art(entry.unit.kind)}"
        frame.rule(row.x, row.y, row.w, "#3d2d1e")
        art.draw(frame, picture, (row.x + 17, row.cy), 34)
        upper, lower = row.cut_left(42).rest.cut_top(31)
        control, upper = upper.cut_right(92, 8)
        cost, upper = upper.cut_right(46, 4)
        frame.runs([(str(recruiter.cost(entry.unit)), FIGURE), (" pt", SMALL)], (cost.right, cost.cy + 2), "right")
        colour = theme.WARNING if is_at_fault else theme.QUIET
        used = frame.text(_in_words(builder.limits(entry)), SMALL.tinted(colour), (upper.right, upper.cy + 2), "right")
        if is_at_fault:
            frame.icon("state", (upper.right - used - 12, upper.cy + 1), 17, theme.WARNING)
            used += 22
        frame.text(entry.label, theme.PROSE.sized(19), (upper.x, upper.cy + 2), room=upper.w - used - 4)
        frame.runs(stat_runs(recruiter.stats(entry.unit)), (lower.x, lower.cy - 1), room=lower.w)
        count = builder.count(entry)
        widgets.stepper(
            frame,
            Box(control.x, control.y + 3, control.w, 28),
            f"Buy {entry.label}",
            str(count) if count else "·",
            partial(self._step, entry),
            can_lower=count > 0,
            can_raise=builder.can_buy(entry),
        )
        if builder.can_buy(entry):
            handle = row.cut_right(control.w).rest
            self.dragging.handles.append((handle, Load(picture, entry.label, partial(builder.buy, entry))))
