"""The window and its loop: wait for an event, hand it to the top screen, and draw if anything changed."""

import gc
import os
import time
from collections.abc import Callable
from pathlib import Path
from queue import SimpleQueue

import pygame

from game.client import NoWindow
from game.client.look import art, lettering, theme
from game.client.look.box import Box, Point
from game.client.look.canvas import Canvas, measure
from game.client.sound import Speaker
from game.client.ui.frame import Command
from game.client.ui.keys import Key
from game.client.ui.screen import NOWHERE, ROOMY, Screen
from game.core.scenario import Setting, Value
from game.files.errors import FileError
from game.files.folders import Folders
from game.files.practice import Progress
from game.files.settings import FULL_SCREEN, SCALE, VOLUME, Settings

SMALLEST = (1024, 640)
FRAME_AND_BAR = 70
"""The height that a desktop needs for a window's title and its own task bar."""
MISSING_LETTERS = (
    "This machine has no font for some letters here, so they show as boxes. Installing the Noto fonts mends that."
)
FRAME_TIME = 1 / 60
BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)
UNSEEN_DRIVERS = ("offscreen", "dummy")


def opening_size(w: int, h: int) -> tuple[int, int]:
    """On a desktop of that size. One that is too small for the usual least size gets as much as fits."""
    fit = min(0.9 * w / 1600, 0.86 * h / 900)
    return min(w, max(SMALLEST[0], round(1600 * fit))), min(h - FRAME_AND_BAR, max(SMALLEST[1], round(900 * fit)))


def open_window(size: tuple[int, int] | None) -> pygame.Window:
    if not getattr(pygame, "IS_CE", False):
        cure = "pip uninstall -y pygame pygame-ce && pip install pygame-ce"
        raise NoWindow(f"The package pygame has overwritten pygame-ce, which Battleboard needs. Run: {cure}")
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    no_display = NoWindow(
        "There is no display to open a window on. To play in the terminal: battleboard play dreux --text"
    )
    try:
        pygame.display.init()
    except pygame.error:
        raise no_display from None
    if pygame.display.get_driver() in UNSEEN_DRIVERS and "SDL_VIDEODRIVER" not in os.environ:
        raise no_display
    if pygame.display.get_driver() == "x11":  # going by way of OpenGL gains nothing, and is slow with no graphics card
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()
    pygame.key.set_repeat(400, 60)
    pygame.display.set_allow_screensaver(True)
    size = size or opening_size(*pygame.display.get_desktop_sizes()[0])
    window = pygame.Window("Battleboard", size, resizable=True, allow_high_dpi=True)
    window.minimum_size = min(SMALLEST[0], size[0]), min(SMALLEST[1], size[1])
    icon = Canvas(pygame.Surface((64, 64), pygame.SRCALPHA), 1)
    art.draw_banner(icon, "attacker", (32, 30), 58)
    window.set_icon(icon.surface)
    return window


