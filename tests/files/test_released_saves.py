"""Saves that release 4c94795 wrote at every step of every ruleset, with what that release made of them.

The files are never to be written again: they stand for the saves that players already have.
"""

import json
import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from game import Battle
from game.ai.review import review_dice
from game.core.machine import Decision
from game.core.view import unstyled
from game.rulesets import RULESETS
from game.tabletop.state import TabletopState
from tests.files.samples import play_on, retell, whole

FOLDER = Path(__file__).with_name("saves") / "steps"
AS_RELEASED = json.loads((FOLDER / "as-released.json").read_text(encoding="utf-8"))
RULESETS_RELEASED = ["battleboard", "napoleonic", "pike-and-shot", "brigade-orders", "skirmish"]
STEPS_ADDED = {
    "napoleonic": {"hold", "deploy"},
    "brigade-orders": {"deploy", "first_orders"},
    "pike-and-shot": {"deploy"},
    "skirmish": {"deploy"},
}
"""By ruleset, the steps with a decision that the release did not have."""


def as_opened(battle):
    dice = replace(battle.generator)
    pieces = [battle.ruleset.codec.pieces(record.state) for record in battle.records]
    return {
        "turn": battle.turn,
        "step": battle.step,
        "to_act": battle.to_act,
        "can_undo": battle.can_undo,
        "dice_to_come": "".join(str(dice(6)) for _ in range(8)),
        "actions": [str(record.action) for record in battle.records[1:]],
        "squares": [" ".join(piece.square or "-" for piece in each) for each in pieces],
    }


def substance(battle, line):
    """What a line says in any wording: whether it is a roll, its pieces and armies, its squares, and its numbers."""
    armies = [army.name for army in battle.scenario.armies.values()]
    names = sorted({*armies, *(name for piece in battle.pieces for name in (piece.name, piece.id) if name)}, key=len)
    any_name = "|".join(rf"(?<!\w){re.escape(name)}(?!\w)" for name in reversed(names))
    rest = re.sub(any_name, "", line)
    squares = re.findall(r"\b[A-Z]\d+\b", rest)
    numbers = Counter(re.findall(r"\b[1-9]\d*\b", rest))
    return (" | " in line, re.findall(any_name, line), squares), numbers


def by_ids(battle, words):
    """Today's words, with each piece that has no name going by its id, as it did in the release."""
    if not isinstance(battle.state, TabletopState):
        return words
    ids = {battle.state.called(piece.id): piece.id for piece in battle.pieces if not piece.name}
    for name in sorted(ids, key=len, reverse=True):
        words = re.sub(rf"\b{re.escape(name)}\b", ids[name], words)
    return words


def as_text(line):
    """A line as the release wrote it down, and for a roll how many dice it had, which the words may leave out."""
    if line.dice and line.detail:
        return f"{unstyled(line.text)} | {unstyled(line.detail)}, with {len(line.dice)}"
    return unstyled(line.text)


def check_against_the_release(battle, released):
    """The words may have changed, and more may be told, but each released line has its event, in the same order."""
    assert as_opened(battle) == {key: value for key, value in released.items() if key != "log"}
    today = [substance(battle, by_ids(battle, as_text(line))) for line in retell(battle)]
    to_come = iter(today)
    for line in released["log"]:
        named, numbers = substance(battle, line)
        assert any(named == theirs and numbers <= their_numbers for theirs, their_numbers in to_come), line
    assert sum(is_a_roll for (is_a_roll, *_), _ in today) == sum(" | " in line for line in released["log"])


@pytest.mark.parametrize("name", AS_RELEASED)
def test_it_opens_whole_and_is_the_same_once_saved_again(tmp_path, name):
    battle = Battle.load(FOLDER / f"{name}.yaml")
    check_against_the_release(battle, AS_RELEASED[name])
    battle.save(tmp_path / "again.yaml")
    assert "\nformat: 2\n" in (tmp_path / "again.yaml").read_text(encoding="utf-8")
    assert whole(Battle.load(tmp_path / "again.yaml")) == whole(battle)


@pytest.mark.parametrize("name", AS_RELEASED)
def test_its_last_action_can_be_taken_back_as_before_and_it_plays_on(name):
    battle = Battle.load(FOLDER / f"{name}.yaml")
    if battle.can_undo:
        last = battle.records[-1].action
        battle.undo()
        battle.play(last)
        check_against_the_release(battle, AS_RELEASED[name])
    before = len(battle.records)
    play_on(battle, 15)
    assert battle.outcome or len(battle.records) == before + 15


@pytest.mark.parametrize("ruleset", RULESETS_RELEASED)
def test_there_is_one_for_every_released_step_and_each_still_exists(ruleset):
    steps = {name for name, step in RULESETS[ruleset].machine.steps.items() if isinstance(step, Decision)}
    released = steps - STEPS_ADDED.get(ruleset, set())
    assert {saved["step"] for name, saved in AS_RELEASED.items() if name.startswith(ruleset)} == {*released, "over"}


@pytest.mark.parametrize("ruleset", RULESETS_RELEASED)
def test_the_review_of_a_whole_battle_counts_all_that_the_release_counted(ruleset):
    battle = Battle.load(FOLDER.with_name(f"{ruleset}-format-1.yaml"))
    found = review_dice(battle)
    changed_by_later_rules = {"napoleonic": 4, "pike-and-shot": 4, "brigade-orders": 2, "skirmish": 3}
    assert found.passed_over == changed_by_later_rules.get(ruleset, 0)
    assert all(account.shots for account in found.accounts.values())
