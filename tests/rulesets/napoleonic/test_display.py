"""The odds that are shown beforehand, against sums worked by hand, and the reasons that are given for refusals."""

import pytest

from game import Battle
from game.core.actions import Action
from tests.rulesets.asking import refusal, result, rolls
from tests.rulesets.napoleonic.pictures import charge, order, play, skip_to, start

FAR = "\n." * 6 + "\n. . . . . . . . . . . i"


def preview(picture, step, words):
    battle = skip_to(start(picture), step)
    return battle.ruleset.display.preview(battle.state, Action.parse(words))


def chances(picture, step, words):
    return {each.label: each.chance for each in preview(picture, step, words).odds.also}


def test_the_odds_of_a_volley():
    """Three dice hit on 4, and half the hits are saved: each is a casualty one time in four."""
    assert preview("I> . i", "shoot", "fire IA1 iC1").odds.chance == 1 / 2
    assert chances("I> . i:x", "shoot", "fire IA1 iC1") == pytest.approx(
        {
            "Target saves on 4+": 1 / 2,
            "Causes a casualty": 37 / 64,
            "Disorders the target": 91 / 216,
            "Shakes the target": 10 / 64,
        }
    )


def test_the_odds_of_guns_at_a_square():
    """Two dice hit on 3, and only a 6 saves: each is a casualty five times in nine."""
    assert chances("A> . i:sq", "shoot", "fire AA1 iC1")["Causes a casualty"] == pytest.approx(1 - (4 / 9) ** 2)


def test_the_odds_of_a_charge():
    """Six dice hit on 3 and are saved on 4: one in three. The guns' one die hits on 5, saved on 4: one in six."""
    none, one = (2 / 3) ** 6, 6 * (1 / 3) * (2 / 3) ** 5
    assert chances("I> . . . a", "orders", "charge IA1 aE1") == pytest.approx(
        {"Gets there": 15 / 36, "You win": 1 - none - one / 6, "You lose": none / 6}
    )


def test_the_odds_of_a_groups_charge_count_the_supports_that_come_up_with_it():
    """The three supports score 3. The guns' one die cannot make that up, so the charge wins whatever is rolled."""
    battle = play(skip_to(start(". a>\n.\n.\nI I I\n. I"), "orders"), "muster IB4")
    shown = battle.ruleset.display.preview(battle.state, Action.parse("charge IB4 aB1")).odds.also
    assert {each.key: each.chance for each in shown if each.key != "gets_there"} == pytest.approx(
        {"wins": 1, "loses": 0}
    )


def test_a_charge_at_skirmishers_who_never_stand_shows_no_combat():
    shown = preview("I> . s<", "initiative", "charge IA1 sC1")
    assert (shown.odds, [(each.key, each.chance) for each in shown.prospects]) == (None, [("does_not_stand", 1)])


def test_ending_the_shooting_fires_as_the_arrows_show_whatever_the_first_volleys_do():
    battle = skip_to(start(". i . i .\n. . . . I\n. . I"), "shoot")
    arrows = battle.ruleset.display.view(battle.state).arrows
    shown = [(battle.state.at[arrow.start].id, battle.state.at[arrow.end].id) for arrow in arrows]
    assert shown == [("IE2", "iD1"), ("IC3", "iB1")]
    play(battle, "end", dice="411 1")
    assert [(roll.piece, roll.target) for roll in rolls(battle, "volley")] == shown


def test_the_odds_of_how_a_charge_is_met():
    assert chances("H> . . i<", "orders", "charge HA1 iD1")["Target forms square"] == pytest.approx(5 / 6)
    assert chances("H> . i<", "initiative", "charge HA1 iC1")["Target forms square"] == pytest.approx(4 / 6)
    assert chances("H> . s<", "initiative", "charge HA1 sC1")["Target does not stand"] == pytest.approx(5 / 6)
    assert chances("I> . i<", "initiative", "charge IA1 iC1")["Closing fire causes a casualty"] == pytest.approx(
        19 / 27
    )


@pytest.mark.parametrize(
    ("troops", "words", "throws"),
    [
        ("I", "move IA1 C1", {"Carried out in full (1 move)": 26}),
        ("I", "move IA1 E1", {"Carried out in full (2 moves)": 15, "Makes at least one move": 26}),
        ("I", "move IA1 G1", {"Carried out in full (3 moves)": 10, "Makes at least one move": 26}),
        ("I:march", "move IA1 C1", {"Carried out in full (1 move)": 35}),
        ("I:march:xx", "rally IA1", {"It is obeyed": 30}),
    ],
)
def test_the_odds_of_an_order(troops, words, throws):
    """Of 36 throws, 10 are 5 or less, 15 are 6 or less, 26 are 8 or less, 30 are 9 or less, and 1 is a blunder."""
    shown = preview(troops + FAR, "orders", words).prospects
    assert {each.label: round(36 * each.chance, 6) for each in shown} == throws


FIELD = """
    . . i . . . . . . . . i
    . . . . . . . . . . . .
    . . I I . % . . . . . .
    . . . . . . . . . . . .
    I:sq . . . . . . . . . . .
    . . . . . . . . . . . .
    . . . . . . . . . . . .
    i . . . . . . . . . . ."""


@pytest.mark.parametrize(
    ("step", "words", "reason", "rule"),
    [
        ("initiative", "rally IC3", "not an order for the initiative step", "13"),
        ("orders", "move IC3", "move UNIT SQUARE", "13"),
        ("orders", "move IC3 Z9", "no square", "13"),
        ("orders", "move iC1 D1", "not yours", "13"),
        ("orders", "charge IC3 ID3", "not an enemy", "13"),
        ("orders", "move Red1 C4", "a commander", "13"),
        ("orders", "move IC3 D3", "only one unit", "2.2"),
        ("orders", "move IC3 C2", "Only a charge", "2.3"),
        ("orders", "move IC3 F3", "Only skirmishers", "7.2"),
        ("orders", "move IC3 L8", "more than 3 moves", "7.1"),
        ("orders", "move IA5 A6", "does not move", "7.1"),
        ("orders", "charge IC3 iL1", "more than 3 moves", "8.1"),
        ("orders", "form IC3 limbered", "cannot take", "4.2"),
        ("orders", "join IC3 IA5", "neighbouring", "6.2"),
        ("commanders", "move Red1 L8", '36"', "6.6"),
        ("shoot", "fire IC3 iL1", "beyond its range", "9.1"),
    ],
)
def test_a_refusal_gives_its_reason_and_its_rule(step, words, reason, rule):
    said = refusal(skip_to(start(FIELD), step), words)
    assert reason in said and said.endswith(f"(rule {rule})")


@pytest.mark.parametrize(
    "waiting",
    [
        lambda: play(start("I" + FAR), "move IA1 B1"),
        lambda: charge("I> . l<:bande", dice="3"),
        lambda: order(start("I> . . i<"), "turn IA1", dice="66 5"),
    ],
    ids=["for a facing", "for a response", "in a blunder"],
)
def test_a_battle_that_is_conceded_in_the_middle_of_an_order_can_be_saved_and_opened(waiting, tmp_path):
    battle = waiting()
    battle.play("concede")
    battle.save(tmp_path / "conceded.yaml")
    assert result(Battle.load(tmp_path / "conceded.yaml")) == result(battle)
