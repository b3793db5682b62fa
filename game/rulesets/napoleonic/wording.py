"""The words for modifiers and formations."""

from game.core.words import spoken
from game.rulesets.napoleonic.command import HIGHEST, LOWEST
from game.rulesets.napoleonic.state import NEAR
from game.rulesets.napoleonic.units import LIMBERED, UNLIMBERED

MODIFIERS = {
    "distance": 'Commander is {id}" away',
    "enemy_near": f'Enemy within {NEAR}"',
    "kept_within_limits": f"Kept within {LOWEST} to {HIGHEST}",
    "overhead": "Over troops' heads",
}
"""The label of each modifier whose key does not spell it."""


def order_to_form(formation: str) -> str:
    """What a unit is told when it is to take that formation."""
    return {LIMBERED: "limber up", UNLIMBERED: "unlimber"}.get(formation, f"form {spoken(formation)}")


def formation_button(formation: str) -> str:
    """What a button says for a change to that formation."""
    return {LIMBERED: "Limber up", UNLIMBERED: "Unlimber"}.get(formation, spoken(formation).capitalize())


def having_formed(formation: str) -> str:
    """What the log says that a unit did when it took that formation."""
    return {LIMBERED: "limbered up", UNLIMBERED: "unlimbered"}.get(formation, f"formed {spoken(formation)}")
