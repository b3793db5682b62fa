"""The editor's screen: laying its parts out, and trying or leaving what is on it."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame

from game.battle import Battle
from game.client.look import theme
from game.client.look.box import Box, Point
from game.client.look.canvas import SHRINK, height_of
from game.client.look.map import Chart
from game.client.look.theme import Style
from game.client.screens.battle.layout import LargeLayout, Layout
from game.client.screens.battle.screen import BattleScreen
from game.client.screens.editor.details import Details
from game.client.screens.editor.draft import Draft
from game.client.screens.editor.drawing_board import KEYS, DrawingBoard
from game.client.screens.editor.palette import draw_palette, draw_tool_rack
from game.client.screens.editor.saving import Saver
from game.client.ui import widgets
from game.client.ui.dialogs import Dialog
from game.client.ui.frame import Command, Frame, Spot
from game.client.ui.keys import Key
from game.client.ui.screen import Application, Screen
from game.client.ui.scrolling import Scroll
from game.core.scenario import Scenario
from game.core.sides import ATTACKER, DEFENDER, HUMAN
from game.core.words import counted
from game.files.editing import Workfile
from game.files.errors import FileError

MAP = "map"
LEAST_FOR_FAULTS = 106.0
"""The height for the words under the heading of the faults."""


class Recovered(NamedTuple):
    """The file in which unsaved work was kept, and the scenario that it holds."""

    copy: Path
    scenario: Scenario


class EditorScreen(Screen):
    """Edits the scenario of a workfile, or unsaved work on it that has been recovered."""

    home = "Editor"
    pans_by_right_button = False

    def __init__(self, app: Application, workfile: Workfile, recovered: Recovered | None = None) -> None:
        super().__init__(app)
        self.draft = Draft(workfile.scenario)
        if recovered:
            self.draft.change(recovered.scenario)
        self.saver = Saver(app, self.draft, workfile, copy=recovered.copy if recovered else None)
        self.details = Details(self.draft)
        self._faults_scroll = Scroll()
        self.drawing_board = DrawingBoard(self.draft, self.details, self.camera, app.notify, self.ask)

    @property
    def chart(self) -> Chart:
        return self.camera.chart

    # Saving, trying and leaving.

    def tick(self) -> bool:
        """Keep the copy of unsaved work up to date. Returns False, as nothing here moves."""
        self.saver.tick()
        return False

    def leave(self, then: Command) -> None:
        """Call `then`, having first asked the player whether to save or discard any unsaved changes."""

        def discard() -> None:
            self.saver.drop_copy()
            then()

        if not self.saver.unsaved:
            discard()
            return
        warning = f'"{self.draft.scenario.title}" has changes that are not saved.'
        answers = (("Keep editing", None), ("Save", partial(self.saver.save, then)), ("Discard", discard))
        self.app.screen.ask(Dialog("Save your changes?", warning, answers))

    def rescue(self, folder: Path, name: str) -> Path | None:
        """Write any unsaved work to the folder, as the usual copy if it is the saves'. Returns the file, if any."""
        path = self.saver.copy if folder == self.app.folders.saves else folder / f"{name}.yaml"
        return self.saver.keep_copy(path)

    def back(self) -> None:
        self.leave(self.app.pop)

    def _ask_how_to_try(self) -> None:
        """Ask which sides the player will take, and which a captain, and then begin a trial of the battle."""
        answers = (
            ("Attack the captain", partial(self._try, attacker=HUMAN, defender="captain")),
            ("Defend against him", partial(self._try, attacker="captain", defender=HUMAN)),
            ("Play both sides", partial(self._try, attacker=HUMAN, defender=HUMAN)),
            ("Watch two captains", partial(self._try, attacker="captain", defender="captain")),
            ("Cancel", None),
        )
        self.ask(Dialog("Try the battle", answers=answers))

    def _try(self, attacker: str, defender: str) -> None:
        """Open a battle of the draft between these players, having kept a copy of any unsaved work."""
        battle = Battle.start(self.draft.scenario)
        battle.players = {ATTACKER: attacker, DEFENDER: defender}
        with suppress(FileError):  # no time passes for this screen while another is on top
            self.saver.keep_copy(self.saver.copy)
        self.app.push(BattleScreen(self.app, battle))

    # Input.

    def on_press(self, point: Point, button: int) -> bool:
        """Put the tool down, rubbing out with the right button. Returns whether the point is on the map."""
        if self.chart.square_at(point) is not None:
            self.focus = MAP  # first, since the tool may open a dialog that takes the focus
        return self.drawing_board.press(point, erasing=button == pygame.BUTTON_RIGHT)

    def on_drag(self, point: Point) -> None:
        self.drawing_board.drag(point)

    def on_release(self, point: Point) -> None:
        self.drawing_board.release(point)

    def on_chord(self, key: Key) -> None:
        """With Ctrl: Z undoes, Y or Shift and Z redoes, and S saves."""
        if not key.control:
            return
        if key.code == pygame.K_y or (key.code == pygame.K_z and key.shift):
            self.draft.redo()
        elif key.code == pygame.K_z:
            self.draft.undo()
        elif key.code == pygame.K_s:
            self.saver.save()

    def on_key(self, key: Key) -> bool:
        """Give the drawing board one of its keys, if the map has the focus. Returns whether it did."""
        if self.focus != MAP or key.code not in KEYS:
            return False
        self.app.by_keyboard = True
        self.drawing_board.key(key)
        return True

    # Drawing.

    def draw(self, frame: Frame) -> None:
        frame.wear(self.draft.scenario.colours)
        if self.drawing_board.grid.lettered:
            self._draw_beside_large_board(frame)
        else:
            self._draw_between_panels(frame)

    def _draw_between_panels(self, frame: Frame) -> None:
        """Draw a small board, with the tools to its left and the tabs to its right."""
        board = self.drawing_board
        layout = Layout.of(frame, board.grid, self.camera)
        left = layout.left._replace(h=layout.right.h)
        draw_palette(frame, left, self.draft.ruleset.schema, board.tool, board.side, board.choose)
        self._draw_board(frame, layout.foot.middle)
        main, box = layout.right.cut_bottom(widgets.MAIN_HEIGHT, 12)
        self.details.draw(frame, self._draw_faults(frame, box, LEAST_FOR_FAULTS))
        widgets.button(frame, main, "Try the battle", self._trial, key=pygame.K_F5, main=True)
        title, middle, back = layout.bar
        self._draw_bar(frame, title, middle)
        widgets.button(frame, back.cut_right(150).piece, "Back", self.back, key=pygame.K_ESCAPE)

    def _draw_beside_large_board(self, frame: Frame) -> None:
        """Draw a large board beside one panel, which has the tools over the tabs."""
        board = self.drawing_board
        layout = LargeLayout.of(frame, board.grid, self.camera)
        box = draw_tool_rack(frame, layout.panel, self.draft.ruleset.schema, board.tool, board.side, board.choose)
        self._draw_board(frame, layout.foot)
        if self.draft.flaws or self.details.has_room_for_the_aim:
            box = self._draw_faults(frame, box, LEAST_FOR_FAULTS / 2)
        self.details.draw(frame, box)
        back, main = layout.over_panel.cut_right(112, 8)
        widgets.small_button(frame, main, "Try the battle", self._trial, key=pygame.K_F5, main=True)
        tools, title = layout.over_map.cut_right(560, 10)
        self._draw_bar(frame, title, tools)
        widgets.button(frame, back, "Back", self.back, key=pygame.K_ESCAPE)

    @property
    def _trial(self) -> Command | None:
        """The command that tries the battle, or None while it has faults."""
        return None if self.draft.flaws else self._ask_how_to_try

    def _draw_board(self, frame: Frame, foot: Box) -> None:
        """Draw the map, and in the strip under it how to use the chosen tool."""
        frame.spot(Spot(MAP, self.chart.box, None))
        self.drawing_board.draw(frame, by_keyboard=self.app.by_keyboard and self.focus == MAP)
        self._draw_advice(frame, foot)

    def _draw_advice(self, frame: Frame, box: Box) -> None:
        """Say how to use the chosen tool, or warn that painting will stop the ground being rolled."""
        lead, rest = self.drawing_board.tool.advice
        if self.draft.scenario.recipe:
            rest = "The ground will be rolled; painting it ends that."
        widgets.prompt(frame, box, lead, rest)

    def _draw_bar(self, frame: Frame, title: Box, middle: Box) -> None:
        """Draw the title with a note of any unsaved changes, and the buttons to undo, redo and save."""
        runs = [("Editor", theme.TITLE)]
        if self.saver.unsaved:
            runs.append(("   unsaved changes", theme.ASIDE))
        frame.runs(runs, (title.x, title.cy), room=title.w)
        undo, redo, save, save_as = middle.columns(4, 10)
        widgets.button(frame, undo, "Undo", self.draft.undo if self.draft.past else None, icon="undo")
        widgets.button(frame, redo, "Redo", self.draft.redo if self.draft.future else None, icon="redo")
        widgets.button(frame, save, "Save", self.saver.save, icon="save")
        widgets.button(frame, save_as, "Save as", self.saver.save_as, icon="save")

    def _draw_faults(self, frame: Frame, box: Box, least: float) -> Box:
        """At the foot of a box, list the draft's faults, or else say how its battle is won. Returns the space left."""
        flaws = self.draft.flaws
        height = least
        if flaws:
            title = counted(len(flaws), "fault").capitalize()
            words = "\n".join(flaw.message for flaw in flaws)
            style = Style(theme.SERIF, 17, theme.WARNING)
        else:
            title = "No faults"
            words = self.draft.view.aim
            style = theme.ASIDE
            height = max(
                height, min(box.h * 0.5, height_of(words, frame.legible(style.sized(style.size * SHRINK)), box.w))
            )
        below, box = box.cut_bottom(height, 2)
        head, box = box.cut_bottom(30, 10)
        widgets.heading(frame, head, title)
        self._faults_scroll.paragraph(frame, below, words, style)
        return box
