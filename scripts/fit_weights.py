"""Make the weights that turn a tabletop position's features into a chance of winning.

Captains fight, and networks are fitted to their battles. Then marshals fight, and the networks are fitted again to
all the battles, so that they also know the positions that a search goes looking for.

The battles are those that ship, with units taken out.
"""

import json
from argparse import ArgumentParser
from collections.abc import Callable, Mapping
from dataclasses import replace
from multiprocessing import Pool
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ai.greedy_choice import best_by_merit
from game.ai.players import Marshal
from game.ai.winning_chances import score_for
from game.battle import Battle
from game.core.actions import END, Action
from game.core.dice import Roll
from game.core.machine import Question, State
from game.core.ruleset import ActionScorer, AnyRuleset, Reading
from game.core.sides import ATTACKER, SIDES, Side
from game.files.catalogue import shipped
from game.files.scenarios import load_scenario
from game.rulesets import RULESETS

Array = NDArray[Any]
Player = Callable[[State, Question], Action]


class Recipe(NamedTuple):
    """How one ruleset's networks are made."""

    hidden_units: int
    set_ups: tuple[int, ...]
    """How many are fought by captains, and then by each generation of marshals."""


RECIPES = {
    "napoleonic": Recipe(hidden_units=0, set_ups=(70, 30)),
    "pike-and-shot": Recipe(hidden_units=0, set_ups=(40, 10)),
    "brigade-orders": Recipe(hidden_units=0, set_ups=(30, 10)),
    "skirmish": Recipe(hidden_units=0, set_ups=(24, 8)),
}
FIRST_SEED = 1_000_000
BATTLES_A_SET_UP = 6
MARSHALS_SHARE = 0.8
"""The chance that a side is played by a marshal, after the first generation."""
ROUNDS = 24
LAMBDA = 0.75
"""How far a position's target looks ahead, from one sample to the next, before it trusts the network."""


# Fighting.


class Sample(NamedTuple):
    """The features of one position."""

    situation: str
    is_attackers: bool
    """Whether they are read from the attacker's point of view."""
    features: Array


class Fought(NamedTuple):
    """The samples taken in one battle, in order, and what its end was worth to the attacker."""

    samples: list[Sample]
    attackers_score: float


class SetUp(NamedTuple):
    """One process's job: some battles from one opening position."""

    ruleset: str
    seed: int
    marshals_share: float


def scorer_of(ruleset: AnyRuleset) -> ActionScorer[Any]:
    """A tabletop ruleset's marshal, who reads the features and names the file of weights."""
    scorer = ruleset.tactics.marshal
    assert isinstance(scorer, ActionScorer)
    return scorer


def thinned_opening(ruleset: AnyRuleset, random: Random) -> State:
    """The opening position of one of a ruleset's shipped battles, with a few units taken out and perhaps less time."""
    scenarios = [each for each in map(load_scenario, shipped().values()) if each.ruleset == ruleset.name]
    scenario = random.choice(scenarios)
    for side in random.choices(SIDES, k=random.randrange(4)):
        units = scenario.armies[side].units
        fewer = scenario.with_units(side, [unit for unit in units if random.random() > 1 / len(units)])
        if not list(ruleset.schema.flaws(fewer)):
            scenario = fewer
    turns = random.choice((3, 5, 12, 12, 12))
    return Battle.start(replace(scenario, options={"turns": turns})).state


def fight(ruleset: AnyRuleset, state: State, players: Mapping[Side, Player], random: Random) -> Fought:
    """Play a state to its end, taking a sample after each step, and after a few of the rolls and actions."""
    machine = ruleset.machine
    readings: list[Reading] = []
    while state.outcome is None:
        step = machine.steps[state.step]
        wanted = step.wanted(state)
        if isinstance(wanted, Roll):
            machine.resolve(state, tuple(random.randint(1, sides) for sides in wanted.dice), [])
            worth_reading = random.random() < 0.15
        elif isinstance(wanted, Question):
            action = players[wanted.side](state, wanted)
            machine.apply(state, action, [])
            worth_reading = action == END or random.random() < 0.05
        else:
            step.finish(state, [])
            worth_reading = True
        if worth_reading and state.outcome is None:
            reading = scorer_of(ruleset).read(state)
            if isinstance(reading, Reading) and (not readings or reading != readings[-1]):
                readings.append(reading)
    samples = [Sample(each.situation, each.side == ATTACKER, np.array(each.features, np.float32)) for each in readings]
    return Fought(samples, score_for(ATTACKER, state.outcome.winner))


