"""Step 4, and the assault move (rules 7 and 13.5)."""

from collections.abc import Iterator
from typing import ClassVar

from game.core.actions import Action, Refusal, interned
from game.core.events import Event
from game.core.grid import FACINGS, Facing, Square, SquareSet, square_set, squares_in
from game.core.words import listed
from game.rulesets.pike_and_shot import movement, shooting
from game.rulesets.pike_and_shot.movement import RIDE, Manoeuvres
from game.rulesets.pike_and_shot.state import Battlefield
from game.rulesets.pike_and_shot.steps.deciding import Answering, Deciding
from game.rulesets.pike_and_shot.steps.harm import open_fire
from game.rulesets.pike_and_shot.units import (
    ADVANCED,
    ASSAULTED,
    BAYONETS,
    CHARGED,
    FIRED,
    FOOT,
    GUNS,
    HALF,
    HORSE,
    LATELY,
    LIMBERED,
    LOCKED,
    MOVED,
    PIVOTED,
    PLUG_BAYONETS,
    UNLOADED,
    WHOLE,
    Unit,
)
from game.tabletop import commanders
from game.tabletop.falling_back import fall_back
from game.tabletop.geometry import facing_towards, turned
from game.tabletop.paths import as_far_as, marches
from game.tabletop.tasks import Task

ASSAULT = "assault"
CARACOLE_STEP = 2
DRILLS = {
    "limber": (LIMBERED, True),
    "unlimber": (LIMBERED, False),
    "fix": (BAYONETS, True),
    "unfix": (BAYONETS, False),
}
"""Each takes half a move, and puts a mark on or takes it off."""


def after_moving(state: Battlefield, unit: Unit, square: Square, facing: Facing) -> Unit:
    """As it would be once it had made that move, but for where it stands."""
    if square == unit.square:
        free = unit.kind.nimble or movement.swivels(state, unit, facing)
        halves = 0 if free else HALF if movement.rate(unit) else WHOLE
        marks = [MOVED, *[ADVANCED] * (not free), *[PIVOTED] * (unit.arm == GUNS)]
        return unit._replace(spent=min(WHOLE, unit.spent + halves)).marked(*marks)
    need = Manoeuvres(state, unit.side).routes(unit)[square][facing].need
    spent = unit.spent + (HALF if need <= movement.rate(unit) / 2 else WHOLE)
    return unit._replace(spent=min(WHOLE, spent)).marked(MOVED, *[ADVANCED] * (need > CARACOLE_STEP))


def go(state: Battlefield, unit: Unit, square: Square, facing: Facing, how: str, events: list[Event]) -> None:
    open_to = Manoeuvres(state, unit.side)
    squares = [] if square == unit.square else open_to.routes(unit, WHOLE if how else None)[square][facing].squares
    unit = unit.marked(ASSAULTED) if how else after_moving(state, unit, square, facing)
    unit = state.march(unit, list(squares), facing, how or "move", events)
    if squares and (back := open_to.shuffle(unit)) is not None:
        state.march(unit, [back], facing, "shuffle", events)


def set_off(state: Battlefield, action: Action, how: str, events: list[Event]) -> None:
    """A facing is asked for only if there is a choice of them."""
    unit = state.units[action.piece]
    square = state.grid.named[action.target] if action.target else unit.square
    first, *others = Manoeuvres(state, unit.side).facings(unit, square, WHOLE if how else None)
    if others:
        state.schedule(Task("face", unit.id, square=square, how=how))
    else:
        go(state, unit, square, first, how, events)


