"""Going over a battle: what the dice did, and what the decisions did. All swings are in the chance of winning.

A roll's swing is the chance after it, less the average of that chance over every result that it could have had. A
step's swing is the chance after what was played, less the chance after the best plan that a search can find.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from operator import gt
from random import Random
from typing import NamedTuple

from game.ai.efforts import BRISK
from game.ai.rolls import results
from game.ai.scored_choice import regret, shift
from game.ai.winning_chances import attackers_chances
from game.battle import Battle
from game.core.actions import CONCEDE, END, Action
from game.core.dice import Roll
from game.core.events import Event, Rolled
from game.core.history import Record
from game.core.machine import State
from game.core.planning import Past, Reason
from game.core.ruleset import ActionScorer, AnyRuleset
from game.core.sides import ATTACKER, DEFENDER, ENEMY, SIDES, Side
from game.core.words import signed

COSTLIEST = 3
WORTH_TELLING = 0.02
MOST_REASONS = 2


class Throw(NamedTuple):
    side: Side
    swing: float
    """For the attacker."""
    odds: float | None
    """Its chance of hitting, if it was a shot."""
    hit: bool


class Choice(NamedTuple):
    """How one side went through one step."""

    record: int
    """That which left the position where the step began."""
    turn: int
    step: str
    side: Side
    played: tuple[Action, ...]
    better: tuple[Action, ...]
    cost: float
    best: float
    """The side's chance with the better plan."""
    reasons: tuple[Reason, ...] = ()
    """Why that is better, if the marshal can say and it is worth saying."""


@dataclass
class Account:
    """One side's."""

    shots: list[Throw] = field(default_factory=list)
    dice: float = 0
    """What its own rolls gained it."""
    decisions: float = 0

    @property
    def hits(self) -> int:
        return sum(shot.hit for shot in self.shots)

    @property
    def expected_hits(self) -> float:
        return sum(shot.odds or 0 for shot in self.shots)

    @property
    def rarity(self) -> float:
        """The exact chance of shooting this well or better; or, if it shot badly, this badly or worse."""
        spread = [1.0]
        for odds in (shot.odds or 0 for shot in self.shots):
            spread = [missed * (1 - odds) + hit * odds for missed, hit in zip([*spread, 0], [0, *spread], strict=True)]
        return sum(spread[self.hits :] if self.hits >= self.expected_hits else spread[: self.hits + 1])

    @property
    def luck(self) -> str:
        lucky = self.hits >= self.expected_hits
        if not self.shots:
            return "No shots were fired."
        if self.rarity > 1 / 3:
            return "About what the odds promised."
        grade = "Very " if self.rarity < 0.02 else "" if self.rarity < 0.15 else "A little "
        odds = f"{max(3, round(1 / max(self.rarity, 1e-9))):,}"
        fortune, result = ("lucky", "well") if lucky else ("unlucky", "badly")
        return f"{grade}{fortune}: one battle in {odds} goes so {result}.".capitalize()


@dataclass
class Review:
    chances: list[float]
    """The attacker's, after each record."""
    accounts: dict[Side, Account]
    choices: list[Choice] = field(default_factory=list)
    passed_over: int = 0
    """Actions that today's rules would not play out as they were recorded, and that are left out of the sums."""

    @property
    def costliest(self) -> list[Choice]:
        return sorted((each for each in self.choices if each.cost >= WORTH_TELLING), key=lambda each: -each.cost)[
            :COSTLIEST
        ]

    def net(self, side: Side) -> tuple[float, float]:
        """What the dice, and the decisions, gave this side over the other."""
        ours, theirs = self.accounts[side], self.accounts[DEFENDER if side == ATTACKER else ATTACKER]
        return ours.dice - theirs.dice, ours.decisions - theirs.decisions


def review_dice(battle: Battle) -> Review:
    """The quicker part: the graph and the luck."""
    ruleset, records = battle.ruleset, battle.records
    review = Review(attackers_chances(ruleset, [each.state for each in records]), {side: Account() for side in SIDES})
    for index, record in enumerate(records):
        throws = _throws(ruleset, battle, index) if record.rolled else []
        review.passed_over += throws is None
        for throw in throws or ():
            account = review.accounts[throw.side]
            account.dice += throw.swing if throw.side == ATTACKER else -throw.swing
            account.shots += [throw] if throw.odds is not None else []
    return review


def review(battle: Battle, progress: Callable[[float], object] = lambda done: None) -> Review:
    """The whole of it. `progress` is told what part is done, and may raise to stop it."""
    return add_decisions(battle, review_dice(battle), progress)


def add_decisions(battle: Battle, found: Review, progress: Callable[[float], object]) -> Review:
    """Complete a review that has only its dice."""
    marshal = battle.ruleset.tactics.marshal
    steps = list(_decisions(battle.records) if isinstance(marshal, ActionScorer) else _steps(battle.records))
    for done, (index, played) in enumerate(steps):
        progress(done / len(steps))
        began = battle.records[index].state
        if choice := _judge(battle.ruleset, began, index, played, unfinished=_moment(began) == _moment(battle.state)):
            found.choices.append(choice)
            found.accounts[choice.side].decisions -= choice.cost
            for place in range(len(played)):  # half way through a plan, a position by itself would mislead
                chance = choice.best - choice.cost * place / len(played)
                found.chances[index + place] = chance if choice.side == ATTACKER else 1 - chance
        else:
            found.passed_over += len(played)
    return found


