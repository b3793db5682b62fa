"""What an order compels, and that no way of using a unit's turn gets round it."""

from random import Random

import pytest

from game import Battle
from game.core.actions import END
from game.core.events import Aimed
from tests.rulesets.asking import destinations, flaws, offered
from tests.rulesets.brigade_orders.pictures import (
    ASSAULT,
    FAR,
    PASS,
    all_rolled,
    at,
    charges,
    move,
    reach,
    refused,
    rolled,
    row,
    scenario,
    skip_to,
    where,
)
from tests.tabletop.pictures import events, facing, may, play

BELOW = "\n.\n.\n.\n.\n.\n.\n"


# Whom an assault may charge.


@pytest.mark.parametrize("enemy", ["f<", "k<"])
def test_an_assault_may_not_charge_away_from_its_object(enemy):
    assert not charges(f". F> . {enemy}", red="assault A8")
    battle = at("move", f". F> . {enemy}", red="assault A8")
    assert refused(battle, f"charge FB1 {enemy[0]}D1") == (
        "Its order is Assault A8: it may charge only that, or what bars the way (rule 7.2)"
    )


def test_of_an_enemy_army_it_charges_only_the_brigade_that_is_named():
    picture = ". . . fv:b2\n.\n. f> . C"
    assert charges(picture, red="assault Blue2") == {"fD1"} and charges(picture, red="assault Blue1") == {"fB3"}


@pytest.mark.parametrize(
    ("picture", "allowed"),
    [
        (".\n.\nC> . f<", True),
        (".\n. . f<\nC>", True),
        (". . f<\n.\nC>", False),
        (".\n.\nC> . . . f<", True),
        (".\n.\n. f> . C>", False),
        (".\n.\nf> C>", True),
    ],
)
def test_what_bars_the_way_is_within_a_square_of_the_line_to_the_object_or_has_it_pinned(picture, allowed):
    assert bool(charges(picture, red="assault H3")) == allowed


def test_an_enemy_beside_the_square_to_be_taken_may_be_charged_but_not_one_farther_beyond_it():
    assert charges("C> . . f<", red="assault C1") and not charges("C> . . . f<", red="assault C1")


def test_an_assault_on_its_own_square_buys_no_charges():
    assert not charges("F> . f<", red="assault A1")


# It must charge.


@pytest.mark.parametrize(
    ("picture", "must"),
    [
        (row("F>", 3, "f^"), True),
        (row("F>", 4, "f^"), False),
        (row("C>", 4, "f^"), True),
        (row("C>", 6, "f^"), False),
        ("F< % f^", False),
        ("F< ~ f^", True),
        ("F>:xxx f^", False),
        ("K> k^", False),
    ],
)
def test_ending_the_step_sends_in_each_unit_that_is_likely_to_arrive_or_is_within_8_inches(picture, must):
    battle = at("command", picture, "defender", red=ASSAULT)
    while battle.step in ("command", "charge"):
        battle.play("end")
    assert bool(events(battle, Aimed)) == must


def test_all_of_a_brigade_go_in_one_after_another():
    battle = play(at("charge", "F> . f<\nF> . f<", red=ASSAULT), "end", dice=(PASS + "4") * 2)
    assert battle.state.fights == (("FA1", "fC1"), ("FA2", "fC2"))


def test_the_target_of_such_a_charge_reacts_as_usual_and_the_battle_can_be_saved_there(tmp_path):
    play(at("charge", "F> . . f<", red=ASSAULT), "end", dice=PASS + "33").save(tmp_path / "save.yaml")
    assert may(Battle.load(tmp_path / "save.yaml"), "fire fD1")


def test_out_of_command_it_still_rolls_for_the_word_and_if_it_fails_it_still_closes():
    battle = play(at("charge", "F> . . f<\n.\n.\n.\nB", red=ASSAULT), "end", dice="4")
    assert not rolled(battle, "leave").success
    assert where(play(skip_to(battle, "move"), "end", dice="4"), "FA1") == "B1"


def test_a_unit_that_must_charge_may_not_spend_itself_on_a_hopeless_charge():
    battle = at("charge", "F> . . . f<\n. . f<", red=ASSAULT)
    assert destinations(battle, "FA1", "charge") == {"fC2"}
    assert "within easier reach" in refused(battle, "charge FA1 fE1")


# It must close.

ORDERS = ["assault Blue1", "assault H1", "engage Blue1", "move H1", "move Red2", "hold H1", "support Red2 left"]
DISTANT = " . . . . . . . . F:b2 f<"


@pytest.mark.parametrize("order", ORDERS)
@pytest.mark.parametrize("brigadier", ["", f"{BELOW}B"])
def test_under_any_order_a_unit_that_is_left_alone_goes_nearer_in_command_or_not(order, brigadier):
    battle = play(at("move", f"F>{DISTANT}{brigadier}", red=order), "end", dice="44")
    assert where(battle, "FA1") == "C1"


