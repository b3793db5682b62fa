"""A skirmish save from the first format, and skirmish files that have been spoiled.

For a long run: MUTATIONS=5000 pytest tests/files/test_skirmish_files.py
"""

from functools import cache

import pytest

from game import Battle
from game.core.view import unstyled
from game.files.saves import save_text
from tests.files.samples import FROZEN, edited, prove, put, refusal, retell
from tests.files.test_mutations import LONG_RUN, mutated, works_or_is_refused
from tests.rulesets.skirmish.pictures import (
    active,
    charge,
    draw,
    fire,
    hand,
    handful,
    harm,
    holding,
    order,
    shape,
    stack,
    start,
    where,
)
from tests.tabletop.pictures import play

SAVE = FROZEN.with_name("skirmish-format-1.yaml")

SCENARIO = """\
title: The mill
briefing: Take the mill before nightfall.
ruleset: skirmish
options: {turns: 5, defender_morale: 12}
map:
  size: [10, 10]
  squares: {A5: wood, B8: hill, D4: road, D5: road, F3: building, H6: rough, J3: marsh}
  edges: {C4-C5: fence, G6-G7: stream}
  objectives: [F3]
attacker:
  name: Crown forces
  units:
    - {id: Capt, kind: leader, status: 3, at: D7, name: Captain Hale}
    - {id: One, kind: regulars, formation: line, thin_red_line: true, at: C7}
    - {id: Two, kind: regulars, formation: line, thin_red_line: true, crashing_volley: 1, at: D7}
    - {id: Gun, kind: gun, calibre: medium, support: true, at: B8}
    - {id: Corn, kind: leader, command: 2, status: 2, at: G8}
    - {id: Drag, kind: dragoons, command: 2, tally_ho: true, at: G8}
    - {id: Jag, kind: light_infantry, command: 2, weapon: rifle, name: Jägers}
    - {id: Road, kind: deployment_point, at: E10}
defender:
  name: Americans
  units:
    - {id: Maj, kind: leader, status: 2, at: D4}
    - {id: Mary, kind: conscripts, formation: line, at: D4}
    - {id: Dela, kind: militia, formation: line, no_bayonets: true, at: C4}
    - {id: Rif, kind: skirmishers, quick_fire: true, at: G4}
    - {id: Chief, kind: leader, command: 2}
    - {id: Band, kind: tribe, command: 2, tactical: true}
    - {id: Mill, kind: deployment_point, at: F1}
"""

FAMILIES = (
    [f"{column}{row}" for column in "ABCDEFGH" for row in range(1, 9)] + ["gone"],
    [
        *("Capt", "One", "Two", "Gun", "Corn", "Drag", "Jag", "Road", "Maj", "Mary", "Dela", "Rif", "Chief", "Band"),
        *("Mill", "RA1", "RA2", "RB1", "PA3", "rB1", "rC1", "kB1", "eC1", "Red", "Red2", "Blue"),
    ],
    ["attacker", "defender"],
    ["draw", "leftovers", "over", "play", "interrupt", "lead", "act", "pace", "evade", "spur", "withdraw"],
    ["rouse", "stir", "contact", "blows", "aftermath", "act", "lead", "spur"],
    ["regulars", "militia", "skirmishers", "tribe", "dragoons", "gun", "wagon", "leader", "deployment_point"],
    ["line", "open_column", "closed_column", "attack_column", "square"],
    ["north", "east", "south", "west"],
    ["walk", "canter", "gallop"],
    ["presented", "uncontrolled", "limbered", "broken", "blooded", "merged", "activated", "arrived", "shaken"],
    ["begun", "moved", "wild", "directed", "free_shot", "ambush", "bonus", "quick_fire", "thin_red_line"],
    ["done", "moved", "attached", "out", "successor"],
    ["hill", "wood", "building", "forest", "earthworks", "rough", "marsh"],
    ["river", "wall", "fence", "stream"],
    ["0", "1", "2", "3", "4", "6", "99"],
)


def test_a_save_in_format_1_opens_where_it_was_left():
    """The file is never to be written again: it stands for the saves that players already have."""
    battle = Battle.load(SAVE)
    assert (battle.scenario.title, battle.players) == ("The mill", {"attacker": "human", "defender": "captain"})
    assert (battle.turn, battle.step, battle.to_act) == (4, "spur", "attacker")
    assert (battle.generator.seed, battle.generator.rolled, len(battle.records)) == (36, 134, 32)
    assert [harm(battle, name) for name in ("Drag", "Mary", "Dela")] == [(1, 0), (3, 3), (2, 2)]
    assert (where(battle, "Drag", "Corn", "Band", "Jag"), shape(battle, "Mary")) == ("D8 D8 E2 gone", "line Mary Dela")
    assert (battle.state.morale, hand(battle), len(battle.state.deck)) == ({"attacker": 5, "defender": 10}, 1, 10)


