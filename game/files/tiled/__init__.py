"""Tiled maps. Imported late, because pytmx imports pygame."""

from game.files.tiled.reading import load_map, size_of
from game.files.tiled.xml import find_beside

__all__ = ["find_beside", "load_map", "size_of"]
