"""A brigade-orders save from the first format, how one reads in the second, and edits that no battle could reach."""

import pytest

from game import Battle
from game.core.view import unstyled
from game.files.saves import save_text
from tests.files.samples import FROZEN, edited, prove, put, refusal, retell
from tests.rulesets.brigade_orders.pictures import nerve, standing_order, start, wear, where
from tests.tabletop.pictures import play

SAVE = FROZEN.with_name("brigade-orders-format-1.yaml")


def test_a_save_in_format_1_opens_where_it_was_left():
    """The file is never to be written again: it stands for the saves that players already have."""
    battle = Battle.load(SAVE)
    assert (battle.scenario.title, battle.players) == ("The crossroads", {"attacker": "human", "defender": "captain"})
    assert (battle.turn, battle.step, battle.to_act) == (2, "follow_up", "attacker")
    assert (battle.generator.seed, battle.generator.rolled, len(battle.records)) == (117, 64, 41)
    assert [wear(battle, name) for name in ("Gren", "Hess", "Mil")] == [(2, 0), (3, 0), (3, 1)]
    assert [where(battle, name) for name in ("Webb", "Dela", "Late")] == ["F4", "C3", "gone"]
    assert [standing_order(battle, name) for name in ("Ban", "Otho")] == ["Engage Brigadier Otho's brigade", "Hold D7"]
    assert (nerve(battle, "Mil"), battle.state.pursuits) == ("routing", (("Drag", "Mil"),))


def test_its_whole_history_is_retold_and_it_plays_on(tmp_path):
    log = [unstyled(line.text) for line in retell(Battle.load(SAVE))]
    assert log[:2] == ["Turn 1", "Crown forces rolled for the initiative"]
    assert {"Jägers fired on 4th Foot", "1st Foot followed up to F4", "6th Foot routed"} <= set(log)
    prove(Battle.load(SAVE), tmp_path)
    battle = Battle.load(SAVE)
    battle.play("follow Hess")
    assert where(battle, "Hess") == "C4"


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("    Gun: [B8,", "    Gun: [F7,", "only one unit"),
        ("    Gun: [B8,", "    Gun: [J3,", "may not enter a building"),
        ("    Gun: [B8, north, unlimbered", "    Gun: [B8, north, column", "formation must be"),
        ("    Mil: [G6, south, line, 15", "    Mil: [G6, south, line, 3", "too few figures"),
        ("    Div: [D9]", "    Div: [gone]", "never leaves the board"),
        ('    Ban: [engage, "on", Otho', '    Ban: [engage, "on", Webb', "must be an enemy brigade"),
        ("  chases: [[Drag, Mil]]", "  chases: [[Drag, Jag]]", "Only cavalry pursue"),
        ("  chases: [[Drag, Mil]]", "  chases: [[Gun, Mil]]", "Only cavalry pursue"),
        ("  group: []", "  group: [Gun]", "could not be about to move"),
    ],
)
def test_an_impossible_edit_in_format_1_is_refused_with_its_reason(tmp_path, old, new, reason):
    text = edited(SAVE.read_text(encoding="utf-8"), old, new)
    assert reason in refusal(Battle.load, put(tmp_path / "a.yaml", text))


def in_format_2():
    return save_text(Battle.load(SAVE).snapshot())


def test_a_save_names_its_fields():
    lines = {line.strip() for line in in_format_2().splitlines()}
    assert {
        "Gun: {square: B8, facing: north, formation: unlimbered, figures: 4}",
        "Webb: {square: F4, attached_to: Gren}",
        "Ban: {kind: engage, brigadier: Otho}",
        "Otho: {kind: hold, square: D7}",
        "- {task: follow_up, unit: Hess, enemy: Dela, square: C4}",
        "asked_to_charge: [Hess, Mary]",
        "one_charge_used: [Otho]",
        "- {cavalry: Drag, quarry: Mil}",
    } <= lines


GUN = "    Gun: {square: B8, facing: north, formation: unlimbered, figures: 4"
BAN = "    Ban: {kind: engage, brigadier: Otho}\n"


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        (GUN, GUN.replace("B8", "F7"), "only one unit"),
        (GUN, GUN.replace("B8", "J3"), "may not enter a building"),
        (GUN, GUN.replace("unlimbered", "column"), "formation must be"),
        (GUN, GUN.replace("unlimbered", "square"), "Unknown formation"),
        (GUN, GUN.replace("figures: 4", "figures: 0"), "too few figures"),
        (GUN, GUN.replace("figures: 4", "figures: 5"), 'only 4 figures. Correct "figures"'),
        (GUN, GUN + ", killed: 5", 'only 4 figures. Correct "killed"'),
        (GUN, GUN + ", dps: 4", "from 0 to 3"),
        (GUN, GUN + ", marks: [shaken]", "Unknown mark"),
        ("    Div: {square: D9}", "    Div: {square: none}", "never leaves the board"),
        (BAN, BAN.replace("Otho", "Webb"), "must be an enemy brigade"),
        (BAN, BAN.replace("Otho", "Otho, square: D4"), "one object"),
        (BAN, BAN.replace("engage", "dance"), "Unknown order"),
        (BAN, "", 'Ban is missing from "orders"'),
        (BAN, BAN + BAN.replace("Ban", "Earl"), "Only a brigadier has an order"),
        ("    - {cavalry: Drag, quarry: Mil}", "    - {cavalry: Drag, quarry: Jag}", "Only cavalry pursue"),
        ("    - {cavalry: Drag, quarry: Mil}", "    - {cavalry: Gun, quarry: Mil}", "Only cavalry pursue"),
        ("  group: []", "  group: [Levy]", "could not be about to move"),
        (
            "    - {task: follow_up, unit: Hess, enemy: Dela",
            "    - {task: follow_up, unit: Hess, enemy: Gun",
            "no enemy",
        ),
    ],
)
def test_an_impossible_edit_in_format_2_is_refused_with_its_reason(tmp_path, old, new, reason):
    assert reason in refusal(Battle.load, put(tmp_path / "a.yaml", edited(in_format_2(), old, new)))


def test_so_is_an_order_from_a_general_who_could_not_give_it(tmp_path):
    text = save_text(play(start("F N . f n"), "order Red1 hold").snapshot())
    task = "    - {task: object, commander: Red1, order: hold, issuer: "
    spoiled = edited(text, task + "NB1", task + "nE1")
    assert "could not be given" in refusal(Battle.load, put(tmp_path / "a.yaml", spoiled))
