"""Puzzles: positions in which one plan for a step is clearly best, and the obvious one is not.

Some are found in the computer's own battles, and some in a player's.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count
from random import Random
from typing import Any, NamedTuple

from game.ai.efforts import BRISK, DEEP, FULL, HASTY
from game.ai.players import Captain, Colonel
from game.ai.review import MOST_REASONS, Review
from game.battle import Battle
from game.core.actions import END
from game.core.machine import Question, State
from game.core.planning import Orders, Past, Plan, Reason, StepPlanner
from game.core.practice import SOLVED, Puzzle
from game.core.ruleset import AnyRuleset
from game.core.sides import HUMAN
from game.custom import SEEDS, CustomBattle
from game.rulesets import RULESETS

GAP = 0.08
"""The solution must have so much more chance of winning than the obvious plan."""
CLEAR = 0.03
"""And so much more than any plan that does without its most important order."""
TELLING = 1.0
"""It must also have a reason of this weight, so that there is a point to be seen."""
NEAR_ENOUGH = 0.02
IN_THE_BALANCE = (0.3, 0.97)
"""The solution's chance of winning lies between these."""
POINTS = (12, 14, 16, 18)
"""Small armies make for a puzzle that can be taken in."""
COLONELS_TRIES = 4


class Marking(NamedTuple):
    """How an attempt at a puzzle compares with the best plan known."""

    score: int
    chance: float
    best: float
    obvious: float
    reasons: tuple[Reason, ...]
    """Why the solution beats the attempt; or, if it is solved, why the attempt beats the obvious plan."""


def planner(ruleset: AnyRuleset) -> StepPlanner[Any] | None:
    """The marshal of a ruleset that can have puzzles."""
    return ruleset.tactics.marshal if isinstance(ruleset.tactics.marshal, StepPlanner) else None


def mark(puzzle: Puzzle, attempt: Orders) -> Marking:
    """All three plans are judged afresh, so a puzzle stays fair when the marshal's weights change."""
    marshal = planner(RULESETS[puzzle.scenario.ruleset])
    assert marshal
    tried, solution, obvious = marshal.weigh(puzzle.state, [attempt, puzzle.solution, puzzle.obvious])
    best = max(tried, solution, obvious, key=lambda plan: plan.chance)
    if _solves(tried, best, obvious):
        score, reasons = SOLVED, marshal.reasons(puzzle.state, attempt, obvious.orders)
    else:
        score = max(0, round(SOLVED * (tried.chance - obvious.chance) / max(GAP, best.chance - obvious.chance)))
        reasons = marshal.reasons(puzzle.state, best.orders, attempt)
    return Marking(score, tried.chance, best.chance, obvious.chance, tuple(reasons[:MOST_REASONS]))


def _solves(tried: Plan, best: Plan, obvious: Plan) -> bool:
    return best.chance - tried.chance <= max(NEAR_ENOUGH, (best.chance - obvious.chance) / 6)


def own_puzzles(battle: Battle, found: Review) -> list[Puzzle]:
    """From the costliest decisions that people made in a battle, while there was still a fair chance to be had."""
    if planner(battle.ruleset) is None:
        return []
    hopeful = [choice for choice in found.choices if choice.best > IN_THE_BALANCE[0]]
    states = {choice: battle.records[choice.record].state for choice in hopeful}
    costly = [
        choice
        for choice, state in states.items()
        if choice.cost >= GAP
        and battle.players[choice.side] == HUMAN
        and battle.ruleset.machine.decision(state).optional
    ]
    costly.sort(key=lambda choice: -choice.cost)
    return [Puzzle(battle.scenario, states[choice], choice.better, choice.played) for choice in costly[:3]]


