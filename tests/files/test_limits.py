"""Past a limit a file is refused, and the game never writes such a file. benchmarks/files.py times the refusals."""

from dataclasses import replace

import pytest

from game import Battle
from game.cli import main
from game.core.scenario import Unit
from game.files import limits
from tests.files.excesses import EXCESSES
from tests.files.samples import SCENARIO, edited, play_on, put, refusal, retell, whole


@pytest.mark.parametrize("excess", EXCESSES)
def test_a_file_past_a_limit_is_refused(tmp_path, capsys, excess):
    name, make, words = EXCESSES[excess]
    assert main(["check", str(put(tmp_path / name, make()))]) == 1
    assert words in capsys.readouterr().err


def test_a_file_full_of_faults_gets_a_message_of_readable_length(tmp_path):
    path = put(tmp_path / "a.yaml", SCENARIO + "".join(f"key{number}: 1\n" for number in range(5000)))
    assert len(refusal(Battle.start, path).splitlines()) == 51


def reloaded(battle, folder):
    battle.save(folder / "save.yaml")
    return Battle.load(folder / "save.yaml")


def test_a_battle_of_the_most_turns_is_saved_whole(tmp_path):
    (most,) = (option.values[-1] for option in Battle.start("dreux").ruleset.schema.options if option.name == "turns")
    text = edited(SCENARIO, "turns: 3", f"turns: {most}", "pontoniers", "pontoniers, at: 61")
    battle = Battle.start(put(tmp_path / "a.yaml", text))
    while battle.to_act:
        battle.play("end")
    assert battle.turn == most
    assert whole(reloaded(battle, tmp_path)) == whole(battle)


def test_the_largest_armies_with_the_longest_text_are_saved_whole(tmp_path):
    text = SCENARIO + "    - {kind: leader, at: 24}\n" * (limits.PIECES - 2)
    # Each of these takes two bytes in the scenario and six in the save.
    text = edited(text, "Force the river before nightfall.", '"' + "\\a" * ((limits.SCENARIO_BYTES - 5000) // 2) + '"')
    battle = play_on(Battle.start(put(tmp_path / "a.yaml", text), seed=1), 30)
    assert whole(reloaded(battle, tmp_path)) == whole(battle)


@pytest.mark.parametrize(("limit", "lowered"), [("ACTIONS", 20), ("VALUES", 1500), ("FILE_BYTES", 7000)])
def test_a_battle_that_outgrows_a_save_loses_only_its_earliest_history(tmp_path, monkeypatch, limit, lowered):
    battle = play_on(Battle.start("dreux", seed=1), 60, seed=3)
    monkeypatch.setattr(limits, limit, lowered)
    loaded = reloaded(battle, tmp_path)
    *setting, (_, *kept) = whole(loaded)
    *original, history = whole(battle)
    assert 0 < len(kept) < len(history) - 1
    assert (setting, kept) == (original, history[-len(kept) :])
    assert retell(loaded)
    assert "leaves out the earliest actions" in (tmp_path / "save.yaml").read_text(encoding="utf-8")


def test_what_a_script_builds_past_the_limits_is_refused_when_saved_not_when_loaded(tmp_path):
    dreux = Battle.start("dreux").scenario
    wagons = [Unit(f"W{number}", "wagon") for number in range(limits.PIECES)]
    crowded = dreux.with_units("attacker", [*dreux.armies["attacker"].units, *wagons])
    assert "more than 100 pieces" in refusal(Battle.start(crowded).save, tmp_path / "save.yaml")
    wordy = replace(dreux, briefing="a" * limits.FILE_BYTES)
    assert "too long to be saved" in refusal(Battle.start(wordy).save, tmp_path / "save.yaml")
    assert not (tmp_path / "save.yaml").exists()
