"""What every screen does: send clicks and keys to the spots of its last frame, and hold a dialog."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

import pygame

from game.client.look import paper, theme
from game.client.look.box import Box, Point
from game.client.look.camera import Camera
from game.client.sound import Speaker
from game.client.ui import widgets
from game.client.ui.dialogs import Dialog
from game.client.ui.frame import Command, Frame, Spot
from game.client.ui.keys import ARROWS, Key
from game.core.scenario import Setting, Value
from game.files.folders import Folders
from game.files.practice import Progress
from game.files.settings import Settings

PAGES = {pygame.K_PAGEUP: -5, pygame.K_PAGEDOWN: 5}
PAN = 120
TOP_BAR = 54
ROOMY, COMPACT = (1440, 900), (1180, 720)
NOWHERE = (-1.0, -1.0)


class Application(Protocol):
    """All that a screen may ask of the window that shows it. The screens are a stack, and the top one is shown."""

    folders: Folders
    settings: Settings
    speaker: Speaker
    clock: Callable[[], float]
    """Gives the time in seconds, by which everything on the screen moves."""
    pointer: Point
    """Where the mouse is, in design units."""
    held: set[int]
    """The codes of the keys that are down."""
    by_keyboard: bool
    """Whether the player last steered with the keys, so that the focus is to be shown."""

    @property
    def screen(self) -> "Screen":
        """The screen on top."""

    @property
    def way_home(self) -> str:
        """The label for a button that calls `go_home`."""

    @property
    def home_is_menu(self) -> bool:
        """Whether `go_home` leads to the main menu, and not to an editor whose scenario is being tried."""

    def push(self, screen: "Screen") -> None:
        """Show a screen over the present one."""

    def pop(self) -> None:
        """Throw the top screen away, and show the one under it."""

    def go_home(self, then: "Screen | None" = None) -> None:
        """Throw away the screens above the menu or the editor, and push the screen `then` if one is given."""

    def quit(self) -> None:
        """End the game, once every screen has agreed to be left."""

    def notify(self, text: str, seconds: float = 4) -> None:
        """Show a passing message that needs no answer."""

    def soon(self, errand: Command) -> None:
        """Have the main loop call `errand`. Safe from any thread."""

    def change(self, setting: Setting, value: Value) -> None:
        """Put a setting into effect and store it. The player is told if it cannot be stored."""

    def record(self, achievement: Callable[[Progress], None]) -> None:
        """Call `achievement` to add to the player's stored progress. The player is told if it cannot be stored."""

    def paint(self) -> None:
        """Draw the top screen at once, so that its spots are up to date."""


