"""Step 5, and the bonus move (rules 8 and 13.2)."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from game.core.actions import Action, Refusal, interned
from game.core.dice import AVERAGE, Roll
from game.core.events import Event
from game.core.grid import FACINGS, Facing, Square, squares_in
from game.core.sides import ENEMY
from game.core.words import listed
from game.rulesets.brigade_orders import movement, orders
from game.rulesets.brigade_orders.movement import RIDE, Dice, Leg, Manoeuvres
from game.rulesets.brigade_orders.state import Battlefield
from game.rulesets.brigade_orders.steps.deciding import Answering, Deciding
from game.rulesets.brigade_orders.terrain import A_DIE
from game.rulesets.brigade_orders.units import MOVED, STIRRED, VICTORIOUS, Unit
from game.tabletop import brigades, commanders
from game.tabletop.handfuls import DIE
from game.tabletop.paths import Path, as_far_as
from game.tabletop.task_steps import RollTask, rolled
from game.tabletop.tasks import Task

BONUS = "bonus"


def pace_roll(state: Battlefield, task: Task, dice: Dice) -> Roll:
    return Roll(state.units[task.piece].side, (DIE,) * len(dice), task.step, averages=dice.count(A_DIE))


def pace(
    state: Battlefield,
    task: Task,
    dice: Dice,
    thrown: Sequence[int],
    path: Path,
    how: str,
    events: list[Event],
    so_far: int = 0,
) -> int:
    """Tell of movement dice, and take the DPs that they cost. Returns the inches, with any rolled before."""
    unit, need = state.units[task.piece], path[-1][1] if path else 0
    faces = tuple(AVERAGE[face - 1] if die == A_DIE else face for die, face in zip(dice, thrown, strict=True))
    inches, worst = so_far + sum(faces), movement.disrupting(state, unit, [square for square, _ in path])
    events.append(rolled(state, f'{how} {inches}"', task, faces, int(-(-need // 1)), inches >= need))
    state.hurt(state.put(unit.marked(STIRRED)), events, dps=sum(face <= worst for face in faces))
    return inches


def free(state: Battlefield) -> list[Unit]:
    return [unit for unit in state.standing(state.phasing) if not movement.bar_to_moving(state, unit)]


def facings(state: Battlefield, unit: Unit, square: Square) -> list[Facing]:
    legs = Manoeuvres(state, unit.side).legs(unit).get(square, {})
    return sorted(way for way in legs if (square, way) != (unit.square, unit.facing))


def formation_bar(state: Battlefield, unit: Unit, formation: str) -> Refusal | None:
    if formation not in unit.kind.formations or formation == unit.formation:
        others = [each for each in unit.kind.formations if each != unit.formation]
        return Refusal(f"{unit.id} can change only to {others[0]}" if others else f"{unit.id} has one formation", "8.2")
    return movement.bar_to_stirring(state, unit)


class Move(Deciding):
    forms: ClassVar = {"move": "PIECE SQUARE", "turn": "UNIT", "form": "UNIT FORMATION", **brigades.GROUPING}
    manoeuvre = True

    def prompt(self, state: Battlefield) -> tuple[str, str]:
        if state.group:
            return "Move the group.", "Say where one of them is to go, and the rest keep station."
        return "Move your units and generals.", "Each unit rolls for its distance. After a half move it may still fire."

    def actions(self, state: Battlefield) -> list[Action]:
        open_to, names, able = Manoeuvres(state, state.phasing), state.grid.names, free(state)
        actions: list[Action] = []
        for unit in brigades.grouped(state) or able:
            actions += [interned("move", unit.id, names[square]) for square in squares_in(open_to.destinations(unit))]
            links = [each for each in able if each.brigade == unit.brigade and each.id not in (unit.id, *state.group)]
            actions += [Action("turn", unit.id), *brigades.groupings(state, unit, links)]
        for unit in brigades.grouped(state) or state.standing(state.phasing):
            changes = (each for each in unit.kind.formations if not formation_bar(state, unit, each))
            actions += [Action("form", unit.id, each) for each in changes]
        for general in () if state.group else commanders.unmoved(state):
            posts = commanders.posts(state, general, open_to.ride(general))
            actions += [interned("move", general.id, names[post]) for post in squares_in(posts)]
        return actions

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        if general := state.commanders.get(action.piece):
            commanders.send(state, general, Manoeuvres(state, general.side).ride(general), action.target, events)
            return
        unit = state.units[action.piece]
        if action.verb in brigades.GROUPING:
            brigades.regroup(state, action, [each for each in free(state) if each.brigade == unit.brigade])
        elif action.verb == "form":
            for each in brigades.grouped(state) or [unit]:
                if not formation_bar(state, each, action.target):
                    changed = each._replace(formation=action.target, spent=each.spent + 1).marked(STIRRED)
                    state.change(changed, f"form {action.target}", events)
            state.group = tuple(each.id for each in free(state) if each.id in state.group)
        else:
            state.schedule(
                Task("face", unit.id, square=state.grid.named[action.target] if action.target else unit.square)
            )
            face = Face()
            if len(choices := face.actions(state)) == 1:
                face.apply(state, choices[0], events)

    def refusal(self, state: Battlefield, action: Action) -> Refusal:
        """When its orders allow a side no charge that step skips itself, so this is where a player asks why."""
        unit, target = state.units.get(action.piece), state.units.get(action.target)
        ours, theirs = state.standing(state.phasing), state.standing(ENEMY[state.phasing])
        if action.verb != "charge" or not (unit and target) or unit not in ours or target not in theirs:
            return super().refusal(state, action)
        bar = movement.bar_to_charging(state, unit) or orders.leave_to_charge(state, unit, target)
        return bar if isinstance(bar, Refusal) else Refusal("The time for charges has passed in this turn", "5")

    def bar(self, state: Battlefield, action: Action) -> Refusal | None:
        if bar := brigades.outside_the_group(state, action.piece, "8.5"):
            return bar
        if action.piece in state.commanders:
            return commanders.riding_bar(state.commanders[action.piece], f'{RIDE}"', "6.1")
        unit = state.units[action.piece]
        if action.verb == "form":
            return formation_bar(state, unit, action.target)
        if bar := movement.bar_to_moving(state, unit):
            return bar
        if action.verb == "move":
            return Manoeuvres(state, unit.side).move_bar(unit, state.grid.named[action.target])
        return Refusal("A group is two or more units of one brigade that have yet to move", "8.5")

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        state.group = ()
        state.attach(state.phasing)
        state.hand_on("fire")


class Face(Answering):
    """The task's `number` is how many dice are to be rolled, if the player has said."""

    forms: ClassVar = {"face": "UNIT FACING", "dice": "UNIT NUMBER"}
    optional = False

    def prompt(self, state: Battlefield) -> tuple[str, str]:
        return "Which way is it to face?", "A turn uses a die. Z takes the move back."

    def actions(self, state: Battlefield) -> list[Action]:
        task, unit = state.task, state.units[state.task.piece]
        legs = Manoeuvres(state, unit.side).legs(unit).get(task.square, {})
        counts = range(1, 1 + max((len(leg.dice) for leg in legs.values() if leg.path), default=0))
        fewer = [Action("dice", unit.id, str(count)) for count in counts if count != task.number and len(counts) > 1]
        return [Action("face", unit.id, FACINGS[way]) for way in facings(state, unit, task.square)] + fewer

    def own_bar(self, state: Battlefield, action: Action) -> Refusal | None:
        if action.verb == "dice":
            return Refusal("Name another number of dice, from 1 up to those that it has left", "8.1")
        ways = (FACINGS[way] for way in facings(state, state.units[action.piece], state.task.square))
        return Refusal(f"With its dice it can come to face only {listed(ways, 'or')}", "8.2")

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        task = state.pop()
        if action.verb == "dice":
            state.schedule(task._replace(number=int(action.target)))
        else:
            state.schedule(*marches(state, task._replace(step="march", facing=FACINGS.index(action.target))))
            state.group = ()


