"""Puzzles: positions in which one plan for a step is clearly best, and the obvious one is not.

Some are found in the computer's own battles, and some in a player's.
"""

from game.ai.puzzles.finding import find_puzzle, own_puzzles
from game.ai.puzzles.marking import Marking, mark, planner

__all__ = ["Marking", "find_puzzle", "mark", "own_puzzles", "planner"]
