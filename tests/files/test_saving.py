"""Whatever happens while it is being saved, a battle is not lost."""

import errno
import io
import os
import sys
import time
from pathlib import Path
from threading import Event

import pytest

from game import Battle
from game.cli import main
from game.files import autosaves as autosaving
from game.files.autosaves import FINISHED_KEPT, Autosaver
from game.files.folders import Folders
from game.files.settings import ANIMATION, FULL_SCREEN, Settings
from game.files.shelf import autosaves, shelf
from tests.files.kills import kill_and_check
from tests.files.samples import FROZEN, SCENARIO, play_on, put, refusal, whole


@pytest.fixture
def folders():
    return Folders.find()


class Sitting:
    """A copy of the game, playing one battle."""

    def __init__(self, folders, resumed=None):
        self.battle = Battle.load(resumed) if resumed else Battle.start("dreux", seed=1)
        self.complaints = []
        self.autosaver = Autosaver(folders, self.battle.scenario.title, self.complaints.append, resumed)

    def play(self, actions, seed=0):
        for _ in range(actions):
            self.autosaver.keep(play_on(self.battle, 1, seed).snapshot())
            self.autosaver.wait()
        return self

    def concede(self):
        self.battle.play("concede")
        return self.play(1)


def lengths(save):
    """How many actions each of a battle's autosaves holds, the latest first."""
    return [len(Battle.load(path).records) - 1 for path in (save.path, *save.earlier)]


def failing(number):
    def fail(*_, **__):
        raise OSError(number, os.strerror(number))

    return fail


def full_disk(patch):
    patch.setattr(os, "fsync", failing(errno.ENOSPC))
    return "no space left"


def read_only_folder(patch):
    """Simulated, because permissions do not bind an administrator."""
    real = Path.open
    patch.setattr(
        Path,
        "open",
        lambda path, mode="r", **rest: (real if "r" in mode else failing(errno.EACCES))(path, mode, **rest),
    )
    return "permission denied"


def forgetful_disk(patch):
    patch.setattr(os, "fsync", lambda descriptor: os.ftruncate(descriptor, 100))
    return "did not keep what was written"


def locked_file(patch):
    patch.setattr(Path, "replace", failing(errno.EACCES))
    return "permission denied"


mishaps = pytest.mark.parametrize("mishap", [full_disk, read_only_folder, forgetful_disk, locked_file])


def test_killed_at_any_moment_every_save_opens(tmp_path):
    assert kill_and_check(tmp_path, 4) >= 4


@mishaps
def test_a_failed_save_says_why_and_leaves_the_last_one(tmp_path, monkeypatch, mishap):
    battle, path = Battle.start("dreux"), tmp_path / "save.yaml"
    battle.save(path)
    before = whole(Battle.load(path))
    cause = mishap(monkeypatch)
    message = refusal(play_on(battle, 3).save, path)
    assert str(path) in message and cause in message
    assert whole(Battle.load(path)) == before
    assert list(tmp_path.iterdir()) == [path]


@mishaps
def test_a_failing_autosave_is_told_once_and_catches_up(folders, monkeypatch, mishap):
    sitting = Sitting(folders).play(3)
    with monkeypatch.context() as patch:
        cause = mishap(patch)
        sitting.play(4)
    assert [cause in str(complaint) for complaint in sitting.complaints] == [True]
    assert lengths(*autosaves(folders)) == [3, 2, 1]
    sitting.autosaver.close()
    assert lengths(*autosaves(folders)) == [7, 3, 2]


def test_in_a_terminal_the_player_is_told_and_the_battle_goes_on(monkeypatch, capsys):
    full_disk(monkeypatch)
    monkeypatch.setattr(sys, "stdin", io.StringIO("move A1 43\nsave mine\nmove A2 44\nquit\n"))
    assert main(["play", "dreux", "--text"]) == 0
    out, errors = capsys.readouterr()
    assert "ride to 44" in out
    assert "The autosave failed" in errors and "mine.yaml: Cannot write it: no space" in errors
    assert "the latest moves are not in it" in errors


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs pipes and links")
def test_a_save_goes_through_a_link_but_never_replaces_what_is_no_file(tmp_path):
    battle = Battle.start("dreux")
    (tmp_path / "link").symlink_to(put(tmp_path / "real.yaml", "old"))
    battle.save(tmp_path / "link")
    assert whole(Battle.load(tmp_path / "real.yaml")) == whole(battle)
    os.mkfifo(tmp_path / "pipe")
    for path in (tmp_path / "pipe", tmp_path):
        assert "not a file" in refusal(battle.save, path)
        assert "not a file" in refusal(Battle.load, path)
    assert (tmp_path / "pipe").is_fifo()


