"""Aims in a scenario's file."""

import pytest

from game.core.aims import Bring, Hold
from game.files.errors import FileError
from game.files.scenarios import load_scenario, write_scenario
from game.files.yaml_writing import block
from tests.files.samples import put

SCENARIO = """ruleset: pike-and-shot
map: {size: [8, 8]}
attacker:
  units: [{id: Law, kind: shot, at: A8}, {kind: shot, at: B8}, {id: Late, kind: shot, at: B8, arrives: 2}]
  aims:
    %s
defender:
  units: [{id: Foe, kind: shot, at: H1}]
"""


def aims(tmp_path, written):
    return load_scenario(put(tmp_path / "a.yaml", SCENARIO % written)).armies["attacker"].aims


@pytest.mark.parametrize(
    ("written", "aim"),
    [
        ("- {bring: Law, to: B1}", Bring(("Law",), (1,))),
        ("- {Bring: law, To: b1, place: the inn}", Bring(("Law",), (1,), place="the inn")),
        ("- {bring: [Law, 1a], to: North Edge, count: 1}", Bring(("Law", "1a"), edge=0, count=1)),
        ("- bring: Law, Late\n      to: A1, B1", Bring(("Law", "Late"), (0, 1))),
        ("- {hold: [A1, B1, A1], turns: 3}", Hold((0, 1), 3)),
        ("{hold: A1, turns: 3}", Hold((0,), 3)),
    ],
)
def test_an_aim_is_read_however_it_is_typed_and_written_back_the_same(tmp_path, written, aim):
    assert aims(tmp_path, written) == (aim,)
    scenario = load_scenario(tmp_path / "a.yaml")
    assert load_scenario(put(tmp_path / "b.yaml", block(write_scenario(scenario)))) == scenario


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ("- {bring: Foe, to: B1}", 'no piece with the id "Foe". Use Law, 1a or Late.'),
        ("- {bring: Law, to: the inn}", '"the inn" is no square or edge'),
        ("- {bring: Law, to: Z9}", "not on the board"),
        ("- {bring: Law}", '"to" is missing'),
        ("- {hold: A1}", '"turns" is missing'),
        ("- {hold: A1, turns: 31}", "night falls after 30"),
        ("- {take: A1}", 'either "bring" or "hold"'),
        ("- hold the bridge", 'either "bring" or "hold"'),
        ("[" + "{hold: A1, turns: 1}," * 5 + "]", "at most 4 aims"),
    ],
)
def test_a_mistake_is_reported_on_its_line(tmp_path, written, words):
    with pytest.raises(FileError) as raised:
        aims(tmp_path, written)
    (line,) = str(raised.value).splitlines()
    assert "a.yaml:6: " in line
    assert words in line


def test_the_battleboard_has_no_aims(tmp_path):
    text = "ruleset: battleboard\nattacker: {aims: [], units: [{kind: foot}]}\ndefender: {units: [{kind: foot}]}"
    with pytest.raises(FileError, match='Unknown key "aims"'):
        load_scenario(put(tmp_path / "a.yaml", text))
