"""What an action would do."""

from collections.abc import Iterator, Sequence

from game.core.actions import Action, Refusal
from game.core.grid import FACINGS
from game.core.sides import ENEMY, Side
from game.core.view import Odds, Preview
from game.core.words import counted, percent, signed
from game.rulesets.skirmish import cards, fisticuffs, formations, leaders, shooting
from game.rulesets.skirmish.display.overview import counter
from game.rulesets.skirmish.formations import HANDS, Station
from game.rulesets.skirmish.movement import Moves
from game.rulesets.skirmish.paces import RUN
from game.rulesets.skirmish.shooting import COVERS
from game.rulesets.skirmish.state import Battlefield, Formation
from game.rulesets.skirmish.steps import moving
from game.rulesets.skirmish.terrain import BROKEN_GROUND, GOINGS
from game.rulesets.skirmish.units import (
    COLUMNS,
    CRASHING_VOLLEY,
    DRILL,
    PAS_DE_CHARGE,
    QUICK_FIRE,
    STEPPING_OUT,
    TALLY_HO,
    THIN_RED_LINE,
)
from game.tabletop import showing
from game.tabletop.handfuls import DIE, at_least
from game.tabletop.tasks import Task

MEANINGS = {
    cards.SHOOTING: "One more die in its next fire.",
    QUICK_FIRE: "It fires for no action, or if unloaded it loads in full.",
    TALLY_HO: "One more die for its move, and two a group in fisticuffs.",
    THIN_RED_LINE: "It fires, and then has three dice to move or charge with.",
    PAS_DE_CHARGE: "Each group sheds 2 shock, and it has three dice to move with.",
    CRASHING_VOLLEY: "The shock of its next fire is doubled.",
    STEPPING_OUT: "One more die for its next move.",
    DRILL: "One more die for groups that roll to reach their places.",
    "present": "Its next fire has +1 to hit, and stays in hand.",
    "direct": "For an initiative, it may fire at any enemy that it sees.",
    "detach": "It acts alone, and the rest are still to be activated.",
    "bonus": "He acts now, with any groups, and uses up nobody's turn.",
    "ambush": "Groups that he brings on have three actions, and give double shock.",
}


def preview(state: Battlefield, action: Action) -> Preview:
    verb, name, target, manner = action
    if meaning := MEANINGS.get(target if verb == "card" else verb):
        return Preview(facts=(("It means", meaning),))
    if verb == "move" and (leader := state.commanders.get(name)):
        path = leaders.walk(state, leader).path(state.grid.named[target])
        return Preview(showing.trail(leader.square, (square for square, _ in path)))
    match verb:
        case "move" | "charge" | "pace":
            return _march(Moves.of(state), state.task if verb == "pace" else moving.as_task(state, action), target)
        case "fire":
            return Preview(odds=_volley(state, action))
        case "join" if not isinstance(
            joined := leaders.joining(state, state.units[manner], state.units[target]), Refusal
        ):
            spent = not leaders.within_an_inch(state, state.units[manner], state.units[target])
            return _standing(
                state, joined[0], [joined[1]], [("It costs", "An initiative" + ", and their activation" * spent)]
            )
        case "turn" | "wheel" | "form":
            return _drill(Moves.of(state), action)
    return Preview()


def _standing(
    state: Battlefield, formation: Formation, stations: Sequence[Station], facts: Sequence[tuple[str, str]]
) -> Preview:
    trial = state.copy()
    formations.replace(trial, stations[0].group, formation)
    return Preview(
        facts=tuple(facts), ghosts=tuple(counter(trial, each.taken)._replace(chosen=False) for each in stations)
    )


def _drill(moves: Moves, action: Action) -> Preview:
    state, (verb, _, target, hand) = moves.state, action
    if verb == "turn" and not isinstance(
        turned := formations.turning(state, moves.unit, FACINGS.index(target)), Refusal
    ):
        return _standing(state, *turned, [("It costs", "An action")])
    if verb == "wheel" and not isinstance(wheel := moves.wheel(HANDS[target]), Refusal):
        stations, need, pace = wheel
        return _standing(
            state,
            moves.formation,
            stations,
            [("It needs", f'{need}" more: {percent(pace.chance(need))} with this action')],
        )
    places = moves.form(target, HANDS.get(hand, 0))
    assert not isinstance(places, Refusal)
    dicers = len(moves.dicers(target, places))
    cost = f"Its actions, and {counted(dicers, 'group')} must roll" if dicers else "An action"
    return _standing(state, Formation(target, moves.formation.members), places, [("It costs", cost)])


