"""The log tells of every change, in every ruleset."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from game import Battle
from game.core.log import Noted
from game.core.view import unstyled
from tests.changes import Changes

BATTLES = ["dreux", "brescia", "maida", "auldearn", "the-frontier-town", "cowpens", "barba-del-puerco", "north-bridge"]
LIKINGS = {"charge": 8, "fire": 4, "leave": 0.05}
ACTIONS = 130


def at_random(battle, seed, most):
    """Play at random, with a liking for a fight, and give the changes of each action."""
    random, view = Random(seed), battle.ruleset.display.view
    after = view(battle.state)
    while battle.to_act and len(battle.records) < most:
        actions = battle.legal_actions()
        verbs = Counter(action.verb for action in actions)
        (action,) = random.choices(actions, [LIKINGS.get(each.verb, 1) / verbs[each.verb] for each in actions])
        battle.play(action)
        before, after = after, view(battle.state)
        yield Changes(battle, before, after)


@pytest.mark.parametrize("name", BATTLES)
def test_every_change_is_told_and_every_entry_has_words(name):
    battle = Battle.start(name, seed=1)
    for changes in at_random(battle, 1, ACTIONS):
        assert not list(changes.unexplained()), battle.records[-1].action

    logbook = battle.ruleset.display.logbook
    noted = [Noted(index, event) for index, record in enumerate(battle.records) for event in record.events]
    starts = logbook.divide(battle.state, noted)
    for start, stop in zip(starts, [*starts[1:], len(noted)], strict=True):
        assert logbook.divide(battle.state, noted[start:stop]) == [0]
        for seen in range(start + 1, stop + 1):
            entry = logbook.sum_up(battle.state, [each.event for each in noted[start:seen]], seen == stop)
            assert unstyled(entry.text) and "_" not in unstyled(entry.text), noted[start:seen]


@pytest.mark.parametrize("kind", ["faced", "reordered", "losses", "order"])
def test_the_check_fails_when_a_kind_of_event_is_left_out(kind):
    battle = Battle.start("maida", seed=1)
    for changes in at_random(battle, 1, ACTIONS):
        record = battle.records[-1]
        kept = tuple(event for event in record.events if getattr(event.kind, "tag", event.kind) != kind)
        battle.records[-1] = replace(record, events=kept)
        if any(Changes(battle, changes.before, changes.after).unexplained()):
            return
    pytest.fail(f"Nothing was missed without {kind}")
