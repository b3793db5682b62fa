"""Buying and brigading an army."""

from pathlib import Path

from game.core.army_lists import open_list
from game.core.umpire import Establishment, Organisation
from game.rulesets.napoleonic.display import prospectus
from game.rulesets.napoleonic.prices import PRICES
from game.rulesets.napoleonic.units import BRIGADE, COMMANDER, KINDS, SIZE, STAFF, muster
from game.tabletop.organising import Staff, role_by
from game.tabletop.recruiting import tabletop_recruiter

LABELS = {COMMANDER: "Commander", **{name: kind.label for name, kind in KINDS.items()}}

RECRUITER = tabletop_recruiter(
    Path(__file__).with_name("armies.yaml"),
    any_troops=open_list(LABELS, (STAFF, SIZE)),
    cost=PRICES.cost,
    staff=Staff(
        Establishment(leader=COMMANDER, staff=(COMMANDER,), filler=("skirmish_company",), filler_share=4),
        Organisation(BRIGADE, COMMANDER),
        role=role_by(muster),
        merit=PRICES.cost,
        span=4,
        breaks_by_halves=True,
        horse_guns=tuple(name for name, kind in KINDS.items() if kind.horsed),
    ),
    stats=prospectus.stats,
    effect=prospectus.effect,
)
