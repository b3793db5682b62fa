"""Saving an army to the player's files, and choosing one from them."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.army_builder import ArmyBuilder
from game.client.look import theme
from game.client.look.box import Box
from game.client.look.liveries import LIVERIES
from game.client.look.theme import Style
from game.client.screens.saving import ask_for_name
from game.client.screens.setup.builder.names import LONGEST
from game.client.ui import widgets
from game.client.ui.dialogs import Dialog
from game.client.ui.frame import Command, Frame
from game.client.ui.screen import Application, Screen
from game.client.ui.scrolling import Scroll
from game.core.setting_up import points_of
from game.core.words import counted
from game.files.army_files import ArmyFile, army_path, save_army, saved_armies
from game.files.disk import unused
from game.files.folders import Folders

TOO_DEAR = "Choose a larger size, or sell some of it."
SHARING = "Send the file to a friend, who can drop it on the game's window."


def ask_to_save(screen: Screen, builder: ArmyBuilder, then: Command | None = None) -> None:
    """Ask for a file's name, save an army under it, and say where it is. After that, call `then` if it is given.

    An army that has no name of its own takes the file's.
    """
    custom = builder.custom
    name = custom.army(builder.side).name

    def save(path: Path) -> None:
        if builder.muster.name.strip() in ("", builder.army_list.title) and path.stem != name:
            builder.rename(path.stem[:LONGEST].strip())
        save_army(path, custom.ruleset, custom.army(builder.side), overwrite=True)
        custom.note_stored(builder.side)
        screen.ask(Dialog("The army is saved", f"It is in {path}\n{SHARING}", (("Close", then),)))

    ask_for_name(screen, "Save the army", "Save", name, save, partial(army_path, screen.app.folders))


def before_losing(screen: Screen, builders: Sequence[ArmyBuilder], then: Command) -> None:
    """Call `then`, having asked the player whether to save or discard each of those armies that is in no file."""
    unsaved = [builder for builder in builders if builder.custom.is_unsaved(builder.side)]
    if not unsaved:
        then()
        return
    first, *others = unsaved
    go_on = partial(before_losing, screen, others, then)
    answers = (("Keep it", None), ("Save", partial(ask_to_save, screen, first, go_on)), ("Discard", go_on))
    name = first.custom.army(first.side).name
    screen.ask(Dialog("Save your army?", f'"{name}" has changes that are not saved.', answers))


def keep_unsaved(folders: Folders, builder: ArmyBuilder) -> Path | None:
    """Save an army that is in no file, under a name that is free, and return its path. May raise FileError."""
    custom = builder.custom
    if not custom.is_unsaved(builder.side):
        return None
    army = custom.army(builder.side)
    path = unused(army_path(folders, army.name))
    save_army(path, custom.ruleset, army)
    custom.note_stored(builder.side)
    return path


def ask_to_load(screen: Screen, builder: ArmyBuilder) -> None:
    """Let the player choose one of his saved armies."""
    screen.app.push(ShelfScreen(screen.app, builder))


class ShelfScreen(Screen):
    """Lists the player's armies for one ruleset. The one that he chooses goes to the builder."""

    def __init__(self, app: Application, builder: ArmyBuilder) -> None:
        super().__init__(app)
        self.builder = builder
        self.shelf = saved_armies(app.folders, builder.custom.ruleset.name)
        self.scroll = Scroll()
        self._note_scroll = Scroll()
        if self.shelf.armies:
            self.focus = self.shelf.armies[0].path.name

    def _take(self, file: ArmyFile) -> None:
        """Load an army and go back, saying so if the battle's points had to be raised for it."""
        custom = self.builder.custom
        points = custom.points
        self.builder.load(file.army)
        self.app.pop()
        if custom.left(self.builder.side) < 0:
            self.app.notify(f"This army costs more than a battle on this board allows. {TOO_DEAR}")
        elif custom.points != points:
            self.app.notify(f"The battle is raised to {custom.points} points, to pay for this army.")

    def draw(self, frame: Frame) -> None:
        body = self.page(frame, f"Your armies: {self.builder.custom.ruleset.title}", widest=1000)
        note, body = body.cut_bottom(72, 10)
        self._note_scroll.paragraph(frame, note, f"They are kept in {self.app.folders.armies}\n{SHARING}", theme.ASIDE)
        files: list[ArmyFile | Path] = [*self.shelf.armies, *self.shelf.unreadable]
        if not files:
            advice = "You have saved no army for these rules. Build one, and press Save."
            frame.text(advice, theme.PROSE.sized(22), body.centre, "centre", room=body.w)
        for row, file in self.scroll.rows(frame, body, files, 62, 6):
            if isinstance(file, Path):
                why = partial(self.tell, "That army cannot be read", self.shelf.unreadable[file])
                widgets.tile(frame, row, file.name, why)
                frame.icon("barred", (row.x + 30, row.cy), 26, theme.WARNING)
                _draw_words(frame, row, file.name, "Cannot be read. Choose it to see why.")
            else:
                self._draw_army(frame, row, file)

    def _draw_army(self, frame: Frame, row: Box, file: ArmyFile) -> None:
        """Draw an army's colour, name, list, size and file. A click loads it."""
        army = file.army
        recruiter = self.builder.recruiter
        widgets.tile(frame, row, file.path.name, partial(self._take, file))
        frame.icon("flag", (row.x + 30, row.cy), 28, LIVERIES[army.colour].on_walnut if army.colour else theme.QUIET)
        units = counted(sum(map(recruiter.establishment.fights, army.units)), "unit")
        points = counted(points_of(recruiter, army.units), "point")
        title = recruiter.army_list(army.army_list).title
        _draw_words(frame, row, army.name, f"{title}: {units}, {points}. In {file.path.name}")


def _draw_words(frame: Frame, row: Box, title: str, note: str) -> None:
    """Draw the two lines of a row of the list."""
    frame.text(title, Style(theme.DISPLAY, 23), (row.x + 60, row.cy - 11), room=row.w - 72)
    frame.text(note, theme.ASIDE, (row.x + 60, row.cy + 14), room=row.w - 72)
