"""However a sound file is spoiled, the result is a working battle or a FileError.

For a long run with fresh examples: MUTATIONS=20000 pytest tests/files/test_mutations.py
"""

import os
import re
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import Battle, FileError
from game.files.file_kinds import is_save
from game.files.saves import save_text
from tests.files.samples import (
    BRIDGE,
    FROZEN,
    HILL,
    RIVER,
    SCENARIO,
    WOOD,
    edited,
    layer,
    objects,
    play_on,
    prove,
    put,
    tmx,
)

LONG_RUN = int(os.environ.get("MUTATIONS", "0"))
examples = settings(derandomize=not LONG_RUN, max_examples=LONG_RUN or 120, deadline=None, database=None)
seeds = st.integers(0, 2**32)

MAP = tmx(
    f'<group offsetx="0" opacity="1" visible="1">{layer({23: HILL, 16: WOOD})}</group>',
    objects(
        RIVER,
        BRIDGE,
        '<object type="fortified" x="0" y="0" width="200" height="100" rotation="0"/>',
        '<object name="wall" x="100" y="100"><polygon points="0,0 100,0 100,100 0,100"/></object>',
    ).replace("><object ", ">\n<object "),
)
ON_THE_MAP = re.sub(r"map:\n(  .*\n)+", "map: field.tmx\n", SCENARIO)

WORD = re.compile(r"\w+")
ODDITIES = (
    *(
        "",
        "0",
        "-1",
        "1e9",
        "1e-9",
        "nan",
        "9" * 30,
        "٣",
        "²",
        "[]",
        "{}",
        "[[]]",
        "~",
        '""',
        "*a",
        "&a",
        "<<",
        "!",
        ":",
    ),
    *("\t", "\n", "\0", '"', "<", "&", "\\", "é", "\ufeff", "\x85", "random", "storm", "over", "waiting"),
)
FAMILIES = (
    [f"{row}{column}" for row in range(1, 7) for column in range(1, 7)] + ["destroyed", "left", "killed", "waiting"],
    [f"{side}{number}" for side in "AD" for number in range(1, 10)],
    ["attacker", "defender"],
    ["deploy", "move", "react", "allocate", "hinder", "return", "pursue", "storm", "flee"],
    ["gendarme", "reiters", "light_horse", "foot", "heavy_guns", "light_guns", "leader", "wagon"],
    ["hill", "wood", "village", "forest", "citadel", "earthworks"],
    ["river", "stream", "wall", "sunken_road", "bridge", "fortified"],
    ["spent", "moved", "working", "hit", "fleeing"],
    ["attacks", "supports", "hinders", "returns"],
    ["0", "1", "2", "3", "6", "100", "250", "300"],
)
"""A word swapped within its family usually leaves the file readable, and so reaches the rules."""


def mutate(text, random, families):
    lines = text.splitlines(keepends=True)
    word, line = random.choice(list(WORD.finditer(text))), random.randrange(len(lines))
    kin = [(each, family) for each in WORD.finditer(text) for family in families if each[0] in family]
    match random.randrange(12):
        case 0:
            lines[line] = ""
        case 1:
            lines.insert(random.randrange(len(lines)), lines[line])
        case 2:
            place = random.randrange(len(text))
            return text[:place] + random.choice(ODDITIES) + text[place + random.randrange(3) :]
        case 3:
            return text[: word.start()] + random.choice(ODDITIES) + text[word.end() :]
        case 4:
            return text[: word.start()] + random.choice(WORD.findall(text)) + text[word.end() :]
        case 5 if parts := list(re.finditer(r', \w+: (\w+|\[[^][]*\])| \w+="[^"]*"', text)):
            part = random.choice(parts)
            return text[: part.start()] + text[part.end() :]
        case 6 if empty := list(re.finditer(r"(?<=: \[)\]|(?<=: \{)\}", text)):
            one, other = random.choices([name for name in families[1] if name in text] or ["A1"], k=2)
            place = random.choice(empty).start()
            return text[:place] + random.choice([one, f"[{one}, {other}]", f"{one}: {other}"]) + text[place:]
        case _ if kin:
            word, family = random.choice(kin)
            return text[: word.start()] + random.choice(family) + text[word.end() :]
    return "".join(lines)


def mutated(text, seed, families=FAMILIES):
    random = Random(seed)
    for _ in range(random.choice([1, 1, 2, 3])):
        text = mutate(text, random, families)
    return text


def works_or_is_refused(path):
    try:
        battle = Battle.load(path) if is_save(path) else Battle.start(path, seed=1)
    except FileError as error:
        assert error.lines and all(line.isprintable() and str(path.parent) in line for line in error.lines[:50])
    else:
        prove(battle, path.parent)


@cache
def saves():
    """One at each step where a battle can rest. All but the first have little history, so the position is hit more."""
    scenario, found = Battle.load(FROZEN).scenario, {}
    for seed in range(60):
        battle = Battle.start(scenario, seed=seed)
        while play_on(battle, 1, seed + len(battle.records)):
            if battle.state.steps not in found:
                brief = Battle(battle.snapshot())
                del brief.records[:-3]
                found[battle.state.steps] = save_text(brief.snapshot())
            if battle.outcome:
                break
    return [FROZEN.read_text(encoding="utf-8"), *found.values()]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("mutations")


def test_the_files_are_sound_to_begin_with(folder):
    put(folder / "field.tmx", MAP)
    prove(Battle.start(put(folder / "a.yaml", ON_THE_MAP), seed=1), folder)
    for text in saves():
        prove(Battle.load(put(folder / "a.yaml", text)), folder)
    assert len(saves()) > 7


@examples
@given(seeds, st.sampled_from([SCENARIO, edited(ON_THE_MAP, "field.tmx", "random")]))
def test_a_mutated_scenario(folder, seed, text):
    works_or_is_refused(put(folder / "a.yaml", mutated(text, seed)))


@examples
@given(seeds)
def test_a_mutated_map(folder, seed):
    put(folder / "field.tmx", mutated(MAP, seed))
    works_or_is_refused(put(folder / "a.yaml", ON_THE_MAP))


@examples
@given(seeds)
def test_a_mutated_save(folder, seed):
    works_or_is_refused(put(folder / "a.yaml", mutated(saves()[seed % len(saves())], seed)))
