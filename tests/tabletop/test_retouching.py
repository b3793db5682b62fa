"""While an action's events are shown one at a time, the counters come to what the rules have made of the units."""

from random import Random

import pytest

from game import Battle
from game.core.events import Removed
from tests.tabletop.random_play import CROWDS, LENGTH, choose


@pytest.mark.parametrize("ruleset", CROWDS)
def test_the_events_of_an_action_bring_each_counter_to_its_new_strength(ruleset):
    changes = 0
    for seed in range(3 * LENGTH):
        random = Random(seed)
        battle = Battle.start(CROWDS[ruleset](seed), seed=seed)
        display = battle.ruleset.display
        before = display.view(battle.state).counters
        while battle.to_act and len(battle.records) < 70:
            battle.play(choose(battle.legal_actions(), random))
            events = battle.records[-1].events
            after = {counter.id: counter for counter in display.view(battle.state).counters}
            merged = any(isinstance(event, Removed) and event.kind == "merged" for event in events)
            for counter in before:
                shown = counter
                for event in events:
                    shown = display.retouch(shown, event)
                if counter.id in after and not (merged or counter.token):
                    assert shown.strength == after[counter.id].strength, events
                    changes += shown.strength != counter.strength
            before = after.values()
    assert changes > 2
