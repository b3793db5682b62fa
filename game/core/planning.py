"""What the computer may ask of a ruleset in which a whole step is played before any dice are rolled."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, NamedTuple

from game.core.actions import Action
from game.core.machine import S

Orders = tuple[Action, ...]
"""One side's way through a step, without the `end` that closes it."""


class Effort(NamedTuple):
    """How hard to search. These are counts and not seconds, so that a seed repeats."""

    beam: int
    """How many unfinished plans are carried on from one order to the next."""
    revisions: int
    """How many finished plans are tried again with each piece doing something else."""
    finalists: int
    """How many of the best are played out against the enemy's answer and over the dice."""
    replies: int
    """How many of those that bring no dice are played on through the enemy's phase."""
    doubt: float
    """How far a plan's chance may be misjudged, either way. A little of it gives variety."""


class Plan(NamedTuple):
    """One side's orders for a step, and how good they are judged to be."""

    orders: Orders
    chance: float
    """That the side wins, with a draw as half."""
    merit: float
    """The chance, with a little added for winning well and soon. Plans are ranked by this."""


class Past(NamedTuple):
    """What a player remembers, so that he does not go round in circles."""

    retracing: Orders = ()
    """The orders that would only take a piece back to where it has just been."""
    idle_turns: int = 0
    """Since a piece was last lost."""


class Reason(NamedTuple):
    """One way in which a plan is better than another, as a sentence about each."""

    praise: str
    blame: str
    weight: float = 0
    """Roughly how much it matters, in army points."""
    about_the_clock: bool = False
    pieces: tuple[str, ...] = ()
    """The ids of the pieces that it names."""


@dataclass(frozen=True)
class StepPlanner(Generic[S]):
    """All but `chances` take a state that is waiting for a player, and speak for that player."""

    chances: Callable[[Sequence[S]], list[float]]
    """The attacker's chance of winning in each of some states of one battle, even between two dice."""
    plans: Callable[[S, Effort, Random, Past], list[Plan]]
    """Ways through the rest of the step, the best first."""
    weigh: Callable[[S, Sequence[Orders]], list[Plan]]
    """Given plans, judged as finalists are. An order that is illegal when its turn comes is left out."""
    reasons: Callable[[S, Orders, Orders], list[Reason]]
    """Why the first plan is better than the second, the weightiest reason first."""
    describe: Callable[[S, Orders], list[str]]
    """Each order of a plan as a player would say it."""
