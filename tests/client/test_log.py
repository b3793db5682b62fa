"""The log in the window: it wraps, opens, keeps up with the dice, and recaps."""

import pygame
import pytest

from game import Battle
from game.client.look.box import Box
from game.client.look.canvas import Canvas, measure
from game.client.screens.battle.journal import Journal, Reading
from game.client.screens.battle.log import Log
from game.client.screens.battle.log_rows import Typesetter
from game.client.screens.rules import RulesScreen
from game.client.ui.frame import Frame
from game.core.view import unstyled
from tests.client.test_legibility import words_drawn
from tests.files.samples import play_on
from tests.rulesets.battleboard import pictures as battleboard
from tests.rulesets.napoleonic import pictures as napoleonic

SMALLEST = 640 / 900
DUEL = """
    . . . . . . . .
    I> . i . . . . i
    . . . . . . . i"""


def entries(journal):
    return [unstyled(passage.entry.text) for passage in journal.passages()]


def on_show(player):
    """The words of the latest entry, as far as the log may tell it."""
    journal, limit = player.timeline.reading
    return unstyled(journal.passage(limit - 1, limit).entry.text)


@pytest.fixture(scope="module")
def fought():
    return play_on(Battle.start("the-mill-road", seed=2), 150)


@pytest.mark.parametrize("width", [120, 280, 600])
def test_every_word_and_die_is_set_whole_within_the_width(sit_down, fought, width):
    sit_down()
    setter = Typesetter(Canvas(pygame.Surface((1, 1)), SMALLEST), width)
    for passage in Journal(fought).passages():
        closed = setter.entry(passage, is_open=False)
        set_out = "".join(words.text for row in closed for words in row.words)
        assert set_out.replace(" ", "") == unstyled(passage.entry.text).replace(" ", "")
        rows = setter.entry(passage, is_open=True)
        assert sum(len(row.dice) for row in rows) == sum(len(line.dice) for line in passage.lines)
        for row in rows:
            assert all(die.x + setter.die_size <= width for die in row.dice)
            assert all(words.x + measure(words.text.rstrip(), words.style) <= width + 1 for words in row.words)
            assert all(words.style.size * SMALLEST >= 11 for words in row.words)


def test_scrolling_reaches_every_entry_and_always_under_a_heading(sit_down, fought):
    sit_down()
    journal, log, seen = Journal(fought), Log(print), set()
    for _ in range(400):
        frame, written = Frame(pygame.Surface((1, 1)), 1, (-1, -1), "", False), []
        frame.text = lambda text, *_, written=written: written.append(text)
        log.draw(frame, Box(0, 0, 340, 200), Reading(journal, len(journal)), print)
        assert written[0].startswith("Turn ")
        seen |= {spot.name for spot in frame.spots if spot.name.startswith("log ")}
        if "log 1" in seen:
            break
        frame.scrollers[-1].turn(-3)
    assert seen == {f"log {passage.start}" for passage in journal.passages() if passage.entry.icon != "heading"}


def test_a_click_opens_an_entry_with_its_rules_and_a_way_to_that_moment(sit_down, monkeypatch):
    player = sit_down(napoleonic.end_turn(napoleonic.volley(DUEL, dice="611 1")), size=(1600, 900))
    player.press("space")
    player.click("log 1")
    assert {"1 hit", "none saved", "(9.2)"} <= words_drawn(player, monkeypatch)
    assert set(player.screen.right_panel.noted_squares) <= {"A2", "C2"} and not player.timeline.past
    player.click("rule 9.3")
    assert isinstance(player.screen, RulesScreen)
    player.press("escape")
    player.click("Show this moment")
    assert player.timeline.past


def test_the_arrows_open_entries_and_light_their_squares(sit_down, monkeypatch):
    player = sit_down(napoleonic.volley(DUEL, dice="611 1"))
    player.press("space", "up")
    assert "none saved" in words_drawn(player, monkeypatch)
    assert player.screen.right_panel.noted_squares == ("A2", "C2")
    player.press("down")
    assert "none saved" not in words_drawn(player, monkeypatch)


def test_an_entry_grows_as_its_dice_are_shown(sit_down):
    battle = napoleonic.skip_to(napoleonic.start(DUEL), "shoot")
    napoleonic.load(battle, "411 1")
    player = sit_down(battle, animation="normal")
    player.controller.play(next(action for action in battle.legal_actions() if action.verb == "fire"))
    stages = []
    while player.timeline.playback:
        stages.append(on_show(player))
        player.wait(0.2)
    assert stages[0].startswith("Turn 1") and stages[-1].endswith("2nd Line infantry…")
    assert not any("lost" in stage or "no loss" in stage for stage in stages)
    assert any(words.endswith("2nd Line infantry: 1 lost.") for words in entries(player.screen.sitting.journal))


def test_the_journal_follows_play_and_undo_as_if_it_were_made_afresh():
    battle = Battle.start("barba-del-puerco", seed=1)
    journal = Journal(battle)
    for count in range(60):
        play_on(battle, 1)
        if count % 3 == 0 and battle.can_undo:
            journal.update()
            entries(journal)
            battle.undo()
        journal.update()
        assert entries(journal) == entries(Journal(battle))


def test_a_recap_has_all_the_readers_losses_first(sit_down, monkeypatch):
    field = """
        F F F F . .
        f f f f . .
        . . . . . .
        f f f f f f
        f f f f f f
        F F F F F F"""
    battle = battleboard.start(field, dice=[1, 1, 1, 1])
    while battle.step != "allocate":
        battle.play("end")
    for column in "1234":
        battle.play(f"fire F1{column} f2{column}")
    while battle.state.phasing == "attacker":
        battle.play("end")
    player = sit_down(battle)
    losses = [unstyled(text) for text in player.timeline.handover.losses]
    assert losses == [f"Foot in 2{column} are destroyed." for column in "1234"]
    assert {"Your losses", *(f" in 2{column}" for column in "1234")} <= words_drawn(player, monkeypatch)


def test_a_decision_that_only_passes_to_and_fro_has_nothing_to_dismiss(sit_down):
    battle = napoleonic.play(napoleonic.charge("H> . s< %\nI . . i", dice="3"), "shelter sC1 D1")
    player = sit_down(battle)
    assert battle.records[-1].side != battle.to_act
    assert player.timeline.handover.is_brief and not player.timeline.changing_seats
