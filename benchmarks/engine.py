"""Actions a second in `simulate dreux` with random players, beside python-chess's random legal moves. One core.

The two take turns, so that both meet the same noise. Needs the `benchmark` extra.
"""

import random
import time
from statistics import median

import chess

from game.ai.simulation import Simulation
from game.files.catalogue import shipped
from game.files.scenarios import load_scenario

ROUNDS, SECONDS = 7, 0.6


def rate(play_one_game):
    done, began = 0, time.process_time()
    while time.process_time() - began < SECONDS:
        done += play_one_game()
    return done / (time.process_time() - began)


def chess_game():
    """Drawing rules are left out, which only makes the chess faster."""
    board = chess.Board()
    while len(board.move_stack) < 300 and (moves := list(board.legal_moves)):
        board.push(random.choice(moves))
    return len(board.move_stack)


def main():
    simulation = Simulation(load_scenario(shipped()["dreux"]), {"attacker": "random", "defender": "random"}, seed=1)
    results = simulation.results(10**9, jobs=1)
    rounds = [(rate(lambda: next(results).actions), rate(chess_game)) for _ in range(ROUNDS)]
    ours, theirs = map(median, zip(*rounds, strict=True))
    print(f"battleboard {ours:,.0f} actions/s; python-chess {theirs:,.0f} moves/s; ratio {ours / theirs:.2f}")


if __name__ == "__main__":
    main()
