"""The odds that are shown beforehand, against sums worked by hand, and the reasons that are given for refusals."""

from math import comb

import pytest

from game import Battle
from game.core.actions import Action
from tests.previews import check_preview
from tests.rulesets.pike_and_shot.pictures import skip_to, start
from tests.tabletop.pictures import play


def chances(picture, step, words, **setting):
    battle = skip_to(start(picture, **setting), step)
    odds = battle.ruleset.display.preview(battle.state, Action.parse(words)).odds
    return {"Each hits": odds.chance} | {each.label: each.chance for each in odds.also}


def test_the_odds_of_a_volley():
    """Four dice hit on 5, and are saved on 5: each is a casualty two times in nine."""
    assert chances("M> . s", "shoot", "fire MA1 sC1") == pytest.approx(
        {
            "Each hits": 1 / 3,
            "Target saves on 5+": 1 / 3,
            "Causes a casualty": 1 - (7 / 9) ** 4,
            "Target loses a base": (2 / 9) ** 4,
        }
    )


def test_the_odds_of_heavy_guns_through_smoke():
    """Three dice hit on 4, with no save. Two casualties need two hits in the clear, or all three in smoke."""
    odds = chances("Y> . s:xx", "shoot", "fire YA1 sC1", smoke="B1")
    assert (odds["Causes a casualty"], odds["Target loses a base"]) == pytest.approx((7 / 8, (4 / 8 + 1 / 8) / 2))


def test_the_odds_of_a_charge():
    """Each die is a casualty one time in three. The elite horse fail their test only by failing twice."""
    assert chances("C>:elite:ferocious . p<:levy", "charge", "charge CA1 pC1") == pytest.approx(
        {
            "Each hits": 1 / 2,
            "They lose a base from fright": 5 / 6,
            "You lose a base, shying at contact": 1 / 4,
            "They lose a base in melee": 1 / 81,
            "You lose a base to their 8 dice": 1 - (256 + 8 * 128 + 28 * 64 + 56 * 32) / 3**8,
        }
    )


def preview_after(picture, declared, words):
    battle = play(start(picture), declared)
    return battle.ruleset.display.preview(battle.state, Action.parse(words))


def test_a_charge_is_previewed_after_those_that_are_declared():
    """The shot are struck in the flank first, so they do not fire. Twelve dice and eight make casualties on 5 in 12."""
    shown = preview_after("C> . m<\n.\n. . C^", "charge CC3 mC1", "charge CA1 mC1")
    fewer_than_four = sum(comb(20, count) * (5 / 12) ** count * (7 / 12) ** (20 - count) for count in range(4))
    assert dict(shown.facts)["Met by"] == "No fire"
    assert shown.odds.also[0].chance == pytest.approx(1 - fewer_than_four)


def test_a_charge_that_an_earlier_one_would_block_shows_no_odds():
    shown = preview_after(", , , s>\nC> . . . . s<\n, , , C^ ,", "charge CD3 sD1", "charge CA2 sF2")
    assert not shown.odds and "Blocked" in dict(shown.facts)


@pytest.mark.parametrize(
    ("picture", "setting", "step", "words", "keys"),
    [
        ("M>:battalion_gun . %s:xxx", {}, "shoot", "fire MA1 sC1", "halved saves any_casualty takes_a_base"),
        ("Y> . s", {"smoke": "B1"}, "shoot", "fire YA1 sC1", "halved_by_smoke saves"),
        ("K>:good . n . . w", {}, "shoot", "fire KA1 nC1", "kills_general"),
        ("M>:bow . S . w", {}, "move", "fire MA1 wE1", "halved"),
        ("Z> . . . w", {"wall": "C1-D1"}, "shoot", "batter ZA1 D1", "roll breach"),
        ("C> . . . . . s<", {"smoke": "B1"}, "charge", "charge CA1 sG1", "stopped_by_smoke"),
        ("S> n k<", {}, "charge", "charge SA1 kC1", "round_takes_a_base reply_takes_a_base"),
        (
            "C>:elite:ferocious:poorgen . b<:fanatic:goodgen",
            {},
            "charge",
            "charge CA1 bC1",
            "ferocity_takes_a_base points_take_a_base",
        ),
    ],
)
def test_every_figure_is_what_the_dice_then_give(picture, setting, step, words, keys):
    battle = skip_to(start(picture, **setting), step)
    assert set(keys.split()) <= check_preview(battle.ruleset, battle.state, Action.parse(words))


@pytest.mark.parametrize(
    ("picture", "step", "words", "reason", "rule"),
    [
        ("P> . c<\nS> . s", "charge", "charge PA1 cC1", "front of horse", "8.1"),
        ("s C> . s", "charge", "charge CB1 sA1", "to its front", "8.1"),
        ("C> . s", "charge", "cancel CA1", "no charge", "8.2"),
        ("C> % s", "move", "move CA1 B1", "may not enter a wood", "7.4"),
        ("Y> . s", "move", "move YA1 B1", "do not move", "7.1"),
        ("M> . . s", "move", "move MA1 C3", "beyond its move of 8", "7.2"),
        ("M> . . s", "move", "fix MA1", "no plug bayonets", "7.7"),
        ("A> . . s", "move", "limber AA1", "Only light and galloper", "7.6"),
        ("M> . s\n. . . . . . s", "shoot", "fire MA1 sG2", "its range is 20", "9.1"),
        ("M> . s\n.\ns", "shoot", "fire MA1 sA3", "outside its arc", "9.2"),
        ("M> . s s", "shoot", "fire MA1 sD1", "no line of fire", "9.2"),
        ("M> . s\nR> . s", "shoot", "fire RA2 sC2", "pistols only in a charge", "9.5"),
        ("A> . . . s\n. . s", "shoot", "fire AA1 sE1", "nearest target", "9.6"),
    ],
)
def test_a_refusal_gives_its_reason_and_its_rule(picture, step, words, reason, rule):
    refusal = skip_to(start(picture), step).refusal(Action.parse(words))
    assert reason in refusal.reason and refusal.rule == rule


def test_the_track_speaks_of_mines_only_in_a_battle_that_has_them():
    battles = (Battle.start(name, seed=1) for name in ("the-frontier-town", "walcourt"))
    assert [battle.ruleset.display.view(battle.state).track[0] for battle in battles] == ["Mines", "Initiative"]
