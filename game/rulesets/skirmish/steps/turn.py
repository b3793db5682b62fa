"""The deck, and the beginning and the end of a turn (rules 5.1, 5.2 and 13.1)."""

from game.core.dice import Roll
from game.core.events import Began, Event, Rolled
from game.core.grid import OFF
from game.core.machine import Chance, Step
from game.core.sides import ATTACKER, SIDES
from game.rulesets.skirmish import cards, leaders, morale
from game.rulesets.skirmish.state import Battlefield
from game.rulesets.skirmish.steps import playing
from game.rulesets.skirmish.units import ACTIVATED, ARRIVED
from game.tabletop import objectives
from game.tabletop.falling_back import away, foremost_first
from game.tabletop.handfuls import DIE
from game.tabletop.tasks import Task


class Muster(Chance[Battlefield]):
    """Each force rolls for its morale, unless the scenario gives it."""

    def wanted(self, state: Battlefield) -> Roll | None:
        return next((Roll(side, (DIE,), "muster") for side in SIDES if not state.morale[side]), None)

    def resolve(self, state: Battlefield, dice: tuple[int, ...], events: list[Event]) -> None:
        side, points = next(side for side in SIDES if not state.morale[side]), morale.STARTING[dice[0] - 1]
        state.morale = state.full_morale = {**state.morale, side: points}
        events.append(Rolled(f"muster {points}", side, dice, 0, False))

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        state.go_to("shuffle")


class Shuffle(Step[Battlefield]):
    def finish(self, state: Battlefield, events: list[Event]) -> None:
        events.append(Began("round", ATTACKER, state.turn))
        state.deck, state.card, state.hands = cards.shuffled(state), "", dict.fromkeys(SIDES, 0)
        state.hushed = {side: cards.ASK if hush == cards.LATER else hush for side, hush in state.hushed.items()}
        state.go_to("draw")


class Draw(Chance[Battlefield]):
    def wanted(self, state: Battlefield) -> Roll:
        faces = (
            f"{state.scenario.armies[side].name}: command"
            if card.startswith(cards.COMMAND) and (side := cards.owner(state, card))
            else card.partition(" ")[2] or cards.label(state, card)
            for card in state.deck
        )
        return Roll(ATTACKER, (len(state.deck),), "draw", faces=tuple(faces))

    def resolve(self, state: Battlefield, dice: tuple[int, ...], events: list[Event]) -> None:
        card, first = state.deck[dice[0] - 1], not state.card
        (sort, _, whose), side = card.partition(" "), cards.owner(state, card)
        state.deck, state.card = cards.without(state.deck, card), card
        how = "chapter" if first and not side else sort
        events.append(Rolled(f"draw {how}", side or ATTACKER, dice, 0, bool(side), whose * (sort == cards.LEADER)))
        if side is None:
            state.first = state.phasing = max(SIDES, key=state.hands.__getitem__)
            state.go_to("leftovers")
            state.schedule(*(_chapter(state) if first else ()))
        elif sort == cards.COMMAND:
            state.hands = {**state.hands, side: state.hands[side] + 1}
            state.schedule(Task("play", side=side))
        elif whose in state.knocked_out:
            state.schedule(Task("recover", whose, how="rouse"))
        elif not state.commanders[whose].done and leaders.in_play(state, state.commanders[whose]):
            chance = [Task("play", side=side)] * (state.hands[side] >= cards.A_LEADER)
            state.schedule(*playing.announced(Task("rouse", whose, side=side)), *chance)

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        raise AssertionError("The end-of-turn card is always drawn before the deck is empty")


def _chapter(state: Battlefield) -> list[Task]:
    for unit in list(state.units.values()):
        state.put(unit._replace(unloaded=0))
    fallen = (Task("replace", unit, how=name) for name, unit in state.orphans.items())
    return [*(Task("recover", name) for name in sorted(state.knocked_out)), *fallen]


class Dusk(Step[Battlefield]):
    def finish(self, state: Battlefield, events: list[Event]) -> None:
        broken = (unit for unit in state.units.values() if unit.broken and unit.square != OFF)
        state.go_to("night")
        state.schedule(
            *foremost_first(state, (Task("run", each.id, facing=away(state, each), how="flee") for each in broken))
        )


class Night(Step[Battlefield]):
    def finish(self, state: Battlefield, events: list[Event]) -> None:
        for unit in list(state.units.values()):
            state.put(unit.unmarked(ACTIVATED, ARRIVED))
        state.rest_commanders()
        beaten = [side for side in SIDES if morale.spent(state, side)]
        if outcome := objectives.outcome(state, beaten, state.turn == state.turns):
            state.end(outcome, events)
        else:
            state.turn += 1
            state.go_to("shuffle")
