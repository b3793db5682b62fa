"""Every figure in a preview is held to the dice, by the meanings in oracle.py."""

import pytest

from game.core.actions import Action
from tests.previews import check_preview
from tests.rulesets.skirmish.pictures import active, charge, holding, order, start
from tests.tabletop.pictures import play

WIDE = " ." * 6
FIGHT = {"roll", "odds", "loses", "gets_there", "The enemy's dice"}
VOLLEY = {"roll", "kills", "Shock on,", "Shock to expect", "Kills to expect"}
FENCE = " ".join(f"B{row}-C{row}" for row in range(1, 9))


def checked(battle, words):
    return check_preview(battle.ruleset, battle.state, Action.parse(words))


@pytest.mark.parametrize(
    ("picture", "words", "keys"),
    [
        (f"R>:x1 ~ ~{WIDE} v", "move RA1 C1", {"tag", "pace_1", "pace_2"}),
        (f"D>:canter{WIDE} v", "move DA1 D1", {"tag", "pace_2", "pace_canter", "pace_gallop"}),
        (f".\nR:line:x1 R:line{WIDE} v", "wheel RA2 left", {"comes_round"}),
        ("R>:4:x1 . . r<:4:stubborn", "charge RA1 rD1", FIGHT | {"pace_1", "pace_2", "pace_run"}),
        ("R>:3:stubborn k^:3", "charge RA1 kB1", FIGHT | {"pace_1"}),
        ("R>:3:s1:first_fire . ~r^", "fire RA1 rC1", VOLLEY | {"Shock doubled:"}),
        ("R>:2:line . r<:1\nR>:2:line:first_fire", "fire RA1 rC1", VOLLEY | {"Other groups' dice"}),
    ],
)
def test_an_order(picture, words, keys):
    assert checked(active(picture), words) == keys


def test_a_pace():
    assert checked(order(active("R>:4:x1 . . r<:4"), "charge", "rD1"), "pace RA1 run") == FIGHT | {"pace_run"}


def test_quick_fire():
    assert checked(play(holding("R>:2:s2:quick_fire . r<", 2), "quick_fire RA1"), "fire RA1 rC1") == VOLLEY


def test_a_leaders_move():
    assert checked(start(f"R:s2{WIDE} v", fence=FENCE), "move Red C1") == {"gets_there", "tag"}


@pytest.mark.parametrize(("picture", "dice"), [("R> . . . k<", "66"), (". . . R> k< ~", "")])
def test_an_evasion(picture, dice):
    assert checked(charge(picture, dice), "evade kE1") == {"caught", "leaves"}
