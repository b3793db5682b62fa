"""Scenarios, Tiled maps, saves and settings: the only code that knows a file format."""
