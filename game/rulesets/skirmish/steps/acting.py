"""The activation of a group or a formation (rule 6.3), and the cards that are played on it (5.4)."""

from collections.abc import Iterator
from typing import ClassVar

from game.core.actions import Action, Refusal, interned
from game.core.dice import Roll
from game.core.events import Changed, Event
from game.core.grid import FACINGS, OFF
from game.core.sides import ENEMY
from game.core.words import counted, listed, spoken
from game.rulesets.skirmish import cards, formations, leaders, shooting
from game.rulesets.skirmish.formations import HANDS
from game.rulesets.skirmish.movement import Moves
from game.rulesets.skirmish.state import (
    ACTIONS,
    AMBUSH,
    BEGUN,
    DIRECTED,
    FREE_SHOT,
    MOVED,
    WILD,
    Activation,
    Battlefield,
)
from game.rulesets.skirmish.steps import firing, moving
from game.rulesets.skirmish.steps.deciding import Deciding, spend, too_dear
from game.rulesets.skirmish.steps.playing import quick_fire_bar
from game.rulesets.skirmish.units import (
    ARRIVED,
    COLUMNS,
    CONTROLLED_VOLLEY,
    CRASHING_VOLLEY,
    DRILL,
    GALLOP,
    GUN,
    LIGHT_INFANTRY,
    LIMBERED,
    PAS_DE_CHARGE,
    PRESENTED,
    QUICK_FIRE,
    SHAPES,
    SKIRMISHERS,
    SQUARE,
    STEPPING_OUT,
    TALLY_HO,
    THIN_RED_LINE,
    UNCONTROLLED,
    Group,
)
from game.tabletop.task_steps import AutomaticTask, RollTask, roll_for, rolled
from game.tabletop.tasks import Task

BALL = "ball"
RUSH, PAS_RALLIES = 3, 2
"""The dice of a pas de charge or a thin red line; and the shock that the first takes off each group."""


def activate(state: Battlefield, unit: Group, leader: str = "") -> None:
    groups = [state.put(each.marked(leaders.spent_mark(state))) for each in state.body(unit)]
    ambush = bool(leader) and state.leading.how == AMBUSH and all(ARRIVED in each.marks for each in groups)
    strides = int(unit.kind.name in (LIGHT_INFANTRY, SKIRMISHERS))
    state.activation = Activation(unit.id, ACTIONS + ambush, strides, leader, frozenset([AMBUSH] * ambush))
    firing_on = [Task("obey", each.id) for each in groups if UNCONTROLLED in each.marks]
    state.schedule(*firing_on[:1], Task("act", side=unit.side))


class Stir(AutomaticTask[Battlefield]):
    """An activation that was bought with cards begins."""

    def do(self, state: Battlefield, task: Task, events: list[Event]) -> None:
        unit = state.units[task.piece]
        if state.turn_step != "leftovers":
            state.phasing = unit.side
        if task.how == QUICK_FIRE:
            state.activation = Activation(unit.id, 0, boons=frozenset((BEGUN, MOVED, WILD)))
            _quick_fire(state, unit, events)
            state.schedule(Task("act", side=unit.side))
        elif not unit.broken:
            activate(state, unit)


class Obey(RollTask[Battlefield]):
    def roll(self, state: Battlefield, task: Task) -> Roll:
        return roll_for(state, task, 1)

    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        groups = state.body(state.units[task.piece])
        needed = max(each.kind.obeys for each in groups if UNCONTROLLED in each.marks)
        obeys = dice[0] >= needed
        events.append(rolled(state, "obey " + ("obeyed" if obeys else "kept firing"), task, dice, needed, obeys))
        state.activation = state.acting if obeys else state.acting.given(WILD)
        for each in groups if obeys else ():
            state.put(each.unmarked(UNCONTROLLED))


