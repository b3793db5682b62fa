"""How a charge is met (rules 8.2 to 8.5)."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from game.core.grid import Square, contains
from game.core.table_loading import load_table
from game.rulesets.napoleonic import melee, shooting
from game.rulesets.napoleonic.manoeuvres import Manoeuvres
from game.rulesets.napoleonic.movement import Occasion
from game.rulesets.napoleonic.state import NEAR, Battlefield
from game.rulesets.napoleonic.units import (
    ATTACK_COLUMN,
    CAVALRY,
    CHARGING,
    INFANTRY,
    LINE,
    SKIRMISH,
    SQUARE,
    TABLES,
    Unit,
)
from game.tabletop import ties
from game.tabletop.brigades import in_broken_brigade
from game.tabletop.geometry import ahead, facing_towards, turned
from game.tabletop.handfuls import DIE

Reaction = Literal["evade", "square", "countercharge", "closing_fire"]

# The least score for each result of rule 8.4.
FORMS_SQUARE = 2
STEADY_SQUARE = 3
SQUARE_FIRES = 6

RESPONSE_ROWS = (1, 2, 3, 6)
"""The lowest roll of each row in the tables of rule 8.5."""
SKIRMISHERS_FIRE = 3
"""The least roll with which skirmishers fire, whoever charges them."""
FIGHTS = "fights"
SHELTER = "shelter"


def reaction(target: Unit, charger: Unit, *, in_front: bool, in_a_building: bool, broken: bool) -> Reaction | None:
    """How a unit that is not yet fighting meets a charge, if it does at all. `broken` is said of its brigade."""
    if target.skirmishing and not in_a_building:
        return "evade"
    if target.arm == INFANTRY and charger.arm == CAVALRY and target.formation != SQUARE and not in_a_building:
        return "square"
    if not in_front:
        return None
    if target.arm == CAVALRY:
        return "countercharge" if target.steady and target.formation == LINE and not broken else None
    return "closing_fire" if shooting.can_shoot(target) else None


def reaction_in(state: Battlefield, target: Unit, charger: Unit) -> Reaction | None:
    """How a charge would be met, if it were made from where the charger stands in this position."""
    if state.engaged(target):
        return None
    return reaction(
        target,
        charger,
        in_front=state.arc_of(target, charger) == "front",
        in_a_building=state.in_a_building(target),
        broken=in_broken_brigade(state, target),
    )


def is_sudden(distance: float, in_front: bool) -> bool:
    """Whether a charge is sudden because of where it begins: how far from its target, and in which arc."""
    return distance <= NEAR or not in_front


def is_sudden_in(state: Battlefield, charger: Unit, target: Unit, occasion: Occasion) -> bool:
    """Whether a charge would be sudden, if it were made from where the charger stands in this position."""
    in_front = state.arc_of(target, charger) == "front"
    return occasion == "sweep" or is_sudden(state.tape.ranges[charger.square][target.square], in_front)


def catches_out(state: Battlefield, target: Unit, sudden: bool) -> bool:
    """Whether a charge's being `sudden` hinders its target in forming square. A massed column is spared."""
    return sudden and not melee.massed(state, target)


def engage(state: Battlefield, charger: Unit, target: Unit, met_by: Reaction | None) -> None:
    """Begin the fight between a charger that has arrived and its target, and mark those that count as charging."""
    if met_by == "countercharge":
        state.put(target.marked(CHARGING))
    elif not state.engaged(target):
        # Any charge of its own in this turn is spent.
        state.put(target.unmarked(CHARGING))
    state.engage(charger, target)
    state.put(charger.marked(CHARGING))


class SquareResult(NamedTuple):
    """What comes of a roll to form square."""

    score: int
    formed: bool
    disordered: bool
    fires: bool


def square_result(unit: Unit, die: int, caught_out: bool) -> SquareResult:
    """What infantry do on that roll to form square, who may have been `caught_out` by a sudden charge."""
    score = die - 1 if caught_out else die
    hurried = caught_out and die < DIE and unit.formation != ATTACK_COLUMN
    return SquareResult(
        score, formed=score >= FORMS_SQUARE, disordered=score < STEADY_SQUARE or hurried, fires=score >= SQUARE_FIRES
    )


@dataclass(frozen=True)
class Response:
    """A cell in the tables of rule 8.5."""

    name: str
    then: str
    """What the skirmishers do last: "retires", "breaks", "fights" or "square"."""
    fire: str = ""
    """How they fire, if they do: "hit" for one certain hit, "normal" or "closing"."""
    suffers: bool = False
    """Whether they take a hit."""
    disorders: bool = False
    """Whether they disorder the charger."""
    disordered: bool = False
    instead: str = ""
    """What their player may choose in place of all that: "shelter", or a formation."""


RESPONSES = load_table(TABLES, "responses", Response)


def response(unit: Unit, charger: Unit, die: int, in_a_wood: bool = False) -> Response:
    """What skirmishers do on that roll when they are charged. Nobody forms square in a wood."""
    who = "company" if unit.formation == SKIRMISH else "bande"
    by = CAVALRY if charger.arm == CAVALRY else INFANTRY
    row = max(lowest for lowest in RESPONSE_ROWS if lowest <= die)
    found = RESPONSES[f"{who} {by} {row}"]
    if in_a_wood and found.then == SQUARE:
        return replace(found, then=FIGHTS, disordered=False)
    return found


def _can_be_followed(state: Battlefield, unit: Unit, square: Square, charger: Unit, taker: Unit) -> bool:
    """Whether the charger could get at the `taker` of its charge, once a company had run to that square."""
    sheltered = state.copy()
    sheltered.put(unit.at(square, unit.facing))
    return Manoeuvres(sheltered, charger.side).pursuit(charger, sheltered.units[taker.id]) is not None


def shelters(state: Battlefield, unit: Unit, charger: Unit) -> dict[Square, Unit]:
    """Where a company could run to, each with the unit that would then take the charge: a friend, or itself.

    Shelter is no escape, so a place is left out if the charge could not be fought there.
    """
    grid = state.grid
    refuges = {}
    for square in sorted(grid.neighbours[unit.square], key=ties.nearest_first(grid, unit.square, unit.facing)):
        friend = state.at.get(square)
        if friend is None and state.terrain_map.is_wood(square):
            refuges[square] = unit
        elif friend and friend.side == unit.side and friend.formed:
            towards_the_charger = facing_towards(grid, square, charger.square, friend.facing)
            behind = ahead(grid, square, turned(towards_the_charger, 2))
            if behind is not None:
                refuges[behind] = friend
    open_to = Manoeuvres(state, unit.side)
    free = open_to.within(unit, 2) & ~state.occupied & ~open_to.frontage
    found = {unit.square: unit} if state.terrain_map.is_wood(unit.square) else {}
    for square, taker in refuges.items():
        if contains(free, square) and _can_be_followed(state, unit, square, charger, taker):
            found[square] = taker
    return found
