"""All that is worth knowing about one unit or general."""

from collections.abc import Iterator

from game.core.grid import FACINGS, OFF, squares_in
from game.core.view import PieceDetails, Zone
from game.core.words import listed, percent, signed, spoken
from game.rulesets.brigade_orders import melee, morale, movement, orders, shooting
from game.rulesets.brigade_orders.display.overview import counter, token
from game.rulesets.brigade_orders.state import RADIUS, Battlefield
from game.rulesets.brigade_orders.units import (
    ARRIVES,
    ASSAULT,
    BRIGADIER,
    CHIEF,
    ENGAGE,
    GENERAL,
    HOLD,
    INFANTRY,
    MOVE,
    QUALITIES,
    RETREATING,
    ROUTING,
    SUPPORT,
    Unit,
)
from game.tabletop import showing
from game.tabletop.brigades import brigades, commander_of
from game.tabletop.pieces import Commander

MEANINGS = {
    ASSAULT: "It must close, and may charge freely.",
    ENGAGE: "It must come into range. Its foot may not charge foot.",
    SUPPORT: "It keeps to that side. Its foot may not charge foot.",
    MOVE: "It must go there, and seldom charges.",
    HOLD: "It keeps near there, and seldom charges.",
}
DUTIES = {
    CHIEF: "He rolls for the initiative, and may change one brigade's or division's order.",
    GENERAL: "He may change the order of one of his own brigades.",
}
PROMPTS = {
    "charge": ("Click an enemy to charge it.", ""),
    "move": ("Click a square to go to.", "Each shows the chance of getting there."),
    "fire": ("Click its target to fire now.", ""),
}


def card(state: Battlefield, name: str) -> PieceDetails:
    return _unit_card(state, state.units[name]) if name in state.units else _general_card(state, state.commanders[name])


def _absence(state: Battlefield, name: str) -> str:
    return f"Arrives in turn {ARRIVES.of(state.listed[name].settings)}" if name in state.waiting else "Gone"


def _unit_card(state: Battlefield, unit: Unit) -> PieceDetails:
    standing, order = unit.square != OFF, state.orders.get(getattr(commander_of(state, unit), "id", ""))
    stats = (
        ("DPs", str(unit.dps)),
        ("Figures", str(unit.figures)),
        ("Grade", signed(unit.grade.value)),
        ("Dice", str(len(movement.dice(unit)))),
    )
    zones = showing.arcs(shooting.in_sight(state, unit), shooting.arc_of_fire(state, unit)) if standing else ()
    return PieceDetails(
        counter(state, unit),
        unit.name,
        f"{unit.formation.capitalize()}, {FACINGS[unit.facing]}" if standing else _absence(state, unit.id),
        stats,
        (),
        tuple(_facts(state, unit)) if standing and order else (),
        MEANINGS[order.kind] if order else "",
        PROMPTS.get(state.step),
        (*zones, *showing.earshot(state, commander_of(state, unit), RADIUS)) if standing else (),
    )


def _facts(state: Battlefield, unit: Unit) -> Iterator[tuple[str, str]]:
    if state.engaged(unit):
        yield (
            "Melee",
            "Wins the next round {}, loses it {}".format(*map(percent, melee.chances(melee.lead_of(state, unit)))),
        )
    command = "" if orders.in_command(state, unit) else "; out of command"
    yield "Order", orders.in_words(state, orders.order_of(state, unit)) + command
    arms = [f'{unit.weapon.name}s, {unit.weapon.range}"'] if unit.weapon else []
    arms += ["no bayonets"] * (unit.arm in INFANTRY and not unit.bayonets)
    yield "Troops", "; ".join([spoken(unit.grade.name).capitalize(), *arms])
    flight = listed(mark for mark in (RETREATING, ROUTING) if mark in unit.marks)
    chance = percent(morale.chance_of_passing(state, unit))
    yield "Morale", f"{flight.capitalize()}: rallies {chance}" if flight else f"Passes a test {chance}"
    yield "Brigade", _brigade(state, unit)


def _brigade(state: Battlefield, unit: Unit) -> str:
    if (unit.side, unit.brigade) in state.broken:
        return "Broken: it retires"
    margin = morale.margin(state, brigades(state, unit.side)[unit.brigade])
    return f"Breaks with {margin} more running or gone" if margin > 0 else "Breaks when this turn ends"


def _general_card(state: Battlefield, commander: Commander) -> PieceDetails:
    quality = next(name for name, value in QUALITIES.items() if value == commander.rating)
    order, zones, facts = state.orders.get(commander.id), showing.earshot(state, commander, RADIUS), []
    if order and not orders.object_fault(state, commander, order):
        facts.append(("Order", orders.in_words(state, order)))
        zones += (Zone("area", frozenset(squares_in(orders.area(state, order)))),) * (
            order.kind in (HOLD, MOVE, SUPPORT)
        )
    if state.turn_step == "command" and (issuers := orders.issuers(state, commander)):
        chance = percent(orders.chance_of_changing(state, issuers[0], commander))
        facts.append(("To change", f"{chance}, by {orders.called(issuers[0])}"))
    units = brigades(state, commander.side).get(commander.brigade, []) if commander.kind == BRIGADIER else []
    prompts = {
        "command": ("Choose his new order.", "Then click its object."),
        "move": ("Click where he is to ride.", ""),
    }
    return PieceDetails(
        token(state, commander),
        commander.name,
        _absence(state, commander.id) if commander.square == OFF else f"With {commander.unit or 'no unit'}",
        (("Quality", quality.capitalize()), ("Ride", f'{movement.RIDE}"')),
        (),
        (*facts, *(("Brigade", _brigade(state, unit)) for unit in units[:1])),
        MEANINGS[order.kind] if order else DUTIES.get(commander.kind, ""),
        prompts.get(state.step),
        zones,
    )
