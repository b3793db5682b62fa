"""Step 7: melee (rule 11)."""

from collections.abc import Sequence

from game.core.actions import Action, Refusal
from game.core.dice import Roll
from game.core.events import Episode, Event
from game.core.grid import OFF, Facing
from game.core.machine import Prompt, Step
from game.core.orders import Order
from game.core.sides import ENEMY
from game.core.view import Offer
from game.rulesets.brigade_orders import facts, losses, melee, movement
from game.rulesets.brigade_orders.melee import Verdict
from game.rulesets.brigade_orders.state import Battlefield, Pursuit
from game.rulesets.brigade_orders.tables import Harm
from game.rulesets.brigade_orders.tasks import Answer, Clash, FollowUp
from game.rulesets.brigade_orders.terrain import SCALE
from game.rulesets.brigade_orders.units import CAVALRY, CHARGING, FOUGHT, GUNS, VICTORIOUS, Unit
from game.tabletop.brigades import in_broken_brigade
from game.tabletop.decisions import Answering
from game.tabletop.falling_back import fall_back
from game.tabletop.geometry import facing_towards
from game.tabletop.offers import button
from game.tabletop.task_steps import RollTask, roll_for, rolled

ANY_STEP = 1.5 * SCALE
"""An allowance that is enough for a first step, straight or aside, even into slow ground."""


class Melees(Step[Battlefield]):
    """Each melee is fought once, in the order in which they began."""

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        for fight in state.fights:
            charger = state.units[fight.charger]
            if FOUGHT not in charger.marks:
                combat = [state.put(unit.marked(FOUGHT)) for unit in state.combat(charger)]
                first = melee.champion(state, combat, charger.side)
                state.schedule(Clash(first.unit.id, episode=Episode("melee", fight.charger, fight.target)))
                return
        state.go_to("tests")


class ClashStep(RollTask[Battlefield, Clash]):
    """Rolls two dice for the first side in a melee, and schedules the other side's answer to that score."""

    task_type = Clash

    def roll(self, state: Battlefield, task: Clash) -> Roll:
        return roll_for(state, task, 2)

    def result(self, state: Battlefield, task: Clash, dice: tuple[int, ...], events: list[Event]) -> None:
        unit = state.units[task.unit]
        combat = state.combat(unit)
        ours = melee.champion(state, combat, unit.side)
        theirs = melee.champion(state, combat, ENEMY[unit.side])
        score = sum(dice) + ours.adds
        events.append(rolled(state, facts.Clash(score), task, dice, needed=0, success=False, modifiers=ours.modifiers))
        state.schedule(Answer(unit=theirs.unit.id, enemy=unit.id, to_beat=score))


class AnswerStep(RollTask[Battlefield, Answer]):
    """Rolls two dice for the second side in a melee, and settles the round unless the scores are level."""

    task_type = Answer

    def roll(self, state: Battlefield, task: Answer) -> Roll:
        return roll_for(state, task, 2)

    def result(self, state: Battlefield, task: Answer, dice: tuple[int, ...], events: list[Event]) -> None:
        unit = state.units[task.unit]
        combat = state.combat(unit)
        champion = melee.champion(state, combat, unit.side)
        needed = task.to_beat - champion.adds
        margin = sum(dice) - needed
        events.append(
            rolled(state, _answer(margin), task, dice, needed=needed, success=margin > 0, modifiers=champion.modifiers)
        )
        combat = [state.put(each.unmarked(CHARGING)) for each in combat]
        if verdict := melee.verdict(margin):
            winning_side = unit.side if verdict.won else ENEMY[unit.side]
            winners = [each for each in combat if each.side == winning_side]
            losers = [each for each in combat if each.side != winning_side]
            _settle(state, verdict, winners, losers, events)


def _answer(margin: int) -> facts.Answer:
    """The fact that the second side in a melee won, lost or was level, given its score less the first side's."""
    if margin == 0:
        return facts.Answer("level")
    return facts.Answer("wins" if margin > 0 else "loses", abs(margin))


