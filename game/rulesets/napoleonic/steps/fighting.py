"""Dice that do harm, and the tests that follow (rules 9 to 11)."""

from game.core.dice import Roll
from game.core.events import Changed, Event, Rolled
from game.core.grid import Facing
from game.core.modifiers import total
from game.core.sides import ENEMY, SIDES
from game.rulesets.napoleonic import melee, morale, movement, saving_throws, shooting
from game.rulesets.napoleonic.morale import BREAKS, HAND_TO_HAND, HOLDS, RETIRES
from game.rulesets.napoleonic.movement import Manoeuvres
from game.rulesets.napoleonic.shooting import Shot
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.units import (
    ARTILLERY,
    CAVALRY,
    CHARGING,
    FIRED,
    MAY_SWEEP,
    RAKED,
    SHELLED,
    SQUARE,
    SWEPT,
    WON,
    Unit,
)
from game.tabletop.falling_back import fall_back
from game.tabletop.geometry import facing_towards, turned
from game.tabletop.handfuls import DIE, scoring
from game.tabletop.paths import as_far_as
from game.tabletop.task_steps import AutomaticTask, RollTask
from game.tabletop.tasks import Task


class Fire(RollTask[Battlefield]):
    """A "volley" in the shooting step; or "closing" or "normal" fire at a charger."""

    @staticmethod
    def _shot(state: Battlefield, task: Task) -> Shot:
        unit, target = state.units[task.piece], state.units[task.target]
        aimed = (shot for shot in shooting.shots(state, unit) if shot.target is target)
        return next(aimed) if task.how == "volley" else shooting.at_charger(state, unit, target)

    def roll(self, state: Battlefield, task: Task) -> Roll:
        shot = self._shot(state, task)
        needed = shooting.to_hit(shooting.modifiers(shot))
        return Roll(shot.unit.side, (DIE,) * shooting.dice(shot.unit, shot.distance), task.how, (needed, DIE))

    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        shot = self._shot(state, task)
        unit, target, items = shot.unit, shot.target, tuple(shooting.modifiers(shot))
        hits = scoring(dice, needed := shooting.to_hit(items))
        squares = state.square_names(unit, target)
        events.append(Rolled(task.how, unit.side, dice, needed, bool(hits), unit.id, target.id, squares, items))
        if task.how == "volley":
            state.put(unit.marked(FIRED[shot.face]))
        if hits and state.arc_of(target, unit) != "front":
            target = state.put(target.marked(RAKED))
        if DIE in dice:
            state.disorder(target, events)
        if hits and task.how == "closing":
            state.schedule(Task("test", target.id, cause=morale.CLOSING_FIRE, number=unit.arm == ARTILLERY))
        if hits:
            state.schedule(Task("save", target.id, unit.id, how="shot", number=hits))


class Strike(RollTask[Battlefield]):
    """Every unit in a combat strikes before any hit is saved, so that the blows fall together."""

    def roll(self, state: Battlefield, task: Task) -> Roll:
        unit = state.units[task.piece]
        needed = shooting.to_hit(melee.modifiers(unit, state.flanked(unit)))
        return Roll(unit.side, (DIE,) * melee.dice(unit), "strike", (needed,))

    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        unit, target = state.units[task.piece], state.units[task.target]
        items = tuple(melee.modifiers(unit, state.flanked(unit)))
        hits = scoring(dice, needed := shooting.to_hit(items))
        squares = state.square_names(unit, target)
        events.append(Rolled("strike", unit.side, dice, needed, bool(hits), unit.id, target.id, squares, items))
        earlier = []
        while state.task.step != "score":
            earlier.append(state.pop())
        state.schedule(*earlier, *[Task("save", target.id, unit.id, how="blow", number=hits)] * bool(hits))


def save_against(state: Battlefield, task: Task) -> tuple[Unit, Unit, str, float | None]:
    """What a save depends on."""
    unit, enemy = state.units[task.piece], state.units[task.target]
    if task.how == "blow":
        return unit, enemy, melee.cover(state, unit, enemy), None
    return unit, enemy, state.terrain_map.cover(unit.square, enemy.square), state.tape.ranges[unit.square][enemy.square]


class Save(RollTask[Battlefield]):
    def roll(self, state: Battlefield, task: Task) -> Roll | None:
        needed = saving_throws.needed(*save_against(state, task))
        return Roll(state.units[task.piece].side, (DIE,) * task.number, "save", (needed,)) if needed <= DIE else None

    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        unit, *_ = against = save_against(state, task)
        failed = len(dice) - scoring(dice, needed := saving_throws.needed(*against))
        items = tuple(saving_throws.modifiers(*against))
        events.append(Rolled("save", unit.side, dice, needed, not failed, unit.id, "", state.square_names(unit), items))
        self.unrolled(state, task._replace(number=failed), events)

    def unrolled(self, state: Battlefield, task: Task, events: list[Event]) -> None:
        unit, enemy = state.units[task.piece], state.units[task.target]
        if task.number:
            shelled = enemy.arm == ARTILLERY and task.how == "shot"
            state.wound(unit.marked(SHELLED) if shelled else unit, task.number, events)
            state.caused = {**state.caused, enemy.side: state.caused[enemy.side] + task.number}


