"""The rules of deployment (3.6 to 3.9), on small boards."""

from dataclasses import replace

import pytest

from game import Battle, computer
from game.core.aims import Bring, Hold
from game.core.grid import FACINGS
from game.core.scenario import Army, Scenario, Unit
from game.core.sides import ENEMY, SIDES
from game.core.view import unstyled
from game.files.scenarios import load_scenario
from game.rulesets import RULESETS
from tests.rulesets.asking import destinations, flaws, offered, refusal, rolls, squares, where
from tests.tabletop.pictures import facing, ground, play
from tests.tabletop.random_play import SHIPPED

OPEN_BOARD = "."
SOUTH = squares("A7 B7 C7 D7 E7 F7 G7 H7 A8 B8 C8 D8 E8 F8 G8 H8")
FOOT = {"napoleonic": "line_infantry", "brigade-orders": "foot", "pike-and-shot": "pike", "skirmish": "regulars"}
LEADER = {"napoleonic": "commander", "brigade-orders": "brigadier", "pike-and-shot": "general", "skirmish": "leader"}


def scenario(red="One Two Red", blue="Foe@D1 Blue@D1", ruleset="napoleonic", board=None, zones=(), **options):
    """Each piece is written as ID[:kind][@square]. Red and Blue are leaders, and any other is plain foot."""
    board = board or ground(OPEN_BOARD)
    named = board.grid.named

    def piece(words):
        words, _, square = words.partition("@")
        name, _, kind = words.partition(":")
        return Unit(name, kind or (LEADER if name in ("Red", "Blue") else FOOT)[ruleset], named.get(square), name)

    armies = {}
    for side, pieces in zip(SIDES, (red, blue), strict=True):
        zone = frozenset(named[name] for name in dict(zones).get(side, "").split())
        armies[side] = Army(side.title(), tuple(map(piece, pieces.split())), zone=zone)
    return Scenario("Deploying", ruleset, board, armies, options=options)


def start(*arguments, **keywords):
    return begin(scenario(*arguments, **keywords))


def begin(drawn):
    assert not flaws(drawn)
    battle = Battle.start(drawn, seed=1)
    battle.cup = []
    return battle


def view(battle):
    return battle.ruleset.display.view(battle.state)


def facts(battle, order):
    (action,) = [each for each in battle.legal_actions() if str(each) == order]
    return dict(battle.ruleset.display.preview(battle.state, action).facts)


@pytest.mark.parametrize("ruleset", FOOT)
def test_3_6_an_army_with_no_squares_deploys_in_its_back_rows_and_cannot_end_until_it_has(ruleset):
    battle = start(ruleset=ruleset)
    assert (battle.step, battle.to_act, view(battle).track) == ("deploy", "attacker", ("Deployment",))
    assert destinations(battle, "One", "deploy") == SOUTH
    assert {counter.id for counter in view(battle).counters if counter.square is None} == {"One", "Two", "Red"}
    assert {battle.state.grid.names[each] for each in view(battle).deployment.zones["attacker"]} == SOUTH
    assert battle.ruleset.display.details(battle.state, "One").status == "To be deployed"
    assert view(battle).tallies["attacker"].lost == 0
    assert refusal(battle, "deploy One D6").endswith("(rule 3.6)")
    play(battle, "deploy One D7", "deploy Two E7")
    assert "1 piece to set down" in refusal(battle, "end")
    play(battle, "deploy Red D8", "end")
    assert battle.step != "deploy"


@pytest.mark.parametrize("ruleset", FOOT)
def test_3_6_armies_that_are_placed_and_have_no_zone_do_not_deploy(ruleset):
    assert start("One@D8 Red@D8", ruleset=ruleset).step not in ("deploy", "first_orders")


@pytest.mark.parametrize(("options", "first"), [({}, "defender"), ({"deploys_first": "attacker"}, "attacker")])
def test_3_6_one_side_deploys_wholly_and_then_the_other(options, first):
    battle = start("One Red", "Foe Blue", **options)
    orders = {"attacker": ("deploy One D7", "deploy Red D8"), "defender": ("deploy Foe D2", "deploy Blue D1")}
    for side in (first, ENEMY[first]):
        assert battle.to_act == side
        play(battle, *orders[side], "end")
    lines = [battle.ruleset.display.narrate(battle.state, event) for each in battle.records for event in each.events]
    assert unstyled(lines[0].text) == f"Deployment · {first.title()}"
    assert "One deployed in D7" in [unstyled(line.text) for line in lines]
    assert (battle.to_act, battle.step) == ("attacker", "orders")


def test_3_6_only_the_pieces_that_stand_in_a_written_zone_may_be_rearranged():
    battle = start("One@A8 Two@H8 Red@A8", zones={"attacker": "A8 B8"})
    assert destinations(battle, "One", "deploy") == {"B8"}
    assert "must begin where the scenario says" in refusal(battle, "deploy Two B8")
    assert offered(battle, "end")


