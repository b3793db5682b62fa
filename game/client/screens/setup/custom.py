"""Setting up a custom battle under any ruleset: the ground, the armies, and the umpire's options, side by side."""

from functools import partial
from pathlib import Path

import pygame

from game.army_builder import ArmyBuilder
from game.battle import Battle
from game.client.look import theme
from game.client.look.box import Box
from game.client.look.canvas import SHRINK, height_of
from game.client.screens.setup.army_card import ArmyCard
from game.client.screens.setup.army_shelf import before_losing, keep_unsaved
from game.client.screens.setup.ground_column import GroundColumn
from game.client.screens.setup.players import Lineup
from game.client.ui import widgets
from game.client.ui.dialogs import Dialog
from game.client.ui.frame import Command, Frame
from game.client.ui.screen import Application, Screen
from game.client.ui.scrolling import Scroll
from game.client.ui.setting_controls import labelled_setting
from game.core.ruleset import AnyRuleset
from game.core.sides import ATTACKER, SIDES, Side
from game.custom import CustomBattle
from game.files.army_files import ArmyFile
from game.files.errors import FileError
from game.rulesets import DEFAULT, RULESETS


class Period:
    """The custom battle of one ruleset, with the parts of the screen that show it."""

    def __init__(self, screen: Screen, ruleset: AnyRuleset) -> None:
        self.custom = CustomBattle(ruleset, from_lists=True)
        self.ground = GroundColumn(screen.app, self.custom)
        self.cards = {side: ArmyCard(screen, ArmyBuilder(self.custom, side)) for side in SIDES}


class CustomScreen(Screen):
    """Sets up a battle, at first under that ruleset. `players` are who plays each side, to begin with."""

    def __init__(self, app: Application, ruleset: AnyRuleset, players: dict[Side, str]) -> None:
        super().__init__(app)
        self.lineup = Lineup(players)
        self._periods: dict[str, Period] = {}
        """Each period that has been looked at, so that nothing is lost by looking at another."""
        self._scroll = Scroll()
        self._open_period(ruleset.name if ruleset.umpire else DEFAULT.name)

    def _open_period(self, name: str) -> None:
        """Show the custom battle of the ruleset with that name."""
        if name not in self._periods:
            self._periods[name] = Period(self, RULESETS[name])
        self.period = self._periods[name]

    @property
    def custom(self) -> CustomBattle:
        return self.period.custom

    @property
    def _builders(self) -> list[ArmyBuilder]:
        """Those of every period that has been looked at."""
        return [card.builder for period in self._periods.values() for card in period.cards.values()]

    def build(self, file: ArmyFile) -> None:
        """Make an army from a file the attacker's, in a battle of about its points, and open the builder on it."""
        card = self.period.cards[ATTACKER]
        card.builder.load(file.army)
        spent = self.custom.spent(ATTACKER)
        sizes = self.custom.umpire.surveyor.sizes
        self.custom.resize(min(sizes, key=lambda name: abs(sizes[name].points - spent)))
        if self.custom.faults:
            self.custom.afford(ATTACKER)
        card.build()

    def leave(self, then: Command) -> None:
        before_losing(self.app.screen, self._builders, then)

    def back(self) -> None:
        self.leave(self.app.pop)

    def rescue(self, folder: Path, name: str) -> Path | None:
        """Put any army that is in no file among the player's own, and return the path of one."""
        paths = [keep_unsaved(self.app.folders, builder) for builder in self._builders]
        return next(filter(None, paths), None)

    def _begin(self) -> None:
        """Save any army that was built and is in no file, and begin the battle. If one cannot be saved, ask first."""
        try:
            kept = [keep_unsaved(self.app.folders, builder) for builder in self._builders]
        except FileError as error:
            answers = (("Go back", None), ("Begin anyway", partial(self._start, [])))
            self.ask(Dialog("Your army could not be saved", str(error), answers))
        else:
            self._start([f'Your army is saved as "{path.stem}".' for path in kept if path])

    def _start(self, notes: list[str]) -> None:
        """Begin the battle as it has been set up, and tell the player those notes, and what any leaders rolled."""
        self.lineup.begin(self.app, Battle.start(self.custom.finished(), self.custom.dice_seed))
        if told := " ".join([self.custom.commissions, *notes]).strip():
            self.app.notify(told, seconds=8)

    def draw(self, frame: Frame) -> None:
        body = self.page(frame, "Custom battle").inset(0, -10)
        row, body = body.cut_top(36, 6)
        titles = {name: ruleset.title for name, ruleset in RULESETS.items() if ruleset.umpire}
        widgets.choice(frame, row, "Rules", titles, self.custom.ruleset.name, self._open_period)
        frame.wear(self.custom.scenario.colours)
        right, body = body.cut_right(346, 24)
        middle, left = body.cut_right(390, 24)
        self.period.ground.draw(frame, left)
        for cell, card in zip(middle.rows((middle.h - 10) / 2, 10), self.period.cards.values(), strict=True):
            card.draw(frame, cell, self.lineup)
        self._draw_terms(frame, right)

    def _draw_terms(self, frame: Frame, box: Box) -> None:
        """Draw the length, the umpire's options, any faults or else the aim, and the main button."""
        custom = self.custom
        head, box = box.cut_top(32, 4)
        widgets.heading(frame, head, "The umpire")
        row, box = box.cut_top(36, 10)
        self.lineup.draw_length(frame, row)
        main, box = box.cut_bottom(widgets.MAIN_HEIGHT, 12)
        for option in custom.ruleset.schema.options:
            note = frame.legible(theme.ASIDE.sized(theme.ASIDE.size * SHRINK))
            row, box = box.cut_top(42 + height_of(option.meaning, note, box.w), 8)
            labelled_setting(frame, row, option, custom.option(option), partial(custom.set_option, option))
        head, box = box.cut_top(32, 4)
        if custom.faults:
            widgets.heading(frame, head, "Before it can begin", theme.HEADING.tinted(theme.WARNING))
            self._scroll.paragraph(frame, box, "\n".join(custom.faults), theme.PROSE.tinted(theme.WARNING))
        else:
            widgets.heading(frame, head, "The aim")
            words = [custom.scenario.briefing, self.period.ground.view.aim, custom.umpire.scouting(custom.scenario)]
            self._scroll.paragraph(frame, box, "\n".join(filter(None, words)), theme.PROSE.sized(19))
        begin = None if custom.faults or self.period.ground.is_waiting else self._begin
        widgets.button(frame, main, "Begin the battle", begin, key=pygame.K_RETURN, main=True)
