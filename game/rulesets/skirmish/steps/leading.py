"""A leader's activation (rule 6)."""

from collections.abc import Iterator
from itertools import permutations
from math import ceil
from typing import ClassVar

from game.core.actions import Action, Refusal, interned
from game.core.dice import Roll
from game.core.events import Changed, Event, Moved
from game.core.grid import OFF, Square, square_set, squares_in
from game.core.machine import Step
from game.core.words import counted, quoted
from game.rulesets.skirmish import cards, formations, leaders
from game.rulesets.skirmish.state import BONUS, Battlefield, Command
from game.rulesets.skirmish.steps import acting, moving
from game.rulesets.skirmish.steps.deciding import Deciding, spend, too_dear
from game.rulesets.skirmish.units import AGAIN, ARRIVED, COLUMNS, FORMATION, MERGED, PRESENTED, SQUARE, Group
from game.tabletop import commanders
from game.tabletop.paths import as_far_as
from game.tabletop.pieces import Commander
from game.tabletop.task_steps import RollTask, roll_for, rolled
from game.tabletop.tasks import Task


class Rouse(Step[Battlefield]):
    def finish(self, state: Battlefield, events: list[Event]) -> None:
        task = state.pop()
        leader = state.commanders[task.piece]
        state.commanders[leader.id] = leader._replace(done=leader.done or task.how != BONUS, moved=False)
        state.command, state.phasing = Command(leader.id, leader.rating, task.how), leader.side
        state.schedule(Task("lead", side=leader.side))


def active(state: Battlefield) -> Commander:
    return state.commanders[state.leading.leader]


def arrivals(state: Battlefield) -> list[Group] | list[Commander]:
    """He comes on with the first of his groups, or by himself if he has none to bring."""
    leader = active(state)
    return leaders.to_come(state, leader) or [leader] * (leader.id in state.waiting)


class Lead(Deciding):
    forms: ClassVar = {
        "deploy": "ARRIVAL SQUARE",
        "activate": "COMMANDER UNIT",
        "rally": "COMMANDER UNIT",
        "join": "COMMANDER UNIT UNIT",
        "combine": "COMMANDER UNIT UNIT",
        "move": "COMMANDER SQUARE",
        "urge": "COMMANDER",
        cards.ASK: "",
    }

    def prompt(self, state: Battlefield) -> tuple[str, str]:
        leader, left = active(state), state.leading.initiatives
        if arrivals(state):
            return f"{leader.name or leader.id} may bring his groups on.", "Or leave them hidden, for an ambuscade."
        if any(action.verb == "activate" for action in self.actions(state)):
            advice = "Click a group marked Act."
        else:
            advice = "No group in his range can be activated." if left else "A command card would buy him another."
        return f"{leader.name or leader.id} has {counted(left, 'initiative')}.", advice

    def is_manoeuvre(self, action: Action) -> bool:
        return action.verb in ("move", "join")

    def actions(self, state: Battlefield) -> list[Action]:
        leader, names = active(state), state.grid.names
        if leader.id in state.knocked_out or not leaders.in_play(state, leader):
            return []
        actions = [
            interned("deploy", each.id, names[square])
            for each in arrivals(state)
            for square in squares_in(leaders.entries(state, each))
        ]
        if leader.square != OFF:
            actions += self.allowed(state, self._orders(state, leader))
        if leader.square != OFF and state.leading.initiatives and not leader.moved:
            posts = commanders.posts(state, leader, leaders.walk(state, leader))
            actions += [interned("move", leader.id, names[post]) for post in squares_in(posts)]
        return actions and actions + self.allowed(state, [Action(cards.ASK)])

    @staticmethod
    def _orders(state: Battlefield, leader: Commander) -> Iterator[Action]:
        near = [each for each in state.standing(leader.side) if not leaders.bar_to_commanding(state, leader, each)]
        yield from (Action("activate", leader.id, unit.id) for unit in near)
        yield from (Action("rally", leader.id, unit.id) for unit in leaders.his_own(state, leader))
        for unit, other in permutations(near, 2):
            yield from (Action(verb, leader.id, unit.id, other.id) for verb in ("combine", "join"))
        yield Action("urge", leader.id)

    def bar(self, state: Battlefield, action: Action) -> Refusal | None:
        leader, (verb, name, target, other) = active(state), action
        if verb == cards.ASK:
            return Refusal("You are already asked", "5.3") if state.hushed[leader.side] == cards.ASK else None
        if verb == "deploy":
            if name not in [each.id for each in arrivals(state)]:
                return Refusal(f"{quoted(name)} is none of those that he can bring on", "6.4")
            return leaders.entry_bar(state, state.piece(name), state.grid.named[target])
        if name != leader.id:
            return Refusal(f"It is {leader.id} who is active", "5.2")
        if verb == "urge":
            return too_dear(state, leader.side, 1, "5.4")
        if not state.leading.initiatives:
            return Refusal("He has no initiative left", "6.2")
        if verb == "move":
            return commanders.riding_bar(leader, "two dice", "6.2")
        units = [state.units[each] for each in (target, other) if each]
        if verb == "rally":
            return leaders.bar_to_rallying(state, leader, units[0])
        if bar := next(filter(None, (leaders.bar_to_commanding(state, leader, each) for each in units)), None):
            return bar
        if verb == "activate":
            return leaders.bar_to_activating(state, units[0])
        return leaders.bar_to_combining(state, *units) if verb == "combine" else self._joining_bar(state, *units)

    @staticmethod
    def _joining_bar(state: Battlefield, unit: Group, other: Group) -> Refusal | None:
        """Each joining is written in only one way."""
        joined = leaders.joining(state, other, unit)
        if isinstance(joined, Refusal):
            return joined
        nearest = min(state.body(other), key=lambda each: state.grid.distance(each.square, unit.square))
        return None if nearest == other else Refusal(f"Name {nearest.id}, which is the nearest of that formation", "14")

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        leader, (verb, name, target, other) = active(state), action
        change = {"urge": 1, "deploy": 0, cards.ASK: 0}.get(verb, -1)
        state.command = state.leading._replace(initiatives=state.leading.initiatives + change)
        match verb:
            case "urge":
                spend(state, name, 1, verb, events)
            case "deploy":
                _deploy(state, name, state.grid.named[target], events)
            case "move":
                state.commanders[name] = leader._replace(moved=True)
                state.schedule(Task("walk", name, square=state.grid.named[target]))
            case "activate":
                acting.activate(state, state.units[target], leader.id)
            case "rally":
                state.change(state.units[target]._replace(shock=state.units[target].shock - 1), "rallied 1", events)
            case "join":
                _join(state, state.units[other], state.units[target], events)
            case "combine":
                _combine(state, state.units[target], state.units[other], events)
            case _:
                state.hushed = {**state.hushed, leader.side: cards.ASK}

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        for unit in state.army(state.pop().side):
            state.put(unit.unmarked(AGAIN))
        state.command = None


