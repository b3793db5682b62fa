"""Rolled ground: a farm, with its lanes, fields and copses."""

from pathlib import Path

from game.core.grid import Grid
from game.rulesets.skirmish.terrain import GRID, MINOR, ON_FOOT, TERRAIN_RULES, Mover
from game.rulesets.skirmish.units import GUN, KINDS, TRAIN
from game.tabletop.country.palette import Landscape, Palette, Shares, Size, Turns, load_gazetteers
from game.tabletop.country.surveying import surveyor

PALETTE = Palette(
    rules=TERRAIN_RULES,
    movers=(ON_FOOT._replace(tolled=True), Mover(afoot=False, crosses=MINOR)),
    marchers=[name for name, kind in KINDS.items() if kind.arm not in (GUN, TRAIN)],
    sizes={
        "small": Size(Grid(18, 15, lettered=True), 120, Turns(meeting=24, attack=20, rearguard=18), Shares(0.75, 0.5)),
        "medium": Size(GRID, 200, Turns(meeting=30, attack=26, rearguard=20), Shares(0.75, 0.5)),
        "large": Size(Grid(26, 19, lettered=True), 320, Turns(meeting=34, attack=30, rearguard=24), Shares(0.75, 0.5)),
    },
    landscape=Landscape(
        hills=0.07,
        woods=0.1,
        fields=0.17,
        rough=0.025,
        field_sides=range(2, 6),
        enclosures=("fence", "fence", "hedge"),
        is_farmland=True,
    ),
    gazetteers=load_gazetteers(Path(__file__).with_name("places.yaml")),
)
SURVEYOR = surveyor(PALETTE)
