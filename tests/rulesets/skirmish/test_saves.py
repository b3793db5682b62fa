"""What a skirmish save holds, in either format, and the edits for which it is refused."""

from dataclasses import replace

import pytest

from game import Battle
from game.core.events import kind_name
from game.core.view import unstyled
from game.files.saves import save_text
from tests.files.samples import FROZEN, edited, prove, put, refusal, retell
from tests.rulesets.skirmish.pictures import (
    active,
    deck,
    draw,
    fire,
    hand,
    handful,
    harm,
    morales,
    shape,
    start,
    where,
)

SAVE = FROZEN.with_name("skirmish-format-1.yaml")


def test_a_save_in_format_1_opens_where_it_was_left():
    """The file is never to be written again: it stands for the saves that players already have."""
    battle = Battle.load(SAVE)
    assert (battle.scenario.title, battle.players) == ("The mill", {"attacker": "human", "defender": "captain"})
    assert (battle.turn, battle.step, battle.to_act) == (4, "spur", "attacker")
    assert (battle.generator.seed, battle.generator.rolled, len(battle.records)) == (36, 134, 32)
    assert [harm(battle, name) for name in ("Drag", "Mary", "Dela")] == [(1, 0), (3, 3), (2, 2)]
    assert (where(battle, "Drag", "Corn", "Band", "Jag"), shape(battle, "Mary")) == ("D8 D8 E2 gone", "line Mary Dela")
    assert (morales(battle), hand(battle), len(deck(battle))) == ({"attacker": 5, "defender": 10}, 1, 10)


def test_its_whole_history_is_retold_and_it_plays_on(tmp_path):
    log = [unstyled(line.text) for line in retell(Battle.load(SAVE))]
    assert {"Turn 4", "Captain Hale went to E9", "Tribe came on at E2"} <= set(log)
    prove(Battle.load(SAVE), tmp_path)
    blows = [event for event in Battle.load(SAVE).play("spur Corn") if kind_name(event.kind) == "blows"]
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


def test_its_history_tells_in_what_order_leaders_fell(tmp_path):
    """Chief has fallen by the last line of the history, and Capt only by the position."""
    text = edited(
        SAVE.read_text(encoding="utf-8"),
        *("    Capt: [E9]", "    Capt: [gone]", "    Chief: [F1, done, moved]", "    Chief: [gone]"),
        *('    Capt: [3, ""]', "    Capt: [3, Drag]", '    Chief: [1, ""]', "    Chief: [1, Band]"),
    )
    past, _, last_changes = text.rpartition("changes: {")
    text = past + "changes: {leaders: {Chief: [1, Band]}, " + last_changes
    assert list(Battle.load(put(tmp_path / "a.yaml", text)).state.fallen_with) == ["Chief", "Capt"]


def in_format_2():
    """The same position, with no history for an edit to fall on."""
    saved = Battle.load(SAVE).snapshot()
    return save_text(replace(saved, records=saved.records[-1:]))


def test_format_2_names_every_field():
    lines = in_format_2().splitlines()
    assert "    attacker: {morale: 5, full_morale: 11, cards_in_hand: 1, cards_in_fight: 0, interrupts: ask}" in lines
    assert "  card: {kind: leader, leader: Corn}" in lines
    assert "  activation: {unit: Drag, actions: 0, leader: Corn, begun: true, moved: true}" in lines


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("square: E2", "square: B8", "only one unit"),
        ("men: 12", "men: 0", "no men"),
        ("men: 12", "men: 13", "at most 12 men"),
        ("men: 8, shock: 2", "men: 8, gait: gallop", "Only horse"),
        ("unloaded: 1", "unloaded: 2", "at most 1 action"),
        ("Dela: {square: B8", "Dela: {square: A8", "do not stand as it says"),
        ("members: [Mary, Dela]", "members: [Mary, Drag]", "of one side"),
        ("members: [Mary, Dela]", "members: [Mary]", "two groups or more"),
        ("fights:\n    - {charger: Drag, target: Mary}", "fights: []", "do not fit"),
        ("command: {leader: Corn, initiatives: 1}", "command: none", "exactly when"),
        ("    - {task: act, side: attacker}\n", "", "No player could be asked"),
        ("activation: {unit: Drag", "activation: {unit: Mary", "exactly when"),
        ("cards_in_hand: 1", "cards_in_hand: 2", "more cards"),
        ("leaders: [Capt, Maj]", "leaders: [Capt, Capt]", "more cards"),
        ("end_of_turn: true", "end_of_turn: false", "until it is drawn"),
        ("card: {kind: leader, leader: Corn}", "card: {kind: leader}", "each must"),
        ("statuses: {Capt: 3, ", "statuses: {", "Capt is missing"),
        ("statuses: {Capt: 3", "statuses: {Capt: 5", "from 1 to 4"),
        ("fallen_with: {}", "fallen_with: {Capt: One}", "not on the board"),
    ],
)
def test_so_is_one_in_format_2(tmp_path, old, new, reason):
    assert reason in refusal(Battle.load, put(tmp_path / "a.yaml", edited(in_format_2(), old, new)))


def saved_and_loaded(battle, folder):
    return Battle.load(put(folder / "a.yaml", save_text(battle.snapshot())))


def test_a_wounded_leader_keeps_his_lower_status_and_had_the_higher_in_the_past(tmp_path):
    loaded = saved_and_loaded(fire("R> . r<:s3", handful(8, "44") + "66 1 4"), tmp_path)
    assert [record.state.commanders["Blue"].rating for record in loaded.records] == [3, 3, 2]


def test_a_successor_keeps_his_name_and_his_status(tmp_path):
    battle = draw(fire("R> . r<:s3", handful(8, "44") + "66 1 1", turns=9), "end end Red", "6")
    records = saved_and_loaded(battle, tmp_path).records
    first, last = (records[place].state.commanders["Blue"] for place in (0, -1))
    assert [(first.name, first.rating), (last.name, last.rating)] == [("", 3), ("Blue's second", 1)]


def test_an_edit_is_refused_for_a_past_position_that_could_not_be_shown(tmp_path):
    text = save_text(active("R>:line . r<\nR>:line", red=2).snapshot())
    text = edited(text, "command: {leader: Red, initiatives: 4}", "command: none")
    assert "exactly when" in refusal(Battle.load, put(tmp_path / "a.yaml", text))


def test_a_save_does_not_say_in_what_order_the_cards_will_come():
    """The same cards have gone from both decks, in different orders."""
    one, other = (draw(start("R . r:s1 r:s1"), cards) for cards in ("red Blue blue Blue2", "blue Blue red Blue2"))
    assert one.ruleset.codec.write(one.state) == other.ruleset.codec.write(other.state)
    decks = {tuple(deck(Battle.start(one.scenario, seed=seed))) for seed in range(20)}
    full = ["Red", "Blue", "Blue2", "red", "blue", "end"]
    assert len(decks) > 1 and all(list(cards) == sorted(cards, key=full.index) for cards in decks)