class App:
    def __init__(
        self, folders: Folders, size: tuple[int, int] | None = None, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.folders, self.clock = folders, clock
        self.settings = Settings(folders.settings)
        self.window = open_window(size)
        self.speaker = Speaker(self.settings, clock)
        self.screens: list[Screen] = []
        self.on_drop: Callable[[Path], object] = lambda path: None
        self.pointer: Point = NOWHERE
        self.held: set[int] = set()
        """The keys that are down."""
        self.by_keyboard = False
        self.running = self.stale = True
        self._errands: SimpleQueue[Command] = SimpleQueue()
        self._notice: tuple[str, float] | None = None
        self._told_of_letters = False
        self._commanding = False
        """Whether a key is down with Ctrl. In a Russian or Greek layout, X11 sends its letter as text all the same."""
        if self.settings[FULL_SCREEN]:
            self.window.set_fullscreen(desktop=True)

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def scale(self) -> float:
        w, h = self.window.get_surface().size
        wanted = min(w / ROOMY[0], h / ROOMY[1]) * (int(self.settings[SCALE]) / 100 if self.screen.scales else 1)
        return max(0.2, min(wanted, w / self.screen.smallest[0], h / self.screen.smallest[1]))

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        screen.shown()

    def pop(self) -> None:
        self.screens.pop().close()
        self.screen.shown()

    @property
    def way_home(self) -> str:
        return next(screen.home for screen in reversed(self.screens) if screen.home)

    @property
    def home_is_menu(self) -> bool:
        return not any(screen.home for screen in self.screens[1:])

    def go_home(self, then: Screen | None = None) -> None:
        """Back to the menu or the editor, and perhaps on to another screen."""
        while not self.screen.home:
            self.screens.pop().close()
        gc.collect()  # a screen's pictures are large, but count for little in when Python collects by itself
        self.push(then) if then else self.screen.shown()
        self.stale = True

    def leave_all(self, then: Command, depth: int = 0) -> None:
        """Do something that throws every screen away, once each has agreed to it."""
        if depth == len(self.screens):
            then()
        else:
            self.screens[-1 - depth].leave(lambda: self.leave_all(then, depth + 1))

    def quit(self) -> None:
        self.leave_all(lambda: setattr(self, "running", False))

    def notify(self, text: str, seconds: float = 4) -> None:
        """A passing word that needs no answer."""
        self._notice = text, self.clock() + seconds

    def soon(self, errand: Command) -> None:
        """Have the main loop do something. Safe from any thread."""
        self._errands.put(errand)

    def change(self, setting: Setting, value: Value) -> None:
        if setting is FULL_SCREEN:
            self.window.set_fullscreen(desktop=True) if value else self.window.set_windowed()
        try:
            self.settings.change(setting, value)
        except FileError as error:
            self.screen.tell("The setting holds only until you quit", error)
        if setting is VOLUME:
            self.speaker.play("move")

    def record(self, achievement: Callable[[Progress], None]) -> None:
        try:
            achievement(Progress(self.folders))
        except FileError as error:
            self.screen.tell("Your progress could not be saved", error)

    def run(self) -> None:
        idle = 0
        while self.running:
            began = time.monotonic()
            idle = 0 if self.step() else idle + 1
            # Pygame's own event.wait() wakes every millisecond, which costs more than looking at this pace.
            time.sleep(max(0.001, (FRAME_TIME if idle < 60 else 3 * FRAME_TIME) - (time.monotonic() - began)))

    def step(self) -> bool:
        """Deal with all that has happened since the last step. Returns whether there was anything to draw."""
        for event in pygame.event.get():
            if self.running:
                self.handle(event)
        while not self._errands.empty():
            self._errands.get()()
            self.stale = True
        self.speaker.tick()
        if self._notice and self.clock() > self._notice[1]:
            self._notice, self.stale = None, True
        if self.screen.tick() or self.stale:
            self.paint()
            self.window.flip()
            return True
        return False

    def paint(self) -> None:
        surface = self.window.get_surface()
        if self.stale or not self.screen.animate(surface):
            self.screen.render(surface, self.scale)
            self._after_drawing()
        if self._notice:
            canvas, style = Canvas(surface, self.scale), theme.PROSE.sized(20)
            box = Box.around(
                (canvas.box.cx, canvas.box.bottom - 26),
                min(measure(self._notice[0], style), canvas.box.w - 200) + 48,
                44,
            )
            canvas.plate(box, theme.BAR, theme.BRASS, 6)
            canvas.text(self._notice[0], style, box.centre, "centre", box.w - 40)
        self.stale = False

    def _after_drawing(self) -> None:
        if caret := self.screen.frame.caret:
            density = self.window.get_surface().width / self.window.size[0]
            pygame.key.set_text_input_rect([round(length * self.scale / density) for length in caret])
        if lettering.undrawn and not self._told_of_letters:
            self._told_of_letters = True
            self.notify(MISSING_LETTERS, seconds=10)

    def handle(self, event: pygame.Event) -> None:
        if (
            event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.KEYDOWN, pygame.TEXTINPUT)
            and self.stale
        ):
            self.paint()  # so that a click lands on what is there now, not on what the last one took away
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN):
            self._notice = None
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._on_mouse(event)
        elif event.type == pygame.MOUSEWHEEL:
            self.screen.wheel(self.pointer, -event.y)
        elif event.type == pygame.KEYDOWN:
            self._on_key(event)
        elif event.type == pygame.KEYUP:
            self.held.discard(Key.of(event).code)
            self._commanding = False
        elif event.type == pygame.TEXTINPUT and not self._commanding:
            self.screen.text(event.text)
        elif event.type == pygame.TEXTEDITING:
            self.screen.compose(event.text)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.held.clear()
        elif event.type == pygame.WINDOWLEAVE:
            self.pointer = NOWHERE
        elif event.type == pygame.DROPFILE:
            self.leave_all(lambda: self.on_drop(Path(event.file)))
        elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        self.stale = True

    def _on_mouse(self, event: pygame.Event) -> None:
        density = self.window.get_surface().width / self.window.size[0]
        self.pointer = event.pos[0] * density / self.scale, event.pos[1] * density / self.scale
        self.by_keyboard = False
        self.screen.move(self.pointer)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button in BUTTONS:
            self.screen.press(self.pointer, event.button)
        elif event.type == pygame.MOUSEBUTTONUP and event.button in BUTTONS:
            self.screen.release(self.pointer)

    def _on_key(self, event: pygame.Event) -> None:
        key = Key.of(event)
        key = key._replace(repeated=key.code in self.held)
        self.held.add(key.code)
        self._commanding = key.control
        is_full_screen = key.code == (pygame.K_RETURN if key.alt else pygame.K_F11) and (key.alt or not key.is_chord)
        if not is_full_screen:
            self.screen.key(key)
        elif not key.repeated:
            self.change(FULL_SCREEN, not self.settings[FULL_SCREEN])

    def close(self) -> None:
        while self.screens:
            self.screens.pop().close()
        self.speaker.close()
        self.window.destroy()
