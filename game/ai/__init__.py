"""Computer players, and battles between them. Nothing here knows which ruleset it has."""

from game.ai.players import Computer, computer

__all__ = ["Computer", "computer"]
