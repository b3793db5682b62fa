"""The number key of each kind of order that is given by a button."""

from game.core.keypad import Keypad, Shelf


def _formations(*names: str) -> tuple[str, ...]:
    """The kinds of order that take one of these formations, at once or at the end of a move."""
    return tuple(f"{verb} {name}" for name in names for verb in ("form", "then"))


KEYPAD = Keypad(
    switch=3,
    shelves=(
        Shelf(1, ("turn",)),
        Shelf(2, ("muster",)),
        Shelf(4, _formations("line", "unlimbered")),
        Shelf(5, _formations("attack_column")),
        Shelf(6, _formations("march_column", "limbered")),
        Shelf(7, _formations("square")),
        Shelf(8, _formations("skirmish", "grande_bande"), "Open order"),
        Shelf(9, ("rally",)),
        Shelf(10, ("dismiss",)),
        Shelf(10, ("follow",)),
        Shelf(10, ("shelter",)),
    ),
)
