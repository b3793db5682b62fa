"""What each figure in a preview of brigade orders means. See tests/previews.py."""

from game.core.actions import Action
from game.core.events import Aimed, Changed, Rolled
from game.core.grid import FACINGS
from game.core.modifiers import total
from game.rulesets.brigade_orders.steps.marching import legs_for
from game.rulesets.brigade_orders.tasks import Face, React
from tests.courses import Meaning

HIGHEST_AVERAGE = 5
"""The roll that counts as the most on an average die."""


def meanings(state, action):
    if action.verb in ("order", "at", "on", "by"):
        return _new_order()
    if action.verb in ("move", "face", "dice") and action.piece in state.units:
        return _march(state, action)
    if action.verb == "fire":
        return _shot(state, action.piece, action.target or state.current(React).enemy)
    if action.verb == "countercharge":
        return {"passes_test": _success_of("morale_test")}
    return _charge(action.piece, action.target) if action.verb == "charge" else {}


def arrow(state, arrow):
    """The shot is taken next."""
    shot = Action("fire", state.at[arrow.start].id, state.at[arrow.end].id)
    return _shot(state, shot.piece, shot.target)["any_hit"]._replace(answer=lambda course: shot)


def _has_rolled(course):
    return course.throws


def _success_of(kind):
    return Meaning(lambda course: course.roll(kind).success, until=lambda course: course.roll(kind))


def _new_order():
    def any_object(course):
        return next(action for action in course.wanted.actions if action.verb in ("at", "on"))

    def taken(course):
        return bool(course.find(Changed, "new_order"))

    return {"gets_through": Meaning(taken, until=_has_rolled, answer=any_object)}


def _march(state, action):
    """Until a facing is named, it is the one that needs the fewest turns."""
    before = state.units[action.piece]
    square = state.grid.named[action.target] if action.verb == "move" else state.current(Face).square

    def fewest_turns(course):
        legs = legs_for(course.state, course.state.current(Face)).values()
        return Action("face", before.id, FACINGS[min(legs, key=lambda leg: (leg.set_aside, leg.need)).facing])

    def after(course):
        return course.state.units[before.id]

    there = Meaning(lambda course: after(course).square == square, until=_has_rolled, answer=fewest_turns)
    found = {"gets_there": there, "takes_a_dp": there._replace(of=lambda course: after(course).dps > before.dps)}
    return {**found, "tag": there} if action.verb == "move" else found


def _shot(state, firer, target):
    def roll(course):
        return course.roll(piece=firer)

    def hits(course):
        if roll(course).kind == "skirmish":
            return sum(die >= roll(course).needed for die in roll(course).dice)
        return roll(course).kind.hits

    fired = Meaning(roll, until=roll)
    any_hit = fired._replace(of=lambda course: hits(course) > 0)
    found = {
        "roll": fired,
        "any_hit": any_hit,
        "two_hits": fired._replace(of=lambda course: hits(course) > 1),
        "kills": fired._replace(of=lambda course: course.state.units[target].figures < state.units[target].figures),
    }
    return found if state.units[firer].arm == "skirmishers" else {**found, "odds": any_hit}


def _charge(charger, target):
    def arrived(course):
        return any(dash.success for dash in course.find(Rolled, "pace", piece=charger))

    def is_settled(course):
        return not any(task.step in ("leave", "morale", "dash") for task in course.state.agenda)

    def best_dice(course):
        roll = course.wanted
        return (HIGHEST_AVERAGE,) * roll.averages + (6,) * (len(roll.dice) - roll.averages)

    def granting(*steps):
        return lambda course: best_dice(course) if course.wanted.why in steps else None

    def at_once(course):
        return arrived(course) and course.state.step == "contact"

    whole = Meaning(arrived, until=is_settled)
    going = whole._replace(loaded=granting("leave", "morale"))
    return {
        "tag": whole,
        "has_the_word": whole._replace(of=lambda course: bool(course.find(Aimed))),
        "passes_test": _success_of("morale_test")._replace(loaded=granting("leave")),
        "gets_there": going,
        "first_die": going._replace(of=at_once),
        **_melee_as_they_are(charger, target, granting("leave", "morale", "dash")),
    }


def _melee_as_they_are(charger, target, unharmed):
    """The charge arrives with no DP, its target stands, and the melee is fought before anything else can happen."""

    def is_fought(course):
        state = course.state
        if state.step in ("contact", "react"):
            state.go_to("melees")
            joined = {unit.id for unit in state.combat(state.units[target])}
            state.fights = tuple(fight for fight in state.fights if fight.target in joined)
        return len(scores(course)) == 2

    def scores(course):
        rolls = course.find(Rolled, "clash") + course.find(Rolled, "answer")
        return {roll.piece: roll for roll in rolls if roll.piece in (charger, target)}

    def margin(course):
        made = {name: sum(roll.dice) + total(roll.modifiers) for name, roll in scores(course).items()}
        return made[charger] - made[target]

    def loaded(course):
        """The dice of other units cannot change these two scores."""
        if course.wanted.why in ("clash", "answer"):
            return None if course.state.agenda[0].unit in (charger, target) else (3, 3)
        return unharmed(course)

    fought = Meaning(lambda course: scores(course)[charger], until=is_fought, loaded=loaded)
    return {
        "roll": fought,
        "odds": fought._replace(of=lambda course: margin(course) > 0),
        "loses": fought._replace(of=lambda course: margin(course) < 0),
        "The enemy adds": fought._replace(of=lambda course: total(scores(course)[target].modifiers)),
    }
