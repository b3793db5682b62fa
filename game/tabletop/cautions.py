"""What the rules allow in a tabletop scenario, but its author is unlikely to have meant."""

from collections.abc import Iterator

from game.core.scenario import Flaw
from game.core.sides import SIDES
from game.tabletop.state import AnyTabletop


def unled_sides(state: AnyTabletop) -> Iterator[Flaw]:
    """A caution for each side that has units, and nobody to lead them."""
    led = {commander.side for commander in state.commanders.values()}
    for side in SIDES:
        if state.army(side) and side not in led:
            yield Flaw(f"The {side} has no leader.", side)


def unled_commands(state: AnyTabletop) -> Iterator[Flaw]:
    """As `unled_sides`, and on a side that has leaders, a caution for each command that has none of its own."""
    yield from unled_sides(state)
    for side in SIDES:
        led = {commander.brigade for commander in state.commanders.values() if commander.side == side}
        if led:
            for number in sorted({unit.brigade for unit in state.army(side)} - led):
                yield Flaw(f"The {side}'s command {number} has no leader.", side)
