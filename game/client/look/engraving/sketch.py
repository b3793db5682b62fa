"""A quick picture of a tract in bold colours, for a thumbnail, or to stand in for a map until it is engraved."""

import numpy as np
import pygame

from game.client.look import theme
from game.client.look.engraving.courses import SWEEPING, TIGHT, along, course
from game.client.look.engraving.plate import Plate
from game.client.look.engraving.tract import BRIDGE, SHALLOWS, Tract
from game.core.ground import ROAD

PAPER = "#f5e7c0"
WASHES = {
    "hill": "#d4ac70",
    "rough": "#cfc29c",
    "marsh": "#9cc0b4",
    "earthworks": "#a07448",
    "building": "#d4845c",
    "village": "#d4845c",
    "citadel": "#847c74",
    "wood": "#98b060",
    "forest": "#54805a",
}
LINES = {
    "fence": ("#8a6444", 0.08),
    "hedge": ("#4c7034", 0.13),
    "sunken_road": ("#8a6444", 0.16),
    "stream": ("#5c9cc8", 0.15),
    SHALLOWS: ("#9cc8e0", 0.3),
    "river": ("#3c78b0", 0.32),
    "wall": (theme.INK, 0.2),
    "gate": ("#a06c3c", 0.2),
}
"""The colour and the width of each."""


def sketch(tract: Tract, pixels: int) -> pygame.Surface:
    """The picture, with squares so many pixels wide. A region is a stroke a square wide through all its squares."""
    plate = Plate(tract.area, pixels)
    plate.surface.fill(PAPER)
    for terrain, colour in WASHES.items():
        cells = tract.cells(terrain)
        strokes = [((x, y), end) for x, y in cells for end in ((x + 1, y), (x, y + 1)) if end in cells]
        plate.stroke(np.array(strokes, dtype=float).reshape(-1, 2, 2) + 0.5, colour, 1.02, "butt")
        plate.dots(np.array(list(cells), dtype=float) + 0.5, colour, 0.51)
    plate.stroke(course(tract.links_of(ROAD), SWEEPING), "#96703c", 0.17)
    for kind, (colour, weight) in LINES.items():
        if links := tract.links_of(kind):
            plate.stroke(course(links, TIGHT), colour, weight)
    plate.stroke(along(tract.links_of(BRIDGE), (0, -0.25), (0, 0.25)), theme.INK, 0.26, "butt")
    return plate.surface
