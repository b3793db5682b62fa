"""The computer goes by the same rules as the steps do."""

import pytest

from game.rulesets.napoleonic.tactics import harm
from game.rulesets.napoleonic.tactics.merits import GREEDY
from game.rulesets.napoleonic.tactics.order_values import OrderValues
from game.tabletop.tactics.missions import NO_BRIEFING
from tests.rulesets.napoleonic.pictures import start


def values(picture):
    return OrderValues(start(picture).state, "attacker", GREEDY, NO_BRIEFING, "order")


@pytest.mark.parametrize(("target", "expected"), [("h<", True), ("h<:march", False), ("h<:dis", False), ("hv", False)])
def test_only_steady_cavalry_in_line_and_charged_in_front_are_expected_to_countercharge(target, expected):
    judge = values(f"H> . {target}")
    charger, target = judge.state.units.values()
    flank = judge.state.arc_of(target, charger) != "front"
    parties = harm.essentials(charger), harm.essentials(target)
    costs = judge.square_values.onset(parties[0], charger.square, parties[1], target.square, flank)
    at_the_halt = harm.onset(*parties, harm.Clash(reaction=None, flank=flank, caught_out=True, cover=""))
    assert (costs.charger > at_the_halt.charger) == expected


def test_guns_are_expected_to_do_less_over_the_heads_of_troops():
    def harm_to_the_farthest(picture):
        judge = values(picture)
        guns, *_, target = (harm.essentials(unit) for unit in judge.state.units.values())
        return judge.square_values.volley(guns, 0, target, 3)

    assert 0 < harm_to_the_farthest("^A> i . i") < harm_to_the_farthest("^A> . . i")


def test_a_march_column_is_expected_to_move_on_any_roll_but_a_blunder():
    judge = values("I:march . . . . . . i")
    assert judge.chances([judge.state.units["IA1"]]) == pytest.approx({1: 35 / 36, 2: 21 / 36, 3: 15 / 36})
