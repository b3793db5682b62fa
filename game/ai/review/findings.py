"""What a review finds: each roll and each choice weighed, and each side's totals."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.core.actions import Action
from game.core.planning import Reason
from game.core.sides import ENEMY, Side

COSTLIEST = 3
"""How many of the worst choices are picked out."""
WORTH_TELLING = 0.02
"""A choice that cost less of the chance of winning than this is not remarked on."""
MOST_REASONS = 2


class WeighedRoll(NamedTuple):
    """A roll that a side made, or one die of a handful, and what it did to the chance of winning."""

    side: Side
    swing: float
    """What it gained the attacker, beyond what was to be expected."""
    odds: float | None
    """Its chance of hitting if it was a shot, and otherwise None."""
    hit: bool


class Choice(NamedTuple):
    """How one side went through one step, set against the best way that could be found."""

    record: int
    """The index of the record that left the position where the step began."""
    turn: int
    step: str
    side: Side
    played: tuple[Action, ...]
    better: tuple[Action, ...]
    cost: float
    """How much of the side's chance of winning was thrown away."""
    best: float
    """The side's chance with the better plan."""
    reasons: tuple[Reason, ...] = ()
    """Why that is better, if the marshal can say and it is worth saying."""


class Advantage(NamedTuple):
    """How much chance of winning one side had over the other from the dice, and from the decisions."""

    dice: float
    decisions: float


@dataclass
class Account:
    """One side's shots in a battle, and what its own rolls and its own decisions gained it."""

    shots: list[WeighedRoll] = field(default_factory=list)
    dice: float = 0
    decisions: float = 0

    @property
    def _shot_odds(self) -> list[float]:
        """The chance that each of the side's shots had of hitting."""
        return [shot.odds for shot in self.shots if shot.odds is not None]

    @property
    def hits(self) -> int:
        """How many of the side's shots hit."""
        return sum(1 for shot in self.shots if shot.hit)

    @property
    def expected_hits(self) -> float:
        """How many hits the side's shots would score on average."""
        return sum(self._shot_odds)

    @property
    def shot_well(self) -> bool:
        """Whether the side hit at least as often as the odds promised."""
        return self.hits >= self.expected_hits

    @property
    def rarity(self) -> float:
        """The exact chance of shooting this well or better; or, if the side shot badly, this badly or worse."""
        chances = _chance_of_each_total(self._shot_odds)
        if self.shot_well:
            return sum(chances[self.hits :])
        return sum(chances[: self.hits + 1])

    @property
    def luck(self) -> str:
        """A sentence on how lucky the side's shooting was."""
        if not self.shots:
            return "No shots were fired."
        rarity = self.rarity
        if rarity > 1 / 3:
            return "About what the odds promised."
        fortune = "lucky" if self.shot_well else "unlucky"
        if rarity < 0.02:
            grade = f"Very {fortune}"
        elif rarity < 0.15:
            grade = fortune.capitalize()
        else:
            grade = f"A little {fortune}"
        battles = max(3, round(1 / max(rarity, 1e-9)))
        manner = "well" if self.shot_well else "badly"
        return f"{grade}: one battle in {battles:,} goes so {manner}."


def _chance_of_each_total(shot_odds: list[float]) -> list[float]:
    """The chances of no hits, one hit, two hits and so on, from shots that have those chances of hitting."""
    chances = [1.0]
    for odds in shot_odds:
        if_missed = [*chances, 0]
        if_hit = [0, *chances]
        chances = [missed * (1 - odds) + hit * odds for missed, hit in zip(if_missed, if_hit, strict=True)]
    return chances


@dataclass
class Review:
    """All that has been found in going over one battle."""

    chances: list[float]
    """The attacker's chance of winning after each record."""
    accounts: dict[Side, Account]
    choices: list[Choice] = field(default_factory=list)
    passed_over: int = 0
    """How many actions today's rules would not play out as they were recorded. They are left out of the sums."""

    @property
    def costliest(self) -> list[Choice]:
        """The few choices that threw away the most, the worst first."""
        costly = [choice for choice in self.choices if choice.cost >= WORTH_TELLING]
        costly.sort(key=lambda choice: -choice.cost)
        return costly[:COSTLIEST]

    def net(self, side: Side) -> Advantage:
        """What the dice, and the decisions, gave this side over the other."""
        ours = self.accounts[side]
        theirs = self.accounts[ENEMY[side]]
        return Advantage(dice=ours.dice - theirs.dice, decisions=ours.decisions - theirs.decisions)