def test_its_whole_history_is_retold_and_it_plays_on(tmp_path):
    log = [unstyled(line.text) for line in retell(Battle.load(SAVE))]
    assert {"Turn 4", "Captain Hale went to E9", "Band Tribe came on in E2"} <= set(log)
    prove(Battle.load(SAVE), tmp_path)
    blows = [event for event in Battle.load(SAVE).play("spur Corn") if event.kind.startswith("blows")]
    assert len(blows[0].dice) == 6 + 2 + 2 + 1, "the group, its quality, its leader and the card"


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("    Band: [E2,", "    Band: [B8,", "only one unit"),
        ("    Band: [E2, south, 12", "    Band: [E2, south, 0", "no men"),
        ("    Band: [E2, south, 12, 0, 0, walk", "    Band: [E2, south, 12, 0, 0, gallop", "gait"),
        ("    Dela: [B8,", "    Dela: [A8,", "do not stand as it says"),
        ("  formations: [[line, 0, Mary, Dela]]", "  formations: [[line, 0, Mary, Drag]]", "of one side"),
        ("  fights: [[Drag, Mary]]", "  fights: []", "do not fit"),
        ('  command: [Corn, 1, ""]', "  command: []", "exactly when"),
        ("    attacker: [5, 11, 1,", "    attacker: [5, 11, 2,", "more cards"),
        ("  deck: [leader Capt,", "  deck: [end, leader Capt,", "more cards"),
    ],
)
def test_an_impossible_edit_is_refused_with_its_reason(tmp_path, old, new, reason):
    text = edited(SAVE.read_text(encoding="utf-8"), old, new)
    assert reason in refusal(Battle.load, put(tmp_path / "a.yaml", text))


def test_so_is_a_past_position_that_could_not_be_shown(tmp_path):
    text = edited(saves()["act"], 'command: [Red, 4, ""]', "command: []")
    assert "exactly when" in refusal(Battle.load, put(tmp_path / "a.yaml", text))


def test_a_save_does_not_say_in_what_order_the_cards_will_come():
    """The same cards have gone from both decks, in different orders."""
    one, other = (draw(start("R . r:s1 r:s1"), cards) for cards in ("red Blue blue Blue2", "blue Blue red Blue2"))
    assert one.ruleset.codec.write(one.state) == other.ruleset.codec.write(other.state)
    decks = {Battle.start(one.scenario, seed=seed).state.deck for seed in range(20)}
    full = ["leader Red", "leader Blue", "leader Blue2", "command attacker", "command defender", "end"]
    assert len(decks) > 1 and all(list(deck) == sorted(deck, key=full.index) for deck in decks)


@cache
def saves():
    """One at each step where a battle can rest."""
    battles = [
        start("R>:line:s2 R:late . r\nR>:line\nP", turns=1),
        holding("R:quick_fire . r", 3, turns=1),
        draw(start("R . r", red=2, turns=1), "Blue"),
        active("R>:line . r<\nR>:line", red=2, turns=1),
        order(active("R> . . . r<", turns=1), "move", "B1"),
        charge("R> k<", turns=1),
        charge("R>:s1 r<", red=1, turns=1),
        fire("R> . e<:x10", handful(8, "4") + "5", turns=1),
        play(stack(start("R . r", red=1, turns=1), "end"), "end"),
    ]
    return {battle.step: save_text(battle.snapshot()) for battle in battles}


def test_the_files_are_sound_to_begin_with(tmp_path):
    prove(Battle.start(put(tmp_path / "a.yaml", edited(SCENARIO, "turns: 5", "turns: 2")), seed=1), tmp_path)
    for text in saves().values():
        prove(Battle.load(put(tmp_path / "a.yaml", text)), tmp_path)
    assert set(saves()) == {"lead", "play", "interrupt", "act", "pace", "evade", "spur", "withdraw", "leftovers"}


@pytest.mark.parametrize("seed", range(LONG_RUN // 10 or 10))
def test_a_mutated_scenario(tmp_path, seed):
    text = edited(SCENARIO, "turns: 5", "turns: 1")
    works_or_is_refused(put(tmp_path / "a.yaml", mutated(text, seed, FAMILIES)))


@pytest.mark.parametrize("seed", range(LONG_RUN or 40))
def test_a_mutated_save(tmp_path, seed):
    texts = [SAVE.read_text(encoding="utf-8"), *saves().values()]
    works_or_is_refused(put(tmp_path / "a.yaml", mutated(texts[seed % len(texts)], seed, FAMILIES)))
