"""All that is worth knowing about one unit or commander."""

from collections.abc import Iterator

from game.core.grid import FACINGS, OFF
from game.core.view import PieceDetails, Zone
from game.core.words import listed, percent, spoken
from game.rulesets.napoleonic import command, melee, morale, movement, odds, shooting
from game.rulesets.napoleonic.display.overview import counter, token
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.units import ARTILLERY, CAVALRY, FIRED, Unit
from game.tabletop import showing
from game.tabletop.brigades import brigades, commander_of, in_broken_brigade
from game.tabletop.pieces import Commander

NOTES = {
    "line": "Shoots best. Weak in flank and rear.",
    "attack_column": "Takes orders and musketry well, but tempts guns.",
    "march_column": "Quick to obey, and helpless in a fight.",
    "square": "All front, and proof against cavalry. It cannot move.",
    "grande_bande": "Hard to hit and free of woods. It gives way when charged.",
    "skirmish": "Hard to hit and free of woods. It gives way when charged.",
    "unlimbered": "Deadliest close to. Shoots over troops from or at a hill.",
    "limbered": "It must unlimber to shoot.",
}


def card(state: Battlefield, name: str) -> PieceDetails:
    return (
        _commander_card(state, state.commanders[name])
        if name in state.commanders
        else _unit_card(state, state.units[name])
    )


def _arcs(state: Battlefield, unit: Unit) -> tuple[Zone, ...]:
    fresh = unit.unmarked(*FIRED)
    seen, whole = shooting.in_sight(state, fresh), 0
    for face in shooting.faces(state, fresh):
        whole |= shooting.arc_of_fire(state, fresh, face)
    return showing.arcs(seen, whole)


def _unit_card(state: Battlefield, unit: Unit) -> PieceDetails:
    standing, commander = unit.square != OFF, commander_of(state, unit)
    formation = "massed column" if standing and melee.massed(state, unit) else spoken(unit.formation)
    shoots = "3/2/1" if unit.arm == ARTILLERY else str(shooting.dice(unit, 0) or "–")
    stats = (
        ("Losses", f"{unit.casualties}/{unit.stamina}"),
        ("Fight", str(melee.dice(unit))),
        ("Shoot", shoots),
        ("Save", f"{unit.kind.save}+"),
    )
    return PieceDetails(
        counter(state, unit),
        unit.name,
        f"{formation.capitalize()}, {FACINGS[unit.facing]}" if standing else "Broken and gone",
        stats,
        (),
        tuple(_facts(state, unit)) if standing else (),
        "Fights best when it charges. Keep it from squares." if unit.arm == CAVALRY else NOTES[unit.formation],
        _prompt(state, unit),
        (*_arcs(state, unit), *showing.earshot(state, commander, command.EARSHOT - 1)) if standing else (),
    )


def _facts(state: Battlefield, unit: Unit) -> Iterator[tuple[str, str]]:
    states = ["shaken"] * unit.shaken + ["disordered"] * unit.disordered + [unit.size] * (unit.size != "standard")
    if states := states + ["reliable"] * unit.kind.reliable:
        yield "State", listed(states).capitalize()
    if state.engaged(unit):
        yield "Combat", "Wins the next round {}, loses it {}".format(*map(percent, odds.of_combat(state, unit)))
    yield "Brigade", _brigade(state, unit)
    reach = f', shoots {unit.kind.range}"' * bool(unit.kind.range)
    yield "Reach", f'Moves {movement.allowance(unit, 1)}"{reach}'
    if (terrain := state.terrain_map.terrain[unit.square]).cover:
        yield "Ground", f"{terrain.name.capitalize()}: {'+2' if state.garrisons(unit) else '+1'} to saves"


def _brigade(state: Battlefield, unit: Unit) -> str:
    if in_broken_brigade(state, unit):
        return "Broken: it may not advance"
    margin = morale.margin(brigades(state, unit.side)[unit.brigade])
    return f"Breaks with {margin} more shaken or gone" if margin > 0 else "Breaks when this turn ends"


def _prompt(state: Battlefield, unit: Unit) -> tuple[str, str] | None:
    if state.step == "initiative":
        return "Make one move, with no roll.", "Click a square, an enemy to charge, or a button."
    if state.step == "orders":
        rest = "Shift and a click adds a neighbour." if state.group else "The numbers are the moves needed."
        return "Click a square to go to, or an enemy to charge.", rest
    return ("Click its target to fire now.", "") if state.step == "shoot" else None


def _commander_card(state: Battlefield, commander: Commander) -> PieceDetails:
    units = brigades(state, commander.side).get(commander.brigade, [])
    return PieceDetails(
        token(state, commander),
        commander.name,
        "No more orders this turn" if commander.done else f"Of brigade {commander.brigade}",
        (
            ("Staff", str(commander.rating)),
            ("Units", str(sum(unit.square != OFF for unit in units))),
            ("Ride", f'{movement.RIDE}"'),
        ),
        (),
        tuple(("Brigade", _brigade(state, unit)) for unit in units[:1]),
        f'His orders are the harder by 1 for each full {command.EARSHOT}" to the unit.',
        ("Click where he is to ride.", "") if state.step == "commanders" else None,
        showing.earshot(state, commander, command.EARSHOT - 1),
    )
