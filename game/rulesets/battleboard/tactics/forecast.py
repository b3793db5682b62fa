"""What the next few exchanges of fire are likely to leave standing, worked out from the odds, with no dice."""

from functools import lru_cache

from game.core.grid import Square, SquareSet, square_set, squares_in
from game.core.sides import ENEMY, SIDES, Side
from game.core.tables import Lazy
from game.rulesets.battleboard import fire
from game.rulesets.battleboard.field import GRID, Field
from game.rulesets.battleboard.pieces import KINDS, Piece
from game.rulesets.battleboard.state import Board

CHANCES = [max(0, min(fire.DIE, number)) / fire.DIE for number in (*range(40), *range(-20, 0))]
"""By the number to hit. Negative numbers index from the end."""
LEADER_ESCAPES = 0.85
CAUTION = 0.8
"""How much of the return fire that it draws an attack is expected to be worth before it is made."""
LIKELY_FREE = 0.3


@lru_cache(maxsize=32)
def _cover(field: Field) -> Lazy[tuple[bool, bool, Square], list[int]]:
    """What each square takes off an attack: by whether it is by heavy guns, whether on horse, and from where."""

    def from_square(key: tuple[bool, bool, Square]) -> list[int]:
        kind, target, square = KINDS["heavy_guns" if key[0] else "foot"], KINDS["reiters" if key[1] else "foot"], key[2]
        return [sum(item.amount for item in fire.cover(field, kind, square, target, other)) for other in GRID.squares]

    return Lazy(from_square)


@lru_cache(maxsize=32)
def sheltered(field: Field) -> SquareSet:
    return square_set(square for square in GRID.squares if field.terrain[square].cover)


class Fighter:
    """A fighting unit, with its chance of still standing."""

    __slots__ = (
        "alive",
        "bit",
        "guns",
        "horse",
        "lasting",
        "light_guns",
        "piece",
        "points",
        "reach",
        "square",
        "strength",
        "worth",
    )

    def __init__(self, board: Board, unit: Piece) -> None:
        self.piece, self.square, self.bit = unit, unit.square, 1 << unit.square
        self.guns, self.horse = unit.kind.heavy_guns, unit.kind.arm == "horse"
        self.reach = fire.reach(board.field, unit.kind, unit.square)
        self.alive = 0.0 if unit.id in board.hit else 1.0
        value = leaders = self.light_guns = 0
        for piece in board.stacks[unit.square]:
            if piece.lv:
                value, leaders = max(value, piece.lv), leaders + piece.cost
            elif piece.kind.light_guns:
                self.light_guns = 1
        self.strength = unit.kind.cv + value + self.light_guns - board.options.strictly_under
        refuge = board.field.touching[unit.square] & board.fighting[unit.side]
        self.points = unit.cost + leaders * (1 - LEADER_ESCAPES if refuge else 1)
        """What its side would lose with it."""
        self.lasting = value * LEADER_ESCAPES if refuge else 0.0
        """The part of its strength that would outlive it."""
        self.worth = 0.5 * self.points + 0.4 * (1 + self.strength - self.lasting)


Shot = tuple[Fighter, Square, float]
"""Who attacks, from where, and with what chance."""


