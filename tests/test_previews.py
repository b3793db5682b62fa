"""The battleboard's previews are true, and the check that says so catches one that is not."""

import pytest

from game import Battle
from game.core.actions import Action
from game.core.view import Item, Prospect
from tests import courses
from tests.contract import brawl
from tests.previews import check_arrows, check_preview
from tests.rulesets.battleboard.pictures import play, scenario, skip_to, start

PRESS = scenario(
    """
    l  .  ^c .  l  .
    f  +pl c fs r  g
    G  FL P  C  ES R
    .  C  L  .  H  .""",
    stream="24-34 25-35",
    turns=3,
)
TOLLS = {f"{side}_{toll}" for side in ("attacker", "defender") for toll in ("units", "points", "breaks")}
FIRE = Action.parse("fire G11 f12")


def test_every_figure_on_the_battleboard_is_held_to_the_dice():
    verified = set()
    for seed in range(3):
        verified |= set(brawl(Battle.start(PRESS, seed=seed), seed, {"leave": 0.02, "fire": 2}, keenness=1))
    assert verified >= {
        "roll",
        "odds",
        "arrow",
        "with_others",
        "if_hindered",
        "return_fire",
        "if_fired_back_at",
        *TOLLS,
    }


@pytest.mark.parametrize("row", ["G l . . . f", "G l f . . .", "G ll2 f . . ."])
def test_the_chance_of_killing_a_leader_who_is_overrun_is_true(row):
    battle = start(row)
    assert check_preview(battle.ruleset, battle.state, Action.parse("move G11 12")) == {"kills_a_leader"}


def check_falsified(falsify):
    """Gendarmes with a leader hit foot in a village on 1 to 4, and the foot hit back on 1 or 2."""
    battle = skip_to(start("GL +f . . . f"), "allocate")
    shown = battle.ruleset.display.preview(battle.state, FIRE)
    return check_preview(battle.ruleset, battle.state, FIRE, falsify(shown))


def with_odds(**changes):
    return lambda shown: shown._replace(odds=shown.odds._replace(**changes))


def with_items(change):
    return lambda shown: with_odds(items=change(shown.odds.items))(shown)


def with_answer(chance, key="return_fire", is_estimate=False):
    return with_odds(also=(Prospect(key, "Return fire", chance, "defender", is_estimate),))


def with_fact(words):
    return lambda shown: shown._replace(facts=(("Then", words),))


def with_no_losses(shown):
    tolls = {side: toll._replace(points=0) for side, toll in shown.volley.tolls.items()}
    return shown._replace(volley=shown.volley._replace(tolls=tolls))


LIES = {
    "2 dice are shown, but 1 are rolled": with_odds(dice=2),
    "the title has 3 dice": with_odds(title="Attack: 3 dice"),
    "but it needs 4": with_odds(needed="Hits on 1–5"),
    "the face 1 is shown wrongly": with_odds(faces=(False, False, True, True, True, True)),
    "not shown: .*Village": with_items(lambda items: items[:-1]),
    "not shown: .*'−1'": with_items(lambda items: (*items[:-1], items[-1]._replace(amount="−2"))),
    "'Luck' is shown, but is no modifier": with_items(lambda items: (*items, Item("Luck", "+1", "6.3"))),
    "odds is shown as 0.6700, but is 0.6667": with_odds(chance=0.67),
    "return_fire is shown as 0.3300, but is 0.3333": with_answer(0.33),
    "return_fire is shown as 0.9000": with_answer(0.9, is_estimate=True),
    "no meaning for 'routs'": with_answer(1 / 3, key="routs"),
    "no meaning for 'arrives'": lambda shown: shown._replace(prospects=(Prospect("arrives", "", 1, "attacker"),)),
    "the 12% in .* is none of the figures": with_fact("It runs: 12%"),
    "the 33% in .* is none": lambda shown: with_fact("33%")(with_answer(1 / 3, is_estimate=True)(shown)),
    "attacker_points is shown as 0.0000": with_no_losses,
}


@pytest.mark.parametrize("complaint", LIES)
def test_a_falsified_preview_is_caught(complaint):
    with pytest.raises(AssertionError, match=complaint):
        check_falsified(LIES[complaint])


def test_a_true_preview_passes_and_so_does_an_estimate_that_says_so():
    assert check_falsified(with_fact("It answers: 33%")) == {"roll", "odds", "return_fire", *TOLLS}
    estimated = with_answer(0.4, is_estimate=True)
    assert "return_fire" in check_falsified(lambda shown: with_fact("about 40%")(estimated(shown)))


def test_a_falsified_tag_is_caught():
    battle = skip_to(start("G f . . . f"), "allocate")
    offer = battle.ruleset.display.offer(battle.state, FIRE)._replace(tag="83%")
    with pytest.raises(AssertionError, match="83%"):
        check_preview(battle.ruleset, battle.state, FIRE, offer=offer)


def test_a_falsified_arrow_is_caught(monkeypatch):
    battle = play(skip_to(start("G f F . . f"), "allocate"), "fire G11 f12")
    assert check_arrows(battle.ruleset, battle.state) == {"arrow"}
    monkeypatch.setattr("game.rulesets.battleboard.display.position_view.percent", lambda chance: "68%")
    with pytest.raises(AssertionError, match=r"arrow is shown as 0\.68"):
        check_arrows(battle.ruleset, battle.state)


def test_a_tree_that_is_too_large_is_sampled_and_a_wide_lie_is_still_caught(monkeypatch):
    monkeypatch.setattr(courses, "MOST_STEPS", 0)
    assert "return_fire" in check_falsified(with_answer(1 / 3))
    with pytest.raises(AssertionError, match=r"return_fire is shown as 0\.6667, but in .* samples"):
        check_falsified(with_answer(2 / 3))
