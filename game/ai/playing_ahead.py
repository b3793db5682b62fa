"""Choosing among plans of battle, by playing each of them ahead on the real rules with imagined dice."""

from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import Any

from game.ai.attention import Attention
from game.ai.greedy_choice import best_noticed, best_standing_still, best_under_plan
from game.ai.winning_chances import chance_of_winning
from game.core.battle_plans import BattlePlan
from game.core.machine import State
from game.core.ruleset import AnyRuleset
from game.core.sides import Side

HORIZON = 3
"""How many turns a plan is played ahead before the position is judged."""
ROUNDS = 2
"""How many times each plan is tried, if the work allows."""
WORK = 2600
"""The most that may be spent on one choice. A turn of a trial costs the square of the number of pieces on the board,
over ten. It is a count and not a time, so that a seed repeats."""
DOUBT = 4
"""How many trials would count for as much as the marshal's own judgement of a plan."""


def tested(
    ruleset: AnyRuleset, state: State, side: Side, plans: Sequence[BattlePlan[Any]], random: Random
) -> BattlePlan[Any]:
    """The best of a side's plans, by their promise and by trials. Each meets the same dice. The state is left alone."""
    pieces = sum(piece.square is not None for piece in ruleset.codec.pieces(state))
    rounds = min(ROUNDS, int(WORK / (len(plans) * HORIZON * max(1, pieces**2 / 10))))
    if len(plans) == 1 or not rounds:
        return plans[0]
    seeds = [random.getrandbits(32) for _ in range(rounds)]
    trust = rounds / (rounds + DOUBT)

    def worth(plan: BattlePlan[Any]) -> float:
        return (1 - trust) * plan.promise + trust * fmean(trial(ruleset, state, side, plan, seed) for seed in seeds)

    return max(plans, key=worth)


def trial(ruleset: AnyRuleset, state: State, side: Side, plan: BattlePlan[Any], seed: int) -> float:
    """A side's chance of winning once it has followed a plan for some turns, against a captain or one who stands."""
    machine = ruleset.machine
    random = Random(seed)
    enemys_choice = best_standing_still if plan.expects_no_moves else best_noticed
    attention = Attention()
    last_turn = state.turn + HORIZON
    state = state.copy()

    def imagined_die(sides: int) -> int:
        return random.randint(1, sides)

    while (question := machine.run(state, imagined_die, [])) and state.turn < last_turn:
        if question.side == side:
            if not plan.fits(state):
                plan = plan.revised(state)[0]
            action = best_under_plan(ruleset, state, question, attention, plan)
        else:
            action = enemys_choice(ruleset, state, question, attention, Random(0))
        machine.apply(state, action, [])
    return chance_of_winning(ruleset, state, side)
