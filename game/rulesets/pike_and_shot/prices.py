"""What each piece costs."""

from pathlib import Path

from game.core.scenario import Setting, Unit, Value
from game.rulesets.pike_and_shot.mustering import SETTINGS, WEAPON, meant
from game.rulesets.pike_and_shot.units import CARACOLE, DISCIPLINED, KINDS
from game.tabletop.points import load_prices

UNARMED: dict[str, Value] = {"quality": "poor", DISCIPLINED: False, CARACOLE: False}
"""How a unit with no weapon is priced for the settings that bear only on shooting."""


def _reckoning(unit: Unit, setting: Setting) -> Value:
    """The value of a setting that a piece pays for."""
    if setting.name in UNARMED and unit.kind in KINDS and meant(unit, WEAPON) == "none":
        return UNARMED[setting.name]
    return meant(unit, setting)


PRICES = load_prices(Path(__file__).with_name("points.yaml"), SETTINGS, _reckoning)
