"""What the network is told of a position: facts about each stack, each pair of stacks, and the whole scene.

Nothing here says whether a fact is good or bad; that is learned. Every feature is a small number that picks a row of
weights, so any change to this file needs the marshal trained again. See `elementwise.py` for why it has no `if`.
"""

from typing import NamedTuple

import numpy as np

from game.rulesets.battleboard.marshal.elementwise import Numbers, code, contains, count, flag, limited, misses, where
from game.rulesets.battleboard.marshal.land import (
    FARTHEST,
    FOOT,
    GUNS,
    LEADER,
    LIGHT_HORSE,
    TOUCH,
    Land,
    one_move,
    spread,
    steps_to,
)
from game.rulesets.battleboard.terrain import GRID

MOVE, REACT, ALLOCATE, HINDER, DICE = range(5)
NO_UNIT = 7
"""The kind of a stack that has only attachments. The fighting kinds are numbered as in units.yaml."""
NO_TARGET = -1
NO_WORK, MAY_BRIDGE, MAY_DIG = range(3)
UNBREAKABLE = 99

STACK_FEATURES = 16
SCENE_FEATURES = 10

# The codes of a relation between two stacks. Each group begins where the one before it ends.
UNRELATED = 0
THREATS = 1
SHOTS = THREATS + 9 * 4 * 7 * 4
OVERRUNS = SHOTS + 7 * 7
FRIENDS = OVERRUNS + 9
RELATIONS = FRIENDS + 2 * 2 * 6 * 2 * 2

WITHIN = np.array(
    [
        [
            sum(1 << other for other in GRID.squares if max(map(abs, GRID.offset(square, other))) <= radius)
            for radius in range(1, 6)
        ]
        for square in GRID.squares
    ]
)
"""By square: the squares within one, two, three, four and five steps of it on a bare board."""
DUSK = np.array([0, 1, 2, 3, 4, 4, 5, 5, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 9])
"""By the phases left before nightfall: how light it still is. The last phases matter most, so each has its own."""


class Scene(NamedTuple):
    """The position as a whole. "Our" side is the phasing one."""

    step: Numbers
    we_attack: Numbers
    phases_left: Numbers
    """How many phases come after this one."""
    our_units: Numbers
    their_units: Numbers
    our_light_horse: Numbers
    their_light_horse: Numbers
    our_squares: Numbers
    their_squares: Numbers
    our_loss: Numbers
    their_loss: Numbers
    our_cost: Numbers
    their_cost: Numbers
    our_breaking_point: Numbers
    their_breaking_point: Numbers


class Stack(NamedTuple):
    """All that stands in one square."""

    square: Numbers
    ours: Numbers
    kind: Numbers
    gait: Numbers
    """The gait of its unit, or else of its quickest attachment."""
    cost: Numbers
    """The cost of its unit."""
    power: Numbers
    """Its number to hit, before the target's ground is counted."""
    leader: Numbers
    leader_may_move: Numbers
    light_guns: Numbers
    attached_worth: Numbers
    work: Numbers
    moved: Numbers
    armed: Numbers
    """Whether it has yet to use its fire in this phase: for the other side, whether it would fire back."""
    target: Numbers
    """The square that it has named."""


class Mobility(NamedTuple):
    """What a stack could do from where it stands."""

    reach: Numbers
    """Where its next move could end."""
    further: Numbers
    """Where horse could be after two moves."""
    arc: Numbers
    """The squares that it can attack without moving."""
    pinned: Numbers
    ready: Numbers
    """Whether it can still move before this phase's dice."""
    tempo: Numbers
    """One of nine cases: whose phase it is, how far the phase has gone, and what the stack may still do in it."""


class Zones(NamedTuple):
    """Where the units of a stack's enemy could move."""

    ever: Numbers
    in_this_phase: Numbers


def mobility(land: Land, scene: Scene, stack: Stack) -> Mobility:
    """Where a stack could move and attack, and whether it may still do so in this phase."""
    here = 1 << stack.square
    is_unit = stack.kind != NO_UNIT
    is_horse = stack.gait <= LIGHT_HORSE
    enemies = where(stack.ours, scene.their_units, scene.our_units)
    enemy_light_horse = where(stack.ours, scene.their_light_horse, scene.our_light_horse)
    enemy_squares = where(stack.ours, scene.their_squares, scene.our_squares)
    pinners = where(stack.gait == LIGHT_HORSE, enemy_light_horse, enemies)
    pins = where(stack.gait == LEADER, 0, spread(pinners, land.steps, TOUCH))
    stops = pins | enemy_squares
    closed = where(is_unit, scene.our_units | scene.their_units, enemy_squares | here)

    pinned = contains(pins, stack.square)
    reach = where(pinned, 0, one_move(land, stack.gait, here, stops) & ~closed)
    its_step_is_to_come = where(stack.ours, flag(scene.step == MOVE), flag(is_horse & (scene.step <= REACT)))
    ready = its_step_is_to_come & flag(reach) & (1 - stack.moved)
    moves_twice = flag(is_horse) & (stack.ours | ready)
    further = where(moves_twice, one_move(land, stack.gait, reach & ~stops, stops) & ~closed, 0)
    arc = where(stack.gait == GUNS, land.gun_reach[stack.square], land.touching[stack.square])

    before_fire = where(scene.step == MOVE, ready, 2)
    our_tempo = where(scene.step <= REACT, before_fire, 3 + (stack.armed & flag(scene.step == ALLOCATE)))
    their_tempo = where(ready, 5 + scene.step, 7 + flag(scene.step > REACT))
    tempo = where(stack.ours, our_tempo, their_tempo)
    return Mobility(reach, further, where(is_unit, arc, 0), pinned, ready, tempo)


