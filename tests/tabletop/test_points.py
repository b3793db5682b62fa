"""The prices of the tabletop rulesets. How well they match strength is measured by benchmarks/points.py."""

from dataclasses import replace
from importlib import import_module
from itertools import pairwise
from random import Random

import pytest

from game.core.scenario import Setting, Unit
from game.rulesets import RULESETS
from game.tabletop.points import load_prices

PLAIN_FOOT = {"napoleonic": "line_infantry", "brigade_orders": "foot", "pike_and_shot": "pike", "skirmish": "regulars"}
in_every_period = pytest.mark.parametrize("name", PLAIN_FOOT)

SMALL_TABLE = """
kinds: {foot: 20, horse: 30, mob: 5}
ladders:
  grade: {setting: grade, factors: {raw: 0.5, trained: 1, drilled: 1, veteran: 1.2, guard: 1.5}}
  grade of horse: {setting: grade, kinds: [horse], factors: {raw: 0.9, trained: 1, drilled: 1, veteran: 1.1, guard: 2}}
  band: {setting: band, factors: {false: 1, true: 1.01}}
  men: {setting: men, factors: {6: 0.8, 9: 1, 12: 1.3}}
free: [facing]
"""
SMALL_SETTINGS = (
    Setting(
        "grade", "Grade", "trained", ("raw", "trained", "drilled", "veteran", "guard"), kinds=("foot", "horse", "mob")
    ),
    Setting("band", "Band", False, (False, True), kinds=("foot",)),
    Setting("men", "Men", 9, range(20), kinds=("foot",)),
)


def prices_of(name):
    return import_module(f"game.rulesets.{name}.prices").PRICES


def cost(name, kind, **settings):
    return prices_of(name).cost(Unit("", kind, settings=settings))


@pytest.mark.parametrize(
    ("kind", "settings", "points"),
    [
        ("foot", {}, 20),
        ("foot", {"facing": "east"}, 20),
        ("foot", {"grade": "drilled"}, 20),
        ("foot", {"grade": "guard"}, 30),
        ("horse", {"grade": "guard"}, 60),
        ("foot", {"grade": "raw", "men": 12}, 13),
        ("foot", {"grade": "veteran", "men": 6}, 19),
        ("foot", {"band": True}, 21),
        ("horse", {"band": True}, 30),
        ("foot", {"men": 13}, 26),
    ],
)
def test_a_piece_costs_its_kind_times_its_factors_and_a_step_is_at_least_a_point(tmp_path, kind, settings, points):
    path = tmp_path / "points.yaml"
    path.write_text(SMALL_TABLE)
    assert load_prices(path, SMALL_SETTINGS).cost(Unit("", kind, settings=settings)) == points


def test_a_ladder_that_is_out_of_order_is_refused(tmp_path):
    path = tmp_path / "points.yaml"
    path.write_text(SMALL_TABLE.replace("veteran: 1.2", "veteran: 1.6"))
    with pytest.raises(ValueError, match="from the lowest to the highest"):
        load_prices(path, SMALL_SETTINGS)


@in_every_period
def test_every_kind_has_a_price_and_plain_foot_cost_twenty(name):
    offered = {option.unit.kind: option.cost for option in RULESETS[name.replace("_", "-")].schema.unit_options}
    assert offered == prices_of(name).kinds
    assert min(offered.values()) >= 1
    assert offered[PLAIN_FOOT[name]] == 20


def legal_figures(kind):
    """The sizes of rule 4.1 of brigade orders, and 0 for the usual one."""
    return {"foot": (0, *range(12, 25)), "skirmishers": (0, 6, 9, 12), "cavalry": (0, *range(6, 13))}[kind]


def values_of(setting, kind):
    return legal_figures(kind) if setting.name == "figures" else setting.values


@in_every_period
def test_every_value_of_every_setting_has_a_price_or_is_declared_free(name):
    prices = prices_of(name)
    for setting in RULESETS[name.replace("_", "-")].schema.unit_settings:
        for kind in setting.kinds:
            ladder = prices.ladder(kind, setting)
            assert (ladder is None) == (setting.name in prices.free), f"{setting.name} of {kind}"
            for value in values_of(setting, kind) if ladder else ():
                paid_for = prices.reckoning(Unit("", kind, settings={setting.name: value}), setting)
                assert paid_for in ladder.factors, f"{setting.name} {value} of {kind}"


