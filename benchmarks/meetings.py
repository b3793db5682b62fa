"""Meetings between two captains with given armies, on rolled ground. The points are fitted and checked on these."""

import gc
from dataclasses import replace
from random import Random
from typing import NamedTuple

from game.ai.players import computer
from game.battle import Battle
from game.core.army_faults import faults
from game.core.dice import SeededDice
from game.core.ground import Ground
from game.core.scenario import Army, Scenario, Unit
from game.core.setting_up import points_of, set_up, unnamed, with_ids
from game.core.sides import ATTACKER, DEFENDER, SIDES
from game.rulesets import RULESETS

PERIODS = ("napoleonic", "brigade-orders", "pike-and-shot", "skirmish")
MEETING = "random"


class Result(NamedTuple):
    """How a meeting went for the attacker."""

    score: float
    """1 for a win, a half for a draw and 0 for a defeat."""
    strength: float
    """The share of its strength that his army kept, less the share that the enemy's did."""
    spirit: float
    """The same for the gauges that show how far each army is from being beaten."""


def collect_seldom():
    """Spare a long run the garbage collector's frequent passes, which find next to nothing."""
    gc.set_threshold(200_000, 20, 20)


class Field:
    """One rolled ground. Its tables are costly to work out, so several battles are fought on it.

    Its armies are costed at `prices`, if any are given. The computer always buys at those of the ruleset.
    """

    def __init__(self, ruleset, size, seed, prices=None):
        self.ruleset = RULESETS[ruleset]
        self.recruiter = self.ruleset.umpire.recruiter
        if prices:
            self.recruiter = replace(self.recruiter, cost=prices.cost)
        self.points = self.ruleset.umpire.surveyor.sizes[size].points
        armies = {side: Army(unnamed(side)) for side in SIDES}
        wanted = Scenario("Meeting", ruleset, Ground(self.ruleset.schema.grid), armies, recipe=MEETING, size=size)
        self.scenario = set_up(self.ruleset.umpire, wanted, SeededDice(Random(seed).getrandbits(48)))

    def sensible_army(self, army_list, points, random):
        """What the computer would buy here from the list of that name."""
        army = replace(self.scenario.armies[ATTACKER], army_list=army_list)
        return self.recruiter.sensible_army(self.scenario.with_army(ATTACKER, army), ATTACKER, points, random)

    def army_of_one_kind(self, kind, points):
        """As many plain units of a kind as those points will buy, with their leaders; or None if that is illegal."""
        army = None
        for count in range(1, points):
            larger = self.recruiter.organise([Unit("", kind)] * count)
            if self.cost(larger) > points:
                break
            army = larger
        return army if army and self.is_legal(army) else None

    def cost(self, army):
        return points_of(self.recruiter, army)

    def is_legal(self, army):
        """Whether an army could be bought with no list, whatever it costs."""
        return not faults(self.recruiter, self.recruiter.open_list, army, self.cost(army))

    def fight(self, attackers, defenders, seed):
        """The result of a battle between those armies, or None if there is no room to deploy them."""
        scenario = self.scenario
        for side, army in ((ATTACKER, attackers), (DEFENDER, defenders)):
            bought = with_ids(army, side, [unit.id for _, unit in scenario.units()], scenario.ground.grid)
            scenario = scenario.with_units(side, (*bought, *scenario.armies[side].units))
        if any(self.ruleset.schema.flaws(scenario)):
            return None
        seeds = Random(seed)
        battle = Battle.start(scenario, seeds.getrandbits(48))
        dice = SeededDice(seeds.getrandbits(48))
        captain = computer("captain", seeds.getrandbits(48))
        machine, state, question = self.ruleset.machine, battle.state.copy(), battle.question
        while question:
            machine.apply(state, captain.answer(self.ruleset, state, question), [])
            question = machine.run(state, dice, [])
        rosters = self.ruleset.display.view(state).rosters
        return Result(
            score={ATTACKER: 1, DEFENDER: 0, None: 0.5}[state.outcome.winner],
            strength=_strength(rosters[ATTACKER]) - _strength(rosters[DEFENDER]),
            spirit=_spirit(rosters[ATTACKER]) - _spirit(rosters[DEFENDER]),
        )


def _strength(roster):
    return sum(unit.left / unit.full for unit in roster.units) / len(roster.units)


def _spirit(roster):
    return roster.gauge.left / roster.gauge.notches
