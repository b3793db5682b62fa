"""What the marshal plays for: the win, and a little besides for winning well and soon."""

MARGIN_WEIGHT = 0.06
"""What a whole point of margin is worth, as a chance of winning. It is small, so it tells once the win is safe."""
PATIENCE = 0.96
"""What is left of a margin that comes one phase later."""
ORDER_COST = 0.0004
"""A move must gain this much, or pieces would shuffle for nothing."""


def final_margin(attackers_share_lost: float, defenders_share_lost: float, beaten: int) -> float:
    """How well the attacker has done, from about -1 to 1.

    `beaten` is 1 if the defender was beaten before nightfall, -1 if the attacker was, and otherwise 0.
    """
    return (defenders_share_lost - attackers_share_lost + beaten) / 2
