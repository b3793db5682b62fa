"""Sounds. The device is open only while there is something to hear, since an idle mixer still costs processor time."""

from collections.abc import Callable

import pygame

from game.core.events import Aimed, Changed, Ended, Event, Moved, Removed, Rolled
from game.files.folders import ASSETS
from game.files.settings import VOLUME, Settings

LINGER = 20.0
"""Seconds of silence after which the device is closed."""
RETRY = 15.0
"""Seconds before a device that would not open is tried again: it may have been busy, or not yet plugged in."""
NAMES = {Moved: "move", Aimed: "aim", Changed: "move", Rolled: "dice", Removed: "loss", Ended: "end"}


def sounds_of(event: Event, is_loss: bool) -> list[str]:
    """The names of the sounds to play for an event, which may be none. A removal that is no loss sounds as a move."""
    if isinstance(event, Removed) and not is_loss:
        return [NAMES[Moved]]
    if type(event) not in NAMES:
        return []
    if isinstance(event, Rolled) and event.target:
        return ["shot", NAMES[Rolled]]
    return [NAMES[type(event)]]


class Speaker:
    """Plays the game's sounds, at the volume in the settings."""

    def __init__(self, settings: Settings, clock: Callable[[], float]) -> None:
        self.settings = settings
        self.clock = clock
        self._next_try = 0.0
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._last_heard = 0.0

    def play(self, name: str) -> None:
        """Play the sound of that name in assets/sounds. With no device to play it on, nothing happens."""
        volume = int(self.settings[VOLUME]) / 100
        if not volume or self.clock() < self._next_try:
            return
        try:
            if not pygame.mixer.get_init():
                pygame.mixer.init(22050, buffer=512)
            if name not in self._sounds:
                self._sounds[name] = pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.wav")
        except (pygame.error, NotImplementedError):
            self._next_try = self.clock() + RETRY
            return
        self._sounds[name].set_volume(volume)
        self._sounds[name].play()
        self._last_heard = self.clock()

    def tick(self) -> None:
        """Close the device if it has been silent for long enough."""
        if self._sounds and self.clock() > self._last_heard + LINGER:
            self.close()

    def close(self) -> None:
        """Close the device. The next sound opens it again."""
        if self._sounds:
            self._sounds = {}
            pygame.mixer.stop()  # `quit` can hang if a sound ends while it holds the interpreter's lock
            pygame.mixer.quit()
