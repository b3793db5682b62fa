"""What the rule book takes from the data, and which of its rules explains what."""

from game.core.view import Tabulation
from game.core.words import spoken
from game.rulesets.skirmish.fisticuffs import DEFEATS
from game.rulesets.skirmish.morale import SETBACKS
from game.rulesets.skirmish.shooting import COVERS
from game.rulesets.skirmish.state import Battlefield
from game.rulesets.skirmish.terrain import LINES, TERRAINS
from game.rulesets.skirmish.units import KINDS, WEAPONS, Kind, Weapon
from game.tabletop import showing

STEP_RULES = {"play": "5.3", "interrupt": "5.3", "leftovers": "5.5", "lead": "6.2", "act": "6.3", "pace": "8.1"}
STEP_RULES |= {"evade": "10.1", "spur": "10.2", "withdraw": "11.1"}
IN_FIRE = ("Men", "Gun", "Crew", "Good", "Poor", "Shock", "Other", "Dead", "Cover")
GOINGS = {"": "good", "road": "good", "minor": "minor obstacle", "major": "major obstacle"}


def step_rule(state: Battlefield) -> str:
    return STEP_RULES.get(state.step, "13")


def modifier_rule(reason: str) -> str:
    firing = reason.startswith(IN_FIRE) or reason in ("Leader", "Cards")
    return "9.2" if reason.startswith("To hit") else "9.3" if firing else "10.2"


def _slashed(numbers: tuple[int, ...]) -> str:
    return "/".join(map(str, numbers))


def _troops(kind: Kind) -> tuple[str, ...]:
    withdraws = " to ".join(f'{each}"' for each in sorted({kind.withdraws[0], kind.withdraws[-1]}))
    numbers = str(kind.men), str(kind.quality), _slashed(kind.dice), _slashed(kind.weakened)
    return kind.label, *numbers, withdraws, f"{kind.replaced}+"


def _weapon(weapon: Weapon) -> tuple[str, ...]:
    reaches = (f'to {most}"' if most < 100 else "beyond" for most in weapon.ranges)
    hits = ", ".join(f"{needed}+ {reach}" for needed, reach in zip(weapon.hits, reaches, strict=True))
    return (
        spoken(weapon.name).capitalize(),
        str(weapon.reload),
        hits,
        str(weapon.dice or "1 a man"),
        f'{weapon.canister}"' * bool(weapon.canister),
    )


def tables() -> dict[str, Tabulation]:
    return {
        "troops": Tabulation(
            ("Group", "Men", "Quality", "Fights", "Weakened", "Withdraws", "New leader"),
            tuple(map(_troops, KINDS.values())),
            tuple(f"units/{kind.art or name}" for name, kind in KINDS.items()),
        ),
        "squares": showing.ground_table("Square", TERRAINS, GOINGS),
        "lines": showing.ground_table("Line", LINES, GOINGS),
        "weapons": Tabulation(
            ("Weapon", "Loads in", "Hits on", "Dice", "Canister"), tuple(map(_weapon, WEAPONS.values()))
        ),
        "cover": Tabulation(
            ("Cover", "Shock from", "Kills on"),
            tuple((name.capitalize(), str(each.shocks), "6") for name, each in COVERS.items()),
        ),
        "obedience": Tabulation(
            ("Group", "Stops on"), tuple((each.label, f"{each.obeys}+") for each in KINDS.values() if each.obeys)
        ),
        "defeats": Tabulation(
            ("Beaten by", "Thrown back", "Facing", "Shock"),
            tuple(
                (
                    f"{by}" + " or more" * (each is DEFEATS[-1]),
                    f'{each.inches}"',
                    "away" if each.turns_away else "the enemy",
                    str(each.shock),
                )
                for by, each in enumerate(DEFEATS, 1)
            ),
        ),
        "setbacks": Tabulation(
            ("Setback", *"123456"), tuple((each.label, *map(str, each.losses)) for each in SETBACKS.values())
        ),
    }
