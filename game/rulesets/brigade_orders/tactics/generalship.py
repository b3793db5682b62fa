"""Which order each brigade ought to have."""

from statistics import mean

from game.core.grid import Square, squares_in
from game.core.sides import ENEMY
from game.rulesets.brigade_orders import orders
from game.rulesets.brigade_orders.state import RADIUS, Order
from game.rulesets.brigade_orders.tactics import harm
from game.rulesets.brigade_orders.tactics.staff import Staff
from game.rulesets.brigade_orders.units import ASSAULT, CAVALRY, ENGAGE, FOOT, HOLD, MOVE, SUPPORT, Unit
from game.tabletop import battle_line
from game.tabletop.brigades import in_broken_brigade, under
from game.tabletop.field import OFF, Commander

NEAR, FAR = 16, 32


def wanted(staff: Staff, brigadier: Commander) -> tuple[Order, float] | None:
    """With what it would gain over the present one; or None if that will do."""
    field, now = staff.field, staff.field.orders[brigadier.id]
    own = [unit for unit in under(field, brigadier) if not unit.fleeing]
    enemies = [unit for unit in field.standing(ENEMY[brigadier.side]) if not in_broken_brigade(field, unit)]
    if not own or not enemies:
        return None

    def gap(square: Square) -> float:
        return min(field.tape.ranges[unit.square][square] for unit in own)

    foe = min(enemies, key=lambda enemy: gap(enemy.square))
    named = Order(ENGAGE, OFF, orders.brigadier_of(field, foe).id)
    aimed = _aimed(staff, now, gap(foe.square), own)
    if gap(foe.square) <= NEAR + 4 and _edge(staff, own, foe) > (0.05 if staff.doctrine.foresight else 0.25):
        return None if now.kind == ASSAULT and aimed else (named._replace(kind=ASSAULT), 1)
    if aimed and now.kind in (ASSAULT, ENGAGE):
        return None
    if battle_line.pressing(field, brigadier.side):
        prize = min(squares_in(staff.outlook.prizes), key=gap, default=None)
        if prize is not None and gap(prize) + NEAR < gap(foe.square):
            return None if now.square == prize else (Order(MOVE, prize), 0.5)
        return None if now.kind == SUPPORT and gap(foe.square) > FAR and orders.goals(field, now) else (named, 0.8)
    return _defending(staff, brigadier, now, named, gap(foe.square))


def _aimed(staff: Staff, order: Order, gap: float, own: list[Unit]) -> bool:
    """Whether the order's object is about as near as any enemy, and worth going for."""
    field = staff.field
    other = field.commanders.get(order.brigadier)
    if other and (other.side, other.brigade) in field.broken:
        return False
    ends = squares_in(orders.goals(field, order))
    return any(field.tape.ranges[unit.square][end] <= gap + 8 for unit in own for end in ends)


def _edge(staff: Staff, own: list[Unit], foe: Unit) -> float:
    """How much the better of a charge its troops would have."""
    chargers = [unit for unit in own if unit.arm in (FOOT, CAVALRY)]
    cover = bool(staff.field.country.terrain[foe.square].cover)
    costs = [harm.onset(harm.plain(unit), harm.plain(foe), False, cover) for unit in chargers]
    return mean(sorted(theirs - ours for ours, theirs in costs)[-2:]) if costs else -1


def _defending(staff: Staff, brigadier: Commander, now: Order, engage: Order, gap: float) -> tuple[Order, float] | None:
    """A brigade that is out of the fight goes to the help of one that is in it."""
    field = staff.field
    enemies = field.held[ENEMY[brigadier.side]]
    pressed = [
        orders.brigadier_of(field, unit)
        for unit in field.standing(brigadier.side)
        if unit.brigade != brigadier.brigade and unit.dps > 1 and field.tape.within[unit.square, RADIUS] & enemies
    ]
    if not orders.goals(field, now) or now.kind in (ASSAULT, ENGAGE):
        return (engage, 0.4) if gap <= NEAR else (Order(HOLD, brigadier.square), 0.3)
    if pressed and gap > RADIUS and staff.doctrine.foresight:
        return (
            (engage, 0.4) if gap <= FAR else None if now.kind == SUPPORT else (Order(SUPPORT, OFF, pressed[0].id), 0.3)
        )
    return None
