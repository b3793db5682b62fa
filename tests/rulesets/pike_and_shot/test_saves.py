"""A pike-and-shot save from the first format, what the second holds, and edits that no battle could have made."""

import pytest

from game import Battle
from game.core.view import unstyled
from game.files.saves import save_text
from tests.files.samples import FROZEN, edited, prove, put, refusal, retell
from tests.rulesets.pike_and_shot.pictures import clouds, strength, where

SAVE = FROZEN.with_name("pike-and-shot-format-1.yaml")


def test_a_save_in_format_1_opens_where_it_was_left():
    """The file is never to be written again: it stands for the saves that players already have."""
    battle = Battle.load(SAVE)
    assert (battle.scenario.title, battle.players) == ("The outwork", {"attacker": "human", "defender": "captain"})
    assert (battle.turn, battle.step, battle.to_act) == (3, "evade", "defender")
    assert (battle.generator.seed, battle.generator.rolled, len(battle.records)) == (4, 126, 24)
    assert [strength(battle, name) for name in ("Hope", "Musk", "Reit", "Croat")] == [(4, 2), (2, 1), (3, 0), "gone"]
    assert [where(battle, name) for name in ("Gen", "Gov", "Mine")] == ["D5", "D1", "gone"]
    assert (battle.state.fights, battle.state.declared) == ((("Musk", "Hope"),), (("Horse", "Saker"),))
    assert (clouds(battle), [*battle.state.battered.values()]) == ({"E4"}, [2])
    assert battle.state.terrain_map.is_gap(battle.state.grid.named["C2"], battle.state.grid.named["C3"])


def test_its_whole_history_is_retold_and_it_plays_on(tmp_path):
    log = [unstyled(line.text) for line in retell(Battle.load(SAVE))]
    assert log[:3] == [
        "Besiegers rolled for the wind's direction",
        "Besiegers rolled for the wind's strength",
        "Turn 1",
    ]
    assert {"Swordsmen set the petard", "Light horse broke"} <= set(log)
    prove(Battle.load(SAVE), tmp_path)
    battle = Battle.load(SAVE)
    battle.play("end")
    assert where(battle, "Reit") == "F3"


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("    Horse: [H8,", "    Horse: [G7,", "only one unit"),
        ("    Horse: [H8,", "    Horse: [A4,", "may not enter a wood"),
        ("    Hope: [C3,", "    Hope: [C4,", "not enemies side by side"),
        ("    Musk: [C2, south, 2", "    Musk: [C2, south, 1", "too few bases"),
        ("  declared: [[Horse, Saker]]", "  declared: [[Pike, Tercio]]", "could not have been declared"),
        ("  opened: [C2-C3]", "  opened: [C3-C4]", "no wall or shut gate"),
        ("step: evade, piece: Jag, target: Reit", "step: face, piece: Jag, how: assault", "no such move"),
    ],
)
def test_an_impossible_edit_of_format_1_is_refused_with_its_reason(tmp_path, old, new, reason):
    text = edited(SAVE.read_text(encoding="utf-8"), old, new)
    assert reason in refusal(Battle.load, put(tmp_path / "a.yaml", text))


def in_format_2():
    return save_text(Battle.load(SAVE).snapshot())


def test_format_2_names_what_it_holds():
    battle = Battle.load(SAVE)
    position = battle.ruleset.codec.write(battle.state)
    assert position["units"]["Reit"] == {
        "square": "G7",
        "facing": "north",
        "bases": 3,
        "half_moves": 2,
        "marks": ["advanced", "blooded", "charged", "unloaded"],
    }
    assert position["agenda"] == [
        {
            "task": "evade",
            "unit": "Jag",
            "enemy": "Reit",
            "end": "F3",
            "facing": "north",
            "episode": {"kind": "charge", "piece": "Reit", "target": "Jag"},
        }
    ]
    assert position["wind"] == {"towards": "east", "squares": 1}
    assert position["smoke"] == [{"square": "E4", "drifted": True}]
    assert position["declared"] == [{"charger": "Horse", "target": "Saker"}]
    assert (position["battered"], position["opened"]) == ({"B2-B3": 2}, ["C2-C3"])


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("Horse: {square: H8", "Horse: {square: G7", "only one unit"),
        ("Horse: {square: H8", "Horse: {square: A4", "may not enter a wood"),
        ("square: C3", "square: C4", "not enemies side by side"),
        ("bases: 2", "bases: 1", "too few bases"),
        ("bases: 2", "bases: 5", "only 4 bases"),
        ("casualties: 1", "casualties: 4", "0 to 3"),
        ("half_moves: 2", "half_moves: 3", "0 to 2"),
        ("no_petard", "no_retard", "no_petard"),
        ("{charger: Horse, target: Saker}", "{charger: Pike, target: Tercio}", "could not have been declared"),
        ("opened: [C2-C3]", "opened: [C3-C4]", "no wall or shut gate"),
        ("B2-B3: 2", "B3-B4: 2", "no wall or shut gate"),
        ("B2-B3: 2", "B2-B3: 7", "0 to 6"),
        ("squares: 1", "squares: 3", "1 to 2"),
        ("enemy: Reit", "enemy: Pike", "no enemy of Jag"),
        (
            "task: evade, unit: Jag, enemy: Reit, end: F3, facing: north",
            "task: face, unit: Jag, square: F1",
            "no such move",
        ),
    ],
)
def test_an_impossible_edit_of_format_2_is_refused_with_its_reason(tmp_path, old, new, reason):
    position, history = in_format_2().split("\nhistory:")
    text = f"{edited(position, old, new)}\nhistory:{history}"
    assert reason in refusal(Battle.load, put(tmp_path / "a.yaml", text))
