"""A Napoleonic save from the first format, and Napoleonic files that have been spoiled.

For a long run: MUTATIONS=5000 pytest tests/files/test_napoleonic_files.py
"""

from functools import cache

import pytest

from game import Battle
from game.core.view import unstyled
from game.files.saves import save_text
from tests.files.samples import FROZEN, edited, prove, put, refusal, retell
from tests.files.test_mutations import LONG_RUN, mutated, works_or_is_refused
from tests.rulesets.napoleonic.pictures import charge, fight, order, play, skip_to, start, state

SAVE = FROZEN.with_name("napoleonic-format-1.yaml")

SCENARIO = """\
title: The ford
briefing: Take the farm before nightfall.
ruleset: napoleonic
options: {turns: 6}
map:
  size: [10, 8]
  squares: {B4: wood, E2: hill, G3: building, E7: road, E6: road, E5: road, I5: rough}
  edges: {A4-A5: river, B4-B5: stream, D3-D4: hedge}
  bridges: [A4-A5]
  objectives: [G3, E5]
attacker:
  name: Advance guard
  units:
    - {id: Gen, kind: commander, staff: 9, at: E7, name: Général Morand}
    - {id: Fus, kind: line_infantry, formation: attack_column, at: E5}
    - {id: Gds, kind: guards, size: large, at: F6}
    - {id: Leg, kind: light_infantry, formation: grande_bande, at: D6}
    - {id: Fly, kind: horse_battery, formation: limbered, at: E7}
    - {id: Col, kind: commander, brigade: 2, at: H7}
    - {id: Hus, kind: light_cavalry, brigade: 2, at: H7}
    - {id: Cuir, kind: heavy_cavalry, brigade: 2, facing: west, at: I7}
    - {id: Chas, kind: light_cavalry, brigade: 2, at: J7}
defender:
  name: Rearguard
  units:
    - {id: Duke, kind: commander, staff: 7, at: E1}
    - {id: Musk, kind: line_infantry, at: D3}
    - {id: Mil, kind: militia, size: small, at: G3}
    - {id: Gren, kind: grenadiers, at: F2}
    - {id: 8lb, kind: field_battery, at: E2}
    - {id: Jag, kind: skirmish_company, at: H3}
    - {id: Drg, kind: dragoons, at: I2}
"""

FAMILIES = (
    [f"{column}{row}" for column in "ABCDEFGH" for row in range(1, 9)] + ["gone"],
    [
        *("Gen", "Fus", "Gds", "Leg", "Fly", "Col", "Hus", "Cuir", "Chas", "Duke", "Musk", "Mil", "Gren", "8lb"),
        *("Jag", "Drg", "HA1", "IA1", "IA2", "sC1", "lC1", "iC1", "iD1", "Red1", "Blue1"),
    ],
    ["attacker", "defender"],
    ["initiative", "orders", "commanders", "shoot", "combats", "over"],
    ["face", "stray", "respond", "sweep", "march", "charge", "order", "blunder", "follow", "sudden"],
    ["line_infantry", "light_infantry", "skirmish_company", "light_cavalry", "field_battery", "commander"],
    ["line", "attack_column", "march_column", "square", "grande_bande", "skirmish", "limbered", "unlimbered"],
    ["north", "east", "south", "west"],
    ["disordered", "won", "ordered", "charging", "fought", "may_sweep", "swept", "fired_north", "done", "moved"],
    ["hill", "wood", "building", "forest", "road", "rough", "marsh"],
    ["river", "stream", "wall", "hedge"],
    ["0", "1", "2", "3", "6", "9", "99"],
)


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
    assert {"Mil Militia broke", "Jag Skirmish company ran for shelter in J2", "8lb Field battery limbered up"} <= set(
        log
    )
    prove(Battle.load(SAVE), tmp_path)
    battle = Battle.load(SAVE)
    assert battle.play("face Fly north")[0].how == "command"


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


@cache
def saves():
    """One at each step where a battle can rest."""
    battles = [
        start("I> . i<", turns=1),
        play(skip_to(start("I> . i<\nI>", turns=1), "orders"), "muster IA1"),
        play(skip_to(start("I> . . i<\nI>", turns=1), "orders"), "muster IA1", "move IA1 B1", "then IA1 square"),
        order(start("I> . . i<\nI> . . i<", turns=1), "muster IA1", "turn IA1", dice="66 5"),
        charge("H> . s< %", dice="3", turns=1),
        order(start("I> . l<:bande\nI> . i<", turns=1), "muster IA1", "charge IA1 lC1", dice="11 3"),
        charge("I> . i<", turns=1),
        skip_to(start("I> . i<", turns=1), "shoot"),
        fight("H> . s< . i<", turns=1),
    ]
    return {(battle.step, number): save_text(battle.snapshot()) for number, battle in enumerate(battles)}


def test_the_files_are_sound_to_begin_with(tmp_path):
    prove(Battle.start(put(tmp_path / "a.yaml", SCENARIO), seed=1), tmp_path)
    for text in saves().values():
        prove(Battle.load(put(tmp_path / "a.yaml", text)), tmp_path)
    steps = {"initiative", "orders", "face", "stray", "respond", "commanders", "shoot", "sweep"}
    assert {step for step, _ in saves()} == steps


@pytest.mark.parametrize("seed", range(LONG_RUN // 10 or 10))
def test_a_mutated_scenario(tmp_path, seed):
    text = edited(SCENARIO, "turns: 6", "turns: 1")
    works_or_is_refused(put(tmp_path / "a.yaml", mutated(text, seed, FAMILIES)))


@pytest.mark.parametrize("seed", range(LONG_RUN or 40))
def test_a_mutated_save(tmp_path, seed):
    texts = [SAVE.read_text(encoding="utf-8"), *saves().values()]
    works_or_is_refused(put(tmp_path / "a.yaml", mutated(texts[seed % len(texts)], seed, FAMILIES)))
