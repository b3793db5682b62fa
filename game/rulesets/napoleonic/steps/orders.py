"""The two steps in which units are told what to do: on their own initiative, and by order (rules 6.1 and 6.2)."""

from collections.abc import Iterable

from game.core.actions import Action, Refusal, interned
from game.core.events import Event
from game.core.grid import contains
from game.core.machine import Prompt, Stake
from game.core.orders import Order
from game.core.view import Offer, Preview
from game.rulesets.napoleonic import command
from game.rulesets.napoleonic.display import previews
from game.rulesets.napoleonic.manoeuvres import Manoeuvres
from game.rulesets.napoleonic.movement import RIDE
from game.rulesets.napoleonic.state import NEAR, Battlefield
from game.rulesets.napoleonic.steps.manoeuvring import NO_ORDER_YET, Candidate, manoeuvring_orders
from game.rulesets.napoleonic.steps.obeying import set_about
from game.rulesets.napoleonic.steps.rehearsal import rehearse
from game.rulesets.napoleonic.tasks import Rally
from game.rulesets.napoleonic.units import Unit
from game.tabletop import groups, offers
from game.tabletop.brigades import commander_of
from game.tabletop.decisions import Deciding

NO_NEIGHBOUR = Refusal("Only a neighbouring unit of the same brigade can join the group", "6.2")
NOTHING_TO_RALLY = Refusal("A rally is for one unit by itself, which must have two casualties or more", "6.5")


class Initiative(Deciding[Battlefield, Candidate]):
    """Each unit that is near the enemy and free to act may make one move, with no roll."""

    rule = "6.1"
    manoeuvre = True
    orders = manoeuvring_orders("initiative")
    end_label = "End initiative"

    def prompt(self, state: Battlefield) -> Prompt:
        advice = f'A unit within {NEAR}" of the enemy may make one move with no roll.'
        return Prompt("Use initiative, if you wish.", advice)

    def actors(self, state: Battlefield) -> list[Candidate]:
        near = [unit for unit in state.standing(state.phasing) if state.near_enemy(unit)]
        free = [unit for unit in near if not command.why_cannot_act(state, unit)]
        if not free:
            return []
        open_to = Manoeuvres(state, state.phasing)
        return [Candidate(unit, open_to) for unit in free]

    def why_illegal(self, state: Battlefield, action: Action) -> Refusal | None:
        unit = state.units[action.piece]
        if not state.near_enemy(unit):
            reason = f'Only a unit within {NEAR}" of the enemy has initiative. Press End initiative to give orders'
            return Refusal(reason, "6.1")
        return command.why_cannot_act(state, unit) or super().why_illegal(state, action)

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        state.go_to("orders")


class RallyOrder(Order[Battlefield, Candidate]):
    """Orders one unit to rally, if it has more than one casualty and its commander can ride to it."""

    verb = "rally"
    form = "UNIT"

    def legal(self, state: Battlefield, actor: Candidate) -> Iterable[Action]:
        return [] if self._why_not(state, actor.unit, actor.open_to) else [Action(self.verb, actor.unit.id)]

    def why_illegal(self, state: Battlefield, action: Action) -> Refusal | None:
        return self._why_not(state, state.units[action.piece], Manoeuvres(state, state.phasing))

    @staticmethod
    def _why_not(state: Battlefield, unit: Unit, open_to: Manoeuvres) -> Refusal | None:
        """Why a unit cannot be rallied: there is a group, it has too few casualties, or it is out of reach; or None."""
        if state.group or not command.can_be_rallied(unit):
            return NOTHING_TO_RALLY
        commander = commander_of(state, unit)
        if not commander or not contains(open_to.ride(commander).squares, unit.square):
            return Refusal(f'Its commander cannot reach it in {RIDE}"', "6.5")
        return None

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        set_about(state, Rally(action.piece), "order")

    def offer(self, state: Battlefield, action: Action) -> Offer:
        return offers.button(action, "Rally")

    def preview(self, state: Battlefield, action: Action) -> Preview:
        return previews.of_order(state, rehearse(state, Rally(action.piece), "order"))


