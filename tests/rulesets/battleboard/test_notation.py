"""Rule 10: how orders are written, and what is said when one is refused."""

import pytest

from tests.rulesets.asking import offered, refusal, result, where
from tests.rulesets.battleboard.pictures import fight, play, skip_to, start


def test_10_the_orders_of_the_move_step():
    picture = """
        FL . B . D .
        .  . . . . L
        .  . . . . .
        f  . . . . ."""
    assert offered(start(picture, river="13-23")) >= {
        *("move F11 12", "move F11 12 alone", "leave F11"),
        *("light-horse L26", "bridge B13 23", "dig D15", "end"),
    }


def test_10_the_orders_of_the_firing_steps():
    battle = skip_to(start("C F c . . ."), "allocate")
    assert offered(battle) == {"fire F12 c13", "support C11 F12", "end"}
    assert offered(play(battle, "fire F12 c13", "end")) == {"hinder c13 F12", "end"}


def test_10_concede_is_accepted_but_not_listed():
    battle = fight("F f F . . .", "fire F11 f12", "fire F13 f12")
    assert "concede" not in offered(battle)
    assert result(play(battle, "concede")) == ("attacker", "conceded")
    assert refusal(battle, "concede") == "The battle is over"


def test_10_case_and_spacing_do_not_matter():
    assert where(play(start("FL . . . . r"), "  MOVE  f11 12  Alone "), "F11", "L11") == ["12", "11"]


FIELD = """
    G  % . . . .
    .  . . . . .
    R  . . . . .
    ^  . . f F .
    CW . . . . .
    .  . E L w ."""


@pytest.mark.parametrize(
    ("order", "words", "rule"),
    [
        ("charge G11", "not an order", "4"),
        ("fire F45 f44", "not an order for the move step", "4"),
        ("move G11", "move PIECE SQUARE", "10"),
        ("move G11 21 quickly", "move PIECE SQUARE", "10"),
        ("leave G11 21", "leave PIECE", "10"),
        ("move X9 21", "no piece", "10"),
        ("move G11 70", "no square", "1"),
        ("move f44 34", "not yours", "4"),
        ("move G11 11", "already there", "5.2"),
        ("move G11 23", "2½", "2"),
        ("move G11 12", "a wood", "3"),
        ("move G11 13", "a wood", "3"),
        ("move G11 31", "one fighting unit", "2"),
        ("move G11 21 alone", "Nobody would follow", "5.3"),
        ("move R31 32", "river", "3"),
        ("move C51 52", "Guns cross a stream", "3"),
        ("move W51 61", "cannot move", "2"),
        ("move F45 46", "pinned by f44", "5.1"),
        ("move E63 43", "stop in 53, pinned by f44", "5.1"),
        ("move L64 44", "enemy unit's square", "5.2"),
        ("move L64 65", "Only a fighting unit", "5.2"),
        ("move L64 66", "enemy in 65", "5.2"),
        ("light-horse G11", "Only a leader", "5.5"),
        ("bridge R31 32", "Only pontoniers", "5.6"),
        ("dig G11", "Only pioneers", "5.6"),
    ],
)
def test_a_refused_move_names_its_rule_and_changes_nothing(order, words, rule):
    battle = start(FIELD, river="31-32 21-22 41-42", stream="51-52")
    before = battle.pieces, offered(battle)
    reason = refusal(battle, order)
    assert words in reason
    assert reason.endswith(f"(rule {rule})")
    assert (battle.pieces, offered(battle)) == before


FIRING_LINE = """
    ^C . . . .  f
    FL . . H +f .
    .  . . . .  .
    f  . . . .  .
    F  . . . .  ."""


@pytest.mark.parametrize(
    ("order", "words", "rule"),
    [
        ("fire C11 f16", "Out of range", "6.1"),
        ("fire F21 f41", "touches", "6.1"),
        ("fire F51 f41", "river", "3"),
        ("fire H24 f25", "cannot hit", "6.1"),
        ("fire L21 f41", "Only horse, foot and heavy guns", "6.1"),
        ("fire C11 F21", "Only an enemy", "6.1"),
        ("support F21 C11", "Only heavy guns", "6.2"),
        ("support C11 H24", "that they touch", "6.2"),
        ("support C11 F21", "no enemy in reach", "6.2"),
    ],
)
def test_a_refused_attack_names_its_rule(order, words, rule):
    reason = refusal(skip_to(start(FIRING_LINE, river="41-51"), "allocate"), order)
    assert words in reason
    assert reason.endswith(f"(rule {rule})")