def captain(ruleset: AnyRuleset, random: Random) -> Player:
    """A greedy player with faults of his own, so that poor positions are sampled too."""
    doubt = random.choice((0.03, 0.03, 0.3, 0.6, 1.2))
    idleness = random.choice((0, 0, 0, 0.1))

    def answer(state: State, question: Question) -> Action:
        if END in question.actions and ruleset.machine.decision(state).manoeuvre and random.random() < idleness:
            return END
        return best_by_merit(ruleset, state, question.actions, random, doubt)

    return answer


def marshal(ruleset: AnyRuleset, random: Random) -> Player:
    """A player who chooses as the game's marshal does."""
    player = Marshal(random.getrandbits(32))
    return lambda state, question: player.answer(ruleset, state, question)


def fight_set_up(set_up: SetUp) -> list[Fought]:
    """Fight several battles from one thinned opening, each between new players."""
    ruleset = RULESETS[set_up.ruleset]
    random = Random(set_up.seed)
    opening = thinned_opening(ruleset, random)
    battles = []
    for _ in range(BATTLES_A_SET_UP):
        players = {}
        for side in SIDES:
            new_player = marshal if random.random() < set_up.marshals_share else captain
            players[side] = new_player(ruleset, random)
        battles.append(fight(ruleset, opening.copy(), players, random))
    return battles


# Fitting.


class Weights:
    """An array of weights that learns by Adam, and decays a little."""

    def __init__(self, values: Array, decay: float) -> None:
        self.values = values
        self.decay = decay
        self.mean_slope = np.zeros_like(values)
        self.mean_square = np.zeros_like(values)

    def descend(self, slope: Array, rate: float) -> None:
        """Take one step against the slope of the loss."""
        slope = slope + self.decay * self.values
        self.mean_slope += 0.1 * (slope - self.mean_slope)
        self.mean_square += 0.005 * (slope**2 - self.mean_square)
        self.values -= rate * self.mean_slope / (np.sqrt(self.mean_square) + 1e-7)

    def written(self) -> Any:
        """The weights as lists to four places, with a row for each unit that they lead to."""
        return np.round(self.values.T, 4).tolist()


class Network:
    """As game.ai.winning_chances.Network, but for many positions at once, and able to learn."""

    def __init__(self, inputs: int, hidden_units: int, random: np.random.Generator) -> None:
        self.hidden = Weights(random.normal(0, 0.15, (inputs, hidden_units)), decay=2e-4)
        self.output = Weights(random.normal(0, 0.05, hidden_units), decay=2e-4)
        self.direct = Weights(np.zeros(inputs), decay=5e-5)

    def activations(self, inputs: Array) -> Array:
        """What the hidden units make of each row of inputs."""
        activations: Array = np.tanh(inputs @ self.hidden.values)
        return activations

    def chances(self, inputs: Array) -> Array:
        """The chance of winning for each row of inputs."""
        log_odds = self.activations(inputs) @ self.output.values + inputs @ self.direct.values
        chances: Array = 0.5 + 0.5 * np.tanh(log_odds / 2)
        return chances

    def learn(
        self, inputs: Array, targets: Array, rate: float, random: np.random.Generator, steps: int = 300, size: int = 512
    ) -> None:
        """Lessen the log loss against the targets, in so many steps, each on a batch of that size."""
        for _ in range(steps):
            rows = random.integers(len(inputs), size=size)
            batch = inputs[rows]
            activations = self.activations(batch)
            error = (self.chances(batch) - targets[rows]) / size
            hidden_error = np.outer(error, self.output.values) * (1 - activations**2)
            self.hidden.descend(batch.T @ hidden_error, rate)
            self.output.descend(activations.T @ error, rate)
            self.direct.descend(batch.T @ error, rate)

    def written(self) -> dict[str, Any]:
        """The network as the game reads it."""
        return {"hidden": self.hidden.written(), "output": self.output.written(), "direct": self.direct.written()}


