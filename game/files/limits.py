"""How big a file may be. All are far above real use; they keep a bad file from exhausting the machine."""

FILE_BYTES = 8_000_000
MAP_BYTES = 2_000_000
NESTING = 32
VALUES = 600_000
"""In one YAML document, counting each alias as all that it stands for."""
SCENARIO_VALUES = 50_000
BOARD_SIDE = 26
PIECES = 200
MAP_ELEMENTS = 20_000
