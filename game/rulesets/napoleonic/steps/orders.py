"""Saying what units are to do: on their own initiative, by order, and in a sweeping advance (rules 6 and 10.3)."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from game.core.actions import Action, Refusal, interned
from game.core.events import Event
from game.core.grid import FACINGS, squares_in
from game.rulesets.napoleonic import command, movement
from game.rulesets.napoleonic.movement import MOST_MOVES, RIDE, Manoeuvres
from game.rulesets.napoleonic.state import NEAR, Battlefield
from game.rulesets.napoleonic.units import FOUGHT, ORDERED, SQUARE, Unit
from game.tabletop import brigades, decisions
from game.tabletop.brigades import best_post, commander_of, neighbouring, under, whole_chain
from game.tabletop.field import Commander, Task

MOVING = {"move": "UNIT SQUARE", "turn": "UNIT", "charge": "UNIT ENEMY"}
FOLLOW = Action("follow")


class Deciding(decisions.Choosing[Battlefield]):
    notation_rule = "13"


class Manoeuvring(Deciding):
    manoeuvre = True
    moves: ClassVar[int] = 1

    def manoeuvres(self, field: Battlefield, units: Sequence[Unit]) -> Iterator[Action]:
        open_to, names = Manoeuvres(field, self.decider(field)), field.grid.names
        for unit in units:
            for square in squares_in(open_to.destinations(unit, self.moves)):
                yield interned("move", unit.id, names[square])
            if unit.formation != SQUARE:
                yield Action("turn", unit.id)
            yield from (Action("charge", unit.id, target.id) for target, _ in open_to.charges(unit, self.moves))
            if "form" in self.forms:
                changes = movement.formations(field, unit, unit.square)
                yield from (Action("form", unit.id, each) for each in changes if not self._odd_one(field, unit, each))

    @staticmethod
    def _odd_one(field: Battlefield, unit: Unit, formation: str) -> Refusal | None:
        """The first reason that the unit, or one of its group that is not yet so formed, has against it."""
        others = (field.units[name] for name in field.group if field.units[name].formation != formation)
        return next(
            filter(None, (movement.formation_bar(field, each, formation, each.square) for each in (unit, *others))),
            None,
        )

    def manoeuvre_bar(self, field: Battlefield, action: Action) -> Refusal | None:
        unit, open_to = field.units[action.piece], Manoeuvres(field, self.decider(field))
        if action.verb == "move":
            return open_to.move_bar(unit, field.grid.named[action.target], self.moves)
        if action.verb == "charge":
            charge = open_to.charge(unit, field.units[action.target], self.moves)
            return charge if isinstance(charge, Refusal) else None
        return (
            self._odd_one(field, unit, action.target)
            if action.verb == "form"
            else Refusal("A square does not turn", "7.1")
        )

    def carry_out(self, field: Battlefield, action: Action, how: str) -> None:
        """Ask for a facing if one is wanted. Otherwise the action is ready to be rolled for, or done."""
        unit = field.units[action.piece]
        if action.verb in ("move", "turn"):
            square = field.grid.named[action.target] if action.target else unit.square
            field.push(Task("face", unit.id, square=square, facing=unit.facing, how=how))
        elif action.verb == "charge":
            dispatch(field, Task("charge", unit.id, action.target, how=how))
        else:
            dispatch(field, Task(action.verb, unit.id, how=how, formation=action.target))


def dispatch(field: Battlefield, deed: Task) -> None:
    """An order waits for the command roll. Anything else has one move."""
    if deed.how == "order":
        field.push(deed._replace(step="command", how=deed.step))
    else:
        field.put(field.units[deed.piece].marked(ORDERED))
        field.push(deed._replace(number=1))


class Initiative(Manoeuvring):
    forms: ClassVar = {**MOVING, "form": "UNIT FORMATION"}

    def prompt(self, state: Battlefield) -> tuple[str, str]:
        return "Use initiative, if you wish.", f'A unit within {NEAR}" of the enemy may make one move with no roll.'

    def actions(self, state: Battlefield) -> list[Action]:
        units = state.standing(state.phasing)
        near = [unit for unit in units if state.near_enemy(unit) and not command.bar_to_acting(state, unit)]
        return list(self.manoeuvres(state, near)) if near else []

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        self.carry_out(state, action, "initiative")

    def bar(self, field: Battlefield, action: Action) -> Refusal | None:
        unit = field.units[action.piece]
        if not field.near_enemy(unit):
            return Refusal(
                f'Only a unit within {NEAR}" of the enemy has initiative. End the step to give orders', "6.1"
            )
        return command.bar_to_acting(field, unit) or self.manoeuvre_bar(field, action)

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        state.go_to("orders")


class Orders(Manoeuvring):
    forms: ClassVar = {**Initiative.forms, "rally": "UNIT", **brigades.GROUPING}
    moves = MOST_MOVES

    def prompt(self, state: Battlefield) -> tuple[str, str]:
        if state.group:
            return "Order the group.", "Say where one of them is to go, and the rest keep station."
        return "Give your orders.", "Each is rolled for, and a commander who fails gives no more."

    @staticmethod
    def _free(field: Battlefield) -> list[Unit]:
        return [unit for unit in field.standing(field.phasing) if not command.bar_to_orders(field, unit)]

    def actions(self, state: Battlefield) -> list[Action]:
        free, group = self._free(state), brigades.grouped(state)
        actions = list(self.manoeuvres(state, group or free))
        for unit in group or free:
            actions += brigades.groupings(state, unit, neighbouring(state, group or [unit], free))
            actions += [Action("rally", unit.id)] * (not self._rally_bar(state, unit))
        return actions

    @staticmethod
    def _rally_bar(field: Battlefield, unit: Unit) -> Refusal | None:
        if field.group or unit.casualties < 2:
            return Refusal("A rally is for one unit, and never removes its last casualty", "6.5")
        commander = commander_of(field, unit)
        if not commander or unit.square not in Manoeuvres(field, unit.side).ride(commander).needs:
            return Refusal(f'Its commander cannot reach it in {RIDE}"', "6.5")
        return None

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        chain = brigades.grouped(state) or [state.units[action.piece]]
        if action.verb in brigades.GROUPING:
            brigades.regroup(state, action, whole_chain(state, chain, self._free(state)))
        else:
            state.group = tuple(unit.id for unit in chain)
            self.carry_out(state, action, "order")

    def bar(self, field: Battlefield, action: Action) -> Refusal | None:
        unit = field.units[action.piece]
        if bar := command.bar_to_orders(field, unit) or brigades.outside_the_group(field, unit.id, "6.2"):
            return bar
        if action.verb == "join" and (bar := command.bar_to_orders(field, field.units[action.target])):
            return bar
        if action.verb in ("join", "muster"):
            return Refusal("A group grows by a neighbouring unit of the same brigade", "6.2")
        if action.verb == "dismiss":
            return Refusal("There is no group to dismiss", "6.2")
        return self._rally_bar(field, unit) if action.verb == "rally" else self.manoeuvre_bar(field, action)

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        state.group = ()
        state.go_to("commanders")


class Answering(Deciding, decisions.Answering[Battlefield]):
    pass


class Face(Answering):
    forms: ClassVar = {"face": "UNIT FACING", "then": "UNIT FORMATION"}
    optional = False

    def prompt(self, state: Battlefield) -> tuple[str, str]:
        return "Which way is it to face?", "Point that way and click. Z takes the order back."

    def actions(self, state: Battlefield) -> list[Action]:
        unit = state.units[state.task.piece]
        changes = [Action("then", unit.id, each) for each in unit.kind.formations]
        return [Action("face", unit.id, way) for way in FACINGS] + [
            each for each in changes if not self.own_bar(state, each)
        ]

    def own_bar(self, field: Battlefield, action: Action) -> Refusal | None:
        task, unit = field.task, field.units[action.piece]
        ways = Manoeuvres(field, unit.side).reach(unit)
        if task.how != "order" or ways.needs.get(task.square, RIDE) > movement.allowance(unit, MOST_MOVES - 1):
            return Refusal("No move would be left for a change of formation", "7.3")
        if action.target == task.formation:
            return Refusal("That is already in the order", "7.3")
        return movement.formation_bar(field, unit, action.target, task.square)

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        task = state.pop()
        if action.verb == "then":
            state.push(task._replace(formation=action.target))
        else:
            dispatch(state, task._replace(step="march", facing=FACINGS.index(action.target)))


class Sweep(Answering, Manoeuvring):
    forms: ClassVar = MOVING

    def prompt(self, state: Battlefield) -> tuple[str, str]:
        return f"{state.task.piece} may make a sweeping advance.", "It has one move, which may be a charge."

    def actions(self, state: Battlefield) -> list[Action]:
        actions = self.manoeuvres(state, [state.units[state.task.piece]])
        return [each for each in actions if each.verb != "charge" or not state.engaged(state.units[each.target])]

    def own_bar(self, field: Battlefield, action: Action) -> Refusal | None:
        return self.manoeuvre_bar(field, action) or Refusal("A sweeping advance cannot join another combat", "10.3")

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        state.put(state.units[state.pop().piece].unmarked(FOUGHT))
        self.carry_out(state, action, "sweep")


class Commanders(Deciding):
    forms: ClassVar = {"move": "COMMANDER SQUARE", "follow": ""}
    manoeuvre = True

    def prompt(self, state: Battlefield) -> tuple[str, str]:
        return "Move your commanders.", f'Each has {RIDE}". The nearer he is to a unit, the better his orders.'

    @staticmethod
    def _free(field: Battlefield) -> list[Commander]:
        own = (each for each in field.commanders.values() if each.side == field.phasing)
        return [each for each in own if not each.moved and under(field, each)]

    def followings(self, field: Battlefield) -> list[Action]:
        """The moves that `follow` stands for."""
        open_to = Manoeuvres(field, field.phasing)
        posts = ((each, best_post(field, each, squares_in(open_to.posts(each)))) for each in self._free(field))
        return [Action("move", each.id, field.grid.names[post]) for each, post in posts if post != each.square]

    def actions(self, state: Battlefield) -> list[Action]:
        open_to, names = Manoeuvres(state, state.phasing), state.grid.names
        rides = [
            interned("move", each.id, names[post])
            for each in self._free(state)
            for post in squares_in(open_to.posts(each))
        ]
        return rides + [FOLLOW] * bool(rides)

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        for _, name, post, _ in self.followings(state) if action == FOLLOW else [action]:
            ride(state, state.commanders[name], state.grid.named[post], events)
            state.commanders[name] = state.commanders[name]._replace(moved=True)
        if action == FOLLOW:
            self.finish(state, events)

    def bar(self, field: Battlefield, action: Action) -> Refusal | None:
        if field.commanders[action.piece] not in self._free(field):
            return Refusal(f"{action.piece} has moved already, or has no units left to command", "6.6")
        return Refusal(f'He can ride {RIDE}" to another square, but not through or among the enemy', "6.6")

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        state.go_to("shoot")


def ride(field: Battlefield, commander: Commander, post: int, events: list[Event]) -> None:
    path = Manoeuvres(field, commander.side).ride(commander).path(post)
    field.ride(commander, [square for square, _ in path], events)
