"""Orders as they are drawn, odds against sums worked by hand, and the reasons that are given for refusals."""

import pytest

from game.core.actions import Action
from tests.rulesets.brigade_orders.pictures import (
    DEFENDER_FIRST,
    FAR,
    PASS,
    at,
    refused,
    start,
)
from tests.tabletop.pictures import play

ORDER_FOR = {"charge": "assault Blue1", "move": "hold"}
FRIENDS = "\n.\n.\n.\n.\n. . . . . F:b2"


def plans(battle, side="attacker"):
    names, drawn = battle.state.grid.names, battle.ruleset.display.view(battle.state).plans
    return [(names[plan.start], plan.label, names[plan.end]) for plan in drawn if plan.side == side]


@pytest.mark.parametrize(
    ("order", "label", "end"),
    [
        ("assault C5", "Assault", "C5"),
        ("assault Blue1", "Assault", "E1"),
        ("engage Blue1", "Engage", "E1"),
        ("support Red2 left", "Support left", "B3"),
        ("move Red2", "Move", "B3"),
        ("move H8", "Move", "H8"),
        ("hold B2", "Hold", "B2"),
    ],
)
def test_each_brigades_order_is_drawn_from_its_brigadier_to_its_object(order, label, end):
    battle = start("F:gen . . . f . f:gen\n.\n. F:b2:gen", red=order, red2="hold", blue="engage Red2")
    assert plans(battle) == [("A1", label, end), ("B3", "Hold", "B3")]
    assert plans(battle, "defender") == [("G1", "Engage", "B3")]


def test_a_new_order_is_drawn_at_once():
    battle = play(start(f"F:gen{FAR}"), "order Red1 move", "at Red1 D4", dice="66")
    assert plans(battle) == [("A1", "Move", "D4")]


@pytest.mark.parametrize(("enemy", "label"), [("f:b2:routing", "Engage: lapsed"), ("f:b2:late", "Engage")])
def test_an_order_is_drawn_as_lapsed_if_its_object_is_gone_but_not_if_it_has_yet_to_come(enemy, label):
    assert plans(at("move", f"F:gen . . . . . . {enemy}{FAR}", red="engage Blue2")) == [("A1", label, "A1")]


def test_a_counter_shows_facing_formation_dps_and_flight():
    battle = start("F>:column:xx:routing . f")
    counter = next(each for each in battle.ruleset.display.view(battle.state).counters if each.id == "FA1")
    assert (counter.facing, counter.formation, counter.marks) == (1, "file", ("routing",))
    assert counter.strength == (16, 16, 2, "disruption")


def preview(battle, words):
    return battle.ruleset.display.preview(battle.state, Action.parse(words))


def chances(battle, words):
    odds = preview(battle, words).odds
    return {"": odds.chance} | {each.label: each.chance for each in odds.also}


def test_the_odds_of_a_volley():
    """With +1, a hit needs 6 on the dice, two need 9, and a kill 11."""
    assert chances(at("fire", "F> c<"), "fire FA1 cB1") == pytest.approx(
        {"": 26 / 36, "Two hits or more": 10 / 36, "Kills a figure": 3 / 36}
    )


def test_the_odds_of_skirmishing():
    assert chances(at("fire", "K>:rifle . c<:xx"), "fire KA1 cC1") == pytest.approx(
        {"": 1 / 3, "Any hit": 19 / 27, "Two hits or more": 7 / 27, "Kills a figure": 7 / 27}
    )


def test_the_odds_of_a_charge():
    """It needs 10" on two average dice, and its +1 wins unless the enemy rolls more: 575 times in 1296."""
    assert chances(at("charge", "F> . . . f<", red="hold"), "charge FA1 fE1") == pytest.approx(
        {
            "": 721 / 1296,
            "Gets the order to go": 1 / 3,
            "Passes its morale test": 30 / 36,
            "Gets there, if it goes": 1 / 36,
            "Loses the melee": (575 - 140) / 1296,
        }
    )


def test_the_odds_of_a_move_and_of_a_new_order():
    """Two average dice fall short of 6" three ways: 2 and 2, 2 and 3, 3 and 2."""
    move = preview(at("move", f"F>{FAR}"), "move FA1 C1")
    assert dict(move.facts) == {"Rolls": '2 dice, and needs 6"', "Fire": "Not in this turn"}
    assert {each.label: each.chance for each in move.prospects} == pytest.approx(
        {"Gets there": 31 / 36, "Takes disruption": 11 / 36}
    )
    order = preview(start(f"F:gen N{FAR}"), "order Red1 hold")
    assert (dict(order.facts)["Roll"], order.prospects[0].chance) == (
        "Commander in chief needs 7 or more on two dice",
        pytest.approx(21 / 36),
    )


def test_a_group_is_shown_where_its_order_would_let_each_unit_go():
    battle = play(at("move", f"F> . . F>{FAR}", red="hold A1"), "muster FA1")
    assert {ghost.id: ghost.square for ghost in preview(battle, "move FA1 B1").ghosts} == {"FA1": 1, "FD1": 3}


