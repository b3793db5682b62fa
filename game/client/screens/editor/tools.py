"""What each of the editor's tools does to a square or an edge, and the palette that offers them."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

from game.client.look import art, lines, theme
from game.client.look.box import Box
from game.client.screens.editor.draft import Draft
from game.client.ui import widgets
from game.client.ui.frame import Frame
from game.core.grid import Edge, Square
from game.core.ground import OPEN
from game.core.ruleset import ScenarioSchema, UnitOption
from game.core.sides import SIDES, Side
from game.core.words import spoken


class Tool(NamedTuple):
    kind: Literal["hand", "terrain", "area", "line", "bridge", "piece"]
    name: str
    unit_option: UnitOption | None = None

    @property
    def on_edges(self) -> bool:
        return self.kind in ("line", "bridge")


HAND = Tool("hand", "select")
ADVICE = {
    "hand": ("Click a piece to name it, or drag it.", "A right click removes it."),
    "terrain": ("Paint squares: click or drag.", "A right click clears them."),
    "fortified": ("Mark the squares inside the walls.", "Any such square makes the battle a storm."),
    "objectives": ("Mark the objectives.", "At nightfall, the side that holds more of them wins."),
    "line": ("Draw along the grid lines: click or drag.", "A right click rubs out. By keyboard, Shift and an arrow."),
    "bridge": ("Click an edge that has a line on it.", "Click again to take the bridge away."),
    "piece": ("Click a square to place it.", "A right click removes a piece."),
}


def is_there(draft: Draft, tool: Tool, place: Square | Edge) -> bool:
    """Whether a stroke that starts here should take away what the tool makes, not add it."""
    ground = draft.scenario.ground
    return (tool.kind == "area" and place in ground.area(draft.ruleset.schema.area)) or (
        tool.kind == "bridge" and place in ground.bridges
    )


def brush(draft: Draft, tool: Tool, place: Square | Edge, erasing: bool) -> None:
    if isinstance(place, tuple):
        draft.bridge(place, not erasing) if tool.kind == "bridge" else draft.draw_line(
            place, None if erasing else tool.name
        )
    elif tool.kind == "area":
        draft.mark(place, not erasing)
    else:
        draft.paint(place, OPEN if erasing else tool.name)


def draw_palette(
    frame: Frame, box: Box, schema: ScenarioSchema, chosen: Tool, side: Side, choose: Callable[[Tool, Side], object]
) -> None:
    squares = [*(Tool("terrain", terrain) for terrain in schema.terrains), Tool("area", schema.area)]
    edges = [*(Tool("line", line) for line in schema.lines), Tool("bridge", "bridge")]
    pieces = [
        HAND,
        *(
            Tool("piece", unit_option.label, unit_option)
            for unit_option in schema.unit_options
            if not unit_option.unit.settings
        ),
    ]
    groups = (("Squares", squares, 4), ("Edges", edges, 5 if len(edges) <= 5 else 4), ("Pieces", pieces, 4))
    height = min(96, (box.h - 3 * 42 - 44) / sum(-(-len(tools) // across) for _, tools, across in groups) - 5)
    for title, tools, across in groups:
        head, box = box.cut_top(32, 5)
        widgets.heading(frame, head, title)
        if tools is pieces:
            row, box = box.cut_top(36, 8)
            widgets.choice(
                frame, row, "Side", {each: each.capitalize() for each in SIDES}, side, partial(choose, chosen)
            )
        area, box = box.cut_top(-(-len(tools) // across) * (height + 5), 5)
        for cell, tool in zip(
            (cell for row in area.rows(height, 5) for cell in row.columns(across, 5)), tools, strict=False
        ):
            widgets.tile(frame, cell, f"Tool: {spoken(tool.name)}", partial(choose, tool, side), tool == chosen)
            label, picture = cell.inset(2, 5).cut_bottom(16, 2)
            widgets.caption(frame, spoken(tool.name), theme.PROSE.sized(15), label)
            _draw_tool(frame, Box.around(picture.centre, *(min(picture.w - 8, picture.h),) * 2), tool, side)


def _draw_tool(frame: Frame, box: Box, tool: Tool, side: Side) -> None:
    if tool.unit_option:
        art.draw_emblem(
            frame,
            side,
            tool.unit_option.art or tool.unit_option.unit.kind,
            (box.cx, box.cy - 2),
            min(47, box.w * (0.66 if tool.unit_option.token else 0.84)),
        )
    elif tool.kind == "hand":
        frame.icon("hand", box.centre, box.w * 0.7, theme.BRASS)
    else:
        frame.plate(box, "#ecd9b4" if tool.kind != "area" else "#e9bfa2", radius=3)
        if tool.on_edges:
            lines.draw_sample(frame, tool.name, box)
        elif tool.kind == "area":
            frame.icon("flag", box.centre, box.w * 0.6, theme.INK)
        elif tool.name != OPEN:
            art.draw(frame, f"terrain/{tool.name}", box.centre, box.w - 2)
