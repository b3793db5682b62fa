"""Lessons, drills and puzzles, played on the battle screen."""
