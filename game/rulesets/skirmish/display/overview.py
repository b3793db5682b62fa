"""The whole position at a glance."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.core.grid import OFF, square_set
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
from game.tabletop.pieces import Commander

TRACK = ("Card", "Leader", "Group", "Cards left")
WINNING = "Bring the enemy's force morale down to nothing.", "The {}'s force would fight no more."


def view(state: Battlefield) -> View:
    leader = leading.active(state) if state.command else None
    coming = [each.id for each in leading.arrivals(state)] if state.step == "lead" else []
    counters = (
        *(counter(state, unit) for unit in state.units.values() if unit.square != OFF or unit.id in coming),
        *(token(state, each) for each in state.commanders.values() if each.square != OFF or each.id in coming),
        *(showing.token(each, POINT) for side in SIDES for each in state.points(side)),
    )
    place = 3 if state.turn_step != "draw" else 2 if state.activation else int(bool(leader))
    shown = showing.view(state, TRACK, place, counters, _arrows(state), partial(_tally, state), WINNING)
    return replace(
        shown,
        notices=tuple(_notices(state)),
        zones=showing.earshot(state, leader, leaders.command_range(leader)) if leader and not state.activation else (),
    )


def _tally(state: Battlefield, side: Side) -> Tally:
    full, left = state.full_morale[side] or STARTING[0], state.morale[side]
    lost = full - left if state.full_morale[side] else 0
    return Tally(lost, full, full, f"force morale {full - lost}", showing.fallen(state, side, partial(counter, state)))


def _notices(state: Battlefield) -> Iterator[Notice]:
    if state.outcome or not state.card:
        return
    yield Notice("Drawn", chips=(Chip(cards.label(state, state.card), cards.owner(state, state.card)),))
    commands = {side: state.deck.count(f"{cards.COMMAND} {side}") for side in SIDES}
    left = [
        Chip(card.partition(" ")[2], cards.owner(state, card)) for card in state.deck if card.startswith(cards.LEADER)
    ]
    left += [Chip(f"{count} cmd", side) for side, count in commands.items() if count]
    yield Notice("Deck", chips=(*left, *[Chip("End")] * (cards.END_OF_TURN in state.deck)))
    hands = tuple(Chip("cmd", side) for side in SIDES for _ in range(state.hands[side]))
    yield (
        Notice("Hands", "empty" * (not hands), hands)
        if len(hands) < 5
        else Notice("Hands", chips=tuple(Chip(counted(state.hands[side], "card"), side) for side in SIDES))
    )
    if state.command:
        leader = leading.active(state)
        yield Notice(
            "Leader",
            f'{state.command.initiatives} to spend, {leaders.command_range(leader)}" range',
            (Chip(leader.id, leader.side),),
        )


def _arrows(state: Battlefield) -> Iterator[Arrow]:
    pairs = [(state.task.target, state.task.piece)] if state.step == "evade" else state.fights
    yield from (Arrow(state.units[one].square, state.units[other].square, "attack", "") for one, other in pairs)
    if state.step == "pace":
        goal = state.units[state.task.target].square if state.task.target else state.task.square
        yield Arrow(state.units[state.acting.unit].square, goal, "aid", "")


def loading(unit: Group) -> str:
    if unit.weapon is None:
        return ""
    if unit.unloaded:
        return "unloaded" if unit.unloaded == unit.weapon.reload else "half_loaded"
    return PRESENTED if PRESENTED in unit.marks else "loaded"


def _front(state: Battlefield, unit: Group) -> Formation:
    if unit.arm == TRAIN or LIMBERED in unit.marks:
        return "file"
    alone: Formation = "battery" if unit.arm == GUN else "open" if unit.arm == SKIRMISH else "group"
    return SHAPES.get(state.formation(unit).shape, alone)


def counter(state: Battlefield, unit: Group) -> Counter:
    """Its badge is its men."""
    states = {
        loading(unit): unit.weapon and not unit.broken,
        UNCONTROLLED: UNCONTROLLED in unit.marks,
        GAITS[unit.gait]: unit.gait,
        BROKEN: unit.broken,
    }
    active = state.activation is not None and state.activation.unit in state.formation(unit).members
    return Counter(
        unit.id,
        unit.side,
        art="rifles" if unit.weapon and unit.weapon.name == "rifle" else unit.kind.art or unit.kind.name,
        label=unit.kind.label,
        square=showing.on_the_board(unit.square),
        badge=str(unit.men),
        done=ACTIVATED in unit.marks and not active,
        facing=unit.facing,
        formation=_front(state, unit),
        strain=unit.shock,
        marks=showing.states(states),
        chosen=active,
    )


def token(state: Battlefield, leader: Commander) -> Counter:
    active = state.command is not None and state.command.leader == leader.id
    out = leader.id in state.knocked_out
    return showing.token(leader, "leader", "×" if out else str(leader.rating), out or (leader.done and not active))


def threatened(state: Battlefield, side: Side, selected: str) -> list[Threat]:
    """What its groups could fire into as they stand, or charge on fair dice."""
    reaches = []
    for unit in (unit for unit in state.standing(side) if not unit.broken):
        squares = square_set(shooting.in_sight(state, unit))
        if unit.arm not in (GUN, TRAIN):
            near = state.tape.within[unit.square, 10 if unit.afoot else 16 + 6 * bool(unit.gait)]
            squares |= near if unit.afoot else near & state.tape.fronts[unit.square, unit.facing]
        reaches.append(squares)
    return showing.threats(reaches)