def number_to_hit(land: Land, unit: Stack, target: Stack, across_a_line: Numbers) -> Numbers:
    """What one stack's unit would need to hit another's (rule 6.3). `across_a_line` is 1 or 0."""
    dug_in = contains(land.earthworks, target.square) & flag(target.gait > LIGHT_HORSE)
    against_guns = land.gun_cover[target.square] + dug_in
    cover = where(unit.gait == GUNS, against_guns, land.cover[target.square] + across_a_line)
    return limited(unit.power - (unit.light_guns & dug_in) - cover, 6)


def friendship(land: Land, stack: Stack, able: Mobility, friend: Stack) -> Numbers:
    """The relation of a stack to another of its side: whether it touches it, or as attachments could join it."""
    touches = contains(land.touching[stack.square], friend.square)
    may_join = contains(able.reach, friend.square) & flag(stack.kind == NO_UNIT)
    facts = ((touches, 1), (may_join, 1), (stack.gait, 5), (able.ready, 1), (stack.armed, 1))
    return where(touches | may_join, FRIENDS + code(facts), UNRELATED)


def overrun(stack: Stack, able: Mobility, attachments: Stack) -> Numbers:
    """The relation of a stack to enemy attachments that have no unit with them."""
    possible = contains(able.reach, attachments.square) & flag(stack.kind != NO_UNIT)
    return where(possible, OVERRUNS + able.tempo, UNRELATED)


def threat(land: Land, unit: Stack, able: Mobility, enemy: Stack, enemy_able: Mobility) -> Numbers:
    """The relation of a stack to an enemy unit: how soon it could attack, on what number, and what would come back."""
    beside = land.touching[enemy.square]
    posts = where(unit.gait <= FOOT, able.reach & beside, 0)
    in_arc = contains(able.arc, enemy.square)
    after_moving = where(posts, limited(count(posts), 2), 3)
    soonest = where(in_arc, 0, after_moving)

    origins = where(in_arc, 1 << unit.square, where(posts, posts, beside))
    across_a_line = flag(origins & land.clear[enemy.square] == 0)
    number = number_to_hit(land, unit, enemy, across_a_line)
    may_answer = contains(enemy_able.arc, unit.square) & (enemy.armed | enemy.ours)
    answer_here = may_answer * number_to_hit(land, enemy, unit, across_a_line)
    answer = where(in_arc, answer_here, enemy.power - across_a_line)

    named = SHOTS + code(((number, 6), (answer, 6)))
    possible = THREATS + code(((able.tempo, 8), (soonest, 3), (number, 6), ((answer + 1) >> 1, 3)))
    threatens = in_arc | posts | able.further & beside
    return where(unit.target == enemy.square, named, where(threatens, possible, UNRELATED))


def attackers_lead(scene: Scene) -> Numbers:
    """The attacker has the smaller share lost if this is above 0. It falls by one with each point that he loses."""
    attackers_loss = where(scene.we_attack, scene.our_loss, scene.their_loss)
    defenders_loss = where(scene.we_attack, scene.their_loss, scene.our_loss)
    attackers_cost = where(scene.we_attack, scene.our_cost, scene.their_cost)
    defenders_cost = where(scene.we_attack, scene.their_cost, scene.our_cost)
    level_loss: Numbers = (defenders_loss * attackers_cost + defenders_cost - 1) // defenders_cost
    return level_loss - attackers_loss


def night_is_ours(land: Land, scene: Scene) -> Numbers:
    """Whether the phasing side would win if night fell now."""
    attacker_would_win = flag((attackers_lead(scene) > 0) & (land.fortified == 0))
    return flag(attacker_would_win == scene.we_attack)