class Forecast:
    def __init__(self, board: Board) -> None:
        self.board, self.field, self.cover = board, board.field, _cover(board.field)
        self.armies = {side: [Fighter(board, unit) for unit in board.units_in(board.fighting[side])] for side in SIDES}
        self.at = {fighter.square: fighter for army in self.armies.values() for fighter in army}
        self.spare = {
            side: LEADER_ESCAPES
            * sum(
                [
                    piece.lv
                    for square in squares_in(board.held[side] & ~board.fighting[side])
                    for piece in board.stacks[square]
                    if piece.side == side
                ]
            )
            for side in SIDES
        }
        """The value of leaders who have yet to join a unit."""
        self.within_reach: dict[Side, SquareSet] = dict.fromkeys(SIDES, 0)
        """Where a side's units could go, once it has made a `strike`."""

    def chance(self, unit: Fighter, square: Square, target: Fighter, target_square: Square) -> float:
        number = unit.strength + self.cover[unit.guns, target.horse, square][target_square]
        if unit.light_guns and fire.dug_in(self.field, target.piece.kind, target_square):
            number -= 1
        return CHANCES[number]

    def exchange(self) -> None:
        """The phasing side's fire from where it stands, and the answer: named shots, and likely ones."""
        board, step = self.board, self.board.steps[0]
        rolling = step == "attack_dice"
        shots: dict[Fighter, list[Shot]] = {}
        for name, aimed_at in board.attacks.items():
            piece, aim = board.pieces[name], board.pieces[aimed_at]
            to_come = step in ("allocate", "hinder") or (rolling and name in board.unrolled)
            chance = fire.to_hit(board, piece, aim) / fire.DIE if to_come else 0.0
            shots.setdefault(self.at[aim.square], []).append((self.at[piece.square], piece.square, chance))
        if step in ("react", "allocate"):
            free = [
                unit
                for unit in self.armies[board.phasing]
                if unit.reach & board.fighting[ENEMY[board.phasing]]
                and unit.piece.id not in board.attacks
                and not fire.bar_to_attacking(board, unit.piece)
            ]
            self._aim([(unit, 0, 0.0) for unit in free], self.armies[ENEMY[board.phasing]], shots)
        answers = []
        for target, against in shots.items():
            name = target.piece.id
            if name in board.returns:
                against = [shot for shot in against if shot[0].piece.id == board.returns[name]]
            if name not in board.hinders and step != "losses" and (step != "return_dice" or name in board.unrolled):
                answers.append((target, against, 1.0))
        self._resolve(shots, answers)

    def strike(self, side: Side, moved: frozenset[str] = frozenset(), *, reacted: bool = False) -> None:
        """A side moves whatever is free to the best attacks, and they are answered.

        Horse that will have `reacted` first come from further off.
        """
        field = self.field
        foes = [foe for foe in self.armies[ENEMY[side]] if foe.alive]
        standing = light = taken = 0
        for foe in foes:
            if foe.alive > 1 - LIKELY_FREE:
                standing, light = standing | foe.bit, light | foe.bit * foe.piece.kind.light
        for unit in self.armies[side]:
            taken |= unit.bit * (unit.alive > 0.5)
        pins, light_pins, movers = field.touched_by(standing), field.touched_by(light), []
        for unit in self.armies[side]:
            if not unit.alive or (unit.guns and unit.piece.id in moved):
                continue
            kind, free, ends = unit.piece.kind, float(not unit.guns and unit.piece.id not in moved), 0
            for foe in foes:
                if unit.reach & foe.bit and (foe.piece.kind.light or not kind.light):
                    free *= 1 - foe.alive
            if free >= LIKELY_FREE:
                stops = (light_pins if kind.light else pins) | standing
                ends = field.moves[kind][unit.square].past(stops)[0]
                if reacted and unit.horse and free == 1:
                    ends |= field.touched_by(ends & ~stops & ~taken) & field.room_for(kind)
                ends &= ~(taken | standing)
                self.within_reach[side] |= ends
            movers.append((unit, ends, free))
        shots: dict[Fighter, list[Shot]] = {}
        self._aim(movers, foes, shots)
        self._resolve(shots, [(target, against, target.alive) for target, against in shots.items()])
        for against in shots.values():
            for unit, square, _ in against:
                if square != unit.square:
                    unit.square, unit.bit, unit.reach = square, 1 << square, field.touching[square]

    def _aim(
        self, movers: list[tuple[Fighter, SquareSet, float]], foes: list[Fighter], shots: dict[Fighter, list[Shot]]
    ) -> None:
        """Each unit in turn, the strongest first, takes the attack that adds most. Poor attacks are dropped.

        A mover comes with the squares that it could go to, and its chance of being free to.
        """
        touching, shelter, used = self.field.touching, sheltered(self.field), 0
        left = {foe: foe.alive for foe in foes}
        for foe, against in shots.items():
            for _, _, chance in against:
                left[foe] *= 1 - chance
        committed = set(shots)
        for unit, ends, free in sorted(movers, key=lambda mover: -mover[0].strength):
            best, ends = None, ends & ~used
            most = -9.0
            for foe in foes:
                if unit.reach & foe.bit:
                    square, present = unit.square, unit.alive
                elif posts := ends & touching[foe.square]:
                    posts = posts & shelter or posts
                    square, present = (posts & -posts).bit_length() - 1, unit.alive * free
                else:
                    continue
                if chance := present * self.chance(unit, square, foe, foe.square):
                    gain = chance * left[foe] * foe.worth
                    if foe not in shots and foe.reach >> square & 1:
                        gain -= 0.5 * present * foe.alive * self.chance(foe, foe.square, unit, square) * unit.worth
                    if gain > most:
                        most, best = gain, (foe, square, chance)
            if best:
                foe, square, chance = best
                shots.setdefault(foe, []).append((unit, square, chance))
                left[foe] *= 1 - chance
                used |= 1 << square
        for foe in [foe for foe in shots if foe not in committed]:
            victim, chance = self._answer(foe, shots[foe])
            if (
                victim
                and (foe.alive - left[foe]) * foe.worth < CAUTION * foe.alive * chance * victim.alive * victim.worth
            ):
                del shots[foe]

    def _answer(self, unit: Fighter, against: list[Shot]) -> tuple[Fighter | None, float]:
        """Whom a unit would fire back at, and its chance."""
        victim, its_chance, most = None, 0.0, 0.0
        for attacker, square, _ in against:
            if unit.reach >> square & 1:
                chance = self.chance(unit, unit.square, attacker, square)
                if (value := chance * attacker.worth * attacker.alive) > most:
                    victim, its_chance, most = attacker, chance, value
        return victim, its_chance

    def _resolve(self, shots: dict[Fighter, list[Shot]], answers: list[tuple[Fighter, list[Shot], float]]) -> None:
        """Each answer comes with the chance that its unit is there to give it."""
        answered = [(*self._answer(unit, against), present) for unit, against, present in answers]
        for target, against in shots.items():
            for _, _, chance in against:
                target.alive *= 1 - chance
        for victim, chance, present in answered:
            if victim:
                victim.alive *= 1 - chance * present
