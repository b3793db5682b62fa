"""What the view must show, odds against sums worked by hand, and the reasons that are given for refusals."""

import pytest

from game.core.actions import Action
from tests.rulesets.skirmish.pictures import FAR, active, draw, fire, handful, holding, midfield, start
from tests.tabletop.pictures import play


def view(battle):
    return battle.ruleset.display.view(battle.state)


def notice(battle, label):
    return next((each for each in view(battle).notices if label in each.label.lower()), None)


def counter(battle, name):
    return next(each for each in view(battle).counters if each.id == name)


def odds(battle, words):
    return battle.ruleset.display.preview(battle.state, Action.parse(words)).odds


def test_the_view_shows_the_card_just_drawn():
    (chip,) = notice(draw(start("R . r"), "Blue"), "drawn").chips
    assert "Blue" in chip.text and chip.side == "defender"
    assert [chip.side for chip in notice(holding("R . r", 2), "drawn").chips] == ["attacker"]


def test_the_view_tells_every_pair_of_hands_apart():
    shown = {notice(start("R . r", red=red, blue=blue), "hand") for red in range(5) for blue in range(5)}
    assert len(shown) == 25


def test_the_view_shows_what_is_left_in_the_deck():
    chips = notice(start("R:s1 R:s1 . r", red=1, blue=4), "deck").chips
    ours, theirs, neither = (
        [chip.text for chip in chips if chip.side == side] for side in ("attacker", "defender", None)
    )
    assert "Leader Red2" in ours and "Leader Red" not in ours and any("3" in text for text in ours)
    assert (theirs, len(neither)) == (["Leader Blue"], 1)


def test_the_view_shows_the_active_leaders_initiatives_and_range():
    battle = start(f"R:s3:x1{FAR}")
    assert "3" in notice(battle, "drawn").text
    assert "2" in notice(play(battle, "rally Red RA1"), "drawn").text
    (zone,) = (zone for zone in view(battle).zones if zone.style == "command")
    assert [battle.state.grid.named[name] in zone.squares for name in ("D1", "E1")] == [True, False]


def test_the_view_shows_force_morale():
    tally = view(fire(f"R> . r<:1{FAR}", handful(8, "4") + "6 6")).tallies["defender"]
    assert (tally.lost, tally.limit) == (2, 10)


def test_a_counter_shows_men_shock_and_facing():
    shown = counter(start("R>:5:x3 . r"), "RA1")
    assert (shown.strength, shown.facing) == ((5, 8, 3, "shock"), 1)


def test_a_counter_shows_each_state_of_loading():
    battle = play(active("R:rifle:unloaded R:rifle:unloaded R:rifle R:rifle:presented . r"), "load RA1")
    assert len({counter(battle, name).marks for name in ("RA1", "RB1", "RC1", "RD1")}) == 4


def test_the_odds_of_a_volley():
    """Each of eight dice hits half the time, and a sixth of the hits kill."""
    assert pytest.approx(1 - (11 / 12) ** 8) in [each.chance for each in odds(active("R> . r<"), "fire RA1 rC1").also]


def test_the_odds_of_a_run_count_its_shock():
    """A second shock costs the chargers a die."""
    battle = play(active("R>:x1 . . . r<"), "charge RA1 rE1")
    assert [odds(battle, f"pace RA1 {pace}").dice for pace in ("2", "run")] == [6, 5]


@pytest.mark.parametrize(
    ("ours", "theirs", "wins", "loses"), [("", ":stubborn", 0, 2 / 9), (":stubborn", "", 2 / 9, 0)]
)
def test_a_round_that_stubborn_troops_would_lose_by_one_is_shown_as_neither_won_nor_lost(ours, theirs, wins, loses):
    """With a die a side, each leads by one 2 times in 9, and never by more."""
    shown = odds(active(midfield(f"R>:4:x4{ours} r<:4:x4{theirs}")), "charge RH1 rI1")
    assert (shown.chance, shown.also[1].chance) == pytest.approx((wins, loses))


def test_the_odds_of_a_charge_through_friends_leave_out_the_support_that_this_loses():
    battle = active("R>:line K . r<\nR>:line K\n. K")
    assert odds(battle, "charge RA1 rD1").dice == 6


def test_the_odds_of_fisticuffs():
    """With three dice a side, the kills are level 245 times in 729."""
    assert odds(active(midfield("R>:4 r<:4")), "charge RH1 rI1").chance == pytest.approx((729 - 245) / 2 / 729)


@pytest.mark.parametrize(
    ("picture", "words", "reason", "rule"),
    [
        ("R> R", "load RB1", "Finish with 1st Regulars", "6.3"),
        ("R>", "load RA1", "loaded already", "9.1"),
        ("G>:limbered:unloaded", "load GA1", "must unlimber", "8.1"),
        ("R>", "limber RA1", "for a gun", "8.1"),
        ("R>", "detach RA1", "in no formation", "7.2"),
        ("R>", "turn RA1 east", "already", "8.2"),
        ("R>", "wheel RA1 left", "Only a line", "8.2"),
        ("R>", "form RA1 line left", "by itself", "7.3"),
        ("R:line R:line", "form RA1 line left", "already", "7.3"),
        ("D:line D:line", "form DA1 square right", "form no square", "7.1"),
        ("R:line R:line", "wheel RA1 left", "no room", "8.2"),
        ("R>", "move RA1 H1", "too far", "8.2"),
        ("D> #", "move DA1 B1", "Only men on foot", "8.3"),
        ("D>:gallop . r", "fire DA1 rC1", "at the gallop", "8.1"),
        ("R>:unloaded . r", "fire RA1 rC1", "must be loaded", "9.1"),
        ("R> . r", "fire RA1 rC1 ball", "Only a gun", "9.2"),
        ("R> . r", "card RA1 crashing_volley", "takes 2 command cards, and you hold 0", "5.4"),
    ],
)
def test_a_refusal_gives_its_reason_and_its_rule(picture, words, reason, rule):
    refusal = active(picture + FAR).refusal(Action.parse(words))
    assert reason in refusal.reason and refusal.rule == rule


@pytest.mark.parametrize(
    ("troops", "square", "reason"),
    [("R", "H1", 'within 6"'), ("K", "H1", 'within 9"'), ("R", "A2", "free square"), ("D", "B2", "Only men on foot")],
)
def test_so_does_one_to_come_on(troops, square, reason):
    assert reason in start(f"P {troops}:late\nR #{FAR}").refusal(Action("deploy", f"{troops}B1", square)).reason