def _load(state: Battlefield, unit: Group, actions: int, events: list[Event]) -> None:
    for each in (each for each in state.body(unit) if each.unloaded):
        state.put(each._replace(unloaded=max(0, each.unloaded - actions)))
    half = any(each.unloaded for each in state.body(unit))
    events.append(Changed("half_loaded" if half else "loaded", unit.id, state.square_names(unit)))


def _quick_fire(state: Battlefield, unit: Group, events: list[Event]) -> None:
    if shooting.choices(state, directed=False):
        state.activation = state.acting.given(FREE_SHOT)
    else:
        _load(state, unit, ACTIONS, events)


def may_fire(state: Battlefield) -> bool:
    return bool(state.acting.actions or FREE_SHOT in state.acting.boons) and bool(
        shooting.choices(state, directed=True)
    )


def card_bar(moves: Moves, use: str) -> Refusal | None:
    """A card is refused if it could do no good."""
    state, (unit, _, _, leader, boons, *_) = moves.state, moves.activation
    if use not in cards.USES or not (price := cards.price(moves.groups, use)):
        return Refusal(f"{unit} has no such ability as {spoken(use)}", "5.4")
    if bar := too_dear(state, moves.unit.side, price, "5.4"):
        return bar
    if use in boons:
        return Refusal("That has been played already", "5.4")
    if use == QUICK_FIRE and FREE_SHOT in boons:
        return Refusal("It has yet to take the shot that it has been given", "5.4")
    if use in (cards.SHOOTING, TALLY_HO, THIN_RED_LINE, PAS_DE_CHARGE) and not leader:
        return Refusal("That is for a group that a leader has activated", "5.4")
    if use in (THIN_RED_LINE, PAS_DE_CHARGE) and BEGUN in boons:
        return Refusal("That takes the whole of an activation, and is played before anything else", "5.4")
    if use == TALLY_HO and MOVED in boons:
        return Refusal("That is played before it moves", "5.4")
    if use in (cards.SHOOTING, CRASHING_VOLLEY, THIN_RED_LINE) and not (
        may_fire(state) and shooting.choices(state, False)
    ):
        return Refusal("It must be loaded, with an action left and an enemy to fire at", "5.4")
    if use == DRILL and not moves.could_dice:
        return Refusal("Drill is for a change of formation in which some groups must roll", "5.4")
    if use in (TALLY_HO, THIN_RED_LINE, PAS_DE_CHARGE, STEPPING_OUT, DRILL):
        return _wild(state) or moves.bar
    return quick_fire_bar(state, moves.unit) if use == QUICK_FIRE else None


def _play_cards(moves: Moves, use: str, events: list[Event]) -> None:
    state, activation = moves.state, moves.activation
    spend(state, activation.unit, cards.price(moves.groups, use), use, events)
    state.activation = activation._replace(dice=activation.dice + 1) if use == cards.SHOOTING else activation.given(use)
    if use == QUICK_FIRE:
        state.activation = activation
        _quick_fire(state, moves.unit, events)
    elif use == THIN_RED_LINE:
        state.activation = state.acting._replace(actions=0).given(FREE_SHOT)
    elif use == PAS_DE_CHARGE:
        state.activation = state.acting._replace(actions=0, strides=RUSH)
        for each in (each for each in moves.groups if each.shock):
            shed = min(PAS_RALLIES, each.shock)
            state.change(each._replace(shock=each.shock - shed), f"rallied {shed}", events)


def _wild(state: Battlefield) -> Refusal | None:
    return Refusal("It will do nothing now but load and fire", "9.5") if WILD in state.acting.boons else None


