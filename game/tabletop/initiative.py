"""Rolling for who goes first in a turn."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

from game.core.dice import Roll
from game.core.events import Event
from game.core.modifiers import Modifier, total
from game.core.sides import ATTACKER, DEFENDER, Side
from game.tabletop.facts import InitiativeBid, InitiativeReply
from game.tabletop.state import F
from game.tabletop.task_steps import RollTask, roll_for, rolled
from game.tabletop.tasks import SideTask


@dataclass(frozen=True)
class Contest(SideTask):
    """One side's roll for the initiative. The attacker's comes first."""

    step = "contest"
    side: Side = ATTACKER
    to_beat: int = 0
    """For the defender, the attacker's score."""


class ContestStep(RollTask[F, Contest]):
    """The attacker rolls so many dice, and then the defender. The higher goes first, and a tie is rolled again."""

    task_type = Contest

    def __init__(self, dice: int, modifiers: Callable[[F, Side], Iterable[Modifier]] = lambda state, side: ()) -> None:
        self.dice = dice
        self.modifiers = modifiers

    def roll(self, state: F, task: Contest) -> Roll:
        return roll_for(state, task, self.dice)

    def result(self, state: F, task: Contest, dice: tuple[int, ...], events: list[Event]) -> None:
        """Score a side's dice with its modifiers. The attacker's score is then the defender's to beat.

        The defender's settles who goes first and is phasing, or on a tie begins the contest again.
        """
        modifiers = tuple(self.modifiers(state, task.side))
        score = sum(dice) + total(modifiers)
        if task.side == ATTACKER:
            events.append(rolled(state, InitiativeBid(score), task, dice, needed=0, success=False, modifiers=modifiers))
            state.schedule(Contest(DEFENDER, to_beat=score))
            return
        wins = score > task.to_beat
        place: Literal["first", "second", "tied"] = "first" if wins else "second"
        if score == task.to_beat:
            place = "tied"
            state.schedule(Contest())
        else:
            state.first = state.phasing = DEFENDER if wins else ATTACKER
        needed = task.to_beat - total(modifiers)
        events.append(
            rolled(state, InitiativeReply(place), task, dice, needed=needed, success=wins, modifiers=modifiers)
        )
