"""The shooting step, and every roll to hit with a missile (rules 9 and 13.2)."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.core.actions import Action, Refusal
from game.core.dice import Roll
from game.core.events import Changed, Episode, Event
from game.core.grid import Edge, Square
from game.core.machine import Prompt, Stake, Step
from game.core.orders import Actor, Order
from game.core.view import Offer, Preview
from game.rulesets.pike_and_shot import odds, shooting, targets
from game.rulesets.pike_and_shot.display import previews
from game.rulesets.pike_and_shot.facts import Fire, Fired
from game.rulesets.pike_and_shot.shooting import Shot
from game.rulesets.pike_and_shot.state import WALL_HITS, Battlefield
from game.rulesets.pike_and_shot.steps.orders import ButtonOrder
from game.rulesets.pike_and_shot.steps.smoke import place_smoke
from game.rulesets.pike_and_shot.tasks import Battering, Firing, SavingThrow, SmokeTest, Toll
from game.rulesets.pike_and_shot.units import FIRED, HOLDING, UNLOADED, Unit
from game.tabletop import offers
from game.tabletop.decisions import Deciding
from game.tabletop.handfuls import DIE, scoring
from game.tabletop.task_steps import RollTask, roll_for, rolled


class Shooter(NamedTuple):
    """A unit that can shoot, with the ids of its targets."""

    unit: Unit
    targets: list[str]


def _discharge(state: Battlefield, unit: Unit, rolls: Sequence[Firing | Battering], end: Square) -> None:
    """Mark a unit as having fired into a square, and schedule its rolls, after the test of any smoke that matters."""
    state.put(unit.marked(FIRED, UNLOADED) if unit.loads else unit.marked(FIRED))
    if targets.smoke_matters(state, [roll.shot for roll in rolls], end):
        state.schedule(SmokeTest(unit.id, then=tuple(rolls)))
    else:
        state.schedule(*rolls)


def fire_shots(state: Battlefield, unit: Unit, target: str, shots: Iterable[Shot], fire: Fire) -> None:
    """Have a unit fire these shots at the piece with that id, before anything else on the agenda."""
    rolls = [Firing(unit.id, target, fire="gun" if shot.by_battalion_gun else fire, shot=shot) for shot in shots]
    _discharge(state, unit, rolls, state.piece(target).square)


def _fire_volley(state: Battlefield, unit: Unit, target: str) -> None:
    """Schedule a unit's volley at the piece with that id, as an episode: its shots, and then a unit's toll."""
    state.episode = Episode("volley", unit.id, target)
    if target in state.units:
        state.schedule(Toll(target))
    fire_shots(state, unit, target, targets.volley(state, unit, target), "volley")


class VolleyOrder(Order[Battlefield, Actor]):
    """Fires a volley at an enemy unit or general. Each step that allows it says when."""

    verb = "fire"
    form = "UNIT TARGET"

    def why_illegal(self, state: Battlefield, action: Action) -> Refusal | None:
        return targets.why_not_a_target(state, state.units[action.piece], action.target)

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        _fire_volley(state, state.units[action.piece], action.target)

    def offer(self, state: Battlefield, action: Action) -> Offer:
        casualties = odds.of_volley(state, state.units[action.piece], action.target)
        return offers.uncertain_attack(state, action, "Fire at", odds.of_any(casualties))

    def preview(self, state: Battlefield, action: Action) -> Preview:
        return previews.volley(state, state.units[action.piece], action.target)


class FireNow(VolleyOrder[Shooter]):
    """Fires a volley in the shooting step."""

    def legal(self, state: Battlefield, shooter: Shooter) -> list[Action]:
        return [Action(self.verb, shooter.unit.id, name) for name in shooter.targets]


class Batter(Order[Battlefield, Shooter]):
    """Fires heavy guns at the wall before a square."""

    verb = "batter"
    form = "UNIT SQUARE"

    def legal(self, state: Battlefield, shooter: Shooter) -> list[Action]:
        guns = shooter.unit
        return [Action(self.verb, guns.id, state.grid.names[behind]) for behind in targets.walls(state, guns)]

    def why_illegal(self, state: Battlefield, action: Action) -> Refusal:
        return Refusal(
            "Choose an enemy to fire at. Heavy and siege guns may also batter a wall: choose the square behind it",
            "13.2",
        )

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        guns = state.units[action.piece]
        behind = state.grid.named[action.target]
        state.episode = Episode("volley", guns.id)
        roll = Battering(
            guns.id, wall=targets.walls(state, guns)[behind], shot=targets.shot_at_wall(state, guns, behind)
        )
        _discharge(state, guns, [roll], behind)

    def offer(self, state: Battlefield, action: Action) -> Offer:
        """The offer of the square behind the wall, as a variant if the guns could also fire at a unit in it."""
        behind = state.grid.named[action.target]
        offer = Offer(action, action.piece, behind, f"Batter the wall at {action.target}", style="attack", tag="wall")
        manned = behind in state.at and state.at[behind].id in targets.targets_of(state, state.units[action.piece])
        return offer._replace(variant="At the wall") if manned else offer

    def preview(self, state: Battlefield, action: Action) -> Preview:
        return previews.battering(state, state.units[action.piece], state.grid.named[action.target])


class Hold(ButtonOrder[Shooter]):
    """Keeps a unit from firing in this turn, so that it stays loaded."""

    verb = "hold"
    label = "Hold fire"

    def legal(self, state: Battlefield, shooter: Shooter) -> list[Action]:
        """Only a unit that has a target, and whose weapon must be loaded, may hold its fire."""
        return [Action(self.verb, shooter.unit.id)] if shooter.targets and shooter.unit.loads else []

    def why_illegal(self, state: Battlefield, action: Action) -> Refusal:
        return Refusal("Only a unit that has a target, and must load, has any reason to hold its fire", "9.2")

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        state.put(state.units[action.piece].marked(HOLDING))


class Shoot(Deciding[Battlefield, Shooter]):
    """A player fires the units whose targets he wants to choose."""

    rule = "9.2"
    orders = (FireNow(), Batter(), Hold())
    end_label = "All fire"

    def stake(self, state: Battlefield) -> Stake:
        """Every unit fires when the step is ended, at the target that its arrow shows."""
        return Stake.ROUTINE

    def prompt(self, state: Battlefield) -> Prompt:
        return Prompt("Give fire.", "Fire units one by one, or let them all fire as the arrows show.")

    def actors(self, state: Battlefield) -> list[Shooter]:
        armed = [unit for unit in state.standing(state.phasing) if unit.weapon]
        able = [unit for unit in armed if not shooting.why_cannot_shoot(state, unit)]
        return [Shooter(unit, targets.targets_of(state, unit)) for unit in able]

    def why_illegal(self, state: Battlefield, action: Action) -> Refusal | None:
        return shooting.why_cannot_shoot(state, state.units[action.piece]) or super().why_illegal(state, action)

    def caution(self, state: Battlefield) -> str:
        """A warning of the first battery that has no target but could batter a wall, or an empty text."""
        for shooter in self.actors(state):
            guns = shooter.unit
            if not shooter.targets and targets.walls(state, guns):
                return f"{state.called(guns.id)} could batter the wall, and will not unless you say where."
        return ""

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        state.go_to("volleys")


class Volleys(Step[Battlefield]):
    """Each unit that has yet to fire does, at its usual target. When both sides have fired, the smoke is placed."""

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        for unit in state.standing(state.phasing):
            if unit.weapon and (target := odds.usual_target(state, unit)):
                _fire_volley(state, unit, target)
                return
        if state.phasing != state.first:
            place_smoke(state)
        state.hand_on("melee", again="shoot")


def _roll_to_hit(state: Battlefield, task: Firing | Battering) -> Roll | None:
    """The roll of the dice of a task's shot, or None if it would need more than a 6."""
    needed = shooting.to_hit(task.shot)
    return roll_for(state, task, shooting.dice(task.shot), needed) if needed <= DIE else None


