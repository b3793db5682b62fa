"""Troop types, sizes, formations and moves (rules 4 and 7)."""

import pytest

from tests.rulesets.asking import destinations, flaws, refusal
from tests.rulesets.napoleonic.pictures import (
    fight,
    may,
    reach,
    rolled,
    scenario,
    start,
    targets,
    unit,
    volley,
)

FAR = "\n." * 6 + "\n. . . . . . . . . . . i"

TROOPS = {
    #          fight, shoot, save, stamina, range
    "I": (6, 3, 4, 3, 18),
    "L": (6, 3, 4, 3, 18),
    "M": (5, 2, 5, 3, 18),
    "N": (7, 3, 4, 3, 18),
    "G": (7, 4, 3, 4, 18),
    "R": (4, 3, 4, 2, 24),
    "S": (2, 1, 5, 1, 18),
    "H": (6, 0, 4, 3, 0),
    "D": (8, 0, 4, 3, 0),
    "C": (9, 0, 3, 3, 0),
    "B": (1, 3, 4, 2, 36),
    "A": (1, 3, 4, 2, 48),
    "T": (1, 3, 4, 2, 48),
    "F": (1, 3, 4, 2, 48),
    "I:large": (8, 4, 4, 4, 18),
    "I:small": (4, 2, 4, 2, 18),
    "H:large": (8, 0, 4, 4, 0),
}


@pytest.mark.parametrize("troops", TROOPS)
def test_the_table_of_troops(troops):
    letter, (melee, shooting, save, stamina, inches) = troops[0], TROOPS[troops]
    ours, theirs, name = f"{letter}>{troops[1:]}", f"{letter.lower()}<{troops[1:]}", f"{letter.lower()}C1"
    battle = fight(f"I> . {'#' * (letter == 'S')}{theirs}")
    assert (len(rolled(battle, "strike", name).dice), unit(battle, name).stamina) == (melee, stamina)
    assert rolled(volley(f"I> . {theirs}", dice="5"), "save").needed == save
    if shooting:
        assert len(rolled(volley(f"{ours} i"), "volley").dice) == shooting
        assert targets(f"{ours} {'. ' * (inches // 6 - 1)} i", f"{letter}A1")
    assert not targets(f"{ours} {'. ' * (inches // 6)} i", f"{letter}A1")


def along(row, **lines):
    """How many squares along a lane one move takes the unit that is at its head."""
    lane = f"{row}{' .' * (12 - len(row.split()))}\n{'@ ' * 12}"
    return len(reach(lane + FAR, f"{row[0]}A1", **lines))


@pytest.mark.parametrize(
    ("troops", "inches"),
    [("I", 12), ("S", 12), ("A:limb", 12), ("H", 18), ("F:limb", 18), ("A", 6), ("F", 6), ("I:sq", 0)],
)
def test_one_move(troops, inches):
    assert 6 * along(troops) == inches


def test_rough_ground_costs_double():
    assert (along("I ~"), along("H ~"), along("H ~ ~ ~")) == (1, 2, 2)


def test_only_skirmishers_enter_woods_and_at_double():
    assert [along(f"{troops} %") for troops in ("S", "L:bande", "L", "H", "A:limb")] == [1, 1, 0, 0, 0]
    assert "Only skirmishers" in refusal(start("I %" + FAR), "move IA1 B1")


@pytest.mark.parametrize("line", ["fence", "hedge", "sunken_road", "stream"])
def test_an_obstacle_costs_6_inches(line):
    assert (along("I", **{line: "A1-B1"}), along("H", **{line: "A1-B1"})) == (1, 2)


def test_entering_a_building_costs_6_inches_and_is_for_infantry():
    assert (along("I #"), along("H #"), along("A:limb #")) == (1, 0, 0)


@pytest.mark.parametrize(
    ("troops", "formations"),
    [
        ("I", "attack_column march_column square grande_bande"),
        ("H", "march_column"),
        ("A", "limbered"),
        ("A:limb", "unlimbered"),
        ("S", ""),
        ("I:bande", ""),
        ("L:bande", "line attack_column march_column square"),
    ],
)
def test_the_formations_that_a_unit_may_take(troops, formations):
    assert destinations(start(troops + FAR), f"{troops[0]}A1", "form") == set(formations.split())


def test_nobody_forms_up_in_a_wood_nor_forms_square_in_a_building():
    assert not may(start("%L:bande" + FAR), "form")
    assert "building" in refusal(start("#I" + FAR), "form IA1 square")


@pytest.mark.parametrize(
    ("picture", "reason"),
    [("%I . i", "Only skirmishers"), ("#I:sq . i", "building"), ("H:sq . i", "formation"), ("I", "no fighting unit")],
)
def test_a_scenario_may_not_begin_as_play_could_not(picture, reason):
    (flaw,) = flaws(scenario(picture))
    assert reason in flaw
