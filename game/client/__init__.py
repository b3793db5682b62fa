"""The Pygame client. It draws what a ruleset's view gives it, and knows no rules."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")


class NoWindow(Exception):
    """No window can be opened. The message says why, and what to do."""


class Crashed(Exception):
    """The client has failed, and the player has been told where the battle and the report are."""
