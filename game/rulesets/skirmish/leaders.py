"""What a leader may spend his initiatives on, and where his groups come on (rule 6)."""

from game.core.actions import Refusal
from game.core.grid import OFF, Square, SquareSet, square_set, squares_in
from game.core.sides import ENEMY
from game.rulesets.skirmish import formations, movement
from game.rulesets.skirmish.formations import Station
from game.rulesets.skirmish.state import BONUS, Battlefield, Formation
from game.rulesets.skirmish.terrain import SCALE, Mover
from game.rulesets.skirmish.units import ACTIVATED, AGAIN, SKIRMISH, Group
from game.tabletop import charges
from game.tabletop.handfuls import DIE
from game.tabletop.paths import Reach, reach
from game.tabletop.pieces import Commander, Marker

RANGE = 3
"""Inches, for each level of status."""
NEAR, SKIRMISHING, UNSEEN = 6, 9, 6
"""Inches from a deployment point."""
DICE = 2


def command_range(leader: Commander) -> int:
    return RANGE * leader.rating


def in_play(state: Battlefield, leader: Commander) -> bool:
    """Whether he has a card in the deck."""
    return leader.square != OFF or (leader.id in state.waiting and bool(state.points(leader.side)))


def his_own(state: Battlefield, leader: Commander) -> list[Group]:
    """The groups of the formation that he is part of."""
    return state.body(state.units[leader.unit]) if leader.unit else []


def spent_mark(state: Battlefield) -> str:
    """What shows that a group cannot be activated now."""
    return AGAIN if state.command and state.command.how == BONUS else ACTIVATED


def bar_to_activating(state: Battlefield, unit: Group) -> Refusal | None:
    if unit.broken:
        return Refusal("A broken group only runs", "11.2")
    if any(spent_mark(state) in each.marks for each in state.body(unit)):
        return Refusal("A group or formation is activated once in a turn", "6.3")
    return None


def bar_to_commanding(state: Battlefield, leader: Commander, unit: Group) -> Refusal | None:
    groups = state.body(unit)
    if all(state.tape.ranges[leader.square][each.square] > command_range(leader) for each in groups):
        return Refusal(f'That is beyond his command range of {command_range(leader)}"', "6.1")
    if senior := [each for each in state.leaders_with(groups) if each.rating > leader.rating]:
        return Refusal(f"{senior[0].id} is with it, and is his senior", "6.1")
    return None


def bar_to_rallying(state: Battlefield, leader: Commander, unit: Group) -> Refusal | None:
    if unit not in his_own(state, leader):
        return Refusal("He rallies only the group that he is with, or another of its formation", "6.2")
    if unit.broken:
        return Refusal("A broken group cannot be rallied", "11.2")
    return None if unit.shock else Refusal("It has no shock", "6.2")


def bar_to_combining(state: Battlefield, unit: Group, other: Group) -> Refusal | None:
    if other == unit or other not in state.body(unit) or other.kind != unit.kind:
        return Refusal("Only two groups of one kind, in one formation, can be combined", "6.2")
    return None if unit.weakened and other.weakened else Refusal("Both must be at half strength or less", "6.2")


def within_an_inch(state: Battlefield, host: Group, unit: Group) -> bool:
    return any(state.in_contact(each, unit) for each in state.body(host))


def joining(state: Battlefield, host: Group, unit: Group) -> tuple[Formation, Station] | Refusal:
    if host == unit or state.formation(unit).shape or unit.arm != host.arm or not unit.kind.shapes:
        return Refusal("A lone group joins others of its own arm: line troops, horse or a war band", "7.2")
    if unit.broken or host.broken or unit.gait != host.gait:
        return Refusal("Groups that are broken, or at different gaits, cannot form", "7.2")
    if all(state.tape.ranges[each.square][unit.square] > SCALE for each in state.body(host)):
        return Refusal("They must be in neighbouring squares", "7.2")
    if not within_an_inch(state, host, unit) and (
        bar := bar_to_activating(state, unit) or bar_to_activating(state, host)
    ):
        return bar
    shut = state.occupied | charges.forbidden(state, unit, charges.frontage(state, ENEMY[unit.side]))
    for formation, station in formations.joining(state, host, unit):
        if station.square == unit.square or (
            not shut >> station.square & 1 and state.ways(unit).cost(unit.square, station.square, 0)
        ):
            return formation, station
    return Refusal("There is no place for it in that formation", "7.2")


def walk(state: Battlefield, leader: Commander) -> Reach:
    ways = state.terrain_map.ways[Mover(afoot=True, tolled=True)]
    return reach(ways, leader.square, DICE * DIE, state.held[ENEMY[leader.side]], 0)


def to_come(state: Battlefield, leader: Commander) -> list[Group]:
    """The groups of his command that could still be brought on."""
    groups = (each for each in state.army(leader.side) if each.brigade == leader.brigade)
    return [each for each in groups if each.id in state.waiting] if state.points(leader.side) else []


def _radius(piece: Group | Commander) -> int:
    return SKIRMISHING if isinstance(piece, Group) and piece.arm == SKIRMISH else NEAR


def entry_bar(state: Battlefield, piece: Group | Commander, square: Square) -> Refusal:
    """Why a square is not among its `entries`."""
    if isinstance(piece, Group) and (bar := movement.ground_bar(state, piece, square)):
        return bar
    if square in state.at or charges.frontage(state, ENEMY[piece.side]) >> square & 1:
        return Refusal("It comes on in a free square, and not in front of a formed enemy", "6.4")
    if any(each.square == square and each.side != piece.side for each in state.commanders.values()):
        return Refusal("An enemy leader is there", "6.4")
    near = _radius(piece)
    return Refusal(f'It comes on within {near}" of a deployment point, or {near + UNSEEN}" if no enemy sees it', "6.4")


def entries(state: Battlefield, piece: Group | Commander) -> SquareSet:
    """Where it could come on."""
    enemies, within, radius = state.standing(ENEMY[piece.side]), state.tape.within, _radius(piece)
    near = far = 0
    for point in state.points(piece.side):
        near, far = near | within[point.square, radius], far | within[point.square, radius + UNSEEN]
    hidden = (
        square
        for square in squares_in(far & ~near)
        if not any(state.terrain_map.sight(enemy.square, square, state.occupied) for enemy in enemies)
    )
    rivals = square_set(
        each.square for each in state.commanders.values() if each.side != piece.side and each.square != OFF
    )
    shut = state.held[ENEMY[piece.side]] | rivals
    if isinstance(piece, Group):
        shut |= state.occupied | state.ways(piece).closed | charges.frontage(state, ENEMY[piece.side])
    return (near | square_set(hidden)) & ~shut


def nearest_point(state: Battlefield, piece: Group, square: Square) -> Marker:
    return min(state.points(piece.side), key=lambda point: state.tape.ranges[square][point.square])
