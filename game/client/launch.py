"""Starting the game in a window, and drawing a position without one."""

from functools import partial
from io import BytesIO
from pathlib import Path

import pygame

from game.battle import Battle
from game.client.app import App
from game.client.battle.board import draw_position
from game.client.battle.screen import BattleScreen
from game.client.look import paper
from game.client.look.canvas import Canvas
from game.client.screens.menu import MenuScreen
from game.client.screens.opening import open_file
from game.files.folders import Folders


def furnish(app: App, battle: Battle | None = None, source: Path | None = None) -> App:
    """Put up the menu, and over it a battle if there is one."""
    app.on_drop = partial(open_file, app)
    app.push(MenuScreen(app))
    if battle:
        app.push(BattleScreen(app, battle, source))
    if app.settings.complaint:
        app.screen.tell("Settings", app.settings.complaint)
    return app


def run(folders: Folders, battle: Battle | None = None, source: Path | None = None) -> None:
    app = App(folders)
    try:
        furnish(app, battle, source).run()
    finally:
        app.close()


def png(battle: Battle, pixels: int = 1200) -> bytes:
    pygame.font.init()
    canvas = Canvas(paper.walnut((pixels, pixels)).copy(), pixels / 830)
    draw_position(canvas, canvas.box.inset(18), battle.ruleset.display.view(battle.state))
    file = BytesIO()
    pygame.image.save(canvas.surface, file, "png")
    return file.getvalue()
