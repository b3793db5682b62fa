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
from game.tabletop.pieces import Commander
from game.tabletop.tasks import Task

MOVING = {"move": "UNIT SQUARE", "turn": "UNIT", "charge": "UNIT ENEMY"}
FOLLOW = Action("follow")


class Deciding(decisions.Choosing[Battlefield]):
    notation_rule = "13"


class Manoeuvring(Deciding):
    manoeuvre = True
    moves: ClassVar[int] = 1

    def manoeuvres(self, state: Battlefield, units: Sequence[Unit]) -> Iterator[Action]:
        open_to, names = Manoeuvres(state, self.decider(state)), state.grid.names
        for unit in units:
            for square in squares_in(open_to.destinations(unit, self.moves)):
                yield interned("move", unit.id, names[square])
            if unit.formation != SQUARE:
                yield Action("turn", unit.id)
            yield from (Action("charge", unit.id, target.id) for target, _ in open_to.charges(unit, self.moves))
            if "form" in self.forms:
                changes = movement.formations(state, unit, unit.square)
                yield from (Action("form", unit.id, each) for each in changes if not self._odd_one(state, unit, each))

    @staticmethod
    def _odd_one(state: Battlefield, unit: Unit, formation: str) -> Refusal | None:
        """The first reason that the unit, or one of its group that is not yet so formed, has against it."""
        others = (state.units[name] for name in state.group if state.units[name].formation != formation)
        return next(
            filter(None, (movement.formation_bar(state, each, formation, each.square) for each in (unit, *others))),
            None,
        )

    def manoeuvre_bar(self, state: Battlefield, action: Action) -> Refusal | None:
        unit, open_to = state.units[action.piece], Manoeuvres(state, self.decider(state))
        if action.verb == "move":
            return open_to.move_bar(unit, state.grid.named[action.target], self.moves)
        if action.verb == "charge":
            charge = open_to.charge(unit, state.units[action.target], self.moves)
            return charge if isinstance(charge, Refusal) else None
        return (
            self._odd_one(state, unit, action.target)
            if action.verb == "form"
            else Refusal("A square does not turn", "7.1")
        )

    def carry_out(self, state: Battlefield, action: Action, how: str) -> None:
        """Ask for a facing if one is wanted. Otherwise the action is ready to be rolled for, or done."""
        unit = state.units[action.piece]
        if action.verb in ("move", "turn"):
            square = state.grid.named[action.target] if action.target else unit.square
            state.schedule(Task("face", unit.id, square=square, facing=unit.facing, how=how))
        elif action.verb == "charge":
            dispatch(state, Task("charge", unit.id, action.target, how=how))
        else:
            dispatch(state, Task(action.verb, unit.id, how=how, formation=action.target))


