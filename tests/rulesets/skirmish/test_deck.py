"""The deck, the end of a turn, and the cards that buy activations (rule 5)."""

from collections import Counter

import pytest

from game import Battle
from game.rulesets.skirmish import facts
from tests.rulesets.asking import offered, rolls
from tests.rulesets.skirmish.pictures import (
    FAR,
    active,
    deck,
    draw,
    hand,
    handful,
    holding,
    move,
    order,
    refused,
    scenario,
    stack,
    start,
    thrown,
    where,
)
from tests.tabletop.pictures import may, play, unit

FACING = "R>:s2 . . . r<:s2"


def test_the_deck_has_a_card_a_leader_four_command_cards_a_side_and_the_end_of_turn_card():
    battle = start("R:s1 R:s3 . r")
    assert Counter([battle.state.card.leader, *deck(battle)]) == {
        "Red": 1,
        "Red2": 1,
        "Blue": 1,
        "end": 1,
        "red": 4,
        "blue": 4,
    }


def test_each_draw_is_one_die_with_a_face_for_each_card_that_is_left():
    sizes = []
    battle = Battle.start(scenario(FACING), dice=lambda sides: sizes.append(sides) or 1)
    while battle.turn == 1:
        battle.play("end")
    assert sizes == [*range(11, 0, -1), 11]


def test_a_scenario_may_put_each_sides_first_leader_on_top_of_the_first_deck():
    drawn, sizes = scenario("R:s1 R:s3 . r:s1 r:s2"), []
    drawn.options["leaders_first"] = True
    battle = Battle.start(drawn, dice=lambda sides: sizes.append(sides) or sides)
    assert [battle.state.leading.leader, battle.play("end") and battle.state.leading.leader] == ["Red", "Blue"]
    battle.play("end")
    assert sizes[:4] == [1, 1, 11, 13]


def test_a_leaders_card_activates_him_and_a_command_card_goes_to_its_owners_hand():
    battle = draw(start(FACING), "blue red Blue")
    assert (battle.to_act, battle.state.leading.leader) == ("defender", "Blue")
    assert (hand(battle), hand(battle, "defender")) == (1, 1)


def test_the_end_of_turn_card_stops_the_drawing_and_every_card_returns_to_the_deck():
    battle = draw(play(active(FACING, red=1), "end"), "end Red")
    assert (battle.turn, hand(battle), len(deck(battle))) == (2, 0, 10)
    assert may(battle, "activate Red RA1")


@pytest.mark.parametrize(("cards", "loaded"), [("end end Red", True), ("end red end Red", False)])
def test_if_it_comes_first_the_chapter_ends_and_every_group_reloads(cards, loaded):
    battle = draw(start("R:unloaded K:rifle:unloaded . g:unloaded"), cards)
    assert [unit(battle, name).loaded for name in ("RA1", "KB1", "gD1")] == [loaded] * 3


def test_each_card_that_is_left_activates_a_group_or_formation_that_has_not_acted():
    battle = draw(play(active(f"R:s1 R:line R:line K K{FAR}", red=2), "end"), "end")
    assert offered(battle) == {"activate RB1", "activate RC1", "activate KD1", "activate KE1", "end"}
    play(battle, "activate RB1", "end")
    assert (hand(battle), offered(battle)) == (1, {"activate KD1", "activate KE1", "end"})
    play(battle, "activate KD1", "end")
    assert battle.turn == 2


@pytest.mark.parametrize(("red", "blue", "sides"), [(1, 1, "attacker defender"), (1, 2, "defender attacker")])
def test_the_side_with_more_cards_left_plays_them_first(red, blue, sides):
    battle = draw(start(FACING, red=red, blue=blue), "end")
    assert [battle.to_act, play(battle, "end").to_act] == sides.split()


def test_a_card_that_is_left_activates_the_group_and_not_its_leader_though_he_adds_his_dice():
    battle = play(draw(start(FACING, red=1), "end"), "activate RA1")
    assert (battle.state.command, thrown(order(battle, "fire", "rE1"), "volley")) == (None, [8 + 2])


def test_two_cards_activate_a_group_that_has_not_acted_without_its_leader():
    battle = holding("R>:s2 . . . r<\nR:activated", 2)
    assert offered(battle) == {"activate RA1", "end"}
    order(play(battle, "activate RA1"), "fire", "rE1")
    assert (hand(battle), thrown(battle, "volley")) == (0, [8 + 2])


def test_two_cards_activate_a_formation_that_has_no_leader():
    battle = play(holding(f"R>:line\nR>:line{FAR}", 2), "activate RA1")
    assert where(move(battle, "B1", "33"), "RA1", "RA2") == "B1 B2"


