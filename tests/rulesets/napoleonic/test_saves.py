"""A Napoleonic save from the first format, what a save says, and edits to one that no battle could have led to."""

import pytest

from game import Battle
from game.core.view import unstyled
from game.files.saves import save_text
from tests.files.samples import FROZEN, edited, prove, put, refusal, retell
from tests.rulesets.napoleonic.pictures import order, start, state

SAVE = FROZEN.with_name("napoleonic-format-1.yaml")


def test_a_save_in_format_1_opens_where_it_was_left():
    """The file is never to be written again: it stands for the saves that players already have."""
    battle = Battle.load(SAVE)
    assert (battle.scenario.title, battle.players) == ("The ford", {"attacker": "human", "defender": "captain"})
    assert (battle.turn, battle.step, battle.to_act) == (3, "face", "attacker")
    assert (battle.generator.seed, battle.generator.rolled, len(battle.records)) == (67, 179, 31)
    assert [state(battle, name) for name in ("Fus", "Gds", "Leg", "8lb")] == [
        "F6 attack_column 2",
        "I3 line 2 fighting",
        "gone",
        "E2 limbered",
    ]
    assert (battle.state.group, battle.state.fights) == (("Fus", "Fly"), (("Gds", "Drg"), ("Cuir", "Drg")))
    assert battle.state.taken == {battle.state.grid.named["E5"]}
    battle.undo()
    assert "move Fly G8" in map(str, battle.legal_actions())


def test_its_whole_history_is_retold_and_it_plays_on(tmp_path):
    log = [unstyled(line.text) for line in retell(Battle.load(SAVE))]
    assert log[0] == "Turn 1 · Advance guard"
    assert {"Militia broke", "Skirmish company ran for shelter to J2", "Field battery limbered up"} <= set(log)
    prove(Battle.load(SAVE), tmp_path)
    battle = Battle.load(SAVE)
    assert battle.play("face Fly north")[0].kind == "command"


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("    Hus: [H7,", "    Hus: [J7,", "only one unit"),
        ("    Hus: [H7,", "    Hus: [B4,", "Only skirmishers"),
        ("    Hus: [H7, north, line", "    Hus: [H7, north, square", "its formation must be"),
        ("    Cuir: [H2,", "    Cuir: [H5,", "not enemies side by side"),
        ("  group: [Fus, Fly]", "  group: [Hus, Fly]", "of one brigade"),
        ("  taken: [E5]", "  taken: [E4]", "Only objectives"),
    ],
)
def test_an_impossible_edit_is_refused_with_its_reason(tmp_path, old, new, reason):
    text = edited(SAVE.read_text(encoding="utf-8"), old, new)
    assert reason in refusal(Battle.load, put(tmp_path / "a.yaml", text))


def in_format_2():
    return save_text(Battle.load(SAVE).snapshot())


def responding():
    """A grande bande is being asked how it meets a charge, and another charge of the same order is waiting."""
    battle = order(start("I> . l<:bande\nI> . i<"), "muster IA1", "charge IA1 lC1", dice="11 3")
    return save_text(battle.snapshot())


def test_a_save_names_what_it_holds():
    assert "IA1: {square: B1, facing: east, marks: [charging, ordered], formation: line}" in responding()
    assert "{task: charge, unit: IA2, enemy: iC2, occasion: order, moves: 3}" in responding()


@pytest.mark.parametrize(
    ("save", "old", "new", "reason"),
    [
        (in_format_2, "    Hus: {square: H7,", "    Hus: {square: J7,", "only one unit"),
        (in_format_2, "    Hus: {square: H7,", "    Hus: {square: B4,", "Only skirmishers"),
        (in_format_2, "    Cuir: {square: H2", "    Cuir: {square: H5", "not enemies side by side"),
        (in_format_2, "  group: [Fus, Fly]", "  group: [Hus, Fly]", "of one brigade"),
        (in_format_2, "  group: [Fus, Fly]", "  group: []", "exactly when it is being given an order"),
        (in_format_2, "  taken: [E5]", "  taken: [E4]", "Only objectives"),
        (responding, "    Red1: {square: A1", "    Red1: {square: none", "never leaves the board"),
        (
            responding,
            "    iC2: {square: C2, facing: west, formation: line",
            "    iC2: {square: C2, facing: west, formation: limbered",
            "its formation must be",
        ),
        (responding, "    iC2: {square: C2,", "    iC2: {marks: [tired], square: C2,", "mark"),
        (responding, "    - {task: respond, unit: lC1", "    - {task: respond, unit: iC2", "Only skirmishers respond"),
        (responding, "    - {task: respond, unit: lC1", "    - {task: respond, unit: IA2", "no enemy"),
        (responding, "    - {task: charge, unit: IA2", "    - {task: strike, unit: IA2", "task"),
    ],
)
def test_an_impossible_edit_in_format_2_is_refused_with_its_reason(tmp_path, save, old, new, reason):
    assert reason in refusal(Battle.load, put(tmp_path / "a.yaml", edited(save(), old, new)))
