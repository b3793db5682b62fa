"""What the figures in the skirmish's previews mean. `tests/previews.py` explains the form."""

from game.core.actions import Action
from game.core.events import Removed, Rolled
from game.core.sides import ENEMY
from game.rulesets.skirmish.steps import MACHINE
from tests.courses import Meaning, passing

PACES = ("1", "2", "3", "4", "run", "canter", "gallop")


def meanings(state, action):
    if action.verb == "fire":
        return _fire()
    if action.verb == "evade":
        return _evasion(action.piece)
    if action.verb == "wheel":
        return {"comes_round": _arrival()}
    if action.verb == "move" and action.piece in state.commanders:
        return dict.fromkeys(("gets_there", "tag"), _arrival())
    if action.verb not in ("move", "charge", "pace"):
        return {}
    found = {f"pace_{pace}": _arrival(pace) for pace in PACES}
    if action.verb == "move":
        return found | {"tag": _arrival()._replace(answer=_as_the_window_would)}
    return found | {"gets_there": _arrival()} | _fisticuffs(state.units[action.piece].side)


def _has_to_come(course, *steps):
    return any(task.step in steps for task in course.state.agenda)


def _all(course, face):
    return (face,) * len(course.wanted.dice)


def _at_pace(pace=""):
    """Takes that pace, or else the fastest; and declines all else, so that nobody evades or plays a card."""

    def answer(course):
        if course.state.step != "pace":
            return passing(course)
        fastest = max(course.wanted.actions, key=lambda action: PACES.index(action.target))
        return Action("pace", fastest.piece, pace or fastest.target)

    return answer


def _as_the_window_would(course):
    """Takes the pace that a click on the square takes."""
    return MACHINE.completion(course.state) or passing(course)


def _arrival(pace=""):
    """A charger that is beside its enemy gets there with no roll."""

    def gets_there(course):
        roll = course.roll("march")
        return roll.success if roll else _has_to_come(course, "contact")

    def is_settled(course):
        return course.roll("march") or _has_to_come(course, "contact")

    return Meaning(of=gets_there, until=is_settled, answer=_at_pace(pace))


def _fisticuffs(side):
    """The first round, once the charge has arrived. A defeat by one is a draw if all the losers are stubborn."""

    def blows(course, striker):
        return course.roll("blows", side=striker)

    def is_over(course):
        if _has_to_come(course, "pace", "march", "contact", "return_blows"):
            return False
        return not any(task.step == "blows" and task.round == 1 for task in course.state.agenda)

    def arrives(course):
        return None if course.state.step in ("blows", "return_blows") else _all(course, 6)

    def wins(striker):
        def of(course):
            ours, theirs = (blows(course, each) for each in (striker, ENEMY[striker]))
            lead = (ours.kind.kills if ours else 0) - (theirs.kind.kills if theirs else 0)
            if lead != 1:
                return lead > 1
            before = next(throw.state for throw in course.throws if throw.state.fights)
            losers = [before.units[name] for fight in before.fights for name in fight]
            return not all("stubborn" in unit.traits for unit in losers if unit.side != striker)

        return of

    def enemys_dice(course):
        roll = blows(course, ENEMY[side])
        return len(roll.dice) if roll else 0

    fought = Meaning(of=wins(side), until=is_over, answer=_at_pace(), loaded=arrives)
    harmless = fought._replace(loaded=lambda course: arrives(course) or _all(course, 1))
    return {
        "odds": fought,
        "loses": fought._replace(of=wins(ENEMY[side])),
        "roll": harmless._replace(of=lambda course: blows(course, side)),
        "The enemy's dice": harmless._replace(of=enemys_dice),
    }


def _fire():
    """All but the chance of a kill is for the first volley, which is over once its task and its kills have gone."""

    def volleys(course):
        return [task for task in course.state.agenda if task.step == "volley"]

    count = []

    def first_is_over(course):
        count.append(len(volleys(course)))
        return len(volleys(course)) < count[0] and not _has_to_come(course, "kills")

    def effects(course):
        return [event.kind for event in course.find(Rolled, "effect")]

    def kills_a_man(course):
        return any(effect.kills for effect in effects(course))

    def all_is_told(course):
        return kills_a_man(course) or not _has_to_come(course, "volley", "kills")

    def shocks_with_every_die(course):
        return _all(course, 5 if course.state.step == "kills" else 6)

    first = Meaning(of=None, until=first_is_over)
    shocking = first._replace(
        loaded=shocks_with_every_die, unless=lambda course: first_is_over(course) and not effects(course)
    )
    return {
        "roll": first._replace(of=lambda course: course.roll("volley"), loaded=lambda course: _all(course, 1)),
        "Shock to expect": first._replace(of=lambda course: sum(effect.shock for effect in effects(course))),
        "Kills to expect": first._replace(of=lambda course: sum(effect.kills for effect in effects(course))),
        "Shock on,": shocking._replace(of=lambda course: course.roll("effect").needed),
        "Shock doubled:": shocking._replace(
            of=lambda course: effects(course)[0].shock / len(course.roll("effect").dice)
        ),
        "Other groups' dice": Meaning(
            of=lambda course: sum(task.volley.dice_count for task in volleys(course)[1:]), until=lambda course: True
        ),
        "kills": Meaning(of=kills_a_man, until=all_is_told),
    }


def _evasion(name):
    """Any others who are asked stand."""

    def is_settled(course):
        return not _has_to_come(course, "contact", "follow_up")

    def must_fight(course):
        return any(name in fight for fight in course.state.fights)

    def spares_morale(course):
        return (1,) if course.state.step == "setback" else None

    run = Meaning(of=must_fight, until=is_settled, loaded=spares_morale)
    return {"caught": run, "leaves": run._replace(of=lambda course: bool(course.find(Removed, piece=name)))}