class Face(Answering):
    forms: ClassVar = {"face": "UNIT FACING"}
    optional = False

    def prompt(self, state: Battlefield) -> tuple[str, str]:
        return "Which way is it to face?", "Point that way and click. Z takes the move back."

    @staticmethod
    def _facings(state: Battlefield) -> list[str]:
        unit, task = state.units[state.task.piece], state.task
        ways = Manoeuvres(state, unit.side).facings(unit, task.square, WHOLE if task.how else None)
        return [FACINGS[way] for way in ways if task.square == unit.square or task.square not in state.at]

    def actions(self, state: Battlefield) -> list[Action]:
        return [Action("face", state.task.piece, way) for way in self._facings(state)]

    def own_bar(self, state: Battlefield, action: Action) -> Refusal | None:
        return Refusal(f"With this move it can come to face only {listed(self._facings(state), 'or')}", "7.2")

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        task = state.pop()
        go(state, state.units[task.piece], task.square, FACINGS.index(action.target), task.how, events)


def drill_bar(state: Battlefield, unit: Unit, verb: str) -> Refusal | None:
    mark, on = DRILLS[verb]
    rule = "7.6" if mark == LIMBERED else "7.7"
    if mark == LIMBERED and not unit.kind.limbered:
        return Refusal("Only light and galloper guns limber and unlimber", rule)
    if mark == BAYONETS and not unit.has(PLUG_BAYONETS):
        return Refusal(f"{unit.id} has no plug bayonets", rule)
    if (mark in unit.marks) == on:
        return Refusal("That is done already", rule)
    if state.engaged(unit) or unit.spent >= WHOLE:
        return Refusal("That takes half a move, out of melee", rule)
    return None


def withdrawal(state: Battlefield, unit: Unit) -> list[Square] | Refusal:
    """Half a move straight away from the foot that horse are fighting (rule 10.4)."""
    enemies = state.opponents(unit)
    if unit.arm != HORSE or not enemies or any(enemy.arm == HORSE for enemy in enemies):
        return Refusal("Only horse withdraw from a melee, and only from foot", "10.4")
    if LOCKED not in unit.marks or CHARGED in unit.marks:
        return Refusal("Horse must fight one round before they withdraw", "10.4")
    open_to, half = Manoeuvres(state, unit.side), movement.rate(unit) / 2
    way = turned(facing_towards(state.grid, unit.square, enemies[0].square), 2)
    barred = open_to.barred(unit, half) | open_to.frontage
    path = fall_back(movement.ways_of(state, unit), unit.square, way, half, barred, state.occupied).path
    return [square for square, _ in as_far_as(path, half, state.occupied)] or Refusal(
        "It has no room behind it", "10.4"
    )


def shoots_first(state: Battlefield, unit: Unit) -> bool:
    """Bows and javelins may shoot before they move."""
    light = unit.weapon is not None and unit.weapon.name in ("bow", "javelin")
    return light and not movement.bar_to_moving(state, unit) and not shooting.bar_to_shooting(state, unit)


