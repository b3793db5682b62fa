"""The exact odds of a volley and of a combat."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from game.core.events import Event
from game.core.sides import ENEMY
from game.rulesets.napoleonic import melee, saving_throws, shooting
from game.rulesets.napoleonic.hitting import Attack
from game.rulesets.napoleonic.saving_throws import Save
from game.rulesets.napoleonic.shooting import Shot
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.units import Unit
from game.tabletop.handfuls import at_least, spread, together


class CombatOdds(NamedTuple):
    """The chances that a side wins a round of combat, and that it loses. The rest is a draw."""

    wins: float
    loses: float


class Eventuality(NamedTuple):
    """One way in which an order could come out: its chance, the position that it leaves, and what happened."""

    chance: float
    state: Battlefield
    events: tuple[Event, ...] = ()
    is_rough: bool = False
    """Whether it also stands for other ways, which were too unlikely to follow."""


def _casualties(attack: Attack, save: Save) -> Sequence[float]:
    """The chance that an attack causes each number of casualties, from none up, against that save."""
    return spread(attack.dice, at_least(attack.needed) * (1 - save.chance))


def of_volley(shot: Shot) -> Sequence[float]:
    """The chance that a shot causes each number of casualties, from none up."""
    return _casualties(shooting.attack(shot), saving_throws.against_shot(shot))


def of_any_casualty(shot: Shot) -> float:
    """The chance that a shot causes at least one casualty."""
    return 1 - of_volley(shot)[0]


def of_any_hit(shot: Shot) -> float:
    """The chance that a shot makes at least one hit, whether or not it is saved."""
    attack = shooting.attack(shot)
    return 1 - (1 - at_least(attack.needed)) ** attack.dice


def of_disorder(shot: Shot) -> float:
    """The chance that a shot disorders its target."""
    return 1 - (1 - at_least(shooting.DISORDERS)) ** shooting.dice(shot.unit, shot.distance)


def of_blows(unit: Unit, enemy: Unit, *, flanked: bool, cover: str) -> Sequence[float]:
    """The chance that a unit, `flanked` or not, causes each number of casualties to an enemy with that cover."""
    return _casualties(melee.attack(unit, flanked), saving_throws.against_blows(enemy, unit, cover))


def of_blows_in(state: Battlefield, unit: Unit, enemy: Unit) -> Sequence[float]:
    """The chance that a unit causes each number of casualties to an enemy that it is fighting in this position."""
    return of_blows(unit, enemy, flanked=state.flanked(unit), cover=state.cover_from(enemy, unit))


def _scores(state: Battlefield, units: Sequence[Unit]) -> dict[int, float]:
    """The chance of each score, for one side's units in a combat."""
    casualties: Sequence[float] = [1.0]
    for unit in units:
        for enemy in melee.struck_by(state, unit):
            casualties = together(casualties, of_blows_in(state, unit, enemy))
    return dict(enumerate(casualties, start=melee.points(state, units)))


def of_combat(state: Battlefield, unit: Unit) -> CombatOdds:
    """How the next round of a unit's combat is likely to go for its side."""
    combat = state.combat(unit)
    ours = _scores(state, [each for each in combat if each.side == unit.side])
    theirs = _scores(state, [each for each in combat if each.side == ENEMY[unit.side]])
    wins = loses = 0.0
    for our_score, their_score in product(ours, theirs):
        chance = ours[our_score] * theirs[their_score]
        if our_score > their_score:
            wins += chance
        elif our_score < their_score:
            loses += chance
    return CombatOdds(wins, loses)
