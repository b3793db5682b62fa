"""Finding puzzles: in a player's reviewed battle, or in battles that the computer fights for the purpose."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import count
from random import Random
from typing import Any

from game.ai.efforts import BRISK, DEEP, FULL, HASTY
from game.ai.players import Captain, Colonel
from game.ai.puzzles.marking import GAP, planner, solves
from game.ai.review import Review
from game.battle import Battle
from game.core.actions import END
from game.core.machine import Question, State
from game.core.planning import Orders, Past, Plan, StepPlanner
from game.core.practice import Puzzle
from game.core.ruleset import AnyRuleset
from game.core.sides import HUMAN
from game.custom import SEEDS, CustomBattle

CLEAR = 0.03
"""A solution has so much more chance of winning than any plan that does without its most important order."""
TELLING = 1.0
"""A solution has a reason of this weight, so that there is a point to be seen."""
HOPELESS = 0.3
CERTAIN = 0.97
"""A solution's chance of winning lies between HOPELESS and this."""
POINTS = (12, 14, 16, 18)
"""Small armies make for a puzzle that can be taken in."""
RECIPE_WEIGHTS = (4, 1)
"""How often each of a ruleset's ways of rolling the ground is used."""
COLONELS_TRIES = 4
MOST_FROM_A_BATTLE = 3


def own_puzzles(battle: Battle, found: Review) -> list[Puzzle]:
    """Puzzles from the costliest decisions that people made in a battle, while they still had a fair chance."""
    if planner(battle.ruleset) is None:
        return []
    puzzles = []
    for choice in sorted(found.choices, key=lambda choice: -choice.cost):
        if choice.cost < GAP or choice.best <= HOPELESS or battle.players[choice.side] != HUMAN:
            continue
        state = battle.records[choice.record].state
        if battle.ruleset.machine.decision(state).optional:
            puzzles.append(Puzzle(scenario=battle.scenario, state=state, solution=choice.better, obvious=choice.played))
    return puzzles[:MOST_FROM_A_BATTLE]


def find_puzzle(ruleset: AnyRuleset, seed: str, progress: Callable[[int], object] = lambda tried: None) -> Puzzle:
    """Search the computer's own battles until a position makes a puzzle. The same seed finds the same one.

    `progress` is told how many positions have been tried, and may raise to stop the search.
    """
    marshal = planner(ruleset)
    assert marshal
    random = Random(seed)
    positions = _candidate_positions(ruleset, random)
    for tried in count():
        progress(tried)
        battle = next(positions)
        obvious = _captains_plan(ruleset, battle.state, random)
        solution = _solution(marshal, battle.state, obvious, random)
        if solution is not None:
            return Puzzle(
                scenario=replace(battle.scenario, title="Puzzle", briefing=""),
                state=battle.state,
                solution=solution,
                obvious=obvious,
                difficulty=_difficulty(marshal, battle.state, solution, obvious, random),
            )
    raise AssertionError("There is always another position")


def _candidate_positions(ruleset: AnyRuleset, random: Random) -> Iterator[Battle]:
    """Have colonels fight without end, and give their battle as each step of manoeuvre begins, after turn 1."""
    while True:
        battle = _small_battle(ruleset, random)
        colonel = Colonel(random.getrandbits(32))
        captain = Captain(random.getrandbits(32))
        last_moment = None
        while battle.to_act:
            step = ruleset.machine.decision(battle.state)
            moment = (battle.turn, battle.to_act, battle.state.steps[0])
            if step.manoeuvre and moment != last_moment and battle.turn > 1:
                yield battle
            last_moment = moment
            player = colonel if step.optional else captain
            battle.play(player.choose(battle))


def _small_battle(ruleset: AnyRuleset, random: Random) -> Battle:
    """A new battle between small bought armies, on rolled ground."""
    seed = random.randrange(SEEDS)
    (recipe,) = random.choices(list(ruleset.schema.recipes), RECIPE_WEIGHTS)
    custom = CustomBattle(ruleset, seed, recipe)
    custom.points = random.choice(POINTS)
    custom.refresh()
    return Battle.start(custom.finished(), custom.dice_seed)


def _captains_plan(ruleset: AnyRuleset, start: State, random: Random) -> Orders:
    """The orders that a captain would give in the rest of a state's step."""
    state = start.copy()
    step = ruleset.machine.decision(start)
    captain = Captain(random.getrandbits(32))
    orders = []
    while state.steps == start.steps:
        question = step.wanted(state)
        if not isinstance(question, Question):
            break
        action = captain.answer(ruleset, state, question)
        if action == END:
            break
        ruleset.machine.apply(state, action, [])
        orders.append(action)
    return tuple(orders)


def _solution(marshal: StepPlanner[Any], state: State, obvious: Orders, random: Random) -> Orders | None:
    """The best plan in a state if it makes a puzzle, or None. A brisk search must think so, and a deep one agree."""
    (chance,) = marshal.chances([state])
    if max(chance, 1 - chance) > CERTAIN:
        return None
    for effort in (BRISK, DEEP):
        found, *others = marshal.plans(state, effort, random, Past())
        if not found.orders or not HOPELESS < found.chance < CERTAIN:
            return None
        for rival in (obvious, ()):
            if not any(reason.weight >= TELLING for reason in marshal.reasons(state, found.orders, rival)):
                return None
        best, easy, idle = marshal.weigh(state, [found.orders, obvious, ()])
        if best.chance - max(easy.chance, idle.chance) < GAP:
            return None
    return best.orders if _turns_on_one_order(marshal, state, best, others) else None


def _turns_on_one_order(marshal: StepPlanner[Any], state: State, best: Plan, others: Sequence[Plan]) -> bool:
    """Whether the best plan clearly beats every known plan that lacks the order which it can least do without."""
    shortened = [tuple(order for order in best.orders if order != left_out) for left_out in best.orders]
    plan_without = dict(zip(best.orders, marshal.weigh(state, shortened), strict=True))
    key_order = min(plan_without, key=lambda order: plan_without[order].chance)
    rivals = [plan for plan in (plan_without[key_order], *others) if key_order not in plan.orders]
    return all(best.chance - rival.chance >= CLEAR for rival in rivals)


def _difficulty(marshal: StepPlanner[Any], state: State, solution: Orders, obvious: Orders, random: Random) -> str:
    """A puzzle's grade, by who solves it: a colonel always, a colonel sometimes, only the marshal, or not even he."""
    colonels_orders = [marshal.plans(state, HASTY, random, Past())[0].orders for _ in range(COLONELS_TRIES)]
    marshals_orders = marshal.plans(state, FULL, random, Past())[0].orders
    best, easy, marshals_plan, *colonels_plans = marshal.weigh(
        state, [solution, obvious, marshals_orders, *colonels_orders]
    )
    solved_by_colonel = [solves(plan, best, easy) for plan in colonels_plans]
    if all(solved_by_colonel):
        return "easy"
    if any(solved_by_colonel):
        return "middling"
    return "hard" if solves(marshals_plan, best, easy) else "fiendish"
