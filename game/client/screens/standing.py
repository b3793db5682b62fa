"""What a finished battle means beyond itself: for a match, and for the player's rating."""

from game.ai import rating
from game.battle import Battle
from game.core.match import Score, attackers_score
from game.core.sides import ATTACKER, DEFENDER, HUMAN, Side
from game.core.words import counted, signed
from game.files.practice import Progress


def leg_score(battle: Battle) -> Score:
    """The attacker's."""
    assert battle.outcome
    return attackers_score(battle.outcome, battle.ruleset.display.view(battle.state).tallies)


def match_standing(battle: Battle) -> str:
    """Who leads after the first leg, or who has won after the second."""
    assert battle.match
    total, is_over = battle.match.total(leg_score(battle)), battle.match.leg == 2
    if total == (0, 0):
        return "The match is drawn." if is_over else "The match is level after the first leg."
    attacked_first = total > (0, 0)
    side: Side = DEFENDER if attacked_first == is_over else ATTACKER
    if len(set(battle.players.values())) == 1:
        subject = f"The player who {'attacked' if attacked_first else 'defended'} first"
    else:
        subject = "You" if battle.players[side] == HUMAN else f"The {battle.players[side]}"
    verb = ("win" if is_over else "lead") + ("" if subject == "You" else "s")
    lead = f"by {counted(abs(total.points), 'point')}" if total.points else "on losses, with points level"
    return f"{subject} {verb} the match {lead}."


def rate(battle: Battle, progress: Progress) -> str:
    """Change the player's rating, if the battle counts towards it, and say how. May raise FileError."""
    fought, name = rating.rated_battle(battle), battle.ruleset.name
    if fought is None:
        return (
            "Hints or a second try leave a battle unrated."
            if battle.assisted and battle.ruleset.tactics.ratings
            else ""
        )
    before = progress.counts["rating"][name] or rating.FIRST_RATING
    after = rating.rating_after(before, progress.counts["rated"][name], fought)
    progress.rate(name, after)
    return f"Your rating is {after} ({signed(after - before)})."
