"""All that is worth knowing about one unit or general."""

from collections.abc import Iterator

from game.core.grid import FACINGS, squares_in
from game.core.view import Card, Zone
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
from game.tabletop.field import OFF, Commander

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


def card(field: Battlefield, name: str) -> Card:
    return _unit_card(field, field.units[name]) if name in field.units else _general_card(field, field.commanders[name])


def _absence(field: Battlefield, name: str) -> str:
    return f"Arrives in turn {ARRIVES.of(field.listed[name].settings)}" if name in field.waiting else "Gone"


def _unit_card(field: Battlefield, unit: Unit) -> Card:
    standing, order = unit.square != OFF, field.orders.get(getattr(commander_of(field, unit), "id", ""))
    stats = (
        ("DPs", str(unit.dps)),
        ("Figures", str(unit.figures)),
        ("Grade", signed(unit.grade.value)),
        ("Dice", str(len(movement.dice(unit)))),
    )
    zones = showing.arcs(shooting.in_sight(field, unit), shooting.arc_of_fire(field, unit)) if standing else ()
    return Card(
        counter(field, unit),
        unit.name,
        f"{unit.formation.capitalize()}, {FACINGS[unit.facing]}" if standing else _absence(field, unit.id),
        stats,
        (),
        tuple(_facts(field, unit)) if standing and order else (),
        MEANINGS[order.kind] if order else "",
        PROMPTS.get(field.step),
        (*zones, *showing.earshot(field, commander_of(field, unit), RADIUS)) if standing else (),
    )


def _facts(field: Battlefield, unit: Unit) -> Iterator[tuple[str, str]]:
    if field.engaged(unit):
        yield (
            "Melee",
            "Wins the next round {}, loses it {}".format(*map(percent, melee.chances(melee.lead_of(field, unit)))),
        )
    command = "" if orders.in_command(field, unit) else "; out of command"
    yield "Order", orders.in_words(field, orders.order_of(field, unit)) + command
    arms = [f'{unit.weapon.name}s, {unit.weapon.range}"'] if unit.weapon else []
    arms += ["no bayonets"] * (unit.arm in INFANTRY and not unit.bayonets)
    yield "Troops", "; ".join([spoken(unit.grade.name).capitalize(), *arms])
    state = listed(mark for mark in (RETREATING, ROUTING) if mark in unit.marks)
    chance = percent(morale.chance_of_passing(field, unit))
    yield "Morale", f"{state.capitalize()}: rallies {chance}" if state else f"Passes a test {chance}"
    yield "Brigade", _brigade(field, unit)


def _brigade(field: Battlefield, unit: Unit) -> str:
    if (unit.side, unit.brigade) in field.broken:
        return "Broken: it retires"
    margin = morale.margin(field, brigades(field, unit.side)[unit.brigade])
    return f"Breaks with {margin} more running or gone" if margin > 0 else "Breaks when this turn ends"


def _general_card(field: Battlefield, commander: Commander) -> Card:
    quality = next(name for name, value in QUALITIES.items() if value == commander.rating)
    order, zones, facts = field.orders.get(commander.id), showing.earshot(field, commander, RADIUS), []
    if order and not orders.object_fault(field, commander, order):
        facts.append(("Order", orders.in_words(field, order)))
        zones += (Zone("area", frozenset(squares_in(orders.area(field, order)))),) * (
            order.kind in (HOLD, MOVE, SUPPORT)
        )
    if field.steps[0] == "command" and (issuers := orders.issuers(field, commander)):
        chance = percent(orders.chance_of_changing(field, issuers[0], commander))
        facts.append(("To change", f"{chance}, by {orders.called(issuers[0])}"))
    units = brigades(field, commander.side).get(commander.brigade, []) if commander.kind == BRIGADIER else []
    prompts = {
        "command": ("Choose his new order.", "Then click its object."),
        "move": ("Click where he is to ride.", ""),
    }
    return Card(
        token(field, commander),
        commander.name,
        _absence(field, commander.id) if commander.square == OFF else f"With {commander.unit or 'no unit'}",
        (("Quality", quality.capitalize()), ("Ride", f'{movement.RIDE}"')),
        (),
        (*facts, *(("Brigade", _brigade(field, unit)) for unit in units[:1])),
        MEANINGS[order.kind] if order else DUTIES.get(commander.kind, ""),
        prompts.get(field.step),
        zones,
    )
