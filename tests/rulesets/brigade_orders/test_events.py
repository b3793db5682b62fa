"""What events say besides their kind: the volley, charge or melee that they are part of, and each modifier's rule."""

import pytest

from game import Battle
from game.core.events import Aimed, Episode, Moved, Rolled, kind_name
from tests.contract import brawl
from tests.rulesets.brigade_orders.pictures import (
    FAR,
    PASS,
    PUSHED,
    at,
    by,
    charge,
    fought,
    locked,
    move,
    next_turn,
    rolled,
    sort_of,
    start,
    volley,
)
from tests.rulesets.brigade_orders.test_contract import crowd
from tests.tabletop.pictures import events, play


def episodes(battle):
    """Those of the events that the last action led to."""
    return [event.episode for event in battle.records[-1].events]


def test_each_shot_is_a_volley_with_its_hits_whether_or_not_it_was_chosen():
    battle = play(at("fire", "F> . c\nF> . c"), "fire FA2 cC2", dice="44")
    assert episodes(battle) == [Episode("volley", "FA2", "cC2")] * 2
    assert episodes(play(battle, "end", dice="44"))[:2] == [Episode("volley", "FA1", "cC1")] * 2


def test_the_morale_test_that_a_volley_causes_is_no_part_of_it():
    assert rolled(volley("F> . f>", "33"), "test_raked").episode is None


@pytest.mark.parametrize(
    ("enemy", "reaction", "dice"), [("f", "fire", "44"), ("f", "countercharge", PASS), ("k", "evade", "334")]
)
def test_a_charge_runs_from_its_order_to_the_targets_reaction(enemy, reaction, dice):
    whole = {Episode("charge", "FA1", f"{enemy}C1")}
    battle = charge(f"F^ . {enemy}<")
    assert set(episodes(battle)) == whole
    assert set(episodes(play(battle, f"{reaction} {enemy}C1", dice=dice))) == whole


def test_a_melee_runs_from_its_first_roll_to_the_follow_up():
    whole = Episode("melee", "FA1", "fB1")
    battle = fought(locked("F> f<"), by(PUSHED))
    assert set(episodes(battle)) == {whole}
    play(battle, "follow FA1")
    assert [event.episode for event in events(battle, Moved)] == [whole, whole]


def test_orders_moves_flight_and_rest_are_part_of_nothing():
    battle = play(start(f"F> . . F:x . K:retreating{FAR}"), "order Red1 hold", "at Red1 A1", dice="66")
    next_turn(move(battle, "FA1", "B1", dice="2"))
    assert {event.episode for record in battle.records for event in record.events} == {None}


ROLLS_OF_EPISODES = {
    "volley": {"volley", "charge"},
    "skirmish": {"volley", "charge"},
    **{sort: {"charge"} for sort in ("leave", "test_charge", "dash", "test_countercharge", "evade")},
    "clash": {"melee"},
    "answer": {"melee"},
}


@pytest.mark.parametrize("seed", range(3))
def test_in_a_whole_battle_only_those_rolls_have_an_episode_and_what_they_cause_shares_it(seed):
    battle = Battle.start(crowd(seed, turns=5), seed=seed)
    brawl(battle, seed, {"move": 0.02, "charge": 20, "order": 0.05, "join": 0.1})
    cause = None
    for record in battle.records:
        for event in record.events:
            if isinstance(event, Rolled):
                cause = event.episode
                assert (cause.kind if cause else None) in ROLLS_OF_EPISODES.get(sort_of(event), {None})
            elif isinstance(event, Aimed):
                assert event.episode == Episode("charge", event.piece, event.target)
            elif kind_name(event.kind) in ("losses", "killed", "retreating", "routing", "dispersed", "pushed", "short"):
                assert event.episode == cause


def test_each_modifier_cites_the_rule_of_its_own_roll():
    battle = fought(play(charge("%F^:elite:gen . f<:x"), "fire fC1", dice="11"))
    cited = {
        sort: {modifier.key: modifier.rule for modifier in rolled(battle, sort).modifiers}
        for sort in ("test_charge", "volley", "clash")
    }
    assert cited == {
        "test_charge": {"grade": "4.2", "general": "12.2", "in_cover": "12.2"},
        "volley": {"disruption": "4.2", "short_range": "10.2"},
        "clash": {"grade": "4.2", "charging": "11.1", "general": "11.1"},
    }


def test_the_log_itemises_a_roll_in_words():
    battle = play(start(f"N:excellent . . F:gen:poor{FAR}"), "order Red1 hold", "at Red1 A1", dice="66")
    line = battle.ruleset.display.narrate(battle.state, rolled(battle, "dispatch"))
    assert line.items == (
        ("NA1's quality", "+1", "6.3"),
        ('Distance of 12"', "−1", "6.3"),
        ("Red1's quality", "−1", "6.3"),
    )
