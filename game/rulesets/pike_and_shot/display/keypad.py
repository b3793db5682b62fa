"""The number key of each kind of order that is given by a button."""

from game.core.keypad import Keypad, Shelf

KEYPAD = Keypad(
    switch=3,
    shelves=(
        Shelf(1, ("turn",)),
        Shelf(2, ("muster",)),
        Shelf(4, ("limber", "unlimber", "fix", "unfix"), "Drill"),
        Shelf(5, ("hold",)),
        Shelf(6, ("dismiss", "cancel")),
        Shelf(7, ("withdraw", "evade")),
        Shelf(8, ("halt",)),
        Shelf(9, ("fight",)),
        Shelf(10, ("spring", "petard")),
    ),
)
