"""What the figures in the pike-and-shot previews mean. `tests/previews.py` explains the form."""

from math import ceil

from game.core.actions import Action
from game.core.events import Changed, Removed
from game.rulesets.pike_and_shot.facts import Casualties, Fired
from game.rulesets.pike_and_shot.tasks import MoraleTest, Toll
from game.tabletop.facts import Losses
from tests.courses import Meaning

BEST_ON_A_SIX = ("smoke", "morale", "save")
"""The rolls that do no harm if they are high. All others do none if they are low."""


def meanings(state, action):
    if action.verb == "fire":
        return _volley(action.piece, action.target)
    if action.verb == "batter":
        return _battering(action.piece)
    if action.verb == "charge":
        return _charge(action.piece, action.target)
    return {}


def arrow(state, shown):
    """The chance of a casualty, if that unit were the next to fire."""
    unit = state.at[shown.start]
    if shown.end in state.at:
        target = state.at[shown.end].id
    else:
        target = next(each.id for each in state.commanders.values() if each.square == shown.end)

    def has_fired(course):
        return course.events and _shots_are_over(course)

    fire = Action("fire", unit.id, target)
    return Meaning(of=lambda course: _is_hurt(course, target), until=has_fired, answer=lambda course: fire)


def _all(course, face):
    return (face,) * len(course.wanted.dice)


def _harmless(course):
    return _all(course, 6 if course.state.step in BEST_ON_A_SIX else 1)


def _shots_are_over(course):
    return course.state.step not in ("smoke", "shot", "batter", "save", "toll")


def _is_hurt(course, name):
    return bool(course.find(Changed, Casualties.tag, piece=name) or course.find(Removed, piece=name))


def _lost_a_base(name):
    return lambda course: bool(course.find(Changed, Losses.tag, piece=name))


def _volley(unit, target):
    def shot(course):
        return course.roll(Fired.tag, piece=unit)

    def every_die_hits(course):
        return None if course.state.step == "save" else _all(course, 6)

    def first_save_is_over(course):
        return shot(course) and (course.roll("save") or course.state.step != "save" or _is_hurt(course, target))

    def share_saved(course):
        save = course.roll("save")
        return sum(die >= save.needed for die in save.dice) / len(save.dice) if save else 0

    def is_halved(course):
        hits = len(shot(course).dice)
        return (shot(course).kind.halved_to or hits) == ceil(hits / 2)

    whole = Meaning(of=None, until=lambda course: _shots_are_over(course) or _lost_a_base(target)(course))
    return {
        "roll": Meaning(of=shot, until=shot),
        "halved": Meaning(of=is_halved, until=shot, loaded=every_die_hits),
        "halved_by_smoke": _smoke_tells(unit),
        "saves": Meaning(of=share_saved, until=first_save_is_over, loaded=every_die_hits),
        "any_casualty": whole._replace(of=lambda course: _is_hurt(course, target)),
        "kills_general": whole._replace(of=lambda course: bool(course.find(Removed, piece=target))),
        "takes_a_base": whole._replace(of=_lost_a_base(target)),
    }


def _smoke_tells(unit):
    def test(course):
        return course.roll("smoke", piece=unit)

    def only_its_own(course):
        return None if course.state.pending[0].pieces == (unit,) else _harmless(course)

    return Meaning(of=lambda course: not test(course).success, until=test, loaded=only_its_own)


def _battering(guns):
    shot = Meaning(of=None, until=lambda course: course.roll(Fired.tag, piece=guns))
    return {
        "roll": shot._replace(of=shot.until),
        "breach": shot._replace(of=lambda course: bool(course.find(Changed, "breach"))),
    }


def _charge(unit, target):
    """Nothing more is ordered, nobody evades, and no other roll does any harm."""

    def strike(course):
        return course.roll("strike", piece=unit)

    return {
        "roll": Meaning(of=strike, until=strike, loaded=_harmless),
        "stopped_by_smoke": _smoke_tells(unit),
        "ferocity_takes_a_base": _test_at_contact(target, "ferocious", charger=unit),
        "points_take_a_base": _test_at_contact(unit, "pikes", charger=unit),
        "round_takes_a_base": _first_round(target),
        "reply_takes_a_base": _first_round(unit),
    }


def _test_at_contact(name, cause, charger):
    def is_the_test(task):
        return isinstance(task, MoraleTest) and (task.unit, task.cause, task.episode.piece) == (name, cause, charger)

    def is_over(course):
        has_begun = any(is_the_test(throw.state.pending[0]) for throw in course.throws)
        return has_begun and not any(map(is_the_test, course.state.pending))

    def only_the_test(course):
        return None if is_the_test(course.state.pending[0]) else _harmless(course)

    return Meaning(of=_lost_a_base(name), until=is_over, loaded=only_the_test)


def _first_round(name):
    """Whether the blows of the first round cost that unit a base, before any test of its morale."""

    def only_blows_at_it(course):
        step, task = course.state.step, course.state.pending[0]
        is_at_it = (step == "strike" and task.enemy == name) or (step == "save" and task.piece == name)
        return None if is_at_it else _harmless(course)

    def is_over(course):
        waiting = any(isinstance(task, Toll) and task.unit == name for task in course.state.pending)
        return _lost_a_base(name)(course) or (course.roll("strike", target=name) and not waiting)

    return Meaning(of=_lost_a_base(name), until=is_over, loaded=only_blows_at_it)
