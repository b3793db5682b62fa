"""Troops and generals, and the state that a unit can be in (rule 4)."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Self

from game.core.modifiers import Modifier
from game.core.sides import ATTACKER
from game.core.stored import Count, OneOf, Saved
from game.rulesets.brigade_orders.tables import RETREATS, ROUTS, Grade, Harm, UnitKind, Weapon
from game.tabletop.pieces import Role, Troops

FOOT, SKIRMISHERS, CAVALRY, GUNS = "foot", "skirmishers", "cavalry", "guns"
INFANTRY = (FOOT, SKIRMISHERS)
ROLES = {FOOT: Role.FOOT, SKIRMISHERS: Role.LIGHT_FOOT, CAVALRY: Role.HORSE, GUNS: Role.GUNS}
LINE, COLUMN, OPEN_ORDER, UNLIMBERED, LIMBERED = FORMATIONS = "line", "column", "open", "unlimbered", "limbered"
CHIEF, GENERAL, BRIGADIER = RANKS = "commander_in_chief", "general", "brigadier"
POOR, AVERAGE, EXCELLENT = -1, 0, 1
QUALITIES = {"poor": POOR, "average": AVERAGE, "excellent": EXCELLENT}
MOST_DPS = 3
GROUP = 3
"""The figures in a group of skirmishers."""

# The marks that last from turn to turn.
RETREATING = "retreating"
ROUTING = "routing"
FAILED = "failed"  # It is routing, and has failed once to rally.
VICTORIOUS = "victorious"  # Its enemy in a melee has run, so it has a bonus move or a pursuit to come.
LASTING = (RETREATING, ROUTING, FAILED, VICTORIOUS)

# The marks that are taken off when the turn ends.
BLOWN = "blown"  # It began the turn on 3 DPs.
CHARGING = "charging"
MOVED = "moved"  # It has had its one move.
STIRRED = "stirred"  # It has moved, turned or changed formation.
FLED = "fled"  # It has run, retired or evaded.
FIRED = "fired"
HOLDING = "holding"  # It has chosen to hold its fire.
SHOT_AT = "shot_at"
FOUGHT = "fought"
TESTED = "tested"  # It has taken its one test of the morale step.
PANIC = "panic"  # It has seen a friend rout or disperse.
RAKED = "raked"  # It has been shot at in the rear by guns or order foot.
MAULED = "mauled"  # It has lost a figure while on 3 DPs.
MARKS = (*LASTING, BLOWN, CHARGING, MOVED, STIRRED, FLED, FIRED, HOLDING, SHOT_AT, FOUGHT, TESTED, PANIC, RAKED, MAULED)

FLIGHTS = {RETREATS: RETREATING, ROUTS: ROUTING}
"""The results of a melee or a morale test that make a unit run, each with the mark that it gives."""


@dataclass(frozen=True, kw_only=True)
class Unit(Troops):
    """A body of foot, skirmishers, cavalry or guns. It is never altered: its methods give a new one."""

    kind: UnitKind
    grade: Grade
    weapon: Weapon | None
    bayonets: bool
    strength: int
    """Its figures at the start of the battle."""
    formation: Saved[Annotated[str, OneOf(FORMATIONS, "formation")]]
    figures: Saved[Count]
    dps: Saved[Annotated[int, range(MOST_DPS + 1)]] = 0
    """Its disruption points."""
    dice_used: Saved[Annotated[int, range(10)]] = 0
    """The movement dice that it has used in this turn."""
    killed: Saved[Count] = 0
    """The figures that it has lost in this turn."""
    marks: Saved[frozenset[Annotated[str, OneOf(MARKS, "mark")]]] = frozenset()

    @property
    def label(self) -> str:
        return self.kind.label

    @property
    def arm(self) -> str:
        """FOOT, SKIRMISHERS, CAVALRY or GUNS."""
        return self.kind.name

    @property
    def role(self) -> Role:
        return ROLES[self.arm]

    @property
    def fleeing(self) -> bool:
        """Whether it is retreating or routing."""
        return RETREATING in self.marks or ROUTING in self.marks

    @property
    def formed(self) -> bool:
        """Whether it is foot or cavalry, and is not running."""
        return self.kind.name in (FOOT, CAVALRY) and not self.fleeing

    @property
    def lacks_bayonets(self) -> bool:
        """Whether it is infantry that has no bayonets."""
        return self.arm in INFANTRY and not self.bayonets

    @property
    def disperses(self) -> bool:
        """Whether it is below a quarter of its strength, and so cannot stay on the board."""
        return 4 * self.figures < self.strength

    def after(self, harm: Harm) -> Self:
        """The same unit once it has suffered that harm (rule 4.2)."""
        dps = min(MOST_DPS, self.dps + harm.hits + harm.dps)
        hits_that_kill = max(0, self.dps + harm.hits - MOST_DPS)
        dead = min(self.figures, harm.kills + hits_that_kill)
        hurt = self._with(dps=dps, figures=self.figures - dead, killed=self.killed + dead)
        return hurt.marked(MAULED) if dead and dps == MOST_DPS else hurt

    def shedding(self, dps: int) -> Self:
        """The same unit with so many DPs fewer."""
        return self._with(dps=self.dps - dps)

    def in_formation(self, formation: str) -> Self:
        """The same unit in another formation."""
        return self._with(formation=formation)

    def with_dice_used(self, count: int) -> Self:
        """The same unit, having used so many of this turn's movement dice in all."""
        return self._with(dice_used=count)

    def using_dice(self, count: int) -> Self:
        """The same unit, having used so many more of this turn's movement dice."""
        return self.with_dice_used(self.dice_used + count)

    def refreshed(self) -> Self:
        """The same unit as it begins a new turn."""
        marks = self.marks.intersection(LASTING)
        if self.dps == MOST_DPS:
            marks |= {BLOWN}
        return self._with(dice_used=0, killed=0, marks=marks)

    def anonymous(self, marks: frozenset[str]) -> Self:
        """The same troops with only these marks, and with nothing that says who or where they are.

        Two units that would fight alike then compare as equal.
        """
        return self._with(
            id="", side=ATTACKER, name="", brigade=0, square=0, facing=0, dice_used=0, killed=0, marks=marks
        )

    def malformation(self) -> str:
        """What is wrong with a unit that has been read from a save, or an empty text."""
        if self.figures > self.strength:
            return f'{self.id} began the battle with only {self.strength} figures. Correct "figures".'
        if self.killed > self.strength:
            return f'{self.id} began the battle with only {self.strength} figures. Correct "killed".'
        return ""


def mettle(unit: Unit) -> Iterator[Modifier]:
    """A unit's grade and DPs, which count in its rolls for fire, melee and morale (rule 4.2)."""
    if unit.grade.value:
        yield Modifier("grade", unit.grade.value, "4.2", subject=unit.grade.name)
    yield from disruption(unit)


def disruption(unit: Unit) -> Iterator[Modifier]:
    """A unit's DPs, as a modifier, if it has any."""
    if unit.dps:
        yield Modifier("disruption", -unit.dps, "4.2")
