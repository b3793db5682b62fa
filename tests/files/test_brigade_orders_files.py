"""A brigade-orders save from the first format, and brigade-orders files that have been spoiled.

For a long run: MUTATIONS=5000 pytest tests/files/test_brigade_orders_files.py
"""

from functools import cache

import pytest

from game import Battle
from game.core.view import unstyled
from game.files.saves import save_text
from tests.files.samples import FROZEN, edited, prove, put, refusal, retell
from tests.files.test_mutations import LONG_RUN, mutated, works_or_is_refused
from tests.rulesets.brigade_orders.pictures import (
    ATTACKER_FIRST,
    BEATEN,
    PUSHED,
    at,
    by,
    charge,
    fought,
    locked,
    nerve,
    orders_given,
    standing_order,
    start,
    wear,
    where,
)
from tests.tabletop.pictures import play

SAVE = FROZEN.with_name("brigade-orders-format-1.yaml")

SCENARIO = """\
title: The crossroads
briefing: Take the crossroads before nightfall.
ruleset: brigade-orders
options: {turns: 6}
map:
  size: [10, 12]
  squares: {A5: wood, B8: hill, D4: road, D5: road, F4: earthworks, H6: rough, J3: building}
  edges: {C4-C5: fence, E6-E7: stream}
  objectives: [D4]
attacker:
  name: Crown forces
  units:
    - {id: Earl, kind: commander_in_chief, quality: excellent, at: E9}
    - {id: Div, kind: general, division: 1, at: D9}
    - {id: Webb, kind: brigadier, division: 1, order: assault, object: Otho, at: D7, name: Webster}
    - {id: Gren, kind: foot, grade: elite, at: D7}
    - {id: Hess, kind: foot, figures: 20, at: C7}
    - {id: Gun, kind: guns, at: B8}
    - {id: Ban, kind: brigadier, brigade: 2, division: 1, order: support, object: Webb, side: right, at: G8}
    - {id: Drag, kind: cavalry, brigade: 2, at: G8}
    - {id: Jag, kind: skirmishers, brigade: 2, weapon: rifle, bayonets: false, at: F7, name: Jägers}
    - {id: Late, kind: foot, brigade: 2, formation: column, arrives: 5, at: D12}
defender:
  name: Americans
  units:
    - {id: Otho, kind: brigadier, object: D4, at: D4}
    - {id: Mary, kind: foot, at: D4}
    - {id: Dela, kind: foot, at: C4}
    - {id: Six, kind: guns, at: F4}
    - {id: Pick, kind: brigadier, brigade: 2, quality: poor, order: engage, object: Ban, at: G4}
    - {id: Mil, kind: foot, brigade: 2, grade: militia, bayonets: false, at: G5}
    - {id: Rif, kind: skirmishers, brigade: 2, grade: second_line, weapon: rifle, at: H5}
    - {id: Levy, kind: foot, brigade: 2, grade: levy, at: H3}
"""

FAMILIES = (
    [f"{column}{row}" for column in "ABCDEFGH" for row in range(1, 9)] + ["gone"],
    [
        *("Earl", "Div", "Webb", "Gren", "Hess", "Gun", "Ban", "Drag", "Jag", "Late", "Otho", "Mary", "Dela", "Six"),
        *("Pick", "Mil", "Rif", "Levy", "FA1", "FA2", "CA1", "fB1", "fC1", "kC1", "NB1", "Red1", "Red2", "Blue1"),
    ],
    ["attacker", "defender"],
    ["command", "object", "bonus", "charge", "react", "move", "face", "fire", "melees", "follow_up", "over"],
    ["foot", "skirmishers", "cavalry", "guns", "brigadier", "general", "commander_in_chief"],
    ["assault", "engage", "support", "move", "hold"],
    ["line", "column", "open", "limbered", "unlimbered"],
    ["north", "east", "south", "west"],
    ["retreating", "routing", "failed", "victorious", "blown", "charging", "moved", "fled", "fired", "fought"],
    ["hill", "wood", "building", "forest", "earthworks", "rough", "marsh"],
    ["river", "wall", "fence", "stream"],
    ["0", "1", "2", "3", "4", "6", "99"],
)


def test_a_save_in_format_1_opens_where_it_was_left():
    """The file is never to be written again: it stands for the saves that players already have."""
    battle = Battle.load(SAVE)
    assert (battle.scenario.title, battle.players) == ("The crossroads", {"attacker": "human", "defender": "captain"})
    assert (battle.turn, battle.step, battle.to_act) == (2, "follow_up", "attacker")
    assert (battle.generator.seed, battle.generator.rolled, len(battle.records)) == (117, 64, 41)
    assert [wear(battle, name) for name in ("Gren", "Hess", "Mil")] == [(2, 0), (3, 0), (3, 1)]
    assert [where(battle, name) for name in ("Webb", "Dela", "Late")] == ["F4", "C3", "gone"]
    assert [standing_order(battle, name) for name in ("Ban", "Otho")] == ["Engage Otho's brigade", "Hold D7"]
    assert (nerve(battle, "Mil"), battle.state.chases) == ("routing", (("Drag", "Mil"),))


def test_its_whole_history_is_retold_and_it_plays_on(tmp_path):
    log = [unstyled(line.text) for line in retell(Battle.load(SAVE))]
    assert log[:2] == ["Turn 1", "Crown forces rolled for the initiative"]
    assert {"Jägers fired on Mary Foot", "Gren Foot followed up to F4", "Mil Foot routed"} <= set(log)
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
def test_an_impossible_edit_is_refused_with_its_reason(tmp_path, old, new, reason):
    text = edited(SAVE.read_text(encoding="utf-8"), old, new)
    assert reason in refusal(Battle.load, put(tmp_path / "a.yaml", text))


@cache
def saves():
    """One at each step where a battle can rest."""
    battles = [
        start("F N . f"),
        play(start("F N . f\nF:b2"), "order Red1 support"),
        orders_given(fought(locked("F> f<", turns=2), by(BEATEN) + ATTACKER_FIRST), "44"),
        at("charge", "C>:gen . f<", red="hold"),
        charge("C>:gen . k<:gen"),
        play(at("move", "F> . . . f\nF>"), "muster FA1"),
        play(at("move", "F> . . . f\nF>"), "muster FA1", "move FA1 B1"),
        at("fire", "F>:x . f<"),
        fought(locked("F> f<"), by(PUSHED)),
    ]
    return {battle.step: save_text(battle.snapshot()) for battle in battles}


def test_the_files_are_sound_to_begin_with(tmp_path):
    prove(Battle.start(put(tmp_path / "a.yaml", edited(SCENARIO, "turns: 6", "turns: 2")), seed=1), tmp_path)
    for text in saves().values():
        prove(Battle.load(put(tmp_path / "a.yaml", text)), tmp_path)
    assert set(saves()) == {"command", "object", "bonus", "charge", "react", "move", "face", "fire", "follow_up"}


@pytest.mark.parametrize("seed", range(LONG_RUN // 10 or 10))
def test_a_mutated_scenario(tmp_path, seed):
    text = edited(SCENARIO, "turns: 6", "turns: 1")
    works_or_is_refused(put(tmp_path / "a.yaml", mutated(text, seed, FAMILIES)))


@pytest.mark.parametrize("seed", range(LONG_RUN or 40))
def test_a_mutated_save(tmp_path, seed):
    texts = [SAVE.read_text(encoding="utf-8"), *saves().values()]
    works_or_is_refused(put(tmp_path / "a.yaml", mutated(texts[seed % len(texts)], seed, FAMILIES)))
