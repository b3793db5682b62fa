"""A pike-and-shot save from the first format, and pike-and-shot files that have been spoiled.

For a long run: MUTATIONS=5000 pytest tests/files/test_pike_and_shot_files.py
"""

from functools import cache

import pytest

from game import Battle
from game.core.view import unstyled
from game.files.saves import save_text
from tests.files.samples import FROZEN, edited, prove, put, refusal, retell
from tests.files.test_mutations import LONG_RUN, mutated, works_or_is_refused
from tests.rulesets.pike_and_shot.pictures import charge, clouds, skip_to, start, strength, where
from tests.tabletop.pictures import play

SAVE = FROZEN.with_name("pike-and-shot-format-1.yaml")

SCENARIO = """\
title: The outwork
briefing: Storm the outwork before nightfall.
ruleset: pike-and-shot
options: {turns: 5}
map:
  size: [8, 8]
  squares: {A4: wood, B7: hill, C1: building, G3: earthworks, H5: rough}
  edges: {A2-A3: wall, B2-B3: wall, C2-C3: gate, D2-D3: wall, F5-F6: hedge}
  objectives: [C1, G3]
attacker:
  name: Besiegers
  units:
    - {id: Gen, kind: general, quality: good, at: D5, name: Maréchal de Guébriant}
    - {id: Tercio, kind: pike_and_shot, pikes: 3, battalion_gun: true, at: D5}
    - {id: Hope, kind: swordsmen, petard: true, ferocious: true, morale: fanatic, at: C3}
    - {id: Mine, kind: mine, at: D3}
    - {id: Cannon, kind: siege_guns, at: B7}
    - {id: Reit, kind: reiters, caracole: true, at: G7}
    - {id: Horse, kind: cavalry, armour: heavy, at: H8}
defender:
  name: Garrison
  units:
    - {id: Gov, kind: general, at: C2}
    - {id: Musk, kind: shot, plug_bayonets: true, weapon: flintlock, at: C2}
    - {id: Pike, kind: pike, morale: elite, at: D2}
    - {id: Saker, kind: light_guns, at: G3}
    - {id: Jag, kind: skirmishers, at: F2}
    - {id: Croat, kind: light_horse, weapon: bow, at: H1}
"""

FAMILIES = (
    [f"{column}{row}" for column in "ABCDEFGH" for row in range(1, 9)] + ["gone"],
    [
        *("Gen", "Tercio", "Hope", "Mine", "Cannon", "Reit", "Horse", "Gov", "Musk", "Pike", "Saker", "Jag", "Croat"),
        *("SA1", "SA2", "CA1", "MA1", "XB1", "sC1", "sB1", "sB2", "kC1", "Red", "Blue"),
    ],
    ["attacker", "defender"],
    ["sap", "assault", "charge", "charges", "move", "shoot", "melee", "over", "face", "evade", "chase"],
    ["pike_and_shot", "shot", "swordsmen", "skirmishers", "cavalry", "siege_guns", "light_guns", "general", "mine"],
    ["flintlock", "bow", "pistols", "javelin", "none"],
    ["north", "east", "south", "west"],
    ["unloaded", "limbered", "bayonets", "blooded", "lately", "locked", "moved", "advanced", "charged", "fired"],
    ["hill", "wood", "building", "forest", "earthworks", "rough", "marsh"],
    ["river", "wall", "gate", "breach", "hedge"],
    ["0", "1", "2", "3", "4", "6", "99"],
)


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
    assert battle.state.gap(battle.state.grid.named["C2"], battle.state.grid.named["C3"])


def test_its_whole_history_is_retold_and_it_plays_on(tmp_path):
    log = [unstyled(line.text) for line in retell(Battle.load(SAVE))]
    assert log[:3] == ["Besiegers rolled for the wind", "Besiegers rolled for its strength", "Turn 1"]
    assert {"Hope Swordsmen set the petard", "Croat Light horse broke and scattered"} <= set(log)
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
def test_an_impossible_edit_is_refused_with_its_reason(tmp_path, old, new, reason):
    text = edited(SAVE.read_text(encoding="utf-8"), old, new)
    assert reason in refusal(Battle.load, put(tmp_path / "a.yaml", text))


@cache
def saves():
    """One at each step where a battle can rest."""

    def mined():
        return start("S> X> s<\nS>", opening="5", wall="B1-C1")

    battles = [
        mined(),
        play(mined(), "spring XB1", dice="4 11"),
        play(mined(), "spring XB1", "move SA2 B2", dice="4 11"),
        play(start("C>:gen . k<"), "charge CA1 kC1"),
        charge("C>:gen . k<:gen"),
        play(charge("C> . k<"), "evade kC1"),
        skip_to(start("M> . s<", smoke="B1"), "move"),
        play(skip_to(start("C> . . . s<"), "move"), "move CA1 B1"),
        skip_to(start("M> . s<\nY>", smoke="B1", wall="C2-D2"), "shoot"),
        play(start("S> s<\nS> s<"), "charge SA1 sB1", "charge SA2 sB2", "end"),
    ]
    return {(battle.step, number): save_text(battle.snapshot()) for number, battle in enumerate(battles)}


def test_the_files_are_sound_to_begin_with(tmp_path):
    prove(Battle.start(put(tmp_path / "a.yaml", SCENARIO), seed=1), tmp_path)
    for text in saves().values():
        prove(Battle.load(put(tmp_path / "a.yaml", text)), tmp_path)
    steps = {"sap", "assault", "charge", "evade", "chase", "move", "face", "shoot", "melee"}
    assert {step for step, _ in saves()} == steps


@pytest.mark.parametrize("seed", range(LONG_RUN // 10 or 10))
def test_a_mutated_scenario(tmp_path, seed):
    text = edited(SCENARIO, "turns: 5", "turns: 1")
    works_or_is_refused(put(tmp_path / "a.yaml", mutated(text, seed, FAMILIES)))


@pytest.mark.parametrize("seed", range(LONG_RUN or 44))
def test_a_mutated_save(tmp_path, seed):
    texts = [SAVE.read_text(encoding="utf-8"), *saves().values()]
    works_or_is_refused(put(tmp_path / "a.yaml", mutated(texts[seed % len(texts)], seed, FAMILIES)))
