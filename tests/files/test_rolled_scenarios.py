"""Scenarios that leave their ground to be rolled, and their armies to be bought."""

from random import Random

import pytest

from game import Battle
from game.core.dice import SeededDice
from game.core.grid import Grid
from game.core.setting_up import points_of, set_up, size_of
from game.files.scenarios import load_scenario, write_scenario
from game.files.yaml_writing import block
from game.files.zones import blocks
from game.rulesets import RULESETS
from tests.files.samples import edited, put, refusal, whole

ROLLED = """\
ruleset: napoleonic
map: random
size: small
attacker:
  list: french
  points: 150
  units: auto
defender:
  name: The garrison
  colour: purple
  zone: [B1-H2, C3]
  units: auto
"""


@pytest.fixture
def read(tmp_path):
    return lambda content, judged=False: load_scenario(put(tmp_path / "rolled.yaml", content), unfinished=not judged)


def cost(battle, side):
    return points_of(battle.ruleset.umpire.recruiter, battle.scenario.armies[side].units)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_seed_decides_the_set_up_and_a_save_needs_nothing_else(ruleset, tmp_path):
    size = next(iter(RULESETS[ruleset].umpire.surveyor.sizes))
    text = f"ruleset: {ruleset}\nmap: random\nsize: {size}\nattacker: {{units: auto}}\ndefender: {{units: Automatic}}"
    path = put(tmp_path / "rolled.yaml", text)
    scenario = load_scenario(path, unfinished=True)
    battle, again, other = (Battle.start(scenario, seed) for seed in (1, 1, 2))
    assert whole(battle) == whole(again)
    assert battle.scenario.ground != other.scenario.ground
    assert battle.scenario.armies != other.scenario.armies
    assert battle.step == "deploy"
    attacker, defender = battle.scenario.armies.values()
    lists = battle.ruleset.umpire.recruiter.lists()
    assert attacker.army_list != defender.army_list
    assert (attacker.name, defender.name) == (lists[attacker.army_list].title, lists[defender.army_list].title)
    battle.save(tmp_path / "save.yaml")
    path.unlink()
    assert whole(Battle.load(tmp_path / "save.yaml")) == whole(battle)


def test_what_the_file_says_wins_over_the_list_and_the_terms(read):
    battle = Battle.start(read(ROLLED + "options: {turns: 3}"), seed=1)
    attacker, defender = battle.scenario.armies.values()
    assert (attacker.army_list, defender.name, defender.colour) == ("french", "The garrison", "purple")
    assert 130 < cost(battle, "attacker") <= 150
    assert battle.scenario.options["turns"] == 3
    names = battle.scenario.ground.grid.names
    assert {names[square] for square in defender.zone} == {"C3", *(x + y for x in "BCDEFGH" for y in "12")}


def test_with_no_size_the_board_suits_the_larger_army_unless_a_square_is_named(read):
    umpire = RULESETS["napoleonic"].umpire
    large = umpire.surveyor.sizes["large"]
    text = edited(ROLLED, "size: small\n", "", "150", str(large.points))
    assert size_of(umpire, read(text)) == "medium"
    unzoned = read(edited(text, "  zone: [B1-H2, C3]\n", ""))
    assert set_up(umpire, unzoned, SeededDice(1)).ground.grid == large.grid


def test_a_bought_army_can_face_a_written_one_on_drawn_ground(read):
    text = """
ruleset: battleboard
map: {squares: {23: hill}}
attacker: {units: auto, points: 10, zone: 41-46}
defender: {units: [{id: A1, kind: foot, at: 23}]}"""
    battle = Battle.start(read(text), seed=1)
    assert battle.pieces[-1][:4] == ("A1", "defender", "foot", "23")
    assert len({piece.id for piece in battle.pieces}) == len(battle.pieces)
    assert 8 <= cost(battle, "attacker") <= 10
    assert {action.target for action in battle.legal_actions()} == {"41", "42", "43", "44", "45", "46"}
    assert "takes in 21, where the enemy deploys" in refusal(read, edited(text, "41-46", "21-36", ", at: 23", ""), True)


def test_it_is_written_as_it_was_read(read):
    scenario = read(ROLLED)
    assert read(block(write_scenario(scenario))) == scenario
    assert read(edited(ROLLED, "[B1-H2, C3]", "h2 – b1, c3", "french", "French", "small", "Small")) == scenario


def test_any_zone_is_written_as_blocks_that_cover_just_its_squares(read):
    grid = Grid(8, 8, lettered=True)
    assert blocks({grid.named[name] for name in ["B1", "C1", "B2", "C2", "H2", "A3"]}, grid) == ["B1-C2", "H2", "A3"]
    zone = frozenset(Random(1).sample(grid.squares, 45))
    text = f"ruleset: napoleonic\nmap: {{size: [8, 8]}}\nattacker: {{units: auto, zone: {blocks(zone, grid)}}}"
    assert read(text + "\ndefender: {units: auto}").armies["attacker"].zone == zone


MISTAKES = {
    "too few points": (("150", "3"), 6, "too few points"),
    "too many points": (("150", "90000"), 6, "too many points"),
    "points with a word": (("150", "150 pts"), 6, "Write only its digits"),
    "points for listed pieces": (("units: auto", "units: []"), 6, 'or write "units: auto"'),
    "points and no units": (("  units: auto\n", ""), 5, 'or write "units: auto"'),
    "a word for units": (("units: auto", "units: random"), 7, 'or "auto" to have them bought'),
    "a file for units": (("units: auto", "units: guards.yaml"), 7, 'write "army" in place of "units"'),
    "points for the whole battle": (("size: small", "points: 200"), 3, 'Indent it under "attacker" or "defender"'),
    "auto for a whole side": (("\n  list: french\n  points: 150\n  units:", ""), 4, "attacker: {units: auto}"),
    "an unknown list": (("french", "frensh"), 5, 'Did you mean "french"?'),
    "an unknown size": (("small", "huge"), 3, "Use small, medium or large."),
    "a size in squares": (("small", "[12, 12]"), 3, "Use small, medium or large."),
    "a size for drawn ground": (("random", "{}"), 3, 'Remove it, or write "map: random"'),
    "an unknown kind of battle": (("random", "storm"), 2, "use random, attack or rearguard"),
    "a zone off the board": (("H2", "Z2"), 11, '"Z2" is not on the board'),
    "a zone with three corners": (("H2", "H2-H3"), 11, "blocks by their opposite corners"),
    "a zone that is too small": (("B1-H2, C3", "C1"), 8, "fewer points, or a larger board or zone"),
    "an army that cannot fit": (("150", "2000"), 4, "no room for an army of 2000 points"),
    "an aim for no unit": (("list: french", "aims: [{bring: 1a, to: north}]"), 5, "no units for an aim to name"),
    "units and a file": (("list: french", "army: guards.yaml"), 5, "Keep one"),
}


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_mistake_is_told_with_its_line_and_cure(read, mistake):
    change, line, cure = MISTAKES[mistake]
    faults = refusal(read, edited(ROLLED, *change), True).splitlines()
    assert any(f"rolled.yaml:{line}: " in fault and cure in fault for fault in faults), faults
