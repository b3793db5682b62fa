"""The shipped battles: what can be met in them, their aims and arrivals, and how the first of them begins."""

import pytest

from game import Battle, computer
from game.core.aims import Bring, Hold
from game.core.sides import ENEMY, SIDES
from game.rulesets.skirmish.terrain import MAJOR, MINOR

NAMES = ("barba-del-puerco", "north-bridge", "the-convoy", "fort-erie")
ON_THE_SHEET = {
    "troops": """elite regulars conscripts militia light_infantry skirmishers irregular_skirmishers clan tribe wallahs
        impact_cavalry dragoons lancers scouting_cavalry irregular_cavalry gun""",
    "weapons": "carbine musket rifle light_gun medium_gun heavy_gun",
    "traits": """first_fire controlled_volley good_shots poor_shots aggressive stubborn weedy no_bayonets support
        quick_fire tactical tally_ho thin_red_line pas_de_charge""",
    "statuses": "1 2 3 4",
    "cards for a characteristic": "1 2 3",
    "formations": "line open_column closed_column attack_column square",
    "guns": "limbered unlimbered",
    "going": "road broken heavy",
    "obstacles": f"{MINOR} {MAJOR} high",
    "cover": "light heavy",
    "deployment points": "primary secondary",
}


def met_in(name):
    """Each heading of ON_THE_SHEET, with each thing under it that the battle holds."""
    state = Battle.start(name, seed=1).records[0].state
    for unit in state.units.values():
        yield "troops", unit.kind.name
        yield from (("traits", trait) for trait in unit.traits)
        if unit.weapon:
            yield "weapons", unit.weapon.name
        if unit.arm == "gun":
            yield "guns", "limbered" if "limbered" in unit.marks else "unlimbered"
        if unit.arm == "line":
            yield from (("cards for a characteristic", str(price)) for price in unit.prices)
    yield from (("statuses", str(leader.rating)) for leader in state.commanders.values())
    for formation in state.formations:
        yield "formations", formation.shape
        if "square" in state.units[formation.members[0]].kind.shapes and any_horse(state):
            yield "formations", "square"
    for feature in (*state.terrain_map.terrain, *state.terrain_map.lines.values()):
        yield from (("going", feature.going), ("obstacles", feature.going), ("cover", feature.cover))
    yield from (("obstacles", terrain.obstacle) for terrain in state.terrain_map.terrain)
    for side in SIDES:
        yield from (
            ("deployment points", rank) for rank, _ in zip(("primary", "secondary"), state.points(side), strict=False)
        )


def any_horse(state):
    """No battle begins with a square, so one counts as met where a formation could take it, and has a reason to."""
    return any(unit.arm == "horse" for unit in state.units.values())


def test_everything_on_the_sheet_can_be_met_in_one_of_them():
    wanted = {(heading, thing) for heading, things in ON_THE_SHEET.items() for thing in things.split()}
    assert wanted - {each for name in NAMES for each in met_in(name)} == set()


def test_the_convoy_is_won_by_bringing_the_wagon_to_the_inn():
    battle = Battle.start("the-convoy", seed=1)
    state = battle.state
    ((aim,), ()) = (battle.scenario.armies[side].aims for side in SIDES)
    assert isinstance(aim, Bring) and aim.units == ("Wag",)
    (inn,) = {each for square in aim.squares for each in state.grid.neighbours[square] if is_built(state, each)}
    assert state.grid.names[inn] == "W6"


def is_built(state, square):
    return state.ground.terrain(square) == "building"


def test_the_raid_is_won_by_holding_the_squares_of_the_guns():
    battle = Battle.start("fort-erie", seed=1)
    ((aim,), ()) = (battle.scenario.armies[side].aims for side in SIDES)
    guns = {unit.square for _, unit in battle.scenario.units() if unit.kind == "gun"}
    assert isinstance(aim, Hold) and (set(aim.squares), aim.turns) == (guns, 3)


@pytest.mark.parametrize("name", NAMES)
def test_a_briefing_names_the_turn_of_each_arrival(name):
    battle = Battle.start(name, seed=1)
    (turn,) = {battle.state.arrival_turn(piece) for piece in battle.state.waiting} - {1}
    assert f"turn {turn}" in battle.scenario.briefing


@pytest.mark.parametrize("level", ["captain", "marshal", "random"])
@pytest.mark.parametrize("side", SIDES)
def test_in_the_first_battle_a_player_has_lost_nothing_when_he_is_first_asked(side, level):
    scenario = Battle.start("barba-del-puerco").scenario
    for seed in range(40 if level == "random" else 10):
        battle, enemy = Battle.start(scenario, seed=seed), computer(level, seed=seed)
        while battle.to_act == ENEMY[side]:
            battle.play(enemy.choose(battle))
        state = battle.state
        assert side == "defender" or len(battle.records) == 1
        assert (battle.turn, battle.to_act, battle.step) == (1, side, "lead")
        assert state.forces[side].morale == scenario.options[f"{side}_morale"] and not state.spent_markers
        assert all((unit.men, unit.shock) == (unit.kind.men, 0) for unit in state.army(side))


def test_no_french_group_could_reach_the_pickets_post_before_mercer_acts():
    """Whatever the seed: the post is all that he has on the board, and the French have one activation with no cards."""
    battle = Battle.start("barba-del-puerco", dice=lambda sides: sides)
    (post,) = battle.state.points("defender")
    for unit in battle.state.standing("attacker"):
        most_dice = 3 + (unit.arm == "line")
        assert battle.state.tape.ranges[unit.square][post.square] > 6 * most_dice + 2.25
    assert not battle.state.held["defender"]
