"""Buying a force, and dividing it into commands."""

from pathlib import Path

from game.core.army_lists import open_list, with_choice
from game.core.scenario import Unit
from game.core.umpire import Establishment, Organisation
from game.rulesets.skirmish import mustering
from game.rulesets.skirmish.display import prospectus
from game.rulesets.skirmish.prices import PRICES
from game.rulesets.skirmish.units import KINDS, LEADER, POINT
from game.tabletop.organising import Staff, role_by
from game.tabletop.pieces import Role
from game.tabletop.recruiting import tabletop_recruiter

LABELS = {LEADER: "Leader", **{name: kind.label for name, kind in KINDS.items()}}
BOUGHT = (mustering.STATUS, mustering.WEAPON, mustering.CALIBRE, *mustering.TRAITS, *mustering.PRICES)
HIGHEST_USUAL_STATUS = 3


def _leader_for(leader: Unit, groups: int) -> Unit:
    """A leader with a level of status for each group of his command, short of the very highest."""
    return with_choice(leader, mustering.STATUS, min(groups, HIGHEST_USUAL_STATUS))


RECRUITER = tabletop_recruiter(
    Path(__file__).with_name("armies.yaml"),
    any_troops=open_list(LABELS, BOUGHT, mustering.meant),
    cost=PRICES.cost,
    staff=Staff(
        Establishment(LEADER, staff=(LEADER,), markers=(POINT,), filler=("wagon",)),
        Organisation(mustering.COMMAND, LEADER, least=1, most=5, most_leaders=2),
        role=role_by(mustering.muster),
        merit=PRICES.cost,
        span=3,
        attached=(Role.GUNS, Role.TRAIN),
        leader_for=_leader_for,
    ),
    stats=prospectus.stats,
    effect=prospectus.effect,
)
