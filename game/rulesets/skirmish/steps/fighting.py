"""From a charge's arrival to the end of its fisticuffs (rule 10)."""

from typing import ClassVar

from game.core.actions import Action, Refusal
from game.core.dice import Roll
from game.core.events import Event
from game.core.grid import OFF, Facing
from game.core.sides import ENEMY, SIDES, Side
from game.core.words import counted
from game.rulesets.skirmish import fisticuffs
from game.rulesets.skirmish.fisticuffs import KILLS, RETIRING, ROUNDS, SHOCKS
from game.rulesets.skirmish.state import AMBUSH, Battlefield
from game.rulesets.skirmish.steps import aftermath
from game.rulesets.skirmish.steps.deciding import Answering, Deciding, spend
from game.rulesets.skirmish.units import GUN, PRESENTED, SKIRMISH, STUBBORN, WALK, Group
from game.tabletop.falling_back import foremost_first
from game.tabletop.geometry import facing_towards, turned
from game.tabletop.handfuls import scoring
from game.tabletop.task_steps import AutomaticTask, RollTask, rolled
from game.tabletop.tasks import Task


def _away_from(state: Battlefield, unit: Group, enemy: Group) -> Facing:
    return turned(facing_towards(state.grid, unit.square, enemy.square, turned(enemy.facing, 2)), 2)


class Evade(Answering):
    forms: ClassVar = {"evade": "UNIT"}

    def prompt(self, state: Battlefield) -> tuple[str, str]:
        return f"{state.task.piece} is charged. Will it evade?", "It would go two dice straight back."

    def actions(self, state: Battlefield) -> list[Action]:
        unit = state.units[state.task.piece]
        return [Action("evade", unit.id)] * (unit.arm in (SKIRMISH, GUN) and not unit.broken)

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        task = state.pop()
        unit, enemy = state.units[task.piece], state.units[task.target]
        state.schedule(Task("run", unit.id, facing=enemy.facing, how="evade"))


class Contact(AutomaticTask[Battlefield]):
    def do(self, state: Battlefield, task: Task, events: list[Event]) -> None:
        side = state.units[task.piece].side
        state.activation = state.acting._replace(actions=0, strides=0)
        state.fights, state.spurs = fisticuffs.contacts(state, state.units[task.piece]), dict.fromkeys(SIDES, 0)
        if state.fights:
            state.schedule(Task("spur", side=side), Task("spur", side=ENEMY[side]), Task("blows", side=side, number=1))


class Spur(Deciding):
    forms: ClassVar = {"spur": "COMMANDER"}

    def prompt(self, state: Battlefield) -> tuple[str, str]:
        ours, theirs = (fisticuffs.count(state, side) for side in (state.task.side, ENEMY[state.task.side]))
        return f"Fisticuffs: your {ours} dice against {theirs}.", "Your leader can add one for each command card."

    def actions(self, state: Battlefield) -> list[Action]:
        side = state.task.side
        return [
            Action("spur", each.id)
            for each in state.leaders_with(fisticuffs.fighting(state, side))
            if state.hands[side]
        ]

    def bar(self, state: Battlefield, action: Action) -> Refusal | None:
        return Refusal("He must be in the fight himself", "5.4")

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        spend(state, action.piece, 1, "spur", events)
        state.spurs = {**state.spurs, state.task.side: state.spurs[state.task.side] + 1}

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        state.pop()


class Blows(RollTask[Battlefield]):
    """The chargers roll, and then their enemies; only then does anyone fall. The task's `number` is the round."""

    def roll(self, state: Battlefield, task: Task) -> Roll | None:
        dice = fisticuffs.count(state, task.side) if state.fights else 0
        return Roll(task.side, (6,) * dice, task.step, (KILLS, SHOCKS)) if dice else None

    def unrolled(self, state: Battlefield, task: Task, events: list[Event]) -> None:
        if state.fights:
            self.result(state, task, (), events)

    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        unit, kills = fisticuffs.fighting(state, task.side)[0], scoring(dice, KILLS)
        if dice:
            how, blow = (
                f"blows {counted(kills, 'kill')}, {dice.count(SHOCKS)} shock",
                Task("", unit.id, state.opponents(unit)[0].id),
            )
            events.append(rolled(state, how, blow, dice, KILLS, kills, fisticuffs.dice(state, task.side), aimed=True))
        if task.side == fisticuffs.chargers(state):
            state.blows = dice
            state.schedule(task._replace(side=ENEMY[task.side]))
        else:
            _settle(state, {ENEMY[task.side]: state.blows, task.side: dice}, task.number, events)


def _ranks(state: Battlefield, side: Side) -> list[Task]:
    """Its groups that fight or support, each with the way that it would be thrown back."""
    fighters = fisticuffs.fighting(state, side)
    ways = {each.id: _away_from(state, each, state.opponents(each)[0]) for each in fighters}
    ways |= {each.id: ways[fighters[0].id] for each in fisticuffs.supporting(state, side)}
    return foremost_first(state, (Task("", name, facing=way) for name, way in ways.items()))


def _settle(state: Battlefield, dice: dict[Side, tuple[int, ...]], number: int, events: list[Event]) -> None:
    chargers, kills = fisticuffs.chargers(state), {side: scoring(dice[side], KILLS) for side in SIDES}
    loser = min(SIDES, key=kills.__getitem__)
    margin, ranks = kills[ENEMY[loser]] - kills[loser], {side: _ranks(state, side) for side in SIDES}
    margin -= margin == 1 and all(STUBBORN in each.traits for each in fisticuffs.fighting(state, loser))
    doubling = {side: 2 if side != chargers and AMBUSH in state.acting.boons else 1 for side in SIDES}
    tasks: list[Task] = []
    for side, groups in [(side, fisticuffs.sharing(state, side)) for side in SIDES]:
        shock = dice[ENEMY[side]].count(SHOCKS) * doubling[side]
        tasks += aftermath.suffer(state, groups, kills[ENEMY[side]], shock, events, sharp=True)
    standing = state.fights and all(not all(map(aftermath.breaks, fisticuffs.fighting(state, side))) for side in SIDES)
    if not margin and standing and number < ROUNDS:
        state.schedule(*tasks, Task("blows", side=chargers, number=number + 1))
        return
    state.fights = ()
    for task in (task for side in SIDES for task in ranks[side]):
        state.put(state.units[task.piece]._replace(gait=WALK).unmarked(PRESENTED))
    if margin:
        tasks += _throw_back(state, ranks[loser], fisticuffs.defeat_by(margin), doubling[loser], events)
    for task in (task for side in SIDES for task in ranks[side] if not margin and standing):
        tasks += aftermath.give_ground(state, state.units[task.piece], task.facing, RETIRING, "retire", events)
    state.schedule(*tasks)


def _throw_back(
    state: Battlefield, ranks: list[Task], defeat: fisticuffs.Defeat, doubling: int, events: list[Event]
) -> list[Task]:
    tasks = []
    for task in (task for task in ranks if state.units[task.piece].square != OFF):
        tasks += aftermath.sunder(state, state.units[task.piece])
        aftermath.suffer(state, [state.units[task.piece]], 0, defeat.shock * doubling, events)
        facing = task.facing if defeat.turns_away else turned(task.facing, 2)
        tasks += aftermath.give_ground(
            state, state.units[task.piece], task.facing, defeat.inches, "thrown", events, facing
        )
    return tasks
