"""How many clicks, drags and keys a turn takes in the window: `python -m benchmarks.inputs`.

Two captains fight each shipped tabletop battle. One side's decisions are then given again through the real window, in
the cheapest way that it allows, against the other's as a computer's. A click, a drag and a key, held or not, each
count as one input. Pointing and waiting are free.
"""

import argparse
import os
import tempfile
from collections import Counter
from contextlib import contextmanager
from itertools import pairwise, takewhile
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame

from game import Battle, computer
from game.client.screens.battle.pad import Pad
from game.core.actions import END, Action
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
        action = captain.choose(battle)
        for each in grouping(battle, captain, action) if action.verb == "join" else [action]:
            battle.play(each)
    return battle.records


def grouping(battle, captain, first):
    """A captain's gathering of a group as a person would give it: all from the unit that leads, or all at once."""
    trial = battle.copy()
    action = first
    while action.verb == "join" and not action.manner:
        trial.play(action)
        action = captain.choose(trial)
    group = set(trial.state.group)
    if action.piece not in group:
        return [first]
    muster = Action("muster", action.piece)
    trial = battle.copy()
    if muster in trial.legal_actions():
        trial.play(muster)
        if set(trial.state.group) == group:
            return [muster, action]
    trial = battle.copy()
    joins = []
    while set(trial.state.group) != group:
        wanted = [Action("join", action.piece, name) for name in sorted(group)]
        joins.append(next(each for each in wanted if each in trial.legal_actions()))
        trial.play(joins[-1])
    return [*joins, action]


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
        decision = machine.decision(before.state)
        offers = (machine.offer(before.state, action) for action in decision.actions(before.state))
        if record.side == battle.to_act and not all(offer.hopeless for offer in offers):
            if decision.stake(before.state) is not Stake.ROUTINE:
                return True
            if record.action != decision.routine(before.state):
                return False
    return True


def whole_order(coming, machine):
    """The actions of the first order among the coming records, with those that complete it."""
    length = next(number for number, record in enumerate(coming, 1) if not machine.completion(record.state))
    return tuple(record.action for record in coming[:length])


def lit_offer(player, coming):
    """The offer that the next gesture takes, with its actions: an attack and what prepares it, or else one order."""
    actions = tuple(record.action for record in coming[:2])
    if actions[0].piece:
        for offer in player.selection.drafter.prepared_attacks(actions[0].piece):
            if (offer.after, offer.action) == actions:
                return offer, actions
    order = whole_order(coming, player.battle.ruleset.machine)
    return player.timeline.scene.offer_for(order[0]), order


def needs_turning(player, offer, order):
    """Whether the ghost of a move would face another way than the order's."""
    drafter = player.selection.drafter
    wishes = drafter.wishes_for(order)._replace(together=player.selection.shifted)
    return wishes.facing not in (None, drafter.draft(offer, wishes._replace(facing=None)).facing)


def take_hold(player, where):
    player.now += player.pace
    player.point(where)
    player.button(pygame.MOUSEBUTTONDOWN)
    player.app.step()


def let_go(player):
    player.button(pygame.MOUSEBUTTONUP)
    player.app.step()


@contextmanager
def shift_held(player, is_wanted=True):
    if is_wanted:
        player.key_down("left shift")
        player.app.step()
    yield
    player.post(pygame.KEYUP, key=pygame.K_LSHIFT, mod=0)
    player.app.step()


def carry(player, offer, order):
    """Drag the piece that is held to an offer's square, and change its pace there until the ghost shows the order."""
    selection = player.selection
    player.hover(player.screen.chart.grid.names[offer.square])
    for _ in selection.draft(selection.considered).manners:
        if selection.draft(selection.considered).actions != order:
            player.press("f")
    let_go(player)


def send(player, offer, order):
    """Give a piece's order for a square: by one drag, unless it is to face in an unusual way."""
    selection = player.selection
    if needs_turning(player, offer, order):
        if selection.selected != offer.piece:
            player.pick(offer.piece)
        player.send(offer, selection.drafter.wishes_for(order))
    else:
        is_selected = selection.selected == offer.piece
        take_hold(player, player.screen.chart.grid.names[offer.square] if is_selected else player.piece(offer.piece))
        carry(player, offer, order)


def wake(player, offer, coming):
    """Press on a piece to wake it, and drag straight on if its own first order is for a square."""
    take_hold(player, player.screen.chart.grid.names[offer.square])
    if player.selection.carrying and player.timeline.listening and len(coming) > 1:
        onward, order = lit_offer(player, coming[1:])
        if onward.square is not None:
            with shift_held(player, bool(onward.variant)):
                carry(player, onward, order)
            return
    let_go(player)


def turn(player, offer, order):
    """Point at a unit and turn it by key, for as long as that does not leave a ghost that waits for a click."""
    facing = player.selection.drafter.wishes_for(order).facing
    quarters = (facing - player.timeline.scene.counter(offer.piece).facing) % 4
    player.hover(player.piece(offer.piece))
    player.press("q" if quarters == 3 else "e")
    if quarters in (0, 2) and not player.selection.facings:
        player.press("e")


def push(player, offer):
    """Give a button's order by its number. A piece that is not selected need only be pointed at."""
    selection = player.selection
    if offer.piece and selection.selected != offer.piece:
        if selection.selected or selection.buttons:
            player.pick(offer.piece)
        player.hover(player.piece(offer.piece))
    buttons = selection.buttons or [
        each for each in player.timeline.scene.offers_of[offer.piece] if each.square is None
    ]
    pad = Pad(player.timeline.scene.display.keypad, buttons, has_switch=False)
    menu = pad.menu_of(offer)
    if menu != selection.menu:
        player.press(str(next(entry.number for entry in pad.top if entry.menu == menu) % 10))
    if selection.selected or not offer.piece:
        player.click(offer.label)
    else:
        player.press(str(next(entry.number for entry in pad.top if entry.offer == offer) % 10))


def give(player, coming):
    """Give the first order among the coming records, in the cheapest way."""
    selection = player.selection
    scene = player.timeline.scene
    offer, order = lit_offer(player, coming)
    then = scene.offer_for(coming[1].action) if offer.gathers and len(coming) > 1 else None
    passes = scene.ending and passes_alike(player, coming)
    if passes or order == (END,):
        player.press("n" if passes else "return")
        if player.screen.dialog:
            player.click("End it")
    elif then and then.square is not None and not then.variant:
        with shift_held(player):
            send(player, then, (offer.action, *whole_order(coming[1:], player.battle.ruleset.machine)))
    elif offer.facing is not None:
        player.click(player.beyond(offer.square, offer.facing))
    elif offer.turns and len(order) > 1 and selection.selected in (None, offer.piece):
        turn(player, offer, order)
    elif offer.square is None:
        push(player, offer)
    elif not offer.piece:
        wake(player, offer, coming)
    else:
        with shift_held(player, bool(offer.variant)):
            send(player, offer, order)
            for record in takewhile(lambda record: record.action[:2] == ("join", offer.piece), coming[len(order) :]):
                send(player, player.timeline.scene.offer_for(record.action), (record.action,))


def count(path, side):
    """The inputs that one side needs in a battle, and the turns that they are spread over."""
    records = fought(path)
    battle = Battle.start(path, seed=SEED)
    battle.players[ENEMY[side]] = "captain"
    player = CountedPlayer()
    player.sit_at(battle, {ENEMY[side]: Replaying(records)})
    while (played := len(battle.records)) < len(records):
        assert battle.records[-1].action == records[played - 1].action, f"{path.stem} has gone another way"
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
