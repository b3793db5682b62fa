"""How big a file may be. All are far above real use; they keep a bad file from exhausting the machine."""

from game.core.army_lists import MOST_PIECES

FILE_BYTES = 8_000_000
"""Of a save. A scenario's text can grow sixfold when it is escaped, and must still fit."""
SCENARIO_BYTES = 1_000_000
MAP_BYTES = 2_000_000
NESTING = 32
VALUES = 300_000
"""In a save, counting each alias as all that it stands for. More could not be counted, and refused, in two seconds."""
SCENARIO_VALUES = 50_000
ACTIONS = 10_000
"""In a save's history. Each is a whole position once it is read."""
PIECES = MOST_PIECES
"""In an army."""
MAP_ELEMENTS = 20_000
MAP_LINKS = 32
"""Tilesets and templates."""
LINE_POINTS = 2_000
PLACE_NAME = 40
"""In letters."""
AIMS = 4
