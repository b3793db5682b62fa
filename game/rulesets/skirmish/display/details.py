"""All that is worth knowing about one group, leader or deployment point."""

from collections.abc import Iterator

from game.core.grid import FACINGS, OFF, square_set
from game.core.view import PieceDetails, Zone
from game.core.words import listed, spoken
from game.rulesets.skirmish import cards, leaders, shooting, units
from game.rulesets.skirmish.display import counters
from game.rulesets.skirmish.state import Battlefield
from game.rulesets.skirmish.units import Group
from game.tabletop import views
from game.tabletop.pieces import Commander, Marker


def details(state: Battlefield, name: str) -> PieceDetails:
    """The details of the piece with that id."""
    piece = state.piece(name)
    if isinstance(piece, Marker):
        return _point_details(piece)
    if isinstance(piece, Commander):
        return _leader_details(state, piece)
    return _group_details(state, piece)


def _absence(state: Battlefield, name: str) -> str:
    """The words for why the piece with that id is off the board: "Yet to come on", or "Gone"."""
    return "Yet to come on" if name in state.waiting else "Gone"


def _point_details(point: Marker) -> PieceDetails:
    """What is shown of a deployment point: its reach, its facing, and whether it has been taken."""
    return PieceDetails(
        counter=views.token(point, units.POINT),
        name=point.name,
        status="Taken" if point.square == OFF else "",
        stats=(("Reach", f'{leaders.ENTRY_RANGE}"'),),
        company=(),
        facts=(("Facing", FACINGS[point.facing].capitalize()),),
        notes="Groups come on near it. An enemy group that stops on it takes it.",
        prompt=None,
    )


def _group_details(state: Battlefield, unit: Group) -> PieceDetails:
    """What is shown of a group: its formation, men, shock and traits, and where it could fire."""
    zones: tuple[Zone, ...] = ()
    if unit.square == OFF:
        status = _absence(state, unit.id)
    else:
        status = f"{spoken(state.formation(unit).shape or 'alone').capitalize()}, {FACINGS[unit.facing]}"
        zones = views.fire_zones(square_set(shooting.in_sight(state, unit)), shooting.arc_of_fire(state, unit))
    traits = unit.traits - {units.FIRST_FIRE} if units.BLOODED in unit.marks else unit.traits
    return PieceDetails(
        counter=counters.counter(state, unit),
        name=unit.name,
        status=status,
        stats=(("Men", str(unit.men)), ("Shock", str(unit.shock)), ("Quality", str(unit.kind.quality))),
        company=(),
        facts=tuple(_group_facts(state, unit)),
        notes=f"{listed(sorted(map(spoken, traits))).capitalize()}." if traits else "",
        prompt=None,
        zones=zones,
    )


def _group_facts(state: Battlefield, unit: Group) -> Iterator[tuple[str, str]]:
    """A heading and a few words for each that a group has of a weapon, nerve, a gait, a wheel and card prices."""
    if unit.weapon:
        conditions = [spoken(counters.loading(unit))]
        if units.UNCONTROLLED in unit.marks:
            conditions.append("out of hand")
        if unit.arm == units.GUN:
            conditions.append(f"{unit.canister} canister")
        yield "Weapon", f"{spoken(unit.weapon.name).capitalize()}: {', '.join(conditions)}"
    if unit.broken:
        yield "Nerve", "Broken: it runs"
    else:
        yield "Nerve", f"Withdraws at {unit.men + 1} shock, breaks at {unit.breaking_point}"
    if unit.gait != units.WALK:
        yield "Gait", unit.gait.capitalize()
    if wheeled := state.formation(unit).wheeled:
        yield "Wheeling", f'{abs(wheeled)}" to the {"right" if wheeled > 0 else "left"} so far'
    if unit.arm == units.LINE_TROOPS:
        prices = [f"{spoken(use)} {cards.price([unit], use)}" for use in units.CHARACTERISTICS]
        yield "Cards", ", ".join(prices).capitalize()


def _leader_details(state: Battlefield, leader: Commander) -> PieceDetails:
    """What is shown of a leader: whom he is with, his status, his initiatives and his command range."""
    if leader.square == OFF:
        status = _absence(state, leader.id)
    elif leader.id in state.knocked_out:
        status = "Knocked out"
    else:
        status = f"With {leader.attached_to or 'no group'}"
    if counters.is_leading(state, leader):
        this_turn = "Active"
        initiatives = state.leading.initiatives
    else:
        this_turn = "He has had his activation" if leader.done else "His card is yet to come"
        initiatives = leader.rating
    command_range = leaders.command_range(leader)
    return PieceDetails(
        counter=counters.token(state, leader),
        name=leader.name,
        status=status,
        stats=(("Status", str(leader.rating)), ("Initiatives", str(initiatives)), ("Range", f'{command_range}"')),
        company=(),
        facts=(("This turn", this_turn),) if leaders.in_play(state, leader) else (),
        notes="Each initiative activates a group, rallies a shock, forms groups up, or moves him.",
        prompt=None,
        zones=views.earshot(state, leader, command_range),
    )
