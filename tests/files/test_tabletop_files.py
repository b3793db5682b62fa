"""Files of each tabletop ruleset, sound and spoiled. They are made from the `specimens` beside the ruleset's tests.

For a long run: MUTATIONS=5000 pytest tests/files/test_tabletop_files.py
"""

import re
from dataclasses import replace
from functools import cache
from importlib import import_module

import pytest

from benchmarks.trials import rolled
from game import Battle, computer
from game.core.machine import Decision
from game.files.saves import save_text
from game.rulesets import RULESETS
from tests.files.samples import FROZEN, prove, put
from tests.files.test_mutations import LONG_RUN, mutated, works_or_is_refused

pytestmark = pytest.mark.parametrize("ruleset", ["napoleonic", "pike-and-shot", "brigade-orders", "skirmish"])


def specimens(ruleset):
    """A module with a SCENARIO, `saves()` at every step, and FAMILIES of words that could stand for each other."""
    return import_module(f"tests.rulesets.{ruleset.replace('-', '_')}.specimens")


def format_1_save(ruleset):
    return FROZEN.with_name(f"{ruleset}-format-1.yaml")


@cache
def saves(ruleset):
    """The specimens' saves, and one at each step before the first turn of a small rolled battle."""
    _, scenario = rolled(ruleset, seed=1, size="small", points=60)
    battle = Battle.start(replace(scenario, options={**scenario.options, "turns": 1}), seed=1)
    deploying, player = {}, computer("captain", seed=1)
    while battle.step in ("deploy", "first_orders"):
        deploying[battle.step] = save_text(battle.snapshot())
        battle.play(player.choose(battle))
    return [*specimens(ruleset).saves(), *deploying.values()]


def test_the_scenario_and_the_format_1_save_are_sound_to_begin_with(tmp_path, ruleset):
    prove(Battle.start(put(tmp_path / "a.yaml", specimens(ruleset).SCENARIO), seed=1), tmp_path)
    prove(Battle.load(format_1_save(ruleset)), tmp_path)


def test_so_is_a_save_at_every_step(tmp_path, ruleset):
    steps = set()
    for text in saves(ruleset):
        battle = Battle.load(put(tmp_path / "a.yaml", text))
        steps.add(battle.step)
        prove(battle, tmp_path)
    assert steps >= {name for name, step in RULESETS[ruleset].machine.steps.items() if isinstance(step, Decision)}


@pytest.mark.parametrize("seed", range(LONG_RUN // 10 or 10))
def test_a_mutated_scenario(tmp_path, ruleset, seed):
    text = re.sub(r"turns: \d+", "turns: 1", specimens(ruleset).SCENARIO)
    works_or_is_refused(put(tmp_path / "a.yaml", mutated(text, seed, specimens(ruleset).FAMILIES)))


@pytest.mark.parametrize("seed", range(LONG_RUN or 40))
def test_a_mutated_save(tmp_path, ruleset, seed):
    texts = [format_1_save(ruleset).read_text(encoding="utf-8"), *saves(ruleset)]
    works_or_is_refused(put(tmp_path / "a.yaml", mutated(texts[seed % len(texts)], seed, specimens(ruleset).FAMILIES)))
