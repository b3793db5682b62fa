"""The facts that reasons are made of. They come from the previews and the zones that a player is shown."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from game.core.actions import END, Action
from game.core.dice import Roll
from game.core.grid import OFF, Square, SquareSet, contains
from game.core.machine import Machine
from game.core.planning import Orders
from game.core.sides import ENEMY
from game.core.view import Counter, Formation, Odds, PieceDetails, Preview
from game.tabletop.pieces import Role, Troops
from game.tabletop.state import F

HEEDED = 12
"""How many of the enemies nearest to a unit are looked at."""
GATHERING = ("join", "muster")
"""The verbs that add units to a group, in a ruleset that has groups."""


@dataclass(frozen=True)
class Course(Generic[F]):
    """What an order would do if it were carried out in full."""

    action: Action
    after: F
    """The position with the units that it moves or forms set down, and any charger in its fight."""
    movers: tuple[str, ...] = ()
    gathered: tuple[str, ...] = ()
    """The ids of the units in the group, if the order only makes that larger."""
    target: str = ""
    """The id of the enemy unit that it is aimed at, if any."""
    odds: Odds | None = None


class Situation(NamedTuple):
    """How one unit stands. Other units are given by their ids, the nearest first."""

    unit: Troops
    formation: Formation
    is_engaged: bool
    nearest: str
    """The nearest enemy, or an empty text if there is none on the board."""
    targets: list[str]
    """The enemies in its field of fire."""
    quarry: list[str]
    """The enemies that it could reach with a charge."""
    flanks: list[str]
    """The enemies that it could shoot at or charge from outside their front."""
    shooters: list[str]
    """The enemies that have it in their field of fire."""
    chargers: list[str]
    """The enemies that could reach it with a charge."""
    flankers: list[str]
    """Those of the shooters and the chargers that are outside its front."""
    masked: list[str]
    """The friendly guns that would have a target, but for it."""


@dataclass(frozen=True)
class Lookout(Generic[F]):
    """Finds the facts of one ruleset's positions."""

    machine: Machine[F]
    details: Callable[[F, str], PieceDetails]
    charge_reach: Callable[[F, Any], SquareSet]
    """The squares that a unit could charge into with no special luck, as the map of threats has them."""

    def course(self, state: F, order: Orders) -> Course[F]:
        """What a legal action would do, with those that complete it. To end the step is to leave all as it is."""
        action = order[0]
        if action == END:
            return Course(action, state)
        trial, preview = state.copy(), Preview()
        for each in order:
            self.machine.settle(trial, [])
            preview = self.machine.preview(trial, each)
            self.machine.apply(trial, each, [])
        if action.verb in GATHERING and trial.group:
            return Course(action, state, gathered=trial.group)
        after = state.copy()
        ghosts = [ghost for ghost in preview.ghosts if ghost.id in state.units and ghost.square is not None]
        for ghost in ghosts:
            unit = self._formed_as(ghost, state, trial)
            assert ghost.square is not None
            after.put(unit.at(ghost.square, unit.facing if ghost.facing is None else ghost.facing))
        square = self.machine.offer(state, action).square
        target = state.units.get(action.target) or (None if square is None else state.at.get(square))
        is_aimed = target is not None and target.side != self.machine.decision(state).decider(state)
        if action.verb == "charge" and target and ghosts:
            after.engage(after.units[action.piece], target)
        movers = tuple(ghost.id for ghost in ghosts)
        return Course(action, after, movers, target=target.id if target and is_aimed else "", odds=preview.odds)

    def _formed_as(self, ghost: Counter, state: F, ordered: F) -> Troops:
        """A unit in its ghost's formation, from a position in which it has been `ordered` to take that.

        If dice decide that, the lowest and then the highest are tried.
        """
        unit: Troops = state.units[ghost.id]
        if self._formation(state, ghost.id) == ghost.formation:
            return unit
        for kindest in (min, max):
            trial = ordered.copy()
            while self._formation(trial, ghost.id) != ghost.formation and trial.agenda:
                step = self.machine.steps[trial.step]
                wanted = step.wanted(trial)
                if isinstance(wanted, Roll):
                    self.machine.resolve(trial, tuple(kindest(1, sides) for sides in wanted.dice), [])
                elif wanted:
                    break
                else:
                    step.finish(trial, [])
            if self._formation(trial, ghost.id) == ghost.formation:
                formed: Troops = trial.units[ghost.id]
                return formed
        return unit

    def _formation(self, state: F, name: str) -> Formation:
        return self.details(state, name).counter.formation

    def _field_of_fire(self, state: F, unit: Troops) -> frozenset[Square]:
        """The squares that a unit sees and could shoot into. One that is in a fight, or running, has none."""
        if state.engaged(unit) or unit.fleeing:
            return frozenset()
        zones = self.details(state, unit.id).zones
        return next((zone.squares for zone in zones if zone.style == "fire"), frozenset())

    def _could_charge(self, state: F, unit: Troops) -> SquareSet:
        return 0 if state.engaged(unit) or unit.fleeing else self.charge_reach(state, unit)

    def _targets(self, state: F, unit: Troops) -> list[Troops]:
        """The enemies in a unit's field of fire that are not in a fight, the nearest first."""
        field = self._field_of_fire(state, unit)
        enemies = state.nearest(unit.square, ENEMY[unit.side])
        return [enemy for enemy in enemies if enemy.square in field and not state.engaged(enemy)]

    def situation(self, state: F, name: str) -> Situation:
        """How the unit with that id stands. It must be on the board."""
        unit = state.units[name]
        enemies = list(state.nearest(unit.square, ENEMY[unit.side]))[:HEEDED]
        targets = self._targets(state, unit)
        reach = self._could_charge(state, unit)
        quarry = [enemy for enemy in enemies if contains(reach, enemy.square)]
        threatened = [enemy for enemy in enemies if enemy in targets or enemy in quarry]
        shooters = [enemy for enemy in enemies if unit in self._targets(state, enemy)]
        chargers = [enemy for enemy in enemies if contains(self._could_charge(state, enemy), unit.square)]
        threats = [enemy for enemy in enemies if enemy in shooters or enemy in chargers]
        return Situation(
            unit=unit,
            formation=self._formation(state, name),
            is_engaged=state.engaged(unit),
            nearest=enemies[0].id if enemies else "",
            targets=_ids(targets),
            quarry=_ids(quarry),
            flanks=_ids([enemy for enemy in threatened if state.arc_of(enemy, unit) != "front"]),
            shooters=_ids(shooters),
            chargers=_ids(chargers),
            flankers=_ids([enemy for enemy in threats if state.arc_of(unit, enemy) != "front"]),
            masked=_ids(self._masked_by(state, unit)),
        )

    def _masked_by(self, state: F, unit: Troops) -> list[Troops]:
        """The guns of a unit's side that have no target, and would have one if it were not on the board."""
        guns = [each for each in state.standing(unit.side) if each.role == Role.GUNS and each.id != unit.id]
        without = state.copy()
        without.disengage(unit)
        without.put(unit.at(OFF, unit.facing))
        return [gun for gun in guns if not self._targets(state, gun) and self._targets(without, gun)]


def _ids(units: Sequence[Troops]) -> list[str]:
    return [unit.id for unit in units]
