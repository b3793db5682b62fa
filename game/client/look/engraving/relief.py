"""Hills and earthworks, in hachures that are heavier on the side away from a light at the top left."""

from typing import NamedTuple

import numpy as np

from game.client.look.engraving.plate import Plate, blend, mix
from game.client.look.engraving.region import Region, lattice
from game.client.look.engraving.scatter import Numbers, Paths, Points, luck, pairs, stations

SHADES = 6
"""How many inks the hachures of one tier are drawn in."""


class Tier(NamedTuple):
    """A band of hachures between two depths, and how heavy they are."""

    low: float
    high: float
    weight: float


HILL_TIERS = (Tier(-0.01, 0.14, 0.85), Tier(0.14, 0.3, 1.15), Tier(0.3, 0.46, 0.95), Tier(0.46, 0.62, 0.6))
FORM_LINES = (0.66, 0.77, 0.88)
"""The contours that make a broad top read as high ground."""


def _shade(region: Region, points: Points) -> Numbers:
    """How dark the slope is at each point, from 0 where it faces the light to 1."""
    slope = region.slope(points) * 1.3
    steepness = np.maximum(1, np.linalg.norm(slope, axis=-1))
    shade: Numbers = (1 - (0.6 * slope[..., 0] + 0.8 * slope[..., 1]) / steepness) / 2
    return shade


def _hachure(plate: Plate, region: Region, tier: Tier) -> None:
    """Draw a tier of wedges. Each runs from its point straight uphill, to the top of the tier or of the hill."""
    feet = stations(region.contour(tier.low), 2.9 * plate.hair).points
    tops = tier.high - 0.015 - 0.02 * luck(feet, 3)
    heads = feet.copy()
    for _ in range(4):
        slope = region.slope(heads)
        steepness = np.maximum(np.linalg.norm(slope, axis=1), 0.001)
        stride = np.clip((tops - region.depth(heads)) / steepness, 0, 0.05)
        heads += slope * np.where(steepness > 0.25, stride / steepness, 0)[:, None]
    rise = heads - feet
    length = np.linalg.norm(rise, axis=1)
    shade = _shade(region, feet)
    half_width = plate.hair * tier.weight * (0.36 + 0.44 * shade)
    aside = pairs(-rise[:, 1], rise[:, 0]) * (half_width / np.maximum(length, 0.001))[:, None]
    wedges: Paths = np.stack([feet - aside / 4, feet + aside / 4, heads + aside, heads - aside], axis=1)
    inks = np.round(shade * (SHADES - 1))
    for ink in range(SHADES):
        colour = blend("#b89c6c", "#543818", (0.35 + 0.65 * ink / (SHADES - 1)) * tier.weight)
        plate.fill(wedges[(inks == ink) & (length > 0.045)], colour)


def hills(plate: Plate, region: Region) -> None:
    """Draw high ground: a shaded wash, tiers of hachures, and form lines on a broad top."""
    slopes = mix("#f6e6c4", "#dcbc8c", _shade(region, lattice(plate.area)))
    plate.wash(region, mix(slopes, "#fcf2d6", (region.samples() - 0.28) / 0.35))
    for level in FORM_LINES:
        plate.stroke(region.contour(level), "#cdb383", 0.8 * plate.hair)
    plate.stroke(region.contour(HILL_TIERS[0].low), "#a3824f", 0.9 * plate.hair)
    for tier in HILL_TIERS:
        _hachure(plate, region, tier)


def earthworks(plate: Plate, region: Region) -> None:
    """Draw a redoubt: a steep bank, and a parapet with gabions round a floor of bare earth."""
    plate.wash(region, mix("#d9bc94", "#f4e4cc", (region.samples() - 0.1) / 0.08))
    plate.stroke(region.contour(-0.03), "#6a4a28", plate.hair)
    _hachure(plate, region, Tier(-0.03, 0.13, 1.5))
    parapet = region.contour(0.12)
    plate.stroke(parapet, "#4a3018", 0.075)
    plate.stroke(parapet, "#c8a070", 0.075 - 2 * plate.hair)
    gabions = stations(parapet, 0.11).points
    plate.dots(gabions, "#4a3018", 0.036)
    plate.dots(gabions, "#ecd4a4", 0.036 - plate.hair)
