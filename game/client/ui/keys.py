"""Keys as the screens see them, whatever the keyboard's layout."""

from typing import NamedTuple, Self

import pygame

LETTER_PLACES = {pygame.KSCAN_A + number: pygame.K_a + number for number in range(26)}
DIGIT_PLACES = {pygame.KSCAN_1 + number: ord(digit) for number, digit in enumerate("1234567890")}
PLACES = LETTER_PLACES | DIGIT_PLACES
"""What an American keyboard has in each place."""
KEYPAD = {getattr(pygame, f"K_KP_{digit}"): pygame.K_0 + digit for digit in range(10)}
KEYPAD |= {pygame.K_KP_ENTER: pygame.K_RETURN}
ZOOMS = {"+": 1, "=": 1, "-": -1}
ZOOM_KEYS = {pygame.K_PLUS: 1, pygame.K_EQUALS: 1, pygame.K_KP_PLUS: 1, pygame.K_MINUS: -1, pygame.K_KP_MINUS: -1}
ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
COMMAND_KEYS = (pygame.K_RETURN, pygame.K_SPACE, pygame.K_ESCAPE, pygame.K_DELETE, pygame.K_BACKSPACE)
FUNCTION_KEYS = range(pygame.K_F1, pygame.K_F12 + 1)


class Key(NamedTuple):
    code: int
    """A key of another script, such as Russian or Greek, goes by the Latin letter that shares its place."""
    mod: int = 0
    letter: str = ""
    """What it would type."""
    repeated: bool = False
    place: int = 0
    """The code that an American keyboard has there."""

    @classmethod
    def of(cls, event: pygame.Event, repeated: bool = False) -> Self:
        """From a key going down or coming up."""
        code, scancode = KEYPAD.get(event.key, event.key), getattr(event, "scancode", 0)
        place = PLACES.get(scancode, 0 if scancode else code)
        if scancode in DIGIT_PLACES or (scancode in LETTER_PLACES and not 0 < code < 128):
            code = place
        return cls(code, event.mod, getattr(event, "unicode", ""), repeated, place)

    @property
    def shift(self) -> bool:
        return bool(self.mod & pygame.KMOD_SHIFT)

    @property
    def alt(self) -> bool:
        return bool(self.mod & (pygame.KMOD_ALT | pygame.KMOD_MODE))

    @property
    def control(self) -> bool:
        """Ctrl, or the Mac's Command. Windows reports AltGr as Ctrl and Alt together, and that is neither."""
        return bool(self.mod & (pygame.KMOD_CTRL | pygame.KMOD_META)) and not self.alt

    @property
    def is_chord(self) -> bool:
        """Whether a modifier makes it another key. Shift does not where it only reaches a sign or turns a direction."""
        is_a_command = self.code in COMMAND_KEYS or self.code in FUNCTION_KEYS or self.code in LETTER_PLACES.values()
        return self.control or self.alt or (self.shift and is_a_command and self.letter != "?")

    @property
    def zoom(self) -> int:
        """1 for plus and -1 for minus, wherever the layout has put them, and otherwise 0."""
        return ZOOMS.get(self.letter, 0) if self.letter else ZOOM_KEYS.get(self.code, 0)


def place_of(code: int) -> int:
    """The code that an American keyboard has where this one has that key."""
    return PLACES.get(pygame.key.ScancodeWrapper(range(512))[code], code)  # type: ignore[arg-type]
