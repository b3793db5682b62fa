"""What a scenario may hold."""

from collections.abc import Iterator

from game.core.events import Event
from game.core.ruleset import Ware
from game.core.scenario import Flaw, Scenario, Unit
from game.core.sides import SIDES
from game.core.words import listed, spoken
from game.rulesets.napoleonic import movement
from game.rulesets.napoleonic.country import SKIRMISHERS
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.units import COMMANDER, KINDS, SQUARE
from game.tabletop import position
from game.tabletop.brigades import brigades
from game.tabletop.field import OFF

WARES = (
    *(Ware(Unit("", name), kind.label, 0, False, ()) for name, kind in KINDS.items()),
    Ware(Unit("", COMMANDER), "Commander", 0, True, ()),
)


def begin(scenario: Scenario, events: list[Event]) -> Battlefield:
    return Battlefield(scenario)


def flaws(scenario: Scenario) -> Iterator[Flaw]:
    field = Battlefield(scenario)
    for side, unit in scenario.units():
        if unit.square is None:
            yield Flaw(f"{unit.id} has no square. These rules have no deployment: place it.", side, unit.id)
    yield from position.crowding(field)
    yield from misplaced(field)
    for each in field.commanders.values():
        if each.square in field.at and field.at[each.square].side != each.side:
            yield Flaw(f"{each.id} is in a square of the enemy's. Move him.", each.side, each.id, each.square)
    yield from disorganised(field)


def misplaced(field: Battlefield) -> Iterator[Flaw]:
    for unit in field.at.values():
        why = ""
        if unit.formation not in unit.kind.formations:
            why = f"its formation must be {listed(map(spoken, unit.kind.formations), 'or')}. Change it."
        elif unit.formation == SQUARE and field.garrisons(unit):
            why = "a square cannot be formed in a building. Change its formation."
        elif bar := movement.ground_bar(field, unit, unit.square):
            why = f"{bar.reason}. Move it, or change the ground."
        if why:
            yield Flaw(
                f"{unit.id} cannot stand in {field.grid.names[unit.square]}: {why}", unit.side, unit.id, unit.square
            )
    for each in field.commanders.values():
        if each.square != OFF and field.country.ways[SKIRMISHERS].closed >> each.square & 1:
            yield Flaw(f"{each.id} is on ground that nobody may enter. Move him.", each.side, each.id, each.square)


def disorganised(field: Battlefield) -> Iterator[Flaw]:
    for side in SIDES:
        commanders = [each for each in field.commanders.values() if each.side == side]
        if not field.army(side):
            yield Flaw(f"The {side} has no fighting unit. Add infantry, cavalry or guns.", side)
        for number in sorted({*brigades(field, side), *(each.brigade for each in commanders)}):
            count = sum(each.brigade == number for each in commanders)
            if number not in brigades(field, side):
                yield Flaw(f"The {side}'s brigade {number} has a commander but no units. Give it some.", side)
            elif count != 1:
                yield Flaw(f"The {side}'s brigade {number} has {count or 'no'} commanders. Give it one.", side)
