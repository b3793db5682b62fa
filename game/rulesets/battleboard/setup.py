"""What a scenario may hold, and the position that it starts from."""

from collections.abc import Iterator

from game.core.dice import Dice, SeededDice
from game.core.events import Began, Event
from game.core.scenario import Flaw, Scenario
from game.core.sides import SIDES
from game.core.words import counted
from game.rulesets.battleboard import deployment
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.survey import Survey
from game.rulesets.battleboard.terrain import GRID


def begin(scenario: Scenario, events: list[Event]) -> Board:
    board = Board(scenario)
    board.phasing = deployment.first_to_deploy(board)
    if deployment.waiting(board, board.phasing):
        events.append(Began("deployment", board.phasing, board.turn))
    return board


def survey(scenario: Scenario, dice: Dice, tries: int = 20_000) -> tuple[Scenario, list[tuple[str, str]]]:
    """The whole ground is rolled again until foot can cross it and both armies have room (rule 9.2)."""
    for thrown_out in range(tries):
        rolled = Survey(scenario.recipe, dice)
        laid = rolled.laid_under(scenario)
        board = Board(laid)
        if (
            rolled.passable()
            and not any(misplaced(board))
            and all(deployment.can_deploy(board, side) for side in SIDES)
        ):
            again = [("Thrown out", f"{counted(thrown_out, 'ground')}, for want of room")] if thrown_out else []
            return laid, rolled.rolls + again
    raise ValueError("No rolled ground has room for these armies. Place fewer pieces, or write the ground out.")


def flaws(scenario: Scenario) -> list[Flaw]:
    found = list(_flaws_on_its_ground(scenario))
    if scenario.recipe and not found:
        try:
            survey(scenario, SeededDice(0), tries=200)
        except ValueError as error:
            return [Flaw(str(error))]
    return found


def _flaws_on_its_ground(scenario: Scenario) -> Iterator[Flaw]:
    board = Board(scenario)
    yield from misplaced(board)
    for side in SIDES:
        if not any(piece.kind.fights for piece in board.army(side)):
            yield Flaw(f"The {side} has no fighting unit. Add horse, foot or heavy guns.", side)
        elif not deployment.can_deploy(board, side):
            yield Flaw(
                f"The {side}'s army has no room to deploy. Place some units, remove some, or clear ground.", side
            )


def misplaced(board: Board) -> Iterator[Flaw]:
    """Pieces that stand where ground or stacking forbids (rules 2 and 3)."""
    for square, stack in enumerate(board.stacks):
        # A leader who has been overrun shares the square with his enemy until he has fled.
        settled = [piece for piece in stack if piece.id not in board.at_risk + board.fleeing]
        for place, piece in enumerate(settled):
            rivals = (
                other
                for other in settled[:place]
                if other.side != piece.side or (other.kind.fights and piece.kind.fights)
            )
            if bar := board.terrain_map.terrain[square].bar(piece.kind):
                why = f"{bar.reason}. Move it, or change the ground."
            elif rival := next(rivals, None):
                rule = "one fighting unit" if rival.side == piece.side else "one side's pieces"
                why = f"{rival.id} is there, and a square holds only {rule}. Move one of them."
            else:
                continue
            yield Flaw(f"{piece.id} cannot stand in {GRID.names[square]}: {why}", piece.side, piece.id, square)
