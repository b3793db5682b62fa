"""Every ruleset's army lists, and the armies that are bought from them. ARMIES=20 tries that many seeds."""

import os
from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from game.core.army_faults import faults
from game.core.army_lists import MOST_PIECES, with_choice
from game.core.ground import Ground
from game.core.scenario import Army, Scenario, Unit
from game.core.setting_up import with_ids
from game.core.sides import ATTACKER, SIDES
from game.rulesets import RULESETS

SEEDS = range(int(os.environ.get("ARMIES", "1")))
TABLETOP = ("napoleonic", "brigade-orders", "pike-and-shot", "skirmish")
ALL = ("battleboard", *TABLETOP)


def recruiter_of(name):
    return RULESETS[name].umpire.recruiter


@cache
def field(name, army_list=""):
    """A bare board of the ruleset's largest size."""
    *_, largest = RULESETS[name].umpire.surveyor.sizes.values()
    return Scenario("", name, Ground(largest.grid), {side: Army(side, army_list=army_list) for side in SIDES})


def buy(scenario, points, seed=0):
    return recruiter_of(scenario.ruleset).sensible_army(scenario, ATTACKER, points, Random(seed))


def bodies(name, units):
    """The kinds in each brigade or command, once those units are organised."""
    recruiter = recruiter_of(name)
    found = {}
    for unit in recruiter.organise(units):
        if unit.kind in recruiter.organisation.setting.kinds:
            found.setdefault(recruiter.organisation.body_of(unit), []).append(unit.kind)
    return [" ".join(sorted(kinds)) for _, kinds in sorted(found.items())]


def bag(kinds):
    return [Unit("", kind) for kind in kinds.split()]


@pytest.mark.parametrize("name", ALL)
def test_the_lists_differ_and_between_them_have_every_kind_and_trait(name):
    recruiter = recruiter_of(name)
    lists = recruiter.lists().values()
    entries = [(each, entry) for each in lists for entry in each.entries]
    assert len({each.colour for each in lists}) == len({each.title for each in lists}) == len(lists) >= 4
    assert {entry.unit.kind for _, entry in entries} == {entry.unit.kind for entry in recruiter.open_list.entries}
    for setting in recruiter.open_list.settings:
        allowed = [each.allowed(entry, setting) for each, entry in entries if entry.unit.kind in setting.kinds]
        assert len({value for values in allowed for value in values}) > 1, setting.name
    for each in lists:
        names = [called for entry in each.entries for called in entry.names]
        assert len(names) == len(set(names)), each.name
        assert all(each.entry_for(entry.unit) is entry for entry in each.entries), each.name


@pytest.mark.parametrize("name", ALL)
def test_a_sensible_army_is_legal_and_spends_its_points(name):
    recruiter = recruiter_of(name)
    usual = RULESETS[name].umpire.points
    plain_unit = 3 if name == "battleboard" else 20
    for list_name in ("", *recruiter.lists()):
        for seed in SEEDS:
            for points in (
                recruiter.points[0],
                Random(f"{list_name} {seed}").randrange(recruiter.points[0], usual),
                usual,
            ):
                army = buy(field(name, list_name), points, seed)
                assert faults(recruiter, recruiter.army_list(list_name), army, points) == [], (list_name, points, seed)
                assert points - sum(map(recruiter.cost, army)) < plain_unit, (list_name, points, seed)


@pytest.mark.parametrize("name", ALL)
def test_the_largest_army_is_legal_and_can_be_deployed(name):
    ruleset = RULESETS[name]
    recruiter = recruiter_of(name)
    points = recruiter.points[-1]
    for list_name in list(recruiter.lists())[: len(SEEDS)]:
        scenario = field(name, list_name)
        army = buy(scenario, points)
        assert faults(recruiter, recruiter.army_list(list_name), army, points) == []
        for side in SIDES:
            scenario = scenario.with_units(side, with_ids(army, side, [], scenario.ground.grid))
        assert list(ruleset.schema.flaws(scenario)) == []


def test_with_room_enough_an_army_stops_at_the_limit_on_pieces():
    scenario = field("napoleonic", "spanish")
    everywhere = replace(scenario.armies[ATTACKER], zone=frozenset(scenario.ground.grid.squares))
    assert MOST_PIECES - 2 <= len(buy(scenario.with_army(ATTACKER, everywhere), 3000)) <= MOST_PIECES


def test_an_army_has_no_more_units_than_its_zone_has_level_squares():
    scenario = field("napoleonic")
    scenario = replace(scenario, ground=scenario.ground.with_terrain(0, "wood"))
    cramped = scenario.with_army(ATTACKER, Army("", zone=frozenset(range(6))))
    assert sum(unit.kind != "commander" for unit in buy(cramped, 400)) == 5


def test_a_budget_too_small_for_any_army_still_buys_a_leader_and_a_unit():
    assert [unit.kind == "leader" for unit in buy(field("skirmish", "british"), 1)] == [True, False]


@pytest.mark.parametrize("name", ALL)
def test_a_seed_gives_one_army_and_other_seeds_give_others(name):
    scenario = field(name, next(iter(recruiter_of(name).lists())))
    first, again, *others = (buy(scenario, RULESETS[name].umpire.points, seed) for seed in (0, 0, 1, 2))
    assert first == again
    assert others != [first, first]


def test_close_country_calls_for_more_skirmishers_and_less_cavalry():
    plain = field("brigade-orders")
    woods = replace(plain, ground=Ground(plain.ground.grid, squares=dict.fromkeys(range(100), "wood")))
    in_the_open, in_woods = (
        Counter(unit.kind for seed in range(8) for unit in buy(scenario, 280, seed)) for scenario in (plain, woods)
    )
    assert in_woods["skirmishers"] > in_the_open["skirmishers"]
    assert in_woods["cavalry"] < in_the_open["cavalry"]


