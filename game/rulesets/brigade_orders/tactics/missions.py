"""The orders that the scenario's aims call for, and whether a brigade should go in with the bayonet."""

from collections.abc import Sequence
from statistics import mean

from game.core.grid import Square, SquareSet, contains, squares_in
from game.core.sides import ENEMY
from game.rulesets.brigade_orders.obedience import AREA_RADIUS
from game.rulesets.brigade_orders.standing_orders import ASSAULT, HOLD, MOVE, StandingOrder
from game.rulesets.brigade_orders.state import Battlefield
from game.rulesets.brigade_orders.tactics import costs
from game.rulesets.brigade_orders.tactics.order_values import SUDDEN, OrderValues
from game.rulesets.brigade_orders.units import CAVALRY, FOOT, Unit
from game.tabletop.tactics import errands

STRIKING_DISTANCE = 20
"""Within how many inches of the enemy an assault is worth beginning."""
HOPELESS = -0.15
"""The edge in a charge below which an assault that is under way is called off."""
LAST_CHANCE = 2
"""With so few turns left before the enemy wins, any assault is better than none."""


def distance(state: Battlefield, troops: Sequence[Unit], square: Square) -> float:
    """The inches to a square from the nearest of some troops."""
    return min(state.tape.ranges[unit.square][square] for unit in troops)


def _edge_in_a_charge(state: Battlefield, troops: Sequence[Unit], foe: Unit) -> float | None:
    """How much more a charge at a foe's front would cost him than the charger, for the best two that could make it."""
    edges = []
    for unit in troops:
        if unit.arm in (FOOT, CAVALRY):
            ground = costs.arena(state.terrain_map, unit.square, foe.square)
            sudden = state.tape.ranges[unit.square][foe.square] <= SUDDEN
            cost = costs.foreseen_charge(
                costs.essentials(unit), costs.essentials(foe), ground, flank=False, sudden=sudden
            )
            edges.append(cost.target - cost.charger)
    return mean(sorted(edges)[-2:]) if edges else None


def would_assault(values: OrderValues, troops: Sequence[Unit], foe: Unit, *, is_under_way: bool) -> bool:
    """Whether a brigade's troops should assault a foe. They keep on at worse odds than they would begin at."""
    state = values.state
    edge = _edge_in_a_charge(state, troops, foe)
    if edge is None:
        return False
    clock = errands.clock(state)
    is_urgent = clock.winner == foe.side and clock.turns <= LAST_CHANCE
    if is_under_way:
        return is_urgent or edge > HOPELESS
    edge_wanted = 0.05 if values.doctrine.foresight else 0.25
    return distance(state, troops, foe.square) <= STRIKING_DISTANCE and (is_urgent or edge > edge_wanted)


def order_for(values: OrderValues, troops: Sequence[Unit]) -> StandingOrder | None:
    """The order that lets a brigade's troops run the errands that the aims give them, or None if they have none."""
    state = values.state
    sent = [unit for unit in troops if unit.id in values.errands]
    if not sent:
        return None
    disputed = errands.disputed(state)
    brought = [unit for unit in sent if not any(contains(values.errands[unit.id], each) for each in disputed)]
    runners = brought or sent
    goals: SquareSet = 0
    for unit in runners:
        goals |= values.errands[unit.id]
    present = state.order_of(troops[0])
    if foe := _in_the_way(state, runners, goals):
        assault = StandingOrder(ASSAULT, brigadier=state.brigadier_of(foe).id)
        if would_assault(values, troops, foe, is_under_way=present == assault):
            return assault
    square = _square_to_name(state, runners, goals, present)
    # A Move cannot name a square in which a unit of another friendly brigade stands.
    friend = state.at.get(square)
    is_manned = friend is not None and friend.side == values.side
    has_arrived = not brought and distance(state, runners, square) <= AREA_RADIUS
    if is_manned or has_arrived or present == StandingOrder(HOLD, square=square):
        return StandingOrder(HOLD, square=square)
    return StandingOrder(MOVE, square=square)


def _square_to_name(state: Battlefield, runners: Sequence[Unit], goals: SquareSet, present: StandingOrder) -> Square:
    """The goal that an order should name: the one that it names already, or else the nearest that is open."""
    if present.kind in (MOVE, HOLD) and not present.brigadier and contains(goals, present.square):
        return present.square

    def remoteness(square: Square) -> tuple[bool, float]:
        is_closed = not all(state.may_stand(unit, square) for unit in runners)
        return is_closed, sum(state.tape.ranges[unit.square][square] for unit in runners)

    return min(squares_in(goals), key=remoteness)


def _in_the_way(state: Battlefield, runners: Sequence[Unit], goals: SquareSet) -> Unit | None:
    """The nearest enemy who stands on one of the goals, when those are so few that he cannot be left there."""
    enemies = state.held[ENEMY[runners[0].side]]
    disputed = errands.disputed(state)
    must_go = [
        enemy
        for enemy in state.units_in(goals & enemies)
        if not enemy.fleeing and (enemy.square in disputed or not goals & ~enemies)
    ]
    return min(must_go, key=lambda enemy: distance(state, runners, enemy.square), default=None)