def _moment(state: State) -> tuple[int, Side, str]:
    return state.turn, state.phasing, state.steps[0]


def _throws(ruleset: AnyRuleset, battle: Battle, index: int) -> list[Throw] | None:
    """Play a record again with its own dice, weighing each roll. None if it no longer comes out the same."""
    machine, record = ruleset.machine, battle.records[index]
    if record.action is None:
        state = ruleset.begin(battle.scenario, [])
    else:
        state = battle.records[index - 1].state.copy()
        question = ruleset.question_at(state)
        if question is None or record.action not in question.actions:
            return None
        machine.apply(state, record.action, [])
    throws = []
    for rolled in (event for event in record.events if isinstance(event, Rolled)):
        roll = machine.settle(state, [])
        if not isinstance(roll, Roll) or len(rolled.dice) != len(roll.dice) or any(map(gt, rolled.dice, roll.dice)):
            return None
        possible = results(ruleset, state, roll)
        odds = sum(each.chance for each in possible if each.success)
        events: list[Event] = []
        machine.resolve(state, rolled.dice, events)
        if rolled not in events:
            return None
        after, *others = attackers_chances(ruleset, [state, *(each.state for each in possible)])
        swing = after - sum(each.chance * chance for each, chance in zip(possible, others, strict=True))
        if roll.bands and rolled.target:  # each die of a handful is a shot
            odds = 1 - (roll.bands[0] - 1) / roll.dice[0]
            throws += [Throw(rolled.side, swing / len(rolled.dice), odds, die >= roll.bands[0]) for die in rolled.dice]
        else:
            throws.append(Throw(rolled.side, swing, odds if rolled.target else None, rolled.success))
    return throws


def _steps(records: Sequence[Record]) -> Iterator[tuple[int, list[Action]]]:
    """Each step that was played: the record before it, and its actions. Interruptions are left out."""
    decisions = [
        (index, (_moment(before.state), record.side), record.action)
        for index, (before, record) in enumerate(pairwise(records))
        if record.action and record.action != CONCEDE and len(before.state.steps) == 1
    ]
    for _, same_step in groupby(decisions, key=lambda decision: decision[1]):
        indexes, _, actions = zip(*same_step, strict=True)
        yield indexes[0], list(actions)


def _decisions(records: Sequence[Record]) -> Iterator[tuple[int, list[Action]]]:
    """As `_steps`, but each action by itself."""
    return ((index, [each.action]) for index, each in enumerate(records[1:]) if each.action and each.action != CONCEDE)


def _judge(ruleset: AnyRuleset, state: State, index: int, actions: list[Action], unfinished: bool) -> Choice | None:
    question, marshal = ruleset.question_at(state), ruleset.tactics.marshal
    if question is None or actions[0] not in question.actions:
        return None
    if isinstance(marshal, ActionScorer):
        better, merit = regret(marshal, state, question, actions[0])
        before, after = shift(ruleset, marshal, state, question, -merit)
        return Choice(index, state.turn, state.step, question.side, (actions[0],), (better,), before - after, before)
    deeds = tuple(action for action in actions if action != END)
    rival = deeds if unfinished else marshal.plans(state, BRISK, Random(index), Past())[0].orders
    played, found = marshal.weigh(state, [deeds, rival])
    if played.orders != deeds:
        return None
    best = max(played, found, key=lambda plan: plan.chance)
    cost = best.chance - played.chance
    reasons = tuple(marshal.reasons(state, best.orders, deeds)[:MOST_REASONS]) if cost >= WORTH_TELLING else ()
    return Choice(index, state.turn, state.step, question.side, deeds, best.orders, cost, best.chance, reasons)


def verdict(battle: Battle, found: Review) -> str:
    """One sentence on what made the difference."""
    side = (battle.outcome.winner if battle.outcome else None) or (
        ATTACKER if found.chances[-1] >= found.chances[0] else DEFENDER
    )
    dice, decisions = found.net(side)
    idling = [each for each in found.choices if each.side != side and each.reasons and each.reasons[0].about_the_clock]
    if battle.outcome and battle.outcome.reason == "nightfall" and sum(each.cost for each in idling) > max(0.2, dice):
        return f"The {ENEMY[side]} let the clock run out."
    if max(dice, decisions) < 0.05:
        return "The set-up counted for more than the dice or the decisions."
    if min(dice, decisions) > max(dice, decisions) / 2:
        return f"Dice and decisions both favoured the {side}."
    if dice > decisions:
        return f"The dice made the difference for the {side}{', who was outplayed' if decisions < -0.05 else ''}."
    return f"Decisions made the difference for the {side}{', against the dice' if dice < -0.05 else ''}."


def swing(change: float) -> str:
    """A change in a chance, as in "+12%"."""
    return f"{signed(round(100 * change))}%"
