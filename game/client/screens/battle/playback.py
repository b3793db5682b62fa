"""Events shown one at a time. The battle is already past them, so skipping loses nothing."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.client.screens.battle.table import Logged
from game.client.sound import sounds_of
from game.core.events import Aimed, Event, Moved, Removed, Rolled
from game.core.view import Counter, Line, View

PACES = {"off": 0.0, "fast": 0.5, "normal": 1.0, "slow": 1.7}
STEP, ROLL, HANDFUL, BRIEF, FALL, PAUSE = 0.2, 1.7, 1.2, 0.8, 0.6, 0.45
LONG_MARCH = 3
"""A move of more squares than this takes no longer."""
TUMBLE = 0.3
"""The part of a roll for which the die is still in the air."""


class Beat(NamedTuple):
    events: tuple[Event, ...]
    """One, or the moves of several pieces that go together."""
    line: Line | None
    seconds: float


def _beats(events: Sequence[Event], log: Sequence[Logged], unhurried: bool) -> Iterator[Beat]:
    groups: list[list[Event]] = []
    for event in events:
        first = groups[-1][0] if groups else None
        if isinstance(event, Moved) and isinstance(first, Moved) and event.squares == first.squares:
            groups[-1].append(event)
        else:
            groups.append([event])
    for group in groups:
        line = next((logged.line for logged in log if logged.event is group[0]), None)
        match group[0]:
            case Moved(squares=squares):
                seconds = STEP * (min(len(squares), LONG_MARCH) - 0.6) * (2 if unhurried else 1)
            case Rolled():
                seconds = BRIEF if line and line.brief else HANDFUL if line and line.scoring else ROLL
            case Removed():
                seconds = FALL
            case Aimed() if unhurried:
                seconds = PAUSE
            case _:
                seconds = 0
        yield Beat(tuple(group), line, seconds)


class Playback:
    """`view` is the position as it stands between the beats."""

    def __init__(
        self,
        before: View,
        retouch: Callable[[Counter, Event], Counter],
        events: Sequence[Event],
        log: Sequence[Logged],
        now: float,
        pace: float,
        unhurried: bool,
        sound: Callable[[str], None],
    ) -> None:
        """A computer's actions are shown `unhurried`, since the player did not know that they were coming."""
        self.view, self._retouch = before, retouch
        self.beats = [beat._replace(seconds=beat.seconds * pace) for beat in _beats(events, log, unhurried)]
        self.began, self.part = now, 0.0
        self._sound, self._unheard = sound, list(self.beats)
        self.advance(now)

    @property
    def beat(self) -> Beat | None:
        return self.beats[0] if self.beats else None

    @property
    def lines_to_come(self) -> int:
        """How many lines of the log would give away what has not been shown yet."""
        tumbling = bool(self.beats) and isinstance(self.beats[0].events[0], Rolled) and self.part < TUMBLE
        return sum(beat.line is not None for beat in self.beats[0 if tumbling else 1 :])

    def advance(self, now: float) -> None:
        while self.beats and now >= self.began + self.beats[0].seconds:
            self.began += self.beats[0].seconds
            for event in self.beats.pop(0).events:
                self._apply(event)
        begun = len(self._unheard) - max(0, len(self.beats) - 1)
        heard, self._unheard = self._unheard[:begun], self._unheard[begun:]
        for name in dict.fromkeys(name for beat in heard for name in sounds_of(beat.events[0])):
            self._sound(name)
        if self.beats:
            seconds, line = self.beats[0].seconds, self.beats[0].line
            self.part = max(0.0, (now - self.began) / seconds)
            if line and line.place is not None and len(self.view.track) > line.place != self.view.place:
                self.view = replace(self.view, place=line.place)

    def _apply(self, event: Event) -> None:
        view, named = self.view, self.view.ground.grid.named
        counters = {counter.id: self._retouch(counter, event)._replace(chosen=False) for counter in view.counters}
        arrows = view.arrows
        if isinstance(event, Moved) and event.piece in counters:
            counters[event.piece] = counters[event.piece]._replace(square=named[event.squares[-1]])
        elif isinstance(event, Removed):
            counters.pop(event.piece, None)
            arrows = ()
        elif isinstance(event, Rolled) and event.target in counters:
            shooter = named[event.squares[0]]
            arrows = tuple(
                arrow for arrow in arrows if (arrow.start if arrow.style == "attack" else arrow.end) != shooter
            )
        self.view = replace(view, counters=tuple(counters.values()), arrows=arrows)
