"""What the dice did in a battle.

A roll's swing is the chance after it, less the average of that chance over every result that it could have had.
"""

from game.ai.review.findings import Account, Review, WeighedRoll
from game.ai.rolls import roll_results
from game.ai.winning_chances import attackers_chances
from game.battle import Battle
from game.core.battle_plans import ActionScorer
from game.core.dice import Roll
from game.core.events import Event, Rolled
from game.core.machine import DEPLOYMENT, State
from game.core.ruleset import AnyRuleset
from game.core.sides import ATTACKER, SIDES


def review_dice(battle: Battle) -> Review:
    """The quicker part of a battle's review: the chance of winning after each record, and each side's luck."""
    found = Review(
        chances=_chances(battle),
        accounts={side: Account() for side in SIDES},
    )
    for index, record in enumerate(battle.records):
        if not record.rolled:
            continue
        rolls = _weigh_record(battle, index)
        if rolls is None:
            found.passed_over += 1
            continue
        for roll in rolls:
            account = found.accounts[roll.side]
            account.dice += roll.swing if roll.side == ATTACKER else -roll.swing
            if roll.odds is not None:
                account.shots.append(roll)
    return found


def _chances(battle: Battle) -> list[float]:
    """The attacker's chance after each record. On a tabletop, it is that of the finished deployment until then."""
    states = [record.state for record in battle.records]
    deploying = 0
    if isinstance(battle.ruleset.tactics.marshal, ActionScorer):
        deploying = sum(state.step == DEPLOYMENT for state in states[:-1])
    chances = attackers_chances(battle.ruleset, states[deploying:])
    return [chances[0]] * deploying + chances


def _weigh_record(battle: Battle, index: int) -> list[WeighedRoll] | None:
    """Play a record again with its own dice, and weigh each roll. None if today's rules play it out another way."""
    state = _state_before_dice(battle, index)
    if state is None:
        return None
    weighed = []
    for event in battle.records[index].events:
        if isinstance(event, Rolled):
            rolls = _replay_roll(battle.ruleset, state, event)
            if rolls is None:
                return None
            weighed += rolls
    return weighed


def _state_before_dice(battle: Battle, index: int) -> State | None:
    """A new state in which a record's action is taken and nothing yet rolled. None if today's rules forbid it."""
    ruleset = battle.ruleset
    action = battle.records[index].action
    if action is None:
        opening: State = ruleset.begin(battle.scenario, [])
        return opening
    state = battle.records[index - 1].state.copy()
    question = ruleset.question_at(state)
    if question is None or action not in question.actions:
        return None
    ruleset.machine.apply(state, action, [])
    return state


def _replay_roll(ruleset: AnyRuleset, state: State, rolled: Rolled) -> list[WeighedRoll] | None:
    """Take a state through its next roll with recorded dice, and weigh them. None if the event is not repeated."""
    roll = ruleset.machine.settle(state, [])
    if not isinstance(roll, Roll) or not _could_show(roll, rolled.dice):
        return None
    possible = roll_results(ruleset, state, roll)
    events: list[Event] = []
    ruleset.machine.resolve(state, rolled.dice, events)
    # The events of an old save do not say which volley or charge they were part of.
    if rolled._replace(episode=None) not in [event._replace(episode=None) for event in events]:
        return None
    actual, *chances = attackers_chances(ruleset, [state, *(result.state for result in possible)])
    expected = sum(result.chance * chance for result, chance in zip(possible, chances, strict=True))
    swing = actual - expected
    if not rolled.target:
        return [WeighedRoll(side=rolled.side, swing=swing, odds=None, hit=rolled.success)]
    if roll.bands:  # each die of a handful is a shot
        needed = roll.bands[0]
        odds = 1 - (needed - 1) / roll.dice[0]
        share = swing / len(rolled.dice)
        return [WeighedRoll(side=rolled.side, swing=share, odds=odds, hit=die >= needed) for die in rolled.dice]
    odds = sum(result.chance for result in possible if result.success)
    return [WeighedRoll(side=rolled.side, swing=swing, odds=odds, hit=rolled.success)]


def _could_show(roll: Roll, faces: tuple[int, ...]) -> bool:
    """Whether the dice that a roll asks for could show those faces."""
    return len(faces) == len(roll.dice) and all(face <= sides for face, sides in zip(faces, roll.dice, strict=True))
