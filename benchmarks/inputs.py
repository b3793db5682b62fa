"""How many clicks, drags and keys a turn takes in the window: `python -m benchmarks.inputs`.

Two captains fight each shipped tabletop battle. One side's decisions are then given again through the real window, in
the cheapest way that it allows, against the other's as a computer's. A click, a drag, a key and a held Shift each
count as one input. Pointing and waiting are free.
"""

import argparse
import os
import tempfile
from collections import Counter
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame

from game import Battle, computer
from game.core.actions import END
from game.core.sides import ENEMY, SIDES
from game.driving import Seat
from tests.client.player import Player

MAPS = Path(__file__).parent.parent / "maps"
RULESETS = ("napoleonic", "pike-and-shot", "brigade-orders", "skirmish")
TURNS = 8
SEED = 1


def fought(path):
    """The records of the first turns of a battle between two captains."""
    battle = Battle.start(path, seed=SEED)
    captain = computer("captain", seed=SEED)
    while battle.to_act and battle.turn <= TURNS:
        battle.play(captain.choose(battle))
    return battle.records


class Replaying(Seat):
    """The enemy, who does as he did before."""

    def __init__(self, records):
        self.records = records

    def decide(self, battle):
        played = len(battle.records)
        return self.records[played].action if played < len(self.records) else None


class CountedPlayer(Player):
    inputs = 0

    def post(self, kind, **details):
        if kind in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN):
            self.inputs += 1
        super().post(kind, **details)


def give(player, action):
    if action == END:
        player.press("return")
        if player.screen.dialog:
            player.click("End it")
        return
    offer = player.timeline.scene.offer_for(action)
    square = None if offer.square is None else player.screen.chart.grid.names[offer.square]
    unselected = offer.piece and player.selection.selected != offer.piece
    if unselected and square and offer.facing is None and not offer.variant:
        player.drag(player.piece(offer.piece), square)
        return
    if unselected:
        player.pick(offer.piece)
    if offer.variant and not player.selection.variant:
        player.click(offer.variant)
    if offer.menu != player.selection.menu:
        player.click(f"{offer.menu}…")
    player.click(offer.label if offer in player.selection.buttons else square)


def count(path, side):
    """The inputs that one side needs in a battle, and the turns that they are spread over."""
    records = fought(path)
    battle = Battle.start(path, seed=SEED)
    battle.players[ENEMY[side]] = "captain"
    player = CountedPlayer()
    player.sit_at(battle, {ENEMY[side]: Replaying(records)})
    while (played := len(battle.records)) < len(records):
        player.now += 2
        player.screen.tick()  # with no drawing, which is most of the cost
        if len(battle.records) == played and battle.to_act == side:
            player.app.paint()
            player.now += 2
            give(player, records[played].action)
            assert len(battle.records) > played, f"{path.stem}: {records[played].action} was not given"
    assert [each.action for each in battle.records[: len(records)]] == [each.action for each in records]
    player.app.close()
    return Counter(inputs=player.inputs, turns=records[-2].state.turn)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ruleset", choices=RULESETS, action="append")
    for ruleset in parser.parse_args().ruleset or RULESETS:
        paths = sorted((MAPS / ruleset).glob("*.yaml"))
        total = sum((count(path, SIDES[number % 2]) for number, path in enumerate(paths)), Counter())
        inputs, turns = total["inputs"], total["turns"]
        print(f"{ruleset}: {inputs / turns:.1f} inputs a turn ({inputs} in {turns} turns)")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["BATTLEBOARD_HOME"] = home
        main()
