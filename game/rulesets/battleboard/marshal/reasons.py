"""Why one plan is better than another, in a player's words.

The network gives no reasons. These are found by comparing the two positions that the plans lead to, fact by fact.
Each difference is given a rough weight in army points, only so as to tell the largest first.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.core.grid import OFF
from game.core.planning import Orders, Reason
from game.core.sides import ATTACKER, ENEMY, Side
from game.core.words import counted, listed, percent
from game.rulesets.battleboard import fire, movement, shots, threats, victory, volley
from game.rulesets.battleboard.pieces import Piece
from game.rulesets.battleboard.pinning import pinned
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.tactics.marches import NO_WAY, moves_to
from game.rulesets.battleboard.tactics.values import bonus
from game.rulesets.battleboard.wording import called, sentence

NUMBERS = ("none", "one", "two", "three", "four", "five", "six", "seven", "eight")
NOTICEABLE = 0.08
"""A smaller difference in a chance is not worth a sentence."""
DECISIVE = 20.0


class Course(NamedTuple):
    """A plan, and what comes of it."""

    orders: Orders
    board: Board
    """Once its orders are given."""
    at_the_dice: Board
    """Once both sides have also done their best with the rest of the phase."""

    @property
    def dangers(self) -> dict[str, float]:
        firing = self.at_the_dice.step in (*volley.NAMING_STEPS, *volley.ROLLING_STEPS)
        return volley.dangers(self.at_the_dice) if firing else {}

    def attacks_on(self, name: str) -> int:
        return list(self.at_the_dice.attacks.values()).count(name)

    def breaks(self, side: Side) -> float:
        return volley.toll(self.at_the_dice, side).breaks if self.dangers else 0.0


Weighed = tuple[float, Reason]


def compare(start: Board, side: Side, better: Course, other: Course) -> list[Reason]:
    """Every reason that favours the better course, the weightiest first."""
    if better.board.outcome:
        return [
            Reason("This takes the citadel, and wins at once.", "The citadel stood open, and was not taken.", DECISIVE)
        ]
    comparison = Comparison(start, side, better, other)
    # After a reaction it is the enemy who names the targets, so nothing can be said but what he could do.
    found = [*comparison.under_fire()] if start.step == "react" else [*comparison.fire(), *comparison.breaking()]
    if start.step in ("move", "react", "deploy", "flee") and not other.board.outcome:
        found += [*comparison.losses(), *comparison.walls(), *comparison.exposure(), *comparison.clock()]
        found += [*comparison.posts(), *comparison.pins(), *comparison.openings(), *comparison.cohesion()]
    return [reason._replace(weight=weight) for weight, reason in sorted(found, key=lambda each: -each[0])]


def _number(count: int) -> str:
    return NUMBERS[count] if count < len(NUMBERS) else str(count)


class Comparison:
    """Each method gives the reasons of one kind."""

    def __init__(self, start: Board, side: Side, better: Course, other: Course) -> None:
        self.start, self.side, self.better, self.other = start, side, better, other

    def _called(self, piece: Piece) -> str:
        moves = any(
            each.board.pieces[piece.id].square != self.start.pieces[piece.id].square
            for each in (self.better, self.other)
        )
        return called(self.start, piece.id, self.side, "from" if moves and piece.side == self.side else "in")

    def _pairs(self, side: Side) -> Iterator[tuple[Piece, Piece]]:
        """Each piece that is on the board after both plans, as it then stands in each."""
        for piece in self.better.board.standing(side):
            if (twin := self.other.board.pieces[piece.id]).square != OFF:
                yield piece, twin

    def fire(self) -> Iterator[Weighed]:
        """This phase's dice."""
        now, otherwise = self.better.dangers, self.other.dangers
        for piece in (self.start.pieces[name] for name in {**now, **otherwise}):
            chance, other_chance = now.get(piece.id, 0.0), otherwise.get(piece.id, 0.0)
            weight = abs(chance - other_chance) * (piece.worth + 1)
            if piece.side != self.side and chance > other_chance + NOTICEABLE:
                yield weight, self._more_harm(piece, chance, other_chance)
            elif piece.side == self.side and other_chance > chance + NOTICEABLE:
                who, shots = self._called(piece), "return fire" if self.side == self.start.phasing else "his attack"
                fall = f"falls from {percent(other_chance)} to {percent(chance)}"
                praise = (
                    f"The risk of losing {who} to {shots} {fall}."
                    if chance
                    else sentence(f"{who} need not face {shots}.")
                )
                blame = f"This risks {who}: {percent(other_chance)} to lose them to {shots}"
                yield weight, Reason(praise, f"{blame}, not {percent(chance)}." if chance else f"{blame}.")

    def under_fire(self) -> Iterator[Weighed]:
        """Who could be attacked in this phase, and who would be there to answer."""
        for unit, twin in (pair for pair in self._pairs(self.side) if pair[0].kind.fights):
            chance, other_chance = _fire_on(self.better.board, unit), _fire_on(self.other.board, twin)
            if other_chance > chance + NOTICEABLE:
                who, risk = self._called(unit), percent(other_chance)
                praise = f"This takes {who} out of his fire." if not chance else f"Less of his fire can fall on {who}."
                blame = f"He can fire on {who} at once, with up to {risk} to destroy them."
                yield (other_chance - chance) * (unit.worth + 1), Reason(praise, blame)

    def _more_harm(self, enemy: Piece, chance: float, other_chance: float) -> Reason:
        who, odds, other_odds = self._called(enemy), percent(chance), percent(other_chance)
        many, few = self.better.attacks_on(enemy.id), self.other.attacks_on(enemy.id)
        attacks = "one attack falls" if many == 1 else f"{_number(many)} attacks fall"
        if not many:
            return Reason(
                f"You fire back at {who}: {odds} to destroy them{f', not {other_odds}' if other_chance else ''}.",
                f"You could fire back harder at {who}: {odds} to destroy them, not {other_odds}.",
            )
        if not few:
            return Reason(
                sentence(f"{attacks} on {who}: {odds} to destroy them."),
                f"Nobody attacks {who}, though the chance of destroying them was {odds}.",
            )
        if many > few:
            only = "one attack falls" if few == 1 else f"{_number(few)} attacks fall"
            return Reason(
                sentence(f"{attacks} on {who} instead of {_number(few)}: {odds} to destroy them, not {other_odds}."),
                f"Only {only} on {who} instead of {_number(many)}: {other_odds} to destroy them, not {odds}.",
            )
        return Reason(
            f"You strike {who} harder: {odds} to destroy them, not {other_odds}.",
            f"Your attack on {who} is weaker than it could be: {other_odds} to destroy them, not {odds}.",
        )

    def breaking(self) -> Iterator[Weighed]:
        his, his_otherwise = (course.breaks(ENEMY[self.side]) for course in (self.better, self.other))
        ours, ours_otherwise = (course.breaks(self.side) for course in (self.better, self.other))
        if his > his_otherwise + NOTICEABLE:
            praise = (
                f"The chance of breaking his army in this phase rises from {percent(his_otherwise)} to {percent(his)}."
            )
            blame = f"The chance of breaking his army now is {percent(his_otherwise)}, and could be {percent(his)}."
            yield 5 * (his - his_otherwise), Reason(praise, blame)
        if ours_otherwise > ours + NOTICEABLE:
            praise = f"The risk that your army breaks now falls from {percent(ours_otherwise)} to {percent(ours)}."
            blame = (
                f"The risk that your own army breaks now is {percent(ours_otherwise)}, and could be {percent(ours)}."
            )
            yield 5 * (ours_otherwise - ours), Reason(praise, blame)

    def losses(self) -> Iterator[Weighed]:
        """Pieces that go off the board with no dice."""
        for piece in self.start.pieces.values():
            fate, other_fate = (course.board.pieces[piece.id].fate for course in (self.better, self.other))
            who = self._called(piece)
            if piece.side == self.side and other_fate and not fate:
                praise = f"This keeps {who} in the battle."
                yield piece.worth + 1, Reason(praise, f"Sending {who} off the field counts as a loss.")
            elif piece.side != self.side and fate and not other_fate:
                yield piece.worth + 1, Reason(f"This overruns {who}.", f"You could have overrun {who}.")

    def walls(self) -> Iterator[Weighed]:
        inside, otherwise = (victory.lodged(course.board) for course in (self.better, self.other))
        if self.side == ATTACKER and inside > otherwise:
            carried = percent(min(1, (inside + 1) / shots.DIE))
            praise = f"This puts {_number(inside)} of your units inside the walls: {carried} to carry the place."
            blame = (
                f"You could have had {_number(inside)} of your units inside the walls: {carried} to carry the place."
            )
            yield 3.0 * (inside - otherwise), Reason(praise, blame)
        if self.side != ATTACKER:
            for prize, name, weight in (
                (self.start.terrain_map.citadels, "the citadel", DECISIVE),
                (self.start.terrain_map.fortified, "a way inside the walls", 2.0),
            ):
                intruders = _able_to_enter(self.other.board, prize)
                if intruders and not _able_to_enter(self.better.board, prize):
                    who = self._called(intruders[0])
                    yield weight, Reason(f"This closes {name} to {who}.", f"This leaves {name} open to {who}.")

    def exposure(self) -> Iterator[Weighed]:
        """What the enemy could do in his own next phase."""
        for piece, twin in self._pairs(self.side):
            who = self._called(piece)
            if not piece.kind.fights:
                raiders = _raiders(self.other.board, twin)
                if raiders and not _raiders(self.better.board, piece):
                    raider = self._called(raiders[0])
                    praise = f"This keeps {who} from being overrun by {raider}."
                    yield 0.5 * piece.worth, Reason(praise, f"This leaves {who} unguarded, in reach of {raider}.")
                continue
            blows, other_blows = threats.blows(self.better.board, piece), threats.blows(self.other.board, twin)
            danger, other_danger = (volley.any_hit([blow.to_hit for blow in each]) for each in (blows, other_blows))
            escaped = [blow.unit for blow in other_blows if all(blow.unit.id != each.unit.id for each in blows)]
            if escaped and other_danger > danger + NOTICEABLE:
                enemies = listed(map(self._called, escaped[:2]))
                risk = f"{percent(other_danger)} to lose them if he attacks"
                praise = f"This keeps {who} out of reach of {enemies}."
                blame = f"This leaves {who} in reach of {enemies}: {risk}."
                yield 0.45 * (other_danger - danger) * (piece.worth + 1), Reason(praise, blame)

    def clock(self) -> Iterator[Weighed]:
        """The side that would lose at nightfall has to go and fight, and the other may keep away."""
        march, other_march = (_march(course.board, self.side) for course in (self.better, self.other))
        turns = self.start.options.turns - self.start.turn
        night = "Night falls after this turn" if not turns else f"Night falls in {counted(turns, 'turn')}"
        if victory.winner_at_nightfall(self.start) == self.side:
            if march > other_march and turns <= 3:
                praise = f"{night}, and the day is yours if nothing changes: this keeps him at a distance."
                yield 1.5, Reason(praise, f"{night}, and the day was yours: there was no need to go nearer.")
            return
        presses = sum(self.better.dangers.values()) > 0 and not self.other.dangers
        if march < other_march or presses:
            urgent = turns <= other_march + 4 and not self.other.dangers
            bridges = any(action.verb == "bridge" for action in self.better.orders)
            deed = "the bridge shortens the march" if bridges else "this closes the distance"
            praise = f"{night}, and as things stand you lose then: {deed}."
            blame = f"This lets the clock run. {night}, and as things stand you lose then."
            yield DECISIVE / 2 if urgent else 0.25, Reason(praise, blame, about_the_clock=True)

    def posts(self) -> Iterator[Weighed]:
        """Ground and company that make a unit stronger."""
        board, other_board = self.better.board, self.other.board
        for unit, twin in (pair for pair in self._pairs(self.side) if pair[0].kind.fights):
            who, terrain = self._called(unit), board.terrain_map.terrain[unit.square]
            otherwise = other_board.terrain_map.terrain[twin.square]
            if unit.kind.heavy_guns and terrain.name == "hill" != otherwise.name:
                praise = f"From the hill, {who} can fire four squares."
                yield 1.0, Reason(praise, sentence(f"{who} could be on a hill, and fire four squares."))
            elif terrain.cover and not otherwise.cover and threats.blows(other_board, twin):
                praise = f"This gives {who} the cover of {terrain.label}."
                yield 0.45, Reason(praise, f"This leaves {who} in the open, and not in the cover of {terrain.label}.")
            gain = bonus(board.stacks[unit.square]) - bonus(other_board.stacks[twin.square])
            if gain > 0:
                had = [each.id for each in other_board.stacks[twin.square]]
                newcomers = [
                    each
                    for each in board.stacks[unit.square]
                    if (each.lv or each.kind.light_guns) and each.id not in had
                ]
                helpers = listed(map(self._called, newcomers))
                praise = f"With {helpers}, {who} add {gain} to their number to hit."
                yield 0.2 * gain, Reason(praise, f"With {helpers}, {who} would add {gain} to their number to hit.")

    def pins(self) -> Iterator[Weighed]:
        for enemy, twin in self._pairs(ENEMY[self.side]):
            if enemy.kind.fights and pinned(self.better.board, enemy) and not pinned(self.other.board, twin):
                who = self._called(enemy)
                weight = 0.5 if enemy.kind.arm == "horse" else 0.3
                yield weight, Reason(f"This pins {who}.", f"This leaves {who} free to move.")

    def openings(self) -> Iterator[Weighed]:
        """What could be done to the enemy in the next phase of one's own."""
        for enemy, twin in (pair for pair in self._pairs(ENEMY[self.side]) if pair[0].kind.fights):
            many, few = len(threats.blows(self.better.board, enemy)), len(threats.blows(self.other.board, twin))
            if many > few:
                who, units = self._called(enemy), f"{_number(many)} of your units"
                praise = f"This brings {units} within a move of {who}."
                yield 0.12 * (many - few), Reason(praise, f"You could have had {units} within a move of {who}.")

    def cohesion(self) -> Iterator[Weighed]:
        """A neighbour matters most to a leader, who dies with his unit if he has none to flee to."""
        joined = [
            unit
            for unit, twin in self._pairs(self.side)
            if unit.kind.fights
            and _has_neighbour(self.better.board, unit)
            and not _has_neighbour(self.other.board, twin)
        ]
        for unit in (unit for unit in joined if threats.blows(self.better.board, unit)):
            for leader in (piece for piece in self.better.board.stacks[unit.square] if piece.lv):
                who = self._called(leader)
                yield 1.0, Reason(f"This gives {who} a unit to flee to.", f"This leaves {who} with no unit to flee to.")
        for who in map(self._called, joined[:1]):
            yield 0.1, Reason(f"This keeps a friend beside {who}.", f"This leaves {who} with no friend beside them.")


