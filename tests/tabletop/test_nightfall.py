"""The turn limit and objectives (rule 3), played with Napoleonic troops."""

from dataclasses import replace

import pytest

from tests.rulesets.asking import result
from tests.rulesets.napoleonic.pictures import end_turn, fight, order, scenario, start
from tests.tabletop.pictures import begin

APART = "H . . . . . . h"


def neutral(objectives):
    return begin(replace(scenario(APART, objectives=objectives), options={"turns": 1, "neutral_objectives": True}))


def at_nightfall(battle):
    while not battle.outcome:
        end_turn(battle)
    assert battle.outcome.reason == "nightfall"
    return battle.outcome.winner


def test_night_falls_when_both_sides_have_had_the_last_turn():
    battle = start(APART, turns=2)
    assert [result(end_turn(battle)) for _ in range(4)] == [None, None, None, (None, "nightfall")]


@pytest.mark.parametrize(
    ("objectives", "winner"), [("D4", "defender"), ("A1", "attacker"), ("A1 D4", None), ("A1 D4 E4", "defender")]
)
def test_the_side_with_more_objectives_wins_and_they_are_at_first_the_defenders(objectives, winner):
    assert at_nightfall(start(APART, turns=1, objectives=objectives)) == winner


@pytest.mark.parametrize(
    ("objectives", "winner"), [("D4", None), ("A1 D4 E4", "attacker"), ("H1 D4", "defender"), ("A1 H1 D4", None)]
)
def test_a_neutral_objective_counts_for_nobody_until_a_unit_stands_on_it(objectives, winner):
    assert at_nightfall(neutral(objectives)) == winner


def test_the_defender_too_must_take_a_neutral_objective():
    battle = end_turn(neutral("H3 D4"))
    assert [holder for _, holder in battle.ruleset.display.view(battle.state).flags] == [None, None]
    assert at_nightfall(order(battle, "move hH1 H3")) == "defender"
    assert battle.ruleset.display.view(battle.state).verdict.endswith("holding 1 objective.")


def test_an_objective_belongs_to_the_last_side_with_a_unit_on_it():
    def left():
        return end_turn(order(start(APART, turns=1, objectives="A1"), "move HA1 A8"))

    assert at_nightfall(left()) == "attacker"
    assert at_nightfall(order(left(), "move hH1 A1")) == "defender"


def test_passing_through_an_objective_does_not_take_it():
    assert at_nightfall(order(start(APART, turns=1, objectives="A2"), "move HA1 A3")) == "defender"


@pytest.mark.parametrize(("objectives", "winner"), [("", "attacker"), ("H8", "defender")])
def test_if_objectives_are_equal_the_smaller_share_of_units_lost_wins(objectives, winner):
    battle = fight("I> . i< . . . h h", dice="411111 111111 1 11", turns=1, objectives=objectives)
    assert at_nightfall(battle) == winner
