"""The step in which mines are sprung and petards are set (rules 13.3 and 13.4)."""

from game.core.actions import Action, Refusal
from game.core.dice import Roll
from game.core.events import Event
from game.core.grid import square_set
from game.core.machine import Prompt
from game.rulesets.pike_and_shot import sieges
from game.rulesets.pike_and_shot.facts import MineTried, PetardTried
from game.rulesets.pike_and_shot.state import WALL_HITS, Battlefield
from game.rulesets.pike_and_shot.steps.firing import damage_wall
from game.rulesets.pike_and_shot.steps.orders import ButtonOrder
from game.rulesets.pike_and_shot.tasks import Blast, Mine, Petard, SavingThrow, Toll
from game.rulesets.pike_and_shot.units import NO_PETARD, SAPPED, Unit
from game.tabletop.decisions import Deciding
from game.tabletop.geometry import ahead
from game.tabletop.pieces import Marker
from game.tabletop.task_steps import RollTask, roll_for, rolled


class Spring(ButtonOrder[Marker | Unit]):
    """Tries a mine."""

    verb = "spring"
    form = "MINE"
    label = "Spring the mine"

    def legal(self, state: Battlefield, piece: Marker | Unit) -> list[Action]:
        if isinstance(piece, Marker) and sieges.may_spring(state, piece):
            return [Action(self.verb, piece.id)]
        return []

    def why_illegal(self, state: Battlefield, action: Action) -> Refusal:
        return Refusal("Only your own mine can be sprung, once in a turn, and while its wall stands", "13.3")

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        state.schedule(Mine(action.piece))


class SetPetard(ButtonOrder[Marker | Unit]):
    """Tries a unit's petard on the gate beside it."""

    verb = "petard"
    label = "Set the petard"

    def legal(self, state: Battlefield, piece: Marker | Unit) -> list[Action]:
        if isinstance(piece, Unit) and not sieges.why_cannot_set_petard(state, piece):
            return [Action(self.verb, piece.id)]
        return []

    def why_illegal(self, state: Battlefield, action: Action) -> Refusal | None:
        return sieges.why_cannot_set_petard(state, state.units[action.piece])

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        state.schedule(Petard(action.piece))


class Sap(Deciding[Battlefield, Marker | Unit]):
    """A player tries any of his mines and petards."""

    rule = "13.3"
    orders = (Spring(), SetPetard())
    end_label = "Not now"

    def prompt(self, state: Battlefield) -> Prompt:
        return Prompt(
            "Spring a mine or set a petard, if you wish.", "If it opens a way, your foot have a free move towards it."
        )

    def actors(self, state: Battlefield) -> list[Marker | Unit]:
        """Every mine of either side, and the phasing side's units that have a petard."""
        return [*state.markers.values(), *(unit for unit in state.standing(state.phasing) if unit.has_petard)]

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        state.mines_tried = frozenset()
        state.go_to("assault")


class MineStep(RollTask[Battlefield, Mine]):
    """Rolls one die for a mine, which goes up, is not yet ready, or fails for good."""

    task_type = Mine

    def roll(self, state: Battlefield, task: Mine) -> Roll:
        return roll_for(state, task, 1)

    def result(self, state: Battlefield, task: Mine, dice: tuple[int, ...], events: list[Event]) -> None:
        """Spend the mine unless it is not ready. One that goes up makes a breach, and blasts any unit behind it."""
        mine = state.markers[task.mine]
        result = sieges.mine_result(dice[0])
        events.append(rolled(state, MineTried(result), task, dice, needed=sieges.WORKS, success=result == "blown"))
        state.mines_tried |= {mine.id}
        if result != "not_ready":
            state.spend(mine)
        wall = state.wall_over(mine)
        if result == "blown" and wall:
            damage_wall(state, wall, WALL_HITS, mine.id, events)
            state.gaps |= square_set(wall)
            behind = ahead(state.grid, mine.square, mine.facing)
            if behind in state.at:
                state.schedule(Blast(state.at[behind].id, dice=sieges.MINE_BLAST))


class PetardStep(RollTask[Battlefield, Petard]):
    """Rolls one die for a petard, which blows the gate open, fails and is kept, or bursts among its own unit."""

    task_type = Petard

    def roll(self, state: Battlefield, task: Petard) -> Roll:
        return roll_for(state, task, 1)

    def result(self, state: Battlefield, task: Petard, dice: tuple[int, ...], events: list[Event]) -> None:
        unit = state.units[task.unit]
        result = sieges.petard_result(dice[0])
        events.append(rolled(state, PetardTried(result), task, dice, needed=sieges.WORKS, success=result == "blown"))
        state.put(unit.marked(SAPPED) if result == "failed" else unit.marked(SAPPED, NO_PETARD))
        gate = sieges.gate_beside(state, unit)
        if result == "burst":
            state.schedule(Blast(unit.id, dice=sieges.PETARD_BLAST))
        elif result == "blown" and gate:
            state.opened |= {gate}
            state.gaps |= square_set(gate)
            state.update_ground()


class BlastStep(RollTask[Battlefield, Blast]):
    """Rolls for the hits that an explosion gives a unit, and schedules its save and its toll."""

    task_type = Blast

    def roll(self, state: Battlefield, task: Blast) -> Roll:
        return roll_for(state, task, task.dice)

    def result(self, state: Battlefield, task: Blast, dice: tuple[int, ...], events: list[Event]) -> None:
        events.append(rolled(state, "blast", task, dice, needed=0, success=False))
        state.schedule(SavingThrow(task.unit, hits=sum(dice)), Toll(task.unit))


TASK_STEPS = (MineStep(), PetardStep(), BlastStep())
