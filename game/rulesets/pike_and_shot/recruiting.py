"""Buying an army. It has generals, but no brigades."""

from pathlib import Path

from game.core.army_lists import open_list
from game.core.umpire import Establishment
from game.rulesets.pike_and_shot import mustering
from game.rulesets.pike_and_shot.display import prospectus
from game.rulesets.pike_and_shot.prices import PRICES
from game.rulesets.pike_and_shot.units import GENERAL, KINDS, MINE
from game.tabletop.organising import Staff, role_by
from game.tabletop.recruiting import tabletop_recruiter

LABELS = {GENERAL: "General", **{name: kind.label for name, kind in KINDS.items()}}
BOUGHT = (mustering.WEAPON, mustering.ARMOUR, mustering.MORALE, mustering.GRADE, mustering.PIKES, *mustering.TRAITS)
FILLER = ("wagons", "galloper_guns", "light_guns")
"""An army is beaten by the share of its units that it has lost (rule 14), and each of these counts as one."""

RECRUITER = tabletop_recruiter(
    Path(__file__).with_name("armies.yaml"),
    any_troops=open_list(LABELS, BOUGHT, mustering.meant, why_unfit=mustering.why_unfit),
    cost=PRICES.cost,
    staff=Staff(
        Establishment(GENERAL, staff=(GENERAL,), markers=(MINE,), filler=FILLER, why_unfit=mustering.why_unfit),
        organisation=None,
        role=role_by(mustering.muster),
        merit=PRICES.cost,
        span=5,
    ),
    stats=prospectus.stats,
    effect=prospectus.effect,
)