class Situation(NamedTuple):
    """The samples of one situation, and the network that judges them."""

    places: Array
    """Where its samples stand among those of all the battles."""
    inputs: Array
    """A row of features for each, ending in a 1 for the bias."""
    network: Network


def by_situation(samples: list[Sample], hidden_units: int, random: np.random.Generator) -> dict[str, Situation]:
    """The samples sorted into their situations, each with a new network."""
    situations = {}
    for name in sorted({sample.situation for sample in samples}):
        places = np.array([place for place, sample in enumerate(samples) if sample.situation == name])
        inputs = np.array([np.append(samples[place].features, 1) for place in places])
        situations[name] = Situation(places, inputs, Network(inputs.shape[1], hidden_units, random))
    return situations


def attackers_targets(battles: list[Fought], judged: list[float], trust: float) -> Array:
    """For each sample, a blend of its battle's result and of the attacker's `judged` chance at the later samples."""
    targets = [0.0] * len(judged)
    start = 0
    for battle in battles:
        target = battle.attackers_score
        for place in reversed(range(start, start + len(battle.samples))):
            targets[place] = target
            target += trust * (judged[place] - target)
        start += len(battle.samples)
    return np.array(targets)


def fit(battles: list[Fought], hidden_units: int) -> dict[str, Network]:
    """A network for each situation, fitted to some battles by TD(lambda). How well they fit is printed."""
    random = np.random.default_rng(1)
    samples = [sample for battle in battles for sample in battle.samples]
    is_attackers = np.array([sample.is_attackers for sample in samples])
    situations = by_situation(samples, hidden_units, random)
    judged = np.full(len(samples), 0.5)
    for number in range(ROUNDS):
        trust = 0 if number < 2 else 1 - LAMBDA  # at first the networks know nothing
        rate = 0.012 * (1 - number / ROUNDS) ** 2 + 2e-4
        targets = attackers_targets(battles, judged.tolist(), trust)
        own_targets = np.where(is_attackers, targets, 1 - targets)
        for places, inputs, network in situations.values():
            network.learn(inputs, own_targets[places], rate, random)
            chances = network.chances(inputs)
            judged[places] = np.where(is_attackers[places], chances, 1 - chances)
    results = np.array([battle.attackers_score for battle in battles for _ in battle.samples])
    print(f"{len(battles)} battles, {len(samples)} positions: Brier score {np.mean((judged - results) ** 2):.4f}")
    return {name: situation.network for name, situation in situations.items()}


def write_weights(path: Path, networks: Mapping[str, Network]) -> None:
    """Write the networks as JSON, with a line for each situation."""
    lines = (f" {json.dumps(name)}: {json.dumps(network.written())}" for name, network in networks.items())
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("ruleset", choices=RECIPES)
    name = parser.parse_args().ruleset
    recipe = RECIPES[name]
    battles: list[Fought] = []
    seed = FIRST_SEED
    for generation, count in enumerate(recipe.set_ups):
        marshals_share = 0 if generation == 0 else MARSHALS_SHARE
        set_ups = [SetUp(name, seed + number, marshals_share) for number in range(count)]
        with Pool() as pool:  # new processes, so that none has the last generation's weights
            for more in pool.imap(fight_set_up, set_ups, chunksize=5):
                battles += more
        seed += count
        write_weights(scorer_of(RULESETS[name]).weights, fit(battles, recipe.hidden_units))


if __name__ == "__main__":
    main()
