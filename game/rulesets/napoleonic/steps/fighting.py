"""Dice that do harm, and the tests that follow (rules 9 to 11)."""

from game.core.dice import Roll
from game.core.events import Changed, Event, Rolled
from game.core.grid import Facing
from game.core.sides import ENEMY, SIDES
from game.rulesets.napoleonic import melee, morale, movement, saves, shooting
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
from game.tabletop.field import Task
from game.tabletop.geometry import facing_towards, turned
from game.tabletop.handfuls import DIE, scoring, total
from game.tabletop.paths import as_far_as
from game.tabletop.tasks import Deed, Throw


class Fire(Throw[Battlefield]):
    """A "volley" in the shooting step; or "closing" or "normal" fire at a charger."""

    @staticmethod
    def _shot(field: Battlefield, task: Task) -> Shot:
        unit, target = field.units[task.piece], field.units[task.target]
        aimed = (shot for shot in shooting.shots(field, unit) if shot.target is target)
        return next(aimed) if task.how == "volley" else shooting.at_charger(field, unit, target)

    def roll(self, field: Battlefield, task: Task) -> Roll:
        shot = self._shot(field, task)
        needed = shooting.to_hit(shooting.modifiers(shot))
        return Roll(shot.unit.side, (DIE,) * shooting.dice(shot.unit, shot.distance), task.how, (needed, DIE))

    def result(self, field: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        shot = self._shot(field, task)
        unit, target, items = shot.unit, shot.target, tuple(shooting.modifiers(shot))
        hits = scoring(dice, needed := shooting.to_hit(items))
        squares = field.names(unit, target)
        events.append(Rolled(task.how, unit.side, dice, needed, bool(hits), unit.id, target.id, squares, items))
        if task.how == "volley":
            field.put(unit.marked(FIRED[shot.face]))
        if hits and field.arc_of(target, unit) != "front":
            target = field.put(target.marked(RAKED))
        if DIE in dice:
            field.disorder(target, events)
        if hits and task.how == "closing":
            field.push(Task("test", target.id, cause=morale.CLOSING_FIRE, number=unit.arm == ARTILLERY))
        if hits:
            field.push(Task("save", target.id, unit.id, how="shot", number=hits))


class Strike(Throw[Battlefield]):
    """Every unit in a combat strikes before any hit is saved, so that the blows fall together."""

    def roll(self, field: Battlefield, task: Task) -> Roll:
        unit = field.units[task.piece]
        needed = shooting.to_hit(melee.modifiers(unit, field.flanked(unit)))
        return Roll(unit.side, (DIE,) * melee.dice(unit), "strike", (needed,))

    def result(self, field: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        unit, target = field.units[task.piece], field.units[task.target]
        items = tuple(melee.modifiers(unit, field.flanked(unit)))
        hits = scoring(dice, needed := shooting.to_hit(items))
        squares = field.names(unit, target)
        events.append(Rolled("strike", unit.side, dice, needed, bool(hits), unit.id, target.id, squares, items))
        earlier = []
        while field.task.step != "score":
            earlier.append(field.pop())
        field.push(*earlier, *[Task("save", target.id, unit.id, how="blow", number=hits)] * bool(hits))


def save_against(field: Battlefield, task: Task) -> tuple[Unit, Unit, str, float | None]:
    """What a save depends on."""
    unit, enemy = field.units[task.piece], field.units[task.target]
    if task.how == "blow":
        return unit, enemy, melee.cover(field, unit, enemy), None
    return unit, enemy, field.country.cover(unit.square, enemy.square), field.tape.ranges[unit.square][enemy.square]


class Save(Throw[Battlefield]):
    def roll(self, field: Battlefield, task: Task) -> Roll | None:
        needed = saves.needed(*save_against(field, task))
        return Roll(field.units[task.piece].side, (DIE,) * task.number, "save", (needed,)) if needed <= DIE else None

    def result(self, field: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        unit, *_ = against = save_against(field, task)
        failed = len(dice) - scoring(dice, needed := saves.needed(*against))
        items = tuple(saves.modifiers(*against))
        events.append(Rolled("save", unit.side, dice, needed, not failed, unit.id, "", field.names(unit), items))
        self.unrolled(field, task._replace(number=failed), events)

    def unrolled(self, field: Battlefield, task: Task, events: list[Event]) -> None:
        unit, enemy = field.units[task.piece], field.units[task.target]
        if task.number:
            shelled = enemy.arm == ARTILLERY and task.how == "shot"
            field.wound(unit.marked(SHELLED) if shelled else unit, task.number, events)
            field.caused = {**field.caused, enemy.side: field.caused[enemy.side] + task.number}


class Score(Deed[Battlefield]):
    def do(self, field: Battlefield, task: Task, events: list[Event]) -> None:
        combat = field.combat(field.units[task.piece])
        units = {side: [unit for unit in combat if unit.side == side] for side in SIDES}
        scores = {side: field.caused[side] + total(melee.bonuses(field, units[side])) for side in SIDES}
        best = max((field.phasing, ENEMY[field.phasing]), key=lambda side: scores[side])
        drawn = scores[best] == scores[ENEMY[best]]
        events.append(Changed(f"score {scores[best]} {scores[ENEMY[best]]}", units[best][0].id, field.names(*combat)))
        tests = []
        for unit in combat:
            won = unit.side == best and not drawn
            unit = field.put(unit.unmarked(CHARGING).marked(WON) if won else unit.unmarked(CHARGING, WON))
            if won:
                field.drop_excess(unit)
            else:
                tests.append(Task("test", unit.id, cause=morale.DRAWN if drawn else morale.LOST))
        field.push(*tests)


class BreakTest(Throw[Battlefield]):
    """For closing fire, the task's `number` says whether that was by artillery."""

    def roll(self, field: Battlefield, task: Task) -> Roll | None:
        unit = field.units[task.piece]
        due = {morale.CLOSING_FIRE: unit.shaken or task.number, morale.EXCESS: unit.excess, morale.DRAWN: unit.shaken}
        return Roll(unit.side, (DIE, DIE), "test") if due.get(task.cause, True) else None

    def result(self, field: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        unit, hand_to_hand = field.units[task.piece], task.cause in HAND_TO_HAND
        items = tuple(morale.modifiers(unit, field.opponents(unit), field.flanked(unit) or RAKED in unit.marks))
        result = morale.result(unit.arm, sum(dice) + total(items), hand_to_hand)
        stays = next((score for score in range(2, 13) if morale.result(unit.arm, score, hand_to_hand) != BREAKS), 0)
        how, needed = f"test {task.cause}", stays and stays - total(items)
        events.append(Rolled(how, unit.side, dice, needed, result == HOLDS, unit.id, "", field.names(unit), items))
        field.drop_excess(unit)
        field.push(Task("comply", unit.id, how=result, cause=task.cause))


class Comply(Deed[Battlefield]):
    """With the result of a test or a response, in disorder if the task's `number` says so."""

    def do(self, field: Battlefield, task: Task, events: list[Event]) -> None:
        unit = field.units[task.piece]
        unit = field.disorder(unit, events) if task.number else unit
        enemies, supports = field.opponents(unit), melee.supports(field, [unit])
        if task.how == SQUARE:
            field.form(unit, SQUARE, events)
        elif task.how == HOLDS and task.cause in HAND_TO_HAND and len(enemies) == 1 and field.flanked(unit):
            field.march(unit, [], facing_towards(field.grid, unit.square, enemies[0].square), "hold", events)
        elif task.how in (RETIRES, BREAKS):
            way = task.facing if task.cause == morale.BROKEN_BRIGADE else turned(unit.facing, 2)
            if task.how == BREAKS or not _retire(field, unit.unmarked(MAY_SWEEP), way, events):
                field.remove(field.units[unit.id], "broken", events)
                if task.cause in (morale.LOST, morale.DRAWN):
                    field.push(*(Task("test", name, cause=morale.SUPPORTING) for name in supports))
            for enemy in (field.units[enemy.id] for enemy in enemies):
                if enemy.arm == CAVALRY and SWEPT not in enemy.marks:
                    field.put(enemy.marked(MAY_SWEEP))


def _retire(field: Battlefield, unit: Unit, way: Facing, events: list[Event]) -> bool:
    """Returns whether it could. One full move that way; or else, in disorder, whatever clears its friends."""
    open_to, pace, friends = Manoeuvres(field, unit.side), movement.pace(unit), field.held[unit.side]
    ways, barred = movement.ways_of(field, unit), open_to.enemies | open_to.frontage
    barred |= field.country.buildings if unit.formation == SQUARE else 0
    one, two = (fall_back(ways, unit.square, way, moves * pace, barred, friends) for moves in (1, 2))
    path = one.path
    if one.off_the_board or one.blocked or not path or friends >> path[-1][0] & 1:
        further = (
            place for place, (square, _) in enumerate(two.path, 1) if place > len(path) and not friends >> square & 1
        )
        path = two.path[: next(further, 0)] or as_far_as(one.path, pace, friends) * one.blocked
        if not path:
            return False
        unit = field.disorder(unit, events)
    field.march(unit, [square for square, _ in path], unit.facing, "retire", events)
    return True
