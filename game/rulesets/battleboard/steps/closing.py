"""Step 5 and after: losses, leaders at risk, the end of the battle, and pursuit (rules 7 and 8)."""

from game.core.actions import Action, Refusal
from game.core.dice import Roll
from game.core.events import Began, Event, Rolled
from game.core.grid import squares_in
from game.core.machine import Chance, Step
from game.core.modifiers import Modifier
from game.core.sides import ATTACKER, DEFENDER, ENEMY, SIDES, Outcome, Side
from game.rulesets.battleboard import fire, leaders, victory
from game.rulesets.battleboard.pieces import Piece
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.steps.firing import AttackDice, aimed, bar_to_naming_again
from game.rulesets.battleboard.steps.orders import Orders, begin_phase
from game.rulesets.battleboard.terrain import GRID


def remove_the_hit(board: Board, events: list[Event]) -> list[Piece]:
    fallen = [piece for piece in board.pieces.values() if piece.id in board.hit]
    for unit in fallen:
        board.remove(unit, "destroyed", events)
    board.forget_phase()
    return fallen


class Losses(Step[Board]):
    def finish(self, state: Board, events: list[Event]) -> None:
        emptied = {unit.square for unit in remove_the_hit(state, events)}
        state.go_to("storm")
        if emptied:
            bereft = [
                piece for piece in state.pieces.values() if piece.square in emptied and piece.kind.arm == "leader"
            ]
            leaders.put_at_risk(state, bereft, events)


class Risk(Chance[Board]):
    """Every leader at risk is rolled for before any of them flees."""

    def wanted(self, state: Board) -> Roll | None:
        if not state.at_risk:
            return None
        leader = state.pieces[state.at_risk[0]]
        return Roll(leader.side, (fire.DIE, fire.DIE), f"{leader.id} is at risk")

    def resolve(self, state: Board, dice: tuple[int, ...], events: list[Event]) -> None:
        leaders.roll_for(state, state.pieces[state.at_risk[0]], dice, events)
        state.at_risk = state.at_risk[1:]

    def finish(self, state: Board, events: list[Event]) -> None:
        for leader in [state.pieces[name] for name in state.fleeing]:
            refuge, *others = leaders.refuges(state, leader)
            if not others:
                leaders.flee(state, leader, refuge, events)
        state.go_to("flee")


class Flee(Orders):
    verbs = ("flee",)
    optional = False

    def decider(self, state: Board) -> Side:
        phasing_waits = any(state.pieces[name].side == state.phasing for name in state.fleeing)
        return state.phasing if phasing_waits else ENEMY[state.phasing]

    def prompt(self, state: Board) -> tuple[str, str]:
        return "Choose where your leader flees.", "He joins a fighting unit that he touches."

    def actions(self, state: Board) -> list[Action]:
        side = self.decider(state)
        return [
            Action("flee", name, GRID.names[refuge])
            for name in state.fleeing
            if state.pieces[name].side == side
            for refuge in leaders.refuges(state, state.pieces[name])
        ]

    def apply(self, state: Board, action: Action, events: list[Event]) -> None:
        leaders.flee(state, state.pieces[action.piece], GRID.named[action.target], events)

    def bar(self, board: Board, piece: Piece, action: Action) -> Refusal:
        if piece.id not in board.fleeing:
            return Refusal(f"{piece.id} is not a leader in flight", "7")
        return Refusal("A leader flees only to a friendly fighting unit that he touches", "7")

    def finish(self, state: Board, events: list[Event]) -> None:
        state.resume()


class Storm(Chance[Board]):
    def wanted(self, state: Board) -> Roll | None:
        if state.phasing == ATTACKER and victory.lodged(state):
            return Roll(ATTACKER, (fire.DIE,), "the attacker is inside the fortifications")
        return None

    def resolve(self, state: Board, dice: tuple[int, ...], events: list[Event]) -> None:
        inside = victory.lodged(state)
        needed = max(1, victory.STORM_CARRIED_ON - inside)
        carried = dice[0] >= needed
        squares = tuple(
            GRID.names[square] for square in squares_in(state.fighting[ATTACKER] & state.terrain_map.fortified)
        )
        modifiers = (Modifier("Units inside", inside),)
        events.append(Rolled("storm", ATTACKER, dice, needed, carried, squares=squares, modifiers=modifiers))
        if carried:
            state.end(Outcome(ATTACKER, "stormed"), events)
        else:
            self.finish(state, events)

    def finish(self, state: Board, events: list[Event]) -> None:
        state.go_to("reckoning")


class Reckoning(Step[Board]):
    """An army breaks, or night falls, or the next phase begins."""

    def finish(self, state: Board, events: list[Event]) -> None:
        unbroken = [side for side in SIDES if not victory.broken(state, side)]
        if not unbroken:
            state.end(victory.rout(state, victory.ahead(state)), events)
        elif len(unbroken) == 1 and state.storm:
            state.end(victory.rout(state, unbroken[0]), events)
        elif len(unbroken) == 1:
            state.phasing = unbroken[0]
            state.go_to("pursue")
            if Pursue().actions(state):
                events.append(Began("pursuit", state.phasing, state.turn))
        elif state.phasing == ATTACKER:
            begin_phase(state, DEFENDER, events)
        elif state.turn >= state.options.turns:
            state.end(Outcome(victory.winner_at_nightfall(state), "nightfall"), events)
        else:
            state.turn += 1
            begin_phase(state, ATTACKER, events)


class Pursue(Orders):
    """The winner, who is now the phasing side, sends each of its horse after any enemy unit."""

    verbs = ("fire",)

    def prompt(self, state: Board) -> tuple[str, str]:
        return "The enemy is broken: pursue!", "Each of your horse may ride down any one unit."

    def actions(self, state: Board) -> list[Action]:
        return [
            Action("fire", unit.id, target.id)
            for unit in state.standing(state.phasing)
            if unit.kind.arm == "horse" and unit.id not in state.attacks
            for target in state.units_in(state.fighting[ENEMY[state.phasing]])
            if fire.to_hit(state, unit, target)
        ]

    def apply(self, state: Board, action: Action, events: list[Event]) -> None:
        state.attacks = {**state.attacks, action.piece: action.target}
        events.append(aimed(state, "pursuit", action))

    def bar(self, board: Board, piece: Piece, action: Action) -> Refusal:
        if piece.kind.arm != "horse":
            return Refusal("Only horse pursue", "8.1")
        return bar_to_naming_again(board, piece) or Refusal("Only an enemy fighting unit can be pursued", "8.1")

    def finish(self, state: Board, events: list[Event]) -> None:
        state.unrolled = tuple(state.attacks)
        state.go_to("pursuit_dice")


class PursuitDice(AttackDice):
    how = "pursuit"

    def finish(self, state: Board, events: list[Event]) -> None:
        remove_the_hit(state, events)
        state.end(victory.rout(state, state.phasing), events)
