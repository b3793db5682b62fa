"""The orders of the movement step that take half a move, and leave a unit where it is (rules 7.6 and 7.7)."""

from abc import abstractmethod
from functools import lru_cache

from game.core.actions import Action, Refusal
from game.core.events import Event
from game.rulesets.pike_and_shot.state import Battlefield
from game.rulesets.pike_and_shot.steps.orders import ButtonOrder, Candidate
from game.rulesets.pike_and_shot.units import BAYONETS, HALF, LIMBERED, PLUG_BAYONETS, WHOLE, Kind, Regiment, Unit


class Drill(ButtonOrder[Candidate]):
    """Puts a mark on a unit, or takes it off."""

    mark: str
    rule: str

    def __init__(self, verb: str, label: str, *, puts_on: bool) -> None:
        self.verb = verb
        self.label = label
        self.puts_on = puts_on

    @abstractmethod
    def is_equipped(self, kind: Kind, regiment: Regiment) -> bool:
        """Whether such troops have what this drill is done with."""

    @abstractmethod
    def unequipped(self, unit: Unit) -> str:
        """The reason that is given to a unit whose troops have not."""

    def legal(self, state: Battlefield, candidate: Candidate) -> list[Action]:
        unit = candidate.unit
        if self.is_equipped(unit.kind, unit.regiment) and not self._why_not_now(state, unit):
            return [Action(self.verb, unit.id)]
        return []

    def why_illegal(self, state: Battlefield, action: Action) -> Refusal | None:
        unit = state.units[action.piece]
        if not self.is_equipped(unit.kind, unit.regiment):
            return Refusal(self.unequipped(unit), self.rule)
        return self._why_not_now(state, unit)

    def _why_not_now(self, state: Battlefield, unit: Unit) -> Refusal | None:
        """Why an equipped unit cannot drill: it has done so, is in melee or has no move left; or else None."""
        if (self.mark in unit.marks) == self.puts_on:
            return Refusal("That is done already", self.rule)
        if state.engaged(unit) or unit.half_moves >= WHOLE:
            return Refusal("That takes half a move, and cannot be done in melee", self.rule)
        return None

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        """Put the mark on or take it off, which uses half of the unit's move."""
        unit = state.units[action.piece]
        drilled = unit.marked(self.mark) if self.puts_on else unit.unmarked(self.mark)
        state.change(drilled.having_used(unit.half_moves + HALF), self.verb, events)


class LimberDrill(Drill):
    """Limbers or unlimbers guns."""

    mark = LIMBERED
    rule = "7.6"

    def is_equipped(self, kind: Kind, regiment: Regiment) -> bool:
        return kind.limbered > 0

    def unequipped(self, unit: Unit) -> str:
        return "Only light and galloper guns limber and unlimber"


class BayonetDrill(Drill):
    """Fixes or unfixes plug bayonets."""

    mark = BAYONETS
    rule = "7.7"

    def is_equipped(self, kind: Kind, regiment: Regiment) -> bool:
        return PLUG_BAYONETS in regiment.traits

    def unequipped(self, unit: Unit) -> str:
        return "It has no plug bayonets"


DRILLS = (
    LimberDrill("limber", "Limber up", puts_on=True),
    LimberDrill("unlimber", "Unlimber", puts_on=False),
    BayonetDrill("fix", "Fix bayonets", puts_on=True),
    BayonetDrill("unfix", "Unfix bayonets", puts_on=False),
)


@lru_cache(maxsize=256)
def drills_for(kind: Kind, regiment: Regiment) -> tuple[Drill, ...]:
    """The drills that such troops are equipped for. Most have none."""
    return tuple(drill for drill in DRILLS if drill.is_equipped(kind, regiment))