def _settle(
    state: Battlefield, verdict: Verdict, winners: Sequence[Unit], losers: Sequence[Unit], events: list[Event]
) -> None:
    """Carry out the result of a round that was not level (rule 11.2)."""
    # Who fought whom must be noted first, since the fights end as the losers give way.
    opponents = {unit.id: state.opponents(unit)[0] for unit in (*winners, *losers)}
    for winner in winners:
        losses.hurt(state, winner, melee.WINNERS_HARM, events)
    for name in [loser.id for loser in losers]:
        losses.hurt(state, state.units[name], verdict.harm, events)
        loser = state.units[name]
        if loser.square == OFF:
            continue
        if verdict.flight:
            losses.put_to_flight(state, loser, verdict.flight, events)
        else:
            _push_back(state, loser, facing_towards(state.grid, opponents[name].square, loser.square), events)
    for winner in winners:
        _reward(state, state.units[winner.id], opponents[winner.id])


def _push_back(state: Battlefield, unit: Unit, direction: Facing, events: list[Event]) -> None:
    """Have a unit give up one square, or else take a hit."""
    retreat = fall_back(
        movement.ways_of(state, unit),
        start=unit.square,
        direction=direction,
        allowance=ANY_STEP,
        barred=state.occupied | state.frontage(ENEMY[unit.side]),
        friends=state.occupied,
    )
    if retreat.path:
        square, _ = retreat.path[0]
        state.march(unit, [square], unit.facing, "pushed", events)
    elif retreat.off_the_board:
        state.remove(unit, "fled", events)
    else:
        losses.hurt(state, unit, Harm(hits=1), events)


def _reward(state: Battlefield, winner: Unit, opponent: Unit) -> None:
    """Give a winner its bonus move, pursuit or follow-up. `opponent` is the loser as it stood during the round."""
    loser = state.units[opponent.id]
    if loser.square == OFF or loser.fleeing:
        state.put(winner.marked(VICTORIOUS))
        if winner.arm == CAVALRY:
            state.pursuits = (*state.pursuits, Pursuit(cavalry=winner.id, quarry=loser.id))
    elif loser.square != opponent.square:
        state.schedule(FollowUp(winner.id, loser.id, square=opponent.square))


class Follow(Order[Battlefield, FollowUp]):
    """Moves the winner into the square that the enemy gave up, to fight him again if he is still beside it."""

    verb = "follow"
    form = "UNIT"

    def legal(self, state: Battlefield, task: FollowUp) -> list[Action]:
        """Guns, and units that are running, engaged or of a broken brigade, cannot; and the square must be open."""
        unit = state.units[task.unit]
        if unit.square == OFF or unit.arm == GUNS or unit.fleeing or in_broken_brigade(state, unit):
            return []
        if state.engaged(unit) or task.square in state.at:
            return []
        if task.square not in movement.ways_of(state, unit).steps[unit.square]:
            return []
        return [Action(self.verb, unit.id)]

    def why_illegal(self, state: Battlefield, action: Action) -> Refusal | None:
        """There is no refusal: a player is only asked about a unit that can follow up."""
        return None

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        task = state.take(FollowUp)
        unit = state.units[task.unit]
        loser = state.units[task.enemy]
        unit = state.march(unit, [task.square], facing_towards(state.grid, unit.square, task.square), "press", events)
        if state.in_contact(unit, loser):
            state.engage(unit, loser)

    def offer(self, state: Battlefield, action: Action) -> Offer:
        return button(action, "Follow up")


class FollowUpStep(Answering[Battlefield, FollowUp]):
    """A player says whether the winner of a melee follows the enemy that it has pushed back, or stays."""

    task_type = FollowUp
    rule = "11.2"
    orders = (Follow(),)
    end_label = "Stay here"
    manoeuvre = True

    def prompt(self, state: Battlefield) -> Prompt:
        winner = state.current(FollowUp).unit
        return Prompt(f"{winner} has pushed the enemy back, and may follow up.", "It would fight again next turn.")


TASK_STEPS = (ClashStep(), AnswerStep(), FollowUpStep())
