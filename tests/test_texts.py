"""The window speaks of a tabletop's pieces by their names, and shows nothing of the notation."""

import re
from dataclasses import replace
from random import Random

import pytest

from game import Battle
from tests.tabletop.random_play import CROWDS, LENGTH, choose
from tests.texts import texts


def with_names(scenario):
    """The scenario with a name for every piece that is nothing like its id."""
    armies = {}
    for side, army in scenario.armies.items():
        units = tuple(replace(unit, name=f"{army.name} party {number}") for number, unit in enumerate(army.units))
        armies[side] = replace(army, units=units)
    return replace(scenario, armies=armies)


@pytest.mark.parametrize("seed", range(1, 1 + LENGTH))
@pytest.mark.parametrize("ruleset", CROWDS)
def test_no_id_or_key_or_notation_reaches_the_window(ruleset, seed):
    random = Random(seed)
    battle = Battle.start(with_names(CROWDS[ruleset](seed)), seed=seed)
    shown = set(texts(battle, random))
    while not battle.outcome:
        battle.play(choose(battle.legal_actions(), random))
        shown.update(texts(battle, random, effort=2))

    ids = "|".join(re.escape(piece.id) for piece in battle.pieces)
    jargon = re.compile(rf'\b({ids})\b|_|[{{}}]|(?<!\d)"[a-z]')
    assert {"prompt", "offer", "refusal", "detail", "verdict"} <= {sort for sort, text in shown if text}
    assert sorted(text for _, text in shown if jargon.search(text)) == []
