"""What events say of themselves: the volley that they belong to, and the rule behind each modifier."""

from game.core.events import Episode, Rolled
from tests.rulesets.asking import rolls
from tests.rulesets.battleboard.pictures import fight, play, skip_to, start

HIT, MISS = 1, 6


def kinds(battle, episode):
    return [event.kind for record in battle.records for event in record.events if event.episode == episode]


def test_a_phases_fire_is_one_volley_from_the_first_order_to_the_last_flight():
    picture = """
        C F fl f . .
        . . c  . . ."""
    orders = "support C11 F12", "fire F12 f13", "hinder c23 F12"
    battle = play(fight(picture, *orders, dice=[HIT, MISS, 1, 1]), "flee l13 14")
    assert kinds(battle, Episode("volley")) == [
        "support",
        "fire",
        "hinder",
        "attack",
        "return",
        "destroyed",
        "risk",
        "flee",
    ]
    assert kinds(battle, None) == ["phase", "phase"]


def test_a_leader_who_is_overrun_is_part_of_no_volley():
    battle = play(start("H l f . . .", dice=[1, 1]), "move H11 12")
    assert kinds(battle, None)[:4] == ["phase", "move", "risk", "flee"]
    assert not kinds(battle, Episode("volley"))


def test_a_pursuit_is_a_volley_and_its_number_comes_from_rule_8_1():
    battle = play(fight("HL g . . . f", "fire H11 g12", dice=[HIT, MISS, HIT], break_at=50), "fire H11 f16")
    assert kinds(battle, Episode("volley"))[-3:] == ["pursuit", "pursuit", "destroyed"]
    assert kinds(battle, None)[-2:] == ["pursuit", "broken"]
    (pursuit,) = rolls(battle, "pursuit")
    assert [(each.key, each.amount, each.rule) for each in pursuit.modifiers] == [
        ("light_horse", 3, "8.1"),
        ("leader", 1, "8.1"),
    ]


def test_the_log_itemises_an_attack_with_the_rule_for_each_modifier():
    battle = skip_to(start("C PS %f . . .", sunken_road="12-13", to_hit="under"), "allocate")
    events = [event for order in ("support C11 P12", "fire P12 f13") for event in battle.play(order)]
    attack = next(event for event in events if isinstance(event, Rolled))
    assert battle.ruleset.display.narrate(battle.state, attack).items == (
        ("Elite foot", "3", "6.3"),
        ("Light guns", "+1", "6.3"),
        ("Support from C11", "+1", "6.2"),
        ("Wood", "−1", "3"),
        ("Across a sunken road", "−1", "3"),
        ("Must roll under", "−1", "6.4"),
    )