def _march(moves: Moves, task: Task, chosen: str) -> Preview:
    state, way = moves.state, moving.intended(moves, task)
    assert way
    (route, facing), facts = way, list(_march_facts(moves, task))
    stations = moves.stations(route)
    if facing is not None:
        stations[0] = stations[0]._replace(facing=facing)
    start = moves.unit if moves.shape not in COLUMNS else stations[0].group
    shown = _standing(state, moves.formation, stations, facts)._replace(
        path=showing.trail(start.square, (square for square, _ in route.path))
    )
    if facing is None:
        return shown
    paces = moves.paces(route)
    pace = next(
        (each for each in paces if each.name == chosen),
        max(paces, key=lambda each: (each.chance(route.need), each.gait)),
    )
    trial = moves.onset(stations, pace.gait)
    return shown._replace(odds=_fight(trial, task, pace.chance(route.need)))


def _march_facts(moves: Moves, task: Task) -> Iterator[tuple[str, str]]:
    way = moving.intended(moves, task)
    assert way
    route = way[0]
    over = [f"{GOINGS[route.going]} going"] * (route.going >= BROKEN_GROUND) + [f"a {route.obstacle} obstacle"] * bool(
        route.obstacle
    )
    yield "Needs", ", ".join([f'{route.need:g}"', *over])
    for pace in moves.paces(route):
        label = counted(pace.actions, "action") if pace.name.isdecimal() else pace.name.capitalize()
        yield label, percent(pace.chance(route.need)) + ", for 1 shock" * (pace.name == RUN)
    if any(moves.others >> square & 1 for _, squares, _ in moves.marches(route) for square in squares):
        yield "Friends", "Passing through breaks up formations"


def _fight(trial: Battlefield, task: Task, arriving: float) -> Odds:
    unit, target = trial.units[task.piece], trial.units[task.target]
    ours, theirs = fisticuffs.count(trial, unit.side), fisticuffs.count(trial, target.side)
    margins = fisticuffs.margins(ours, theirs)
    wins, loses = (sum(chance for lead, chance in margins.items() if lead * sign > 0) for sign in (1, -1))
    also: tuple[tuple[str, float, Side], ...] = (
        ("Gets there", arriving, unit.side),
        ("Loses the round", loses, ENEMY[unit.side]),
    )
    items = (*showing.itemised(fisticuffs.dice(trial, unit.side)), ("The enemy's dice", str(theirs)))
    return Odds(
        f"Fisticuffs: {showing.dice(ours)}",
        showing.parties(trial, unit.id, target.id),
        items,
        "Wins the round",
        (),
        wins,
        also,
    )


def _volley(state: Battlefield, action: Action) -> Odds:
    volleys = [volley for volley, _ in shooting.volleys(state, state.units[action.target], bool(action.manner))]
    first, side = volleys[0], volleys[0].unit.side
    kills, shock = map(sum, zip(*map(shooting.expected, volleys), strict=True))
    items = [*showing.itemised((*first.dice, *first.adjustments))]
    items += [("Other groups' dice", signed(sum(map(shooting.count, volleys[1:]))))] * (len(volleys) > 1)
    items += [(f"Shock: {first.doubled}", "×2")] * bool(first.doubled)
    items += [
        (f"Cover {first.cover}: shock on", f"{COVERS[first.cover].shocks}+"),
        ("Shock to expect", f"{shock:.1f}"),
        ("Dead to expect", f"{kills:.1f}"),
    ]
    bloodless = 1.0
    for volley in volleys:
        bloodless *= (1 - at_least(volley.needed) / DIE) ** shooting.count(volley)
    distance = state.tape.ranges[first.unit.square][first.target.square]
    title, parties = (
        f'{showing.dice(shooting.count(first))} at {distance:g}"',
        showing.parties(state, first.unit.id, first.target.id),
    )
    return showing.handful(title, parties, (), first.needed, [("Kills a man", 1 - bloodless, side)])._replace(
        items=tuple(items)
    )
