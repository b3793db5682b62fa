"""Dice that do harm: shots, blows, saves, and the morale tests that follow (rules 9 to 11)."""

from game.core.dice import Roll
from game.core.events import Event
from game.core.grid import OFF
from game.core.modifiers import Modifier, total
from game.rulesets.pike_and_shot import melee, morale, odds, shooting
from game.rulesets.pike_and_shot.shooting import Shot
from game.rulesets.pike_and_shot.state import Battlefield
from game.rulesets.pike_and_shot.units import CASUALTIES_A_BASE, FANATIC, FIRED, TRIED, UNLOADED, WEAPONS, Unit
from game.tabletop.handfuls import DIE, scoring
from game.tabletop.task_steps import AutomaticTask, RollTask, roll_for, rolled
from game.tabletop.tasks import Task

VOLLEY, LONG, SHORT, OFFENSIVE = "volley", "long", "short", "offensive"
"""The sorts of fire: in the shooting step, in defence at each effect, and by a charger."""
CONFIRMING, FLED = "poor", "fled"


def discharge(state: Battlefield, unit: Unit) -> None:
    state.put(unit.marked(FIRED, *[UNLOADED] * unit.loads))


def open_fire(state: Battlefield, unit: Unit, name: str) -> None:
    """A volley, with its smoke test before it and its toll after."""
    shots = shooting.volley(state, unit, name)
    discharge(state, unit)
    state.schedule(
        *(Task("shot", unit.id, name, how=VOLLEY, formation=shot.weapon.name) for shot in shots), Task("toll", name)
    )
    peer(state, unit, name, shots)


def peer(state: Battlefield, unit: Unit, name: str, shots: list[Shot]) -> None:
    """Test the smoke first, if it could make a difference to these shots (rule 12.2)."""
    if shooting.through_smoke(state, unit.square, state.piece(name).square) and not all(map(shooting.halving, shots)):
        state.schedule(*[Task("smoke", unit.id, name)] * (not unit.kind.skirmishes))


class SmokeTest(RollTask[Battlefield]):
    """It tells the tasks of the same unit that come next."""

    def roll(self, state: Battlefield, task: Task) -> Roll:
        return roll_for(state, task, 1)

    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        clear = dice[0] >= shooting.SMOKE_CLEARS
        events.append(
            rolled(state, f"smoke {'no effect' if clear else 'it tells'}", task, dice, shooting.SMOKE_CLEARS, clear)
        )
        state.agenda = tuple(
            each._replace(cause="smoke") if each.piece == task.piece and not clear else each for each in state.agenda
        )


def shot_of(state: Battlefield, task: Task) -> Shot:
    """The task's `formation` is the weapon."""
    unit, end = state.units[task.piece], state.piece(task.target).square
    how = shooting.view(state.terrain_map, unit, unit.square, end, state.occupied)
    shots = shooting.aim(state.terrain_map, unit, unit.square, state.units.get(task.target), end, how)
    shot = next(shot for shot in shots if shot.weapon.name == task.formation)
    if task.how == VOLLEY:
        return shot._replace(halved=task.cause or shot.halved)
    storming = task.how == OFFENSIVE and state.gap(unit.square, end)
    # Defences shelter only those who hold them.
    cover = "" if task.how != OFFENSIVE and shot.cover == "defences" else shot.cover
    return shot._replace(long=task.how == LONG, cover=cover, halved="storming" if storming else task.cause)


class Fire(RollTask[Battlefield]):
    def roll(self, state: Battlefield, task: Task) -> Roll | None:
        needed = shooting.to_hit(shot := shot_of(state, task))
        return roll_for(state, task, shooting.dice(shot), needed) if needed <= DIE else None

    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        shot = shot_of(state, task)
        hits = scoring(dice, needed := shooting.to_hit(shot))
        left, sort = shooting.kept(shot, hits), "gun" if shot.weapon is not shot.unit.weapon else task.how
        how = f"{sort} {hits} hits, halved by {shooting.halving(shot)} to {left}" if left < hits else sort
        events.append(rolled(state, how, task, dice, needed, hits, shooting.modifiers(shot), aimed=True))
        state.schedule(*[Task("save", task.target, how=shot.weapon.name, cause=shot.cover, number=left)] * bool(left))


