"""The buttons for the choices that are not squares."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.client.look import theme
from game.client.look.box import Box
from game.client.look.canvas import measure
from game.client.look.theme import Style
from game.client.screens.battle.controller import Controller
from game.client.screens.battle.keys import number_key
from game.client.ui import widgets
from game.client.ui.frame import Command, Frame
from game.core.view import Offer

ROW = 29
GAP = 3
LABEL = Style(theme.SERIF, 18)
LABEL_MARGINS = 27
"""The room in a button that its number and its padding take."""
BACK = 0
"""In place of a number, for the button that closes a menu."""


class Choice(NamedTuple):
    """One button."""

    number: int
    label: str
    command: Command
    offer: Offer | None = None
    ticked: bool | None = None
    """For a switch, whether it is on."""

    @property
    def width(self) -> float:
        """The least width in which its label is set at full size."""
        return measure(self.label, LABEL) + LABEL_MARGINS + (0 if self.ticked is None else widgets.TICK_ROOM)


def _choices(controller: Controller) -> Iterator[Choice]:
    """The buttons of the open menu; or else the switch for a variant, the other offers, and the ways into menus."""
    selection = controller.selection
    pad = selection.pad
    if selection.menu in pad.menus:
        yield Choice(BACK, "Back", partial(selection.open_menu, ""))
    elif variant := selection.variant_name:
        switch = controller.timeline.scene.display.keypad.switch
        yield Choice(switch, variant, selection.toggle_variant, ticked=selection.variant)
    for number, offer, menu in pad.menus.get(selection.menu, pad.top):
        if offer:
            yield Choice(number, offer.label, partial(controller.take, offer), offer)
        else:
            yield Choice(number, f"{menu}…", partial(selection.open_menu, menu))


def _rows(choices: Sequence[Choice], width: float) -> list[list[Choice]]:
    """The choices in order, with as many in each row as fit that width."""
    rows: list[list[Choice]] = []
    for choice in choices:
        if rows and sum(each.width + GAP for each in rows[-1]) + choice.width <= width:
            rows[-1].append(choice)
        else:
            rows.append([choice])
    return rows


def _places(choices: Sequence[Choice], width: float) -> dict[int, Box]:
    """Each choice's place in a block of that width, by its number. Those in a row share what it has to spare."""
    places = {}
    for index, row in enumerate(_rows(choices, width)):
        spare = width + GAP - sum(choice.width + GAP for choice in row)
        x = 0.0
        for choice in row:
            place = Box(x, index * (ROW + GAP), choice.width + spare / len(row), ROW)
            places[choice.number] = place
            x = place.right + GAP
    return places


class Buttons:
    """The buttons, packed in the order of their numbers. They keep their places while the pointer is among them."""

    def __init__(self, controller: Controller) -> None:
        self.controller = controller
        self.choices: list[Choice] = []
        self._places: dict[int, Box] = {}
        self._block = Box(0, 0, 0, 0)
        """Where they were last drawn."""

    def refresh(self) -> None:
        """Take up the choices that are on offer in this frame."""
        self.choices = sorted(_choices(self.controller), key=lambda choice: (choice.number == BACK, choice.number))

    def pointed(self, frame: Frame, last: Frame) -> Offer | None:
        """The offer under the pointer, by where the buttons were in the `last` frame, as none is yet drawn in this."""
        for choice in self.choices:
            spot = last.named(choice.label)
            if spot and frame.hovering(spot.box):
                return choice.offer
        return None

    def arrange(self, frame: Frame, width: float) -> float:
        """Give each button its place in a block of that width, and return the block's height."""
        is_held = frame.hovering(self._block) and width == self._block.w
        if not is_held or not all(self._has_a_place(choice) for choice in self.choices):
            self._places = _places(self.choices, width)
            self._block = Box(0, 0, 0, 0)
        return self._height if self.choices else 0

    @property
    def _height(self) -> float:
        return max((place.bottom for place in self._places.values()), default=0)

    def _has_a_place(self, choice: Choice) -> bool:
        """Whether the choice's number has a place already, and one that its label fits."""
        place = self._places.get(choice.number)
        return place is not None and choice.width <= place.w + 1

    def draw(self, frame: Frame, box: Box) -> None:
        """Draw the buttons at the foot of the box, as they were last arranged."""
        if not self.choices:
            return
        self._block = Box(box.x, box.bottom - self._height, box.w, self._height)
        for number, label, command, _, ticked in self.choices:
            place = self._places[number].moved(self._block.x, self._block.y)
            if number == BACK:
                widgets.button(frame, place, label, command, tight=True)
            else:
                push = partial(self.controller.push, number, command)
                widgets.button(frame, place, label, push, key=number_key(number), tight=True, ticked=ticked)
