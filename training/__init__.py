"""Teaches the battleboard's marshal by self-play. Needs the `training` extra; see docs/training.md."""