def dispatch(state: Battlefield, deed: Task) -> None:
    """An order waits for the command roll. Anything else has one move."""
    if deed.how == "order":
        state.schedule(deed._replace(step="command", how=deed.step))
    else:
        state.put(state.units[deed.piece].marked(ORDERED))
        state.schedule(deed._replace(number=1))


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

    def bar(self, state: Battlefield, action: Action) -> Refusal | None:
        unit = state.units[action.piece]
        if not state.near_enemy(unit):
            return Refusal(
                f'Only a unit within {NEAR}" of the enemy has initiative. End the step to give orders', "6.1"
            )
        return command.bar_to_acting(state, unit) or self.manoeuvre_bar(state, action)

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
    def _free(state: Battlefield) -> list[Unit]:
        return [unit for unit in state.standing(state.phasing) if not command.bar_to_orders(state, unit)]

    def actions(self, state: Battlefield) -> list[Action]:
        free, group = self._free(state), brigades.grouped(state)
        actions = list(self.manoeuvres(state, group or free))
        for unit in group or free:
            actions += brigades.groupings(state, unit, neighbouring(state, group or [unit], free))
            actions += [Action("rally", unit.id)] * (not self._rally_bar(state, unit))
        return actions

    @staticmethod
    def _rally_bar(state: Battlefield, unit: Unit) -> Refusal | None:
        if state.group or unit.casualties < 2:
            return Refusal("A rally is for one unit, and never removes its last casualty", "6.5")
        commander = commander_of(state, unit)
        if not commander or unit.square not in Manoeuvres(state, unit.side).ride(commander).needs:
            return Refusal(f'Its commander cannot reach it in {RIDE}"', "6.5")
        return None

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        chain = brigades.grouped(state) or [state.units[action.piece]]
        if action.verb in brigades.GROUPING:
            brigades.regroup(state, action, whole_chain(state, chain, self._free(state)))
        else:
            state.group = tuple(unit.id for unit in chain)
            self.carry_out(state, action, "order")

    def bar(self, state: Battlefield, action: Action) -> Refusal | None:
        unit = state.units[action.piece]
        if bar := command.bar_to_orders(state, unit) or brigades.outside_the_group(state, unit.id, "6.2"):
            return bar
        if action.verb == "join" and (bar := command.bar_to_orders(state, state.units[action.target])):
            return bar
        if action.verb in ("join", "muster"):
            return Refusal("A group grows by a neighbouring unit of the same brigade", "6.2")
        if action.verb == "dismiss":
            return Refusal("There is no group to dismiss", "6.2")
        return self._rally_bar(state, unit) if action.verb == "rally" else self.manoeuvre_bar(state, action)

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

    def own_bar(self, state: Battlefield, action: Action) -> Refusal | None:
        task, unit = state.task, state.units[action.piece]
        ways = Manoeuvres(state, unit.side).reach(unit)
        if task.how != "order" or ways.needs.get(task.square, RIDE) > movement.allowance(unit, MOST_MOVES - 1):
            return Refusal("No move would be left for a change of formation", "7.3")
        if action.target == task.formation:
            return Refusal("That is already in the order", "7.3")
        return movement.formation_bar(state, unit, action.target, task.square)

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        task = state.pop()
        if action.verb == "then":
            state.schedule(task._replace(formation=action.target))
        else:
            dispatch(state, task._replace(step="march", facing=FACINGS.index(action.target)))


class Sweep(Answering, Manoeuvring):
    forms: ClassVar = MOVING

    def prompt(self, state: Battlefield) -> tuple[str, str]:
        return f"{state.task.piece} may make a sweeping advance.", "It has one move, which may be a charge."

    def actions(self, state: Battlefield) -> list[Action]:
        actions = self.manoeuvres(state, [state.units[state.task.piece]])
        return [each for each in actions if each.verb != "charge" or not state.engaged(state.units[each.target])]

    def own_bar(self, state: Battlefield, action: Action) -> Refusal | None:
        return self.manoeuvre_bar(state, action) or Refusal("A sweeping advance cannot join another combat", "10.3")

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        state.put(state.units[state.pop().piece].unmarked(FOUGHT))
        self.carry_out(state, action, "sweep")


class Commanders(Deciding):
    forms: ClassVar = {"move": "COMMANDER SQUARE", "follow": ""}
    manoeuvre = True

    def prompt(self, state: Battlefield) -> tuple[str, str]:
        return "Move your commanders.", f'Each has {RIDE}". The nearer he is to a unit, the better his orders.'

    @staticmethod
    def _free(state: Battlefield) -> list[Commander]:
        own = (each for each in state.commanders.values() if each.side == state.phasing)
        return [each for each in own if not each.moved and under(state, each)]

    def followings(self, state: Battlefield) -> list[Action]:
        """The moves that `follow` stands for."""
        open_to = Manoeuvres(state, state.phasing)
        posts = ((each, best_post(state, each, squares_in(open_to.posts(each)))) for each in self._free(state))
        return [Action("move", each.id, state.grid.names[post]) for each, post in posts if post != each.square]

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

    def bar(self, state: Battlefield, action: Action) -> Refusal | None:
        if state.commanders[action.piece] not in self._free(state):
            return Refusal(f"{action.piece} has moved already, or has no units left to command", "6.6")
        return Refusal(f'He can ride {RIDE}" to another square, but not through or among the enemy', "6.6")

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        state.go_to("shoot")


def ride(state: Battlefield, commander: Commander, post: int, events: list[Event]) -> None:
    path = Manoeuvres(state, commander.side).ride(commander).path(post)
    state.ride(commander, [square for square, _ in path], events)