def test_arrows_show_the_charges_and_advances_that_ending_the_step_would_bring():
    def arrows(battle):
        names = battle.state.grid.names
        return [(names[each.start], names[each.end]) for each in battle.ruleset.display.view(battle.state).arrows]

    assert arrows(at("charge", "F> . f<", red="assault Blue1")) == [("A1", "C1")]
    assert arrows(at("move", "F> . . . . . . f<", red="assault Blue1")) == [("A1", "C1")]
    assert not arrows(at("move", "F> . . . . . . f<", red="hold"))


@pytest.mark.parametrize(
    ("troops", "order", "reason"),
    [
        ("F>", "engage Blue1", "Engage: foot may not charge formed foot. Change it to Assault (rule 7.3)"),
        ("F>", "support Red2", "Support: foot may not charge formed foot. Change it to Assault (rule 7.4)"),
        ("K>", "assault Blue1", "Assault: skirmishers may charge only skirmishers (rule 7.2)"),
        ("C>:poor", "move", "Move: a poor brigadier can order no charge. Change it to Assault (rule 7.5)"),
        ("F>:poor", "hold", "Hold: a poor brigadier can order no charge. Change it to Assault (rule 7.6)"),
    ],
)
def test_a_charge_that_an_order_forbids_is_refused_with_the_order_and_the_reason(troops, order, reason):
    """If nobody at all may charge the step skips itself, so a click on the enemy comes in the movement step."""
    name = f"{troops[0]}A1"
    for step, others in (("charge", "\n. . k<"), ("move", "")):
        battle = at(step, f"{troops} . f<{others}{FRIENDS}", red=order)
        click = battle.ruleset.display.attempt(battle.state, name, battle.state.grid.named["C1"])
        assert str(battle.refusal(click)) == f"Its order is {reason}"


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        ("assault A1", "Assault A1: it may not end a move farther off (rule 7.2)"),
        ("engage Blue1", "Engage Brigadier Blue1's brigade: it may not end a move farther off (rule 7.3)"),
        ("move A1", "Move to A1: it may not end a move farther off (rule 7.5)"),
        ("hold C1", 'Hold C1: it must keep within 12" (rule 7.6)'),
        (
            "support Red2",
            "Support Brigadier Red2's brigade, from the rear: it may not end a move farther off (rule 7.4)",
        ),
    ],
)
def test_so_is_a_move(order, reason):
    assert refused(at("move", "f . . . . F>\nF:b2", red=order), "move FF1 G1") == f"Its order is {reason}"


@pytest.mark.parametrize(
    ("troops", "order", "reason"),
    [
        ("F>", "hold", "Its order is Hold: foot may not countercharge (rule 7.6)"),
        ("F>", "move", "Its order is Move: foot may not countercharge (rule 7.5)"),
        ("K>", "assault", "Skirmishers do not countercharge (rule 9.3)"),
    ],
)
def test_so_is_a_countercharge(troops, order, reason):
    battle = at("charge", f"{troops} . f^", "defender", red=order, blue="assault Red1", opening=DEFENDER_FIRST)
    play(battle, f"charge fC1 {troops[0]}A1", dice=PASS + "6")
    assert refused(battle, f"countercharge {troops[0]}A1") == reason


@pytest.mark.parametrize(
    ("picture", "step", "words", "reason", "rule"),
    [
        ("F N . f", "command", "order NB1 hold", "Choose the brigadier", "6.2"),
        ("F . f", "command", "order Red1 dance", "The orders are", "7.1"),
        ("F . f", "command", "order Red1 support", "no brigade", "7.1"),
        ("F>:xxx . f\nF>", "charge", "charge FA1 fC1", "3 disruption points", "9.1"),
        ("G> . f\nF>", "charge", "charge GA1 fC1", "Guns cannot", "9.1"),
        ("F> . f", "move", "charge FA1 fC1", "Charges come before moves", "5"),
        ("G> . f", "move", "charge GA1 fC1", "Guns cannot", "9.1"),
        ("F> . f", "move", "charge FA1 nobody", "not an order for the move step", "16"),
        ("C> # . f", "move", "move CA1 B1", "may not enter a building", "8.3"),
        ("F> . . . . . f", "move", "move FA1 E1", "too far for its dice", "8.2"),
        ("F> . f\n. . . . f", "fire", "fire FA1 fE2", 'its range is 8"', "10.1"),
        ("F> . f\nf", "fire", "fire FA1 fA2", "arc of fire", "10.1"),
        ("F> . f\nC>", "fire", "fire CA2 fC1", "do not fire", "10.1"),
    ],
)
def test_any_other_refusal_gives_its_reason_and_its_rule(picture, step, words, reason, rule):
    refusal = at(step, picture, red=ORDER_FOR.get(step, "")).refusal(Action.parse(words))
    assert reason in refusal.reason and refusal.rule == rule
