"""The rulesets, by the names that scenarios use."""

from game.core.ruleset import AnyRuleset
from game.rulesets.battleboard import BATTLEBOARD
from game.rulesets.brigade_orders import BRIGADE_ORDERS
from game.rulesets.napoleonic import NAPOLEONIC
from game.rulesets.pike_and_shot import PIKE_AND_SHOT
from game.rulesets.skirmish import SKIRMISH

RULESETS: dict[str, AnyRuleset] = {
    ruleset.name: ruleset for ruleset in (BATTLEBOARD, NAPOLEONIC, PIKE_AND_SHOT, BRIGADE_ORDERS, SKIRMISH)
}
DEFAULT: AnyRuleset = BATTLEBOARD
"""For a new scenario, and for a map that is read by itself."""
