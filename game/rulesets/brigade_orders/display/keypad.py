"""The number key of each kind of order that is given by a button."""

from game.core.keypad import Keypad, Shelf

KEYPAD = Keypad(
    switch=3,
    shelves=(
        # For a unit.
        Shelf(1, ("turn",)),
        Shelf(2, ("muster",)),
        Shelf(4, ("form",)),
        Shelf(5, ("hold",)),
        Shelf(6, ("dismiss",)),
        Shelf(7, ("fire",)),
        Shelf(8, ("countercharge",)),
        Shelf(9, ("evade",)),
        Shelf(10, ("follow",)),
        # For a general.
        Shelf(1, ("order assault",)),
        Shelf(2, ("order engage",)),
        Shelf(3, ("order support",)),
        Shelf(4, ("order move",)),
        Shelf(5, ("order hold",)),
        Shelf(6, ("by",), "Sent by"),
        Shelf(7, ("from rear", "from left", "from right"), "From", folded=True),
    ),
)
