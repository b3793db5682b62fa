"""How many clicks, drags and keys a turn takes in the window: `python -m benchmarks.inputs`.

Two captains fight each shipped tabletop battle. One side's decisions are then given again through the real window, in
the cheapest way that it allows, against the other's as a computer's. A click, a drag and a key each count as one
input. Pointing and waiting are free.
"""

import argparse
import os
import tempfile
from collections import Counter
from itertools import pairwise
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame

from game import Battle, computer
from game.client.screens.battle.drafts import Wishes
from game.core.actions import END
from game.core.machine import Stake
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


def passes_alike(player, coming):
    """Whether the pass key would do just what the captain did, up to the next real decision."""
    battle = player.battle
    machine = battle.ruleset.machine
    if coming[0].action != (player.controller.passing.routine or END):
        return False
    for before, record in pairwise(coming):
        if record.side == battle.to_act:
            decision = machine.decision(before.state)
            if decision.stake(before.state) is not Stake.ROUTINE:
                return True
            if record.action != decision.routine(before.state):
                return False
    return True


def whole_order(coming, machine):
    """The actions of the first order among the coming records, with those that complete it."""
    length = next(number for number, record in enumerate(coming, 1) if not machine.completion(record.state))
    return tuple(record.action for record in coming[:length])


def is_plain(player, offer, order):
    """Whether a square's offer, with nothing changed on its ghost, is that order."""
    return not offer.variant and player.selection.drafter.draft(offer, Wishes()).actions == order


def wake(player, offer, coming):
    """Press on a piece to wake it, and drag straight on to its own order if that is a plain one."""
    names = player.screen.chart.grid.names
    player.point(names[offer.square])
    player.button(pygame.MOUSEBUTTONDOWN)
    player.app.step()
    if player.selection.carrying and player.timeline.listening and len(coming) > 1:
        order = whole_order(coming[1:], player.battle.ruleset.machine)
        onward = player.timeline.scene.offer_for(order[0])
        if onward.square is not None and is_plain(player, onward, order):
            player.point(names[onward.square])
    player.button(pygame.MOUSEBUTTONUP)
    player.app.step()


def give(player, coming):
    """Give the first order among the coming records, in the cheapest way."""
    selection = player.selection
    order = whole_order(coming, player.battle.ruleset.machine)
    offer = player.timeline.scene.offer_for(order[0])
    passes = player.timeline.scene.ending and passes_alike(player, coming)
    if passes or order == (END,):
        player.press("n" if passes else "return")
        if player.screen.dialog:
            player.click("End it")
    elif offer.facing is not None:
        player.click(player.beyond(offer.square, offer.facing))
    elif offer.turns and not selection.selected:
        player.hover(player.piece(offer.piece))
        player.press("e")
    elif offer.square is not None and not offer.piece:
        wake(player, offer, coming)
    elif offer.square is not None and selection.selected != offer.piece and is_plain(player, offer, order):
        player.drag(player.piece(offer.piece), player.screen.chart.grid.names[offer.square])
    else:
        if offer.piece and selection.selected != offer.piece:
            player.pick(offer.piece)
        if offer.variant and not selection.variant:
            player.click(offer.variant)
        if (menu := selection.pad.menu_of(offer)) != selection.menu:
            player.click(f"{menu}…")
        if offer.square is None:
            player.click(offer.label)
        else:
            player.send(offer, selection.drafter.wishes_for(order))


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
            give(player, records[played:])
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
