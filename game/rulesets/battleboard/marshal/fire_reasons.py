"""The reasons for preferring a plan that lie in this phase's dice."""

from collections.abc import Iterator

from game.core.planning import Reason
from game.core.sides import ENEMY
from game.core.words import percent
from game.rulesets.battleboard import fire, volley
from game.rulesets.battleboard.marshal.courses import NOTICEABLE, Comparison, in_words
from game.rulesets.battleboard.pieces import Piece
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.wording import sentence


def exchanges(comparison: Comparison) -> Iterator[Reason]:
    """A reason for each enemy that is likelier to be destroyed in this phase, and each friend that is less likely."""
    dangers = comparison.better.dangers
    other_dangers = comparison.other.dangers
    for name in dangers | other_dangers:
        piece = comparison.start.pieces[name]
        chance = dangers.get(name, 0.0)
        other_chance = other_dangers.get(name, 0.0)
        weight = abs(chance - other_chance) * (piece.worth + 1)
        if piece.side != comparison.side and chance > other_chance + NOTICEABLE:
            yield _more_harm(comparison, piece, chance, other_chance)._replace(weight=weight, pieces=(name,))
        elif piece.side == comparison.side and other_chance > chance + NOTICEABLE:
            yield _less_risk(comparison, piece, chance, other_chance)._replace(weight=weight, pieces=(name,))


def _less_risk(comparison: Comparison, unit: Piece, chance: float, other_chance: float) -> Reason:
    """The reason for a plan in which one's own unit has that chance of being destroyed, and not the other chance."""
    who = comparison.called(unit)
    shots = "return fire" if comparison.side == comparison.start.phasing else "his attack"
    risk = f"This risks {who}: {percent(other_chance)} to lose them to {shots}"
    if not chance:
        return Reason(praise=sentence(f"{who} need not face {shots}."), blame=f"{risk}.")
    return Reason(
        praise=f"The risk of losing {who} to {shots} falls from {percent(other_chance)} to {percent(chance)}.",
        blame=f"{risk}, not {percent(chance)}.",
    )


def _more_harm(comparison: Comparison, enemy: Piece, chance: float, other_chance: float) -> Reason:
    """The reason for a plan in which an enemy has that chance of being destroyed, and not the other chance."""
    who = comparison.called(enemy)
    odds = percent(chance)
    other_odds = percent(other_chance)
    many = comparison.better.attacks_on(enemy.id)
    few = comparison.other.attacks_on(enemy.id)
    better_odds = f"{odds} to destroy them, not {other_odds}"
    worse_odds = f"{other_odds} to destroy them, not {odds}"
    if not many:
        gain = better_odds if other_chance else f"{odds} to destroy them"
        return Reason(
            praise=f"You fire back at {who}: {gain}.",
            blame=f"You could fire back harder at {who}: {better_odds}.",
        )
    if not few:
        return Reason(
            praise=sentence(f"{_attacks_fall(many)} on {who}: {odds} to destroy them."),
            blame=f"Nobody attacks {who}, though the chance of destroying them was {odds}.",
        )
    if many > few:
        return Reason(
            praise=sentence(f"{_attacks_fall(many)} on {who} instead of {in_words(few)}: {better_odds}."),
            blame=f"Only {_attacks_fall(few)} on {who} instead of {in_words(many)}: {worse_odds}.",
        )
    return Reason(
        praise=f"You strike {who} harder: {better_odds}.",
        blame=f"Your attack on {who} is weaker than it could be: {worse_odds}.",
    )


def _attacks_fall(count: int) -> str:
    """The words "one attack falls", or for a larger count such words as "two attacks fall"."""
    return "one attack falls" if count == 1 else f"{in_words(count)} attacks fall"


def breaking(comparison: Comparison) -> Iterator[Reason]:
    """A reason if the enemy's army is likelier to break in this phase, and one if one's own is less likely to."""
    chance = comparison.better.chance_of_breaking(ENEMY[comparison.side])
    other_chance = comparison.other.chance_of_breaking(ENEMY[comparison.side])
    if chance > other_chance + NOTICEABLE:
        high = percent(chance)
        low = percent(other_chance)
        yield Reason(
            praise=f"The chance of breaking his army in this phase rises from {low} to {high}.",
            blame=f"The chance of breaking his army now is {low}, and could be {high}.",
            weight=5 * (chance - other_chance),
        )
    risk = comparison.better.chance_of_breaking(comparison.side)
    other_risk = comparison.other.chance_of_breaking(comparison.side)
    if other_risk > risk + NOTICEABLE:
        high = percent(other_risk)
        low = percent(risk)
        yield Reason(
            praise=f"The risk that your army breaks now falls from {high} to {low}.",
            blame=f"The risk that your own army breaks now is {high}, and could be {low}.",
            weight=5 * (other_risk - risk),
        )


def under_fire(comparison: Comparison) -> Iterator[Reason]:
    """A reason for each of one's own units on which the enemy could bring less fire in this phase."""
    for unit, twin in comparison.units(comparison.side):
        chance = _fire_on(comparison.better.board, unit)
        other_chance = _fire_on(comparison.other.board, twin)
        if other_chance > chance + NOTICEABLE:
            who = comparison.called(unit)
            yield Reason(
                praise=f"Less of his fire can fall on {who}." if chance else f"This takes {who} out of his fire.",
                blame=f"He can fire on {who} at once, with up to {percent(other_chance)} to destroy them.",
                weight=(other_chance - chance) * (unit.worth + 1),
                pieces=(unit.id,),
            )


def _fire_on(board: Board, unit: Piece) -> float:
    """The chance that a unit is destroyed in this phase, if all who can attack it do."""
    attackers = [
        enemy
        for enemy in board.units_in(board.fighting[board.phasing])
        if not fire.why_cannot_attack(board, enemy) and unit in fire.targets(board, enemy)
    ]
    return volley.any_hit(fire.to_hit(board, enemy, unit) for enemy in attackers)
