"""The screen on which one army is built."""
