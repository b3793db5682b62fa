"""The words for modifiers and distances."""

from game.core.words import counted
from game.rulesets.pike_and_shot.terrain import SCALE

MODIFIERS = {
    "weapon": "{name}s",
    "loose_target": "At skirmishers or guns",
    "bases": "Dice for its bases",
    "flank_or_rear": "Against its {name}",
}
"""The label of each modifier whose key does not spell it."""


def distance(length: float) -> str:
    """A length in the rules' own measure, and then to the nearest half of a square: "6 (1½ squares)"."""
    whole, half = divmod(round(2 * length / SCALE), 2)
    if not half:
        return f"{length:g} ({counted(whole, 'square')})"
    return f"{length:g} ({whole}½ squares)" if whole else f"{length:g} (half a square)"