def test_horse_are_brigaded_together_with_their_own_guns_and_other_guns_go_with_foot():
    units = bag("dragoons militia field_battery guards horse_battery dragoons militia guards light_battery rifles")
    assert bodies("napoleonic", [*units, *bag("commander commander commander")]) == [
        "commander field_battery guards guards",
        "commander light_battery militia militia rifles",
        "commander dragoons dragoons horse_battery",
    ]


def test_an_army_of_two_brigades_has_neither_so_small_that_one_loss_would_end_the_battle():
    assert bodies("napoleonic", bag("militia militia militia dragoons dragoons")) == [
        "commander dragoons dragoons militia militia militia"
    ]
    larger = bodies("napoleonic", bag("militia " * 5 + "dragoons dragoons"))
    assert sorted(len(brigade.split()) - 1 for brigade in larger) == [3, 4]


@pytest.mark.parametrize(("units", "sizes"), [(6, [6]), (9, [3, 3, 3]), (15, [5, 5, 5])])
def test_brigades_come_in_odd_numbers_since_an_army_is_beaten_by_half_of_them(units, sizes):
    assert [len(brigade.split()) - 1 for brigade in bodies("napoleonic", bag("militia " * units))] == sizes


def test_like_groups_share_a_command_and_the_best_leader_has_the_largest():
    recruiter = recruiter_of("skirmish")
    leaders = [Unit("", "leader", settings={"status": status}) for status in (1, 3, 2)]
    army = recruiter.organise([*leaders, *bag("clan regulars skirmishers regulars clan regulars")])
    commands = [recruiter.organisation.body_of(unit) for unit in army]
    led = [
        [unit.kind for unit, command in zip(army[3:], commands[3:], strict=True) if command == his]
        for his in commands[:3]
    ]
    assert led == [["skirmishers"], ["regulars"] * 3, ["clan"] * 2]


def test_a_large_army_is_given_a_chief_and_divisions():
    army = recruiter_of("brigade-orders").organise(bag("foot " * 31))
    officers = Counter((unit.kind, unit.settings.get("division")) for unit in army[31:])
    assert officers == {
        ("commander_in_chief", None): 1,
        ("general", 1): 1,
        ("general", 2): 1,
        ("brigadier", 1): 3,
        ("brigadier", 2): 3,
        ("general", 3): 1,
        ("brigadier", 3): 3,
    }


@pytest.mark.parametrize("name", TABLETOP)
def test_any_bag_of_units_is_organised_legally_and_keeps_its_order(name):
    recruiter = recruiter_of(name)
    establishment = recruiter.establishment
    units = [entry.unit for entry in recruiter.open_list.entries if establishment.fights(entry.unit)]
    solid = [unit for unit in units if unit.kind not in establishment.filler]
    for seed in range(12 * len(SEEDS)):
        random = Random(seed)
        bought = random.choices(random.sample(solid, random.randint(1, 3)), k=random.choice((1, 2, 3, 5, 7, 13, 40)))
        bought += [Unit("", establishment.filler[0])] * (len(bought) // establishment.filler_share)
        army = recruiter.organise(bought)
        assert [unit.kind for unit in army[: len(bought)]] == [unit.kind for unit in bought]
        assert faults(recruiter, recruiter.open_list, army, 10_000) == [], seed
        assert len(recruiter.organise(army)) == len(army)


@pytest.mark.parametrize("name", ALL)
def test_every_value_of_every_setting_has_its_sentence(name):
    recruiter = recruiter_of(name)
    for setting in RULESETS[name].schema.unit_settings:
        for kind in setting.kinds:
            sentences = [recruiter.effect(Unit("", kind), setting, value) for value in setting.values[:25] or ("",)]
            assert all(each[0].isupper() and each.endswith(".") and "_" not in each for each in sentences), sentences
            assert len(set(sentences)) > 1 or not setting.values or setting.name in ("quality", "formation"), sentences


@pytest.mark.parametrize(
    ("name", "kind", "settings", "figures"),
    [
        ("battleboard", "leader", {"lv": 2}, {"Combat": "+2"}),
        ("napoleonic", "line_infantry", {"size": "large"}, {"Fight": "8", "Shoot": "4", "Stamina": "4"}),
        ("brigade-orders", "skirmishers", {"weapon": "rifle", "grade": "levy"}, {"Range": '12"', "Grade": "−2"}),
        ("pike-and-shot", "cavalry", {"weapon": "bow", "armour": "heavy"}, {"Range": "16", "Save": "4+"}),
        ("skirmish", "leader", {"status": 3}, {"Range": '9"'}),
    ],
)
def test_a_piece_shows_its_figures_with_its_choices_applied(name, kind, settings, figures):
    assert figures.items() <= dict(recruiter_of(name).stats(Unit("", kind, settings=settings))).items()


def test_a_usual_weapon_fits_an_entry_that_names_it_and_choices_must_go_together():
    recruiter = recruiter_of("pike-and-shot")
    assert recruiter.army_list("spanish").entry_for(Unit("", "shot")).label == "Sleeve of shot"
    weapon = next(setting for setting in recruiter.open_list.settings if setting.name == "weapon")
    archers = with_choice(Unit("", "shot", settings={"battalion_gun": True}), weapon, "bow")
    (fault,) = faults(recruiter, recruiter.open_list, [Unit("", "general"), archers], 1000)
    assert (fault.piece, "battalion gun" in fault.message) == (1, True)
