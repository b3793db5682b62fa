"""Turning the table, or seeing it in a mirror, changes nothing (rule 1.4).

A battle and its image are played in step, with the same dice. At each decision they must have the same position, legal
actions, offers and previews, and each action must have the same events.
"""

import re
from contextlib import contextmanager
from random import Random

import pytest

from game.core.codec import write_event
from game.core.dice import Roll
from game.core.view import unstyled
from game.files.scenarios import load_scenario
from game.rulesets import RULESETS
from game.tabletop import ties
from tests.tabletop.images import Image
from tests.tabletop.random_play import CROWDS, LENGTH, SHIPPED, by_verb, choose, throw

IMAGES = [(1, False), (3, True), (2, False), (0, True), (3, False), (1, True), (2, True)]
"""Each as its quarter turns, and whether it is mirrored."""
HAND = re.compile(r"\b(left|right)\b", re.IGNORECASE)


class Table:
    """One of two battles that are played in step. It tells all as the image would have it, through its `lens`."""

    def __init__(self, scenario, lens, left_handed=True):
        self.ruleset = RULESETS[scenario.ruleset]
        self.lens = lens
        self.left_handed = left_handed
        self.events = []
        with self.in_use():
            self.state = self.ruleset.begin(scenario, self.events)

    @contextmanager
    def in_use(self):
        """The one tie that a mirror cannot keep goes to the left, and so in the mirror it must go to the right."""
        usual = ties.LAST_RESORT
        ties.LAST_RESORT = usual if self.left_handed else -usual
        try:
            yield
        finally:
            ties.LAST_RESORT = usual

    def settle(self):
        with self.in_use():
            return self.ruleset.machine.settle(self.state, self.events)

    def resolve(self, dice):
        with self.in_use():
            self.ruleset.machine.resolve(self.state, dice, self.events)

    def apply(self, action):
        self.state = self.state.copy()
        with self.in_use():
            self.ruleset.machine.apply(self.state, action, self.events)

    def news(self):
        """The events since it was last asked. Their dice are left out, since those are given by the test."""
        news = [self._plain({**write_event(event, self.state.grid), "dice": None}, list) for event in self.events]
        self.events.clear()
        for event in news:
            if "changed" in event:
                event["squares"].sort()  # the two sides of a wall come in no order
        return news

    def position(self):
        return self._plain(self.ruleset.codec.write(self.state), lambda items: sorted(items, key=repr))

    def _plain(self, data, gather):
        if isinstance(data, dict):
            if self.lens.mirrored and "wheeled" in data:
                data = {**data, "wheeled": -data["wheeled"]}  # inches to the right
            return {self.lens.text(key): self._plain(value, gather) for key, value in data.items()}
        if isinstance(data, list):
            return gather(self._plain(item, gather) for item in data)
        return self.lens.value(data)

    def shown(self, action):
        """All that a player is told of an action before he takes it."""
        with self.in_use():
            offer = self.ruleset.display.offer(self.state, action)
            preview = self.ruleset.display.preview(self.state, action)
        squares, facings = self.lens.squares, self.lens.facings
        shown = {
            "square": None if offer.square is None else squares[offer.square],
            "offer": (offer.style, offer.tag, self._words(offer.label), self._words(offer.caption)),
        }
        if preview:
            shown["path"] = [(squares[square], cost) for square, cost in preview.path]
            shown["facts"] = [(self._words(label), self._words(text)) for label, text in preview.facts]
            shown["ghosts"] = {
                ghost.id: (squares[ghost.square], None if ghost.facing is None else facings[ghost.facing])
                for ghost in preview.ghosts
            }
        if preview and (odds := preview.odds):
            shown["roll"] = (self._words(odds.title), unstyled(odds.parties), odds.dice, odds.needed, odds.faces)
            shown["items"] = sorted((self._words(item.label), item.amount) for item in odds.items)
            shown["chances"] = [round(chance, 9) for chance in (odds.chance, *(each.chance for each in odds.also))]
        return shown

    def _words(self, text):
        return HAND.sub("hand", self.lens.text(text))


def dice_for_the_image(image, roll, dice):
    """The same dice, but for the two that name a direction."""
    if roll.why == "wind" and dice[0] <= 4:
        return (image.facings[dice[0] - 1] + 1,)
    if roll.why == "blunder" and image.mirrored:
        return ({3: 4, 4: 3}.get(dice[0], dice[0]),)
    return dice


def turn_the_flank_zones(image, real, imaged):
    """The Napoleonic flank zones are along the east and the west, and so must go round with a quarter turn."""
    if real.ruleset.name == "napoleonic" and image.quarters % 2:
        zones = {image.squares[at] for at in real.state.grid.squares if real.state.terrain_map.in_flank_zone(at)}
        imaged.state.terrain_map.in_flank_zone = zones.__contains__


def play_in_step(scenario, seed, quarters, mirrored, decisions):
    random = Random(seed)
    image = Image(scenario.ground.grid, quarters, mirrored)
    real = Table(scenario, lens=image)
    imaged = Table(image.scenario(scenario), lens=Image(image.grid), left_handed=not mirrored)
    turn_the_flank_zones(image, real, imaged)
    action = None
    while decisions:
        wanted, also_wanted = real.settle(), imaged.settle()
        assert real.news() == imaged.news(), f"after {action}"
        if isinstance(wanted, Roll):
            assert wanted == also_wanted, f"after {action}"
            dice = throw(wanted, random, loaded=seed % 2 == 1)
            real.resolve(dice)
            imaged.resolve(dice_for_the_image(image, wanted, dice))
            continue
        if decisions % 4 == 0 or wanted is None:
            assert real.position() == imaged.position(), f"after {action}"
        if wanted is None:
            return
        assert wanted.side == also_wanted.side
        assert set(map(image.action, wanted.actions)) == set(also_wanted.actions), f"after {action}"
        action = choose(wanted.actions, random)
        samples = [random.choice(actions) for actions in by_verb(wanted.actions).values()]
        for sample in (action, *samples):
            assert real.shown(sample) == imaged.shown(image.action(sample)), str(sample)
        real.apply(action)
        imaged.apply(image.action(action))
        decisions -= 1


def on_a_larger_board(scenario, seed):
    """Most boards are made oblong, and most are given a middle file."""
    grid = scenario.ground.grid
    more_columns, more_rows = [(1, 0), (2, 1), (0, 0), (0, 2), (1, 1)][seed % 5]
    return scenario.resized(grid.columns + more_columns, grid.rows + more_rows)


@pytest.mark.parametrize("seed", range(2 * LENGTH))
@pytest.mark.parametrize("ruleset", CROWDS)
def test_a_crowded_battle_goes_the_same_way_turned_or_mirrored(ruleset, seed):
    scenario = on_a_larger_board(CROWDS[ruleset](seed, turns=6), seed)
    play_in_step(scenario, seed, *IMAGES[seed % len(IMAGES)], decisions=min(60 * LENGTH, 300))


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_battle_goes_the_same_way_turned_or_mirrored(name):
    seed = Random(f"{name} {LENGTH}").randrange(1000)
    play_in_step(load_scenario(SHIPPED[name]), seed, *IMAGES[seed % len(IMAGES)], decisions=6 * LENGTH)
