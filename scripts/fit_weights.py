"""Make the weights that turn a tabletop position's features into a chance of winning.

Captains fight, and networks are fitted to their battles. Then marshals fight with those networks, and they are
fitted again to all the battles, so that they also know the positions that a search goes looking for.

The battles are those that ship, with units taken out.
"""

import json
from argparse import ArgumentParser
from dataclasses import replace
from multiprocessing import Pool
from random import Random

import numpy as np

from game.ai.greedy_choice import best_by_merit
from game.ai.players import Marshal
from game.battle import Battle
from game.core.actions import END
from game.core.dice import Roll
from game.core.ruleset import Reading
from game.core.sides import ATTACKER, SIDES
from game.files.catalogue import shipped
from game.files.scenarios import load_scenario
from game.rulesets import RULESETS

FIRST_SEED = 1_000_000
BATTLES_A_SET_UP = 6
RECIPES = {
    "napoleonic": (0, [70, 30]),
    "pike-and-shot": (0, [40, 10]),
    "brigade-orders": (0, [30, 10]),
    "skirmish": (0, [24, 8]),
}
"""The size of the hidden layer; and the set-ups fought by captains, and then by each generation of marshals."""
DECAY = (2e-4, 2e-4, 5e-5)
LAMBDA = 0.75
"""How far a position's target looks ahead, from one sample to the next, before it trusts the network."""


def thinned(ruleset, random):
    scenarios = [each for each in map(load_scenario, shipped().values()) if each.ruleset == ruleset.name]
    scenario = random.choice(scenarios)
    for side in random.choices(SIDES, k=random.randrange(4)):
        units = scenario.armies[side].units
        fewer = scenario.with_units(side, [unit for unit in units if random.random() > 1 / len(units)])
        scenario = scenario if list(ruleset.schema.flaws(fewer)) else fewer
    return Battle.start(replace(scenario, options={"turns": random.choice((3, 5, 12, 12, 12))})).state


def fight(ruleset, state, players, random):
    """The readings after each step, each roll and a few of the actions, and how the attacker fared."""
    machine, readings = ruleset.machine, []
    while state.outcome is None:
        step = machine.steps[state.step]
        wanted, worth_reading = step.wanted(state), True
        if isinstance(wanted, Roll):
            machine.resolve(state, tuple(random.randint(1, sides) for sides in wanted.dice), [])
            worth_reading = random.random() < 0.15
        elif wanted:
            action = players[wanted.side](state, wanted)
            machine.apply(state, action, [])
            worth_reading = action == END or random.random() < 0.05
        else:
            step.finish(state, [])
        if worth_reading and state.outcome is None:
            reading = ruleset.tactics.marshal.read(state)
            if isinstance(reading, Reading) and reading not in readings[-1:]:
                readings.append(reading)
    result = 0.5 if state.outcome.winner is None else float(state.outcome.winner == ATTACKER)
    return [(each.situation, each.side == ATTACKER, np.float32(each.features)) for each in readings], result


def captain(ruleset, random):
    doubt, idleness = random.choice((0.03, 0.03, 0.3, 0.6, 1.2)), random.choice((0, 0, 0, 0.1))

    def answer(state, question):
        if END in question.actions and ruleset.machine.decision(state).manoeuvre and random.random() < idleness:
            return END
        return best_by_merit(ruleset, state, question.actions, random, doubt)

    return answer


def marshal(ruleset, random):
    player = Marshal(random.getrandbits(32))
    return lambda state, question: player.answer(ruleset, state, question)


def battles(job):
    name, seed, marshals = job
    ruleset, random, fought = RULESETS[name], Random(seed), []
    start = thinned(ruleset, random)
    for _ in range(BATTLES_A_SET_UP):
        players = {side: (marshal if random.random() < marshals else captain)(ruleset, random) for side in SIDES}
        fought.append(fight(ruleset, start.copy(), players, random))
    return fought


