"""The temperament of a computer player on a tabletop."""

from typing import NamedTuple


class Doctrine(NamedTuple):
    """How much an officer makes of each thing when he judges a square or an order."""

    fire: float = 1
    line: float = 0.04
    """The weight of friends at a unit's shoulders."""
    company: float = 0.1
    """The weight of having any friend near."""
    caution: float = 0
    """The weight of the enemy's fire in reply."""
    wariness: float = 0
    """The weight of the enemy's charges in reply."""
    ambition: float = 0
    """The weight of the charges that a square would offer next turn."""
    boldness: float = 1
    """The weight of a charge now."""
    prudence: float = 1
    """The weight of the charger's own losses, some of which it would have suffered by fire."""
    massing: float = 0
    """The weight of each friend that shoots at the same target."""
    haste: float = 1
    front: float = 0.15
    """The weight of facing the same way as the army."""
    odds: float = 0
    """The weight of each enemy near a unit beyond the number of its friends."""
    focus: float = 0
    """The weight of the units whose loss would bring their army nearest to defeat."""
    rallying: float = 1
    inertia: float = 0.04
    """An order must gain this much, or units would shuffle for nothing."""
    foresight: bool = False
    """Whether he counts the enemy's reply, supports and lines of fire, and his own orders still to come."""
