"""The rest of step 5: choosing a facing and a number of dice for a move, and rolling for it (rules 8.1, 8.2, 8.5)."""

from collections.abc import Mapping
from dataclasses import replace

from game.core.actions import Action, Refusal
from game.core.dice import Roll
from game.core.events import Event
from game.core.grid import FACINGS, Facing, Square, contains, only, squares_in
from game.core.machine import Prompt
from game.core.orders import Order
from game.core.view import Offer, Preview
from game.core.words import listed
from game.rulesets.brigade_orders.display import previews
from game.rulesets.brigade_orders.legs import Leg
from game.rulesets.brigade_orders.movement import Manoeuvres
from game.rulesets.brigade_orders.state import Battlefield
from game.rulesets.brigade_orders.steps.pace import pace_roll, take_pace
from game.rulesets.brigade_orders.tasks import Face, March
from game.rulesets.brigade_orders.units import MOVED, STIRRED, Unit
from game.tabletop import groups, ties
from game.tabletop.decisions import Answering
from game.tabletop.offers import button, counted_dice, facing_offer
from game.tabletop.paths import as_far_as
from game.tabletop.task_steps import RollTask


def begin_move(state: Battlefield, unit: Unit, square: Square) -> None:
    """Start a unit's move to a square, or its turn in its own. Its player is asked for more only if he has a choice."""
    task = Face(unit.id, square)
    facings = _facings(state, task)
    if len(facings) == 1 and not _dice_counts(state, task):
        _set_off(state, task, facings[0])
    else:
        state.schedule(task)


def group_caution(state: Battlefield) -> str:
    """The warning that a group has been made and not moved, or an empty text if there is none."""
    return "The group has not been moved." if state.group else ""


def legs_for(state: Battlefield, task: Face) -> Mapping[Facing, Leg]:
    """The legs that a player is choosing among, by the way that the unit would face."""
    unit = state.units[task.unit]
    return Manoeuvres(state, unit.side).legs(unit).to(task.square)


def _facings(state: Battlefield, task: Face) -> list[Facing]:
    """The ways that the unit could face at the end of its move. One that stays where it is must turn."""
    unit = state.units[task.unit]
    stays = task.square == unit.square
    return sorted(facing for facing in legs_for(state, task) if not (stays and facing == unit.facing))


def _dice_counts(state: Battlefield, task: Face) -> list[int]:
    """The other numbers of dice that the unit could be told to roll."""
    most = max((len(leg.dice) for leg in legs_for(state, task).values() if leg.path), default=0)
    if most < 2:
        return []
    return [count for count in range(1, most + 1) if count != task.dice]


def _set_off(state: Battlefield, task: Face, facing: Facing) -> None:
    """Schedule the march of the unit, and of each other unit in its group, which is then dismissed."""
    lead = state.units[task.unit]
    stations = groups.stations(state, lead, task.square, groups.grouped(state) or [lead])
    state.schedule(*(March(unit.id, square=square, facing=facing, dice=task.dice) for unit, square in stations))
    state.group = ()


class ChooseFacing(Order[Battlefield, Face]):
    """Says which way the unit is to face, and makes the move."""

    verb = "face"
    form = "UNIT FACING"

    def legal(self, state: Battlefield, task: Face) -> list[Action]:
        return [Action(self.verb, task.unit, FACINGS[facing]) for facing in _facings(state, task)]

    def why_illegal(self, state: Battlefield, action: Action) -> Refusal:
        facings = [FACINGS[facing] for facing in _facings(state, state.current(Face))]
        return Refusal(f"With its dice it can come to face only {listed(facings, 'or')}", "8.2")

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        _set_off(state, state.take(Face), FACINGS.index(action.target))

    def offer(self, state: Battlefield, action: Action) -> Offer:
        return facing_offer(action, state.current(Face).square)

    def preview(self, state: Battlefield, action: Action) -> Preview:
        task = state.current(Face)
        leg = legs_for(state, task)[FACINGS.index(action.target)]
        return previews.march(state, state.units[task.unit], leg, asked=task.dice)


