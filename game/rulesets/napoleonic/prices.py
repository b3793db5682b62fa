"""What each piece costs."""

from pathlib import Path

from game.rulesets.napoleonic.units import SETTINGS
from game.tabletop.points import load_prices

PRICES = load_prices(Path(__file__).with_name("points.yaml"), SETTINGS)
