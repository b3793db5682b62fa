"""Leaders who are hit, who come round, and who are replaced (rule 12)."""

from game.core.dice import Roll
from game.core.events import Changed, Event, Moved
from game.rulesets.skirmish import cards, morale
from game.rulesets.skirmish.state import Battlefield
from game.rulesets.skirmish.steps import playing
from game.tabletop.pieces import Commander
from game.tabletop.task_steps import RollTask, roll_for, rolled
from game.tabletop.tasks import Task

DEAD, KNOCKED_OUT, RECOVERS = 1, 3, 5


class OneDie(RollTask[Battlefield]):
    def roll(self, state: Battlefield, task: Task) -> Roll | None:
        return roll_for(state, task, 1)


class Risk(OneDie):
    """The task's `number` is his group's dead, and it has a `how` if that number itself would hit him."""

    def roll(self, state: Battlefield, task: Task) -> Roll | None:
        return super().roll(state, task) if task.how or task.number > 1 else None

    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        safe = task.number + bool(task.how)
        events.append(
            rolled(state, "risk " + ("unhurt" if dice[0] >= safe else "hit"), task, dice, safe, dice[0] >= safe)
        )
        state.schedule(*[Task("wound", task.piece)] * (dice[0] < safe))


def _fall(state: Battlefield, leader: Commander, fate: str, events: list[Event]) -> None:
    state.orphans = {**state.orphans, leader.id: leader.unit} if leader.unit else state.orphans
    state.knocked_out -= {leader.id}
    state.deck = cards.without(state.deck, f"{cards.LEADER} {leader.id}")
    state.fall(leader, fate, events)


class Wound(OneDie):
    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        leader, (die,) = state.commanders[task.piece], dice
        result = "killed" if die == DEAD else "knocked out" if die <= KNOCKED_OUT else "lightly wounded"
        events.append(rolled(state, f"wound {result}", task, dice, KNOCKED_OUT + 1, die > KNOCKED_OUT))
        state.schedule(morale.for_leader(leader, "killed" if die == DEAD else "wounded"))
        if die == DEAD or (die > KNOCKED_OUT and leader.rating == 1):
            _fall(state, leader, "killed" if die == DEAD else "carried", events)
        elif die <= KNOCKED_OUT:
            state.knocked_out |= {leader.id}
        else:
            state.commanders[leader.id] = leader._replace(rating=leader.rating - 1)
            events.append(Changed(f"status {leader.rating - 1}", leader.id, state.square_names(leader)))


class Recover(OneDie):
    """On his own card, a leader who comes round goes on to his activation."""

    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        leader, recovers = state.commanders[task.piece], dice[0] >= RECOVERS
        events.append(
            rolled(state, "recover " + ("came round" if recovers else "still out"), task, dice, RECOVERS, recovers)
        )
        if recovers:
            state.knocked_out -= {leader.id}
            state.schedule(
                *playing.announced(Task("rouse", leader.id, side=leader.side)) * bool(task.how and not leader.done)
            )


class Replace(OneDie):
    """The task's piece is the group, and its `how` the leader that it lost."""

    def roll(self, state: Battlefield, task: Task) -> Roll | None:
        return None if state.units[task.piece].broken else super().roll(state, task)

    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        unit, name = state.units[task.piece], task.how
        found = dice[0] >= unit.kind.replaced
        events.append(
            rolled(state, "replace " + ("found one" if found else "none"), task, dice, unit.kind.replaced, found)
        )
        if found:
            state.orphans = {leader: group for leader, group in state.orphans.items() if leader != name}
            state.commanders[name] = state.commanders[name]._replace(square=unit.square, rating=1, unit=unit.id)
            state.succeed(name)
            events.append(Moved("succeed", name, state.square_names(unit)))
