"""Which order each brigade ought to have."""

from statistics import mean

from game.core.grid import OFF, Square, squares_in
from game.core.sides import ENEMY
from game.rulesets.brigade_orders import orders
from game.rulesets.brigade_orders.state import RADIUS, Order
from game.rulesets.brigade_orders.tactics import harm
from game.rulesets.brigade_orders.tactics.order_values import OrderValues
from game.rulesets.brigade_orders.units import ASSAULT, CAVALRY, ENGAGE, FOOT, HOLD, MOVE, SUPPORT, Unit
from game.tabletop.brigades import in_broken_brigade, under
from game.tabletop.pieces import Commander
from game.tabletop.tactics import battle_line

NEAR, FAR = 16, 32


def wanted(values: OrderValues, brigadier: Commander) -> tuple[Order, float] | None:
    """With what it would gain over the present one; or None if that will do."""
    state, now = values.state, values.state.orders[brigadier.id]
    own = [unit for unit in under(state, brigadier) if not unit.fleeing]
    enemies = [unit for unit in state.standing(ENEMY[brigadier.side]) if not in_broken_brigade(state, unit)]
    if not own or not enemies:
        return None

    def gap(square: Square) -> float:
        return min(state.tape.ranges[unit.square][square] for unit in own)

    foe = min(enemies, key=lambda enemy: gap(enemy.square))
    named = Order(ENGAGE, OFF, orders.brigadier_of(state, foe).id)
    aimed = _aimed(values, now, gap(foe.square), own)
    if gap(foe.square) <= NEAR + 4 and _edge(values, own, foe) > (0.05 if values.doctrine.foresight else 0.25):
        return None if now.kind == ASSAULT and aimed else (named._replace(kind=ASSAULT), 1)
    if aimed and now.kind in (ASSAULT, ENGAGE):
        return None
    if battle_line.pressing(state, brigadier.side):
        prize = min(squares_in(values.square_values.prizes), key=gap, default=None)
        if prize is not None and gap(prize) + NEAR < gap(foe.square):
            return None if now.square == prize else (Order(MOVE, prize), 0.5)
        return None if now.kind == SUPPORT and gap(foe.square) > FAR and orders.goals(state, now) else (named, 0.8)
    return _defending(values, brigadier, now, named, gap(foe.square))


def _aimed(values: OrderValues, order: Order, gap: float, own: list[Unit]) -> bool:
    """Whether the order's object is about as near as any enemy, and worth going for."""
    state = values.state
    other = state.commanders.get(order.brigadier)
    if other and (other.side, other.brigade) in state.broken:
        return False
    ends = squares_in(orders.goals(state, order))
    return any(state.tape.ranges[unit.square][end] <= gap + 8 for unit in own for end in ends)


def _edge(values: OrderValues, own: list[Unit], foe: Unit) -> float:
    """How much the better of a charge its troops would have."""
    chargers = [unit for unit in own if unit.arm in (FOOT, CAVALRY)]
    cover = bool(values.state.terrain_map.terrain[foe.square].cover)
    costs = [harm.onset(harm.essentials(unit), harm.essentials(foe), False, cover) for unit in chargers]
    return mean(sorted(theirs - ours for ours, theirs in costs)[-2:]) if costs else -1


def _defending(
    values: OrderValues, brigadier: Commander, now: Order, engage: Order, gap: float
) -> tuple[Order, float] | None:
    """A brigade that is out of the fight goes to the help of one that is in it."""
    state = values.state
    enemies = state.held[ENEMY[brigadier.side]]
    pressed = [
        orders.brigadier_of(state, unit)
        for unit in state.standing(brigadier.side)
        if unit.brigade != brigadier.brigade and unit.dps > 1 and state.tape.within[unit.square, RADIUS] & enemies
    ]
    if not orders.goals(state, now) or now.kind in (ASSAULT, ENGAGE):
        return (engage, 0.4) if gap <= NEAR else (Order(HOLD, brigadier.square), 0.3)
    if pressed and gap > RADIUS and values.doctrine.foresight:
        return (
            (engage, 0.4) if gap <= FAR else None if now.kind == SUPPORT else (Order(SUPPORT, OFF, pressed[0].id), 0.3)
        )
    return None