class Move(Deciding):
    forms: ClassVar = {
        "move": "PIECE SQUARE",
        "turn": "UNIT",
        "withdraw": "UNIT",
        "fire": "UNIT TARGET",
        **dict.fromkeys(DRILLS, "UNIT"),
    }
    manoeuvre = True

    def prompt(self, state: Battlefield) -> tuple[str, str]:
        return "Move your units and generals.", "Foot that use half a move or less will reload."

    def actions(self, state: Battlefield) -> list[Action]:
        open_to, names = Manoeuvres(state, state.phasing), state.grid.names
        actions = [action for unit in state.standing(state.phasing) for action in self._of_a_unit(open_to, unit)]
        for general in commanders.unmoved(state):
            posts = commanders.posts(state, general, open_to.ride(general))
            actions += [interned("move", general.id, names[post]) for post in squares_in(posts)]
        return actions

    @staticmethod
    def _of_a_unit(open_to: Manoeuvres, unit: Unit) -> Iterator[Action]:
        state = open_to.state
        if not movement.bar_to_moving(state, unit):
            for square in squares_in(open_to.destinations(unit)):
                yield interned("move", unit.id, state.grid.names[square])
            yield Action("turn", unit.id)
            if shoots_first(state, unit):
                yield from (Action("fire", unit.id, name) for name in shooting.targets(state, unit))
        elif unit.arm == HORSE and not isinstance(withdrawal(state, unit), Refusal):
            yield Action("withdraw", unit.id)
        if unit.kind.limbered or unit.has(PLUG_BAYONETS):
            yield from (Action(verb, unit.id) for verb in DRILLS if not drill_bar(state, unit, verb))

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        if general := state.commanders.get(action.piece):
            commanders.send(state, general, Manoeuvres(state, general.side).ride(general), action.target, events)
            return
        unit = state.units[action.piece]
        if action.verb in DRILLS:
            mark, on = DRILLS[action.verb]
            unit = (unit.marked if on else unit.unmarked)(mark)
            state.change(unit._replace(spent=unit.spent + HALF), action.verb, events)
        elif action.verb == "fire":
            open_fire(state, unit, action.target)
        elif action.verb == "withdraw":
            squares = withdrawal(state, unit)
            assert not isinstance(squares, Refusal)
            state.march(unit._replace(spent=HALF).marked(MOVED, ADVANCED), squares, unit.facing, "withdraw", events)
        else:
            set_off(state, action, "", events)

    def bar(self, state: Battlefield, action: Action) -> Refusal | None:
        if action.piece in state.commanders:
            return commanders.riding_bar(state.commanders[action.piece], str(RIDE), "6.1")
        unit = state.units[action.piece]
        if action.verb in DRILLS:
            return drill_bar(state, unit, action.verb)
        if action.verb == "withdraw":
            return bar if isinstance(bar := withdrawal(state, unit), Refusal) else None
        if action.verb == "fire":
            only = Refusal("Only bows and javelins shoot before they move. The rest wait for the shooting step", "9.7")
            return shooting.target_bar(state, unit, action.target) if shoots_first(state, unit) else only
        return movement.bar_to_moving(state, unit) or Manoeuvres(state, unit.side).move_bar(
            unit, state.grid.named[action.target]
        )

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        for unit in state.standing(state.phasing):
            idle = UNLOADED in unit.marks and FIRED not in unit.marks and not state.engaged(unit)
            if idle and unit.loads and shooting.reloads(unit, LATELY in unit.marks):
                state.change(unit.unmarked(UNLOADED), "loaded", events)
        state.attach(state.phasing)
        state.hand_on("shoot")


def nearer(state: Battlefield, unit: Unit) -> SquareSet:
    """The squares of an assault move."""
    if unit.arm != FOOT or state.engaged(unit) or ASSAULTED in unit.marks or not state.gaps:
        return 0
    distances = marches(movement.ways_of(state, unit), state.gaps)
    ends = squares_in(Manoeuvres(state, unit.side).destinations(unit, WHOLE))
    return square_set(end for end in ends if distances[end] < distances[unit.square] or state.gaps >> end & 1)


class Assault(Deciding):
    forms: ClassVar = {"move": "UNIT SQUARE"}
    manoeuvre = True

    def prompt(self, state: Battlefield) -> tuple[str, str]:
        return "The way is open: make your assault moves.", "Each unit of foot has one free move towards the gap."

    def actions(self, state: Battlefield) -> list[Action]:
        units, names = state.standing(state.phasing), state.grid.names
        return [Action("move", unit.id, names[end]) for unit in units for end in squares_in(nearer(state, unit))]

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        set_off(state, action, ASSAULT, events)

    def bar(self, state: Battlefield, action: Action) -> Refusal | None:
        unit = state.units[action.piece]
        if unit.arm != FOOT or state.engaged(unit) or ASSAULTED in unit.marks:
            return Refusal("Only foot that are not in melee make an assault move, and only one", "13.5")
        bar = Manoeuvres(state, unit.side).move_bar(unit, state.grid.named[action.target], WHOLE)
        return bar or Refusal("An assault move must end nearer to the new gap", "13.5")

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        state.gaps = 0
        state.hand_on("initiative", again="sap")
