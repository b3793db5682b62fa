"""Text that is being typed."""

from collections.abc import Callable

import pygame


class Typing:
    def __init__(self, text: str = "", longest: int = 60, changed: Callable[[str], object] | None = None) -> None:
        self.text, self.caret, self.longest, self.changed = text, len(text), longest, changed
        self.selected = False
        """Whether it is all selected, so that typing replaces it."""

    def insert(self, letters: str) -> None:
        self._replace(self.caret, self.caret, "".join(letter for letter in letters if letter.isprintable()))

    def key(self, key: int, mod: int) -> bool:
        """Whether the key was one that edits."""
        moves = {
            pygame.K_LEFT: self.caret - 1,
            pygame.K_RIGHT: self.caret + 1,
            pygame.K_HOME: 0,
            pygame.K_END: len(self.text),
        }
        command = mod & (pygame.KMOD_CTRL | pygame.KMOD_META)
        if key in moves:
            self.caret, self.selected = max(0, min(len(self.text), moves[key])), False
        elif key == pygame.K_BACKSPACE:
            self._replace(max(0, self.caret - 1), self.caret, "")
        elif key == pygame.K_DELETE:
            self._replace(self.caret, self.caret + 1, "")
        elif key == pygame.K_a and command:
            self.selected = True
        elif key == pygame.K_v and command:
            self.insert(" ".join(pygame.scrap.get_text().split()))
        else:
            return False
        return True

    def _replace(self, start: int, end: int, letters: str) -> None:
        if self.selected:
            start, end, self.selected = 0, len(self.text), False
        letters = letters[: max(0, self.longest - len(self.text) + end - start)]
        self.text, self.caret = self.text[:start] + letters + self.text[end:], start + len(letters)
        if self.changed:
            self.changed(self.text)
