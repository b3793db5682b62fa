"""What each piece costs."""

from pathlib import Path

from game.core.scenario import Setting, Unit, Value
from game.rulesets.skirmish import units
from game.rulesets.skirmish.mustering import SETTINGS, WEAPON, usual_cards
from game.rulesets.skirmish.units import CHARACTERISTICS, KINDS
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


def _weapon(unit: Unit) -> Value:
    """The name of a group's weapon, or "none"."""
    weapon = WEAPON.of(unit.settings)
    if weapon == WEAPON.default:
        return KINDS[unit.kind].weapon or "none"
    return weapon


def _reckoning(unit: Unit, setting: Setting) -> Value:
    """The value of a setting that a piece pays for."""
    value = setting.of(unit.settings)
    if setting is WEAPON:
        return _weapon(unit)
    if setting.name in UNARMED and _weapon(unit) == "none":
        return UNARMED[setting.name]
    if setting.name in CHARACTERISTICS:
        return value or usual_cards(KINDS[unit.kind])
    return value


PRICES = load_prices(Path(__file__).with_name("points.yaml"), SETTINGS, _reckoning)
