"""The Pygame client. It draws what a ruleset's view gives it, and knows no rules."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")


class NoWindow(Exception):
    """The message says why there can be none, and what to do."""


class Crashed(Exception):
    """The player has been told where the battle and the report are."""
