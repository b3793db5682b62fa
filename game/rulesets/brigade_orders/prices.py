"""What each piece costs."""

from pathlib import Path

from game.core.scenario import Setting, Unit, Value
from game.rulesets.brigade_orders.settings import FIGURES, UNIT_SETTINGS
from game.rulesets.brigade_orders.tables import KINDS
from game.tabletop.points import load_prices


def _reckoning(unit: Unit, setting: Setting) -> Value:
    """The value of a setting that a piece pays for. A unit with no number of figures has its kind's usual one."""
    value = setting.of(unit.settings)
    if setting is FIGURES:
        return value or KINDS[unit.kind].usual
    return value


PRICES = load_prices(Path(__file__).with_name("points.yaml"), UNIT_SETTINGS, _reckoning)
