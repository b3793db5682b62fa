"""Deployment, and steps 1 and 2: the phasing side moves, then the other side's horse."""

from functools import lru_cache
from typing import ClassVar

from game.core.actions import Action, Refusal, interned
from game.core.events import Began, Event, Moved
from game.core.grid import SquareSet, squares_in
from game.core.sides import ATTACKER, ENEMY, Side
from game.rulesets.battleboard import deployment, movement, works
from game.rulesets.battleboard.pieces import NO_TRAIT, OFF, Piece
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.steps.orders import Orders, begin_phase
from game.rulesets.battleboard.terrain import GRID


class Deploy(Orders):
    verbs = ("deploy",)
    optional = False

    def prompt(self, state: Board) -> tuple[str, str]:
        mine, theirs = (deployment.scouting(state, side) for side in (state.phasing, ENEMY[state.phasing]))
        order = "first" if deployment.first_to_deploy(state) == state.phasing else "second"
        why = "In a storm" if state.storm else f"Scouting is {mine} to {theirs}, so"
        return "Deploy your army.", f"{why} you deploy {order}."

    def actions(self, state: Board) -> list[Action]:
        places = deployment.places(state, state.phasing)
        return [Action("deploy", piece, GRID.names[square]) for piece in places for square in places[piece]]

    def apply(self, state: Board, action: Action, events: list[Event]) -> None:
        state.put(state.pieces[action.piece].at(GRID.named[action.target]))
        events.append(Moved("deploy", action.piece, (action.target,)))

    def bar(self, board: Board, piece: Piece, action: Action) -> Refusal:
        if not piece.waiting:
            return Refusal(f"{piece.id} is already in place", "9.5")
        return deployment.bar_to_deploying(board, piece, GRID.named[action.target])

    def finish(self, state: Board, events: list[Event]) -> None:
        if state.phasing == deployment.first_to_deploy(state) and deployment.waiting(state, ENEMY[state.phasing]):
            state.phasing = ENEMY[state.phasing]
            events.append(Began("deployment", state.phasing, state.turn))
        else:
            begin_phase(state, ATTACKER, events)


@lru_cache(maxsize=1 << 15)
def moves_of(piece: str, ends: SquareSet, alone: bool = False) -> list[Action]:
    """The same few lists are wanted again and again."""
    return [interned("move", piece, GRID.names[square], "alone" * alone) for square in squares_in(ends)]


class Move(Orders):
    verbs: ClassVar[tuple[str, ...]] = ("move", "leave", "light-horse", "bridge", "dig")
    arms: ClassVar[tuple[str, ...]] = ("horse", "foot", "guns", "leader")
    manoeuvre = True

    def prompt(self, state: Board) -> tuple[str, str]:
        return "Move your units, each once.", "A unit that touches the enemy is pinned."

    def actions(self, state: Board) -> list[Action]:
        """The engine's hottest loop, so `pinned`, `halts` and `destinations` are worked out for the army at once."""
        side, terrain_map, moved, arms = self.decider(state), state.terrain_map, state.moved, self.arms
        enemy = ENEMY[side]
        pins, light_pins = (
            terrain_map.touched_by(state.fighting[enemy]),
            terrain_map.touched_by(state.light_horse[enemy]),
        )
        enemies, units = state.held[enemy], state.fighting[enemy] | state.fighting[side]
        actions: list[Action] = []
        for name in state.rosters[side]:
            if name in moved:
                continue
            piece = state.pieces[name]
            kind, square = piece.kind, piece.square
            pinning = 0 if piece.lv else light_pins if kind.light else pins
            if square == OFF or pinning >> square & 1 or kind.arm not in arms:
                continue
            stops = pinning | enemies
            ends, rim = terrain_map.moves[kind][square].past(stops)
            ends &= ~units if kind.fights else ~enemies
            actions += moves_of(name, ends)
            if kind.fights and len(state.stacks[square]) > 1:
                actions += moves_of(name, ends & movement.escorted(state, piece), True)
            if rim:
                actions.append(interned("leave", name))
            if piece.lv or piece.trait != NO_TRAIT:
                actions += works.actions(state, piece)
        return actions

    def apply(self, state: Board, action: Action, events: list[Event]) -> None:
        piece = state.pieces[action.piece]
        if action.verb == "move":
            route = movement.route_to(state, piece, GRID.named[action.target])
            escort = (
                []
                if action.manner or len(state.stacks[piece.square]) == 1
                else movement.escort(state, piece, route.end)
            )
            movement.march(state, [piece, *escort], route, events)
        elif action.verb == "leave":
            way = movement.way_out(state, piece)
            assert way
            movement.leave(state, piece, way, events)
        else:
            works.apply(state, action, events)

    def bar(self, board: Board, piece: Piece, action: Action) -> Refusal | None:
        stirring = movement.bar_to_stirring(board, piece)
        match action.verb:
            case "light-horse":
                return works.bar_to_light_horse(board, piece) or stirring
            case "bridge":
                return works.bar_to_bridging(board, piece, GRID.named[action.target]) or stirring
            case "dig":
                return works.bar_to_digging(board, piece) or stirring
        if stirring:
            return stirring
        if action.verb == "leave":
            return Refusal("To leave, a unit must reach the board's edge unpinned, with 1 of its move left", "5.4")
        if movement.destinations(board, piece) >> GRID.named[action.target] & 1:
            return Refusal(f'Nobody would follow {piece.id} there, so leave out "alone"', "5.3")
        return movement.bar_to_reaching(board, piece, GRID.named[action.target])

    def finish(self, state: Board, events: list[Event]) -> None:
        state.go_to("react")


class React(Move):
    verbs = ("move", "leave")
    arms = ("horse",)

    def decider(self, state: Board) -> Side:
        return ENEMY[state.phasing]

    def prompt(self, state: Board) -> tuple[str, str]:
        return "Your unpinned horse may move.", "They may still move in your own phase."

    def finish(self, state: Board, events: list[Event]) -> None:
        state.go_to("allocate")
