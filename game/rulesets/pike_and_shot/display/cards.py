"""All that is worth knowing about one piece."""

from collections.abc import Iterator

from game.core.grid import FACINGS, OFF
from game.core.view import PieceDetails
from game.core.words import counted, listed, percent, spoken
from game.rulesets.pike_and_shot import melee, morale, movement, odds, shooting
from game.rulesets.pike_and_shot.display.overview import counter, token
from game.rulesets.pike_and_shot.state import Battlefield
from game.rulesets.pike_and_shot.terrain import DEFENCES, HALVES, OTHER_COVER
from game.rulesets.pike_and_shot.units import CASUALTIES_A_BASE, GRADES, MINE, UNLOADED, Unit
from game.tabletop import showing
from game.tabletop.handfuls import mean
from game.tabletop.pieces import Commander, Marker

NOTES = {
    "gendarmes": "Rides down anything but pikes.",
    "cavalry": "Good against shot and flanks. Keep it off the front of pikes.",
    "reiters": "Fires its pistols as it charges, or by caracole.",
    "light_horse": "Turns for nothing. Best at a flank, or at guns.",
    "pike": "Death to horse. Weak against swords.",
    "swords": "Gets in among pikes and shot.",
    "shot": "Reloads if it uses half a move or less.",
    "skirmishers": "Turns for nothing, may evade, and makes no smoke.",
    "guns": "Takes the nearest target, unless a general is with it.",
    "train": "Cannot charge or shoot. Keep it behind the line.",
}
COVERS = {HALVES: "halves hits", DEFENCES: "halves hits; more dice when charged", OTHER_COVER: "+1 to saves"}
PROMPTS = {
    "charge": ("Click an enemy to declare a charge.", "It must be within 30° of ahead, after at most one wheel."),
    "move": ("Click a square to go to.", "½ marks a half move, after which foot reload."),
    "shoot": ("Click its target to fire now.", ""),
}
GENERALS = {
    morale.POOR: "Its morale dice must pass twice.",
    morale.NORMAL: "It adds 1 to its morale dice.",
    morale.GOOD: "It rolls failed morale dice again.",
}


def card(state: Battlefield, name: str) -> PieceDetails:
    if name in state.units:
        return _unit_card(state, state.units[name])
    return _general_card(state, state.commanders[name]) if name in state.commanders else _mine_card(state.markers[name])


def _unit_card(state: Battlefield, unit: Unit) -> PieceDetails:
    standing, general = unit.square != OFF, morale.generalship(state, unit)
    stats = (
        ("Bases", str(unit.bases)),
        ("Move", str(movement.rate(unit) or "–")),
        ("Save", f"{unit.regiment.save}+"),
        ("Morale", f"{morale.to_pass(unit, general)}+"),
    )
    return PieceDetails(
        counter(state, unit),
        unit.name,
        f"{unit.regiment.morale.capitalize()}, facing {FACINGS[unit.facing]}" if standing else "Lost",
        stats,
        (),
        tuple(_facts(state, unit)) if standing else (),
        NOTES.get(unit.arm) or NOTES[unit.kind.fights],
        PROMPTS.get(state.step),
        showing.arcs(shooting.in_sight(state, unit), shooting.arc_of_fire(state, unit)) if standing else (),
    )


def _facts(state: Battlefield, unit: Unit) -> Iterator[tuple[str, str]]:
    mixed = f"; {unit.pikes} pike, {unit.bases - unit.pikes} shot" * (0 < unit.regiment.pikes < unit.kind.bases)
    yield "Losses", f"{unit.casualties} of {CASUALTIES_A_BASE} to the next base{mixed}"
    if state.engaged(unit):
        enemy = melee.struck_by(state, unit)
        blows = odds.of_blows(state, unit, enemy)
        base = percent(odds.of_a_base(blows, enemy))
        yield "Melee", f"{showing.dice(len(blows) - 1)}: {mean(blows):.1f} casualties, a base {base}"
    if unit.weapon:
        (long, short), loading = shooting.ranges(unit, unit.weapon), "unloaded" if UNLOADED in unit.marks else "loaded"
        yield "Weapon", f"{spoken(unit.weapon.name).capitalize()}, {long}/{short}{f', {loading}' * unit.loads}"
    grade = [name for name, value in GRADES.items() if value and value == unit.regiment.grade]
    if traits := [*grade, *map(spoken, sorted(unit.regiment.traits))]:
        yield "Traits", listed(traits).capitalize()
    if (terrain := state.terrain_map.terrain[unit.square]).cover:
        yield "Ground", f"{terrain.name.capitalize()}: {COVERS[terrain.cover]}"


def _general_card(state: Battlefield, general: Commander) -> PieceDetails:
    grade = next(name for name, value in GRADES.items() if value == general.rating)
    return PieceDetails(
        token(state, general),
        general.name,
        "Dead" if general.square == OFF else f"With {general.unit}" if general.unit else "With no unit",
        (("Quality", grade.capitalize()), ("Ride", str(movement.RIDE))),
        (),
        (("His unit", f"Has 1 more die in melee. {GENERALS[general.rating]}"),),
        "He goes where his unit goes, and dies if it is eliminated.",
        ("Click where he is to ride.", "He joins a unit by ending in its square.") if state.step == "move" else None,
    )


def _mine_card(mine: Marker) -> PieceDetails:
    status = "Spent" if mine.square == OFF else f"Under the wall to the {FACINGS[mine.facing]}"
    facts = (("1", "It fails for good"), ("2 or 3", "Not yet"), ("4 to 6", "A breach, and two dice of hits behind it"))
    notes = f"Bring your foot up first: they then have {counted(1, 'free move')}."
    return PieceDetails(showing.token(mine, MINE), mine.name, status, (("Works on", "4+"),), (), facts, notes, None)