def marches(state: Battlefield, order: Task) -> Iterator[Task]:
    lead = state.units[order.piece]
    for unit, station in brigades.stations(state, lead, order.square, brigades.grouped(state) or [lead]):
        yield order._replace(piece=unit.id, square=station)


def leg_for(state: Battlefield, task: Task) -> tuple[Leg, Facing]:
    """To its station, facing as it was told; or as near to that as it can."""
    unit = state.units[task.piece]
    open_to, bonus = Manoeuvres(state, unit.side), task.how == BONUS
    legs, ends = open_to.legs(unit, bonus), squares_in(open_to.destinations(unit, bonus) | 1 << unit.square)
    end, way = min(
        ((end, way) for end in ends for way in legs[end]),
        key=lambda each: (
            state.grid.distance(each[0], task.square),
            each[1] != task.facing,
            legs[each[0]][each[1]].aside,
        ),
    )
    return legs[end][way], way


class March(RollTask[Battlefield]):
    def roll(self, state: Battlefield, task: Task) -> Roll | None:
        leg, _ = leg_for(state, task)
        return pace_roll(state, task, leg.dice[: leg.count(task.number)]) if leg.path else None

    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        unit, (leg, facing) = state.units[task.piece], leg_for(state, task)
        open_to, allowed = Manoeuvres(state, unit.side), orders.tether(state, unit)
        inches = pace(state, task, leg.dice[: len(dice)], dice, leg.path, "march", events)
        barred = open_to.forbidden(unit) | sum(1 << each for each, _ in leg.path if not (task.how or allowed(each)))
        unit = state.units[unit.id]
        unit = unit if task.how == BONUS else unit._replace(spent=unit.spent + leg.aside + len(dice)).marked(MOVED)
        state.march(
            unit, [square for square, _ in as_far_as(leg.path, inches, barred)], facing, task.how or "move", events
        )

    def unrolled(self, state: Battlefield, task: Task, events: list[Event]) -> None:
        unit, (leg, facing) = state.units[task.piece], leg_for(state, task)
        if leg.aside:
            state.march(unit._replace(spent=unit.spent + leg.aside).marked(MOVED, STIRRED), [], facing, "move", events)


