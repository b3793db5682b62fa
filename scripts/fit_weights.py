"""Make the weights that turn a position's features into a chance of winning. Needs the `fitting` extra.

Captains fight on rolled ground with bought armies, and networks are fitted to their battles. Then hasty marshals fight
with those networks, and the networks are fitted again to all the battles, so that they also know the positions that a
search goes looking for.

Seeds from FIRST_SEED up are used here and nowhere else, so that matches can be played on ground never fitted to.
"""

import json
from argparse import ArgumentParser
from multiprocessing import Pool
from random import Random

import numpy as np

from game.ai.evaluation import networks
from game.ai.judgement import best_by_merit
from game.ai.planning import Effort
from game.ai.players import Marshal
from game.battle import Battle
from game.core.actions import END
from game.core.dice import Roll
from game.core.ruleset import Reading
from game.core.sides import ATTACKER, SIDES
from game.custom import CustomBattle
from game.rulesets import DEFAULT as RULESET

FIRST_SEED = 1_000_000
BATTLES_A_SET_UP = 6
HASTY = Effort(positions=160, finalists=1, replies=0)
HIDDEN = 8
DECAY = (2e-4, 2e-4, 5e-5)
LAMBDA = 0.75
"""How far a position's target looks ahead, from one sample to the next, before it trusts the network."""


def set_up(seed, random):
    """A rolled battle, deployed. Some are lopsided or have other options, since scenarios are."""
    custom = CustomBattle(RULESET, seed, random.choices(list(RULESET.palette.recipes), (3, 1))[0])
    custom.points = random.choice((16, 20, 24, 24, 28, 32))
    custom.gifts = set(random.sample(range(6, 18), random.choice((0, 0, 0, 3)))) - custom.scenario.ground.squares.keys()
    for option in RULESET.palette.options:
        if random.random() < 0.15:
            near = (
                range(option.default // 3, option.default * 5 // 4)
                if isinstance(option.values, range)
                else option.values
            )
            custom.options[option.name] = random.choice(near)
    custom.refresh()
    scenario = custom.finished()
    side = random.choice(SIDES)
    fewer = scenario.with_units(side, scenario.armies[side].units[random.choice((0, 0, 1, 2)) :])
    battle = Battle.start(scenario if list(RULESET.palette.flaws(fewer)) else fewer)
    doubt = random.choice((0.03, 0.3, 1))
    while battle.step == "deploy":
        battle.play(best_by_merit(RULESET, battle.state, battle.legal_actions(), random, doubt))
    return battle.state


def fight(state, players, random):
    """The readings after each step, each roll and a few of the actions, and how the attacker fared."""
    machine, readings = RULESET.machine, []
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
            reading = RULESET.tactics.read(state)
            if isinstance(reading, Reading) and reading not in readings[-1:]:
                readings.append(reading)
    result = 0.5 if state.outcome.winner is None else float(state.outcome.winner == ATTACKER)
    return [(each.situation, each.side == ATTACKER, np.float32(each.features)) for each in readings], result


def captain(random):
    doubt, idleness = random.choice((0.03, 0.03, 0.3, 0.6, 1.2)), random.choice((0, 0, 0, 0.1))

    def answer(state, question):
        if END in question.actions and RULESET.machine.decision(state).manoeuvre and random.random() < idleness:
            return END
        return best_by_merit(RULESET, state, question.actions, random, doubt)

    return answer


def marshal(random):
    player = Marshal(random.getrandbits(32), HASTY)
    return lambda state, question: player.answer(RULESET, state, question)


def battles(job):
    seed, marshals = job
    random, fought = Random(seed), []
    start = set_up(seed, random)
    for _ in range(BATTLES_A_SET_UP):
        players = {side: (marshal if random.random() < marshals else captain)(random) for side in SIDES}
        fought.append(fight(start.copy(), players, random))
    return fought


class Network:
    """As game.ai.evaluation.Network, but for many positions at once, and able to learn."""

    def __init__(self, inputs, random):
        self.weights = [random.normal(0, 0.15, (inputs, HIDDEN)), random.normal(0, 0.05, HIDDEN), np.zeros(inputs)]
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


def fit(fought, rounds=24):
    """TD(lambda): a position's target is a blend of the later judgements in its battle, and of the result."""
    random = np.random.default_rng(1)
    samples = [sample for readings, _ in fought for sample in readings]
    attacking = np.array([sample[1] for sample in samples])
    rows, inputs, nets = {}, {}, {}
    for situation in sorted({sample[0] for sample in samples}):
        rows[situation] = np.array([place for place, sample in enumerate(samples) if sample[0] == situation])
        inputs[situation] = np.array([np.append(samples[place][2], 1) for place in rows[situation]])
        nets[situation] = Network(inputs[situation].shape[1], random)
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
    RULESET.tactics.weights.write_text("{\n" + ",\n".join(lines) + "\n}\n")
    networks.cache_clear()


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--captains", type=int, default=1000, help="set-ups fought by captains")
    parser.add_argument("--marshals", type=int, nargs="*", default=[250], help="and by marshals, for each generation")
    args = parser.parse_args()
    fought, seed = [], FIRST_SEED
    for set_ups, marshals in [(args.captains, 0), *((count, 0.7) for count in args.marshals)]:
        with Pool() as pool:
            for more in pool.imap(battles, [(seed + number, marshals) for number in range(set_ups)], 5):
                fought += more
        seed += set_ups
        fit(fought)


if __name__ == "__main__":
    main()
