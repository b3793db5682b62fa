"""What the figures in the Napoleonic previews mean. `tests/previews.py` explains the form."""

from game.core.actions import Action
from game.core.events import Aimed, Changed, Moved, Removed
from game.core.grid import FACINGS
from tests.courses import Meaning


def meanings(state, action):
    if action.verb == "fire":
        return _volley(action.piece, action.target)
    if action.verb == "charge":
        return _charge(state, action.piece, action.target)
    if action.verb in ("move", "turn", "face", "then", "form", "rally") and action.piece in state.units:
        return _order(state, action)
    return {}


def arrow(state, shown):
    """When the step is ended, the unit fires at that target. Earlier fire does its worst, which must not matter."""
    unit, target = state.at[shown.start].id, state.at[shown.end].id

    def own_shot(course):
        return course.roll("volley", piece=unit, target=target)

    def is_over(course):
        return own_shot(course) and course.state.step != "save"

    def others_hit(course):
        task = course.state.agenda[0]
        if {task.unit, task.enemy} == {unit, target}:
            return None
        return _all(course, 5 if course.state.step == "shot" else 1)

    def hurts(course):
        return bool(_since(course, own_shot(course)).find(Changed, "losses", piece=target))

    return Meaning(of=hurts, until=is_over, loaded=others_hit)


def _all(course, face):
    return (face,) * len(course.wanted.dice)


def _since(course, event):
    """The course with only the events from that one on, or with none if it has not happened."""
    return course._replace(events=course.events[course.events.index(event) :] if event else ())


def _volley(unit, target):
    def shot(course):
        return course.roll("volley", piece=unit)

    def befell(kind):
        return lambda course: bool(course.find(Changed, kind, piece=target))

    def one_hit(course):
        return (6, *_all(course, 1)[1:]) if course.state.step == "shot" else None

    whole = Meaning(of=shot, until=lambda course: shot(course) and course.state.step != "save")
    return {
        "roll": whole,
        "saves": whole._replace(of=lambda course: not befell("losses")(course), loaded=one_hit),
        "any_casualty": whole._replace(of=befell("losses")),
        "disorders": whole._replace(of=befell("disordered")),
        "shakes": whole._replace(of=befell("shaken")),
    }


def _command(course):
    return course.roll("command")


def _is_blunder(course):
    return _command(course) and sum(_command(course).dice) == 12


def _order_is_over(course):
    return _is_blunder(course) or (_command(course) and not course.state.agenda)


def _order(state, action):
    """A move keeps the unit's facing. What a blunder happens to do does not count."""
    unit = state.units[action.piece]
    square, formation = unit.square, ""
    if state.step == "face":
        square, formation = state.agenda[0].square, state.agenda[0].then_form
    if action.verb == "move":
        square = state.grid.named[action.target]
    if action.verb in ("then", "form"):
        formation = action.target

    def obeyed(course):
        goes_anyway = unit.formation in ("march_column", "limbered") and action.verb != "rally"
        return not _is_blunder(course) and (_command(course).success or goes_anyway)

    def done(course):
        now = course.state.units[unit.id]
        return obeyed(course) and now.square == square and formation in ("", now.formation)

    order = Meaning(
        of=obeyed, until=_order_is_over, answer=lambda course: Action("face", unit.id, FACINGS[unit.facing])
    )
    return {"obeyed": order, "done": order._replace(of=done)}


def _charge(state, unit, target):
    def gets_there(course):
        return bool(course.find(Aimed, "charge", piece=unit)) and not _is_blunder(course)

    def falls_short(course):
        return _order_is_over(course) and not gets_there(course)

    def is_met(course):
        """The charge has got home, and all that it set off is over."""
        waiting = [task for task in course.state.agenda if task.step not in ("march", "charge", "stray")]
        return gets_there(course) and (not waiting or course.state.step == "strike")  # a sweep is fought at once

    def harmless(course):
        """Fire misses, hits are saved and tests are passed."""
        if course.state.step in ("shot", "save", "test"):
            return _all(course, 1 if course.state.step == "shot" else 6)
        return None

    def quiet_until_its_combat(course):
        if in_its_combat(course):
            return None
        return _all(course, 1) if course.state.step == "strike" else harmless(course)

    def in_its_combat(course):
        scores = [task for task in course.state.agenda if task.step == "score"]
        return any(each.id == unit for task in scores for each in task.combatants)

    def own_blows(course):
        return course.roll("strike", piece=unit)

    def its_score(course):
        return next(iter(_since(course, own_blows(course)).find(Changed, "scored")), None)

    def is_not_fought_as_it_stood(course):
        if own_blows(course):
            return False
        if falls_short(course) or (is_met(course) and (unit, target) not in course.state.fights):
            return True
        moves = course.find(Moved, "blunder") if state.step == "stray" else []
        fighting = _since(course, course.roll("strike"))
        return bool(moves or fighting.find(Moved) or fighting.find(Removed))

    def margin(course):
        score = its_score(course)
        lead = score.kind.own - score.kind.enemy
        return lead if course.state.units[score.piece].side == state.units[unit].side else -lead

    def only_its_fire(course):
        return harmless(course) if course.state.step == "test" else None

    arriving = Meaning(of=gets_there, until=lambda course: gets_there(course) or falls_short(course))
    met = Meaning(of=None, until=is_met, unless=falls_short, loaded=harmless)
    combat = Meaning(of=None, until=its_score, unless=is_not_fought_as_it_stood, loaded=quiet_until_its_combat)
    hurt = met._replace(of=lambda course: bool(course.find(Changed, "losses", piece=unit)), loaded=only_its_fire)

    def blows_miss(course):
        return _all(course, 1) if course.state.step == "strike" else harmless(course)

    return {
        "gets_there": arriving,
        "closing_fire_hurts": hurt,
        "forms_square": met._replace(of=lambda course: course.state.units[target].formation == "square"),
        "does_not_stand": met._replace(of=lambda course: (unit, target) not in course.state.fights),
        "roll": combat._replace(of=own_blows, until=own_blows, loaded=blows_miss),
        "wins": combat._replace(of=lambda course: margin(course) > 0),
        "loses": combat._replace(of=lambda course: margin(course) < 0),
    } | ({"tag": arriving} if state.step == "orders" else {})
