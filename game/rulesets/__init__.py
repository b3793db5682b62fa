"""The rulesets, by the names that scenarios use."""

from game.core.ruleset import AnyRuleset
from game.rulesets.battleboard import BATTLEBOARD

RULESETS: dict[str, AnyRuleset] = {ruleset.name: ruleset for ruleset in (BATTLEBOARD,)}
DEFAULT: AnyRuleset = BATTLEBOARD
"""For a new scenario, and for a map that is read by itself."""