def _score_hits(
    state: Battlefield, task: Firing | Battering, dice: tuple[int, ...], events: list[Event], *, fire: Fire, target: str
) -> int:
    """Add the event for a roll to hit, and return the hits that are left after any halving."""
    shot = task.shot.in_smoke() if task.smoke_tells else task.shot
    needed = shooting.to_hit(shot)
    halving = shooting.halving(shot)
    hits = scoring(dice, needed)
    kept = shooting.hits_kept(hits, halved=halving is not None)
    kind = Fired(fire, halved_by=halving, halved_to=kept) if kept < hits else Fired(fire)
    modifiers = shooting.modifiers(shot)
    events.append(rolled(state, kind, task, dice, needed=needed, success=hits > 0, modifiers=modifiers, target=target))
    return kept


class FiringStep(RollTask[Battlefield, Firing]):
    """Rolls to hit with one weapon, and schedules the target's save against the hits that any halving leaves."""

    task_type = Firing

    def roll(self, state: Battlefield, task: Firing) -> Roll | None:
        return _roll_to_hit(state, task)

    def result(self, state: Battlefield, task: Firing, dice: tuple[int, ...], events: list[Event]) -> None:
        hits = _score_hits(state, task, dice, events, fire=task.fire, target=task.target)
        if hits:
            state.schedule(SavingThrow(task.target, hits, modifiers=tuple(shooting.save_modifiers(task.shot))))


def damage_wall(state: Battlefield, wall: Edge, hits: int, by: str, events: list[Event]) -> None:
    """Give a length of wall hits from the piece with that id, and make a breach if it has then had enough."""
    in_all = min(WALL_HITS, state.battered.get(wall, 0) + hits)
    state.battered = {**state.battered, wall: in_all}
    if in_all == WALL_HITS:
        state.update_ground()
        events.append(Changed("breach", by, tuple(state.grid.names[square] for square in wall)))


class BatteringStep(RollTask[Battlefield, Battering]):
    """Rolls a battery's dice to hit a length of wall, which has no save and may be breached."""

    task_type = Battering

    def roll(self, state: Battlefield, task: Battering) -> Roll | None:
        return _roll_to_hit(state, task)

    def result(self, state: Battlefield, task: Battering, dice: tuple[int, ...], events: list[Event]) -> None:
        hits = _score_hits(state, task, dice, events, fire="batter", target="")
        damage_wall(state, task.wall, hits, task.unit, events)


TASK_STEPS = (FiringStep(), BatteringStep())
