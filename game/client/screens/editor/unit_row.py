"""A unit's row in one of the editor's lists."""

from game.client.look import art, theme
from game.client.look.box import Box
from game.client.look.canvas import Canvas
from game.client.look.theme import Style
from game.client.screens.editor.draft import Draft
from game.core.scenario import Unit
from game.core.sides import Side
from game.core.words import spoken


def draw_unit_row(canvas: Canvas, row: Box, draft: Draft, side: Side, unit: Unit) -> None:
    """Draw a unit's emblem, id, name and square, and the turn in which it arrives if that is a later one."""
    arrival = next((each for each in draft.view.arrivals if each.counter.id == unit.id), None)
    counters = [arrival.counter] if arrival else draft.view.counters
    counter = next((counter for counter in counters if counter.id == unit.id), None)
    label = counter.label if counter else spoken(unit.kind).capitalize()
    art.draw_emblem(canvas, side, draft.ruleset.schema.art(unit.kind), (row.x + 18, row.cy - 1), 22)
    where = "no square" if unit.square is None else draft.scenario.ground.grid.names[unit.square]
    if arrival:
        where += f", turn {arrival.turn}"
    used = canvas.text(where, theme.ASIDE, (row.right - 10, row.cy), "right")
    colour = canvas.livery[side].on_walnut
    if draft.view.rosters:  # on such a board a piece goes by its name alone
        name = [(counter.name if counter else unit.name or label, theme.PROSE.tinted(colour))]
    else:
        name = [(unit.id, Style(theme.SANS_BOLD, 14, colour)), (f"  {unit.name or label}", theme.PROSE)]
    canvas.runs(name, (row.x + 38, row.cy), room=row.w - used - 58)