def test_3_7_a_unit_needs_open_ground_a_square_of_its_own_and_no_enemy_beside_it():
    board = ground(". . .\n. . .\n% . .", river="B1-C1")
    zone = {"attacker": "A1 C1 A2 B2 C2 A3 B3"}
    battle = play(start(blue="Foe@B1 Blue@B1", board=board, zones=zone), "deploy Two B3")
    assert destinations(battle, "One", "deploy") == squares("C1 A2 C2")
    assert destinations(battle, "Red", "deploy") == squares(zone["attacker"])
    for square, reason in {"A3": "that ground", "B3": "only one unit", "B2": "in contact"}.items():
        assert reason in refusal(battle, f"deploy One {square}")


def test_3_7_a_unit_does_not_begin_on_the_goal_that_it_is_to_be_brought_to():
    battle = begin(scenario().with_aims("attacker", [Bring(("One",), edge=FACINGS.index("west"))]))
    assert destinations(battle, "One", "deploy") == SOUTH - {"A7", "A8"}
    assert destinations(battle, "Two", "deploy") == SOUTH


def test_3_7_a_unit_that_is_crowded_out_of_the_zone_goes_in_the_nearest_squares():
    board = ground("\n".join([". ."] * 7 + [". %"]))
    battle = start("One Two:skirmish_company Red", board=board, zones={"attacker": "A8 B8"})
    assert destinations(play(battle, "deploy Two A8"), "One", "deploy") == squares("A7 B7 C7 C8")


def test_3_7_an_objective_is_taken_only_by_a_unit_that_is_on_it_when_deployment_ends():
    board = ground(OPEN_BOARD, objectives="A8 B8 C8")
    battle = start("One@A8 Red@A8", board=board, zones={"attacker": "A8 B8 C8"})
    play(battle, "deploy One B8", "deploy One C8")
    assert [side for _, side in view(battle).flags] == ["defender"] * 3
    assert [side for _, side in view(play(battle, "end")).flags] == ["defender", "defender", "attacker"]


def test_3_8_a_unit_is_set_down_facing_the_enemy_and_may_be_turned_and_formed_with_no_roll():
    battle = start(blue="Foe@H4 Blue@H4", zones={"attacker": "A3 A4 A5"})
    assert "Set it down" in refusal(battle, "face One south")
    assert facing(play(battle, "deploy One A4"), "One") == "east"
    play(battle, "face One south", "form One square", "deploy One A5")
    assert (facing(battle, "One"), battle.state.units["One"].formation, rolls(battle)) == ("south", "square", [])
    battle.undo()
    assert where(battle, "One") == ["A4"]


def test_3_8_no_formation_is_taken_that_the_ground_forbids():
    battle = start(board=ground(". . .\n. . .\n# % ."), zones={"attacker": "A3 B3 C3"})
    play(battle, "deploy One A3")
    assert refusal(battle, "form One square").endswith("(rule 3.8)")
    play(battle, "form One grande_bande", "deploy One B3")
    assert not offered(battle, "form One")


def test_3_8_a_brigade_is_drawn_up_in_line_with_guns_inside_horse_outside_and_skirmishers_ahead():
    pieces = "One Two Guns:field_battery Horse:dragoons Light:skirmish_company Red"
    battle = start(pieces, zones={"attacker": " ".join(f"{file}{row}" for file in "ABCDEFGH" for row in "678")})
    assert "first unit, One" in refusal(battle, "array Two F7")
    play(battle, "array One F7")
    assert where(battle, "Guns", "One", "Two", "Horse", "Light", "Red") == ["E7", "F7", "G7", "H7", "G6", "F8"]


def test_3_8_there_are_ten_changes_for_each_piece_and_setting_one_down_is_none():
    battle = play(start("One Red"), "deploy One A8", *["deploy One B8", "deploy One A8"] * 10)
    assert {action.piece for action in battle.legal_actions()} == {"Red"}
    assert "as often as it may be" in refusal(battle, "face One east")
    assert offered(play(battle, "deploy Red A8")) == {"end"}


def test_a_preview_tells_of_the_ground_of_what_guns_would_see_and_of_a_commanders_reach():
    board = ground(". . .\n% % %\n. ^ .")
    battle = start("Guns:field_battery Red", "Foe@H8 Blue@H8", board=board, zones={"attacker": "B3 B4 B6"})
    play(battle, "deploy Guns B4", "face Guns north")
    assert facts(battle, "deploy Guns B3") == {"There": "Hill", "Field of fire": "3 squares"}
    assert facts(battle, "deploy Red B6")["Within his reach"] == "1 of 1 unit"
    assert facts(play(battle, "deploy Guns B3"), "deploy Red B6")["Within his reach"] == "0 of 1 unit"


@pytest.mark.parametrize("ruleset", ["brigade-orders", "pike-and-shot", "skirmish"])
def test_a_commander_who_is_set_down_with_a_unit_is_attached_and_goes_where_it_is_moved(ruleset):
    battle = play(start(ruleset=ruleset), "deploy Red A8", "deploy One A8", "deploy One C7")
    assert (where(battle, "Red"), battle.state.commanders["Red"].attached_to) == (["C7"], "One")


