"""All that is worth knowing about one group, leader or deployment point."""

from collections.abc import Iterator

from game.core.grid import FACINGS, square_set
from game.core.view import Card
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
from game.tabletop.field import OFF, Commander, Marker


def card(field: Battlefield, name: str) -> Card:
    piece = field.piece(name)
    if isinstance(piece, Marker):
        notes = "Groups come on near it. An enemy group that stops on it takes it."
        facts, reach = (("Facing", FACINGS[piece.facing].capitalize()),), f'{leaders.NEAR}"'
        return Card(
            showing.token(piece, POINT),
            piece.name,
            "Taken" * (piece.square == OFF),
            (("Reach", reach),),
            (),
            facts,
            notes,
            None,
        )
    return _leader_card(field, piece) if isinstance(piece, Commander) else _group_card(field, piece)


def _absence(field: Battlefield, name: str) -> str:
    return "Yet to come on" if name in field.waiting else "Gone"


def _group_card(field: Battlefield, unit: Group) -> Card:
    standing, shape = unit.square != OFF, field.formation(unit).shape
    stats = ("Men", str(unit.men)), ("Shock", str(unit.shock)), ("Quality", str(unit.kind.quality))
    traits = sorted(spoken(each) for each in unit.traits if each != FIRST_FIRE or BLOODED not in unit.marks)
    zones = (
        showing.arcs(square_set(shooting.in_sight(field, unit)), shooting.arc_of_fire(field, unit)) if standing else ()
    )
    return Card(
        overview.counter(field, unit),
        unit.name,
        f"{spoken(shape or 'alone').capitalize()}, {FACINGS[unit.facing]}" if standing else _absence(field, unit.id),
        stats,
        (),
        tuple(_facts(field, unit)),
        listed(traits).capitalize() + "." * bool(traits),
        None,
        zones,
    )


def _facts(field: Battlefield, unit: Group) -> Iterator[tuple[str, str]]:
    if weapon := unit.weapon:
        state = [
            spoken(overview.loading(unit)),
            *["out of hand"] * (UNCONTROLLED in unit.marks),
            *[f"{unit.canister} canister"] * (unit.arm == GUN),
        ]
        yield "Weapon", f"{spoken(weapon.name).capitalize()}: {', '.join(state)}"
    yield "Nerve", "Broken: it runs" if unit.broken else f"Withdraws at {unit.men + 1} shock, breaks at {2 * unit.men}"
    if unit.gait:
        yield "Gait", GAITS[unit.gait].capitalize()
    if wheeled := field.formation(unit).wheeled:
        yield "Wheeling", f'{abs(wheeled)}" to the {"right" if wheeled > 0 else "left"} so far'
    if unit.arm == LINE_TROOPS:
        yield "Cards", ", ".join(f"{spoken(use)} {cards.price([unit], use)}" for use in CHARACTERISTICS).capitalize()


def _leader_card(field: Battlefield, leader: Commander) -> Card:
    active = field.command is not None and field.command.leader == leader.id
    status = "Knocked out" if leader.id in field.knocked_out else f"With {leader.unit or 'no group'}"
    turn = "Active" if active else "He has had his activation" if leader.done else "His card is yet to come"
    initiatives = field.leading.initiatives if active else leader.rating
    return Card(
        overview.token(field, leader),
        leader.name,
        _absence(field, leader.id) if leader.square == OFF else status,
        (
            ("Status", str(leader.rating)),
            ("Initiatives", str(initiatives)),
            ("Range", f'{leaders.command_range(leader)}"'),
        ),
        (),
        (("This turn", turn),) * leaders.in_play(field, leader),
        "Each initiative activates a group, rallies a shock, forms groups up, or moves him.",
        None,
        showing.earshot(field, leader, leaders.command_range(leader)),
    )
