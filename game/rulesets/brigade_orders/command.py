"""Who may change a brigade's order, and on what roll (rule 6)."""

from collections.abc import Iterator

from game.core.grid import OFF
from game.core.modifiers import Modifier, total
from game.rulesets.brigade_orders.standing_orders import StandingOrder
from game.rulesets.brigade_orders.state import FIRST_ORDERS, Battlefield
from game.rulesets.brigade_orders.units import BRIGADIER, CHIEF, GENERAL, Unit
from game.tabletop.handfuls import two_dice_at_least
from game.tabletop.pieces import Commander

COMMAND_RADIUS = 12
"""In inches."""
NEEDED_BY_A_GENERAL = 7
NEEDED_BY_HIMSELF = 9


def in_command(state: Battlefield, unit: Unit) -> bool:
    """Whether a unit is near enough to its brigadier to be in command (rule 6.1)."""
    brigadier = state.brigadier_of(unit)
    return brigadier.square != OFF and state.tape.ranges[unit.square][brigadier.square] <= COMMAND_RADIUS


def _in_his_division(state: Battlefield, general: Commander, rank: str) -> list[Commander]:
    """The generals of one rank who are in the same division as this one. There are none if he is in no division."""
    division = state.division_of(general)
    if not division:
        return []
    return [other for other in state.officers(general.side, rank) if state.division_of(other) == division]


def _has_a_try_left(general: Commander) -> bool:
    """Whether a general is on the board, and may still send or take an order in this turn."""
    return general.square != OFF and not general.done


def addressees(state: Battlefield, receiver: Commander) -> list[Commander]:
    """The brigadiers who could still take an order sent to this general: himself, or those of his division."""
    if receiver.kind == CHIEF:
        return []
    brigadiers = [receiver] if receiver.kind == BRIGADIER else _in_his_division(state, receiver, BRIGADIER)
    return [
        brigadier
        for brigadier in brigadiers
        if _has_a_try_left(brigadier)
        and (brigadier.side, brigadier.brigade) not in state.broken
        and state.brigade_of(brigadier.id)
    ]


def takers(state: Battlefield, receiver: Commander, order: StandingOrder) -> list[Commander]:
    """The brigadiers who would take this order if it reached that general. No brigade can be its own object."""
    return [brigadier for brigadier in addressees(state, receiver) if order.suits(brigadier, state.commanders)]


def issuers(state: Battlefield, receiver: Commander) -> list[Commander]:
    """The generals who could still send this one an order in this turn, the likeliest to succeed first (rule 6.2).

    A first order needs nobody to send it, so a brigadier who has been deployed counts as giving it to himself.
    """
    if receiver.square == OFF or not addressees(state, receiver):
        return []
    if state.turn_step == FIRST_ORDERS:
        return [receiver] if receiver.kind == BRIGADIER and state.is_deployable(receiver.id) else []
    generals = state.officers(receiver.side, CHIEF)
    if receiver.kind == BRIGADIER:
        generals += [*_in_his_division(state, receiver, GENERAL), receiver]
    return sorted(filter(_has_a_try_left, generals), key=lambda issuer: needed(state, issuer, receiver))


def modifiers(state: Battlefield, issuer: Commander, receiver: Commander) -> Iterator[Modifier]:
    """What is added to the two dice that are rolled to change an order (rule 6.3)."""
    if issuer.id != receiver.id:
        if issuer.rating:
            yield Modifier("quality", issuer.rating, "6.3", subject=issuer.name or issuer.id)
        distance = state.tape.ranges[issuer.square][receiver.square]
        if distance >= COMMAND_RADIUS:
            yield Modifier("distance", -int(distance // COMMAND_RADIUS), "6.3", subject=f"{distance:g}")
    if receiver.rating:
        yield Modifier("quality", receiver.rating, "6.3", subject=receiver.name or receiver.id)


def needed(state: Battlefield, issuer: Commander, receiver: Commander) -> int:
    """What two dice must show for one general's order to reach another, or for a brigadier to change his own."""
    score = NEEDED_BY_HIMSELF if issuer.id == receiver.id else NEEDED_BY_A_GENERAL
    return score - total(modifiers(state, issuer, receiver))


def chance_of_changing(state: Battlefield, issuer: Commander, receiver: Commander) -> float:
    """The chance that an order from one general reaches another."""
    return two_dice_at_least(needed(state, issuer, receiver))
