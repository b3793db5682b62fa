"""Rolling for who goes first in a turn."""

from collections.abc import Callable, Iterable

from game.core.dice import Roll
from game.core.events import Event, Modifier
from game.core.sides import ATTACKER, DEFENDER, Side
from game.tabletop.chronicle import Telling
from game.tabletop.handfuls import total
from game.tabletop.state import Task
from game.tabletop.tasks import F, RollTask, roll_for, rolled

TELLINGS = {
    "initiative": Telling("rolled for the initiative", "the higher goes first"),
    "rival": Telling("rolled for the initiative", "had to beat {}"),
}


class Contest(RollTask[F]):
    """The attacker rolls, and then the defender, whose task's `number` is the score to beat. A tie is rolled again."""

    def __init__(self, dice: int, modifiers: Callable[[F, Side], Iterable[Modifier]] = lambda state, side: ()) -> None:
        self.dice, self.modifiers = dice, modifiers

    def roll(self, state: F, task: Task) -> Roll:
        return roll_for(state, task, self.dice)

    def result(self, state: F, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        items = tuple(self.modifiers(state, task.side))
        score = sum(dice) + total(items)
        if task.side == ATTACKER:
            events.append(rolled(state, f"initiative scores {score}", task, dice, 0, False, items))
            state.push(task._replace(side=DEFENDER, number=score))
            return
        result = "a tie" if score == task.number else "goes first" if score > task.number else "goes second"
        events.append(
            rolled(state, f"rival {result}", task, dice, task.number - total(items), score > task.number, items)
        )
        if score == task.number:
            state.push(Task(task.step))
        else:
            state.first = state.phasing = DEFENDER if score > task.number else ATTACKER