class Screen(ABC):
    smallest = ROOMY
    """The least room, in design units, in which it can be laid out."""
    scales = True
    """Whether it follows the interface scale."""
    pans_by_right_button = True
    home = ""
    """For a screen that battles are started from and come back to, what to call the way back."""

    def __init__(self, app: Application) -> None:
        self.app = app
        self.focus = ""
        self.dialog: Dialog | None = None
        self.frame = Frame(pygame.Surface((1, 1)), 1, NOWHERE, "", False)
        self.camera = Camera()
        """For a screen with a map. The wheel and the plus and minus keys zoom it, and the middle button drags it."""
        self._grip: Point | None = None
        self._pressed = ""
        self._focus_under_dialog = ""

    # What a screen supplies.

    @abstractmethod
    def draw(self, frame: Frame) -> None: ...

    def back(self) -> None:
        """What Escape does."""
        self.app.pop()

    def leave(self, then: Command) -> None:
        """The screen is about to be thrown away. One with unsaved work asks first."""
        then()

    def close(self) -> None:  # noqa: B027 (most screens hold nothing)
        """It has been thrown away."""

    def rescue(self, folder: Path, name: str) -> Path | None:
        """The game is about to stop: write whatever would be lost, and say where. May raise FileError."""
        return None

    def shown(self) -> None:  # noqa: B027
        """It has come to the top, for the first time or again."""

    def tick(self) -> bool:
        """Let time pass. Returns whether anything is moving."""
        return False

    def on_key(self, key: Key) -> bool:
        """First sight of a bare key. Returns whether it was used."""
        return False

    def on_chord(self, key: Key) -> None:  # noqa: B027
        """A key with a modifier. It never goes to `on_key`, or to a button."""

    def on_press(self, point: Point, button: int) -> bool:
        """First sight of a mouse button going down. Returns whether it was used."""
        return False

    def on_drag(self, point: Point) -> None:  # noqa: B027
        """The pointer has moved, with or without a button down."""

    def on_release(self, point: Point) -> None:  # noqa: B027
        """A button has come up."""

    # What it is given.

    def ask(self, dialog: Dialog) -> None:
        if self.dialog is None:
            self._focus_under_dialog = self.focus
        self.dialog, self.focus = dialog, dialog.first_focus

    def tell(self, title: str, text: object) -> None:
        self.ask(Dialog(title, str(text)))

    def page(self, frame: Frame, title: str, widest: float = 1552) -> Box:
        """Draw a top bar with a title and a way back. Returns the space below."""
        bar, rest = frame.box.cut_top(TOP_BAR)
        frame.fill(bar, theme.BAR)
        frame.rule(0, TOP_BAR, bar.w)
        margin = max(24, (bar.w - widest) / 2)
        back, bar = bar.inset(margin, 8).cut_right(150, 20)
        frame.text(title, theme.TITLE, (bar.x, bar.cy), room=bar.w)
        widgets.button(frame, back, "Back", self.back, key=pygame.K_ESCAPE)
        return rest.inset(margin, 22)

    # How the application drives it.

    def render(self, surface: pygame.Surface, scale: float) -> None:
        frame = Frame(surface, scale, self.app.pointer, self.focus, self.app.by_keyboard)
        surface.blit(paper.walnut(surface.size), (0, 0))
        frame.live = self.dialog is None
        self.draw(frame)
        if self.dialog:
            frame.live = True
            self.dialog.draw(frame, self._answer)
        frame.ring_focus()
        self.frame = frame

    def animate(self, surface: pygame.Surface) -> bool:
        """When nothing but time has passed: draw only what moves, if the screen has such a way, and say whether."""
        return False

    def _answer(self, command: Command | None) -> None:
        self.dialog, self.focus = None, self._focus_under_dialog
        if command:
            command()

    def press(self, point: Point, button: int) -> None:
        self._pressed = ""
        gripping = button != pygame.BUTTON_LEFT and self.dialog is None and self.camera.chart.box.holds(point)
        self._grip = point if gripping and (button == pygame.BUTTON_MIDDLE or self.pans_by_right_button) else None
        if button == pygame.BUTTON_MIDDLE:
            return
        if self.dialog is None and self.on_press(point, button):
            return
        if button == pygame.BUTTON_LEFT and (spot := self.frame.under(point)):
            self._pressed = spot.name
            self.focus = spot.name if spot.focusable else self.focus

    def move(self, point: Point) -> None:
        if self._grip:
            self.camera.drag(point[0] - self._grip[0], point[1] - self._grip[1])
            self._grip = point
        if self.dialog is None:
            self.on_drag(point)

    def release(self, point: Point) -> None:
        self._grip = None
        spot, pressed, self._pressed = self.frame.under(point), self._pressed, ""
        if self.dialog is None:
            self.on_release(point)
        if spot and spot.name == pressed and spot.command and not spot.typing:
            spot.command()

    def wheel(self, point: Point, rows: int) -> None:
        if not rows:  # it was turned sideways
            return
        spot = next((spot for spot in self.frame.spots if spot.adjust and spot.box.holds(point)), None)
        turn = next((turn for box, turn in self.frame.wheels if box.holds(point)), None)
        if turn:
            turn(rows)
        elif spot and spot.adjust:
            spot.adjust(-1 if rows > 0 else 1)
        elif self.dialog is None and self.camera.chart.box.holds(point):
            self.camera.zoom(-1 if rows > 0 else 1, point)

    def text(self, letters: str) -> None:
        if (spot := self.frame.named(self.focus)) and spot.typing:
            spot.typing.insert(letters)

    def compose(self, letters: str) -> None:
        """Show what an input method has not yet settled."""
        if (spot := self.frame.named(self.focus)) and spot.typing:
            spot.typing.composing = letters

    def key(self, key: Key) -> None:
        focused = self.frame.named(self.focus)
        typing = focused.typing if focused else None
        if typing and (typing.key(key) or (key.letter and key.letter.isprintable() and not key.control)):
            return
        if key.is_chord:
            if self.dialog is None and key.control and key.code in ARROWS:
                self.camera.drag(*(-PAN * step for step in ARROWS[key.code]))
            elif self.dialog is None:
                self.on_chord(key)
            return
        if self.dialog is None and key.zoom and self.camera.most:
            self.camera.zoom(key.zoom, None if self.app.by_keyboard else self.app.pointer)
            return
        if self.dialog is None and self.on_key(key):
            return
        if key.code in ARROWS or key.code == pygame.K_TAB:
            self._move_focus(key, focused)
        elif key.code in PAGES and self.frame.wheels:
            self.frame.wheels[-1][1](PAGES[key.code])
        elif not key.repeated:
            self._activate(key, focused)

    def _activate(self, key: Key, focused: Spot | None) -> None:
        shortcut = next((spot for spot in self.frame.spots if spot.key == key.code), None)
        if key.code == pygame.K_ESCAPE:
            self._answer(None) if self.dialog else self.back()
        elif (
            key.code in (pygame.K_RETURN, pygame.K_SPACE)
            and focused
            and focused.command
            and (self.app.by_keyboard or focused.typing or not shortcut)
        ):
            focused.command()
        elif shortcut and shortcut.command:
            shortcut.command()

    def _move_focus(self, key: Key, focused: Spot | None) -> None:
        stops = [spot for spot in self.frame.spots if spot.focusable]
        self.app.by_keyboard = True
        if not stops:
            return
        if focused not in stops:
            self.focus = stops[0].name
        elif key.code == pygame.K_TAB:
            stops = [spot for spot in stops if spot.tabbed or spot is focused]
            self.focus = stops[(stops.index(focused) + (-1 if key.shift else 1)) % len(stops)].name
        elif focused.adjust and ARROWS[key.code][0]:
            focused.adjust(ARROWS[key.code][0])
        else:
            self._step_focus(focused, stops, *ARROWS[key.code])

    def _step_focus(self, focused: Spot, stops: list[Spot], across: int, down: int) -> None:
        """To the nearest spot that way. At the end of what a list shows, scroll it instead."""

        def remoteness(spot: Spot) -> float:
            dx, dy = spot.box.cx - focused.box.cx, spot.box.cy - focused.box.cy
            aside = abs(dx) - (spot.box.w + focused.box.w) / 2 if down else abs(dy) - (spot.box.h + focused.box.h) / 2
            ahead = dx * across + dy * down
            return ahead + 4 * max(0, aside) + 0.01 * abs(dx + dy) if ahead > 4 else float("inf")

        for box, turn in self.frame.wheels:
            if (
                down
                and box.holds(focused.box.centre)
                and not box.holds(focused.box.moved(0, down * (focused.box.h * 1.5 + 4)).centre)
            ):
                turn(down)
                self.app.paint()
                focused = self.frame.named(self.focus) or focused
                stops = [spot for spot in self.frame.spots if spot.focusable]
        nearest = min(stops, key=remoteness)
        if remoteness(nearest) < float("inf"):
            self.focus = nearest.name
