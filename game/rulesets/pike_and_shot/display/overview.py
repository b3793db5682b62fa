"""The whole position at a glance."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.core.grid import FACINGS, squares_in
from game.core.sides import Side
from game.core.view import Arrow, Counter, Formation, Notice, Sign, Tally, Threat, View
from game.core.words import counted, percent
from game.rulesets.pike_and_shot import morale, movement, odds, shooting
from game.rulesets.pike_and_shot.country import SCALE
from game.rulesets.pike_and_shot.state import WALL_HITS, Battlefield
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
from game.tabletop.field import OFF, Commander
from game.tabletop.geometry import EAST, SOUTH

TRACK = ("Mines", "Charges", "Movement", "Shooting", "Melee")
PLACES = {"charge": 1, "charges": 1, "move": 2, "shoot": 3, "volleys": 3, "melee": 4, "melees": 4}
WINNING = "Bring the enemy down to a quarter of his units.", "The {}'s army was down to a quarter of its units."


def view(field: Battlefield) -> View:
    counters = (
        *(counter(field, unit) for unit in field.units.values() if unit.square != OFF),
        *(token(field, each) for each in field.commanders.values() if each.square != OFF),
        *(showing.token(each, MINE) for each in field.markers.values() if each.square != OFF),
    )
    place = PLACES.get(field.steps[0], 0)
    shown = showing.view(field, TRACK, place, counters, arrows(field), partial(tally, field), WINNING)
    return replace(shown, counted_in="unit", signs=tuple(signs(field)), notices=tuple(notices(field)))


def shape(unit: Unit) -> Formation:
    if unit.arm == GUNS:
        return "file" if LIMBERED in unit.marks else "battery"
    return "open" if unit.kind.skirmishes else "line" if unit.formed else "file"


def counter(field: Battlefield, unit: Unit) -> Counter:
    """Its pips are its bases, and its badge the casualties towards losing the next."""
    states = {
        "loaded": unit.loads and UNLOADED not in unit.marks,
        UNLOADED: UNLOADED in unit.marks,
        "engaged": field.engaged(unit),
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
        done=field.steps[0] == "move" and (MOVED in unit.marks or unit.spent >= WHOLE),
        facing=unit.facing,
        formation=shape(unit),
        wear=(unit.kind.bases - unit.bases, unit.kind.bases),
        marks=showing.states(states),
    )


def token(field: Battlefield, general: Commander) -> Counter:
    return showing.token(general, "leader", done=general.moved and field.steps[0] == "move")


def arrows(field: Battlefield) -> Iterator[Arrow]:
    """Declared charges; or the shots that ending the step would give, each with its chance of a casualty."""
    for unit, target in ((field.units[name], field.units[foe]) for name, foe in field.declared):
        if OFF not in (unit.square, target.square):
            yield Arrow(unit.square, target.square, "attack", "charge")
    for unit in field.standing(field.phasing) if field.step == "shoot" else ():
        if name := odds.usual_target(field, unit):
            yield Arrow(
                unit.square, field.piece(name).square, "attack", percent(1 - odds.of_volley(field, unit, name)[0])
            )


def signs(field: Battlefield) -> Iterator[Sign]:
    yield from (Sign(square, "terrain/smoke") for square in squares_in(field.smoky))
    for edge, hits in field.battered.items():
        if hits and field.shut(edge):
            yield Sign(edge[0], tag=f"{hits}/{WALL_HITS}", side=EAST if edge[1] == edge[0] + 1 else SOUTH)


def notices(field: Battlefield) -> Iterator[Notice]:
    towards, squares = field.wind
    yield Notice("Wind", f"{counted(squares, 'square')} to the {FACINGS[towards]}" if squares else "Calm")
    if field.steps[0] in PLACES:
        yield showing.initiative(field)


def tally(field: Battlefield, side: Side) -> Tally:
    limit, fallen = morale.breaking_point(field, side), showing.fallen(field, side, partial(counter, field))
    return Tally(morale.lost(field, side), len(field.army(side)), limit or None, f"beaten at {limit}", fallen)


def threatened(field: Battlefield, side: Side, selected: str) -> list[Threat]:
    """What its units could shoot into as they stand, or charge straight ahead."""
    reaches = []
    for unit in (unit for unit in field.standing(side) if not field.engaged(unit)):
        squares = shooting.in_sight(field, unit)
        if unit.formed:
            reach = field.tape.within[unit.square, movement.rate(unit) + 1.5 * SCALE]
            squares |= field.tape.cones[unit.square, unit.facing] & reach
        reaches.append(squares)
    return showing.threats(reaches)
