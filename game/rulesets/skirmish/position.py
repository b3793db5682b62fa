"""A position as plain data for a save, and back, and what no real position could be."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import TypeVar

from game.core.entry import Entry, Fields, Plain
from game.core.grid import OFF
from game.core.scenario import Scenario
from game.core.sides import SIDES, Side
from game.rulesets.skirmish import cards, formations, setup
from game.rulesets.skirmish.state import (
    AMBUSH,
    BEGUN,
    BONUS,
    DIRECTED,
    FREE_SHOT,
    MOVED,
    WILD,
    Activation,
    Battlefield,
    Command,
    Formation,
)
from game.rulesets.skirmish.units import CANISTER_ROUNDS, GAITS, MARKS, SHAPES, Group
from game.tabletop import position

KEYS = ("formations", "leaders", "forces", "deck", "card", "command", "activation")
STEPS = ("draw", "leftovers")
QUESTIONS = {
    "play": "side",
    "interrupt": "any",
    "lead": "side",
    "act": "side",
    "pace": "goal",
    "evade": "target",
    "spur": "side",
    "withdraw": "",
}
WAITING = {"rouse": "commander", "stir": "", "contact": "", "blows": "side number", "aftermath": "side"}
BOONS = (BEGUN, MOVED, WILD, DIRECTED, FREE_SHOT, AMBUSH, *cards.USES)
OUT, SUCCESSOR = "out", "successor"
COMMANDING = 'A leader has a "command" exactly when a task to lead is on the agenda. Open an earlier save.'
SMALL = range(100)
V = TypeVar("V")


def _details(unit: Group) -> list[Plain]:
    return [unit.men, unit.shock, unit.unloaded, GAITS[unit.gait], unit.canister, *sorted(unit.marks)]


def write(state: Battlefield) -> dict[str, Plain]:
    command, activation = state.command, state.activation
    return {
        **position.write(state, _details),
        "formations": [[shape, wheeled, *members] for shape, members, wheeled in state.formations],
        "leaders": {
            name: [
                each.rating,
                state.orphans.get(name, ""),
                *[OUT] * (name in state.knocked_out),
                *[SUCCESSOR] * (name in state.successors),
            ]
            for name, each in state.commanders.items()
        },
        "forces": {
            side: [
                state.morale[side],
                state.full_morale[side],
                state.hands[side],
                state.spurs[side],
                state.hushed[side],
            ]
            for side in SIDES
        },
        "deck": list(state.deck),
        "card": state.card,
        "command": [*command] if command else [],
        "activation": [*activation[:4], *activation[5:], *sorted(activation.boons)] if activation else [],
    }


def _revised(unit: Group, details: list[Entry]) -> Group:
    men, shock, unloaded, gait, canister, *marks = details
    return unit._replace(
        men=men.whole(range(unit.kind.men + 1)),
        shock=shock.whole(range(1000)),
        unloaded=unloaded.whole(range(1 + (unit.weapon.reload if unit.weapon else 0))),
        gait=GAITS.index(gait.word(GAITS[: len(unit.kind.dice)], "gait")),
        canister=canister.whole(range(CANISTER_ROUNDS + 1)),
        marks=frozenset(mark.word(MARKS, "mark") for mark in marks),
    )


def _at_least(entry: Entry, count: int) -> list[Entry]:
    return entry.items() if len(entry.items()) >= count else position.parts(entry, count)


def _named(roster: Mapping[str, V], entry: Entry) -> str:
    """Or nobody."""
    return entry.text() and position.known({name: name for name in roster}, entry)


def _read_leaders(state: Battlefield, entry: Entry) -> None:
    for leader, (status, orphan, *flags) in list(position.listed_in_full(state.commanders, entry, 2)):
        said = {flag.word((OUT, SUCCESSOR), "word") for flag in flags}
        state.commanders[leader.id] = leader._replace(rating=status.whole(range(1, 5)))
        state.knocked_out |= {leader.id} if OUT in said else set()
        state.orphans = {**state.orphans, leader.id: unit} if (unit := _named(state.units, orphan)) else state.orphans
        if SUCCESSOR in said:
            state.succeed(leader.id)


def _read_cards(state: Battlefield, found: Fields) -> None:
    forces: dict[Side, list[Entry]] = {side: position.parts(found["forces"].fields(*SIDES)[side], 5) for side in SIDES}
    state.morale, state.full_morale = ({side: forces[side][place].whole(SMALL) for side in SIDES} for place in (0, 1))
    state.hands, state.spurs = (
        {side: forces[side][place].whole(range(cards.COMMAND_CARDS + 1)) for side in SIDES} for place in (2, 3)
    )
    state.hushed = {side: forces[side][4].word(cards.HUSHES, "word") for side in SIDES}
    pack = [
        cards.END_OF_TURN,
        *(f"{cards.COMMAND} {side}" for side in SIDES),
        *(f"{cards.LEADER} {name}" for name in state.commanders),
    ]
    state.deck = tuple(card.word(pack, "card") for card in found.optional("deck").items())
    state.card = found["card"].word(pack, "card")


def reader(scenario: Scenario) -> Callable[[Entry], Battlefield]:
    state = Battlefield(scenario)
    return partial(_read, position.UnitReader(state, setup.disorganised(state), 5, _revised))


def _read(units: position.UnitReader[Battlefield, Group], entry: Entry) -> Battlefield:
    found = entry.fields(*position.KEYS, *KEYS)
    state = units.read(found)
    position.read(state, found, STEPS, QUESTIONS | WAITING)
    _read_leaders(state, found.optional("leaders"))
    _read_cards(state, found)
    for shape, wheeled, *members in (_at_least(each, 4) for each in found.optional("formations").items()):
        names = tuple(position.known(state.units, each).id for each in members)
        state.formations += (Formation(shape.word(SHAPES, "formation"), names, wheeled.whole(range(-999, 1000))),)
    if found.optional("command").items():
        leader, initiatives, how = position.parts(found["command"], 3)
        manner = how.text() and how.word((BONUS, AMBUSH), "word")
        state.command = Command(position.known(state.commanders, leader).id, initiatives.whole(range(9)), manner)
    elif any(task.step == "lead" for task in state.agenda):
        # Refused here, since a position in the history is shown without being searched for impossibilities.
        raise entry.fault(COMMANDING)
    if found.optional("activation").items():
        unit, actions, strides, leader, dice, dragged, *boons = _at_least(found["activation"], 6)
        state.activation = Activation(
            position.known(state.units, unit).id,
            actions.whole(range(4)),
            strides.whole(range(4)),
            _named(state.commanders, leader),
            frozenset(boon.word(BOONS, "word") for boon in boons),
            dice.whole(range(cards.COMMAND_CARDS + 1)),
            dragged.whole(SMALL),
        )
    return state


def impossibilities(state: Battlefield) -> Iterator[str]:
    yield from (flaw.message for flaw in setup.misplaced(state))
    yield from position.impossibilities(state)
    if any(not unit.men for unit in state.at.values()):
        yield 'A group with no men is not on the board. Give it some, or write "gone" for its square.'
    members = [name for each in state.formations for name in each.members]
    mixed = any(
        len({(state.units[name].side, state.units[name].arm) for name in each.members}) > 1 for each in state.formations
    )
    undrilled = any(each.shape not in state.units[each.members[0]].kind.shapes for each in state.formations)
    if mixed or undrilled or len(set(members)) < len(members):
        yield 'A formation is different groups of one side, and of one arm that can take it. Correct "formations".'
    elif not state.outcome and any(formations.holding(state, each) != [each] for each in state.formations):
        yield 'The groups of a formation do not stand as it says. Remove it from "formations".'
    if any(state.commanders[name].square == OFF for name in state.knocked_out) or any(
        state.commanders[name].square != OFF for name in state.orphans
    ):
        yield 'A leader who is knocked out is on the board, and one who has fallen is not. Correct "leaders".'
    if not state.outcome:
        yield from _out_of_order(state)


def _out_of_order(state: Battlefield) -> Iterator[str]:
    steps, command, activation = [task.step for task in state.agenda], state.command, state.activation
    if not all(state.morale.values()) or (cards.END_OF_TURN in state.deck) != (state.turn_step == "draw"):
        yield "Each force has morale, and the end-of-turn card is in the deck until it is drawn. Open an earlier save."
    elif _too_many_cards(state):
        yield 'There are more cards than the pack has. Take some from "deck", or from a hand in "forces".'
    elif state.step not in ("leftovers", *QUESTIONS) or not _nested(steps):
        yield "No player could be asked anything at this point. Open an earlier save."
    elif [each.side for each in state.agenda if each.step == "lead"] != (
        [state.commanders[command.leader].side] if command else []
    ):
        yield COMMANDING
    elif [each.side for each in state.agenda if each.step == "act"] != (
        [state.units[activation.unit].side] if activation else []
    ) or (activation and activation.leader and not command):
        yield 'A group has an "activation" exactly when a task to act is on the agenda. Open an earlier save.'
    elif not _under_way(state, steps):
        yield "The tasks on the agenda do not fit the groups as they stand. Open an earlier save."


def _too_many_cards(state: Battlefield) -> bool:
    """In the deck, in the hands, and played on the fight."""
    left = Counter(state.deck)
    for side in SIDES:
        played = state.spurs[side] * bool(state.fights)
        if left.pop(f"{cards.COMMAND} {side}", 0) + state.hands[side] + played > cards.COMMAND_CARDS:
            return True
    return any(count > 1 for count in left.values())


def _nested(steps: list[str]) -> bool:
    """Whatever comes before the task to act is part of that activation, and what comes after it is not."""
    inner, outer = {"pace", "evade", "spur", "withdraw", "contact", "blows", "aftermath"}, steps
    if "act" in steps:
        outer = steps[steps.index("act") + 1 :]
        if not inner.issuperset(steps[: steps.index("act")]) or "pace" in steps[1:]:
            return False
    return inner.isdisjoint(outer) and "lead" not in outer[1:]


def _under_way(state: Battlefield, steps: list[str]) -> bool:
    groups = (
        name
        for task in state.agenda
        if task.step in ("pace", "evade", "withdraw", "contact")
        for name in task[1:3]
        if name
    )
    if any(state.units[name].square == OFF for name in groups) or (
        state.step == "pace" and state.task.piece != state.acting.unit
    ):
        return False
    chargers = {state.units[one].side for one, _ in state.fights}
    blows = {task.side for task in state.agenda if task.step == "blows"}
    return chargers == blows and len(blows) == steps.count("blows") <= 1 and (bool(blows) or "spur" not in steps)
