"""Fire, as it is given (rules 9.3 to 9.5)."""

from game.core.dice import Roll
from game.core.events import Event
from game.core.modifiers import Modifier
from game.core.words import counted
from game.rulesets.skirmish import shooting
from game.rulesets.skirmish.shooting import COVERS
from game.rulesets.skirmish.state import DIRECTED, FREE_SHOT, Battlefield
from game.rulesets.skirmish.steps import aftermath
from game.rulesets.skirmish.units import BLOODED, CRASHING_VOLLEY, PRESENTED, SKIRMISH, UNCONTROLLED, Group
from game.tabletop.handfuls import DIE, scoring
from game.tabletop.task_steps import RollTask, roll_for, rolled
from game.tabletop.tasks import Task


def fire(state: Battlefield, target: Group, ball: bool) -> None:
    activation, volleys = state.acting, shooting.volleys(state, target, ball)
    for volley, groups in volleys:
        distance = state.tape.ranges[volley.unit.square][volley.target.square]
        for unit in (unit for unit in groups if unit.weapon):
            assert unit.weapon
            wild = [UNCONTROLLED] * bool(unit.kind.obeys and PRESENTED not in unit.marks)
            rounds = unit.canister - (shooting.has_canister(unit, distance) and not ball)
            state.put(
                unit._replace(unloaded=unit.weapon.reload, canister=rounds).unmarked(PRESENTED).marked(BLOODED, *wild)
            )
    actions = activation.actions - (FREE_SHOT not in activation.boons)
    state.activation = activation._replace(actions=actions, dice=0).without(FREE_SHOT, DIRECTED, CRASHING_VOLLEY)
    state.volleys = tuple(volley for volley, _ in volleys)
    state.schedule(
        *(Task("volley", each.unit.id, each.target.id, how=str(place)) for place, each in enumerate(state.volleys)),
        Task("aftermath"),
    )


class Hits(RollTask[Battlefield]):
    """The task's `how` is the place of its volley among the field's."""

    def roll(self, state: Battlefield, task: Task) -> Roll | None:
        volley = state.volleys[int(task.how)]
        return roll_for(state, task, dice, volley.needed) if (dice := shooting.count(volley)) else None

    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        volley = state.volleys[int(task.how)]
        hits = scoring(dice, volley.needed)
        events.append(
            rolled(state, "volley", task, dice, volley.needed, hits, (*volley.dice, *volley.adjustments), aimed=True)
        )
        state.schedule(*[task._replace(step="kills", number=hits)] * bool(hits))


class Kills(RollTask[Battlefield]):
    def roll(self, state: Battlefield, task: Task) -> Roll:
        return roll_for(state, task, task.number, COVERS[state.volleys[int(task.how)].cover].shocks, DIE)

    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        volley, target = state.volleys[int(task.how)], state.units[task.target]
        needed, kills = COVERS[volley.cover].shocks, dice.count(DIE)
        shock = scoring(dice, needed) - kills
        doubling = [Modifier(f"Shock doubled: {volley.doubled}", shock)] * bool(volley.doubled and shock)
        shock *= 2 if volley.doubled else 1
        how = f"kills {counted(kills, 'kill')}, {shock} shock"
        events.append(
            rolled(state, how, task, dice, needed, kills + shock, doubling)._replace(squares=state.square_names(target))
        )
        groups = sorted(state.body(target), key=lambda each: each.id != target.id)
        state.schedule(*aftermath.suffer(state, groups, kills, shock, events, volley.unit.arm == SKIRMISH))
