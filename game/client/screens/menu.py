"""The main menu."""

from functools import partial
from pathlib import Path

from game.battle import Battle
from game.client.look import theme
from game.client.look.box import Box
from game.client.look.theme import Style
from game.client.screens.battle.picture import draw_position
from game.client.screens.editor.opening import begin_a_scenario, recover_work
from game.client.screens.learn.listing import LearnScreen
from game.client.screens.learn.puzzles import PuzzlesScreen
from game.client.screens.loading import Glimpse, LoadScreen, glimpse
from game.client.screens.opening import open_save
from game.client.screens.rules import RulesScreen
from game.client.screens.settings import SettingsScreen
from game.client.screens.setup.choosing import FIRST_CHOICE, ChooseScreen
from game.client.screens.setup.custom import CustomScreen
from game.client.ui import widgets
from game.client.ui.frame import Command, Frame
from game.client.ui.screen import COMPACT, Application, Screen
from game.core.sides import ATTACKER, DEFENDER, HUMAN
from game.core.view import View
from game.files import rescued
from game.files.settings import OPPONENT
from game.files.shelf import Shelved, autosaves
from game.rulesets import DEFAULT


class MenuScreen(Screen):
    """Beside the choices lies the battle that Continue would resume, or else the first one to try."""

    smallest = COMPACT
    home = "Main menu"

    def __init__(self, app: Application) -> None:
        super().__init__(app)
        self.unfinished: Shelved | None = None
        self.unsaved_work: Path | None = None
        self._picture: tuple[View, str] | None = None

    def shown(self) -> None:
        self.unfinished = next((save for save in autosaves(self.app.folders) if not (save.over or save.outlived)), None)
        self.unsaved_work = rescued.latest(self.app.folders)
        self.focus, self._picture = "Continue" if self.unfinished else "Hotseat", None

    def back(self) -> None:
        self.focus, self.app.by_keyboard = "Quit", True

    def _choices(self) -> list[tuple[str, str, Command]]:
        app, opponent = self.app, str(self.app.settings[OPPONENT])
        resume: list[tuple[str, str, Command]] = (
            [("Continue", "", partial(open_save, app, self.unfinished.path))] if self.unfinished else []
        )
        if self.unsaved_work:
            resume.append(("Recover", "unsaved work from the editor", partial(recover_work, app, self.unsaved_work)))
        return [
            *resume,
            ("Hotseat", "two players, one machine", lambda: app.push(ChooseScreen(app, HUMAN))),
            ("Solo practice", "against the computer", lambda: app.push(ChooseScreen(app, opponent))),
            (
                "Custom battle",
                "rolled ground, bought armies",
                lambda: app.push(CustomScreen(app, DEFAULT, {ATTACKER: HUMAN, DEFENDER: opponent})),
            ),
            ("Learn", "in five minutes; and drills", lambda: app.push(LearnScreen(app))),
            ("Puzzles", "today's, and your own mistakes", lambda: app.push(PuzzlesScreen(app))),
            ("Load", "a saved battle", lambda: app.push(LoadScreen(app))),
            ("Editor", "make your own", partial(begin_a_scenario, app)),
            ("Rules", "", lambda: app.push(RulesScreen(app, DEFAULT))),
            ("Settings", "", lambda: app.push(SettingsScreen(app))),
            ("Quit", "", app.quit),
        ]

    def _find_picture(self) -> tuple[View, str]:
        seen = glimpse(self.unfinished.path) if self.unfinished else None
        if isinstance(seen, Glimpse):
            return seen.view, f"{seen.title}. {seen.standing}."
        battle = Battle.start(FIRST_CHOICE)
        return battle.ruleset.display.view(battle.state), battle.scenario.title

    def draw(self, frame: Frame) -> None:
        side = min(frame.box.h - 110, frame.box.w - 640, 900)
        column, picture = Box.around(frame.box.centre, side + 560, side + 40).cut_left(480, 80)
        self._picture = self._picture or self._find_picture()
        view, caption = self._picture
        foot, picture = picture.cut_bottom(40)
        draw_position(frame, picture, view)
        frame.text(caption, theme.ASIDE.sized(20), (foot.cx, foot.cy + 4), "centre", foot.w)
        choices = self._choices()
        height = min(50, (picture.h - 190) / len(choices) - 10)
        column = Box.around((column.cx, picture.cy), column.w, 170 + len(choices) * (height + 10))
        title, column = column.cut_top(150, 20)
        frame.text("Battleboard", Style(theme.DISPLAY, 84), (title.cx, title.y + 44), "centre", title.w)
        frame.text(
            "Pike, horse and guns on six squares by six", theme.ASIDE.sized(23), (title.cx, title.y + 106), "centre"
        )
        frame.rule(title.x, title.bottom - 8, title.w)
        frame.disc((title.cx, title.bottom - 7.5), 7, theme.BRASS)
        for place, (row, (label, note, command)) in enumerate(zip(column.rows(height, 10), choices, strict=False)):
            widgets.button(frame, row, "", command, name=label, main=place == 0)
            frame.text(label, Style(theme.DISPLAY, 27, theme.CREAM if place else "#2a1a0a"), (row.x + 24, row.cy))
            frame.text(
                note,
                theme.ASIDE.sized(18).tinted(theme.QUIET if place else theme.INK),
                (row.right - 22, row.cy),
                "right",
            )
