"""The number key of each kind of order that is given by a button."""

from game.core.keypad import Keypad, Shelf

KEYPAD = Keypad(
    switch=1,
    shelves=(
        Shelf(2, ("leave",)),
        Shelf(3, ("light-horse",)),
        Shelf(4, ("dig",)),
        Shelf(5, ("bridge",), "Bridge"),
    ),
)
