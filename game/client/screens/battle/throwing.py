"""What is shown of an action while it waits for the players to roll real dice."""

from typing import NamedTuple

from game.battle import Battle
from game.core.dice import Roll
from game.core.events import Event, Rolled
from game.core.log import Line
from game.core.view import View


class Throwing(NamedTuple):
    """An unfinished action as far as the dice so far have taken it, and the die that it wants next."""

    view: View
    last: Line | None
    """The line of its latest roll."""
    roll: Roll
    asking: Line | None
    """A line that says what the awaited roll is for, and what it needs. Its dice and its result mean nothing."""
    entered: int
    """How many dice of the awaited roll have been entered."""

    @property
    def sides(self) -> int:
        """How many sides the next die has."""
        return self.roll.dice[self.entered]

    @property
    def which(self) -> str:
        """Words that say which die of the roll is next, such as ", die 2 of 3". Empty for a roll of one die."""
        count = len(self.roll.dice)
        return f", die {self.entered + 1} of {count}" if count > 1 else ""


def throwing_in(battle: Battle, entered: int) -> Throwing | None:
    """The battle's unfinished action, with so many dice of its roll entered; or None if no roll is awaited."""
    waiting = battle.unfinished
    if waiting is None:
        return None
    display = battle.ruleset.display
    rolls = [event for event in waiting.events if isinstance(event, Rolled)]

    # Only the event of a roll says who rolls against whom, and for what number, so one is made with any dice.
    trial = waiting.state.copy()
    tried: list[Event] = []
    battle.ruleset.machine.resolve(trial, tuple(1 for _ in waiting.roll.dice), tried)

    return Throwing(
        view=display.view(waiting.state),
        last=display.narrate(waiting.state, rolls[-1]) if rolls else None,
        roll=waiting.roll,
        asking=display.narrate(trial, tried[0]),
        entered=entered,
    )
