"""The deck, and the beginning and the end of a turn (rules 5.1, 5.2 and 13.1)."""

from game.core.dice import Roll
from game.core.events import Began, Event, Rolled
from game.core.grid import OFF
from game.core.machine import Chance, Step
from game.core.sides import ATTACKER, SIDES, Side
from game.rulesets.skirmish import cards, facts, first_formations, formations, leaders, morale, tasks
from game.rulesets.skirmish.deck import END_OF_TURN, Card
from game.rulesets.skirmish.state import Battlefield
from game.rulesets.skirmish.steps.playing import announce
from game.rulesets.skirmish.units import ACTIVATED, ARRIVED, RODE, WALK
from game.tabletop import arrivals, objectives
from game.tabletop.falling_back import away, foremost_first
from game.tabletop.handfuls import DIE
from game.tabletop.pieces import Commander

FOR_ONE_TURN = (ACTIVATED, ARRIVED, RODE)
"""The marks that are cleared when a turn ends."""


class Muster(Chance[Battlefield]):
    """Each force rolls for its morale, unless the scenario gives it."""

    @staticmethod
    def _yet_to_roll(state: Battlefield) -> list[Side]:
        """The sides that have no force morale yet."""
        return [side for side in SIDES if not state.forces[side].morale]

    def wanted(self, state: Battlefield) -> Roll | None:
        sides = self._yet_to_roll(state)
        return Roll(sides[0], (DIE,), "muster") if sides else None

    def resolve(self, state: Battlefield, dice: tuple[int, ...], events: list[Event]) -> None:
        side = self._yet_to_roll(state)[0]
        points = morale.STARTING[dice[0] - 1]
        state.set_force(side, state.forces[side]._replace(morale=points, full_morale=points))
        events.append(Rolled(facts.Muster(points), side, dice, needed=0, success=False))

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        state.go_to("shuffle")


class Shuffle(Step[Battlefield]):
    """A turn begins, with the pieces that are due on the board and every card back in the deck."""

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        events.append(Began("round", ATTACKER, state.turn))
        if arrived := arrivals.bring_on(state, events):
            groups = [state.units[name] for name in arrived if name in state.units]
            state.formations += tuple(first_formations.as_listed(state, groups))
            state.attach(*SIDES)
        state.deck = cards.full_deck(state)
        state.card = None
        for side in SIDES:
            state.set_hand(side, 0)
            if state.forces[side].interrupts == "later":
                state.set_interrupts(side, "ask")
        state.go_to("draw")


class Draw(Chance[Battlefield]):
    """Cards are drawn one at a time, until the end-of-turn card."""

    def wanted(self, state: Battlefield) -> Roll:
        faces = tuple([_face(state, card) for card in cards.next_cards(state)])
        return Roll(ATTACKER, (len(faces),), "draw", faces=faces)

    def resolve(self, state: Battlefield, dice: tuple[int, ...], events: list[Event]) -> None:
        """Take the card that the die picks: rouse its leader, add it to its side's hand, or end the turn's draws."""
        card = cards.next_cards(state)[dice[0] - 1]
        ends_the_chapter = card == END_OF_TURN and state.card is None
        side = cards.owner(state, card)
        state.deck = state.deck.without(card)
        state.card = card
        drawn = facts.Draw("end_of_chapter" if ends_the_chapter else card.kind)
        events.append(Rolled(drawn, side or ATTACKER, dice, needed=0, success=side is not None, piece=card.leader))
        if card.leader:
            _leaders_card(state, state.commanders[card.leader])
        elif card.side:
            state.set_hand(card.side, state.hand(card.side) + 1)
            state.schedule(tasks.Play(card.side))
        else:
            state.first = state.phasing = max(SIDES, key=state.hand)
            state.go_to("leftovers")
            if ends_the_chapter:
                _end_the_chapter(state)

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        raise AssertionError("The end-of-turn card is always drawn before the deck is empty")


def _face(state: Battlefield, card: Card) -> str:
    """What a card is called to a player who draws from a real deck. Leaders of one name are told apart by id."""
    if card.side:
        return f"{state.scenario.armies[card.side].name}: command"
    if not card.leader:
        return "End of turn"
    name = state.called(card.leader)
    namesakes = [leader for leader in state.deck.leaders if state.commanders[leader].name == name]
    return f"{name} ({card.leader})" if len(namesakes) > 1 else name


def _leaders_card(state: Battlefield, leader: Commander) -> None:
    """Schedule what a leader's card brings: his roll to come round, or else his activation if he has not had it."""
    if leader.id in state.knocked_out:
        state.schedule(tasks.Recover(leader.id, on_his_card=True))
    elif not leader.done and leaders.in_play(state, leader):
        if state.hand(leader.side) >= cards.A_LEADER:
            state.schedule(tasks.Play(leader.side))
        announce(state, tasks.Rouse(leader.id))


def _end_the_chapter(state: Battlefield) -> None:
    """Every group is loaded, and the leaders who are down are rolled for."""
    for unit in list(state.units.values()):
        if unit.unloaded:
            state.put(unit.with_unloaded(0))
    state.schedule(
        *(tasks.Recover(leader, on_his_card=False) for leader in sorted(state.knocked_out)),
        *(tasks.Replace(unit, leader=leader) for leader, unit in state.fallen_with.items()),
    )


class Dusk(Step[Battlefield]):
    """Broken groups run (rule 11.2)."""

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        broken = [unit for unit in state.units.values() if unit.broken and unit.square != OFF]
        flights = [tasks.Run(unit.id, direction=away(state, unit), purpose="flee") for unit in broken]
        state.go_to("night")
        state.schedule(*foremost_first(state, flights))


class Night(Step[Battlefield]):
    """The turn ends, and perhaps the battle."""

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        """Halt the horse that have stood, and clear the turn's marks. Then end the battle, or begin a new turn."""
        for unit in list(state.units.values()):
            if unit.gait != WALK and RODE not in unit.marks and unit.square != OFF:
                unit = state.change(unit.with_gait(WALK), "slowed", events)
            if not unit.marks.isdisjoint(FOR_ONE_TURN):
                state.put(unit.unmarked(*FOR_ONE_TURN))
        state.rest_commanders()
        outcome = objectives.close_the_turn(state, morale.spent_sides(state), events)
        with formations.telling_of_leavers(state, events):
            formations.dress(state)  # since groups may have left the board at their goal
        if outcome:
            state.end(outcome, events)
        else:
            state.turn += 1
            state.go_to("shuffle")
