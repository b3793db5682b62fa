"""The Pygame client. It draws what a ruleset's view gives it, and knows no rules."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
