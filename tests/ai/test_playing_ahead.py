"""The marshal tries rival plans on the real rules, for no more than a fixed count of work."""

from random import Random

from benchmarks.trials import scenarios
from game.ai import playing_ahead
from game.ai.playing_ahead import HORIZON, SHORTEST, trial
from game.battle import Battle
from game.core.actions import END
from game.core.battle_plans import Improvised

BATTLE = Battle.start(dict(scenarios("pike-and-shot"))["turnhout"], 1)
POSITION = BATTLE.ruleset, BATTLE.state, BATTLE.to_act


def plan_to(merits, promise=0):
    plan = Improvised(merits)
    plan.promise = promise
    plan.expects_no_moves = True
    return plan


def idling(state, actions):
    return [0 if action == END else -1 for action in actions]


def test_a_trial_repeats_and_is_cut_short_when_its_work_runs_out():
    plan = plan_to(BATTLE.ruleset.tactics.merits)
    whole = trial(*POSITION, plan, 1, HORIZON, allowance=10**9)
    assert len(whole.chances) == HORIZON
    short = trial(*POSITION, plan, 1, HORIZON, allowance=whole.work // 4)
    assert len(short.chances) < SHORTEST
    assert short.work < whole.work // 2
    assert trial(*POSITION, plan, 1, HORIZON, allowance=10**9) == whole


def test_trials_overrule_a_small_difference_of_promise_only_if_they_can_be_afforded(monkeypatch):
    def has_moved(ruleset, state, side):
        return float(state.held[side] != BATTLE.state.held[side])

    monkeypatch.setattr(playing_ahead, "chance_of_winning", has_moved)
    idle, active = plan_to(idling, promise=0.05), plan_to(BATTLE.ruleset.tactics.merits)
    assert playing_ahead.tested(*POSITION, [idle, active], Random(1)) is active
    monkeypatch.setattr(playing_ahead, "WORK", 10)
    assert playing_ahead.tested(*POSITION, [idle, active], Random(1)) is idle
