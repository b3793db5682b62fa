"""Battleboard. The names here are the public surface (docs/scripting.md); everything else is internal."""

from game.ai import computer
from game.battle import Battle
from game.core.actions import IllegalAction
from game.files.errors import FileError

__all__ = ["Battle", "FileError", "IllegalAction", "computer"]