def test_7_1_a_brigade_holds_where_its_brigadier_is_put_until_it_is_given_one_first_order_with_no_roll():
    battle = play(start(ruleset="brigade-orders"), "array One B7", "deploy Red G8", "end")
    assert (battle.step, battle.state.orders["Red"][:2]) == ("first_orders", ("hold", battle.state.grid.named["G8"]))
    play(battle, "order Red assault", "on Red Foe")
    assert (battle.state.orders["Red"].kind, battle.state.orders["Red"].brigadier) == ("assault", "Blue")
    assert battle.step == "command" and not battle.state.commanders["Red"].done
    assert {roll.kind.tag for roll in rolls(battle)} == {"initiative_bid", "initiative_reply"}


def test_skirmish_groups_form_as_they_stand_change_shape_if_there_is_room_and_fall_out_when_moved():
    battle = play(start("One Two Three Red", ruleset="skirmish"), "deploy One C7", "deploy Two E7")
    assert not offered(battle, "form One")
    play(battle, "deploy Three D7", "form One line")
    assert [each[:2] for each in battle.state.formations] == [("line", ("One", "Three", "Two"))]
    assert "room" in refusal(battle, "form One open_column"), "the zone is two deep"
    play(battle, "deploy Two H8", "form One open_column")
    assert [each[:2] for each in battle.state.formations] == [("open_column", ("One", "Three"))]
    assert where(battle, "One", "Three") == ["C7", "C8"]
    assert not play(battle, "form Three none").state.formations
    assert len(play(battle, "array One D7").state.formations[0].members) == 3


def test_skirmish_groups_that_have_a_deployment_point_wait_for_it():
    assert start("One Red Point:deployment_point@D8", ruleset="skirmish").step != "deploy"


@pytest.mark.parametrize(
    ("drawn", "words"),
    [
        (scenario(zones={"attacker": "A8"}), "only 1 free square for 2 units"),
        (scenario(zones={"attacker": "A8 B8", "defender": "B8 D1"}), "Both armies have B8"),
        (scenario(board=ground(". .\n. .\n% %"), zones={"attacker": "A3 B3"}), "no ground that One could begin on"),
        (scenario("One Sap:mine", ruleset="pike-and-shot"), "Sap has no square"),
    ],
)
def test_a_scenario_that_could_not_be_deployed_has_a_flaw(drawn, words):
    assert any(words in flaw for flaw in flaws(drawn))


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"steps": ("orders",)}, "Every piece is deployed before"),
        ({"phasing": "defender"}, "nothing to deploy"),
        ({"turn": 2}, "before the first turn"),
        ({"rearrangements": 31}, "more often"),
        ({"waiting": frozenset()}, "No piece is lost"),
    ],
)
def test_a_position_that_deployment_could_not_reach_is_impossible(changes, words):
    battle = start()
    for name, value in changes.items():
        setattr(battle.state, name, value)
    assert any(words in reason for reason in battle.ruleset.codec.impossibilities(battle.state))


def free(drawn, *sides):
    for side in sides:
        drawn = RULESETS[drawn.ruleset].umpire.freed(drawn, side)
    return drawn


def zone_of(drawn):
    return {drawn.ground.grid.names[square] for square in free(drawn, "attacker").armies["attacker"].zone}


def test_3_9_a_freed_army_may_go_back_or_aside_but_not_forward_over_a_river_or_onto_an_objective():
    drawn = scenario("One@D6 Red@D6")
    behind = squares("B6 C6 D6 E6 F6 B7 C7 D7 E7 F7 C8 D8 E8 B5 F5")
    assert zone_of(drawn) == behind
    river = " ".join(f"E{row}-F{row}" for row in range(1, 9))
    cut_off = replace(drawn, ground=ground(OPEN_BOARD, river=river, objectives="C7 D6"))
    assert zone_of(cut_off) == behind - squares("F5 F6 F7 C7")
    named = drawn.ground.grid.named
    aiming = drawn.with_aims("attacker", [Bring(("One",), edge=FACINGS.index("west")), Hold((named["E8"],))])
    assert zone_of(aiming) == squares("D6 E6 F6 D7 E7 F7 D8 F5")


@pytest.mark.parametrize("name", SHIPPED)
def test_3_9_every_shipped_battle_can_be_deployed_freely_from_its_historical_places(name):
    written = load_scenario(SHIPPED[name])
    both = free(written, *SIDES)
    assert any(army.zone for army in both.armies.values()) or name == "north-bridge"
    for side in SIDES:
        assert free(written, side).armies[side].zone == both.armies[side].zone
    battle, places = begin(both), RULESETS[written.ruleset].codec.pieces
    while battle.step == "deploy":
        assert destinations(battle, battle.state.deployable[battle.to_act][0], "deploy")
        assert places(battle.state) == places(RULESETS[written.ruleset].begin(written, []))
        battle.play(computer("captain", seed=1).choose(battle))
