"""Scoring battles between computer players. A draw counts as half."""

from math import sqrt
from statistics import mean, stdev

from game.ai.winning_chances import attackers_chances
from game.core.sides import ATTACKER


def score(battle, side):
    return 0.5 if battle.outcome.winner is None else float(battle.outcome.winner == side)


def luck(battle, side):
    """What the dice added to a side's chance: at each roll, the chance after it less the average before it.

    That averages nothing, whoever plays and however well the chances are judged. So a score with it taken off
    estimates the same rate as the score itself, and far more closely.
    """
    machine, states = battle.ruleset.machine, []
    for before, record in zip(battle.records, battle.records[1:], strict=False):
        if record.rolled:
            waiting = before.state.copy()
            machine.apply(waiting, record.action, [])
            machine.settle(waiting, [])
            states += [waiting, record.state]
    chances = attackers_chances(battle.ruleset, states)
    swing = sum(chances[1::2]) - sum(chances[::2])
    return swing if side == ATTACKER else -swing


def with_interval(observations):
    """The mean, and its 95% interval. Battles that share a set-up must be averaged into one observation."""
    middle, spread = mean(observations), 1.96 * stdev(observations) / sqrt(len(observations))
    return f"{middle:.1%} ({max(0, middle - spread):.1%} to {min(1, middle + spread):.1%})"