class Network:
    """As game.ai.winning_chances.Network, but for many positions at once, and able to learn."""

    def __init__(self, inputs, hidden, random):
        self.weights = [random.normal(0, 0.15, (inputs, hidden)), random.normal(0, 0.05, hidden), np.zeros(inputs)]
        self.moments = [(np.zeros_like(each), np.zeros_like(each)) for each in self.weights]

    def forward(self, inputs):
        hidden = np.tanh(inputs @ self.weights[0])
        return hidden, 0.5 + 0.5 * np.tanh((hidden @ self.weights[1] + inputs @ self.weights[2]) / 2)

    def learn(self, inputs, targets, rate, random, steps=300, batch=512):
        """Adam on the log loss, with a little decay."""
        for _ in range(steps):
            rows = random.integers(len(inputs), size=batch)
            some = inputs[rows]
            hidden, chances = self.forward(some)
            error = (chances - targets[rows]) / batch
            slopes = some.T @ (np.outer(error, self.weights[1]) * (1 - hidden**2)), hidden.T @ error, some.T @ error
            for weights, (mean, square), slope, decay in zip(self.weights, self.moments, slopes, DECAY, strict=True):
                slope = slope + decay * weights
                mean += 0.1 * (slope - mean)
                square += 0.005 * (slope**2 - square)
                weights -= rate * mean / (np.sqrt(square) + 1e-7)

    def rows(self):
        hidden, output, direct = (np.round(each.T, 4).tolist() for each in self.weights)
        return {"hidden": hidden, "output": output, "direct": direct}


def fit(ruleset, fought, rounds=24):
    """TD(lambda): a position's target is a blend of the later judgements in its battle, and of the result."""
    random = np.random.default_rng(1)
    samples = [sample for readings, _ in fought for sample in readings]
    attacking = np.array([sample[1] for sample in samples])
    rows, inputs, nets = {}, {}, {}
    for situation in sorted({sample[0] for sample in samples}):
        rows[situation] = np.array([place for place, sample in enumerate(samples) if sample[0] == situation])
        inputs[situation] = np.array([np.append(samples[place][2], 1) for place in rows[situation]])
        nets[situation] = Network(inputs[situation].shape[1], RECIPES[ruleset.name][0], random)
    judged = np.full(len(samples), 0.5)
    for number in range(rounds):
        trust, targets, end, chances = 0 if number < 2 else 1 - LAMBDA, [0.0] * len(samples), 0, judged.tolist()
        for readings, ahead in fought:
            end += len(readings)
            for place in range(end - 1, end - 1 - len(readings), -1):
                targets[place] = ahead
                ahead += trust * (chances[place] - ahead)
        own = np.where(attacking, targets, 1 - np.array(targets))
        for situation, net in nets.items():
            net.learn(inputs[situation], own[rows[situation]], 0.012 * (1 - number / rounds) ** 2 + 2e-4, random)
            chance = net.forward(inputs[situation])[1]
            judged[rows[situation]] = np.where(attacking[rows[situation]], chance, 1 - chance)
    results = np.array([result for readings, result in fought for _ in readings])
    print(f"{len(fought)} battles, {len(samples)} positions: Brier score {np.mean((judged - results) ** 2):.4f}")
    lines = (f" {json.dumps(situation)}: {json.dumps(net.rows())}" for situation, net in nets.items())
    ruleset.tactics.marshal.weights.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("ruleset", choices=RECIPES)
    name = parser.parse_args().ruleset
    fought, seed = [], FIRST_SEED
    for generation, set_ups in enumerate(RECIPES[name][1]):
        jobs = [(name, seed + number, 0.8 * bool(generation)) for number in range(set_ups)]
        with Pool() as pool:
            for more in pool.imap(battles, jobs, 5):
                fought += more
        seed += set_ups
        fit(RULESETS[name], fought)


if __name__ == "__main__":
    main()
