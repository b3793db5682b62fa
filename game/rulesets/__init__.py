"""The rulesets, by the names that scenarios use."""

from game.core.ruleset import AnyRuleset
from game.rulesets.battleboard import BATTLEBOARD
from game.rulesets.napoleonic import NAPOLEONIC

RULESETS: dict[str, AnyRuleset] = {ruleset.name: ruleset for ruleset in (BATTLEBOARD, NAPOLEONIC)}
DEFAULT: AnyRuleset = BATTLEBOARD
"""For a new scenario, and for a map that is read by itself."""