def _drill_bar(moves: Moves, action: Action) -> Refusal | None:
    """To anything that takes an action, and is no move."""
    state, unit, groups, (verb, _, target, hand) = moves.state, moves.unit, moves.groups, action
    if not moves.activation.actions:
        return Refusal("It has no action left", "6.3")
    if any(each.gait == GALLOP for each in groups):
        return Refusal("Horse at the gallop can only ride on", "8.1")
    found: object = None
    match verb:
        case "load" if LIMBERED in unit.marks:
            return Refusal("A gun must unlimber before it loads", "8.1")
        case "load" if not any(each.unloaded for each in groups):
            return Refusal("It has nothing that it could load", "9.1")
        case "present" if moves.shape in (*COLUMNS, SQUARE) or not all(
            CONTROLLED_VOLLEY in each.traits for each in groups
        ):
            return Refusal("Only troops drilled in volleys present, and not in a square or a narrow column", "9.5")
        case "present" if all(PRESENTED in each.marks for each in shooting.firers(state, unit)):
            return Refusal("It must be loaded, and not yet presented", "9.5")
        case "limber" | "unlimber" if unit.arm != GUN or (LIMBERED in unit.marks) == (verb == "limber"):
            return Refusal(f"Only a gun that is not {verb}ed can do that", "8.1")
        case "turn":
            found = formations.turning(state, unit, FACINGS.index(target))
        case "form" if target not in SHAPES or (hand not in HANDS if target not in COLUMNS else hand):
            return Refusal(f"Name {listed(SHAPES, 'or')}; and unless it is a narrow column, left or right", "14")
        case "form":
            found = moves.form(target, HANDS.get(hand, 0))
    return found if isinstance(found, Refusal) else None


