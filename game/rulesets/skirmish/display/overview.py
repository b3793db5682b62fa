"""The whole position at a glance."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.core.grid import square_set
from game.core.sides import SIDES, Side
from game.core.view import Arrow, Chip, Counter, Formation, Notice, Tally, Threat, View
from game.core.words import counted
from game.rulesets.skirmish import cards, leaders, shooting
from game.rulesets.skirmish.display.log import SHAPES
from game.rulesets.skirmish.morale import STARTING
from game.rulesets.skirmish.state import Battlefield
from game.rulesets.skirmish.steps import leading
from game.rulesets.skirmish.units import (
    ACTIVATED,
    BROKEN,
    GAITS,
    GUN,
    LIMBERED,
    POINT,
    PRESENTED,
    SKIRMISH,
    TRAIN,
    UNCONTROLLED,
    Group,
)
from game.tabletop import showing
from game.tabletop.field import OFF, Commander

TRACK = ("Card", "Leader", "Group", "Cards left")
WINNING = "Bring the enemy's force morale down to nothing.", "The {}'s force would fight no more."


def view(field: Battlefield) -> View:
    leader = leading.active(field) if field.command else None
    coming = [each.id for each in leading.arrivals(field)] if field.step == "lead" else []
    counters = (
        *(counter(field, unit) for unit in field.units.values() if unit.square != OFF or unit.id in coming),
        *(token(field, each) for each in field.commanders.values() if each.square != OFF or each.id in coming),
        *(showing.token(each, POINT) for side in SIDES for each in field.points(side)),
    )
    place = 3 if field.steps[0] != "draw" else 2 if field.activation else int(bool(leader))
    shown = showing.view(field, TRACK, place, counters, _arrows(field), partial(_tally, field), WINNING)
    return replace(
        shown,
        notices=tuple(_notices(field)),
        zones=showing.earshot(field, leader, leaders.command_range(leader)) if leader and not field.activation else (),
    )


def _tally(field: Battlefield, side: Side) -> Tally:
    full, left = field.full_morale[side] or STARTING[0], field.morale[side]
    lost = full - left if field.full_morale[side] else 0
    return Tally(lost, full, full, f"force morale {full - lost}", showing.fallen(field, side, partial(counter, field)))


def _notices(field: Battlefield) -> Iterator[Notice]:
    if field.outcome or not field.card:
        return
    yield Notice("Drawn", chips=(Chip(cards.label(field, field.card), cards.owner(field, field.card)),))
    commands = {side: field.deck.count(f"{cards.COMMAND} {side}") for side in SIDES}
    left = [
        Chip(card.partition(" ")[2], cards.owner(field, card)) for card in field.deck if card.startswith(cards.LEADER)
    ]
    left += [Chip(f"{count} cmd", side) for side, count in commands.items() if count]
    yield Notice("Deck", chips=(*left, *[Chip("End")] * (cards.END_OF_TURN in field.deck)))
    hands = tuple(Chip("cmd", side) for side in SIDES for _ in range(field.hands[side]))
    yield (
        Notice("Hands", "empty" * (not hands), hands)
        if len(hands) < 5
        else Notice("Hands", chips=tuple(Chip(counted(field.hands[side], "card"), side) for side in SIDES))
    )
    if field.command:
        leader = leading.active(field)
        yield Notice(
            "Leader",
            f'{field.command.initiatives} to spend, {leaders.command_range(leader)}" range',
            (Chip(leader.id, leader.side),),
        )


def _arrows(field: Battlefield) -> Iterator[Arrow]:
    pairs = [(field.task.target, field.task.piece)] if field.step == "evade" else field.fights
    yield from (Arrow(field.units[one].square, field.units[other].square, "attack", "") for one, other in pairs)
    if field.step == "pace":
        goal = field.units[field.task.target].square if field.task.target else field.task.square
        yield Arrow(field.units[field.acting.unit].square, goal, "aid", "")


def loading(unit: Group) -> str:
    if unit.weapon is None:
        return ""
    if unit.unloaded:
        return "unloaded" if unit.unloaded == unit.weapon.reload else "half_loaded"
    return PRESENTED if PRESENTED in unit.marks else "loaded"


def _front(field: Battlefield, unit: Group) -> Formation:
    if unit.arm == TRAIN or LIMBERED in unit.marks:
        return "file"
    alone: Formation = "battery" if unit.arm == GUN else "open" if unit.arm == SKIRMISH else "group"
    return SHAPES.get(field.formation(unit).shape, alone)


def counter(field: Battlefield, unit: Group) -> Counter:
    """Its badge is its men."""
    states = {
        loading(unit): unit.weapon and not unit.broken,
        UNCONTROLLED: UNCONTROLLED in unit.marks,
        GAITS[unit.gait]: unit.gait,
        BROKEN: unit.broken,
    }
    active = field.activation is not None and field.activation.unit in field.formation(unit).members
    return Counter(
        unit.id,
        unit.side,
        art="rifles" if unit.weapon and unit.weapon.name == "rifle" else unit.kind.art or unit.kind.name,
        label=unit.kind.label,
        square=showing.on_the_board(unit.square),
        badge=str(unit.men),
        done=ACTIVATED in unit.marks and not active,
        facing=unit.facing,
        formation=_front(field, unit),
        strain=unit.shock,
        marks=showing.states(states),
        chosen=active,
    )


def token(field: Battlefield, leader: Commander) -> Counter:
    active = field.command is not None and field.command.leader == leader.id
    out = leader.id in field.knocked_out
    return showing.token(leader, "leader", "×" if out else str(leader.rating), out or (leader.done and not active))


def threatened(field: Battlefield, side: Side, selected: str) -> list[Threat]:
    """What its groups could fire into as they stand, or charge on fair dice."""
    reaches = []
    for unit in (unit for unit in field.standing(side) if not unit.broken):
        squares = square_set(shooting.in_sight(field, unit))
        if unit.arm not in (GUN, TRAIN):
            near = field.tape.within[unit.square, 10 if unit.afoot else 16 + 6 * bool(unit.gait)]
            squares |= near if unit.afoot else near & field.tape.fronts[unit.square, unit.facing]
        reaches.append(squares)
    return showing.threats(reaches)
