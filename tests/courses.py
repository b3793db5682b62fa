"""Plays an action out on the real machine, over every fall of the dice, to find the true value of a figure.

`tests/previews.py` explains the `Meaning` that says how.
"""

from collections.abc import Callable
from math import log, sqrt
from random import Random
from statistics import pvariance
from typing import NamedTuple

from game.ai.rolls import possible_dice
from game.core.actions import END, Action
from game.core.dice import Roll
from game.core.events import Rolled, kind_name
from game.core.machine import Question, State

MOST_STEPS = 1500
"""A tree that takes more rolls and decisions than this is sampled instead."""
SAMPLES = 150
LONGEST = 200
"""A course of more rolls and decisions than this has missed the place where it should stop."""
SURPRISE = log(2 / 1e-7)
"""Sampling fails a true figure once in ten million times."""


class Throw(NamedTuple):
    """A roll that was made: the state that waited for it, and its events."""

    state: State
    roll: Roll
    events: tuple


class Course(NamedTuple):
    """One way in which things have gone since an action."""

    state: State
    events: tuple = ()
    throws: tuple[Throw, ...] = ()
    wanted: Question | Roll | None = None
    """None just after an action or a roll, before the machine has gone on."""

    def find(self, event_type, kind=None, **fields):
        """The events of a type that have that kind (a word, or a fact's tag) and those fields."""
        return [
            event
            for event in self.events
            if isinstance(event, event_type)
            and kind in (None, kind_name(event.kind))
            and all(getattr(event, name) == value for name, value in fields.items())
        ]

    def roll(self, kind=None, **fields):
        """The first such `Rolled` event, or None."""
        return next(iter(self.find(Rolled, kind, **fields)), None)


def at_a_decision(course):
    return isinstance(course.wanted, Question)


def passing(course):
    """Ends the step if that is allowed, and otherwise takes the first legal action."""
    return END if END in course.wanted.actions else course.wanted.actions[0]


def never(course):
    return None


class Meaning(NamedTuple):
    of: Callable[[Course], object]
    until: Callable[[Course], object] = at_a_decision
    answer: Callable[[Course], Action] = passing
    unless: Callable[[Course], object] = never
    loaded: Callable[[Course], tuple[int, ...] | None] = never


class Courses(NamedTuple):
    """The courses that were not dropped, each with its weight. Unless `is_exact`, they are a sample."""

    weighted: list[tuple[Course, float]]
    is_exact: bool

    def mean(self, of):
        total = sum(weight for _, weight in self.weighted)
        return sum(weight * float(of(course)) for course, weight in self.weighted) / total

    def allow(self, of, figure, slack):
        """Whether the true mean could be within `slack` of a figure."""
        mean = self.mean(of)
        nearest = min(max(mean, figure - slack), figure + slack)
        if abs(nearest - mean) < 1e-9:
            return True
        if self.is_exact:
            return False
        values = [of(course) for course, _ in self.weighted]
        count = len(values)
        if all(isinstance(value, bool) for value in values):
            return 0 < nearest < 1 and count * _divergence(mean, nearest) <= SURPRISE  # Chernoff's bound
        # This is the empirical Bernstein bound, with the span of the sample for that of the values.
        span = max(1, max(values) - min(values))
        return abs(nearest - mean) <= sqrt(2 * pvariance(values) * SURPRISE / count) + 3 * span * SURPRISE / count


def _divergence(seen, claimed):
    return sum(ours * log(ours / theirs) for ours, theirs in ((seen, claimed), (1 - seen, 1 - claimed)) if ours)


class TooLarge(Exception):
    pass


def play_out(machine, state, action, meaning, effort=1):
    """Every course that may follow an action, or a seeded sample if they are too many. The state is left alone."""
    start = Course(state.copy())
    if action:
        start = _acted(machine, start, action)
    try:
        return Courses(_every_course(machine, start, meaning, MOST_STEPS * effort), is_exact=True)
    except TooLarge:
        random = Random(str(action))
        sample = [_one_course(machine, start, meaning, random) for _ in range(round(SAMPLES * effort))]
        return Courses([(course, 1) for course in sample if course], is_exact=False)


def _every_course(machine, start, meaning, steps_left):
    ended, unfinished = [], [(start._replace(state=start.state.copy()), 1.0)]
    while unfinished:
        course, weight = unfinished.pop()
        course, is_over = _to_next_roll(machine, course, meaning)
        if is_over:
            if course:
                ended.append((course, weight))
            continue
        results = {}
        for dice, chance in _ways(course, meaning):
            steps_left -= 1
            if steps_left < 0:
                raise TooLarge
            after = rolled(machine, course, dice)
            results.setdefault(_effect(after, dice), [after, 0.0])[1] += weight * chance
        unfinished += results.values()
    return ended


def _ways(course, meaning):
    if dice := meaning.loaded(course):
        return [(dice, 1.0)]
    roll = course.wanted
    if roll.bands:
        roll = roll._replace(bands=tuple(min(max(1, band), roll.dice[0] + 1) for band in roll.bands))
    return (way for way in possible_dice(roll) if way.chance)


def _effect(course, dice):
    """What a roll came to. Two falls of the dice with one effect are followed as one."""
    _, roll, events = course.throws[-1]
    scoring = sum(die >= roll.bands[0] for die in dice) if roll.bands else None
    told = tuple(event._replace(dice=()) if isinstance(event, Rolled) else event for event in events)
    return told, scoring, course.state.pending


def _one_course(machine, start, meaning, random):
    course = start._replace(state=start.state.copy())
    while True:
        course, is_over = _to_next_roll(machine, course, meaning)
        if is_over:
            return course
        dice = meaning.loaded(course) or tuple(random.randint(1, sides) for sides in course.wanted.dice)
        course = rolled(machine, course, dice)


def _to_next_roll(machine, course, meaning):
    """The course at its next roll or at its end, and whether it is over. One that is dropped is None."""
    for _ in range(LONGEST - len(course.throws)):
        if meaning.unless(course):
            return None, True
        if meaning.until(course) or course.state.outcome:
            return course, True
        if isinstance(course.wanted, Roll):
            return course, False
        if course.wanted:
            action = meaning.answer(course)
            assert action in course.wanted.actions, f"the oracle's answer, {action}, is not legal"
            course = _acted(machine, course, action)
        else:
            events = []
            wanted = machine.settle(course.state, events)
            course = course._replace(events=(*course.events, *events), wanted=wanted)
    raise AssertionError("the oracle never says where to stop")


def _acted(machine, course, action):
    events = []
    machine.apply(course.state, action, events)
    return course._replace(events=(*course.events, *events), wanted=None)


def rolled(machine, course, dice):
    """A course that is waiting for a roll, just after those dice. Its own state is left alone."""
    state, events = course.state.copy(), []
    machine.resolve(state, dice, events)
    throw = Throw(course.state, course.wanted, tuple(events))
    return Course(state, (*course.events, *events), (*course.throws, throw))
