"""The odds that are shown beforehand, against sums worked by hand, and the reasons that are given for refusals."""

import pytest

from game.core.actions import Action
from tests.rulesets.pike_and_shot.pictures import skip_to, start


def chances(picture, step, words, **setting):
    battle = skip_to(start(picture, **setting), step)
    odds = battle.ruleset.display.preview(battle.state, Action.parse(words)).odds
    return {"Each hits": odds.chance} | {each.label: each.chance for each in odds.also}


def test_the_odds_of_a_volley():
    """Four dice hit on 5, and are saved on 5: each is a casualty two times in nine."""
    assert chances("M> . s", "shoot", "fire MA1 sC1") == pytest.approx(
        {"Each hits": 1 / 3, "It saves on 5+": 1 / 3, "Any casualty": 1 - (7 / 9) ** 4, "Takes a base": (2 / 9) ** 4}
    )


def test_the_odds_of_heavy_guns_through_smoke():
    """Three dice hit on 4, with no save. Two casualties need two hits in the clear, or all three in smoke."""
    odds = chances("Y> . s:xx", "shoot", "fire YA1 sC1", smoke="B1")
    assert (odds["Any casualty"], odds["Takes a base"]) == pytest.approx((7 / 8, (4 / 8 + 1 / 8) / 2))


def test_the_odds_of_a_charge():
    """Each die is a casualty one time in three. The elite horse fail their test only by failing twice."""
    assert chances("C>:elite:ferocious . p<:levy", "charge", "charge CA1 pC1") == pytest.approx(
        {
            "Each hits": 1 / 2,
            "Ferocity takes a base": 5 / 6,
            "Its points take a base": 1 / 4,
            "A round takes a base": 1 / 81,
            "Its 8 dice take a base": 1 - (256 + 8 * 128 + 28 * 64 + 56 * 32) / 3**8,
        }
    )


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
        ("M> . s\nR> . s", "shoot", "fire RA2 sC2", "Pistols are for charges", "9.5"),
        ("A> . . . s\n. . s", "shoot", "fire AA1 sE1", "nearest target", "9.6"),
    ],
)
def test_a_refusal_gives_its_reason_and_its_rule(picture, step, words, reason, rule):
    refusal = skip_to(start(picture), step).refusal(Action.parse(words))
    assert reason in refusal.reason and refusal.rule == rule