@pytest.mark.parametrize(("order", "square"), [("engage Blue1", "B1"), ("move E1", "B1"), ("hold D1", "A1")])
def test_it_goes_no_farther_than_it_must(order, square):
    battle = play(at("move", "F> . . f<:b1", red=order), "end", dice="4" * (square != "A1"))
    assert where(battle, "FA1") == square


def test_it_may_not_stand_and_turn_or_step_sideways():
    battle = at("move", f".\nF>{DISTANT}", red=ASSAULT)
    assert "must go nearer" in refused(battle, "turn FA2")
    assert "must go nearer" in refused(at("move", f".\n.\nF>{FAR}", red="assault C3"), "move FA3 C1")


def test_it_may_not_burn_its_dice_on_changes_of_formation():
    battle = play(at("move", f"F>{DISTANT}", red=ASSAULT), "form FA1 column")
    assert "must go nearer" in refused(battle, "form FA1 line")
    assert not may(at("move", f"G>:limbered{DISTANT}", red="move H1"), "form GA1 unlimbered")


def test_it_may_not_roll_too_few_dice_to_gain_ground():
    """The wood takes 4", which one die gives only half the time."""
    battle = play(at("move", f"F> %{DISTANT}", red=ASSAULT), "move FA1 B1")
    assert offered(battle) == {"dice FA1 2", "face FA1 east"}


def test_it_may_not_hang_back_with_a_group_that_turns():
    battle = play(at("move", f"F> . . . F>{FAR}", red="hold F1"), "muster FE1")
    move(battle, "FE1", way="south", dice="4")
    assert (where(battle, "FA1"), facing(battle, "FE1")) == ("B1", "south")


def test_one_that_could_only_get_on_by_turning_first_must_turn():
    battle = at("move", f"G<{DISTANT}", red="move H1")
    assert "west" not in {words.split()[-1] for words in offered(play(battle, "turn GA1"))}
    assert facing(play(at("move", f"G<{DISTANT}", red="move H1"), "end"), "GA1") != "west"


def test_one_that_stands_corner_to_corner_with_its_object_must_face_so_that_it_can_charge():
    """A line cannot turn, step and turn again on two dice, and the forest closes the flank."""
    battle = play(at("move", "@ fv\nF^", red=ASSAULT), "end")
    assert facing(battle, "FA2") == "east"


def test_an_object_that_no_way_leads_to_binds_it_all_the_same():
    picture = ". . F> . . . @ .\n. . . . . . @ @" + FAR
    assert "B1" not in reach(picture, red="assault H1")
    assert where(play(at("move", picture, red="assault H1"), "end", dice="44"), "FC1") == "E1"


def test_a_unit_that_began_the_turn_on_3_dps_may_rest_but_not_draw_back():
    battle = at("move", f". F<:xxx{DISTANT}", red=ASSAULT)
    assert not may(battle, "move FB1 A1") and not all_rolled(play(battle, "end"), "march")


def test_once_the_square_is_taken_the_brigade_keeps_near_it():
    battle = at("move", f"F> . F>{FAR}", red="assault C1")
    assert not may(battle, "move FC1 G1") and not all_rolled(play(battle, "end"), "march")


# No trick.


def shirking_ground(seed):
    """One unit under Assault, some way from its object over scattered woods, rough and fences."""
    random = Random(seed)
    cells = [[random.choice("....~%") for _ in range(8)] for _ in range(8)]
    troops = random.choice(["F", "F", "C"]) + random.choice("^>v<") + ":elite"
    cells[7][random.randrange(8)] = troops + random.choice(["", ":column"] if troops[0] == "F" else [""])
    cells[1][random.randrange(1, 7)] = "f" + random.choice("^>v<") + ":column"
    fences = " ".join(f"{column}4-{column}5" for column in random.sample("ABCDEFGH", 4))
    return scenario("\n".join(map(" ".join, cells)), turns=14, red=ASSAULT, blue="hold", fence=fences)


@pytest.mark.parametrize("seed", range(20))
def test_a_player_who_does_all_that_he_can_to_hang_back_still_has_to_charge(seed):
    """He never charges or changes the order, and of all else he likes the shortest moves best. No die is low."""
    assert not flaws(shirking_ground(seed))
    random, initiative = Random(seed), iter([6, 6, 1, 1])
    battle = Battle.start(shirking_ground(seed), dice=lambda sides: next(initiative, 0) or random.choice([4, 4, 6, 5]))
    shirker, enemy = battle.state.army("attacker")[0].id, battle.state.army("defender")[0]

    def reluctance(action):
        square = battle.state.grid.named.get(action.target)
        if action.verb == "move" and action.piece == shirker:
            return battle.state.grid.distance(square, enemy.square) / 20 + random.random() / 10
        return random.random() * (2 if action.verb in ("form", "turn", "dice") else 1)

    while not events(battle, Aimed) and not any(all_rolled(battle, "leave")):
        assert battle.to_act, "night fell, and it never charged"
        actions = [action for action in battle.legal_actions() if action.verb not in ("charge", "order")]
        battle.play(max(actions, key=reluctance) if battle.to_act == "attacker" else END)
