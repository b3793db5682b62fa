"""What holds over the whole board: no blind squares, no free steps, no cover that hurts, and no second flight."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from game import Battle
from game.core.events import Moved
from game.rulesets.pike_and_shot import charging, odds, targets
from game.rulesets.pike_and_shot.state import Battlefield
from game.tabletop.handfuls import mean
from tests.rulesets.asking import offered
from tests.rulesets.pike_and_shot.pictures import scenario, skip_to, start
from tests.tabletop.pictures import events, play, unit


def board(size, cells):
    """A picture of a square board, from the cells that are not open ground, each by its column and row."""
    return "\n".join(" ".join(cells.get((x, y), ".") for x in range(size)) for y in range(size))


def length(grid, one, other):
    """How far apart two squares are on open ground, at 4 for a straight step and 6 for a diagonal."""
    near, far = sorted(map(abs, grid.offset(one, other)))
    return 4 * far + 2 * near


def least_move(grid, one, other):
    """The `length`, but for the half of the last step that may go unpaid."""
    return max(0, length(grid, one, other) - (3 if all(grid.offset(one, other)) else 2))


def all_round(troops, target, seed):
    """Each way of setting a target, with a facing of its own, in a square round a unit in the middle of the board."""
    state, random = Battlefield(scenario(board(15, {(7, 7): troops, (0, 0): target}))), Random(seed)
    (own,), (enemy,) = state.army("attacker"), state.army("defender")
    for square in state.grid.squares:
        if square != own.square:
            yield state, own, state.put(enemy.at(square, random.randrange(4)))


def each_facing(state, own):
    return (state.put(own.at(own.square, facing)) for facing in range(4))


@pytest.mark.parametrize(
    ("troops", "reach"),
    [
        *[(troops, 20) for troops in ("M", "B", "M:flintlock", "M:jezzail", "F:bow", "M:crossbow", "U")],
        *[("K", 16), ("D", 16), ("Q", 16), ("O", 8), ("R:caracole", 8), ("L:javelin", 8)],
        *[("A", 48), ("_A", 48), ("Y", 64), ("Z", 64)],
    ],
)
def test_every_square_in_range_can_be_shot_at_from_some_facing(troops, reach):
    for state, own, target in all_round(troops, "s", troops):
        can_fire = any(targets.targets_of(state, turned) for turned in each_facing(state, own))
        assert can_fire == (length(state.grid, own.square, target.square) <= reach), state.grid.names[target.square]


@pytest.mark.parametrize(("troops", "move"), [("L", 24), ("C", 20), ("R", 16), ("G", 12), ("P", 8), ("B", 6)])
def test_every_unit_within_a_move_can_be_charged_from_some_facing(troops, move):
    for state, own, target in all_round(troops, "s", troops):
        across, down = state.grid.offset(target.square, own.square)
        on_the_diagonal = abs(across) == abs(down)
        struck_from_north_or_south = target.facing % 2 == 0 if on_the_diagonal else abs(down) > abs(across)
        step = (0, down // abs(down)) if struck_from_north_or_south else (across // abs(across), 0)
        end = state.grid.beside(target.square, *step)
        can_charge = any(charging.possible_charge(state, turned, target) for turned in each_facing(state, own))
        assert can_charge == (least_move(state.grid, own.square, end) <= move), state.grid.names[target.square]


@pytest.mark.parametrize(
    ("troops", "drill", "move"),
    [
        *[("C>", "", 20), ("G>", "", 12), ("O>", "", 24), ("K>", "", 12)],
        *[("U>:limbered", "unlimber", 4), ("U>", "limber", 8), ("Q>", "limber", 20), ("M>:fixed", "unfix", 8)],
    ],
)
def test_no_drill_or_shuffle_takes_a_unit_beyond_its_move(troops, drill, move):
    random, name = Random(troops), f"{troops[0]}B5"
    enemies = random.sample(list(product(range(3, 10), range(10))), 10)
    battle = skip_to(start(board(10, {**dict.fromkeys(enemies, "w"), (1, 4): troops})), "move")
    grid, first = battle.state.grid, unit(battle, name).square
    if drill:
        battle.play(f"{drill} {name}")
    for words in offered(battle, f"move {name}"):
        trial = Battle(battle.snapshot(), dice=lambda sides: 1)
        trial.play(words)
        if trial.step == "face":
            trial.play(random.choice(trial.legal_actions()))
        last = unit(trial, name).square
        assert least_move(grid, first, last) <= (move / 2 if drill else move), words
        assert not drill or length(grid, first, last) < move, words


@pytest.mark.parametrize("firers", ["M:battalion_gun K:good U", "m:battalion_gun k:good u"])
def test_more_cover_never_helps_the_firer(firers):
    """The target is in C3, on the diagonal, so that the lines on its north and west sides both face the fire."""
    target = "s" if firers[0].isupper() else "S"
    lines = ("", "hedge", "wall", "breach")

    def harm(ground, north, west):
        edges = {line: "" for line in (north, west) if line}
        for line, edge in ((north, "C2-C3"), (west, "B3-C3")):
            if line:
                edges[line] += f" {edge}"
        state = Battlefield(scenario(f".\n.\n. . {ground}{target}\n.\n{firers}", **edges))
        found = []
        for firer in state.army("attacker" if target == "s" else "defender"):
            found.append(mean(odds.of_volley(state, firer.at(state.grid.named["A1"], 1), f"{target}C3")))
        return found

    harms = {cover: harm(*cover) for cover in product(".~%_", lines, lines)}
    assert all(harms[".", "", ""])
    for (ground, north, west), more in harms.items():
        for less in ((".", north, west), (ground, "", west), (ground, north, "")):
            assert all(one <= other + 1e-9 for one, other in zip(more, harms[less], strict=True)), (ground, north, west)


def test_nobody_evades_twice_in_a_turn():
    evasions = Counter()
    for seed in range(12):
        random = Random(seed)
        riders = random.sample([place for place in product(range(4, 11), repeat=2) if place != (7, 7)], 6)
        battle = start(board(15, {**dict.fromkeys(riders, "L"), (7, 7): f"k{random.choice('^>v<')}"}))
        while battle.step == "charge" and (charges := sorted(offered(battle, "charge"))):
            battle.play(random.choice(charges))
        play(battle, "end")
        while battle.step in ("evade", "chase"):
            battle.play(min(offered(battle, "evade") | offered(battle, "halt"), default="end"))
        evasions[sum(event.kind == "evade" for event in events(battle, Moved))] += 1
    assert max(evasions) == 1
