"""What each piece costs."""

from pathlib import Path

from game.core.scenario import Setting, Unit, Value
from game.rulesets.skirmish import units
from game.rulesets.skirmish.mustering import SETTINGS, WEAPON, meant
from game.tabletop.points import load_prices

UNARMED: dict[str, Value] = {
    units.FIRST_FIRE: False,
    units.CONTROLLED_VOLLEY: False,
    units.GOOD_SHOTS: False,
    units.POOR_SHOTS: True,
    units.QUICK_FIRE: False,
    units.CRASHING_VOLLEY: 3,
}
"""How a group with no weapon is priced for the settings that bear only on shooting."""


def _reckoning(unit: Unit, setting: Setting) -> Value:
    """The value of a setting that a piece pays for."""
    if setting.name in UNARMED and meant(unit, WEAPON) == "none":
        return UNARMED[setting.name]
    return meant(unit, setting)


PRICES = load_prices(Path(__file__).with_name("points.yaml"), SETTINGS, _reckoning)
