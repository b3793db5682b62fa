"""The best way to each square and facing that a unit's dice could take it to (rule 8.2)."""

from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from game.core.caching import owned_cache
from game.core.grid import Facing, Square, SquareSet, square_set
from game.rulesets.brigade_orders.movement_dice import AVERAGE_DIE, Dice, chance_of_going
from game.rulesets.brigade_orders.tables import KINDS
from game.rulesets.brigade_orders.terrain import TOLL, Mover
from game.tabletop.headings import Headings, Route, Turning, measured
from game.tabletop.paths import Path
from game.tabletop.terrain import Feature, TerrainMap

LIKELY = 0.8
"""Unless it is told otherwise, a unit rolls the fewest dice that give it this chance of arriving."""


class Leg(NamedTuple):
    """One way for a unit to end in a square, facing one way. Its path is empty if it stays where it is."""

    end: Square
    facing: Facing
    path: Path
    set_aside: int
    """How many dice its turns and obstacles use. They are not rolled."""
    dice: Dice
    """The dice that are left to roll."""

    @property
    def squares(self) -> list[Square]:
        """The squares that it enters."""
        return [square for square, _ in self.path]

    @property
    def need(self) -> float:
        """The inches that must be rolled to get to its end."""
        return inches_needed(self.path)

    def dice_to_roll(self, asked: int | None = None) -> Dice:
        """The dice that are rolled for it: as many as its player has `asked` for, or else the fewest that will do."""
        if asked and self.path:
            return self.dice[:asked]
        for count in range(len(self.dice)):
            if chance_of_going(self.dice[:count], self.need) >= LIKELY:
                return self.dice[:count]
        return self.dice

    def dice_used(self, asked: int | None = None) -> int:
        """How many dice it uses in all, whether they are rolled or set aside."""
        return self.set_aside + len(self.dice_to_roll(asked))

    def chance(self, asked: int | None = None) -> float:
        """The chance of getting to its end on the `dice_to_roll`."""
        return chance_of_going(self.dice_to_roll(asked), self.need)


def easiest(legs: Mapping[Facing, Leg]) -> Leg:
    """Of some legs to one square, the one that sets aside the fewest dice, and then the shortest."""
    return min(legs.values(), key=lambda leg: (leg.set_aside, leg.need))


def inches_needed(path: Path) -> float:
    """The inches that must be rolled to get to the end of a path."""
    if not path:
        return 0
    _, inches = path[-1]
    return inches


class Start(NamedTuple):
    """All that a unit's legs depend on, besides the ground."""

    arm: str
    square: Square
    facing: Facing
    dice: Dice
    barred: SquareSet
    """The squares that it cannot enter."""
    halts: SquareSet
    """The squares that it cannot go on from."""


class Legs:
    """Every leg from one start. Most are never asked for, so each is only measured when it is."""

    def __init__(self, terrain_map: TerrainMap[Feature], start: Start) -> None:
        self._start = start
        self._ways = terrain_map.ways[Mover(start.arm)]
        self._tolled_ways = terrain_map.ways[Mover(start.arm, tolled=True)]
        self._headings = Headings(
            ways=self._tolled_ways,
            start=start.square,
            facing=start.facing,
            allowance=sum(start.dice),
            barred=start.barred,
            halts=start.halts,
            turning=Turning(first=TOLL, later=TOLL),
        )
        self._beyond_obstacles = _beyond_obstacles(terrain_map, start.arm)
        self._measured: dict[Square, dict[Facing, Leg]] = {}
        self._paths: dict[tuple[Square, ...], Path] = {}
        """By the squares that it enters, each path that has been measured. Several legs often share one."""
        self.ends = self._headings.squares & ~self._beyond_its_dice()
        """The squares in which some leg ends, the start included."""

    def to(self, end: Square) -> Mapping[Facing, Leg]:
        """The legs that end in a square, by the way that the unit then faces. There may be none."""
        if end not in self._measured:
            routes = self._headings.routes_to(end).items()
            self._measured[end] = {facing: leg for facing, route in routes if (leg := self._leg(end, facing, route))}
        return self._measured[end]

    def _beyond_its_dice(self) -> SquareSet:
        """The squares that the search finds, but to which there is no leg.

        The search counts each turn and obstacle as a `TOLL`. That is too little if the die set aside is an ordinary
        one, or if the obstacle is in the last step, which goes half unpaid.
        """
        doubtful = self._headings.hard_to_reach(self._start.dice.count(AVERAGE_DIE), self._beyond_obstacles)
        return square_set([end for end in doubtful if not self.to(end)])

    def _leg(self, end: Square, facing: Facing, route: Route) -> Leg | None:
        """A route as a leg; or None if, once its turns and obstacles have had their dice, too few are left."""
        start = self._start
        set_aside = route.turns
        if not self._beyond_obstacles.isdisjoint(route.squares):
            set_aside += self._obstacles(route)
        if route.squares not in self._paths:
            self._paths[route.squares] = measured(self._ways, start.square, route.squares)
        path = self._paths[route.squares]
        dice = start.dice[set_aside:]
        if set_aside > len(start.dice) or inches_needed(path) > sum(dice):
            return None
        return Leg(end, facing, path, set_aside, dice)

    def _obstacles(self, route: Route) -> int:
        """How many obstacles a route crosses, which is told by what they add to it in tolls."""
        tolls = 0.0
        for square, onward in pairwise((self._start.square, *route.squares)):
            with_tolls, _ = self._tolled_ways.steps[square][onward]
            without_tolls, _ = self._ways.steps[square][onward]
            tolls += with_tolls - without_tolls
        return round(tolls / TOLL)


@owned_cache(len(KINDS))
def _beyond_obstacles(terrain_map: TerrainMap[Feature], arm: str) -> frozenset[Square]:
    """The squares that troops of one arm could enter by a step that crosses an obstacle."""
    untolled = terrain_map.ways[Mover(arm)].steps
    tolled = terrain_map.ways[Mover(arm, tolled=True)].steps
    return frozenset(end for start, steps in enumerate(tolled) for end in steps if steps[end] != untolled[start][end])


@owned_cache(160)
def legs_from(
    terrain_map: TerrainMap[Feature],
    arm: str,
    square: Square,
    facing: Facing,
    dice: Dice,
    barred: SquareSet,
    halts: SquareSet,
) -> Legs:
    """The legs from that `Start`. They are kept, since most units stand just as they did before the last action."""
    return Legs(terrain_map, Start(arm, square, facing, dice, barred, halts))
