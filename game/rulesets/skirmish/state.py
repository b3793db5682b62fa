"""A position: the groups and their formations, the cards, and the activation that is under way."""

from collections.abc import Mapping
from typing import NamedTuple

from game.core import scenario
from game.core.events import Event
from game.core.grid import OFF, Facing, Square
from game.core.modifiers import Modifier
from game.core.scenario import Setting
from game.core.sides import SIDES, Outcome, Side
from game.rulesets.skirmish.terrain import Mover, terrain_map_of
from game.rulesets.skirmish.units import MERGED, Group, muster
from game.tabletop.mustering import turn_limit
from game.tabletop.paths import Ways
from game.tabletop.pieces import Commander, Marker
from game.tabletop.state import TabletopState

TURNS = turn_limit(30)
MORALES = {
    side: Setting(f"{side}_morale", f"{side.capitalize()}'s morale", 0, range(16), "Force morale. At 0 it is rolled.")
    for side in SIDES
}
ACTIONS = 2
BONUS, AMBUSH = "bonus", "ambush"

# What can be so of an activation, besides the cards that have been played on it.
BEGUN, MOVED, WILD, DIRECTED, FREE_SHOT = "begun", "moved", "wild", "directed", "free_shot"


class Formation(NamedTuple):
    """A line's members run from left to right, and a column's from front to back."""

    shape: str
    members: tuple[str, ...]
    wheeled: int = 0
    """Inches of an unfinished wheel: to the right, or below 0 to the left."""


class Command(NamedTuple):
    """A leader's activation."""

    leader: str
    initiatives: int
    how: str = ""


class Activation(NamedTuple):
    """That of a group, with the rest of its formation."""

    unit: str
    actions: int
    strides: int = 0
    """Further actions, for moving only."""
    leader: str = ""
    """If it is by his initiative."""
    boons: frozenset[str] = frozenset()
    dice: int = 0
    """Bought with cards, for its next fire."""
    dragged: int = 0
    """The inches that shock has taken off its moves so far."""

    def given(self, *boons: str) -> "Activation":
        return self._replace(boons=self.boons.union(boons))

    def without(self, *boons: str) -> "Activation":
        return self._replace(boons=self.boons.difference(boons))


class Volley(NamedTuple):
    """The fire of groups that have one target, and need the same to hit it."""

    unit: Group
    """The first of them."""
    target: Group
    dice: tuple[Modifier, ...]
    adjustments: tuple[Modifier, ...]
    needed: int
    cover: str
    doubled: str
    """Why its shock is, if it is."""


class Battlefield(TabletopState[Group]):
    def __init__(self, plan: scenario.Scenario) -> None:
        super().__init__(plan, terrain_map_of(plan.ground), TURNS, "muster", muster)
        self.listed = {each.id: each for _, each in plan.units()}
        self.waiting = frozenset(name for name in (*self.units, *self.commanders) if self.piece(name).square == OFF)
        self.formations: tuple[Formation, ...] = ()
        self.morale: Mapping[Side, int] = {side: int(MORALES[side].of(plan.options)) for side in SIDES}
        self.full_morale = self.morale
        self.deck: tuple[str, ...] = ()
        """The cards that are left, in no order: each draw is a roll."""
        self.card = ""
        """The last that was drawn in this turn."""
        self.hands: Mapping[Side, int] = dict.fromkeys(SIDES, 0)
        self.hushed: Mapping[Side, str] = dict.fromkeys(SIDES, "ask")
        """Whether a side is to be asked about interrupting."""
        self.command: Command | None = None
        self.activation: Activation | None = None
        self.knocked_out: frozenset[str] = frozenset()
        self.orphans: Mapping[str, str] = {}
        """By a leader who has fallen, the group that he was with."""
        self.successors: frozenset[str] = frozenset()
        self.spurs: Mapping[Side, int] = dict.fromkeys(SIDES, 0)
        """Cards that have been played on the fight."""
        # No player is ever asked anything while these two matter, so they are not saved.
        self.volleys: tuple[Volley, ...] = ()
        self.blows: tuple[int, ...] = ()
        """The chargers' dice, while their enemies roll."""

    @property
    def acting(self) -> Activation:
        assert self.activation
        return self.activation

    @property
    def leading(self) -> Command:
        assert self.command
        return self.command

    def end(self, outcome: Outcome, events: list[Event]) -> None:
        self.command = self.activation = None
        self.fights = ()
        super().end(outcome, events)

    def pay(self, side: Side, cards: int) -> None:
        self.hands = {**self.hands, side: self.hands[side] - cards}

    def ways(self, unit: Group) -> Ways:
        return self.terrain_map.ways[Mover(unit.afoot)]

    def formation(self, unit: Group) -> Formation:
        """A group by itself has one of no shape."""
        for formation in self.formations:
            if unit.id in formation.members:
                return formation
        return Formation("", (unit.id,))

    def body(self, unit: Group) -> list[Group]:
        """The groups that act as one with it."""
        return [self.units[name] for name in self.formation(unit).members]

    def leaders_with(self, groups: list[Group]) -> list[Commander]:
        """Those who are on their feet."""
        return [each for group in groups for each in self.attached(group) if each.id not in self.knocked_out]

    def points(self, side: Side) -> list[Marker]:
        return [each for each in self.markers.values() if each.side == side and each.square != OFF]

    def gone(self, unit: Group) -> bool:
        return super().gone(unit) and MERGED not in unit.marks

    def claim(self, unit: Group) -> None:
        if not unit.broken:
            super().claim(unit)

    def march(self, unit: Group, squares: list[Square], facing: Facing, how: str, events: list[Event]) -> Group:
        """A leader is attached to whichever of his groups is in his square."""
        moved = super().march(unit, squares, facing, how, events)
        for side in SIDES:
            self.attach(side)
        return moved

    def succeed(self, name: str) -> None:
        """A new leader takes the place, and the card, of one who has fallen."""
        self.successors |= {name}
        self.commanders[name] = self.commanders[name]._replace(name=f"{self.listed[name].name or name}'s second")