class JoinOrder(groups.Join[Battlefield, Candidate]):
    """Adds to a unit's group a neighbour of the same brigade that is awaiting orders."""

    def legal(self, state: Battlefield, actor: Candidate) -> Iterable[Action]:
        return [interned(self.verb, actor.unit.id, link.id) for link in actor.links]

    def why_illegal(self, state: Battlefield, action: Action) -> Refusal | None:
        return command.why_cannot_be_ordered(state, state.units[action.target]) or NO_NEIGHBOUR


class MusterOrder(groups.Muster[Battlefield, Candidate]):
    """Adds to a unit's group the whole chain of neighbours of its brigade that are awaiting orders."""

    label = "Whole chain"

    def legal(self, state: Battlefield, actor: Candidate) -> Iterable[Action]:
        return [interned(self.verb, actor.unit.id)] if actor.links else []

    def why_illegal(self, state: Battlefield, action: Action) -> Refusal | None:
        return NO_NEIGHBOUR

    def gathered(self, state: Battlefield, action: Action) -> Iterable[str]:
        chain = groups.grouped(state) or [state.units[action.piece]]
        return [unit.id for unit in groups.whole_chain(state, chain, command.awaiting_orders(state))]


class DismissOrder(groups.Dismiss[Battlefield, Candidate]):
    """Breaks up the group, with no order given to it."""

    def legal(self, state: Battlefield, actor: Candidate) -> Iterable[Action]:
        return [Action(self.verb, actor.unit.id)] if state.group else []

    def why_illegal(self, state: Battlefield, action: Action) -> Refusal | None:
        return None if state.group else Refusal("There is no group to dismiss", "6.2")


MANOEUVRES = manoeuvring_orders("order")
GROUPINGS = (JoinOrder(), MusterOrder(), DismissOrder())
RALLY = RallyOrder()


class Orders(Deciding[Battlefield, Candidate]):
    """A player gives orders to units or groups, each with a command roll, until he ends the step."""

    rule = "6.2"
    manoeuvre = True
    orders = (*MANOEUVRES, RALLY, *GROUPINGS)
    end_label = "End orders"

    def stake(self, state: Battlefield) -> Stake:
        return Stake.CHIEF

    def prompt(self, state: Battlefield) -> Prompt:
        if state.group:
            return Prompt("Order the group.", "Say where one of them is to go, and the rest keep station.")
        return Prompt("Give your orders.", "Each is rolled for, and a commander who fails gives no more.")

    def caution(self, state: Battlefield) -> str:
        return NO_ORDER_YET if state.group else ""

    def actors(self, state: Battlefield) -> list[Candidate]:
        """The units of the group, or else all that await orders, each with the neighbours that could join it."""
        free = command.awaiting_orders(state)
        open_to = Manoeuvres(state, state.phasing)
        if group := groups.grouped(state):
            links = groups.neighbouring(state, group, free)
            return [Candidate(unit, open_to, links) for unit in group]
        candidates = []
        for unit in free:
            beside = state.grid.neighbours[unit.square]
            links = [other for other in free if other.brigade == unit.brigade and other.square in beside]
            candidates.append(Candidate(unit, open_to, links))
        return candidates

    def actions(self, state: Battlefield) -> list[Action]:
        """Every unit's manoeuvres are listed before any unit's other orders."""
        candidates = self.actors(state)
        actions: list[Action] = []
        for candidate in candidates:
            for manoeuvre in MANOEUVRES:
                actions += manoeuvre.legal(state, candidate)
        for candidate in candidates:
            if candidate.links or state.group:
                for grouping in GROUPINGS:
                    actions += grouping.legal(state, candidate)
            if command.can_be_rallied(candidate.unit):
                actions += RALLY.legal(state, candidate)
        return actions

    def why_illegal(self, state: Battlefield, action: Action) -> Refusal | None:
        return (
            command.why_cannot_be_ordered(state, state.units[action.piece])
            or groups.why_outside_the_group(state, action.piece, "6.2")
            or super().why_illegal(state, action)
        )

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        state.group = ()
        state.go_to("commanders")
