"""Hints and reasons. The figures in them are worked out here from the rules."""

import re

import pytest

from game import Battle, computer
from game.ai.advice import advise
from game.ai.review import review, verdict
from game.core.actions import Action
from game.rulesets import DEFAULT
from tests.rulesets.battleboard.pictures import below, play, skip_to, start

MARSHAL = DEFAULT.tactics.marshal
NOTATION = re.compile(r"\b[AD]\d+\b|\b(move|fire) [A-Za-z]\d")


def plan(*orders):
    return tuple(map(Action.parse, orders))


def reasons(battle, better, other):
    return MARSHAL.reasons(battle.state, plan(*better), plan(*other))


def test_more_attacks_are_counted_and_given_their_odds():
    battle = skip_to(start("P p P . . .\n. F . . . f"), "allocate")
    first = reasons(battle, ["fire P11 p12", "fire P13 p12", "fire F22 p12"], ["fire F22 p12"])[0]
    assert first.praise == "Three attacks fall on his elite foot instead of one: 83% to destroy them, not 33%."


def test_a_unit_left_in_reach_is_named_with_its_enemy():
    picture = """
        . . . . . .
        . . . . . .
        . . p . . .
        . . . . . .
        . . C . . .
        P P . . . ."""
    found = reasons(start(picture), ["move C53 63"], [])
    assert "This leaves your heavy guns in reach of his elite foot: about 50% to lose them if he attacks." in [
        reason.blame for reason in found
    ]


def test_a_reaction_is_explained_by_what_the_enemy_could_do_and_not_by_a_guess_at_it():
    battle = play(start("G . r . . .\n. . . . . .\n. . . . . f"), "end")
    away = reasons(battle, ["move r13 15"], ["move r13 12"])[0]
    assert away.praise == "This takes your reiters out of his fire."
    assert away.blame == "He can fire on your reiters at once, with up to 67% to destroy them."


def test_an_open_citadel_outweighs_all_else():
    battle = play(start(". . ! p . .\n. . . . . .\nF . . . . .", fortified="13"), "move F31 22")
    assert reasons(battle, ["move p14 13"], [])[0].blame == "This leaves the citadel open to his foot."


def test_pieces_go_by_their_names_and_orders_are_in_words():
    battle = Battle.start("dreux")
    told = MARSHAL.describe(battle.state, plan("move A1 43 alone", "move A2 44", "move A11 44", "leave A7"))
    assert told == [
        "Condé's companies ride to 43 alone",
        "Mouy's companies ride to 44",
        "Condé joins Mouy's companies",
        "The Argoulets leave the field",
    ]


def test_a_hint_is_legal_and_gives_its_numbers():
    battle = skip_to(start("G f G . . f\n. G . . . f"), "allocate")
    advice = advise(battle.scenario, battle.records)
    assert {(action.verb, action.target) for action in advice.plan} == {("fire", "f12")} and len(advice.plan) == 3
    assert "96% to destroy them" in advice.case[0] and "chance of winning" in advice.case[-1]


@pytest.mark.parametrize("name", ["brescia", "pavia"])
def test_every_hint_of_a_battle_has_a_reason_and_no_notation(name):
    scenario = Battle.start(name).scenario.undeployed("defender")
    battle, captain, asked = Battle.start(scenario, seed=4), computer("captain", 1), set()
    while battle.to_act:
        if battle.step not in asked:
            asked.add(battle.step)
            advice = advise(battle.scenario, battle.records)
            assert advice.action in battle.legal_actions() and len(advice.in_words) == len(advice.plan)
            assert advice.reason and not NOTATION.search(" ".join([advice.reason, *advice.case, *advice.in_words]))
        battle.play(captain.choose(battle))
    assert asked >= {"deploy", "move", "allocate"}


def test_the_review_finds_that_the_clock_was_let_run():
    picture = """
        . . . . f .
        . . . . . .
        . . . . . .
        . . . . . .
        . . GL G P P"""
    battle = start(picture, river=below(3), bridges="31-41", turns=7)
    while battle.to_act:
        battle.play("end")
    found = review(battle)
    worst = found.costliest[0]
    assert (worst.side, worst.played) == ("attacker", ()) and worst.reasons[0].blame.startswith("This lets the clock")
    assert verdict(battle, found) == f"The {battle.scenario.armies['attacker'].name} let the clock run out."