class Bonus(Deciding):
    forms: ClassVar = {"move": "UNIT SQUARE"}
    manoeuvre = True

    def prompt(self, state: Battlefield) -> tuple[str, str]:
        return "The victors of a melee have a bonus move.", "It is one die, and leaves them their own move."

    @staticmethod
    def _bar(state: Battlefield, unit: Unit) -> Refusal | None:
        won = None if VICTORIOUS in unit.marks else Refusal("Only a unit whose enemy has run has a bonus move", "13.2")
        return won or movement.bar_to_stirring(state, unit)

    def actions(self, state: Battlefield) -> list[Action]:
        open_to = Manoeuvres(state, state.phasing)
        return [
            Action("move", unit.id, state.grid.names[square])
            for unit in state.standing(state.phasing)
            if not self._bar(state, unit)
            for square in squares_in(open_to.destinations(unit, bonus=True))
        ]

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        unit = state.put(state.units[action.piece].unmarked(VICTORIOUS))
        state.schedule(Task("march", unit.id, square=state.grid.named[action.target], facing=unit.facing, how=BONUS))

    def bar(self, state: Battlefield, action: Action) -> Refusal | None:
        unit = state.units[action.piece]
        return self._bar(state, unit) or Manoeuvres(state, unit.side).move_bar(
            unit, state.grid.named[action.target], True
        )

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        for unit in state.standing(state.phasing):
            state.put(unit.unmarked(VICTORIOUS))
        state.hand_on("charge")