def _able_to_enter(board: Board, squares: int) -> list[Piece]:
    """The attacker's units that could move into any of these squares."""
    return [
        unit
        for unit in board.units_in(board.fighting[ATTACKER] & ~squares)
        if not pinned(board, unit) and movement.destinations(board, unit) & squares
    ]


def _fire_on(board: Board, unit: Piece) -> float:
    """The chance that a unit is destroyed in this phase, if all who can attack it do."""
    enemies = [
        each for each in board.units_in(board.fighting[board.phasing]) if not fire.why_cannot_attack(board, each)
    ]
    return volley.any_hit([fire.to_hit(board, each, unit) for each in enemies if unit in fire.targets(board, each)])


def _raiders(board: Board, attachment: Piece) -> list[Piece]:
    """The enemy units that could overrun an attachment."""
    enemies = board.units_in(board.fighting[ENEMY[attachment.side]])
    return [unit for unit in enemies if attachment.square in threats.posts(board, unit)]


def _has_neighbour(board: Board, unit: Piece) -> bool:
    return bool(board.terrain_map.touching[unit.square] & board.fighting[unit.side])


def _march(board: Board, side: Side) -> float:
    """The moves that a side's units need, on average, to come to grips with the enemy."""
    goals = board.terrain_map.touched_by(board.fighting[ENEMY[side]])
    units = board.units_in(board.fighting[side])
    moves = [moves_to(board.terrain_map, unit.kind, goals)[unit.square] for unit in units]
    return sum(moves) / len(moves) if moves else NO_WAY
