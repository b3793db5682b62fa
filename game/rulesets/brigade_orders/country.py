"""Rolled ground: fenced clearings among the woods of North America."""

from pathlib import Path

from game.core.grid import Grid
from game.rulesets.brigade_orders.tables import KINDS
from game.rulesets.brigade_orders.terrain import GRID, TERRAIN_RULES, Mover
from game.rulesets.brigade_orders.units import CAVALRY, FOOT, GUNS
from game.tabletop.country.palette import Landscape, Palette, Shares, Size, Turns, load_gazetteers
from game.tabletop.country.surveying import surveyor

PALETTE = Palette(
    rules=TERRAIN_RULES,
    movers=(Mover(FOOT), Mover(CAVALRY), Mover(GUNS)),
    marchers=[name for name in KINDS if name != GUNS],
    sizes={
        "small": Size(Grid(14, 11, lettered=True), 160, Turns(meeting=18, attack=14, rearguard=9), Shares(0.75, 0.6)),
        "medium": Size(GRID, 280, Turns(meeting=22, attack=18, rearguard=11), Shares(0.75, 0.6)),
        "large": Size(Grid(24, 15, lettered=True), 460, Turns(meeting=26, attack=22, rearguard=14), Shares(0.75, 0.6)),
    },
    landscape=Landscape(
        hills=0.1, woods=0.17, fields=0.09, rough=0.015, field_sides=range(2, 5), enclosures=("fence",)
    ),
    gazetteers=load_gazetteers(Path(__file__).with_name("places.yaml")),
)
SURVEYOR = surveyor(PALETTE)
