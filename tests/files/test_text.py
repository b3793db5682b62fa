"""Text stays text: in a file's name, in a save, and in a terminal."""

import io
import json
import sys
import unicodedata
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import Battle
from game.cli import main
from game.core.entry import Faults
from game.files.folders import Folders
from game.files.shelf import file_name, save_path
from game.files.yaml_reading import parse
from game.files.yaml_writing import block
from tests.files.samples import SCENARIO, edited, put

UNRULY = "[/bold]<b>{0}%s \x1b[2J\x9b\x07\r\n\u202e\u2028" + "long " * 2000


@pytest.mark.parametrize(
    "name",
    ["../../out", "..\\out", "/out", "C:\\out", "..", ".", "", "~", "a\0b", "a/../../b", "𠀀" * 500, UNRULY[:60]],
)
def test_a_saves_name_cannot_reach_outside_the_saves_folder(tmp_path, name):
    folders = Folders.find()
    Battle.start("dreux").save(save_path(folders, name))
    (written,) = (path for path in tmp_path.rglob("*") if path.is_file())
    assert (written.parent, written.suffix) == (folders.saves, ".yaml")
    assert not written.name.startswith(".")


@pytest.mark.parametrize("name", ["Dreux, turn 3", "Condé's day (2)", "長篠", "पानीपत", "ยุทธหัตถี"])
def test_an_ordinary_name_in_any_script_is_left_as_it_is(name):
    assert file_name(name) == file_name(unicodedata.normalize("NFD", name)) == name


def test_a_name_that_windows_keeps_for_a_device_is_changed():
    assert [file_name(name) for name in ("CON", "nul.yaml", "Conde")] == ["_CON", "_nul", "Conde"]


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(st.text() | st.text(" -:#,'\"\\[]{}&*!|>%@`~?.\n\t\x85\xa0\ufeffa1") | st.sampled_from(["null", "No", "<<"]))
def test_any_text_is_read_back_as_it_was_written(text):
    read = parse(block({"alone": text, "listed": [text]}), Faults()).mapping()
    assert (read["alone"].text(), read["listed"].items()[0].text()) == (text, text)


def assert_safe(output):
    assert output
    assert {letter for letter in output if not letter.isprintable()} <= {"\n"}
    assert max(map(len, output.splitlines())) < 2000


@pytest.fixture
def unruly():
    """A scenario with an unruly name wherever one can go, its file's included."""
    name = json.dumps(UNRULY)
    text = edited(SCENARIO, "lv: 2", f"lv: 2, name: {name}")
    for old in ("The bridge", "Force the river before nightfall.", "Huguenots", "Royal army", "Condé's companies"):
        text = edited(text, old, name)
    return put(Folders.find().scenarios / ("[red].yaml" if sys.platform == "win32" else "[red]\x1b[2J\n.yaml"), text)


@pytest.mark.parametrize(
    "command",
    [
        "list",
        "check FILE",
        "show FILE",
        "simulate FILE --games 2 --jobs 1 --attacker random --defender random --seed 1",
        "play FILE --text --attacker random --defender random --seed 1",
        "play FILE --text --seed 1",
    ],
)
def test_unruly_names_are_safe_in_every_command(unruly, capsys, monkeypatch, command):
    typed = "deploy A4 61\nactions\nmove \x1b[2J 43\n\x1b[2J\nboard\nsave\nsave \x1b[2J\nmove A2 52\nconcede\n"
    monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
    assert main([str(unruly) if word == "FILE" else word for word in command.split()]) == 0
    assert_safe("".join(capsys.readouterr()))


def test_json_gives_a_name_whole_but_escaped(unruly, capsys):
    for command in (["list", "--json"], ["show", str(unruly), "--json"]):
        assert main(command) == 0
        out = capsys.readouterr().out
        assert json.dumps(UNRULY) in out and out.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    "old", ["title", "gendarme", "A1", "53", "hill", "33-43", "battleboard", "false", "pontoniers"]
)
def test_unruly_text_is_safe_in_a_refusal(unruly, capsys, old):
    put(unruly, edited(SCENARIO, old, json.dumps(UNRULY[:800])))
    assert main(["check", str(unruly), UNRULY]) == 1
    assert_safe(capsys.readouterr().err)


def test_a_name_that_is_no_unicode_still_saves(tmp_path):
    """A title taken from a file's name in an old encoding can hold half a character."""
    Battle.start(replace(Battle.start("dreux").scenario, title="gu\udce9")).save(tmp_path / "save.yaml")
    assert Battle.load(tmp_path / "save.yaml").scenario.title == "gu?"
