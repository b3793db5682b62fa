"""The lessons and drills that ship, and the player's record of them."""

from game.files.practice.progress import Progress
from game.files.practice.shipped import DIFFICULTIES, drills, lessons

__all__ = ["DIFFICULTIES", "Progress", "drills", "lessons"]
