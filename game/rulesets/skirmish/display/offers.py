"""Each legal action as something to point at or to press."""

from game.core.actions import END, Action, Refusal
from game.core.grid import FACINGS, Square
from game.core.view import Offer
from game.core.words import counted, percent, spoken
from game.rulesets.skirmish import cards, leaders, shooting
from game.rulesets.skirmish.movement import Moves
from game.rulesets.skirmish.routes import Route
from game.rulesets.skirmish.state import AMBUSH, Battlefield
from game.rulesets.skirmish.steps import MACHINE, moving, playing
from game.rulesets.skirmish.steps.aftermath import excess
from game.tabletop import showing
from game.tabletop.handfuls import two_dice_at_least

ENDINGS = {
    "play": "Keep the cards",
    "interrupt": "Let it act",
    "leftovers": "Discard",
    "lead": "Leader is done",
    "act": "Group is done",
    "evade": "Stand",
    "spur": "Fight",
}
LABELS = {
    cards.ASK: "Offer interrupts",
    cards.LATER: "Not this turn",
    cards.NEVER: "Never ask",
    "urge": "Initiative: 1 card",
    "spur": "Add a die: 1 card",
    "direct": "Direct fire",
    "detach": "Go alone",
    "limber": "Limber up",
}
TURNS = ("", "Turn right", "Turn about", "Turn left")
DRILL, PLAYS, FORMING = "Manoeuvre", "Play cards", "Form up"


def offer(state: Battlefield, action: Action) -> Offer:
    if action == END:
        return Offer(action, "", None, ENDINGS[state.step])
    if isinstance(step := MACHINE.decision(state), playing.Cards) and action.piece:
        return _playing(state, action, step.price(state, action))
    found = {"lead": _leading, "act": _acting}.get(state.step, _answering)(state, action)
    return found or Offer(action, action.piece, None, LABELS.get(action.verb, action.verb.capitalize()))


def _playing(state: Battlefield, action: Action, price: int) -> Offer:
    verb, name, *_ = action
    label = f"{spoken(verb).capitalize()} {name}: {counted(price, 'card')}"
    if verb == "activate" and name in state.units:
        return Offer(action, "", state.units[name].square, label, "aid", "Act")
    return Offer(
        action,
        "",
        None,
        f"{name} ambushes: {price}" if verb == AMBUSH else label,
        menu=PLAYS * (verb not in ("activate", AMBUSH)),
    )


def _leading(state: Battlefield, action: Action) -> Offer | None:
    verb, name, target, other = action
    match verb:
        case "deploy":
            return Offer(action, name, state.grid.named[target], f"On in {target}")
        case "activate":
            return Offer(action, "", state.units[target].square, f"Activate {target}", "aid", "Act")
        case "move":
            square = state.grid.named[target]
            need = leaders.walk(state, state.commanders[name]).needs[square]
            going = showing.uncertain_move(action, square, two_dice_at_least(-int(-need // 1)), easy=False)
            return going._replace(variant="Move him")
        case "rally":
            return Offer(action, name, None, f"Rally {target}")
        case "join" | "combine":
            return Offer(
                action,
                name,
                None,
                f"{target} joins {other}" if verb == "join" else f"{target} absorbs {other}",
                menu=FORMING,
            )
    return None


def odds_of_arriving(moves: Moves, route: Route) -> tuple[float, bool]:
    """At the best of its paces; and whether it is likely to have an action left."""
    paces, left = moves.paces(route), moves.activation.actions + moves.activation.strides
    return max(pace.chance(route.need) for pace in paces), any(
        pace.actions < left and pace.chance(route.need) >= 0.5 for pace in paces
    )


def _acting(state: Battlefield, action: Action) -> Offer | None:
    moves, (verb, name, target, manner) = Moves.of(state), action
    match verb:
        case "move":
            square = state.grid.named[target]
            return showing.uncertain_move(action, square, *odds_of_arriving(moves, moves.destinations[square]))
        case "charge":
            charge = moves.charge(state.units[target])
            assert not isinstance(charge, Refusal)
            charging = showing.attack_offer(state, action, "Charge", percent(odds_of_arriving(moves, charge[0])[0]))
            return charging._replace(variant="Charge" * bool(moves.unit.weapon))
        case "fire":
            dice = sum(shooting.count(volley) for volley, _ in shooting.volleys(state, state.units[target]))
            firing = showing.attack_offer(state, action, "Ball at" if manner else "Fire at", f"{dice}d")
            return firing._replace(variant="Ball" * bool(manner))
        case "turn":
            return Offer(
                action,
                name,
                None,
                TURNS[(FACINGS.index(target) - moves.unit.facing) % 4],
                menu=DRILL * bool(moves.shape),
            )
        case "wheel" | "form" | "detach":
            label = {"wheel": f"Wheel {target}", "form": f"{spoken(target).capitalize()} {manner}".strip()}.get(verb)
            return Offer(action, name, None, label or LABELS[verb], menu=DRILL)
        case "card":
            label = "One more die" if target == cards.SHOOTING else spoken(target).capitalize()
            return Offer(action, name, None, f"{label}: {cards.price(moves.groups, target)}", menu=PLAYS)
    return None


def _answering(state: Battlefield, action: Action) -> Offer | None:
    if action.verb == "withdraw":
        return Offer(action, action.piece, None, f'Back {int(action.target) * excess(state.units[action.piece])}"')
    if action.verb != "pace":
        return None
    way, pace = moving.intended(Moves.of(state), state.task), moving.paces(state)[action.target]
    assert way
    label = f"Use {counted(pace.actions, 'action')}" if pace.name.isdecimal() else pace.name.capitalize()
    return Offer(action, action.piece, None, f"{label}: {percent(pace.chance(way[0].need))}")


def attempt(state: Battlefield, piece: str, square: Square) -> Action:
    there, name = state.at.get(square), state.grid.names[square]
    if piece in state.waiting:
        return Action("deploy", piece, name)
    if state.step == "lead" and there and there.side == state.phasing:
        return Action("activate", state.leading.leader, there.id)
    if isinstance(MACHINE.decision(state), playing.Cards):
        return Action("activate", piece)
    armed = piece in state.units and state.units[piece].weapon
    return showing.attempt(state, piece, square, "fire" if armed else "charge")


def caution(state: Battlefield) -> str:
    if state.step == "leftovers":
        return "Your cards could still activate a group, and will be lost."
    if state.step == "lead" and state.leading.initiatives:
        waiting = [action.target for action in MACHINE.decision(state).actions(state) if action.verb == "activate"]
        return f"He could still activate {waiting[0]}." if waiting else ""
    return ""
