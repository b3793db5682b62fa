"""The numbers of a ruleset's buttons. A kind of order keeps its number, whatever else is on offer."""

from typing import NamedTuple

from game.core.view import Offer


class Shelf(NamedTuple):
    """One number, with the kinds of order that go by it. Several offers on one shelf are put behind a menu."""

    number: int
    kinds: tuple[str, ...]
    """Each is a verb, perhaps with the words that follow the piece in the notation, as in "form line"."""
    title: str = ""
    """The name of its menu. Within that, each kind is numbered by its place among `kinds`."""
    folded: bool = False
    """Whether even a single offer goes behind the menu."""

    def place_of(self, offer: Offer) -> int | None:
        """The place of an offer's kind on this shelf, counting from 1, or None if it is of no such kind."""
        verb, _, target, manner = offer.action
        names = (offer.kind, f"{verb} {target} {manner}", f"{verb} {target}", verb)
        return next((self.kinds.index(name) + 1 for name in names if name in self.kinds), None)


class Keypad(NamedTuple):
    """Shelves share a number only if no piece is offered both at once. Offers on none take the first free numbers."""

    shelves: tuple[Shelf, ...] = ()
    switch: int = 1
    """The number of the switch for a variant."""

    def shelf_of(self, offer: Offer) -> Shelf | None:
        """The shelf for the kind of an offer, if it has one."""
        return next((shelf for shelf in self.shelves if shelf.place_of(offer)), None)
