"""What events say: the volley, charge or melee that each belongs to, and the rule behind each modifier."""

from random import Random

import pytest

from game import Battle
from game.core.events import Episode, kind_name
from tests.rulesets.napoleonic.pictures import charge, end_turn, fight, order, play, rolled, start, volley
from tests.rulesets.napoleonic.test_contract import crowd


def episodes(battle):
    """The kinds of the events so far, by their episode."""
    found = {}
    for record in battle.records:
        for event in record.events:
            found.setdefault(event.episode, []).append(kind_name(event.kind))
    return found


def test_a_volley_has_its_hits_saves_and_casualties():
    assert episodes(volley("I> . i", dice="611 1")) == {
        None: ["turn", "turn"],
        Episode("volley", "IA1", "iC1"): ["volley", "disordered", "save", "losses"],
    }


def test_the_tests_after_shooting_belong_to_the_fire_of_the_whole_side():
    battle = end_turn(start("I> . i<:shaken"), dice="511 1 33")
    assert episodes(battle)[Episode("volley")] == ["tested", "retire"]


def test_a_charge_has_its_closing_fire_but_not_its_order_and_the_melee_is_another_episode():
    found = episodes(fight("I> . i<", met="411 1", dice="441111 111111 11 11"))
    assert found[Episode("charge", "IA1", "iC1")] == ["charge", "charge", "contact", "closing", "save", "losses"]
    assert found[Episode("melee", "IA1", "iC1")] == [
        "strike",
        "strike",
        "save",
        "losses",
        "scored",
        "tested",
        "broken",
        "wavering",
    ]
    assert found[None][:2] == ["turn", "command"]


def test_a_charge_that_follows_skirmishers_to_their_shelter_is_still_the_same_charge():
    battle = play(charge("H> . s< %", dice="3"), "shelter sC1 D1")
    assert episodes(battle)[None] == ["turn", "command"]
    assert set(episodes(battle)) == {None, Episode("charge", "HA1", "sC1")}


def test_a_blunder_that_only_makes_for_the_enemy_is_no_charge():
    assert set(episodes(order(start("A> . . . . . i<"), "turn AA1", dice="66 6 1"))) == {None}


@pytest.mark.parametrize("seed", range(4))
def test_all_fighting_is_in_an_episode_and_nothing_else_is(seed):
    random = Random(seed)
    battle = Battle.start(crowd(seed, turns=4), seed=seed)
    while actions := battle.legal_actions():
        battle.play(*random.choices(actions, [20 if action.verb == "charge" else 1 for action in actions]))
    fighting = {"volley", "closing", "normal", "strike", "save", "losses", "shaken", "scored", "tested"}
    charging = {"charge", "countercharge", "short", "square", "evade", "shelter"}
    others = {"turn", "command", "blunder", "dash", "order", "initiative", "sweep", "rally", "ride", "brigade"}
    found = episodes(battle)
    assert not set(found.pop(None)) & (fighting | charging)
    assert not {kind for kinds in found.values() for kind in kinds} & others


def test_a_modifier_cites_the_rule_of_the_roll_that_it_changes():
    def rules(battle, kind, piece):
        return {modifier.key: modifier.rule for modifier in rolled(battle, kind, piece).modifiers}

    battle = fight("I> . i<:dis:col", dice="411111 111111 1 66")
    assert rules(battle, "command", "IA1") == {"staff_rating": "6.3", "enemy_near": "6.3"}
    assert rules(battle, "closing", "iC1") == {"close_range": "9.2", "disordered": "9.2"}
    assert rules(battle, "save", "iC1") == {"attack_column": "9.3"}
    assert rules(battle, "strike", "iC1") == {"disordered": "10.1"}
    assert rules(battle, "tested", "iC1") == {"disordered": "11.2"}
