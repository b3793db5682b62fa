"""The rulesets, by the names that scenarios use."""

from game.core.ruleset import AnyRuleset
from game.rulesets.battleboard import BATTLEBOARD

RULESETS: dict[str, AnyRuleset] = {ruleset.name: ruleset for ruleset in (BATTLEBOARD,)}
