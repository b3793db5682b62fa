"""Rolled ground: open, rolling country, with few woods, since only skirmishers may enter one."""

from pathlib import Path

from game.core.grid import Grid
from game.rulesets.napoleonic.terrain import GRID, TERRAIN_RULES
from game.rulesets.napoleonic.units import ARTILLERY, CAVALRY, INFANTRY, KINDS
from game.tabletop.country.palette import Landscape, Palette, Shares, Size, Turns, load_gazetteers
from game.tabletop.country.surveying import surveyor

PALETTE = Palette(
    rules=TERRAIN_RULES,
    movers=(INFANTRY, CAVALRY, ARTILLERY),
    marchers=[name for name, kind in KINDS.items() if kind.arm != ARTILLERY],
    sizes={
        "small": Size(Grid(13, 11, lettered=True), 160, Turns(meeting=10, attack=8, rearguard=6), Shares(0.75, 0.55)),
        "medium": Size(GRID, 280, Turns(meeting=12, attack=10, rearguard=7), Shares(0.9, 0.78)),
        "large": Size(Grid(22, 15, lettered=True), 460, Turns(meeting=14, attack=12, rearguard=9), Shares(0.9, 0.78)),
    },
    landscape=Landscape(
        hills=0.13, woods=0.09, fields=0.06, rough=0.015, field_sides=range(2, 4), enclosures=("hedge",)
    ),
    gazetteers=load_gazetteers(Path(__file__).with_name("places.yaml")),
)
SURVEYOR = surveyor(PALETTE)
