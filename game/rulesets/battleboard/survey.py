"""Rolling the ground (rules 9.1 to 9.3)."""

from dataclasses import replace

from game.core.dice import Dice
from game.core.grid import Edge, Square, square_set
from game.core.ground import Ground
from game.core.scenario import Scenario, Unit, fresh_id
from game.core.sides import DEFENDER
from game.core.words import counted, listed, spoken
from game.rulesets.battleboard.pieces import KINDS
from game.rulesets.battleboard.state import BREAK_AT
from game.rulesets.battleboard.terrain import GRID, terrain_map_of

FIELD, STORM = "random", "storm"
RECIPES = {FIELD: "Field battle", STORM: "Storm"}

LINE_CHANCE, BRIDGE_CHANCE, VILLAGE_CHANCE = 16, 33, 33
WOODS_LESS, HILLS_LESS = 2, 3
STORM_BREAK_AT = 50
WALLED_ROWS = 2


def west_to_east(row: int) -> list[Edge]:
    """The edges under a row, counted from 1."""
    return [((row - 1) * GRID.columns + column, row * GRID.columns + column) for column in range(GRID.columns)]


def north_to_south(column: int) -> list[Edge]:
    """The edges east of a column, counted from 1."""
    return [(row * GRID.columns + column - 1, row * GRID.columns + column) for row in range(GRID.rows)]


class Survey:
    """One rolling of the ground. `rolls` has each item of the sheet's table, with its dice and their result."""

    def __init__(self, recipe: str, dice: Dice) -> None:
        self.dice = dice
        self.ground = Ground(GRID)
        self.rolls: list[tuple[str, str]] = []
        self.kept_clear: set[Square] = set()
        self.lines: dict[str, list[Edge]] = {}
        if recipe == STORM:
            self._fortify()
        else:
            self._roll_lines()
        self._roll_squares()
        if "river" in self.lines and not any(self._passage(edge) for edge in self.lines["river"]):
            self.rolls.append(("River", f"needs a bridge: at {self._bridge(self.lines['river'])}"))

    def _roll_lines(self) -> None:
        for line in ("sunken_road", "stream", "river"):
            rolled = self.dice(100)
            self._note(line, f"{rolled} (needs {LINE_CHANCE})", [self._line(line)] if rolled <= LINE_CHANCE else [])
        crossed = [self.lines[line] for line in ("river", "stream", "sunken_road") if line in self.lines]
        rolled_twice = self.dice(100), self.dice(100)
        bridges = sum(rolled <= BRIDGE_CHANCE for rolled in rolled_twice) if crossed else 0
        places = [self._bridge(crossed[number % len(crossed)]) for number in range(bridges)]
        self._note(
            "bridges",
            f"{rolled_twice[0]}, {rolled_twice[1]} (need {BRIDGE_CHANCE})",
            places if crossed else ["no line to cross"],
        )

    def _roll_squares(self) -> None:
        rolled_twice = self.dice(100), self.dice(100)
        villages = [self._square("village") for rolled in rolled_twice if rolled <= VILLAGE_CHANCE]
        self._note("villages", f"{rolled_twice[0]}, {rolled_twice[1]} (need {VILLAGE_CHANCE})", villages)
        for terrain, less in (("wood", WOODS_LESS), ("hill", HILLS_LESS)):
            rolled = self.dice(6)
            self._note(f"{terrain}s", f"{rolled}, less {less}", [self._square(terrain) for _ in range(rolled - less)])

    def _note(self, item: str, rolled: str, results: list[str]) -> None:
        self.rolls.append((spoken(item).capitalize(), f"rolled {rolled}: {listed(results) or 'none'}"))

    def _square(self, terrain: str) -> str:
        while True:
            square = (self.dice(6) - 1) * GRID.columns + self.dice(6) - 1
            there = self.ground.squares.get(square)
            if square not in self.kept_clear and (there is None or there == terrain == "wood"):
                self.ground = self.ground.with_terrain(square, "forest" if there else terrain)
                return GRID.names[square] + (" (a forest)" if there else "")

    def _line(self, line: str) -> str:
        while True:
            row, column, way = self.dice(6), self.dice(6), self.dice(6)
            rolled = row if way <= 4 else column
            before = rolled if rolled <= 3 else rolled - 1  # the side nearer the centre
            edges = west_to_east(before) if way <= 4 else north_to_south(before)
            if edges[0] not in self.ground.edges:
                self.ground, self.lines[line] = self.ground.with_line(edges, line), edges
                return f"{'under row' if way <= 4 else 'east of column'} {before}"

    def _bridge(self, edges: list[Edge]) -> str:
        while (edge := edges[self.dice(6) - 1]) in self.ground.bridges:
            pass
        self.ground = self.ground.with_bridge(edge)
        return GRID.edge_name(edge)

    def _passage(self, edge: Edge) -> bool:
        return edge in self.ground.bridges or "village" in map(self.ground.terrain, edge)

    def _fortify(self) -> None:
        wall = west_to_east(WALLED_ROWS)
        self.ground = Ground(GRID, fortified=frozenset(range(WALLED_ROWS * GRID.columns))).with_line(wall, "wall")
        self.rolls.append(("Gates", f"{counted(2, 'bridge')}: {self._bridge(wall)} and {self._bridge(wall)}"))
        citadel = self.dice(6) - 1
        self.ground = self.ground.with_terrain(citadel, "citadel")
        self.rolls.append(("Citadel", f"rolled {citadel + 1}: {GRID.names[citadel]}"))
        self.kept_clear = {square for edge in self.ground.bridges for square in edge}

    def passable(self) -> bool:
        """Whether foot can get from row 6 to row 1."""
        terrain_map, foot = terrain_map_of(self.ground), KINDS["foot"]
        reached = {square for square in GRID.squares[-GRID.columns :] if terrain_map.terrain[square].admits(foot)}
        frontier = list(reached)
        while frontier:
            here = frontier.pop()
            onward = {
                step for step in GRID.neighbours[here] if not terrain_map.why_cannot_step(foot, here, step)
            } - reached
            reached |= onward
            frontier += onward
        return bool(square_set(reached) & square_set(range(GRID.columns)))

    def laid_under(self, scenario: Scenario) -> Scenario:
        """The scenario on this ground. A storm's citadel has a wagon in it, and its assault breaks sooner."""
        laid = replace(scenario, ground=self.ground, recipe="")
        for citadel in (square for square, terrain in self.ground.squares.items() if terrain == "citadel"):
            wagon = Unit(fresh_id(DEFENDER, [unit.id for _, unit in scenario.units()], GRID), "wagon", citadel)
            laid = laid.with_units(DEFENDER, [*scenario.armies[DEFENDER].units, wagon])
            laid = replace(laid, options={BREAK_AT.name: STORM_BREAK_AT, **scenario.options})
        return laid
