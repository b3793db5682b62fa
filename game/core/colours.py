"""The colours that an army can wear."""

from collections.abc import Mapping
from typing import Final, Literal, get_args

from game.core.sides import ATTACKER, DEFENDER, ENEMY, SIDES, Side

Colour = Literal["red", "blue", "green", "white", "yellow", "orange", "purple", "black", "sky"]
COLOURS: Final[tuple[Colour, ...]] = get_args(Colour)
USUAL_COLOURS: Final[Mapping[Side, Colour]] = {ATTACKER: "red", DEFENDER: "blue"}


def told_apart(chosen: Mapping[Side, Colour | None]) -> dict[Side, Colour]:
    """Each side's colour: the one chosen for it, or else its usual one, unless its enemy has that already."""
    colours: dict[Side, Colour] = {}
    for side in sorted(SIDES, key=lambda side: chosen[side] is None):
        wishes = (chosen[side], USUAL_COLOURS[side], USUAL_COLOURS[ENEMY[side]])
        colours[side] = next(wish for wish in wishes if wish and wish not in colours.values())
    return colours