def _deploy(state: Battlefield, name: str, square: Square, events: list[Event]) -> None:
    leader = active(state)
    for each in dict.fromkeys(each for each in (name, leader.id) if each in state.waiting):
        state.waiting -= {each}
        events.append(Moved("arrive", each, (state.grid.names[square],)))
        if unit := state.units.get(each):
            unit = state.put(unit.at(square, leaders.nearest_point(state, unit, square).facing).marked(ARRIVED))
            state.claim(unit)
            _fall_in(state, unit)
        else:
            state.commanders[each] = leader._replace(square=square)
    state.attach(leader.side)


def _fall_in(state: Battlefield, unit: Group) -> None:
    """It joins those that have just come on, if it stands right for the formation that the scenario gives it."""
    shape = str(FORMATION.of(state.listed[unit.id].settings))
    for host in (each for each in state.standing(unit.side) if ARRIVED in each.marks and each.arm == unit.arm):
        for formation, station in formations.joining(state, host, unit) if host != unit else ():
            alike = formation.shape == shape or {formation.shape, shape} <= {*COLUMNS}
            if alike and station.taken == unit:
                formations.replace(state, host, formation._replace(shape=shape))
                return


def _join(state: Battlefield, host: Group, unit: Group, events: list[Event]) -> None:
    joined = leaders.joining(state, host, unit)
    assert not isinstance(joined, Refusal)
    formation, (_, square, facing) = joined
    spent = [] if leaders.within_an_inch(state, host, unit) else [leaders.spent_mark(state)]
    is_manoeuvre = (square, facing) != (unit.square, unit.facing)
    unit = state.march(unit, [square] * (square != unit.square), facing, "move", events)
    formations.replace(state, host, *formations.holding(state, formation))
    for each in state.body(unit):
        lowers = formation.shape in (*COLUMNS, SQUARE) or (is_manoeuvre and each.id == unit.id)
        state.put(each.marked(*spent).unmarked(*[PRESENTED] * lowers))
    events.append(Changed(f"form {formation.shape}", unit.id, state.square_names(unit)))
    state.schedule(*moving.captures(state, unit.side, events))


def _combine(state: Battlefield, unit: Group, other: Group, events: list[Event]) -> None:
    for leader in state.attached(other):
        state.ride(leader, [unit.square], events)
    spent = other.marks & {leaders.spent_mark(state)}
    state.put(unit._replace(men=unit.men + other.men, shock=unit.shock + other.shock).marked(*spent))
    state.remove(state.put(other.marked(MERGED)), "merged", events)
    state.orphans = {leader: unit.id if group == other.id else group for leader, group in state.orphans.items()}
    state.attach(unit.side)
    formations.dress(state)


class Walk(RollTask[Battlefield]):
    def roll(self, state: Battlefield, task: Task) -> Roll:
        return roll_for(state, task, leaders.DICE)

    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        leader = state.commanders[task.piece]
        path = (ways := leaders.walk(state, leader)).path(task.square)
        events.append(rolled(state, f'march {sum(dice)}"', task, dice, ceil(path[-1][1]), sum(dice) >= path[-1][1]))
        taken = square_set(square for square, _ in path) & ~commanders.posts(state, leader, ways)
        state.ride(leader, [square for square, _ in as_far_as(path, sum(dice), taken)], events)
        state.attach(leader.side)
