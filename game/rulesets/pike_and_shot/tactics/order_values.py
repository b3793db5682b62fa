"""What the computer makes of its own army in one position."""

from collections.abc import Iterator
from functools import cached_property

from game.core.grid import OFF, Square, SquareSet, square_set, without
from game.core.sides import ENEMY
from game.rulesets.pike_and_shot import charging, odds, targets
from game.rulesets.pike_and_shot.movement import Manoeuvres, may_move
from game.rulesets.pike_and_shot.state import Battlefield
from game.rulesets.pike_and_shot.tactics import harm
from game.rulesets.pike_and_shot.tactics.square_values import SquareValues
from game.rulesets.pike_and_shot.terrain import GATE, Mover
from game.rulesets.pike_and_shot.units import GUNS, KINDS, UNLOADED, Unit
from game.tabletop.geometry import ahead
from game.tabletop.handfuls import mean
from game.tabletop.tactics import errands, order_values
from game.tabletop.tactics.order_values import UNIT, Freedom, Urgencies
from game.tabletop.ways import marches

WORTHS = {"gendarmes": 1.3, "pike_and_shot": 1.25, "skirmishers": 0.8, "horse_skirmishers": 0.8, "wagons": 0.7}
"""What each kind is worth beside a usual unit."""
ORDINARY_FOOT = Mover(KINDS["shot"].going, KINDS["shot"].move)


class OrderValues(order_values.OrderValues[Battlefield, Unit]):
    """What one side would gain by a move, a volley or a charge in one pike-and-shot position."""

    square_values_type = SquareValues
    urgencies = Urgencies(must_attack=0.07, need_not=0.012)

    def essentials(self, unit: Unit) -> Unit:
        return harm.essentials(unit)

    def fighting_worth(self, unit: Unit) -> float:
        return UNIT * WORTHS.get(unit.kind.name, 1)

    def freedom(self, enemy: Unit) -> Freedom:
        """Only formed enemies are expected to charge, and all but guns to turn."""
        return Freedom(may_charge=enemy.formed, may_turn=enemy.arm != GUNS)

    def shots(self) -> Iterator[tuple[Unit, Unit, float]]:
        """Each unit with the enemy unit that it would fire at if it were loaded, and what that volley would gain."""
        for unit in self.state.standing(self.side):
            name = odds.usual_target(self.state, unit.unmarked(UNLOADED))
            if name in self.state.units:
                yield unit, self.state.units[name], self.volley(unit, name)

    def overhead(self, unit: Unit, start: Square, end: Square) -> bool:
        """Bows may, and so may guns that are on a hill or firing at one, if the troops between leave the gaps."""
        troops = without(self.state.occupied, unit.square)
        return targets.trajectory(self.state.terrain_map, unit, start, end, troops) == "overhead"

    def goals(self) -> SquareSet:
        """While the side is walled out, the squares where the wall is likeliest to be opened."""
        if not self.walled_out:
            return 0
        state = self.state
        lines = state.ground.edges
        weak = [edge for edge in lines if state.terrain_map.shut.get(edge) == GATE or state.battered.get(edge)]
        mines = [mine.square for mine in state.markers.values() if mine.side == self.side and mine.square != OFF]
        edges = weak if weak else list(lines)
        return square_set([*mines, *(square for edge in edges for square in edge)])

    def volley(self, unit: Unit, name: str) -> float:
        """What a unit would gain by a volley at the enemy unit or general with that id."""
        casualties = odds.of_volley(self.state, unit, name)
        if name not in self.state.units:
            return odds.of_any(casualties)
        target = self.state.units[name]
        loss = harm.share(target, mean(casualties))
        if self.doctrine.foresight:
            finishes_it = target.bases == target.last_base + 1
            loss += odds.of_a_base(casualties, target) * (0.3 if finishes_it else 0.05)
        return self.worth(target) * loss

    def enemies_within(self, square: Square, distance: float) -> list[Unit]:
        """The enemy units that are no farther than that from a square."""
        state = self.state
        return state.units_in(state.tape.within[square, distance] & state.held[ENEMY[self.side]])

    @cached_property
    def lines_of_march(self) -> SquareSet:
        """The squares straight ahead of the units that are to be brought somewhere, and have yet to move."""
        state = self.state
        marchers = state.units_in(errands.quarry(state, ENEMY[self.side]))
        squares = (ahead(state.grid, unit.square, unit.facing) for unit in marchers if may_move(state, unit))
        return square_set(square for square in squares if square is not None)

    @cached_property
    def open_to(self) -> Manoeuvres:
        """The moves that are open to the side."""
        return Manoeuvres(self.state, self.side)

    @cached_property
    def after_declared(self) -> Battlefield:
        """The position once the charges that the side has declared have got home."""
        return charging.after_declared(self.state)

    @cached_property
    def walled_out(self) -> bool:
        """Whether there are walls, and the side's foot have no way to the enemy."""
        state = self.state
        if not state.terrain_map.shut:
            return False
        ways = state.terrain_map.ways_for[ORDINARY_FOOT]
        distances = marches(ways, state.held[ENEMY[self.side]])
        return all(distances[unit.square] == ways.farthest for unit in state.standing(self.side))
