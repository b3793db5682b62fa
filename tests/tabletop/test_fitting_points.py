"""The script that fits the points, on made-up results whose true prices are known."""

from math import log, tanh
from random import Random

import pytest

from benchmarks.meetings import PERIODS, Result
from game.core.scenario import Unit
from game.tabletop.points import load_prices
from scripts.fit_points import keep, read_battles, read_beliefs, write_prices
from scripts.pricing.model import Fought, Model

WORTHS = [
    (Unit("", "foot"), 20),
    (Unit("", "cavalry"), 30),
    (Unit("", "guns"), 12),
    (Unit("", "foot", settings={"grade": "elite"}), 34),
]


def made_up_battle(random):
    attackers, defenders = (random.choices(WORTHS, k=random.randint(2, 3)) for _ in range(2))
    edge = tanh(2 * log(sum(worth for _, worth in attackers) / sum(worth for _, worth in defenders)) + 0.2)
    result = Result(score=(1 + edge) / 2, strength=edge / 2, spirit=edge)
    return Fought([unit for unit, _ in attackers], [unit for unit, _ in defenders], result)


def test_the_fit_finds_the_true_prices_from_battles_kept_in_a_file_and_writes_them(tmp_path):
    random = Random(1)
    for _ in range(300):
        keep(tmp_path / "battles.jsonl", made_up_battle(random))
    beliefs = read_beliefs("brigade_orders")
    model = Model(beliefs)
    model.fit(read_battles(tmp_path / "battles.jsonl"))
    write_prices(tmp_path / "points.yaml", model.prices(), 300)
    prices = load_prices(tmp_path / "points.yaml", beliefs.prices.settings, beliefs.prices.reckoning)
    for unit, worth in WORTHS:
        assert prices.cost(unit) == pytest.approx(worth, abs=2)


@pytest.mark.parametrize("ruleset", PERIODS)
def test_with_no_battles_and_no_floors_the_prices_are_the_priors(ruleset):
    beliefs = read_beliefs(ruleset.replace("-", "_"))._replace(floors={})
    prices = Model(beliefs).prices()
    assert prices.kinds == beliefs.prices.kinds
    assert [ladder.factors for ladder in prices.ladders] == [ladder.factors for ladder in beliefs.prices.ladders]
