"""The search, at small efforts. Its strength is measured by benchmarks/ladder.py."""

import pytest

from game import Battle, computer
from game.ai.advice import advise
from game.ai.evaluation import chance_of_winning, networks
from game.ai.planning import Effort
from game.ai.players import Marshal
from game.core.ruleset import Reading
from game.custom import CustomBattle
from game.rulesets import DEFAULT
from tests.rulesets.battleboard.pictures import below, play, shots, start, where

SMALL = Effort(positions=150, finalists=2, replies=1)
INSIDE = " ".join(f"{row}{column}" for row in (1, 2) for column in range(1, 7))


def one_step(battle, marshal):
    began, actions = (battle.step, battle.to_act), []
    while (battle.step, battle.to_act) == began:
        actions.append(marshal.choose(battle))
        battle.play(actions[-1])
    return actions


def lead(battle, turns=1):
    marshal = Marshal(1, SMALL)
    while battle.to_act and (battle.turn, battle.state.phasing) <= (turns, "attacker"):
        battle.play(marshal.choose(battle) if battle.to_act == "attacker" else battle.legal_actions()[-1])
    return battle


def test_a_seed_repeats_a_plan():
    first, second = (one_step(Battle.start("dreux"), Marshal(3, SMALL)) for _ in range(2))
    assert first == second and len(first) > 1


def test_he_never_sees_the_dice_to_come():
    """He plans alike whether every die will hit or miss, and asks for none."""
    plans = []
    for fate in (1, 6):
        asked = []
        battle = Battle.start(
            "dreux", seed=fate, dice=lambda sides, fate=fate, asked=asked: asked.append(sides) or fate
        )
        plans.append(one_step(battle, Marshal(3, SMALL)))
        assert (asked, battle.generator.rolled) == ([], 0)
    assert plans[0] == plans[1]


def test_with_no_time_at_all_he_still_plays_legally_to_the_end():
    battle, marshal = (
        Battle.start(CustomBattle(DEFAULT, 2).finished(), seed=2),
        Marshal(1, Effort(10**6, 4, 6, seconds=0)),
    )
    while battle.to_act:
        battle.play(marshal.choose(battle))
    assert battle.outcome.reason != "conceded"


def test_he_plans_afresh_after_an_undo():
    battle, marshal = Battle.start("dreux"), Marshal(1, SMALL)
    battle.play(marshal.choose(battle))
    battle.undo()
    play(battle, "move A1 43", "move A2 44")
    assert one_step(battle, marshal)


def test_he_rides_into_an_open_citadel():
    assert lead(start("G . ! . . f")).outcome.reason == "citadel"


def test_he_brings_two_units_against_one():
    battle = start("""
        . . . . . f
        . . e . . .
        . . . . . .
        . E E . . .""")
    assert len(shots(lead(battle), "attack")) == 2


def test_he_storms_an_unguarded_gate():
    picture = """
        f . . . . .
        . . . . . .
        . . . . . .
        . . . . P P"""
    battle = lead(start(picture, wall=below(2), bridges="25-35", fortified=INSIDE), turns=3)
    assert any(square[0] in "12" for square in where(battle, "P45", "P46"))


def test_he_holds_the_gate():
    picture = """
        . . . . p f
        . . . . . .
        . . . . . .
        . . . . F .
        . . . . F F"""
    battle = play(start(picture, wall=below(2), bridges="25-35", fortified=INSIDE), "move F45 35", "end")
    one_step(battle, Marshal(1, SMALL))
    assert "25" in where(battle, "p15", "f16")


def test_he_watches_the_clock():
    """On the last turn, level losses lose for the attacker, so he takes a fight that is no better than even."""
    assert shots(lead(start("F . f . . f", turns=1)), "attack")


def test_the_chance_follows_the_plain_facts():
    def chance(picture):
        return chance_of_winning(DEFAULT, start(picture).state, "attacker")

    far = "\n. . . . . ." * 4
    outnumbered, level, outnumbering = (
        chance(f"{north}{far}\n{south}")
        for north, south in (
            ("p p p p g g", "P P P . . ."),
            ("p p p p . .", "P P P P . ."),
            ("p p p . . .", "P P P P G G"),
        )
    )
    assert outnumbered < 0.3 < level < 0.7 < outnumbering
    assert chance_of_winning(DEFAULT, play(Battle.start("dreux"), "concede").state, "defender") == 1


@pytest.mark.parametrize("name", ["dreux", "brescia"])
def test_the_weights_fit_the_features(name):
    """If this fails, run scripts/fit_weights.py."""
    battle, captain = Battle.start(name, seed=1), computer("captain", 1)
    while battle.to_act:
        if isinstance(reading := DEFAULT.tactics.read(battle.state), Reading):
            assert len(networks(DEFAULT.tactics.weights)[reading.situation].direct) == len(reading.features) + 1
        battle.play(captain.choose(battle))


def test_a_hint_is_legal_and_gives_its_numbers():
    battle = start("G f G . . f\n. G . . . f")
    advice = advise(DEFAULT, battle.state)
    assert (advice.action.verb, advice.action.target) == ("fire", "f12")
    assert "hits 67%" in advice.reason and "chance of winning" in advice.reason
