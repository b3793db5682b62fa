"""What an event does to the look of a unit's counter, for showing the events of an action one at a time."""

from collections.abc import Callable

from game.core.events import Changed, Event, Kind
from game.core.view import Counter
from game.tabletop.facts import Faced


def retouch(changed: Callable[[Counter, Kind], Counter], counter: Counter, event: Event) -> Counter:
    """A counter as it looks after an event. `changed` is the ruleset's own account of what its unit's changes do."""
    if not isinstance(event, Changed) or event.piece != counter.id or counter.token:
        return counter
    if isinstance(event.kind, Faced):
        return counter._replace(facing=event.kind.facing)
    return changed(counter, event.kind)


def weakened(counter: Counter, count: int) -> Counter:
    """A counter with so much less strength, or with more if the count is below 0."""
    strength = counter.strength
    return counter._replace(strength=strength._replace(left=max(0, strength.left - count)))


def strained(counter: Counter, count: int) -> Counter:
    """A counter with so much more strain, or with less if the count is below 0."""
    strength = counter.strength
    return counter._replace(strength=strength._replace(strain=strength.strain + count))


def marked(counter: Counter, mark: str, worst_first: tuple[str, ...]) -> Counter:
    """A counter with one more of the marks that are listed in `worst_first`, which gives its place among them."""
    marks = {*counter.marks, mark}
    return counter._replace(marks=tuple(each for each in worst_first if each in marks))


def unmarked(counter: Counter, *marks: str) -> Counter:
    """A counter without these marks."""
    return counter._replace(marks=tuple(each for each in counter.marks if each not in marks))