class Strike(RollTask[Battlefield]):
    """No base is lost until the toll is taken, so that the blows of a melee fall together."""

    @staticmethod
    def _dice(state: Battlefield, task: Task) -> list[Modifier]:
        return list(melee.dice(state, state.units[task.piece], state.units[task.target]))

    def roll(self, state: Battlefield, task: Task) -> Roll:
        return roll_for(state, task, total(self._dice(state, task)), melee.TO_HIT)

    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        hits = scoring(dice, melee.TO_HIT)
        events.append(rolled(state, "strike", task, dice, melee.TO_HIT, hits, self._dice(state, task), aimed=True))
        state.schedule(*[Task("save", task.target, number=hits)] * bool(hits))


def save_of(state: Battlefield, task: Task) -> int:
    """The task's `how` is the weapon, if there is one, and its `cause` the cover."""
    return shooting.save(odds.armour(state, task.piece), WEAPONS.get(task.how), task.cause)


class Save(RollTask[Battlefield]):
    def roll(self, state: Battlefield, task: Task) -> Roll | None:
        return roll_for(state, task, task.number, needed) if (needed := save_of(state, task)) <= DIE else None

    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        saved, items = (
            scoring(dice, needed := save_of(state, task)),
            shooting.save_modifiers(WEAPONS.get(task.how), task.cause),
        )
        events.append(
            rolled(state, f"save {saved} of {len(dice)} saved", task, dice, needed, saved == len(dice), items)
        )
        self.unrolled(state, task._replace(number=len(dice) - saved), events)

    def unrolled(self, state: Battlefield, task: Task, events: list[Event]) -> None:
        if task.number and (unit := state.units.get(task.piece)):
            state.change(unit._replace(casualties=unit.casualties + task.number), f"casualties {task.number}", events)
        elif task.number:
            state.fall(state.commanders[task.piece], "killed", events)


def eliminate(state: Battlefield, unit: Unit, fate: str, events: list[Event]) -> None:
    generals = state.attached(unit)
    state.remove(unit._replace(casualties=0), fate, events)
    for general in generals:
        state.fall(general, FLED if fate == FLED else "killed", events)


def lose_bases(state: Battlefield, unit: Unit, count: int, events: list[Event]) -> None:
    count = min(count, unit.bases)
    unit = state.change(unit._replace(bases=unit.bases - count), f"bases {count}", events)
    if unit.bases <= unit.last_base:
        eliminate(state, unit, "eliminated", events)


class Toll(AutomaticTask[Battlefield]):
    """Casualties become lost bases. Tests wait for any other tolls that are due at the same moment."""

    def do(self, state: Battlefield, task: Task, events: list[Event]) -> None:
        unit = state.units.get(task.piece)
        if unit and (count := unit.casualties // CASUALTIES_A_BASE):
            lose_bases(state, unit._replace(casualties=unit.casualties % CASUALTIES_A_BASE), count, events)
            tolls = []
            while state.agenda and state.task.step in ("toll", "morale"):
                tolls.append(state.pop())
            state.schedule(*tolls, Task("morale", unit.id, cause="losses", number=count))


class Morale(RollTask[Battlefield]):
    """The task's `number` is its dice, and its `how` says which second attempt this is, if it is one."""

    def roll(self, state: Battlefield, task: Task) -> Roll:
        unit = state.units[task.piece]
        return roll_for(state, task, task.number, morale.to_pass(unit, morale.generalship(state, unit)))

    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        unit = state.units[task.piece]
        general = morale.generalship(state, unit)
        passed = scoring(dice, needed := morale.to_pass(unit, general))
        failed, sort = len(dice) - passed, f"again_{task.how}" if task.how else f"test_{task.cause}"
        how = f"{sort} {f'{failed} failed' if failed else 'passed'}"
        events.append(rolled(state, how, task, dice, needed, not failed, morale.modifiers(general)))
        attempts = morale.second_attempts(unit, general)
        if task.how:
            attempts = attempts[attempts.index(task.how) + 1 :] if task.how in attempts else []
        if passed and general == morale.POOR and task.how != CONFIRMING:
            state.schedule(task._replace(how=CONFIRMING, number=passed))
        if failed and attempts:
            state.put(unit.marked(*[TRIED] * (attempts[0] == FANATIC)))
            state.schedule(task._replace(how=attempts[0], number=failed))
        elif failed and unit.square != OFF:
            lose_bases(state, unit, failed, events)
