"""The aims that a scenario sets its armies: how they stand, and their reckoning at a turn's end (rules 3.2 to 3.4)."""

from collections.abc import Iterator
from typing import NamedTuple

from game.core.aims import Aim, Bring, Hold
from game.core.events import Changed, Event
from game.core.grid import Square
from game.core.scenario import Flaw
from game.core.sides import ENEMY, SIDES, Side
from game.tabletop.facts import Held
from game.tabletop.mustering import opening_square
from game.tabletop.state import AnyTabletop, Holding

SAFE = "safe"
"""The fate of a unit that has reached its goal."""


class Progress(NamedTuple):
    """How one aim of one side stands. `done` and `needed` count the units brought, or the turns held."""

    side: Side
    aim: Aim
    done: int
    needed: int
    is_lost: bool
    """Whether it can no longer be met."""

    @property
    def is_met(self) -> bool:
        return self.done >= self.needed


def has_aims(state: AnyTabletop, side: Side) -> bool:
    """Whether the scenario sets a side any aim."""
    return bool(state.scenario.armies[side].aims)


def on_their_way(state: AnyTabletop, aim: Bring) -> list[str]:
    """The ids of an aim's units that have not got there, and are not lost."""
    units = [state.units[name] for name in aim.units if name in state.units]
    return [unit.id for unit in units if unit.id not in state.safe and state.is_in_play(unit)]


def holds(state: AnyTabletop, side: Side, square: Square) -> bool:
    """Whether a side has a unit in a square, or beside it while the enemy has none in it or beside it.

    Units that are running away do not count.
    """
    occupant = state.at.get(square)
    if occupant and not occupant.fleeing:
        return bool(occupant.side == side)
    beside = (state.at.get(neighbour) for neighbour in state.grid.neighbours[square])
    return {unit.side for unit in beside if unit and not unit.fleeing} == {side}


def holds_all(state: AnyTabletop, side: Side, aim: Hold) -> bool:
    """Whether a side holds every square of an aim as things stand."""
    return bool(aim.squares) and all(holds(state, side, square) for square in aim.squares)


def _turns_held(state: AnyTabletop, side: Side, number: int) -> int:
    """For how many turns in a row a side has held the squares of its aim with that number, counted from 1."""
    return next((each.turns for each in state.holding if each.side == side and each.aim == number), 0)


def progress(state: AnyTabletop, side: Side, *, turn_is_over: bool = False) -> list[Progress]:
    """How each of a side's aims stands. `turn_is_over` says that the present turn has been counted already."""
    turns_to_come = state.turns - state.turn + (0 if turn_is_over else 1)
    found = []
    for number, aim in enumerate(state.scenario.armies[side].aims, start=1):
        if isinstance(aim, Hold):
            done = _turns_held(state, side, number)
            found.append(Progress(side, aim, done, aim.turns, is_lost=done + turns_to_come < aim.turns))
        else:
            done = len(state.safe.intersection(aim.units))
            could_be = done + len(on_their_way(state, aim))
            found.append(Progress(side, aim, done, aim.needed, is_lost=could_be < aim.needed))
    return found


def reckon(state: AnyTabletop, events: list[Event]) -> None:
    """At a turn's end, count the turn for the squares that are held, and take off the units that are at their goal."""
    holding = []
    for side in SIDES:
        for number, aim in enumerate(state.scenario.armies[side].aims, start=1):
            if isinstance(aim, Hold) and (turns := _count_the_turn(state, side, number, aim, events)):
                holding.append(Holding(side, number, turns))
    state.holding = tuple(holding)
    for side in SIDES:
        for aim in state.scenario.armies[side].aims:
            if isinstance(aim, Bring):
                _take_off_those_at_the_goal(state, aim, events)


def _count_the_turn(state: AnyTabletop, side: Side, number: int, aim: Hold, events: list[Event]) -> int:
    """For how many turns in a row a side has held an aim's squares, with the one that is ending."""
    before = _turns_held(state, side, number)
    turns = before + 1 if holds_all(state, side, aim) else 0
    if turns != before:
        nearest = next(state.nearest(aim.squares[0], side), state.army(side)[0])
        events.append(Changed(Held(number, turns), nearest.id, tuple(state.grid.names[each] for each in aim.squares)))
    return turns


def _take_off_those_at_the_goal(state: AnyTabletop, aim: Bring, events: list[Event]) -> None:
    """Take off the board, as safe, each of an aim's units that is at its goal and is not fighting or running away."""
    goal = aim.goal(state.grid)
    for name in aim.units:
        unit = state.units[name]
        if unit.square in goal and not state.engaged(unit) and not unit.fleeing:
            state.safe |= {name}
            state.remove(unit, SAFE, events)


def succeeded(state: AnyTabletop) -> list[Side]:
    """The sides that have met one of their aims."""
    return [side for side in SIDES if any(each.is_met for each in progress(state, side))]


def is_thwarted(state: AnyTabletop, side: Side) -> bool:
    """At a turn's end, whether a side can no longer meet any of its aims."""
    return all(each.is_lost for each in progress(state, side, turn_is_over=True))


def sole_aimer(state: AnyTabletop) -> Side | None:
    """The side that has aims, if its enemy has none. Such a side must meet one, or lose."""
    return next((side for side in SIDES if has_aims(state, side) and not has_aims(state, ENEMY[side])), None)


def flaws(state: AnyTabletop) -> Iterator[Flaw]:
    """A flaw for each aim of an opening state's scenario that could never be met, or is met by standing still."""
    for side in SIDES:
        for aim in state.scenario.armies[side].aims:
            fault = _fault_of_hold(state, aim) if isinstance(aim, Hold) else _fault_of_bring(state, aim)
            if fault:
                yield Flaw(f"An aim of the {side} {fault}", side, aim=aim)


def _fault_of_hold(state: AnyTabletop, aim: Hold) -> str:
    """What is wrong with an aim to hold squares, and the cure; or an empty text."""
    if not aim.squares:
        return "has no squares to hold. Give it some."
    if aim.turns > state.turns:
        return f"takes {aim.turns} turns, but night falls after {state.turns}. Change one of them."
    return ""


def _fault_of_bring(state: AnyTabletop, aim: Bring) -> str:
    """What is wrong with an aim to bring units somewhere, and the cure; or an empty text."""
    goal = aim.goal(state.grid)
    if not aim.units:
        return "has no units to bring. Give it some."
    if not goal:
        return "has nowhere to bring its units. Give it squares, or an edge."
    if aim.needed > len(aim.units):
        return f"takes {aim.needed} units, but names only {len(aim.units)}. Lower the count."
    for name in aim.units:
        if name not in state.units:
            return f"is to bring {name}, who is no unit: nothing could stop him. Name a unit instead."
        if opening_square(state.listed[name]) in goal:
            return f"is to bring {name} to where it begins. Move it, or change the goal."
        if not any(state.may_stand(state.units[name], square) for square in goal):
            return f"is to bring {name} to ground that it may not enter. Change the goal, or the ground."
    return ""
