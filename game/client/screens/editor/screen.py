"""The editor's screen: the palette, the map, and saving and trying what is on it."""

import math
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame

from game.battle import Battle
from game.client.look import counters, marks, theme
from game.client.look.box import Box, Point
from game.client.look.canvas import Canvas
from game.client.look.lines import SQUARE
from game.client.look.map import Chart, box_of, middle_of
from game.client.look.theme import Style
from game.client.screens.battle.layout import Layout
from game.client.screens.battle.screen import BattleScreen
from game.client.screens.editor import tools
from game.client.screens.editor.details import Details
from game.client.screens.editor.draft import Draft
from game.client.screens.editor.keeping import Keeping
from game.client.screens.editor.tools import HAND, Tool
from game.client.ui import widgets
from game.client.ui.dialogs import Dialog
from game.client.ui.frame import Command, Frame, Spot
from game.client.ui.keys import ARROWS, Key
from game.client.ui.screen import Application, Screen
from game.core.grid import AHEAD, Edge, Grid, Square, edge_between
from game.core.scenario import Scenario
from game.core.sides import ATTACKER, DEFENDER, HUMAN, Side
from game.core.words import counted
from game.files.editing import Workfile
from game.files.errors import FileError

MAP = "map"


class EditorScreen(Screen):
    home = "Editor"
    pans_by_right_button = False

    def __init__(self, app: Application, workfile: Workfile, recovered: tuple[Path, Scenario] | None = None) -> None:
        """`recovered` is a copy of unsaved work on that file, and what it holds."""
        super().__init__(app)
        self.draft = Draft(workfile.scenario)
        if recovered:
            self.draft.change(recovered[1])
        self.keeping = Keeping(app, self.draft, workfile, recovered[0] if recovered else None)
        self.details = Details(self.draft)
        self.tool = HAND
        self.side: Side = ATTACKER
        self.cursor: Square = 0
        self._stroke: tuple[Point, bool] | None = None
        """While a brush is down: where it was last, and whether it is rubbing out."""
        self._carrying = False

    @property
    def grid(self) -> Grid:
        return self.draft.scenario.ground.grid

    @property
    def chart(self) -> Chart:
        return self.camera.chart

    # Saving, trying and leaving.

    def tick(self) -> bool:
        self.keeping.tick()
        return False

    def leave(self, then: Command) -> None:
        def discard() -> None:
            self.keeping.drop_copy()
            then()

        if not self.keeping.unsaved:
            discard()
            return
        answers = (("Keep editing", None), ("Save", partial(self.keeping.save, then)), ("Discard", discard))
        self.app.screen.ask(
            Dialog("Save your changes?", f'"{self.draft.scenario.title}" has changes that are not saved.', answers)
        )

    def rescue(self, folder: Path, name: str) -> Path | None:
        return self.keeping.keep_copy(
            self.keeping.copy if folder == self.app.folders.saves else folder / f"{name}.yaml"
        )

    def back(self) -> None:
        self.leave(self.app.pop)

    def _try(self) -> None:
        def begin(attacker: str, defender: str) -> None:
            battle = Battle.start(self.draft.scenario)
            battle.players = {ATTACKER: attacker, DEFENDER: defender}
            with suppress(FileError):  # no time passes for this screen while another is on top
                self.keeping.keep_copy(self.keeping.copy)
            self.app.push(BattleScreen(self.app, battle))

        sides = {
            "Attack the captain": (HUMAN, "captain"),
            "Defend against him": ("captain", HUMAN),
            "Play both sides": (HUMAN, HUMAN),
            "Watch two captains": ("captain", "captain"),
        }
        self.ask(
            Dialog(
                "Try the battle",
                "",
                [*((label, partial(begin, *players)) for label, players in sides.items()), ("Cancel", None)],
            )
        )

    # Input.

    def _choose(self, tool: Tool, side: Side) -> None:
        self.tool, self.side = tool, side

    def _place_at(self, point: Point, reach: float = 0.5) -> Square | Edge | None:
        """The square, or for a tool that draws lines the edge whose middle is within `reach` squares."""
        if not self.tool.on_edges:
            return self.chart.square_at(point)
        square = self.chart.square_at(point)
        sides = (
            ()
            if square is None
            else (
                edge_between(square, other) for step in AHEAD if (other := self.grid.beside(square, *step)) is not None
            )
        )
        distance, edge = min(
            ((math.dist(self.chart.on_map(point), middle_of(self.grid, edge)), edge) for edge in sides),
            default=(0, None),
        )
        return edge if distance <= reach * SQUARE else None

    def _piece_at(self, point: Point) -> str | None:
        placed, square = counters.arrange(self.grid, self.draft.view.counters), self.chart.square_at(point)
        under = [each for each in reversed(placed) if each.box.holds(self.chart.on_map(point))]
        return next((each.counter.id for each in (*under, *placed) if each.counter.square == square), None)

    def on_press(self, point: Point, button: int) -> bool:
        square, erasing = self.chart.square_at(point), button == pygame.BUTTON_RIGHT
        if square is None:
            return False
        self.focus, self.cursor = MAP, square
        self.draft.end_stroke()
        if self.tool.kind in ("hand", "piece"):
            self._handle_piece(self._piece_at(point), square, erasing)
        elif (place := self._place_at(point)) is not None:
            self._stroke = point, self._brush(place, erasing)
        return True

    def _brush(self, place: Square | Edge, erasing: bool) -> bool:
        erasing = erasing or tools.is_there(self.draft, self.tool, place)
        if self.tool.kind == "bridge" and place not in self.draft.scenario.ground.edges:
            self.app.notify("A bridge needs something to cross. Draw a line on that edge first.")
        tools.brush(self.draft, self.tool, place, erasing)
        return erasing

    def _handle_piece(self, piece: str | None, square: Square, erasing: bool) -> None:
        details, chosen = self.details, self.draft.find(self.details.selected)
        if erasing:
            self.draft.alter(piece or "", None)
        elif self.tool.unit_option:
            details.select(self.draft.enlist(self.side, self.tool.unit_option, square))
        elif chosen and (piece is None or chosen[1].square is None):
            self.draft.place(chosen[1].id, square)
        else:
            details.select(piece)
            self._carrying = piece is not None

    def on_drag(self, point: Point) -> None:
        if self._stroke:
            (x, y), erasing = self._stroke
            for step in range(1, 33):  # a quick hand skips squares between two events
                place = self._place_at((x + (point[0] - x) * step / 32, y + (point[1] - y) * step / 32), reach=0.3)
                if place is not None:
                    tools.brush(self.draft, self.tool, place, erasing)
            self._stroke = point, erasing

    def on_release(self, point: Point) -> None:
        square = self.chart.square_at(point)
        if self._carrying and self.details.selected and square not in (None, self.cursor):
            self.draft.place(self.details.selected, square)
        self._stroke, self._carrying = None, False

    def on_chord(self, key: Key) -> None:
        if key.control and (key.code == pygame.K_y or (key.code == pygame.K_z and key.shift)):
            self.draft.redo()
        elif key.control and key.code == pygame.K_z:
            self.draft.undo()
        elif key.control and key.code == pygame.K_s:
            self.keeping.save()

    def on_key(self, key: Key) -> bool:
        is_for_the_map = self.focus == MAP and key.code in (
            *ARROWS,
            pygame.K_SPACE,
            pygame.K_DELETE,
            pygame.K_BACKSPACE,
        )
        if is_for_the_map:
            self.app.by_keyboard = True
            self._key_on_map(key)
        return is_for_the_map

    def _key_on_map(self, key: Key) -> None:
        self.draft.end_stroke()
        if key.code in ARROWS:
            across, down = ARROWS[key.code]
            beside = self.grid.beside(self.cursor, across, down)
            if beside is not None and key.shift and self.tool.on_edges:
                edge = edge_between(self.cursor, beside)
                self._brush(edge, erasing=self.draft.scenario.ground.edges.get(edge) == self.tool.name)
            elif beside is not None:
                self.cursor = beside
                self.camera.reveal(beside)
        elif not self.tool.on_edges:
            centre = self.chart.square_box(self.cursor).centre
            self.on_press(centre, pygame.BUTTON_LEFT if key.code == pygame.K_SPACE else pygame.BUTTON_RIGHT)
            self.on_release(centre)

    # Drawing.

    def draw(self, frame: Frame) -> None:
        draft, layout = self.draft, Layout.of(frame, self.grid, self.camera)
        self.cursor = min(self.cursor, self.grid.squares[-1])
        left = Box(layout.left.x, layout.left.y, layout.left.w, layout.right.h)
        tools.draw_palette(frame, left, draft.ruleset.schema, self.tool, self.side, self._choose)
        frame.spot(Spot(MAP, self.chart.box, None))
        self._draw_map(frame, self.chart.draw(frame, draft.view.ground, draft.view.centre_line))
        lead, rest = tools.ADVICE[self.tool.name if self.tool.kind == "area" else self.tool.kind]
        widgets.prompt(
            frame,
            layout.foot[1],
            lead,
            "The ground will be rolled; painting it ends that." if draft.scenario.recipe else rest,
        )
        main, box = layout.right.cut_bottom(widgets.MAIN_HEIGHT, 12)
        faults, box = box.cut_bottom(138, 10)
        self.details.draw(frame, box)
        self._draw_faults(frame, faults)
        widgets.button(frame, main, "Try the battle", None if draft.flaws else self._try, key=pygame.K_F5, main=True)
        title, middle, back = layout.bar
        frame.runs(
            [("Editor", theme.TITLE), ("   unsaved changes" * self.keeping.unsaved, theme.ASIDE)],
            (title.x, title.cy),
            room=title.w,
        )
        commands = (
            ("Undo", "undo", draft.undo if draft.past else None),
            ("Redo", "redo", draft.redo if draft.future else None),
            ("Save", "save", self.keeping.save),
            ("Save as", "save", self.keeping.save_as),
        )
        for cell, (label, icon, command) in zip(middle.columns(len(commands), 10), commands, strict=True):
            widgets.button(frame, cell, label, command, icon=icon)
        widgets.button(frame, back.cut_right(150)[0], "Back", self.back, key=pygame.K_ESCAPE)

    def _draw_map(self, frame: Frame, canvas: Canvas) -> None:
        draft, by_keyboard = self.draft, self.app.by_keyboard and self.focus == MAP
        for square, side in draft.view.flags:
            marks.flag(canvas, box_of(self.grid, square), side)
        for square in {flaw.square for flaw in draft.flaws if flaw.square is not None}:
            marks.light(canvas, box_of(self.grid, square), "fault")
        for placed in counters.arrange(self.grid, draft.view.counters):
            chosen = placed.counter.id == self.details.selected
            counters.draw_placed(
                canvas, placed._replace(counter=placed.counter._replace(pinned=False)), theme.GOLD if chosen else None
            )
            if chosen and self._carrying and self.chart.square_at(frame.pointer) != placed.counter.square:
                counters.draw_counter(canvas, placed.counter, self.chart.on_map(frame.pointer), 1.05, 0.85)
        place = (
            self.cursor if by_keyboard else self._place_at(frame.pointer) if frame.hovering(self.chart.box) else None
        )
        if isinstance(place, tuple):
            (x1, _), (x2, _) = self.grid.edge_ends(place)
            marks.cursor(canvas, Box.around(middle_of(self.grid, place), *((SQUARE, 26) if x1 != x2 else (26, SQUARE))))
        elif place is not None:
            marks.cursor(canvas, box_of(self.grid, place))

    def _draw_faults(self, frame: Frame, box: Box) -> None:
        flaws = self.draft.flaws
        head, box = box.cut_top(30, 2)
        widgets.heading(frame, head, counted(len(flaws), "fault").capitalize() if flaws else "No faults")
        if flaws:
            frame.paragraph("\n".join(flaw.message for flaw in flaws), Style(theme.SERIF, 17, theme.WARNING), box)
        else:
            frame.paragraph(self.draft.view.aim, theme.ASIDE, box)