def test_three_cards_activate_a_leader_who_has_not_acted_and_his_own_card_then_does_nothing():
    battle = holding(f"R:s1 R:s2{FAR}", 3)
    assert "has had his activation" in refused(battle, "activate Red")
    play(battle, "activate Red2")
    assert (hand(battle), battle.state.leading[:2]) == (0, ("Red2", 2))
    assert draw(battle, "Red2").state.leading.leader == "Blue"
    assert "takes 3 command cards" in refused(holding(f"R:s1 R:s2{FAR}", 2), "activate Red2")


@pytest.mark.parametrize(("cards", "words"), [(3, "activate Red2"), (4, "bonus Red2")])
def test_cards_activate_a_leader_who_is_yet_to_come_on_and_he_brings_his_groups(cards, words):
    battle = play(holding(f"R:s1 P R:late:c2:s2{FAR}", cards), words, "deploy RC1 B2")
    assert (hand(battle), where(battle, "Red2", "RC1"), may(battle, "activate Red2 RC1")) == (0, "B2 B2", True)


@pytest.mark.parametrize("name", ["RC1", "Blue", "vH8", "PB1", "Nobody"])
def test_but_nothing_else_that_is_off_the_board_or_not_ones_own(name):
    assert "one of your own" in refused(holding(f"R:s1 P R:late:c2:s2{FAR}", 3), f"activate {name}")


def test_four_cards_give_a_leader_who_has_acted_a_bonus_with_groups_that_have():
    battle = play(holding(f"R:s2:activated{FAR}", 4), "bonus Red")
    assert (hand(battle), battle.state.leading.initiatives) == (0, 2)
    assert "had its activation" in refused(play(battle, "activate Red RA1", "end"), "activate Red RA1")
    assert "takes 4 command cards" in refused(holding(f"R:s2{FAR}", 3), "bonus Red")


def test_a_bonus_uses_up_neither_his_turn_nor_theirs():
    battle = play(holding(f"R:s1 R:s2{FAR}", 4), "bonus Red2", "activate Red2 RB1", "end")
    assert may(draw(battle, "Red2"), "activate Red2 RB1")


@pytest.mark.parametrize(("cards", "plays"), [(2, {"RA1"}), (3, {"RA1", "Red2"}), (4, {"RA1", "Red2"})])
def test_a_group_or_a_leader_may_interrupt_but_no_bonus_or_ambuscade(cards, plays):
    battle = draw(start(f"R:s1 O:s1 P R:late{FAR}", red=cards), "Blue")
    assert battle.to_act == "attacker"
    assert offered(battle) == {*(f"activate {piece}" for piece in plays), "later", "never", "end"}


def test_the_interrupted_activation_goes_on_afterwards():
    battle = play(draw(start(FACING, red=2), "Blue"), "activate RA1")
    play(order(battle, "fire", "rE1"), "end")
    assert (battle.to_act, battle.state.leading[:2]) == ("defender", ("Blue", 2))


def test_a_leader_who_is_shot_in_the_interruption_loses_his_activation():
    battle = stack(play(draw(start(FACING, red=2), "Blue"), "activate RA1"), "end")
    play(order(battle, "fire", "rE1", handful(10, "66") + "66 1 1 1"), "end")
    assert (where(battle, "Blue"), battle.turn) == ("gone", 2)


def test_an_activation_that_is_bought_can_be_interrupted_but_an_interruption_cannot():
    battle = play(holding("R R . r r", 4, blue=2), "activate RA1")
    assert (battle.step, battle.to_act) == ("interrupt", "defender")
    assert play(battle, "activate rD1").state.acting.unit == "rD1"
    assert play(battle, "end").state.acting.unit == "RA1"


def test_a_side_with_one_card_is_not_asked():
    assert draw(start(FACING, red=1), "Blue").to_act == "defender"


@pytest.mark.parametrize(("answer", "asked"), [("end", [True, True]), ("later", [False, True]), ("never", [False] * 2)])
def test_the_question_can_be_switched_off_for_the_turn_or_for_good(answer, asked):
    battle = play(draw(start("R . r:s1 r:s1", red=2), "Blue"), answer)
    assert [draw(battle, cards).step == "interrupt" for cards in ("Blue2", "end red red Blue")] == asked


def test_and_on_again():
    battle = play(draw(play(draw(start(FACING, red=2), "Blue"), "never"), "end Red"), "ask")
    assert draw(battle, "red red Blue").step == "interrupt"


def test_a_battle_has_thirty_turns_unless_its_scenario_says():
    drawn = scenario(FACING)
    del drawn.options["turns"]
    battle = Battle.start(drawn, dice=lambda sides: sides)
    assert (battle.outcome.reason, len(rolls(battle, facts.Draw("end_of_chapter")))) == ("nightfall", 30)