def stack_features(
    land: Land, scene: Scene, stack: Stack, able: Mobility, enemy: Zones, our_night: Numbers
) -> tuple[Numbers, ...]:
    """The STACK_FEATURES codes that describe one stack. `our_night` is what `night_is_ours` gives."""
    square = stack.square
    gait = stack.gait
    ours = stack.ours
    is_unit = flag(stack.kind != NO_UNIT)
    is_horse = flag(gait <= LIGHT_HORSE)
    friends = where(ours, scene.our_units, scene.their_units) & ~(1 << square)
    enemies = where(ours, scene.their_units, scene.our_units)
    beside = land.touching[square]
    safe = able.reach & ~spread(enemy.ever | enemies, land.steps, TOUCH)

    to_enemy = steps_to(land, gait, square, spread(enemies, land.steps, TOUCH))
    to_friend = steps_to(land, LEADER, square, friends)
    to_hill = where(gait == GUNS, 1 + steps_to(land, gait, square, land.hills & ~enemies), 0)
    as_the_crow_flies = misses(WITHIN[square], enemies)

    behind = flag(our_night != ours)
    dusk = DUSK[limited(scene.phases_left, len(DUSK) - 1)]
    moves_left = (scene.phases_left + 1 - ours) // 2 + able.ready
    time_in_hand = moves_left * (1 + 2 * is_horse) - to_enemy

    storm = flag(land.fortified)
    attacks = flag(ours == scene.we_attack)
    inside = contains(land.fortified, square)
    at_the_gate = flag(beside & where(inside, ~land.fortified, land.fortified))
    to_prize = steps_to(land, gait, square, where(land.citadels, land.citadels, land.fortified))
    may_enter = flag(able.reach & land.fortified)
    may_take_citadel = flag(able.reach & land.citadels)

    return (
        code(((stack.kind, NO_UNIT), (able.tempo, 8))),
        code(((stack.power, 8), (ours, 1), (able.pinned, 1), (stack.armed, 1))),
        code(((land.terrain[square], 6), (gait, 5), (ours, 1))),
        code(((stack.leader, 3), (count(beside & friends), 2), (stack.leader_may_move, 1), (is_unit, 1))),
        code(((stack.light_guns, 1), (stack.attached_worth, 9), (is_unit, 1))),
        code(((stack.cost, 4), (stack.work, 2), (contains(land.banks, square), 1), (behind, 1))),
        code(((count(beside & ~(friends | enemies)), 8), (ours, 1), (flag(able.reach & land.sheltered), 1))),
        code(((to_enemy, FARTHEST), (behind, 1), (is_horse, 1), (dusk // 3, 3))),
        code(((count(beside & enemy.ever), 4), (count(beside & enemy.in_this_phase), 4), (ours, 1))),
        code(((count(able.reach), 8), (count(safe), 3), (able.ready, 1), (ours, 1))),
        code(((to_enemy, FARTHEST), (as_the_crow_flies, 5), (flag(stack.work == MAY_BRIDGE), 1))),
        code(((time_in_hand + 2, 11), (behind, 1), (is_unit, 1), (flag(to_enemy == FARTHEST), 1))),
        code(((to_friend, 6), (gait, 5), (ours, 1))),
        code(((to_hill, 6), (where(gait == GUNS, count(able.arc & enemies), 0), 3), (is_unit, 1))),
        storm * (1 + code(((to_prize, 9), (attacks, 1), (inside, 1), (is_unit, 1), (is_horse, 1)))),
        storm * (1 + code(((attacks, 1), (inside, 1), (at_the_gate, 1), (may_enter, 1), (may_take_citadel, 1)))),
    )


def scene_features(land: Land, scene: Scene, our_night: Numbers) -> tuple[Numbers, ...]:
    """The SCENE_FEATURES codes that describe the position as a whole. `our_night` is what `night_is_ours` gives."""
    storm = flag(land.fortified)
    we_attack = scene.we_attack
    dusk = DUSK[limited(scene.phases_left, len(DUSK) - 1)]
    lodged = count(where(we_attack, scene.our_units, scene.their_units) & land.fortified)
    our_lead = 20 * scene.their_loss // scene.their_cost - 20 * scene.our_loss // scene.our_cost
    return (
        code(((scene.step, DICE), (we_attack, 1), (storm, 1), (our_night, 1))),
        code(((dusk, 9), (our_night, 1), (storm, 1), (flag(scene.step > REACT), 1))),
        code(((scene.our_breaking_point - scene.our_loss, 26),)),
        code(((scene.their_breaking_point - scene.their_loss, 26),)),
        code(((count(scene.our_units), 13),)),
        code(((count(scene.their_units), 13),)),
        (1 - storm) * (1 + code(((attackers_lead(scene) + 7, 15), (we_attack, 1), (dusk // 2, 4)))),
        storm * (1 + code(((lodged, 5), (we_attack, 1), (flag(land.citadels), 1)))),
        code(((our_lead + 14, 28),)),
        code(((scene.our_cost // 5, 7), (scene.their_cost // 5, 7))),
    )
