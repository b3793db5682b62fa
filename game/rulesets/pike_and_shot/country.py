"""Rolled ground: heath and hedged closes, with room between them for pikes and horse."""

from pathlib import Path

from game.core.grid import Grid
from game.rulesets.pike_and_shot.terrain import GRID, TERRAIN_RULES, Mover
from game.rulesets.pike_and_shot.units import KINDS
from game.tabletop.country.palette import Landscape, Palette, Shares, Size, Turns, load_gazetteers
from game.tabletop.country.surveying import surveyor

PALETTE = Palette(
    rules=TERRAIN_RULES,
    movers=[Mover(KINDS[name].going, KINDS[name].move) for name in ("pike", "cavalry")],
    marchers=[name for name, kind in KINDS.items() if kind.arm in ("foot", "horse")],
    sizes={
        "small": Size(Grid(14, 11, lettered=True), 160, Turns(meeting=18, attack=10, rearguard=8), Shares(0.9, 0.65)),
        "medium": Size(GRID, 280, Turns(meeting=22, attack=14, rearguard=10), Shares(0.9, 0.65)),
        "large": Size(Grid(24, 15, lettered=True), 460, Turns(meeting=26, attack=18, rearguard=13), Shares(0.9, 0.65)),
    },
    landscape=Landscape(
        hills=0.12, woods=0.08, fields=0.07, rough=0.025, field_sides=range(2, 4), enclosures=("hedge",)
    ),
    gazetteers=load_gazetteers(Path(__file__).with_name("places.yaml")),
)
SURVEYOR = surveyor(PALETTE)