class Score(AutomaticTask[Battlefield]):
    def do(self, state: Battlefield, task: Task, events: list[Event]) -> None:
        combat = state.combat(state.units[task.piece])
        units = {side: [unit for unit in combat if unit.side == side] for side in SIDES}
        scores = {side: state.caused[side] + total(melee.bonuses(state, units[side])) for side in SIDES}
        best = max((state.phasing, ENEMY[state.phasing]), key=lambda side: scores[side])
        drawn = scores[best] == scores[ENEMY[best]]
        events.append(
            Changed(f"score {scores[best]} {scores[ENEMY[best]]}", units[best][0].id, state.square_names(*combat))
        )
        tests = []
        for unit in combat:
            won = unit.side == best and not drawn
            unit = state.put(unit.unmarked(CHARGING).marked(WON) if won else unit.unmarked(CHARGING, WON))
            if won:
                state.drop_excess(unit)
            else:
                tests.append(Task("test", unit.id, cause=morale.DRAWN if drawn else morale.LOST))
        state.schedule(*tests)


class BreakTest(RollTask[Battlefield]):
    """For closing fire, the task's `number` says whether that was by artillery."""

    def roll(self, state: Battlefield, task: Task) -> Roll | None:
        unit = state.units[task.piece]
        due = {morale.CLOSING_FIRE: unit.shaken or task.number, morale.EXCESS: unit.excess, morale.DRAWN: unit.shaken}
        return Roll(unit.side, (DIE, DIE), "test") if due.get(task.cause, True) else None

    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        unit, hand_to_hand = state.units[task.piece], task.cause in HAND_TO_HAND
        items = tuple(morale.modifiers(unit, state.opponents(unit), state.flanked(unit) or RAKED in unit.marks))
        result = morale.result(unit.arm, sum(dice) + total(items), hand_to_hand)
        stays = next((score for score in range(2, 13) if morale.result(unit.arm, score, hand_to_hand) != BREAKS), 0)
        how, needed = f"test {task.cause}", stays and stays - total(items)
        events.append(
            Rolled(how, unit.side, dice, needed, result == HOLDS, unit.id, "", state.square_names(unit), items)
        )
        state.drop_excess(unit)
        state.schedule(Task("comply", unit.id, how=result, cause=task.cause))


class Comply(AutomaticTask[Battlefield]):
    """With the result of a test or a response, in disorder if the task's `number` says so."""

    def do(self, state: Battlefield, task: Task, events: list[Event]) -> None:
        unit = state.units[task.piece]
        unit = state.disorder(unit, events) if task.number else unit
        enemies, supports = state.opponents(unit), melee.supports(state, [unit])
        if task.how == SQUARE:
            state.form(unit, SQUARE, events)
        elif task.how == HOLDS and task.cause in HAND_TO_HAND and len(enemies) == 1 and state.flanked(unit):
            state.march(unit, [], facing_towards(state.grid, unit.square, enemies[0].square), "hold", events)
        elif task.how in (RETIRES, BREAKS):
            way = task.facing if task.cause == morale.BROKEN_BRIGADE else turned(unit.facing, 2)
            if task.how == BREAKS or not _retire(state, unit.unmarked(MAY_SWEEP), way, events):
                state.remove(state.units[unit.id], "broken", events)
                if task.cause in (morale.LOST, morale.DRAWN):
                    state.schedule(*(Task("test", name, cause=morale.SUPPORTING) for name in supports))
            for enemy in (state.units[enemy.id] for enemy in enemies):
                if enemy.arm == CAVALRY and SWEPT not in enemy.marks:
                    state.put(enemy.marked(MAY_SWEEP))


def _retire(state: Battlefield, unit: Unit, way: Facing, events: list[Event]) -> bool:
    """Returns whether it could. One full move that way; or else, in disorder, whatever clears its friends."""
    open_to, pace, friends = Manoeuvres(state, unit.side), movement.pace(unit), state.held[unit.side]
    ways, barred = movement.ways_of(state, unit), open_to.enemies | open_to.frontage
    barred |= state.terrain_map.buildings if unit.formation == SQUARE else 0
    one, two = (fall_back(ways, unit.square, way, moves * pace, barred, friends) for moves in (1, 2))
    path = one.path
    if one.off_the_board or one.blocked or not path or friends >> path[-1][0] & 1:
        further = (
            place for place, (square, _) in enumerate(two.path, 1) if place > len(path) and not friends >> square & 1
        )
        path = two.path[: next(further, 0)] or as_far_as(one.path, pace, friends) * one.blocked
        if not path:
            return False
        unit = state.disorder(unit, events)
    state.march(unit, [square for square, _ in path], unit.facing, "retire", events)
    return True
