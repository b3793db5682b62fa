"""The hand-to-hand step: blows, and who has won (rules 10.1 and 10.2)."""

from game.core.dice import Roll
from game.core.events import Changed, Episode, Event
from game.core.grid import OFF
from game.core.machine import Step
from game.core.sides import ENEMY, SIDES, Side
from game.rulesets.napoleonic import melee, morale
from game.rulesets.napoleonic.facts import Scored
from game.rulesets.napoleonic.hitting import Attack
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.tasks import BreakTest, FaceEnemy, SavingThrow, Score, Strike, SweepingAdvance
from game.rulesets.napoleonic.units import CHARGING, FOUGHT, MAY_FACE, MAY_SWEEP, SWEPT, WON
from game.tabletop.handfuls import scoring
from game.tabletop.state import Fight
from game.tabletop.task_steps import AutomaticTask, RollTask, roll_for, rolled


class Combats(Step[Battlefield]):
    """Fights each combat in the order in which it began; then each sweeping advance, and any combat that it makes.

    After each combat, those that have held with an enemy on their flank or rear are asked whether they turn.
    """

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        for unit in state.units.values():
            if MAY_FACE in unit.marks:
                state.put(unit.unmarked(MAY_FACE))
                if state.flanked(unit):
                    state.schedule(FaceEnemy(unit.id))
                return
        for fight in state.fights:
            if FOUGHT not in state.units[fight.charger].marks:
                self._begin_round(state, fight)
                return
        for unit in state.units.values():
            if MAY_SWEEP in unit.marks and unit.square != OFF:
                state.put(unit.unmarked(MAY_SWEEP).marked(SWEPT))
                if not state.engaged(unit):
                    state.schedule(SweepingAdvance(unit.id))
                return
        state.go_to("reckoning")

    @staticmethod
    def _begin_round(state: Battlefield, fight: Fight) -> None:
        """Mark every unit in a fight's combat as having fought, and schedule all their blows and then the score."""
        combat = [state.put(unit.marked(FOUGHT)) for unit in state.combat(state.units[fight.charger])]
        strikes = [Strike(unit.id, enemy.id) for unit in combat for enemy in melee.struck_by(state, unit)]
        state.episode = Episode("melee", fight.charger, fight.target)
        state.schedule(*strikes, Score(fight.charger, combatants=tuple(combat)))


class StrikeStep(RollTask[Battlefield, Strike]):
    """Every unit in a combat strikes before any hit is saved, so that the blows fall together."""

    task_type = Strike

    @staticmethod
    def _attack(state: Battlefield, task: Strike) -> Attack:
        """The dice and the modifiers of the task's unit, as it now stands."""
        unit = state.units[task.unit]
        return melee.attack(unit, state.flanked(unit))

    def roll(self, state: Battlefield, task: Strike) -> Roll:
        attack = self._attack(state, task)
        return roll_for(state, task, attack.dice, attack.needed)

    def result(self, state: Battlefield, task: Strike, dice: tuple[int, ...], events: list[Event]) -> None:
        """Record the hits, and schedule the enemy's save against them for just before the score."""
        attack = self._attack(state, task)
        hits = scoring(dice, attack.needed)
        events.append(
            rolled(
                state,
                "strike",
                task,
                dice,
                needed=attack.needed,
                success=hits > 0,
                modifiers=attack.modifiers,
                target=task.enemy,
            )
        )
        if hits:
            state.schedule(SavingThrow(task.enemy, task.unit, hits=hits, hand_to_hand=True), before=Score)


class ScoreStep(AutomaticTask[Battlefield, Score]):
    """Compares the two sides' scores in a round of combat."""

    task_type = Score

    @staticmethod
    def _caused(state: Battlefield, task: Score, side: Side) -> int:
        """The casualties that a side has caused in this round."""
        enemies = [unit for unit in task.combatants if unit.side != side]
        return sum(state.units[enemy.id].casualties - enemy.casualties for enemy in enemies)

    def do(self, state: Battlefield, task: Score, events: list[Event]) -> None:
        """Mark the winners and forget their excess casualties, and schedule a break test for every other unit."""
        combat = [state.units[unit.id] for unit in task.combatants]
        caused = {side: self._caused(state, task, side) for side in SIDES}
        scores = {
            side: caused[side] + melee.points(state, [unit for unit in combat if unit.side == side]) for side in SIDES
        }
        best = max((state.phasing, ENEMY[state.phasing]), key=lambda side: scores[side])
        spokesman = next(unit for unit in combat if unit.side == best)
        scored = Scored(
            own=scores[best], enemy=scores[ENEMY[best]], own_caused=caused[best], enemy_caused=caused[ENEMY[best]]
        )
        events.append(Changed(scored, spokesman.id, state.square_names(*combat)))
        tests = []
        for unit in combat:
            cause = morale.cause_after_combat(scores[unit.side] - scores[ENEMY[unit.side]])
            if cause:
                state.put(unit.unmarked(CHARGING, WON))
                tests.append(BreakTest(unit.id, cause=cause))
            else:
                state.drop_excess(unit.unmarked(CHARGING).marked(WON))
        state.schedule(*tests)


TASK_STEPS = (StrikeStep(), ScoreStep())
