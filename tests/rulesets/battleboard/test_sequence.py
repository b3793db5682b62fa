"""Rule 4: the steps of a phase, and who decides in each."""

from tests.rulesets.asking import offered, refusal, rolls, where
from tests.rulesets.battleboard.pictures import fight, play, skip_to, start

APART = """
    f . . . . r
    . . . . . .
    . . . . . .
    . . . . . .
    F . . . . R"""


def now(battle):
    return battle.turn, battle.step, battle.to_act


def test_4_the_steps_of_a_phase_in_order():
    battle = start("""
        f c . . . r
        F F . . . .
        . . . . . .
        . . . . . R""")
    seen = [now(battle)]
    for orders in (["end"], ["end"], ["fire F21 f11", "fire F22 f11"], ["end"], ["fire f11 F21"]):
        seen.append(now(play(battle, *orders)))
    assert seen == [
        (1, "move", "attacker"),
        (1, "react", "defender"),
        (1, "allocate", "attacker"),
        (1, "hinder", "defender"),
        (1, "return", "defender"),
        (1, "move", "defender"),
    ]


def test_4_a_turn_is_both_phases_and_empty_steps_are_skipped():
    battle = start(APART)
    assert [now(play(battle, "end")) for _ in range(4)] == [
        (1, "react", "defender"),
        (1, "move", "defender"),
        (1, "react", "attacker"),
        (2, "move", "attacker"),
    ]


def test_4_each_unit_moves_once_and_the_step_ends_when_all_have():
    battle = play(start(APART), "move R56 55")
    assert not offered(battle, "move R56")
    assert play(battle, "move F51 52").step == "react"


def test_4_only_horse_react():
    picture = """
        fl c ps g e hl
        .  . .  . . .
        F  . .  . . ."""
    battle = skip_to(start(picture), "react")
    assert {action.piece for action in battle.legal_actions()} == {"g14", "e15", "h16", ""}


def test_4_horse_react_once_and_still_have_their_own_move():
    battle = play(skip_to(start(APART), "react"), "move r16 14")
    assert now(battle) == (1, "move", "defender")
    assert where(play(battle, "move r16 34"), "r16") == ["34"]


def test_4_no_die_is_rolled_until_every_target_is_named():
    battle = play(skip_to(start("F f . . f F"), "allocate"), "fire F11 f12")
    assert not rolls(battle)
    assert len(rolls(play(battle, "fire F16 f15"), "attack")) == 2


def test_4_return_fire_cannot_be_ended():
    battle = fight("F f F . . .", "fire F11 f12", "fire F13 f12")
    assert offered(battle) == {"fire f12 F11", "fire f12 F13"}
    assert "cannot be ended" in refusal(battle, "end")


def test_4_units_that_are_hit_stay_until_the_losses():
    battle = fight("F f F . . f", "fire F11 f12", "fire F13 f12", dice=[1, 6, 1])
    assert where(battle, "f12") == ["12"]
    assert where(play(battle, "fire f12 F11"), "F11", "f12", "F13") == [None, None, "13"]
