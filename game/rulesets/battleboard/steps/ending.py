"""The end of a phase, and perhaps of the battle: the storm, a broken army and its pursuit, or nightfall (rule 8)."""

from game.core.actions import Action, Refusal, interned
from game.core.dice import Roll
from game.core.events import Began, Event, Rolled
from game.core.grid import squares_in
from game.core.machine import Chance, Prompt, Step
from game.core.modifiers import Modifier
from game.core.sides import ATTACKER, DEFENDER, ENEMY, Outcome, Side
from game.core.view import Preview
from game.rulesets.battleboard import fire, victory
from game.rulesets.battleboard.display import previews
from game.rulesets.battleboard.pieces import Piece
from game.rulesets.battleboard.shots import DIE, shot
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.steps.decisions import BoardDecision, begin_phase
from game.rulesets.battleboard.steps.firing import GOOD_ATTACK, Firing, ShotDice, aimed, wasted_attack
from game.rulesets.battleboard.steps.losses import remove_the_hit
from game.rulesets.battleboard.terrain import GRID


class Storm(Chance[Board]):
    """After the attacker's phase, his units inside the fortifications may carry the place."""

    def wanted(self, state: Board) -> Roll | None:
        if state.phasing == ATTACKER and victory.lodged(state):
            return Roll(ATTACKER, (DIE,), "the attacker is inside the fortifications")
        return None

    def resolve(self, state: Board, dice: tuple[int, ...], events: list[Event]) -> None:
        """End the battle if the die is high enough for the units inside, and otherwise go on to the reckoning."""
        inside = squares_in(state.fighting[ATTACKER] & state.terrain_map.fortified)
        needed = victory.roll_to_storm(len(inside))
        carried = dice[0] >= needed
        events.append(
            Rolled(
                kind="storm",
                side=ATTACKER,
                dice=dice,
                needed=needed,
                success=carried,
                squares=tuple(GRID.names[square] for square in inside),
                modifiers=(Modifier("units_inside", len(inside), "8"),),
            )
        )
        if carried:
            state.end(Outcome(ATTACKER, "stormed"), events)
        else:
            self.finish(state, events)

    def finish(self, state: Board, events: list[Event]) -> None:
        state.go_to("reckoning")


class Reckoning(Step[Board]):
    """An army breaks, or night falls, or the next phase begins."""

    def finish(self, state: Board, events: list[Event]) -> None:
        """Look for a broken army first, and then for nightfall. If both break, the smaller share lost wins."""
        attacker_broken = victory.broken(state, ATTACKER)
        defender_broken = victory.broken(state, DEFENDER)
        if attacker_broken and defender_broken:
            state.end(victory.rout(state, victory.ahead(state)), events)
        elif attacker_broken or defender_broken:
            self._follow_up(state, DEFENDER if attacker_broken else ATTACKER, events)
        elif state.phasing == ATTACKER:
            begin_phase(state, DEFENDER, events)
        elif state.turn >= state.options.turns:
            state.end(Outcome(victory.winner_at_nightfall(state), "nightfall"), events)
        else:
            state.turn += 1
            begin_phase(state, ATTACKER, events)

    @staticmethod
    def _follow_up(board: Board, winner: Side, events: list[Event]) -> None:
        """Begin the pursuit of the army that has broken; or in a storm, which has none, end the battle."""
        if board.storm:
            board.end(victory.rout(board, winner), events)
            return
        board.phasing = winner
        board.go_to("pursue")
        if any(_quarry(board, unit) for unit in _pursuers(board)):
            events.append(Began("pursuit", winner, board.turn))


def _pursuers(board: Board) -> list[Piece]:
    """The winner's horse that have yet to name a target."""
    return [unit for unit in board.standing(board.phasing) if unit.kind.arm == "horse" and unit.id not in board.attacks]


def _quarry(board: Board, unit: Piece) -> list[Piece]:
    """The enemies that a pursuing unit could hit, wherever they are."""
    return [enemy for enemy in board.units_in(board.fighting[ENEMY[unit.side]]) if shot(board, unit, enemy).to_hit]


class Pursue(Firing):
    """Names any enemy fighting unit, however far off, as the target of one of the winner's horse."""

    deed = "pursue"

    def legal(self, state: Board, actor: Piece) -> list[Action]:
        return [interned(self.verb, actor.id, enemy.id) for enemy in _quarry(state, actor)]

    def why_illegal(self, state: Board, action: Action) -> Refusal:
        unit = state.pieces[action.piece]
        if unit.kind.arm != "horse":
            return Refusal("Only horse pursue", "8.1")
        return fire.why_cannot_name_again(state, unit) or Refusal("Only an enemy fighting unit can be pursued", "8.1")

    def apply(self, state: Board, action: Action, events: list[Event]) -> None:
        state.attacks = {**state.attacks, action.piece: action.target}
        events.append(aimed(state, "pursuit", action))

    def preview(self, state: Board, action: Action) -> Preview:
        return previews.attack_preview(self._after(state, action), action.piece, "Pursue")


class PursueStep(BoardDecision[Piece]):
    """The winner, who is now the phasing side, sends each of its horse after any enemy unit."""

    rule = "8.1"
    orders = (Pursue(),)
    end_label = "End step: pursuit"

    def prompt(self, state: Board) -> Prompt:
        return Prompt("The enemy is broken: pursue!", "Each of your horse may ride down any one unit.")

    def actors(self, state: Board) -> list[Piece]:
        return _pursuers(state)

    def caution(self, state: Board) -> str:
        """A warning of the first pursuit left that has at least an even chance, or an empty text."""
        for unit in _pursuers(state):
            for enemy in _quarry(state, unit):
                attack = shot(state, unit, enemy)
                if attack.to_hit >= GOOD_ATTACK:
                    return wasted_attack(unit, enemy, attack.chance)
        return ""

    def finish(self, state: Board, events: list[Event]) -> None:
        """Go on to roll the pursuits, in the order in which they were named."""
        state.unrolled = tuple(state.attacks)
        state.go_to("pursuit_dice")


class PursuitDice(ShotDice):
    """The pursuers' dice are rolled, the units that they hit are destroyed, and the battle ends."""

    kind = "pursuit"

    def finish(self, state: Board, events: list[Event]) -> None:
        remove_the_hit(state, events)
        state.end(victory.rout(state, state.phasing), events)
