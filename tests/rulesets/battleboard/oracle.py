"""What the figures in the battleboard's previews mean. `tests/previews.py` explains the form."""

from game.core.actions import Action
from game.core.events import Began, Removed
from game.core.sides import SIDES
from game.rulesets.battleboard.fire import to_hit
from tests.courses import Meaning, passing

MISS = (6,)


def meanings(state, action):
    if action.verb == "move":
        return {"kills_a_leader": Meaning(of=lambda course: bool(course.find(Removed, "killed")), until=_risk_is_over)}
    if state.step == "return":
        return _shot(action.piece, "return")
    if state.step not in ("allocate", "hinder", "pursue"):
        return {}
    found = _tolls(state)
    if action.verb == "fire":
        found |= _attack(state, action.piece, action.target)
    elif action.target in state.attacks:  # guns support or hinder an attack that has been named
        found |= _attack(state, action.target, state.attacks[action.target])
    return found


def arrow(state, shown):
    (unit,) = [piece.id for piece in state.stacks[shown.start] if piece.kind.fights]
    return _shot(unit, "return" if state.step == "return" else None)["odds"]


def _risk_is_over(course):
    return course.state.step != "risk"


def _shot(unit, kind=None):
    """A unit's own die, if no more is named. Nothing that is rolled before it can matter, so all that is a miss."""

    def die(course):
        return course.roll(kind, piece=unit)

    def others_miss(course):
        return None if course.state.unrolled[0] == unit else MISS

    roll = Meaning(of=die, until=die, loaded=others_miss)
    return {"roll": roll, "odds": roll._replace(of=lambda course: die(course).success)}


def _attack(state, unit, target):
    def is_hit(name):
        return lambda course: bool(course.roll(target=name, success=True))

    def all_hinder(course):
        hindering = [each for each in course.wanted.actions if each.verb == "hinder" and each.target == unit]
        return hindering[0] if hindering else passing(course)

    def fires_back(course):
        wanted = Action("fire", target, unit)
        return wanted if wanted in course.wanted.actions else passing(course)

    def fires_elsewhere(course):
        """A plain "return fire" must be true even of an enemy who would rather fire at another."""
        others = [each for each in course.wanted.actions if each.target != unit]
        return others[0] if course.state.step == "return" else passing(course)

    def only_between_them(course):
        """Shots at others cannot matter."""
        board = course.state
        shots = board.returns if board.step == "return_dice" else board.attacks
        return None if shots[board.unrolled[0]] in (unit, target) else MISS

    exchange = Meaning(of=None, until=_last_shot_is_rolled, answer=fires_back, loaded=only_between_them)
    own = _shot(unit)
    return own | {
        "with_others": exchange._replace(of=is_hit(target)),
        "if_hindered": own["odds"]._replace(answer=all_hinder),
        "return_fire": exchange._replace(of=is_hit(unit), answer=fires_elsewhere),
        "if_fired_back_at": exchange._replace(of=is_hit(unit)),
    }


def _last_shot_is_rolled(course):
    board = course.state
    if board.step == "return_dice":
        return not board.unrolled
    return board.step not in ("allocate", "hinder", "attack_dice", "return", "pursue", "pursuit_dice")


def _tolls(state):
    """What each side loses by the end of the phase, if no more is named."""

    def phase_is_over(course):
        return course.find(Began) or course.state.step in ("storm", "pursue")

    whole = Meaning(of=None, until=phase_is_over, answer=_where_it_hurts_most)
    found = {}
    for side in SIDES:
        found[f"{side}_units"] = whole._replace(of=lambda course, side=side: _units_lost(state, course, side))
        found[f"{side}_points"] = whole._replace(of=lambda course, side=side: _points_lost(state, course, side))
        found[f"{side}_breaks"] = whole._replace(of=lambda course, side=side: _is_broken(course.state, side))
    return found


def _where_it_hurts_most(course):
    """Return fire goes to the enemy with the greatest number to hit, times twice its cost and its combat value."""
    board = course.state
    if board.step != "return":
        return passing(course)

    def harm(action):
        enemy = board.pieces[action.target]
        return to_hit(board, board.pieces[action.piece], enemy) * (2 * enemy.cost + enemy.kind.cv)

    return max(course.wanted.actions, key=harm)


def _units_lost(state, course, side):
    fallen = [state.pieces[event.piece] for event in course.find(Removed)]
    return sum(piece.side == side and piece.kind.fights for piece in fallen)


def _points_lost(state, course, side):
    return course.state.losses[side] - state.losses[side]


def _is_broken(board, side):
    """Rule 8: an army breaks with its last fighting unit, or, unless it is a garrison, at its share of losses."""
    if not board.fighting[side]:
        return True
    is_garrison = board.storm and side == "defender"
    return not is_garrison and 100 * board.losses[side] >= board.options.break_at * board.costs[side]
