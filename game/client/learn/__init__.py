"""Lessons and drills, played on the battle screen."""
