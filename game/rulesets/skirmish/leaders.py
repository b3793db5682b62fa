"""What a leader may spend his initiatives on, and where his groups come on (rule 6)."""

from game.core.actions import Refusal
from game.core.grid import Square, SquareSet, square_set, squares_in
from game.core.sides import ENEMY
from game.rulesets.skirmish import formations, movement
from game.rulesets.skirmish.country import SCALE, Mover
from game.rulesets.skirmish.formations import Station
from game.rulesets.skirmish.state import BONUS, Battlefield, Formation
from game.rulesets.skirmish.units import ACTIVATED, AGAIN, SKIRMISH, Group
from game.tabletop import charges
from game.tabletop.field import OFF, Commander, Marker
from game.tabletop.handfuls import DIE
from game.tabletop.paths import Reach, reach

RANGE = 3
"""Inches, for each level of status."""
NEAR, SKIRMISHING, UNSEEN = 6, 9, 6
"""Inches from a deployment point."""
DICE = 2


def command_range(leader: Commander) -> int:
    return RANGE * leader.rating


def in_play(field: Battlefield, leader: Commander) -> bool:
    """Whether he has a card in the deck."""
    return leader.square != OFF or (leader.id in field.waiting and bool(field.points(leader.side)))


def his_own(field: Battlefield, leader: Commander) -> list[Group]:
    """The groups of the formation that he is part of."""
    return field.body(field.units[leader.unit]) if leader.unit else []


def spent_mark(field: Battlefield) -> str:
    """What shows that a group cannot be activated now."""
    return AGAIN if field.command and field.command.how == BONUS else ACTIVATED


def bar_to_activating(field: Battlefield, unit: Group) -> Refusal | None:
    if unit.broken:
        return Refusal("A broken group only runs", "11.2")
    if any(spent_mark(field) in each.marks for each in field.body(unit)):
        return Refusal("A group or formation is activated once in a turn", "6.3")
    return None


def bar_to_commanding(field: Battlefield, leader: Commander, unit: Group) -> Refusal | None:
    groups = field.body(unit)
    if all(field.tape.ranges[leader.square][each.square] > command_range(leader) for each in groups):
        return Refusal(f'That is beyond his command range of {command_range(leader)}"', "6.1")
    if senior := [each for each in field.leaders_with(groups) if each.rating > leader.rating]:
        return Refusal(f"{senior[0].id} is with it, and is his senior", "6.1")
    return None


def bar_to_rallying(field: Battlefield, leader: Commander, unit: Group) -> Refusal | None:
    if unit not in his_own(field, leader):
        return Refusal("He rallies only the group that he is with, or another of its formation", "6.2")
    if unit.broken:
        return Refusal("A broken group cannot be rallied", "11.2")
    return None if unit.shock else Refusal("It has no shock", "6.2")


def bar_to_combining(field: Battlefield, unit: Group, other: Group) -> Refusal | None:
    if other == unit or other not in field.body(unit) or other.kind != unit.kind:
        return Refusal("Only two groups of one kind, in one formation, can be combined", "6.2")
    return None if unit.weakened and other.weakened else Refusal("Both must be at half strength or less", "6.2")


def within_an_inch(field: Battlefield, host: Group, unit: Group) -> bool:
    return any(field.in_contact(each, unit) for each in field.body(host))


def joining(field: Battlefield, host: Group, unit: Group) -> tuple[Formation, Station] | Refusal:
    if host == unit or field.formation(unit).shape or unit.arm != host.arm or not unit.kind.shapes:
        return Refusal("A lone group joins others of its own arm: line troops, horse or a war band", "7.2")
    if unit.broken or host.broken or unit.gait != host.gait:
        return Refusal("Groups that are broken, or at different gaits, cannot form", "7.2")
    if all(field.tape.ranges[each.square][unit.square] > SCALE for each in field.body(host)):
        return Refusal("They must be in neighbouring squares", "7.2")
    if not within_an_inch(field, host, unit) and (
        bar := bar_to_activating(field, unit) or bar_to_activating(field, host)
    ):
        return bar
    shut = field.occupied | charges.forbidden(field, unit, charges.frontage(field, ENEMY[unit.side]))
    for formation, station in formations.joining(field, host, unit):
        if station.square == unit.square or (
            not shut >> station.square & 1 and field.ways(unit).cost(unit.square, station.square, 0)
        ):
            return formation, station
    return Refusal("There is no place for it in that formation", "7.2")


def walk(field: Battlefield, leader: Commander) -> Reach:
    ways = field.country.ways[Mover(afoot=True, tolled=True)]
    return reach(ways, leader.square, DICE * DIE, field.held[ENEMY[leader.side]], 0)


def to_come(field: Battlefield, leader: Commander) -> list[Group]:
    """The groups of his command that could still be brought on."""
    groups = (each for each in field.army(leader.side) if each.brigade == leader.brigade)
    return [each for each in groups if each.id in field.waiting] if field.points(leader.side) else []


def _radius(piece: Group | Commander) -> int:
    return SKIRMISHING if isinstance(piece, Group) and piece.arm == SKIRMISH else NEAR


def entry_bar(field: Battlefield, piece: Group | Commander, square: Square) -> Refusal:
    """Why a square is not among its `entries`."""
    if isinstance(piece, Group) and (bar := movement.ground_bar(field, piece, square)):
        return bar
    if square in field.at or charges.frontage(field, ENEMY[piece.side]) >> square & 1:
        return Refusal("It comes on in a free square, and not in front of a formed enemy", "6.4")
    if any(each.square == square and each.side != piece.side for each in field.commanders.values()):
        return Refusal("An enemy leader is there", "6.4")
    near = _radius(piece)
    return Refusal(f'It comes on within {near}" of a deployment point, or {near + UNSEEN}" if no enemy sees it', "6.4")


def entries(field: Battlefield, piece: Group | Commander) -> SquareSet:
    """Where it could come on."""
    enemies, within, radius = field.standing(ENEMY[piece.side]), field.tape.within, _radius(piece)
    near = far = 0
    for point in field.points(piece.side):
        near, far = near | within[point.square, radius], far | within[point.square, radius + UNSEEN]
    hidden = (
        square
        for square in squares_in(far & ~near)
        if not any(field.country.sight(enemy.square, square, field.occupied) for enemy in enemies)
    )
    rivals = square_set(
        each.square for each in field.commanders.values() if each.side != piece.side and each.square != OFF
    )
    shut = field.held[ENEMY[piece.side]] | rivals
    if isinstance(piece, Group):
        shut |= field.occupied | field.ways(piece).closed | charges.frontage(field, ENEMY[piece.side])
    return (near | square_set(hidden)) & ~shut


def nearest_point(field: Battlefield, piece: Group, square: Square) -> Marker:
    return min(field.points(piece.side), key=lambda point: field.tape.ranges[square][point.square])