def test_drafts_left_by_kills_are_cleared_once_nobody_can_be_writing_them(tmp_path):
    names = (".draft-0123456789ab", ".draft-ba9876543210", ".draft-of my novel")
    stale, fresh, foreign = (put(tmp_path / name, "half") for name in names)
    for path in (stale, foreign):
        os.utime(path, (time.time() - 7200,) * 2)
    Battle.start("dreux").save(tmp_path / "save.yaml")
    assert [path.exists() for path in (stale, fresh, foreign)] == [False, True, True]


def test_the_player_does_not_wait_for_a_slow_disk(folders, monkeypatch):
    real, ready = autosaving.write_save, Event()
    monkeypatch.setattr(autosaving, "write_save", lambda *given: ready.wait(60) and real(*given))
    sitting = Sitting(folders)
    for _ in range(5):
        sitting.autosaver.keep(play_on(sitting.battle, 1).snapshot())
    assert autosaves(folders) == []
    ready.set()
    sitting.autosaver.close()
    assert lengths(*autosaves(folders))[0] == 5


def test_new_battles_never_cost_an_unfinished_one_its_autosaves(folders):
    Sitting(folders).play(5)
    for _ in range(FINISHED_KEPT + 3):
        Sitting(folders).concede()
    assert [lengths(save) for save in autosaves(folders) if not save.over] == [[5, 4, 3]]
    assert sum(save.over for save in autosaves(folders)) == FINISHED_KEPT


def test_a_resumed_battle_is_listed_once_and_keeps_its_previous_autosaves(folders, monkeypatch):
    latest = Sitting(folders).play(5).autosaver.files[-1]
    monkeypatch.chdir(latest.parent)
    Sitting(folders, Path(latest.name)).play(1)
    assert lengths(*autosaves(folders)) == [6, 5, 4]


def test_a_named_save_is_left_alone_when_it_is_played_on(folders):
    path = put(folders.saves / "mine.1.yaml", FROZEN.read_bytes())
    Sitting(folders, path).play(4)
    assert path.read_bytes() == FROZEN.read_bytes()


def test_two_copies_playing_one_scenario_keep_their_own_autosaves(folders):
    one, other = Sitting(folders), Sitting(folders)
    for _ in range(6):
        for seed, sitting in enumerate((one, other)):
            sitting.autosaver.keep(play_on(sitting.battle, 1, seed).snapshot())
    for sitting in (one, other):
        sitting.autosaver.close()
    assert len(autosaves(folders)) == 2
    for sitting in (one, other):
        assert whole(Battle.load(sitting.autosaver.files[-1])) == whole(sitting.battle)


@pytest.mark.parametrize("more", [0, 2])
def test_a_second_copy_that_resumes_a_battle_still_in_play_does_not_cost_the_first_its_own(folders, more):
    first = Sitting(folders).play(3)
    second = Sitting(folders, first.autosaver.files[-1]).play(4, seed=1)
    first.play(more).autosaver.close()
    second.autosaver.close()
    assert sorted(lengths(save)[0] for save in autosaves(folders)) == [3 + more, 7]


def test_the_previous_autosave_is_offered_for_one_that_is_cut_off(folders, capsys):
    *_, previous, latest = Sitting(folders).play(3).autosaver.files
    latest.write_bytes(latest.read_bytes()[:900])
    assert main(["play", str(latest), "--text"]) == 1
    cut, offer = capsys.readouterr().err.splitlines()
    assert "cut short" in cut and str(previous) in offer


def test_one_bad_file_breaks_no_list(folders, capsys):
    put(folders.scenarios / "good.yaml", SCENARIO)
    put(folders.saves / "good.yaml", FROZEN.read_bytes())
    for folder in (folders.scenarios, folders.saves, folders.autosaves):
        put(folder / "bad.yaml", b"\xff\0{")
        (folder / "folder.yaml").mkdir()
    assert sorted(save.path.name for save in shelf(folders)) == ["bad.yaml", "good.yaml"]
    assert main(["list"]) == 0
    out, errors = capsys.readouterr()
    assert "The bridge" in out and "bad.yaml" in errors


@pytest.mark.parametrize(
    ("content", "full_screen"), [("animation: [", False), ("animation: 7\nfull_screen: yes", True)]
)
def test_damaged_settings_fall_back_to_defaults_with_a_word(folders, content, full_screen):
    settings = Settings(put(folders.settings, content))
    assert (settings[ANIMATION], settings[FULL_SCREEN]) == ("normal", full_screen)
    assert "back at their defaults" in settings.complaint and "settings.yaml" in settings.complaint
