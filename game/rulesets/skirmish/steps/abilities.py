"""Command cards that are played on a group's activation (rule 5.4)."""

from collections.abc import Iterable

from game.core.actions import Action, Refusal
from game.core.events import Event
from game.core.view import Offer, Preview
from game.core.words import counted, spoken
from game.rulesets.skirmish import cards, drill, facts, shooting
from game.rulesets.skirmish.activation import RUSH
from game.rulesets.skirmish.display import previews
from game.rulesets.skirmish.movement import Moves
from game.rulesets.skirmish.state import Battlefield
from game.rulesets.skirmish.steps.base import GroupOrder, why_out_of_hand
from game.rulesets.skirmish.steps.firing import load
from game.rulesets.skirmish.units import (
    CRASHING_VOLLEY,
    DRILL,
    PAS_DE_CHARGE,
    QUICK_FIRE,
    SHOOTING,
    STEPPING_OUT,
    TALLY_HO,
    THIN_RED_LINE,
    USES,
    Group,
)
from game.tabletop.offers import button

PAS_DE_CHARGE_RALLIES = 2
"""The shock that a pas de charge takes off each group."""
LED = (SHOOTING, TALLY_HO, THIN_RED_LINE, PAS_DE_CHARGE)
"""The abilities that are only for a group that a leader has activated."""
WHOLE_ACTIVATION = (THIN_RED_LINE, PAS_DE_CHARGE)
FOR_FIRING = (SHOOTING, CRASHING_VOLLEY, THIN_RED_LINE)
FOR_MOVING = (TALLY_HO, THIN_RED_LINE, PAS_DE_CHARGE, STEPPING_OUT, DRILL)
MEANINGS = {
    SHOOTING: "One more die in its next fire.",
    QUICK_FIRE: previews.QUICK_FIRE_MEANS,
    TALLY_HO: "One more die for its move, and two more for each group in fisticuffs.",
    THIN_RED_LINE: "It fires, and then has three dice to move or charge with.",
    PAS_DE_CHARGE: f"Each group sheds {PAS_DE_CHARGE_RALLIES} shock, and it has three dice to move with.",
    CRASHING_VOLLEY: "The shock of its next fire is doubled.",
    STEPPING_OUT: "One more die for its next move.",
    DRILL: "One more die for groups that roll to reach their places.",
}


def quick_fire(state: Battlefield, unit: Group, events: list[Event]) -> None:
    """Give the active group a free shot; or, if it has nothing that it could fire at, load it in full."""
    if shooting.choices(state, unit, directed=False):
        state.activation = state.acting._replace(free_shot=True)
    else:
        load(state, unit, max(each.reload for each in state.body(unit)), events)


class PlayCard(GroupOrder):
    """Buys the active group a die or an ability. A card is refused if it could do no good."""

    verb = "card"
    form = "UNIT USE"

    def candidates(self, moves: Moves) -> Iterable[Action]:
        """An action for each use that the active groups have, and that their side holds enough cards for."""
        hand = moves.state.hand(moves.unit.side)
        if not hand:
            return []
        return [Action(self.verb, moves.unit.id, use) for use in USES if 0 < cards.price(moves.groups, use) <= hand]

    def why_not(self, moves: Moves, action: Action) -> Refusal | None:
        """The refusal for a use that the groups lack, or that is too dear, untimely or useless; or None."""
        use = action.target
        price = cards.price(moves.groups, use) if use in USES else 0
        if not price:
            return Refusal(f"These troops have no such ability as {spoken(use)}", "5.4")
        too_dear = cards.why_too_dear(moves.state, moves.unit.side, price, "5.4")
        return too_dear or self._why_untimely(moves, use) or self._why_useless(moves, use)

    @staticmethod
    def _why_untimely(moves: Moves, use: str) -> Refusal | None:
        """The refusal for a use that is already bought, that needs a leader, or that comes too late; or None."""
        activation = moves.activation
        if use in activation.played:
            return Refusal("That has been played already", "5.4")
        if use == QUICK_FIRE and activation.free_shot:
            return Refusal("It must first take the free shot that it has", "5.4")
        if use in LED and not activation.leader:
            return Refusal("That is for a group that a leader has activated", "5.4")
        if use in WHOLE_ACTIVATION and activation.begun:
            return Refusal("That takes the whole of an activation, and is played before anything else", "5.4")
        if use == TALLY_HO and activation.moved:
            return Refusal("That is played before it moves", "5.4")
        return None

    @staticmethod
    def _why_useless(moves: Moves, use: str) -> Refusal | None:
        """The refusal for a use that the groups have no shot, move or drill to spend on; or None."""
        state = moves.state
        if use in FOR_FIRING and not (
            moves.activation.has_a_shot and shooting.choices(state, moves.unit, directed=False)
        ):
            return Refusal("It must be loaded, with an action left and an enemy to fire at", "5.4")
        if use == DRILL and not drill.might_roll(moves):
            return Refusal("Drill is for a change of formation in which some groups must roll", "5.4")
        if use in FOR_MOVING:
            return why_out_of_hand(moves) or moves.why_stuck
        return shooting.why_no_quick_fire(state, moves.unit) if use == QUICK_FIRE else None

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        """Spend the cards, and add what they buy to the activation. Some abilities replace its actions."""
        use = action.target
        unit = state.units[action.piece]
        groups = state.body(unit)
        cards.spend(state, unit.id, cards.price(groups, use), use, events)
        state.activation = state.acting._replace(begun=True)
        if use == SHOOTING:
            state.activation = state.acting._replace(extra_dice=state.acting.extra_dice + 1)
        elif use == QUICK_FIRE:
            quick_fire(state, unit, events)
        else:
            state.activation = state.acting._replace(played=state.acting.played | {use})
        if use == THIN_RED_LINE:
            state.activation = state.acting._replace(actions=0, free_shot=True)
        if use == PAS_DE_CHARGE:
            state.activation = state.acting._replace(actions=0, strides=RUSH)
            for each in groups:
                if shed := min(PAS_DE_CHARGE_RALLIES, each.shock):
                    state.change(each.with_shock(each.shock - shed), facts.Rallied(shed), events)

    def offer(self, state: Battlefield, action: Action) -> Offer:
        use = action.target
        label = "One more die" if use == SHOOTING else spoken(use).capitalize()
        price = cards.price(state.body(state.units[action.piece]), use)
        return button(action, f"{label}: {counted(price, 'card')}")

    def preview(self, state: Battlefield, action: Action) -> Preview:
        return previews.meaning(MEANINGS[action.target])
