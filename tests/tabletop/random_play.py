"""Battles of all four rulesets to play at random, and the choosing of their actions."""

import os
from collections import defaultdict
from pathlib import Path

from tests.rulesets.brigade_orders import test_contract as brigade_orders
from tests.rulesets.napoleonic import test_contract as napoleonic
from tests.rulesets.pike_and_shot import test_contract as pike_and_shot
from tests.rulesets.skirmish import test_contract as skirmish

CROWDS = {
    "pike-and-shot": pike_and_shot.crowd,
    "brigade-orders": brigade_orders.crowd,
    "napoleonic": napoleonic.crowd,
    "skirmish": skirmish.crowd,
}
MAPS = Path(__file__).parents[2] / "maps"
SHIPPED = {path.stem: path for ruleset in CROWDS for path in sorted((MAPS / ruleset).glob("*.yaml"))}
LENGTH = int(os.environ.get("CROWDS", "1"))
"""For a long run: CROWDS=20 pytest tests/tabletop"""
LIKINGS = {"charge": 8, "move": 2, "end": 0.5, "cancel": 0.1, "dismiss": 0.1, "never": 0.05, "order": 0.3, "muster": 3}
LOADED = {"blows": 1, "return_blows": 1, "command": 6, "evade": 6}
"""The face that loaded dice mostly show for these rolls, to bring about drawn fights, blunders and sheltering."""


def by_verb(actions):
    """In an order that does not depend on how the rules list them."""
    found = defaultdict(list)
    for action in sorted(actions):
        found[action.verb].append(action)
    return found


def choose(actions, random):
    """A verb is as likely whether it has one action or hundreds."""
    verbs = by_verb(actions)
    (verb,) = random.choices(list(verbs), [LIKINGS.get(verb, 1) for verb in verbs])
    return random.choice(verbs[verb])


def throw(roll, random, loaded):
    if loaded and roll.why in LOADED and random.random() < 0.75:
        return (LOADED[roll.why],) * len(roll.dice)
    return tuple(random.randint(1, sides) for sides in roll.dice)