class Act(Deciding):
    forms: ClassVar = {
        "move": "UNIT SQUARE",
        "charge": "UNIT ENEMY",
        "fire": "UNIT ENEMY [ball]",
        "load": "UNIT",
        "present": "UNIT",
        "turn": "UNIT FACING",
        "wheel": "UNIT HAND",
        "form": "UNIT SHAPE [HAND]",
        "detach": "UNIT",
        "limber": "UNIT",
        "unlimber": "UNIT",
        "direct": "UNIT",
        "card": "UNIT USE",
    }

    def prompt(self, state: Battlefield) -> tuple[str, str]:
        name, actions, strides, _, boons, *_ = state.acting
        left = [counted(actions, "action")] * bool(actions) + [f"{strides} for moving"] * bool(strides)
        left += ["a free shot"] * (FREE_SHOT in boons)
        advice = "It will only load and fire." if WILD in boons else "Click a square to go to, or an enemy."
        return f"{state.units[name].name or name}: {listed(left) or 'no action left'}.", advice

    def is_manoeuvre(self, action: Action) -> bool:
        return action.verb in ("move", "charge", "wheel", "form", "detach", "limber")

    def actions(self, state: Battlefield) -> list[Action]:
        unit = state.units[state.acting.unit]
        if unit.square == OFF or unit.broken:
            return []
        moves, names = Moves(state), state.grid.names
        goals = () if _wild(state) else moves.destinations
        deeds = [action for action in self._deeds(moves) if not self._bar(moves, action)]
        return [*deeds, *(interned("move", unit.id, names[square]) for square in goals)]

    @staticmethod
    def _deeds(moves: Moves) -> Iterator[Action]:
        state, name = moves.state, moves.unit.id
        for target in shooting.choices(state, DIRECTED in moves.activation.boons):
            yield from (Action("fire", name, target.id, shot) for shot in ("", BALL))
        yield from (Action("charge", name, each.id) for each in state.standing(ENEMY[moves.unit.side]))
        yield from (Action(verb, name) for verb in ("load", "present", "limber", "unlimber", "direct"))
        yield from (Action("turn", name, facing) for facing in FACINGS)
        if moves.shape:
            yield from (Action("wheel", name, hand) for hand in HANDS)
            yield from (Action("form", name, shape, hand) for shape in SHAPES for hand in ("", *HANDS))
            yield Action("detach", name)
        yield from (Action("card", name, use) for use in cards.USES if state.hands[moves.unit.side])

    def bar(self, state: Battlefield, action: Action) -> Refusal | None:
        if action.piece != state.acting.unit:
            return Refusal(f"It is {state.acting.unit} that is active", "6.3")
        return self._bar(Moves(state), action)

    def _bar(self, moves: Moves, action: Action) -> Refusal | None:
        state, (verb, _, target, _) = moves.state, action
        if verb in ("fire", "direct"):
            return self._fire_bar(moves, action)
        if verb == "card":
            return card_bar(moves, target)
        if verb != "load" and (bar := _wild(state)):
            return bar
        match verb:
            case "move":
                return moves.move_bar(state.grid.named[target])
            case "charge":
                return found if isinstance(found := moves.charge(state.units[target]), Refusal) else None
            case "wheel":
                wheel = moves.wheel(HANDS[target]) if target in HANDS else Refusal("A wheel is left or right", "14")
                return wheel if isinstance(wheel, Refusal) else None
            case "detach" if not moves.shape:
                return Refusal("It is in no formation", "7.2")
            case "detach":
                fresh = BEGUN not in moves.activation.boons
                return None if fresh else Refusal("A group leaves a formation before it does anything else", "7.2")
        return _drill_bar(moves, action)

    @staticmethod
    def _fire_bar(moves: Moves, action: Action) -> Refusal | None:
        state, activation = moves.state, moves.activation
        if not activation.actions and FREE_SHOT not in activation.boons:
            return Refusal("It has no action left", "6.3")
        if any(each.gait == GALLOP for each in moves.groups):
            return Refusal("Horse at the gallop can only ride on", "8.1")
        choices = shooting.choices(state, DIRECTED in activation.boons)
        if action.verb == "direct":
            if not activation.leader or not state.leading.initiatives:
                return Refusal("That takes an initiative of the leader who activated it", "6.2")
            firers = shooting.firers(state, moves.unit)
            more = DIRECTED not in activation.boons and any(shooting.targets(state, each, True)[1:] for each in firers)
            return None if more else Refusal("That would give it no more choice of target", "6.2")
        if (target := state.units[action.target]) not in choices:
            return shooting.target_bar(state, moves.unit, target)
        distance = state.tape.ranges[moves.unit.square][target.square]
        if action.manner and (action.manner != BALL or not shooting.has_canister(moves.unit, distance)):
            return Refusal('Only a gun that could fire canister is told to fire "ball"', "9.2")
        return None

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        moves, (verb, name, target, manner) = Moves(state), action
        if verb in ("load", "present", "limber", "unlimber", "turn"):
            state.activation = state.acting._replace(actions=state.acting.actions - 1)
        match verb:
            case "move" | "charge":
                moving.set_off(state, action, events)
                return
            case "fire":
                firing.fire(state, state.units[target], manner == BALL)
                if THIN_RED_LINE in state.acting.boons and not state.acting.strides and MOVED not in state.acting.boons:
                    state.activation = state.acting._replace(strides=RUSH)
            case "load":
                _load(state, moves.unit, 1, events)
            case "present":
                for each in shooting.firers(state, moves.unit):
                    state.put(each.marked(PRESENTED))
                events.append(Changed(PRESENTED, name, state.square_names(moves.unit)))
            case "limber" | "unlimber":
                state.change(moves.unit._replace(marks=moves.unit.marks ^ {LIMBERED}), verb, events)
            case "turn":
                moving.turn(moves, FACINGS.index(target), events)
            case "wheel":
                state.schedule(Task("wheel", name, how=target))
            case "form":
                moving.form(moves, target, HANDS.get(manner, 0), events)
            case "detach":
                for each in (each for each in moves.groups if each.id != name):
                    state.put(each.unmarked(leaders.spent_mark(state)))
                formations.leave(state, moves.unit)
                events.append(Changed("detach", name, state.square_names(moves.unit)))
                return
            case "direct":
                state.command = state.leading._replace(initiatives=state.leading.initiatives - 1)
                state.activation = state.acting.given(DIRECTED)
            case _:
                _play_cards(moves, target, events)
        state.activation = state.acting.given(BEGUN)

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        """Horse that have not moved come down by one gait."""
        for each in state.body(state.units[state.acting.unit]) if MOVED not in state.acting.boons else ():
            state.put(each._replace(gait=max(0, each.gait - 1)))
        state.activation = None
        state.pop()
