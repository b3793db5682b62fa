"""Which buttons are on show for the choices that are not squares, and the number of each. It draws nothing."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from game.core.keypad import Keypad, Shelf
from game.core.view import Offer


class Entry(NamedTuple):
    """A numbered button: for one offer, or for a menu of them."""

    number: int
    offer: Offer | None = None
    menu: str = ""


class Pad:
    """Some offers, each in its place on a ruleset's keypad."""

    def __init__(self, keypad: Keypad, offers: Sequence[Offer], has_switch: bool) -> None:
        self.top: list[Entry] = []
        """The buttons that are on show when no menu is open."""
        self.menus: dict[str, list[Entry]] = {}
        """The buttons of each menu, by its name."""
        shelved: dict[Shelf | None, list[Offer]] = defaultdict(list)
        for offer in offers:
            shelved[keypad.shelf_of(offer)].append(offer)
        taken = {shelf.number for shelf in shelved if shelf}
        if has_switch:
            taken.add(keypad.switch)
        free = (number for number in count(1) if number not in taken)
        for shelf, its_offers in shelved.items():
            if shelf is None:
                self.top += [Entry(next(free), offer) for offer in its_offers]
            elif len(its_offers) == 1 and not shelf.folded:
                self.top.append(Entry(shelf.number, its_offers[0]))
            else:
                self.top.append(Entry(shelf.number, menu=shelf.title))
                self.menus[shelf.title] = list(_menu(shelf, its_offers))

    def menu_of(self, offer: Offer) -> str:
        """The name of the menu that an offer is behind, or an empty text."""
        return next((name for name, entries in self.menus.items() if offer in [each.offer for each in entries]), "")


def _menu(shelf: Shelf, offers: Sequence[Offer]) -> Iterator[Entry]:
    """A shelf's offers, each by the number of its kind; or in a plain list, if some are of one kind."""
    places = [shelf.place_of(offer) or 0 for offer in offers]
    numbers = places if len(set(places)) == len(places) else range(1, len(offers) + 1)
    for number, offer in zip(numbers, offers, strict=True):
        yield Entry(number, offer)
