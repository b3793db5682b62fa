"""The whole position at a glance."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.core.grid import FACINGS, OFF, squares_in
from game.core.sides import Side
from game.core.view import Arrow, Counter, Formation, Notice, Sign, Tally, Threat, View
from game.core.words import counted, percent
from game.rulesets.pike_and_shot import morale, movement, odds, shooting
from game.rulesets.pike_and_shot.state import WALL_HITS, Battlefield
from game.rulesets.pike_and_shot.terrain import SCALE
from game.rulesets.pike_and_shot.units import (
    BAYONETS,
    GUNS,
    LIMBERED,
    MINE,
    MOVED,
    NO_PETARD,
    PETARD,
    UNLOADED,
    WHOLE,
    Unit,
)
from game.tabletop import showing
from game.tabletop.geometry import EAST, SOUTH
from game.tabletop.pieces import Commander

TRACK = ("Mines", "Charges", "Movement", "Shooting", "Melee")
PLACES = {"charge": 1, "charges": 1, "move": 2, "shoot": 3, "volleys": 3, "melee": 4, "melees": 4}
WINNING = "Bring the enemy down to a quarter of his units.", "The {}'s army was down to a quarter of its units."


def view(state: Battlefield) -> View:
    counters = (
        *(counter(state, unit) for unit in state.units.values() if unit.square != OFF),
        *(token(state, each) for each in state.commanders.values() if each.square != OFF),
        *(showing.token(each, MINE) for each in state.markers.values() if each.square != OFF),
    )
    place = PLACES.get(state.turn_step, 0)
    shown = showing.view(state, TRACK, place, counters, arrows(state), partial(tally, state), WINNING)
    return replace(shown, counted_in="unit", signs=tuple(signs(state)), notices=tuple(notices(state)))


def shape(unit: Unit) -> Formation:
    if unit.arm == GUNS:
        return "file" if LIMBERED in unit.marks else "battery"
    return "open" if unit.kind.skirmishes else "line" if unit.formed else "file"


def counter(state: Battlefield, unit: Unit) -> Counter:
    """Its pips are its bases, and its badge the casualties towards losing the next."""
    states = {
        "loaded": unit.loads and UNLOADED not in unit.marks,
        UNLOADED: UNLOADED in unit.marks,
        "engaged": state.engaged(unit),
        BAYONETS: BAYONETS in unit.marks,
        PETARD: unit.has(PETARD) and NO_PETARD not in unit.marks,
    }
    return Counter(
        unit.id,
        unit.side,
        art=unit.kind.art or unit.kind.name,
        label=unit.kind.label,
        square=showing.on_the_board(unit.square),
        badge=str(unit.casualties or ""),
        done=state.turn_step == "move" and (MOVED in unit.marks or unit.spent >= WHOLE),
        facing=unit.facing,
        formation=shape(unit),
        wear=(unit.kind.bases - unit.bases, unit.kind.bases),
        marks=showing.states(states),
    )


def token(state: Battlefield, general: Commander) -> Counter:
    return showing.token(general, "leader", done=general.moved and state.turn_step == "move")


def arrows(state: Battlefield) -> Iterator[Arrow]:
    """Declared charges; or the shots that ending the step would give, each with its chance of a casualty."""
    for unit, target in ((state.units[name], state.units[foe]) for name, foe in state.declared):
        if OFF not in (unit.square, target.square):
            yield Arrow(unit.square, target.square, "attack", "charge")
    for unit in state.standing(state.phasing) if state.step == "shoot" else ():
        if name := odds.usual_target(state, unit):
            yield Arrow(
                unit.square, state.piece(name).square, "attack", percent(1 - odds.of_volley(state, unit, name)[0])
            )


def signs(state: Battlefield) -> Iterator[Sign]:
    yield from (Sign(square, "terrain/smoke", label="smoke") for square in squares_in(state.smoky))
    for edge, hits in state.battered.items():
        if hits and state.shut(edge):
            yield Sign(edge[0], tag=f"{hits}/{WALL_HITS}", side=EAST if edge[1] == edge[0] + 1 else SOUTH)


def notices(state: Battlefield) -> Iterator[Notice]:
    towards, squares = state.wind
    yield Notice("Wind", f"{counted(squares, 'square')} to the {FACINGS[towards]}" if squares else "Calm")
    if state.turn_step in PLACES:
        yield showing.initiative(state)


def tally(state: Battlefield, side: Side) -> Tally:
    limit, fallen = morale.breaking_point(state, side), showing.fallen(state, side, partial(counter, state))
    return Tally(morale.lost(state, side), len(state.army(side)), limit or None, f"beaten at {limit}", fallen)


def threatened(state: Battlefield, side: Side, selected: str) -> list[Threat]:
    """What its units could shoot into as they stand, or charge straight ahead."""
    reaches = []
    for unit in (unit for unit in state.standing(side) if not state.engaged(unit)):
        squares = shooting.in_sight(state, unit)
        if unit.formed:
            reach = state.tape.within[unit.square, movement.rate(unit) + 1.5 * SCALE]
            squares |= state.tape.cones[unit.square, unit.facing] & reach
        reaches.append(squares)
    return showing.threats(reaches)
