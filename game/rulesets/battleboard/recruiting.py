"""Buying armies (rule 9.4)."""

from dataclasses import replace
from random import Random

from game.core.dice import Dice
from game.core.grid import in_squares
from game.core.ground import Ground
from game.core.ruleset import Terms, UnitOption
from game.core.scenario import Scenario, Unit
from game.core.sides import ATTACKER, DEFENDER, ENEMY, SIDES, Side
from game.core.words import signed
from game.rulesets.battleboard import deployment
from game.rulesets.battleboard.pieces import KINDS, LEADER_VALUE, PIONEERS, PONTONIERS, TRAIT, Kind, cost
from game.rulesets.battleboard.state import BREAK_AT, Board
from game.rulesets.battleboard.survey import STORM_BREAK_AT
from game.rulesets.battleboard.terrain import terrain_map_of

POINTS = 24
LEADER_VALUES = (1, 1, 1, 2, 2, 3)
"""By the face of the die."""

FIELD_ARMY = {"gendarme": 4, "elite_horse": 1.5, "reiters": 2, "light_horse": 1, "elite_foot": 3, "foot": 4}
SIEGE_ARMY = {"gendarme": 1, "elite_horse": 0.3, "reiters": 0.3, "elite_foot": 4, "foot": 4}
"""How often a sensible army picks each kind of unit."""


def _ware(kind: Kind, trait: str = "") -> UnitOption:
    unit = Unit("", kind.name, settings={TRAIT.name: trait} if trait else {})
    combat = str(kind.cv) if kind.fights else "+1 to 3" if kind.arm == "leader" else signed(int(kind.light_guns))
    label = f"{trait.capitalize()}{', elite' if kind.name == 'elite_foot' else ''}" if trait else kind.label
    return UnitOption(
        unit, label, cost(unit), not kind.fights, (("Combat", combat), ("Move", in_squares(kind.allowance)))
    )


UNIT_OPTIONS = (
    *map(_ware, KINDS.values()),
    *(_ware(KINDS[kind], trait) for kind in TRAIT.kinds for trait in (PONTONIERS, PIONEERS)),
)


def terms(ground: Ground, points: int) -> Terms:
    if ground.fortified:
        return Terms({ATTACKER: points, DEFENDER: round(points * 2 / 3)}, {BREAK_AT.name: STORM_BREAK_AT})
    return Terms(dict.fromkeys(SIDES, points), {})


def commission(unit: Unit, dice: Dice) -> tuple[Unit, str]:
    """A bought leader rolls for his value."""
    if KINDS[unit.kind].arm != "leader":
        return unit, ""
    rolled = dice(6)
    value = LEADER_VALUES[rolled - 1]
    return replace(unit, settings={LEADER_VALUE.name: value}), f"Leader {unit.id} rolled {rolled}: value {value}."


def scouting(scenario: Scenario) -> str:
    board = Board(scenario)
    first = deployment.first_to_deploy(board)
    fewer, more = deployment.scouting(board, first), deployment.scouting(board, ENEMY[first])
    count = f"Scouting: {first} {fewer}, {ENEMY[first]} {more}."
    why = "In a storm the" if board.storm else "On a tie the" if fewer == more else "The"
    return f"{count} {why} {first} deploys first."


def sensible_army(scenario: Scenario, side: Side, points: int, random: Random) -> list[Unit]:
    """Leaders for the size of the army, guns and bridging if the ground wants them, and a mix of horse and foot."""
    ground, army = scenario.ground, list[Unit]()
    board = Board(scenario.with_units(side, []))
    hills = terrain_map_of(ground).hills & deployment.zone(board, side)

    def buy(kind: str, trait: str = "") -> bool:
        unit = Unit(f"bought {len(army)}", kind, settings={TRAIT.name: trait} if trait else {})
        affordable = sum(map(cost, army)) + cost(unit) <= points
        if affordable and deployment.can_deploy(Board(scenario.with_units(side, [*army, unit])), side):
            army.append(unit)
            return True
        return False

    mix = dict(SIEGE_ARMY if ground.fortified else FIELD_ARMY)
    buy("foot", PONTONIERS if side == ATTACKER and "river" in ground.edges.values() and points >= 12 else "")
    for _ in range((points + 4) // 14):
        buy("leader")
    if points >= 12 and (hills or random.random() < 0.3):
        buy("heavy_guns")
    while mix:
        (kind,) = random.choices(list(mix), list(mix.values()))
        if buy(kind):
            mix[kind] *= 0.75
        else:
            del mix[kind]
    # What is left over buys light guns, and with a very large purse more leaders.
    for kind in ("light_guns", "leader"):
        for _ in range(sum(KINDS[unit.kind].arm == "foot" for unit in army)):
            buy(kind)
    return sorted(army, key=lambda unit: list(KINDS).index(unit.kind))
