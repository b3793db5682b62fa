"""A whole order as one gesture would give it: a square, with the facing and the pace that go with it."""

from collections.abc import Iterator
from typing import NamedTuple

from game.client.screens.battle.scene import Scene, Sequel, changed_counters, sequel_of
from game.core.actions import END, Action
from game.core.grid import AHEAD, Facing
from game.core.machine import Question, State
from game.core.planning import Orders
from game.core.view import Offer, Preview, Zone


class Wishes(NamedTuple):
    """What a player has asked for in place of the usual. A wish that does not suit a square is passed over there."""

    facing: Facing | None = None
    manner: Action | None = None
    """The action that sets a pace, or the like."""
    together: bool = False
    """Whether the piece is to take its whole line with it."""


class Draft(NamedTuple):
    """The actions that an offer stands for. No die is rolled before the last of them."""

    actions: Orders
    preview: Preview
    sequel: Sequel
    facing: Facing | None = None
    facings: tuple[Facing, ...] = ()
    """All the ways that the piece could face there."""
    manner: Action | None = None
    manners: tuple[Action | None, ...] = ()
    """All the manners in which it could go. None stands for leaving that to the rules."""
    changes: str = ""
    """What a choice among the manners changes, such as "the pace"."""
    zones: tuple[Zone, ...] = ()
    """The zones that a piece which is being deployed would have there, such as its field of fire."""


