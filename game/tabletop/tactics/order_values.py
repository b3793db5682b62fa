"""One side's appreciation of a position, with its own troops in the picture. None of this is a rule."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from typing import Any, ClassVar, Generic, NamedTuple

from game.core.caching import Lazy
from game.core.grid import Facing, Square, SquareSet
from game.core.sides import ENEMY, Side
from game.tabletop.brigades import brigades, half
from game.tabletop.sight import Sight, sight_line
from game.tabletop.state import T, TabletopState
from game.tabletop.tactics import battle_line
from game.tabletop.tactics.square_values import Doctrine, Foe, Post, SquareValues
from game.tabletop.tasks import F

UNIT = 3.0
"""The usual worth of one."""
NEVER, TRIFLE = -50.0, 0.04


class Lane(NamedTuple):
    """A line of fire that a friend has now."""

    unit: str
    through: SquareSet
    target: Square
    harm: float


@lru_cache(maxsize=6)
def _square_values(sort: Callable[..., SquareValues[Any]], *position: Any) -> SquareValues[Any]:
    return sort(*position)


class OrderValues(ABC, Generic[F, T]):
    appreciation: ClassVar[Callable[..., SquareValues[Any]]]
    urgencies: ClassVar[tuple[float, float]] = (0.07, 0.01)
    """What a square's advance is worth at the start, to a side that must attack and to one that need not."""

    def __init__(self, state: F, side: Side, doctrine: Doctrine) -> None:
        self.state, self.side, self.doctrine, self.friends = state, side, doctrine, state.held[side]
        self.posts: Lazy[str, Lazy[tuple[Square, Facing], Post]] = Lazy(lambda name: self._posts(state.units[name]))
        self.staying: Lazy[str, float] = Lazy(
            lambda name: self.value((unit := state.units[name]), unit.square, self.friends, unit.facing)
        )

    @abstractmethod
    def essentials(self, unit: T) -> T:
        """With nothing that does not bear on its fighting."""

    @abstractmethod
    def worth(self, unit: T) -> float: ...

    @abstractmethod
    def freedom(self, enemy: T) -> tuple[bool, bool]:
        """Whether it could charge in its next turn, and whether it could move."""

    @abstractmethod
    def shots(self) -> Iterable[tuple[T, T, float]]:
        """Who could shoot now at whom, and what that is worth."""

    def overhead(self, unit: T, start: Square, end: Square) -> bool:
        return False

    def goals(self) -> SquareSet:
        """To be marched on, besides the enemy and the objectives."""
        return 0

    @cached_property
    def square_values(self) -> SquareValues[T]:
        state, side, lateness = self.state, self.side, self.state.turn / self.state.turns
        foes = tuple(
            Foe(self.essentials(foe), foe.square, foe.facing, self.worth(foe), state.engaged(foe), *self.freedom(foe))
            for foe in state.standing(ENEMY[side])
        )
        must, need_not = self.urgencies
        pressing = battle_line.pressing(state, side)
        urgency = self.doctrine.haste * must * (1 + 2 * lateness) if pressing else need_not * (1 + 4 * lateness)
        axis, prizes = battle_line.axis(state, side), battle_line.prizes(state, side)
        position: tuple[Any, ...] = state.terrain_map, foes, axis, self.goals(), prizes, urgency, self.doctrine
        return _square_values(type(self).appreciation, *position)

    @cached_property
    def lanes(self) -> list[Lane]:
        return [
            Lane(
                unit.id,
                sight_line(self.state.grid, unit.square, target.square).through
                * (not self.overhead(unit, unit.square, target.square)),
                target.square,
                harm,
            )
            for unit, target, harm in (self.shots() if self.doctrine.foresight else ())
        ]

    def _posts(self, unit: T) -> Lazy[tuple[Square, Facing], Post]:
        return self.square_values.posts[self.essentials(unit), self.worth(unit)]

    def posts_of(self, unit: T) -> Lazy[tuple[Square, Facing], Post]:
        """The unit may be as it would be after some change."""
        return self.posts[unit.id] if unit is self.state.units[unit.id] else self._posts(unit)

    def post(self, unit: T, square: Square, facing: Facing | None = None) -> Post:
        """Facing as seems best, unless that is given."""
        return self.posts_of(unit)[square, self.square_values.about[square][1] if facing is None else facing]

    def value(self, unit: T, square: Square, friends: SquareSet, facing: Facing | None = None) -> float:
        """Of having the unit there, with its side in these squares."""
        state, doctrine, others = self.state, self.doctrine, friends & ~(1 << unit.square) & ~(1 << square)
        post, within, scale = self.post(unit, square, facing), state.tape.within, state.tape.scale
        value = post.value + doctrine.company * bool(within[square, 1.5 * scale] & others)
        value += doctrine.line * (battle_line.shoulders(state.grid, square, post.facing) & others).bit_count()
        if post.fire:
            sight = sight_line(state.grid, square, post.target).past(others)
            sight = sight or (Sight.PAST_A_CORNER if self.overhead(unit, square, post.target) else sight)
            fellows = sum([lane.target == post.target and lane.unit != unit.id for lane in self.lanes])
            value += post.fire * ((0, 0.75, 1)[sight] * (1 + doctrine.massing * min(fellows, 2)) - 1)
        foes = within[square, 4 * scale] & state.held[ENEMY[self.side]]
        if doctrine.foresight:
            value += doctrine.line / 2 * bool(battle_line.back(state.grid, square, post.facing) & others)
            value -= doctrine.odds * max(0, foes.bit_count() - (within[square, 3 * scale] & others).bit_count() - 1)
            value -= sum([lane.harm for lane in self.lanes if lane.through >> square & 1 and lane.unit != unit.id])
        return value + 0.3 * bool(foes and square in state.ground.objectives)

    def gain(self, unit: T, square: Square, facing: Facing | None = None) -> float:
        """From its moving there alone."""
        return self.value(unit, square, self.friends, facing) - self.staying[unit.id] - self.doctrine.inertia

    def assault(self, unit: T, target: T, ours: float, theirs: float) -> float:
        """What a charge that gets home would gain, if those are the costs."""
        doctrine, square_values = self.doctrine, self.square_values
        gain = doctrine.boldness * (theirs * self.worth(target) - doctrine.prudence * ours * self.worth(unit))
        gain += 2 * square_values.urgency * (1 + 3 * (square_values.prizes >> target.square & 1))
        post = self.post(unit, unit.square, unit.facing)
        gain += post.danger - post.fire / doctrine.fire
        return gain - sum(lane.harm for lane in self.lanes if lane.target == target.square and lane.unit != unit.id) / 2


def brigade_worths(
    state: TabletopState[T], side: Side, doctrine: Doctrine, margin: Callable[[Sequence[T]], int]
) -> dict[int, float]:
    """Of each unit, by its brigade. An army is beaten through the half of its brigades that are nearest to breaking."""
    whole = brigades(state, side)
    margins = {
        number: 0 if (side, number) in state.broken else max(1, margin(units)) for number, units in whole.items()
    }
    if not doctrine.foresight:
        return dict.fromkeys(margins, UNIT)
    weakest = sorted(margins.values())[: half(len(margins))]
    brink = (3.5 / max(1, sum(weakest))) ** (doctrine.focus / 3)
    return {
        number: UNIT
        * (brink * (0.5 + 1 / left) ** doctrine.focus * (1 if left <= weakest[-1] else 0.8) if left else 0.2)
        for number, left in margins.items()
    }