def find_puzzle(ruleset: AnyRuleset, seed: str, progress: Callable[[int], object] = lambda tried: None) -> Puzzle:
    """The same seed finds the same puzzle. `progress` is told how many positions have been tried, and may raise."""
    marshal, random = planner(ruleset), Random(seed)
    assert marshal
    positions = _positions(ruleset, random)
    for tried in count():
        progress(tried)
        battle = next(positions)
        obvious = _captains_plan(ruleset, battle.state, random)
        if solution := _solution(marshal, battle.state, obvious, random):
            scenario = replace(battle.scenario, title="Puzzle", briefing="")
            grade = _difficulty(marshal, battle.state, solution, obvious, random)
            return Puzzle(scenario, battle.state, solution, obvious, grade)
    raise AssertionError("There is always another position")


def _positions(ruleset: AnyRuleset, random: Random) -> Iterator[Battle]:
    """Colonels fight on rolled ground. A battle is given as each step of manoeuvre begins, after turn 1."""
    while True:
        custom = CustomBattle(ruleset, random.randrange(SEEDS), random.choices(list(ruleset.schema.recipes), (4, 1))[0])
        custom.points = random.choice(POINTS)
        custom.refresh()
        battle = Battle.start(custom.finished(), custom.dice_seed)
        moment: object = None
        colonel, captain = Colonel(random.getrandbits(32)), Captain(random.getrandbits(32))
        while battle.to_act:
            step, before = ruleset.machine.decision(battle.state), moment
            moment = battle.turn, battle.to_act, battle.state.steps[0]
            if step.manoeuvre and moment != before and battle.turn > 1:
                yield battle
            battle.play((colonel if step.optional else captain).choose(battle))


def _captains_plan(ruleset: AnyRuleset, start: State, random: Random) -> Orders:
    state, step, captain = start.copy(), ruleset.machine.decision(start), Captain(random.getrandbits(32))
    orders = []
    while state.steps == start.steps and isinstance(question := step.wanted(state), Question):
        if (action := captain.answer(ruleset, state, question)) == END:
            break
        ruleset.machine.apply(state, action, [])
        orders.append(action)
    return tuple(orders)


def _solution(marshal: StepPlanner[Any], state: State, obvious: Orders, random: Random) -> Orders | None:
    """The best plan, if it makes a puzzle. A brisk search must think so, and a deep one agree."""
    (chance,) = marshal.chances([state])
    if max(chance, 1 - chance) > IN_THE_BALANCE[1]:
        return None
    for effort in (BRISK, DEEP):
        found, *others = marshal.plans(state, effort, random, Past())
        if not IN_THE_BALANCE[0] < found.chance < IN_THE_BALANCE[1] or not found.orders:
            return None
        for rival in (obvious, ()):
            if not any(reason.weight >= TELLING for reason in marshal.reasons(state, found.orders, rival)):
                return None
        best, easy, idle = marshal.weigh(state, [found.orders, obvious, ()])
        if best.chance - max(easy.chance, idle.chance) < GAP:
            return None
    shortened = marshal.weigh(state, [tuple(each for each in best.orders if each != order) for order in best.orders])
    key, without = min(zip(best.orders, shortened, strict=True), key=lambda each: each[1].chance)
    rivals = [plan for plan in (without, *others) if key not in plan.orders]
    return best.orders if all(best.chance - each.chance >= CLEAR for each in rivals) else None


def _difficulty(marshal: StepPlanner[Any], state: State, solution: Orders, obvious: Orders, random: Random) -> str:
    """No captain solves a puzzle. It is easy if a colonel always does, and hard if he never does."""
    tries = [marshal.plans(state, HASTY, random, Past())[0].orders for _ in range(COLONELS_TRIES)]
    marshals = marshal.plans(state, FULL, random, Past())[0].orders
    best, easy, *attempts = marshal.weigh(state, [solution, obvious, marshals, *tries])
    by_marshal, *by_colonels = (_solves(attempt, best, easy) for attempt in attempts)
    if all(by_colonels):
        return "easy"
    if any(by_colonels):
        return "middling"
    return "hard" if by_marshal else "fiendish"
