"""Real dice, sound, and the interface scale."""

import wave

import pygame

from game.client.sound import NAMES
from game.files.folders import ASSETS
from game.files.settings import REAL_DICE, SCALE, VOLUME
from tests.rulesets.asking import rolls, where
from tests.rulesets.battleboard.pictures import start

DUEL = "G fl . . . .\n. . f . . ."


def refereed(sit_down, battle):
    player = sit_down(battle)
    player.app.settings.values[REAL_DICE.name] = True
    player.press("space")
    return player


def test_real_dice_are_asked_for_one_at_a_time_and_can_be_taken_back(sit_down):
    player = refereed(sit_down, start(DUEL))
    player.wait()
    player.click("12")
    sitting = player.screen.sitting
    assert sitting.throwing.asking.wanted == "needed 4 or less" and len(player.battle.records) == 1
    player.press("6", "z", "7", "4")
    assert sitting.throwing.asking.wanted == "needed 3 or less"
    player.click("Die 5", "Die 6")
    assert sitting.throwing.which == ", die 2 of 2"
    player.press("5")
    assert [roll.dice for roll in rolls(player.battle)] == [(4,), (5,), (6, 5)]
    assert where(player.battle, "G11", "f12", "l12") == ["11", None, None] and player.battle.generator.rolled == 0


def test_an_order_can_be_withdrawn_before_its_first_die(sit_down):
    player = refereed(sit_down, start(DUEL))
    player.click("12")
    player.press("z")
    assert (player.screen.sitting.throwing, len(player.battle.records)) == (None, 1)


def test_the_players_roll_for_the_computer_too(sit_down):
    battle = start(DUEL)
    battle.players["attacker"] = "captain"
    player = refereed(sit_down, battle)
    player.until(lambda: player.screen.sitting.throwing)
    player.press("6", "6")
    assert [roll.dice for roll in rolls(player.battle)] == [(6,), (6,)]


def test_each_event_has_its_own_short_quiet_sound():
    heard = set()
    for name in {*NAMES.values(), "shot"}:
        with wave.open(str(ASSETS / "sounds" / f"{name}.wav")) as file:
            samples = file.readframes(file.getnframes())
            assert file.getnframes() <= 1.1 * file.getframerate()
        assert 3000 < max(map(abs, memoryview(samples).cast("h"))) <= 16400 and samples not in heard
        heard.add(samples)


def test_sounds_follow_the_events_unless_silenced_or_there_is_no_device(sit_down, monkeypatch):
    player = sit_down(start(DUEL, dice=[1]))
    player.press("space")
    player.click("12")
    assert {"shot", "dice", "loss"} <= player.app.speaker._sounds.keys()
    player.wait(60)
    assert not pygame.mixer.get_init()
    player.app.settings.values[VOLUME.name] = 0
    player.app.speaker.play("move")
    assert not pygame.mixer.get_init()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    player.app.change(VOLUME, 50)
    assert not pygame.mixer.get_init()
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    player.wait(60)
    player.app.speaker.play("move")
    assert pygame.mixer.get_init(), "a device that has come back is used"


def test_a_larger_interface_takes_room_from_the_map(sit_down):
    player, widths = sit_down(start(DUEL), size=(1600, 900)), []
    for scale in (70, 100, 120):
        player.app.change(SCALE, scale)
        player.app.paint()
        widths.append(
            (player.screen.frame.named("main").box.h * player.app.scale, player.screen.chart.box.w * player.app.scale)
        )
    assert widths[0][0] < widths[1][0] < widths[2][0] and widths[0][1] > widths[1][1] > widths[2][1]
