"""The learned marshal, in positions whose right answer is plain. His strength is measured by the benchmarks."""

import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from game import Battle, computer
from game.ai.efforts import BRISK
from game.ai.players import Marshal
from game.ai.winning_chances import chance_of_winning
from game.custom import CustomBattle
from game.rulesets import DEFAULT
from game.rulesets.battleboard.marshal.network import WEIGHTS
from tests.rulesets.asking import where
from tests.rulesets.battleboard.pictures import below, play, shots, start
from training import setups

INSIDE = " ".join(f"{row}{column}" for row in (1, 2) for column in range(1, 7))


class BriskMarshal(Marshal):
    effort = BRISK


def one_step(battle, marshal):
    began, actions = (battle.step, battle.to_act), []
    while (battle.step, battle.to_act) == began:
        actions.append(marshal.choose(battle))
        battle.play(actions[-1])
    return actions


def lead(battle, turns=1, side="attacker"):
    """The marshal has one side, until the end of its phase in that turn. The other side stands and fires."""
    marshal, enemy = BriskMarshal(1), computer("hold", 1)
    while battle.to_act and (battle.turn, battle.state.phasing) <= (turns, side):
        battle.play((marshal if battle.to_act == side else enemy).choose(battle))
    return battle


def orders(battle, side="attacker"):
    return [record.action for record in battle.records if record.side == side]


def test_a_seed_repeats_a_plan():
    first, second = (one_step(Battle.start("dreux"), computer("marshal", 3)) for _ in range(2))
    assert first == second and len(first) > 1


def test_he_never_sees_the_dice_to_come():
    """He plans alike whether every die will hit or miss, and asks for none."""
    plans = []
    for fate in (1, 6):
        asked = []
        battle = Battle.start(
            "dreux", seed=fate, dice=lambda sides, fate=fate, asked=asked: asked.append(sides) or fate
        )
        plans.append(one_step(battle, BriskMarshal(3)))
        assert (asked, battle.generator.rolled) == ([], 0)
    assert plans[0] == plans[1]


@pytest.mark.parametrize("seed", range(6))
def test_he_plays_legally_to_the_end_whatever_the_umpire_has_set(seed):
    battle = Battle.start(setups.training_battle(Random(f"test {seed}")), seed=seed)
    players = {"attacker": computer("colonel", 1), "defender": computer("random", 1) if seed % 2 else BriskMarshal(1)}
    while battle.to_act:
        battle.play(players[battle.to_act].choose(battle))
    assert battle.outcome.reason != "conceded"


def test_he_plans_afresh_after_an_undo():
    battle, marshal = Battle.start("dreux"), BriskMarshal(1)
    battle.play(marshal.choose(battle))
    battle.undo()
    play(battle, "move A1 43", "move A2 44")
    assert one_step(battle, marshal)


def test_he_deploys_his_leaders_with_units():
    battle, marshal = Battle.start(CustomBattle(DEFAULT, 2).finished(), seed=2), BriskMarshal(1)
    while battle.step == "deploy":
        battle.play(marshal.choose(battle))
    units = {piece.square for piece in battle.pieces if piece.kind not in ("leader", "light_guns")}
    leaders = [piece.square for piece in battle.pieces if piece.kind == "leader"]
    assert leaders and units.issuperset(leaders)


def test_he_rides_into_an_open_citadel():
    assert lead(start("G . ! . . f")).outcome.reason == "citadel"


def test_he_brings_two_units_against_one():
    battle = start("""
        . . . . . f
        . . e . . .
        . E . . . .
        . . E . . .""")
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
    one_step(battle, BriskMarshal(1))
    assert "25" in where(battle, "p15", "f16")


def test_he_watches_the_clock():
    """On the last turn, level losses lose for the attacker, so he takes a fight that is no better than even."""
    assert shots(lead(start("F . f . . f", turns=1)), "attack")


def test_he_takes_the_long_way_round_to_an_enemy_who_sits_still():
    path = Path(__file__).with_name("long-way-round.yaml")
    battles = [lead(Battle.start(path, seed), turns=13) for seed in range(3)]
    assert all(shots(battle, "attack") for battle in battles)
    assert not any(action.verb == "leave" for battle in battles for action in orders(battle))
    assert sum(battle.outcome.winner == "attacker" for battle in battles) >= 2


def test_he_finishes_a_beaten_enemy_though_nightfall_would_do():
    picture = """
        . . . . . .
        . g g . p p
        . . . . . .
        . . . . . .
        . . . . . .
        F . . . . ."""
    battle = lead(start(picture, dice=[1] * 40), turns=8, side="defender")
    assert (battle.outcome.winner, battle.outcome.reason) == ("defender", "broken")


def test_he_builds_a_bridge_where_there_is_no_other_way():
    picture = """
        . . f . . .
        . . . . . .
        . . . . . .
        . G B G . ."""
    battle = lead(start(picture, river=below(3)), turns=10)
    assert "bridge" in [action.verb for action in orders(battle)]


def test_he_fires_back_at_the_attacker_whose_loss_breaks_the_army():
    """The gendarmes are 3 of 5 points, and the foot 2; the army breaks at 60%. Both are hit on the same number."""
    battle = play(
        start("G p F . . .\n. . . . . .\n. . . . p p", dice=[6, 6], break_at=60), "fire G11 p12", "fire F13 p12"
    )
    assert (battle.step, str(computer("marshal").choose(battle))) == ("return", "fire p12 G11")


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
    assert outnumbered < 0.25 < level < 0.7 < outnumbering
    assert chance_of_winning(DEFAULT, play(Battle.start("dreux"), "concede").state, "defender") == 1


def test_the_weights_are_small_and_need_no_training_package():
    script = "import sys, game; b = game.Battle.start('dreux'); assert 'numpy' not in sys.modules; "
    script += "game.computer('colonel').choose(b); assert not {'numba', 'scipy', 'training'} & set(sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
    assert WEIGHTS.stat().st_size < 2_000_000


def test_he_brings_up_pontoniers_from_the_rear_and_nobody_leaves():
    picture = ". . f . . .\n" + ". . . . . .\n" * 4 + ". G B G . ."
    verbs = [action.verb for action in orders(lead(start(picture, river=below(3)), turns=6))]
    assert "bridge" in verbs and "leave" not in verbs


def test_he_fights_a_hopeless_battle_out():
    battle = lead(start(". . f . . .\n" + ". . . . . .\n" * 4 + ". G F G . .", river=below(3)), turns=13)
    assert (battle.outcome.winner, battle.outcome.reason) == ("defender", "nightfall")
