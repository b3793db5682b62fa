"""Leaders who are hit, who come round, and who are replaced (rule 12)."""

from game.core.dice import Roll
from game.core.events import Changed, Event, Moved
from game.rulesets.skirmish import facts, morale, tasks
from game.rulesets.skirmish.state import Battlefield
from game.rulesets.skirmish.steps.playing import announce
from game.tabletop.pieces import Commander
from game.tabletop.task_steps import RollTask, roll_for, rolled

KILLED = 1
"""The face on which a leader who is hit dies."""
LIGHTLY_WOUNDED = 4
"""The face from which he only loses status. Between the two he is knocked out."""
COMES_ROUND = 5


class Risk(RollTask[Battlefield, tasks.Risk]):
    """A leader whose group has lost men rolls to be safe, unless any die would do."""

    task_type = tasks.Risk

    @staticmethod
    def _safe_on(task: tasks.Risk) -> int:
        """The lowest roll on which the leader is unhurt: the number of the dead, and one more if he is picked out."""
        return task.dead + 1 if task.picked_out else task.dead

    def roll(self, state: Battlefield, task: tasks.Risk) -> Roll | None:
        return roll_for(state, task, 1) if self._safe_on(task) > 1 else None

    def result(self, state: Battlefield, task: tasks.Risk, dice: tuple[int, ...], events: list[Event]) -> None:
        is_safe = dice[0] >= self._safe_on(task)
        events.append(rolled(state, "risk", task, dice, needed=self._safe_on(task), success=is_safe))
        if not is_safe:
            state.schedule(tasks.Wound(task.commander))


def _fall(state: Battlefield, leader: Commander, fate: str, events: list[Event]) -> None:
    """Take a leader off the board with that fate, and remember any group that he was with, which may replace him."""
    if leader.attached_to:
        state.fallen_with = {**state.fallen_with, leader.id: leader.attached_to}
    state.fall(leader, fate, events)


class Wound(RollTask[Battlefield, tasks.Wound]):
    """A leader who is hit is killed, or knocked out, or loses a level of status."""

    task_type = tasks.Wound

    def roll(self, state: Battlefield, task: tasks.Wound) -> Roll:
        return roll_for(state, task, 1)

    def result(self, state: Battlefield, task: tasks.Wound, dice: tuple[int, ...], events: list[Event]) -> None:
        leader = state.commanders[task.commander]
        die = dice[0]

        def note(wound: facts.Wound) -> None:
            events.append(rolled(state, wound, task, dice, needed=LIGHTLY_WOUNDED, success=die >= LIGHTLY_WOUNDED))

        state.schedule(morale.setback_for_leader(leader, "killed" if die == KILLED else "wounded"))
        if die == KILLED:
            note(facts.Wound("killed"))
            _fall(state, leader, "killed", events)
        elif die < LIGHTLY_WOUNDED:
            note(facts.Wound("knocked_out"))
            state.knocked_out |= {leader.id}
        else:
            note(facts.Wound("lightly_wounded"))
            _demote(state, leader, events)


def _demote(state: Battlefield, leader: Commander, events: list[Event]) -> None:
    """Take a level of status from a leader. With none left, he is carried off."""
    status = leader.rating - 1
    if status:
        state.set_status(leader, status)
        events.append(Changed(facts.Demoted(status), leader.id, state.square_names(leader)))
    else:
        _fall(state, leader, "carried", events)


class Recover(RollTask[Battlefield, tasks.Recover]):
    """A leader rolls to come round. If he does so on his own card, he goes on to his activation."""

    task_type = tasks.Recover

    def roll(self, state: Battlefield, task: tasks.Recover) -> Roll:
        return roll_for(state, task, 1)

    def result(self, state: Battlefield, task: tasks.Recover, dice: tuple[int, ...], events: list[Event]) -> None:
        leader = state.commanders[task.commander]
        recovers = dice[0] >= COMES_ROUND
        events.append(rolled(state, "recover", task, dice, needed=COMES_ROUND, success=recovers))
        if recovers:
            state.knocked_out -= {leader.id}
            if task.on_his_card and not leader.done:
                announce(state, tasks.Rouse(leader.id))


class Replace(RollTask[Battlefield, tasks.Replace]):
    """A fallen leader's group rolls for a new one, unless it is broken."""

    task_type = tasks.Replace

    def roll(self, state: Battlefield, task: tasks.Replace) -> Roll | None:
        return None if state.units[task.unit].broken else roll_for(state, task, 1)

    def result(self, state: Battlefield, task: tasks.Replace, dice: tuple[int, ...], events: list[Event]) -> None:
        unit = state.units[task.unit]
        finds_one = dice[0] >= unit.kind.replaced
        events.append(rolled(state, "replace", task, dice, needed=unit.kind.replaced, success=finds_one))
        if finds_one:
            state.succeed(task.leader, unit)
            events.append(Moved("succeed", task.leader, state.square_names(unit)))


STEPS = (Risk(), Wound(), Recover(), Replace())
