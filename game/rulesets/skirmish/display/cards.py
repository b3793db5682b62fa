"""All that is worth knowing about one group, leader or deployment point."""

from collections.abc import Iterator

from game.core.grid import FACINGS, OFF, square_set
from game.core.view import PieceDetails
from game.core.words import listed, spoken
from game.rulesets.skirmish import cards, leaders, shooting
from game.rulesets.skirmish.display import overview
from game.rulesets.skirmish.state import Battlefield
from game.rulesets.skirmish.units import (
    BLOODED,
    CHARACTERISTICS,
    FIRST_FIRE,
    GAITS,
    GUN,
    LINE_TROOPS,
    POINT,
    UNCONTROLLED,
    Group,
)
from game.tabletop import showing
from game.tabletop.pieces import Commander, Marker


def card(state: Battlefield, name: str) -> PieceDetails:
    piece = state.piece(name)
    if isinstance(piece, Marker):
        notes = "Groups come on near it. An enemy group that stops on it takes it."
        facts, reach = (("Facing", FACINGS[piece.facing].capitalize()),), f'{leaders.NEAR}"'
        return PieceDetails(
            showing.token(piece, POINT),
            piece.name,
            "Taken" * (piece.square == OFF),
            (("Reach", reach),),
            (),
            facts,
            notes,
            None,
        )
    return _leader_card(state, piece) if isinstance(piece, Commander) else _group_card(state, piece)


def _absence(state: Battlefield, name: str) -> str:
    return "Yet to come on" if name in state.waiting else "Gone"


def _group_card(state: Battlefield, unit: Group) -> PieceDetails:
    standing, shape = unit.square != OFF, state.formation(unit).shape
    stats = ("Men", str(unit.men)), ("Shock", str(unit.shock)), ("Quality", str(unit.kind.quality))
    traits = sorted(spoken(each) for each in unit.traits if each != FIRST_FIRE or BLOODED not in unit.marks)
    zones = (
        showing.arcs(square_set(shooting.in_sight(state, unit)), shooting.arc_of_fire(state, unit)) if standing else ()
    )
    return PieceDetails(
        overview.counter(state, unit),
        unit.name,
        f"{spoken(shape or 'alone').capitalize()}, {FACINGS[unit.facing]}" if standing else _absence(state, unit.id),
        stats,
        (),
        tuple(_facts(state, unit)),
        listed(traits).capitalize() + "." * bool(traits),
        None,
        zones,
    )


def _facts(state: Battlefield, unit: Group) -> Iterator[tuple[str, str]]:
    if weapon := unit.weapon:
        condition = [
            spoken(overview.loading(unit)),
            *["out of hand"] * (UNCONTROLLED in unit.marks),
            *[f"{unit.canister} canister"] * (unit.arm == GUN),
        ]
        yield "Weapon", f"{spoken(weapon.name).capitalize()}: {', '.join(condition)}"
    yield "Nerve", "Broken: it runs" if unit.broken else f"Withdraws at {unit.men + 1} shock, breaks at {2 * unit.men}"
    if unit.gait:
        yield "Gait", GAITS[unit.gait].capitalize()
    if wheeled := state.formation(unit).wheeled:
        yield "Wheeling", f'{abs(wheeled)}" to the {"right" if wheeled > 0 else "left"} so far'
    if unit.arm == LINE_TROOPS:
        yield "Cards", ", ".join(f"{spoken(use)} {cards.price([unit], use)}" for use in CHARACTERISTICS).capitalize()


def _leader_card(state: Battlefield, leader: Commander) -> PieceDetails:
    active = state.command is not None and state.command.leader == leader.id
    status = "Knocked out" if leader.id in state.knocked_out else f"With {leader.unit or 'no group'}"
    turn = "Active" if active else "He has had his activation" if leader.done else "His card is yet to come"
    initiatives = state.leading.initiatives if active else leader.rating
    return PieceDetails(
        overview.token(state, leader),
        leader.name,
        _absence(state, leader.id) if leader.square == OFF else status,
        (
            ("Status", str(leader.rating)),
            ("Initiatives", str(initiatives)),
            ("Range", f'{leaders.command_range(leader)}"'),
        ),
        (),
        (("This turn", turn),) * leaders.in_play(state, leader),
        "Each initiative activates a group, rallies a shock, forms groups up, or moves him.",
        None,
        showing.earshot(state, leader, leaders.command_range(leader)),
    )
