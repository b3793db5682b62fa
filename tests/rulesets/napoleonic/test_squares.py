"""The table for forming square, and sudden charges (rule 8.4)."""

import pytest

from tests.rulesets.asking import rolls
from tests.rulesets.napoleonic.pictures import charge, fight, play, rolled, unit

CAUGHT, RAGGED, SQUARE, FIRES = "disordered", "disordered square", "square", "square and fire"
AT_LEISURE = [CAUGHT, RAGGED, SQUARE, SQUARE, SQUARE, FIRES]
SUDDENLY = [CAUGHT, CAUGHT, RAGGED, RAGGED, RAGGED, SQUARE]
"""For each face of the die."""


def met(battle):
    foot = unit(battle, rolled(battle, "square").piece)
    words = ["disordered"] * foot.disordered + ["square"] * (foot.formation == "square")
    return " ".join(words + ["and fire"] * bool(rolls(battle, "closing")))


def table(picture, target=""):
    return [met(charge(picture, target=target, dice=die)) for die in "123456"]


@pytest.mark.parametrize("foot", ["i<", "i<:col", "i<:march"])
def test_the_table(foot):
    assert table(f"H> . . {foot}") == AT_LEISURE


@pytest.mark.parametrize(
    "picture",
    ["H> . . . iv", "H> . . . i>", "H> . i<"],
    ids=["from the flank", "from the rear", "from initiative range"],
)
def test_a_sudden_charge_takes_1_off_and_disorders_unless_a_6_was_rolled(picture):
    assert table(picture) == SUDDENLY


def test_a_sweeping_advance_is_sudden():
    overruns = (fight("H> . s . . i<") for _ in range(6))
    assert [
        met(play(each, "charge HA1 iF1", dice=die)) for each, die in zip(overruns, "123456", strict=True)
    ] == SUDDENLY


def test_an_attack_column_takes_the_1_off_but_is_spared_the_disorder():
    assert table("H> . i<:col") == [CAUGHT, CAUGHT, RAGGED, SQUARE, SQUARE, SQUARE]


def test_a_massed_column_is_spared_both():
    assert table("H> . i<:col i<:col") == AT_LEISURE
    assert table(". . i:col\nH> . i:col", target="iC2") == AT_LEISURE


def test_infantry_who_were_disordered_still_form_square_and_stay_so():
    assert met(charge("H> . . i<:dis", dice="4")) == RAGGED


@pytest.mark.parametrize("picture", ["I> . . i<", "H> . . i:sq", "H> . . a<", "H> . . h<"])
def test_it_is_only_for_infantry_who_are_charged_by_cavalry_and_are_not_yet_in_square(picture):
    assert not rolled(charge(picture), "square")
