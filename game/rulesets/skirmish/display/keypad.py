"""The number key of each kind of order that is given by a button."""

from game.core.keypad import Keypad, Shelf
from game.rulesets.skirmish.units import COLUMNS, SHAPES, USES
from game.tabletop.deployment.orders import forming_kind

FORMS = (
    *(f"form {shape} {hand}" for shape in SHAPES if shape not in COLUMNS for hand in ("left", "right")),
    *(f"form {shape}" for shape in COLUMNS),
)
TURNS = ("turn left", "turn right", "wheel left", "wheel right", "turn about")
FIRST_FORMATIONS = tuple(
    Shelf(number, (forming_kind(shape),)) for number, shape in zip((2, 4, 5, 6, 7), SHAPES, strict=True)
)
"""In deployment, each formation has a button of its own."""

KEYPAD = Keypad(
    switch=3,
    shelves=(
        *FIRST_FORMATIONS,
        Shelf(1, ("load",)),
        Shelf(2, ("present", "limber", "unlimber")),
        Shelf(4, tuple(f"card {use}" for use in USES), "Play cards", folded=True),
        Shelf(4, ("quick_fire", "bonus", "ambush", "activate"), "Play cards"),
        Shelf(4, ("urge", "spur"), "Play cards"),
        Shelf(5, TURNS, "Turn", folded=True),
        Shelf(6, (*FORMS, "detach"), "Manoeuvre", folded=True),
        Shelf(6, ("join", "combine"), "Form up", folded=True),
        Shelf(7, ("rally",), "Rally"),
        Shelf(8, ("direct",)),
        Shelf(8, ("aim",), "Name targets", folded=True),
        Shelf(8, ("evade",)),
        Shelf(9, ("later",)),
        Shelf(9, ("ask",)),
        Shelf(10, ("never",)),
    ),
)
