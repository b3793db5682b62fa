"""What events say besides their dice: their volley, charge or melee, and the rule of each modifier."""

from random import Random

import pytest

from game import Battle
from game.core.events import Episode
from tests.rulesets.pike_and_shot.pictures import charge, next_turn, rolled, skip_to, sort_of, start, volley
from tests.rulesets.pike_and_shot.test_contract import crowd
from tests.tabletop.pictures import play

EPISODES = {
    **{name: {"volley"} for name in ("volley", "batter")},
    **{name: {"charge"} for name in ("charge", "evade", "short", "long", "offensive", "panic", "abandoned", "fled")},
    **{name: {"charge"} for name in ("test_ferocious", "test_pikes")},
    **{name: {"volley", "charge"} for name in ("gun", "smoke")},
    "strike": {"melee"},
}
"""The kinds of episode that each sort of event can be part of."""
ALONE = {
    *("round", "calm", "wind_blew", "breeze", "initiative_bid", "initiative_reply", "mine_tried", "petard_tried"),
    *("blast", "test_army", "move", "assault", "shuffle", "withdraw", "ride", "cancelled", "loaded"),
    *("limber", "unlimber", "fix", "unfix", "broken", "nightfall", "arrive", "held", "safe", "aim_met", "aim_missed"),
}
"""The sorts of event that are never part of one. The rest, such as saves, go with whatever caused them."""
CONSEQUENCES = ("save", "casualties", "losses", "test_losses", "eliminated", "killed", "follow", "escape")


def events_of(battle):
    return [event for record in battle.records for event in record.events]


def episodes(battle):
    """The sorts of event in each episode, in order."""
    found = {}
    for event in events_of(battle):
        if event.episode:
            found.setdefault(event.episode, []).append(sort_of(event))
    return found


def test_a_volley_runs_from_its_smoke_to_its_morale_test():
    assert episodes(volley("M> . s", "4 6666 1111 1", smoke="B1")) == {
        Episode("volley", "MA1", "sC1"): ["smoke", "volley", "save", "casualties", "losses", "test_losses", "losses"]
    }


def test_battering_is_a_volley_with_no_target():
    battle = play(skip_to(start("Y> . . w", wall="B1-C1"), "shoot"), "batter YA1 C1", dice="666")
    assert episodes(battle) == {Episode("volley", "YA1"): ["batter"]}


def test_a_charge_lasts_through_both_players_decisions_and_its_melee_is_another_episode():
    battle = next_turn(play(charge("C> . k<:unloaded"), "evade kC1", "end"))
    assert episodes(battle) == {
        Episode("charge", "CA1", "kC1"): ["charge", "evade", "charge", "contact"],
        Episode("melee", "CA1", "kC1"): ["strike", "strike"],
    }


def test_a_blast_is_part_of_no_episode():
    battle = play(start("S> . . X> b<:none", opening="5", wall="D1-E1"), "spring XD1", dice="4 23 11116 6")
    assert rolled(battle, "test_losses") and not episodes(battle)


@pytest.mark.parametrize("seed", range(4))
def test_in_a_crowded_battle_every_event_has_its_episode_and_no_other(seed):
    battle, random = Battle.start(crowd(seed, turns=4), seed=seed), Random(seed)
    while actions := battle.legal_actions():
        battle.play(*random.choices(actions, [{"move": 0.05, "charge": 20}.get(each.verb, 1) for each in actions]))
    previous = None
    for event in events_of(battle):
        sort = sort_of(event)
        if sort in EPISODES:
            assert event.episode and event.episode.kind in EPISODES[sort], event
        elif sort in ALONE:
            assert event.episode is None, event
        elif sort in CONSEQUENCES or sort.startswith("again_"):
            assert event.episode == previous.episode, event
        else:
            assert sort in ("faced", "breach", "contact", "objective"), event
        previous = event
    assert {episode.kind for episode in episodes(battle)} == {"volley", "charge", "melee"}


def items(battle, sort, piece=""):
    """The itemised modifiers in the log's line for the first roll of that sort."""
    return battle.ruleset.display.narrate(battle.state, rolled(battle, sort, piece)).items


def test_the_modifiers_of_a_volley_cite_their_rules():
    battle = volley("M>:good:flintlock . . ~k", "6")
    assert items(battle, "volley") == (
        ("Good troops", "+1", "9.4"),
        ("Flintlocks", "+1", "9.4"),
        ("Long range", "−1", "9.4"),
        ("At skirmishers or guns", "−1", "9.4"),
    )
    assert items(battle, "save") == (("Cover", "+1", "9.9"),)
    assert items(volley("A> . g", "6"), "save") == (("Shot by guns", "−2", "9.9"),)


def test_so_do_those_of_a_melee_and_of_a_morale_test():
    assert items(next_turn(charge("^S>:gen ^ s^")), "strike", "SA1") == (
        ("Dice for its bases", "+4", "10.2"),
        ("Against its flank", "+4", "10.3"),
        ("Uphill", "+4", "10.3"),
        ("General", "+1", "6.2"),
    )
    assert items(volley("M> . s:gen", "6666 1111"), "test_losses") == (("General", "+1", "6.2"),)