BETTER = {
    "napoleonic": {"size": [("small", "standard", "large")], "staff": [(7, 8, 9)]},
    "brigade_orders": {
        "grade": [("levy", "militia", "second_line", "line", "elite")],
        "quality": [("poor", "average", "excellent")],
        "weapon": [("musket", "rifle")],
        "figures": [tuple(range(6, 25))],
    },
    "pike_and_shot": {
        "weapon": [
            ("none", "javelin", "bow"),
            ("none", "arquebus", "musket", "jezzail", "flintlock"),
            ("crossbow", "bow"),
        ],
        "armour": [("light", "medium", "heavy", "extra_heavy")],
        "morale": [("levy", "average", "elite"), ("average", "fanatic")],
        "quality": [("poor", "normal", "good")],
        "pikes": [(2, 3)],
    },
    "skirmish": {
        "status": [(1, 2, 3, 4)],
        "weapon": [("none", "carbine", "musket"), ("carbine", "rifle")],
        "calibre": [("light", "medium", "heavy")],
        **{name: [(3, 2, 1)] for name in ("crashing_volley", "stepping_out", "drill")},
        **{name: [(True, False)] for name in ("poor_shots", "weedy", "no_bayonets", "support")},
    },
}
"""From the rule books, values from the worse to the better. Any other trait is better had than not."""


def does_nothing(name, unit, setting, worse):
    """Whether the rules give a piece nothing for the step up from the worse value."""
    if name == "pike_and_shot" and setting == "quality" and worse == "poor" and "skirmishers" in unit.kind:
        return True
    shooting = ("quality", "disciplined", "caracole", "first_fire", "controlled_volley", "crashing_volley")
    if name in ("pike_and_shot", "skirmish") and setting in (*shooting, "good_shots", "poor_shots", "quick_fire"):
        kind = import_module(f"game.rulesets.{name}.units").KINDS.get(unit.kind)
        weapon = unit.settings.get("weapon", "usual")
        return bool(kind) and (weapon == "none" or (weapon == "usual" and not kind.weapon))
    return False


@in_every_period
def test_a_better_choice_costs_more_whatever_else_the_piece_has(name):
    prices, random = prices_of(name), Random(1)
    for kind, priced in prices.priced.items():
        for share in (0, 0.2, 0.5, 1):
            chosen = {each.name: random.choice(values_of(each, kind)) for each in priced if random.random() < share}
            unit = Unit("", kind, settings=chosen)
            for setting in priced:
                for order in BETTER[name].get(setting.name, [(False, True)]):
                    values = [value for value in order if value in values_of(setting, kind)]
                    assert len(values) > 1
                    for worse, better in pairwise(values):
                        low, high = (
                            prices.cost(replace(unit, settings={**chosen, setting.name: value}))
                            for value in (worse, better)
                        )
                        if does_nothing(name, unit, setting.name, worse):
                            assert low == high, (unit, setting.name, better)
                        else:
                            assert low < high or high == 1, (unit, setting.name, better)


@pytest.mark.parametrize(
    ("name", "kinds"),
    [
        ("napoleonic", "militia line_infantry grenadiers guards"),
        ("napoleonic", "line_infantry light_infantry"),
        ("napoleonic", "light_cavalry dragoons heavy_cavalry"),
        ("napoleonic", "light_battery field_battery heavy_battery"),
        ("napoleonic", "field_battery horse_battery"),
        ("pike_and_shot", "halberdiers swordsmen"),
        ("skirmish", "conscripts regulars elite"),
        ("skirmish", "irregular_skirmishers skirmishers light_infantry"),
        ("skirmish", "wallahs tribe clan"),
        ("skirmish", "irregular_cavalry scouting_cavalry dragoons"),
        ("skirmish", "irregular_cavalry lancers impact_cavalry"),
        ("skirmish", "lancers dragoons"),
    ],
)
def test_a_kind_that_is_better_in_every_way_costs_more(name, kinds):
    for worse, better in pairwise(kinds.split()):
        assert cost(name, worse) < cost(name, better)


def test_naming_what_is_usual_costs_nothing():
    assert cost("pike_and_shot", "reiters", weapon="pistols", armour="heavy") == cost("pike_and_shot", "reiters")
    assert cost("brigade_orders", "foot", figures=16) == 20
    assert cost("skirmish", "regulars", weapon="musket", drill=2) == 20
    assert cost("skirmish", "militia", drill=3) == cost("skirmish", "militia")
