"""The box in which an army or a piece is named."""

from collections.abc import Callable

from game.client.look.box import Box
from game.client.ui.frame import Frame
from game.client.ui.text_box import text_box
from game.client.ui.typing import Typing

LONGEST = 30


class NameBox:
    """A text box for a name that may also change in other ways, such as by undo."""

    def __init__(self) -> None:
        self._typing = Typing(longest=LONGEST)

    def draw(self, frame: Frame, box: Box, spot: str, name: str, rename: Callable[[str], object], hint: str) -> None:
        if self._typing.text != name:
            self._typing = Typing(name, LONGEST)
        self._typing.changed = rename
        text_box(frame, box, spot, self._typing, hint)
