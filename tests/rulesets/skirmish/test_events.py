"""What events say besides their words: the volley, charge or melee that they belong to, and their modifiers' rules."""

from itertools import groupby

from game.core.events import Episode, kind_name
from tests.rulesets.skirmish.pictures import FAR, active, charge, draw, fire, handful, midfield, move, order
from tests.tabletop.pictures import play, rolled


def episodes(battle):
    """The kinds of the events since the group was activated, in runs that share an episode."""
    events = [event for record in battle.records[1:] for event in record.events]
    runs = groupby(events, key=lambda event: event.episode)
    return [(episode, " ".join(kind_name(event.kind) for event in run)) for episode, run in runs]


def rules(battle, kind):
    """The label and the rule of each modifier of a roll, as the log has them."""
    line = battle.ruleset.display.narrate(battle.state, rolled(battle, kind))
    return {item.label: item.rule for item in line.items}


def test_a_volley_runs_from_its_dice_to_the_withdrawal_that_it_causes():
    battle = order(fire(f"R> . r<:x8{FAR}", handful(8, "4") + "5"), "load")
    assert episodes(battle) == [
        (Episode("volley", "RA1", "rC1"), "uncontrolled volley effect shocked setback withdraw"),
        (None, "loaded"),
    ]


def test_it_goes_on_after_a_players_choice():
    battle = play(fire(f"R> . e<:x10{FAR}", handful(8, "4") + "5"), "withdraw eC1 1")
    assert episodes(battle) == [
        (Episode("volley", "RA1", "eC1"), "uncontrolled volley effect shocked setback withdraw")
    ]


def test_a_charge_includes_an_evasion_and_the_chargers_following():
    battle = play(charge(midfield("R> . k<"), "33"), "evade kJ1", dice="33")
    assert episodes(battle) == [(Episode("charge", "RH1", "kJ1"), "charge march charge evasion evade move")]


def test_a_melee_follows_its_charge_from_the_cards_played_to_the_losers_setback():
    battle = play(charge(midfield("R>:s1 . r<:x7"), "33", red=1), "spur Red", dice="6")
    assert episodes(battle)[:2] == [
        (Episode("charge", "RH1", "rJ1"), "charge march charge follow"),
        (Episode("melee", "RH1", "rJ1"), "contact played blows blows killed shocked thrown setback"),
    ]
    assert all(episode is None for episode, _ in episodes(battle)[2:])


def test_a_move_a_card_and_a_broken_groups_flight_belong_to_none():
    battle = draw(move(active(f"R> . . . . r<:3:x6:broken{FAR}"), "D1", "111", pace="run"), "red end Red")
    assert [episode for episode, _ in episodes(battle)] == [None]


def test_each_modifier_of_a_volley_cites_its_rule():
    battle = order(
        order(active("R>:first_fire:x2 . r^", red=1), "card", "shooting"), "fire", "rC1", handful(8, "4") + "3"
    )
    assert rules(battle, "volley") == {"Men": "9.3", "Shock": "9.3", "Cards": "5.4", "To hit: first fire": "9.2"}
    assert rules(battle, "effect") == {"Shock doubled: flank": "9.4"}


def test_so_does_each_of_a_move():
    assert rules(move(active(f"R>:x1 ,{FAR}"), "B1", "66"), "march") == {"Slow ground": "8.3", "Shock": "8.1"}
