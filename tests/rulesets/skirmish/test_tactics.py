"""The computer judges by the rules themselves."""

import pytest

from game.core.actions import Action
from game.rulesets.skirmish import fisticuffs
from game.rulesets.skirmish.fisticuffs import Strength
from tests.rulesets.skirmish.pictures import FAR, active, midfield, start


def merit(battle, words):
    actions = battle.legal_actions()
    return battle.ruleset.tactics.merits(battle.state, actions)[actions.index(Action.parse(words))]


def test_with_a_die_a_side_stubborn_troops_cannot_lose():
    """Each die kills one time in three, so each side would lead by one 2 times in 9."""
    margins = fisticuffs.margins(Strength(dice=1, stubborn=True), Strength(dice=1))
    assert [margins[margin] for margin in (-1, 0, 1)] == pytest.approx([0, 7 / 9, 2 / 9])


def test_an_ambuscade_doubles_the_shock_to_expect_but_not_the_dead():
    assert fisticuffs.expected_harm(Strength(dice=6), Strength(dice=6, ambushed=True)) == pytest.approx((2, 2))


def test_a_charge_at_stubborn_troops_is_worth_less():
    usual, stubborn = (merit(active(midfield(f"R> r<{trait}")), "charge RH1 rI1") for trait in ("", ":stubborn"))
    assert stubborn < usual


def test_a_leaders_chance_of_reaching_a_group_is_the_one_that_a_player_is_shown():
    """Any roll takes him to B1. C1 needs 4½", which is a roll of 5 or more."""
    worths = [
        merit(start(f"O:s1 {picture}{FAR}"), f"move Red {square}") for picture, square in (("K", "B1"), (". K", "C1"))
    ]
    sure, five_or_more = (worth + 0.1 for worth in worths)
    assert five_or_more / sure == pytest.approx(0.3 + 0.7 * 30 / 36)
