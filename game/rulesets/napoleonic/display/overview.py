"""The whole position at a glance."""

from collections.abc import Iterator

from game.core.grid import Square, squares_in
from game.core.sides import ENEMY, SIDES, Side
from game.core.view import Arrow, Counter, Tally, View
from game.core.words import counted, percent
from game.rulesets.napoleonic import morale, movement, odds, shooting
from game.rulesets.napoleonic.country import SCALE
from game.rulesets.napoleonic.display.log import SHAPES
from game.rulesets.napoleonic.shooting import Shot
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.units import COMMANDER, FIRED, ORDERED, Unit
from game.tabletop import objectives
from game.tabletop.brigades import brigades, in_broken_brigade
from game.tabletop.field import OFF, Commander

TRACK = ("Initiative", "Orders", "Commanders", "Shooting", "Hand-to-hand")
PLACES = {"orders": 1, "commanders": 2, "shoot": 3, "volleys": 3, "combats": 4}


def view(field: Battlefield) -> View:
    return View(
        ground=field.ground,
        centre_line=None,
        turn=field.turn,
        turns=field.turns,
        track=("The battle is over",) if field.outcome else TRACK,
        place=PLACES.get(field.steps[0], 0),
        counters=(
            *(counter(field, unit) for unit in field.units.values() if unit.square != OFF),
            *(token(field, each) for each in field.commanders.values()),
        ),
        arrows=tuple(arrows(field)),
        tallies={side: tally(field, side) for side in SIDES},
        aim=aim(field),
        verdict=verdict(field),
        flags=tuple((square, objectives.holder(field, square)) for square in sorted(field.ground.objectives)),
        counted_in="brigade",
    )


def counter(field: Battlefield, unit: Unit) -> Counter:
    states = {
        "shaken": unit.shaken,
        "disordered": unit.disordered,
        "engaged": field.engaged(unit),
        "broken": in_broken_brigade(field, unit),
    }
    return Counter(
        unit.id,
        unit.side,
        art=unit.kind.name,
        label=unit.kind.label,
        square=None if unit.square == OFF else unit.square,
        badge=str(unit.brigade),
        done=ORDERED in unit.marks and field.steps[0] in ("initiative", "orders"),
        facing=unit.facing,
        formation=SHAPES[unit.formation],
        wear=(unit.casualties, unit.stamina),
        marks=tuple(name for name, so in states.items() if so),
        chosen=unit.id in field.group,
    )


def token(field: Battlefield, commander: Commander) -> Counter:
    done = {"orders": commander.done, "commanders": commander.moved}.get(field.steps[0], False)
    square = None if commander.square == OFF else commander.square
    return Counter(
        commander.id, commander.side, COMMANDER, "Commander", square, True, str(commander.brigade), done=done
    )


def chance_of_harm(field: Battlefield, shot: Shot) -> float:
    return 1 - odds.of_volley(shot, field.country.cover(shot.target.square, shot.unit.square))[0]


def arrows(field: Battlefield) -> Iterator[Arrow]:
    """The shots that ending the step would give, each with its chance of causing a casualty."""
    for unit in field.standing(field.phasing) if field.step == "shoot" else ():
        if shot := shooting.usual_shot(field, unit):
            yield Arrow(unit.square, shot.target.square, "attack", percent(chance_of_harm(field, shot)))


def tally(field: Battlefield, side: Side) -> Tally:
    count = len(brigades(field, side))
    fallen = (counter(field, unit)._replace(facing=None) for unit in field.army(side) if unit.square == OFF)
    return Tally(
        morale.brigades_broken(field, side),
        count,
        morale.half(count) or None,
        f"beaten at {counted(morale.half(count), 'brigade')}",
        tuple(fallen),
    )


def aim(field: Battlefield) -> str:
    at_night = (
        "the side with more objectives" if field.ground.objectives else "the side that has lost the smaller share"
    )
    breaking = "Break half the enemy's brigades, each by shaking or destroying half its units."
    return f"{breaking} After turn {field.turns}, {at_night} wins."


def verdict(field: Battlefield) -> str:
    if field.outcome is None:
        return ""
    winner, reason = field.outcome.winner, field.outcome.reason
    if winner is None:
        return "Night fell with nothing between them." if reason == "nightfall" else "Both armies were beaten at once."
    held = sum(objectives.holder(field, square) == winner for square in field.ground.objectives)
    by_objectives = 2 * held > len(field.ground.objectives)
    night = (
        f"the {winner} holding {counted(held, 'objective')}" if by_objectives else f"the {winner}'s losses the lighter"
    )
    return {
        "broken": f"Half the {ENEMY[winner]}'s brigades were broken.",
        "nightfall": f"Night fell with {night}.",
        "conceded": f"The {ENEMY[winner]} gave up the field.",
    }[reason]


def threatened(field: Battlefield, side: Side) -> tuple[Square, ...]:
    """What its units could shoot into as they stand, or charge with one move."""
    squares, open_to = 0, movement.Manoeuvres(field, side)
    for unit in (unit for unit in field.standing(side) if not field.engaged(unit)):
        squares |= shooting.in_sight(field, unit.unmarked(*FIRED))
        if not movement.bar_to_charging(field, unit):
            for square in squares_in(open_to.reach(unit).within(movement.pace(unit))):
                squares |= field.tape.within[square, SCALE]
    return squares_in(squares)
