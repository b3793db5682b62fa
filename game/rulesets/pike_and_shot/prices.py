"""What each piece costs."""

from pathlib import Path

from game.core.scenario import Setting, Unit, Value
from game.rulesets.pike_and_shot.mustering import ARMOUR, SETTINGS, WEAPON
from game.rulesets.pike_and_shot.units import ARMOURS, CARACOLE, DISCIPLINED, KINDS
from game.tabletop.points import load_prices

ARMOUR_BY_SAVE = {save: name for name, save in ARMOURS.items()}
UNARMED: dict[str, Value] = {"quality": "poor", DISCIPLINED: False, CARACOLE: False}
"""How a unit with no weapon is priced for the settings that bear only on shooting."""


def _weapon(unit: Unit) -> Value:
    """The name of a unit's weapon, or "none"."""
    weapon = WEAPON.of(unit.settings)
    if weapon == WEAPON.default:
        return KINDS[unit.kind].weapon or "none"
    return weapon


def _reckoning(unit: Unit, setting: Setting) -> Value:
    """The value of a setting that a piece pays for."""
    value = setting.of(unit.settings)
    if setting is WEAPON:
        return _weapon(unit)
    if setting is ARMOUR and value == ARMOUR.default:
        return ARMOUR_BY_SAVE[KINDS[unit.kind].save]
    if setting.name in UNARMED and unit.kind in KINDS and _weapon(unit) == "none":
        return UNARMED[setting.name]
    return value


PRICES = load_prices(Path(__file__).with_name("points.yaml"), SETTINGS, _reckoning)
