"""Steps 3 and 4: targets are named, guns hinder, attacks are rolled, and the targets fire back."""

from collections.abc import Mapping

from game.core.actions import Action, Refusal, interned
from game.core.dice import Roll
from game.core.events import Aimed, Event, Rolled
from game.core.machine import Chance
from game.core.sides import ENEMY, Side
from game.rulesets.battleboard import fire
from game.rulesets.battleboard.pieces import Piece
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.steps.orders import Orders
from game.rulesets.battleboard.terrain import GRID


def squares_of(one: Piece, other: Piece) -> tuple[str, ...]:
    return GRID.names[one.square], GRID.names[other.square]


def aimed(board: Board, how: str, action: Action) -> Aimed:
    return Aimed(how, action.piece, action.target, squares_of(board.pieces[action.piece], board.pieces[action.target]))


def bar_to_naming_again(board: Board, unit: Piece) -> Refusal | None:
    if unit.id in board.attacks:
        return Refusal(f"{unit.id} has already named {board.attacks[unit.id]} as its target", "6.1")
    return None


class Allocate(Orders):
    verbs = ("fire", "support")

    def prompt(self, state: Board) -> tuple[str, str]:
        return "Name your targets.", "No die is rolled until all are named."

    def actions(self, state: Board) -> list[Action]:
        actions, side = [], state.phasing
        engaged = state.terrain_map.touched_by(state.fighting[ENEMY[side]])
        for unit in state.units_in(state.fighting[side]):
            if (
                unit.id in state.attacks
                or not (unit.kind.heavy_guns or engaged >> unit.square & 1)
                or fire.bar_to_attacking(state, unit)
            ):
                continue
            actions += [interned("fire", unit.id, target.id) for target in fire.targets(state, unit)]
            if unit.kind.heavy_guns:
                for friend in state.units_in(state.terrain_map.touching[unit.square] & state.fighting[unit.side]):
                    if not fire.bar_to_supporting(state, unit, friend):
                        actions.append(Action("support", unit.id, friend.id))
        return actions

    def apply(self, state: Board, action: Action, events: list[Event]) -> None:
        if action.verb == "support":
            state.supports = {**state.supports, action.piece: action.target}
        else:
            state.attacks = {**state.attacks, action.piece: action.target}
        events.append(aimed(state, action.verb, action))

    def bar(self, board: Board, piece: Piece, action: Action) -> Refusal | None:
        if action.verb == "support" and not piece.kind.heavy_guns:
            return Refusal("Only heavy guns give support", "6.2")
        bar_to_other = fire.bar_to_supporting if action.verb == "support" else fire.bar_to_target
        return (
            fire.bar_to_attacking(board, piece)
            or bar_to_naming_again(board, piece)
            or bar_to_other(board, piece, board.pieces[action.target])
        )

    def finish(self, state: Board, events: list[Event]) -> None:
        state.go_to("hinder")


class Hinder(Orders):
    verbs = ("hinder",)

    def decider(self, state: Board) -> Side:
        return ENEMY[state.phasing]

    def prompt(self, state: Board) -> tuple[str, str]:
        return "Your heavy guns may hinder an attack.", "Guns that do so will not return fire."

    def actions(self, state: Board) -> list[Action]:
        if not state.attacks:
            return []
        return [
            Action("hinder", guns.id, enemy)
            for guns in state.standing(self.decider(state))
            if guns.kind.heavy_guns
            for enemy in state.attacks
            if not fire.bar_to_hindering(state, guns, state.pieces[enemy])
        ]

    def apply(self, state: Board, action: Action, events: list[Event]) -> None:
        state.hinders = {**state.hinders, action.piece: action.target}
        events.append(aimed(state, "hinder", action))

    def bar(self, board: Board, piece: Piece, action: Action) -> Refusal | None:
        return fire.bar_to_hindering(board, piece, board.pieces[action.target])

    def finish(self, state: Board, events: list[Event]) -> None:
        state.unrolled = tuple(state.attacks)
        state.go_to("attack_dice")


class AttackDice(Chance[Board]):
    """One die for each attack, in the order in which they were named. A unit that is hit stays until the losses."""

    how = "attack"

    def shots(self, board: Board) -> Mapping[str, str]:
        return board.attacks

    def wanted(self, state: Board) -> Roll | None:
        if not state.unrolled:
            return None
        unit = state.pieces[state.unrolled[0]]
        return Roll(unit.side, (fire.DIE,), f"{unit.id} fires at {self.shots(state)[unit.id]}")

    def resolve(self, state: Board, dice: tuple[int, ...], events: list[Event]) -> None:
        unit = state.pieces[state.unrolled[0]]
        target = state.pieces[self.shots(state)[unit.id]]
        modifiers = tuple(fire.modifiers(state, unit, target))
        needed = fire.total(modifiers)
        hit = dice[0] <= needed
        if hit:
            state.hit |= {target.id}
        state.unrolled = state.unrolled[1:]
        events.append(
            Rolled(self.how, unit.side, dice, needed, hit, unit.id, target.id, squares_of(unit, target), modifiers)
        )

    def finish(self, state: Board, events: list[Event]) -> None:
        choices = {unit.id: fire.return_targets(state, unit) for unit in fire.fired_at(state)}
        state.returns = {unit: enemies[0].id for unit, enemies in choices.items() if len(enemies) == 1}
        state.go_to("return")


class Return(Orders):
    """Only units with a choice of target are asked."""

    verbs = ("fire",)
    optional = False

    def decider(self, state: Board) -> Side:
        return ENEMY[state.phasing]

    def prompt(self, state: Board) -> tuple[str, str]:
        return "Choose whom to fire back at.", "Even a unit that was hit returns fire."

    def actions(self, state: Board) -> list[Action]:
        return [
            Action("fire", unit.id, enemy.id)
            for unit in fire.fired_at(state)
            if unit.id not in state.returns
            for enemy in fire.return_targets(state, unit)
        ]

    def apply(self, state: Board, action: Action, events: list[Event]) -> None:
        state.returns = {**state.returns, action.piece: action.target}
        events.append(aimed(state, "return", action))

    def bar(self, board: Board, piece: Piece, action: Action) -> Refusal | None:
        if piece.id in board.hinders:
            return Refusal("Guns that hinder do not return fire", "6.2")
        if piece.id in board.returns:
            return Refusal(f"{piece.id} is already firing back at {board.returns[piece.id]}", "6.5")
        if board.attacks.get(action.target) != piece.id:
            return Refusal("A unit returns fire only at one that fired at it", "6.5")
        return fire.bar_to_target(board, piece, board.pieces[action.target])

    def finish(self, state: Board, events: list[Event]) -> None:
        state.unrolled = tuple(unit.id for unit in fire.fired_at(state) if unit.id in state.returns)
        state.go_to("return_dice")


class ReturnDice(AttackDice):
    how = "return"

    def shots(self, board: Board) -> Mapping[str, str]:
        return board.returns

    def finish(self, state: Board, events: list[Event]) -> None:
        state.go_to("losses")
