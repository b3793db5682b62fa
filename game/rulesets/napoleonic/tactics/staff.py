"""One side's appreciation of a position, with its own troops in the picture: what a move or a charge would gain."""

from collections.abc import Sequence

from game.core.grid import Facing, Square, SquareSet, square_set
from game.core.sides import ENEMY, Side
from game.core.tables import Lazy
from game.rulesets.napoleonic import command, melee, morale, movement, shooting
from game.rulesets.napoleonic.country import SCALE
from game.rulesets.napoleonic.movement import Charge, Manoeuvres
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.steps.charging import sudden
from game.rulesets.napoleonic.tactics.harm import health, onset, plain, volley
from game.rulesets.napoleonic.tactics.outlook import Doctrine, Foe, Post, outlook
from game.rulesets.napoleonic.units import ARTILLERY, CAVALRY, Unit
from game.tabletop import battle_line
from game.tabletop.brigades import brigades, in_broken_brigade, neighbouring
from game.tabletop.field import OFF
from game.tabletop.handfuls import total
from game.tabletop.paths import as_far_as
from game.tabletop.sight import sight_line

UNIT = 3.0


class Staff:
    def __init__(self, field: Battlefield, side: Side, doctrine: Doctrine, by_order: bool) -> None:
        self.field, self.side, self.doctrine, self.by_order = field, side, doctrine, by_order
        self.open_to, self.friends = Manoeuvres(field, side), field.held[side]
        self.worths = {
            (each, number): self._worth(units)
            for each in (side, ENEMY[side])
            for number, units in brigades(field, each).items()
        }
        foes = tuple(
            Foe(
                plain(foe),
                foe.square,
                foe.facing,
                self.worth(foe),
                field.engaged(foe),
                not (foe.disordered or movement.bar_to_charging(field, foe)),
            )
            for foe in field.standing(ENEMY[side])
        )
        lateness = field.turn / field.turns
        urgency = (
            doctrine.haste * (0.07 + 0.15 * lateness) if battle_line.pressing(field, side) else 0.01 + 0.04 * lateness
        )
        self.outlook = outlook(
            field.country, foes, battle_line.axis(field, side), battle_line.prizes(field, side), urgency, doctrine
        )
        self.posts: Lazy[str, Lazy[Square, Post]] = Lazy(
            lambda name: self.outlook.posts[plain(field.units[name]), self.worth(field.units[name])]
        )
        self.lanes = self._lanes() if doctrine.foresight else []
        self.staying: Lazy[str, float] = Lazy(
            lambda name: self.value((unit := field.units[name]), unit.square, self.friends, unit.facing)
        )

    def _worth(self, brigade: Sequence[Unit]) -> float:
        """Of each of its units."""
        if not self.doctrine.foresight:
            return UNIT
        return UNIT * (
            0.2
            if in_broken_brigade(self.field, brigade[0])
            else 1 + self.doctrine.focus * (1 / max(1, morale.margin(brigade)) - 0.5)
        )

    def worth(self, unit: Unit) -> float:
        return self.worths[unit.side, unit.brigade]

    def _lanes(self) -> list[tuple[str, SquareSet, Square, float]]:
        """The lines of fire that friends have now, with their targets, and what each is worth."""
        field = self.field
        shots = filter(None, (shooting.usual_shot(field, unit) for unit in field.standing(self.side)))
        return [
            (
                shot.unit.id,
                sight_line(field.grid, shot.unit.square, shot.target.square).through * (not shot.overhead),
                shot.target.square,
                self.harm(shot),
            )
            for shot in shots
        ]

    def harm(self, shot: shooting.Shot) -> float:
        cover = self.field.country.cover(shot.target.square, shot.unit.square)
        return self.worth(shot.target) * volley(plain(shot.unit), plain(shot.target), shot.distance, shot.clear, cover)

    def value(self, unit: Unit, square: Square, friends: SquareSet, facing: Facing | None = None) -> float:
        """Of having the unit there, with its side in these squares; facing as seems best, unless that is given."""
        field, doctrine, others = self.field, self.doctrine, friends & ~(1 << unit.square) & ~(1 << square)
        post = self.posts[unit.id][square]
        if facing not in (None, post.facing) or unit is not field.units[unit.id]:
            post = self.outlook.post(plain(unit), self.worth(unit), square, post.facing if facing is None else facing)
        value = (
            post.value + doctrine.line * (battle_line.shoulders(field.grid, square, post.facing) & others).bit_count()
        )
        value += doctrine.company * bool(field.tape.within[square, SCALE * (1 + (unit.arm == CAVALRY))] & others)
        if post.fire:
            sight, _ = shooting.view(field.country, unit.arm == ARTILLERY, square, post.target, others)
            value -= post.fire * (1, 0.25, 0)[sight]
        if doctrine.foresight:
            value += doctrine.line / 2 * bool(battle_line.back(field.grid, square, post.facing) & others)
            foes, company = field.tape.within[square, 24] & self.open_to.enemies, field.tape.within[square, 18] & others
            value -= doctrine.odds * max(0, foes.bit_count() - company.bit_count() - 1)
            value -= sum([harm for name, lane, _, harm in self.lanes if lane >> square & 1 and name != unit.id])
        if square in field.ground.objectives and field.tape.within[square, 24] & self.open_to.enemies:
            value += 0.3
        return value

    def chances(self, units: Sequence[Unit], goal: Square = OFF) -> list[float]:
        """Of getting at least one move, two and three."""
        if not self.by_order:
            return [1, 0, 0]
        rating = total(command.itemised(self.field, units, goal))
        free = all(unit.on_the_march for unit in units)
        return [
            0.97 if free else command.chance_of(rating, 1),
            command.chance_of(rating, 2),
            command.chance_of(rating, 3),
        ]

    def march(self, units: Sequence[Unit], goal: Square) -> float:
        """What ordering the first unit there would gain, if the rest kept station."""
        lead, grid, group = units[0], self.field.grid, square_set(unit.square for unit in units)
        path, taken = self.open_to.reach(lead).path(goal), self.field.occupied & ~group | self.open_to.frontage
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
        grid, chain = self.field.grid, list(group)
        offset = grid.offset(group[0].square, goal)

        def gains(unit: Unit) -> bool:
            station, posts = grid.beside(unit.square, *offset), self.posts[unit.id]
            able = (
                station is not None
                and station in self.open_to.reach(unit).needs
                and not self.open_to.forbidden(unit) >> station & 1
            )
            return station is not None and able and posts[station].value > posts[unit.square].value

        willing = [unit for unit in free if unit.brigade == group[0].brigade and unit not in group and gains(unit)]
        while more := neighbouring(self.field, chain, willing):
            chain += more
        return chain

    def charge(self, unit: Unit, target: Unit, charge: Charge) -> float:
        field, doctrine, edge = self.field, self.doctrine, 0
        if doctrine.foresight:
            trial = field.copy()
            edge = len(melee.supports(trial, [trial.put(unit.at(charge.end, charge.facing))])) - len(
                melee.supports(trial, [target])
            )
        flank, cover = field.arc_of(target, unit) != "front", field.country.cover(target.square, charge.end)
        ours, theirs = onset(
            plain(unit),
            plain(target),
            flank,
            sudden(field, unit, target, field.step),
            edge,
            cover,
            field.engaged(target),
        )
        gain = doctrine.boldness * (theirs * self.worth(target) - ours * self.worth(unit))
        gain += 2 * self.outlook.urgency * (1 + 3 * (self.outlook.prizes >> target.square & 1))
        gain -= self.posts[unit.id][unit.square].fire / doctrine.fire
        gain -= sum(harm for name, _, square, harm in self.lanes if square == target.square and name != unit.id) / 2
        chances, needed = self.chances([unit], charge.end), max(1, movement.moves_for(unit, charge.path))
        short = as_far_as(charge.path, movement.allowance(unit, needed - 1), field.occupied | self.open_to.frontage)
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