class Drafter:
    """Makes the drafts of one scene, by trying actions on copies of its state."""

    def __init__(self, scene: Scene, passes: bool) -> None:
        """`passes` says whether a step with only hopeless offers is passed for the player."""
        self.scene = scene
        self._passes = passes
        self._machine = scene.battle.ruleset.machine
        self._drafts: dict[tuple[Offer, Wishes], Draft] = {}
        self._prepared: dict[str, list[Offer]] = {}

    def draft(self, offer: Offer, wishes: Wishes) -> Draft:
        """The whole order that begins with an offer of the scene. A button stands for its own action alone."""
        key = offer, wishes
        if key not in self._drafts:
            if offer.after:
                self._drafts[key] = self._prepare(offer.after, offer)
            elif offer.square is not None and self.scene.view.deployment:
                self._drafts[key] = self._place(offer, wishes)
            elif offer.piece and offer.square is not None and offer.facing is None:
                self._drafts[key] = self._compose(offer, wishes)
            else:
                self._drafts[key] = self._single(offer)
        return self._drafts[key]

    def gathering(self, piece: str | None) -> Offer | None:
        """The offer that would gather the whole line of the piece with that id, if there is one."""
        return next((offer for offer in self.scene.offers_of[piece or ""] if offer.gathers), None)

    def prepared_attacks(self, piece: str) -> list[Offer]:
        """The attacks that the piece with that id could make after one of its buttons, the most usual first."""
        if piece not in self._prepared:
            preparations = [offer for offer in self.scene.offers_of[piece] if offer.prepares]
            self._prepared[piece] = [
                attack._replace(after=preparation.action)
                for preparation in sorted(preparations, key=lambda offer: offer.prepares)
                for attack in self._attacks_after(preparation)
            ]
        return self._prepared[piece]

    def _attacks_after(self, preparation: Offer) -> Iterator[Offer]:
        """The plain attacks that a piece would be offered at once after one of its actions."""
        machine = self._machine
        trial = self.scene.state.copy()
        machine.apply(trial, preparation.action, [])
        wanted = machine.settle(trial, [])
        if isinstance(wanted, Question):
            its_own = [action for action in wanted.actions if action.piece == preparation.piece]
            for offer in (machine.offer(trial, action) for action in its_own):
                if offer.style == "attack" and not offer.variant:
                    yield offer

    def _prepare(self, preparation: Action, attack: Offer) -> Draft:
        """The draft of an attack with the action that prepares it, whose label is its caption."""
        state = self._after(self.scene.state, preparation)
        first = self._machine.offer(self.scene.state, preparation)
        others = [each.after for each in self.prepared_attacks(attack.piece) if each.square == attack.square]
        return Draft(
            actions=(preparation, attack.action),
            preview=self._machine.preview(state, attack.action)._replace(caption=first.caption or first.label),
            sequel=self._sequel(state, attack.action),
            manner=preparation,
            manners=tuple(others),
            changes=first.changes,
        )

    def turning(self, piece: str, facing: Facing) -> Offer | None:
        """The button that has the piece with that id turn where it stands, to that facing or to one it is asked for."""
        offers = self.scene.offers_of[piece]
        return next((offer for offer in offers if offer.turns and offer.facing in (None, facing)), None)

    def turn(self, offer: Offer, facing: Facing) -> Draft:
        """The whole order that begins with the button for turning, and ends with that facing if it may."""
        if offer.facing is not None:
            return self._single(offer)._replace(facing=offer.facing)
        return self._compose(offer, Wishes(facing))

    def wishes_for(self, order: Orders) -> Wishes:
        """What a player would have to ask for, to have the draft of an order's first action be that order."""
        offers = self.scene.offers_in(order)
        return Wishes(
            facing=next((offer.facing for offer in offers if offer.facing is not None), None),
            manner=next((offer.action for offer in offers if offer.changes), None),
        )

    def _single(self, offer: Offer) -> Draft:
        return Draft((offer.action,), self.scene.preview(offer.action), self._sequel(self.scene.state, offer.action))

    def _sequel(self, state: State, action: Action) -> Sequel:
        """What would follow a legal action at once, counting the end of a step in which it leaves nothing to do."""
        machine = self._machine
        side = machine.decision(state).decider(state)
        trial = state.copy()
        machine.apply(trial, action, [])
        wanted = machine.settle(trial, [])
        may_be_passed = self._passes and isinstance(wanted, Question) and wanted.side == side and END in wanted.actions
        if may_be_passed and all(offer.hopeless for offer in self._offers(trial)):
            wanted = machine.foresee(trial, END)
        return sequel_of(wanted, side)

    def _after(self, state: State, action: Action) -> State:
        """A copy of a state in which a legal action has been taken, and all that follows from it without dice."""
        trial = state.copy()
        self._machine.apply(trial, action, [])
        self._machine.settle(trial, [])
        return trial

    def _offers(self, state: State) -> Iterator[Offer]:
        return (self._machine.offer(state, action) for action in self._machine.decision(state).actions(state))

    def _buttons(self, state: State, piece: str) -> list[Offer]:
        """The offers without a square that the piece with that id has in a state."""
        actions = (action for action in self._machine.decision(state).actions(state) if action.piece == piece)
        return [offer for action in actions if (offer := self._machine.offer(state, action)).square is None]

    def _place(self, offer: Offer, wishes: Wishes) -> Draft:
        """Follow the deploying of a piece, or of a body, with the facing and the formation that are wished for."""
        scene = self.scene
        machine = self._machine
        state = scene.state.copy()
        actions: list[Action] = []

        def take(action: Action) -> None:
            machine.apply(state, action, [])
            actions.append(action)

        take(offer.action)
        placed = changed_counters(scene.view, scene.display.view(state))
        buttons = [] if offer.variant else self._buttons(state, offer.piece)
        forms = [each for each in buttons if each.changes]
        manners = (None, *(each.action for each in forms))
        manner = wishes.manner if wishes.manner in manners else None
        if manner:
            take(manner)
        for counter in placed:
            if wishes.facing is not None and counter.facing not in (None, wishes.facing):
                turns = (each for each in self._buttons(state, counter.id) if each.facing == wishes.facing)
                if turn := next(turns, None):
                    take(turn.action)
        ghosts = changed_counters(scene.view, scene.display.view(state)) if len(actions) > 1 else placed
        facing = next((ghost.facing for ghost in ghosts if ghost.facing is not None), None)
        preview = scene.preview(offer.action)._replace(ghosts=ghosts, path=())
        return Draft(
            actions=tuple(actions),
            preview=preview._replace(caption=next((each.label for each in forms if each.action == manner), "")),
            zones=() if offer.variant else scene.display.details(state, offer.piece).zones,
            sequel=sequel_of(machine.settle(state, []), machine.decision(scene.state).decider(scene.state)),
            facing=facing,
            facings=() if facing is None else tuple(range(len(AHEAD))),
            manner=manner,
            manners=manners,
            changes=forms[0].changes if forms else "",
        )

    def _compose(self, offer: Offer, wishes: Wishes) -> Draft:
        """Follow an offer with the answers that complete it: those wished for, where they are legal, or the usual."""
        machine = self._machine
        state = self.scene.state
        actions = [offer.action]
        if wishes.together and not offer.variant and (gathering := self.gathering(offer.piece)):
            gathered = self._after(state, gathering.action)
            if offer.action in machine.decision(gathered).actions(gathered):
                state = gathered
                actions.insert(0, gathering.action)

        answers: list[Offer] = []
        manners: list[Action | None] = []
        manner = None
        facings: dict[Facing, Action] = {}
        while usual := machine.completion(onward := self._after(state, actions[-1])):
            state = onward
            offers = list(self._offers(state))
            facings = {each.facing: each.action for each in offers if each.facing is not None}
            if not answers:
                answers = offers
                manners = [each.action for each in offers if each.facing is None]
                if usual not in manners:
                    manners.insert(0, None)
                manner = next((each for each in (wishes.manner, usual) if each and each in manners), None)
                if manner:
                    actions.append(manner)
                    continue
            actions.append(usual if wishes.facing is None else facings.get(wishes.facing, usual))
        if len(actions) == 1:
            return self._single(offer)
        return Draft(
            actions=tuple(actions),
            preview=machine.preview(state, actions[-1]),
            sequel=self._sequel(state, actions[-1]),
            facing=next((facing for facing, action in facings.items() if action == actions[-1]), None),
            facings=tuple(facings),
            manner=manner,
            manners=tuple(manners),
            changes=next((each.changes for each in answers if each.changes), ""),
        )
