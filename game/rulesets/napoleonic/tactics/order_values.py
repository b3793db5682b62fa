"""One side's appreciation of a position, with its own troops in the picture: what a move or a charge would gain."""

from collections.abc import Iterator, Sequence

from game.core.grid import OFF, Facing, Square, SquareSet, square_set
from game.core.modifiers import total
from game.core.sides import SIDES, Side
from game.rulesets.napoleonic import command, melee, morale, movement, shooting
from game.rulesets.napoleonic.movement import Charge, Manoeuvres
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.steps.charging import sudden
from game.rulesets.napoleonic.tactics.harm import essentials, health, onset, volley
from game.rulesets.napoleonic.tactics.square_values import SquareValues
from game.rulesets.napoleonic.units import ARTILLERY, Unit
from game.tabletop.brigades import neighbouring
from game.tabletop.paths import as_far_as
from game.tabletop.tactics import order_values
from game.tabletop.tactics.square_values import Doctrine


class OrderValues(order_values.OrderValues[Battlefield, Unit]):
    appreciation = SquareValues

    def __init__(self, state: Battlefield, side: Side, doctrine: Doctrine, by_order: bool) -> None:
        super().__init__(state, side, doctrine)
        self.by_order, self.open_to = by_order, Manoeuvres(state, side)
        self._worths = {each: order_values.brigade_worths(state, each, doctrine, morale.margin) for each in SIDES}

    def essentials(self, unit: Unit) -> Unit:
        return essentials(unit)

    def worth(self, unit: Unit) -> float:
        return self._worths[unit.side][unit.brigade]

    def freedom(self, enemy: Unit) -> tuple[bool, bool]:
        return not (enemy.disordered or movement.bar_to_charging(self.state, enemy)), not enemy.disordered

    def shots(self) -> Iterator[tuple[Unit, Unit, float]]:
        for unit in self.state.standing(self.side):
            if shot := shooting.usual_shot(self.state, unit):
                yield unit, shot.target, self.harm(shot)

    def overhead(self, unit: Unit, start: Square, end: Square) -> bool:
        return unit.arm == ARTILLERY and bool(
            (self.state.terrain_map.hills >> start | self.state.terrain_map.hills >> end) & 1
        )

    def harm(self, shot: shooting.Shot) -> float:
        cover = self.state.terrain_map.cover(shot.target.square, shot.unit.square)
        return self.worth(shot.target) * volley(
            essentials(shot.unit), essentials(shot.target), shot.distance, shot.clear, cover
        )

    def chances(self, units: Sequence[Unit], goal: Square = OFF) -> list[float]:
        """Of getting at least one move, two and three."""
        if not self.by_order:
            return [1, 0, 0]
        rating = total(command.itemised(self.state, units, goal))
        free = all(unit.on_the_march for unit in units)
        return [
            0.97 if free else command.chance_of(rating, 1),
            command.chance_of(rating, 2),
            command.chance_of(rating, 3),
        ]

    def march(self, units: Sequence[Unit], goal: Square) -> float:
        """What ordering the first unit there would gain, if the rest kept station."""
        lead, grid, group = units[0], self.state.grid, square_set(unit.square for unit in units)
        path, taken = self.open_to.reach(lead).path(goal), self.state.occupied & ~group | self.open_to.frontage
        places, gain, before = [unit.square for unit in units], 0.0, 0.0
        for moves, chance in enumerate(self.chances(units, goal)[: movement.moves_for(lead, path)], 1):
            part = as_far_as(path, movement.allowance(lead, moves), taken)
            offset = grid.offset(lead.square, part[-1][0] if part else lead.square)
            for place, unit in enumerate(units):
                station = grid.beside(unit.square, *offset)
                able = station is not None and self.open_to.reach(unit).needs.get(station, 999) <= movement.allowance(
                    unit, moves
                )
                places[place] = station if station is not None and able and not taken >> station & 1 else places[place]
            friends = self.friends & ~group | square_set(places)
            now = sum([self._moved(unit, place, friends) for unit, place in zip(units, places, strict=True)])
            gain, before = gain + chance * (now - before), now
        return gain - self.doctrine.inertia

    def _moved(self, unit: Unit, square: Square, friends: SquareSet) -> float:
        filled = friends >> unit.square & 1 and square != unit.square
        return self.value(unit, square, friends) - self.staying[unit.id] - 0.01 * filled

    def companions(self, group: Sequence[Unit], goal: Square, free: Sequence[Unit]) -> list[Unit]:
        """The group, and the chain of neighbours who would gain by going along."""
        grid, chain = self.state.grid, list(group)
        offset = grid.offset(group[0].square, goal)

        def gains(unit: Unit) -> bool:
            station = grid.beside(unit.square, *offset)
            able = (
                station is not None
                and station in self.open_to.reach(unit).needs
                and not self.open_to.forbidden(unit) >> station & 1
            )
            return station is not None and able and self.post(unit, station).value > self.post(unit, unit.square).value

        willing = [unit for unit in free if unit.brigade == group[0].brigade and unit not in group and gains(unit)]
        while more := neighbouring(self.state, chain, willing):
            chain += more
        return chain

    def charge(self, unit: Unit, target: Unit, charge: Charge) -> float:
        state, doctrine, edge = self.state, self.doctrine, 0
        if doctrine.foresight:
            trial = state.copy()
            edge = len(melee.supports(trial, [trial.put(unit.at(charge.end, charge.facing))])) - len(
                melee.supports(trial, [target])
            )
        flank, cover = state.arc_of(target, unit) != "front", state.terrain_map.cover(target.square, charge.end)
        ours, theirs = onset(
            essentials(unit),
            essentials(target),
            flank,
            sudden(state, unit, target, state.step),
            edge,
            cover,
            state.engaged(target),
        )
        gain = self.assault(unit, target, ours, theirs)
        chances, needed = self.chances([unit], charge.end), max(1, movement.moves_for(unit, charge.path))
        short = as_far_as(charge.path, movement.allowance(unit, needed - 1), state.occupied | self.open_to.frontage)
        fallen_short = self._moved(unit, short[-1][0], self.friends) if short else 0
        return chances[needed - 1] * gain + (chances[0] - chances[needed - 1]) * fallen_short

    def change(self, unit: Unit, formation: str, square: Square, facing: Facing | None = None) -> float:
        """What that formation would be worth there, above the one that it has."""
        formed = self.value(unit._replace(formation=formation), square, self.friends, facing)
        return formed - self.value(unit, square, self.friends, facing) - self.doctrine.inertia

    def rally(self, unit: Unit) -> float:
        return (
            self.doctrine.rallying
            * self.worth(unit)
            * (health(unit.stamina, unit.casualties - 1) - health(unit.stamina, unit.casualties))
        )