class ChooseDice(Order[Battlefield, Face]):
    """Says how many dice are to be rolled for the move."""

    verb = "dice"
    form = "UNIT NUMBER"

    def legal(self, state: Battlefield, task: Face) -> list[Action]:
        return [Action(self.verb, task.unit, str(count)) for count in _dice_counts(state, task)]

    def why_illegal(self, state: Battlefield, action: Action) -> Refusal:
        return Refusal("Name another number of dice, from 1 up to those that it has left", "8.1")

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        state.schedule(replace(state.take(Face), dice=int(action.target)))

    def offer(self, state: Battlefield, action: Action) -> Offer:
        return button(action, f"Roll {counted_dice(int(action.target))}")

    def preview(self, state: Battlefield, action: Action) -> Preview:
        task = state.current(Face)
        unit = state.units[task.unit]
        leg = Manoeuvres(state, unit.side).legs(unit).easiest_to(task.square)
        return previews.march(state, unit, leg, asked=int(action.target))


class FaceStep(Answering[Battlefield, Face]):
    """A player must say how a unit is to face at the end of its move, and may first choose how many dice it rolls."""

    task_type = Face
    rule = "8.2"
    orders = (ChooseFacing(), ChooseDice())
    optional = False

    def prompt(self, state: Battlefield) -> Prompt:
        return Prompt("Which way is it to face?", "A turn uses a die. Z takes the move back.")

    def caution(self, state: Battlefield) -> str:
        return group_caution(state)


class MarchStep(RollTask[Battlefield, March]):
    """A unit goes as far along its leg as its dice take it. One that only turns does not roll."""

    task_type = March

    def roll(self, state: Battlefield, task: March) -> Roll | None:
        leg = _nearest_leg(state, task)
        return pace_roll(state, task, leg.dice_to_roll(task.dice)) if leg.path else None

    def result(self, state: Battlefield, task: March, dice: tuple[int, ...], events: list[Event]) -> None:
        leg = _nearest_leg(state, task)
        thrown = leg.dice_to_roll(task.dice)
        inches = take_pace(state, task, events, purpose="march", dice=thrown, rolls=dice, path=leg.path)
        unit = state.units[task.unit]
        stops = Manoeuvres(state, unit.side).allowed(unit, bonus=task.bonus)
        squares = [square for square, _ in as_far_as(leg.path, inches, ~stops)]
        if task.bonus:
            state.march(unit, squares, leg.facing, "bonus", events)
        else:
            state.march(unit.using_dice(leg.dice_used(task.dice)).marked(MOVED), squares, leg.facing, "move", events)

    def unrolled(self, state: Battlefield, task: March, events: list[Event]) -> None:
        """Turn a unit that goes nowhere, which uses its move. If it need not turn either, nothing happens."""
        leg = _nearest_leg(state, task)
        if leg.set_aside:
            unit = state.units[task.unit].using_dice(leg.set_aside).marked(MOVED, STIRRED)
            state.march(unit, [], leg.facing, "move", events)


def _nearest_leg(state: Battlefield, task: March) -> Leg:
    """The leg to the task's square and facing. A unit in a group may only be able to get near those."""
    unit = state.units[task.unit]
    manoeuvres = Manoeuvres(state, unit.side)
    legs = manoeuvres.legs(unit, bonus=task.bonus)
    ends = (legs.ends & manoeuvres.allowed(unit, bonus=task.bonus)) | only(unit.square)
    if contains(ends, task.square):
        nearest = [task.square]
    else:
        gaps = {end: state.grid.distance(end, task.square) for end in squares_in(ends)}
        least = min(gaps.values())
        nearest = [end for end, gap in gaps.items() if gap == least]
        nearest.sort(key=ties.nearest_first(state.grid, unit.square, unit.facing))
    choices = [leg for end in nearest for leg in legs.to(end).values()]
    return min(choices, key=lambda leg: (leg.facing != task.facing, leg.set_aside))


TASK_STEPS = (FaceStep(), MarchStep())
