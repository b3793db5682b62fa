"""A battle played by typing, in a terminal."""

import sys
from pathlib import Path
from typing import NamedTuple

from game.ai.advice import advise
from game.battle import Battle
from game.cli.position_text import describe_position
from game.core.actions import END, Action, IllegalAction
from game.core.history import Record
from game.core.log import Line
from game.core.machine import DEPLOYMENT
from game.core.orders import OrderStep
from game.core.sides import SIDES, Side
from game.core.view import Preview, Prospect, Toll, unstyled
from game.core.words import percent, printable
from game.driving import Driver, PersonSeat, seats_for, suggested
from game.files.autosaves import Autosaver
from game.files.errors import FileError
from game.files.folders import Folders
from game.files.shelf import exists, save_path

LONG_LIST = 250
"""The most orders that are listed without asking for one piece."""
HELP = """\
Type an order in the notation of the rules, as "actions" lists them. "end" ends a step. Or:
  actions [PIECE]  list the legal orders, with their odds
  hint             ask the marshal what to do next
  plan             ask him for his whole plan
  suggest          see how a captain would deploy your army
  accept           deploy it in that way
  board            show the position again
  undo             take back the last order
  save NAME        save the battle in the saves folder
  concede          give up
  quit             stop; every action is saved by itself"""


class _Spell(NamedTuple):
    """A stretch of a battle in which one side goes on deciding. The position is printed once for each."""

    turn: int
    phasing: Side
    main_step: str
    side: Side


class TypedGame:
    """Reads orders and commands from standard input, and prints the battle as it goes. It is its driver's listener."""

    def __init__(self, battle: Battle, folders: Folders, source: Path) -> None:
        """`source` is the scenario or the save that the battle came from."""
        self.battle = battle
        self.folders = folders
        self.autosaver = Autosaver(folders, battle.scenario.title, _report_failed_autosave, source)
        self.person = PersonSeat()
        self.driver = Driver(battle, seats_for(battle.players, self.person, battle.generator.seed), listener=self)
        self._replaceable: set[Path] = set()
        """The saves that the player has written, or has been warned of replacing."""
        self._news: list[str] = []
        self._shown_spell: _Spell | None = None
        self._prompted_step = ""

    def play(self) -> None:
        """Play until the battle is over, the player quits, or the input ends."""
        try:
            self._converse()
        finally:
            self.autosaver.close()
            if self.autosaver.failing:
                print("The autosave is still failing: the latest moves are not in it.", file=sys.stderr)
            if self.battle.outcome is None and self.autosaver.files:
                print(f'To go on: battleboard play "{printable(str(self.autosaver.files[-1]), 400)}" --text')

    def played(self, record: Record) -> None:
        """Keep the lines of a finished action to be printed, and autosave."""
        for event in record.events:
            if line := self.battle.ruleset.display.narrate(record.state, event):
                self._news.append(_as_text(line))
        self.autosaver.keep(self.battle.snapshot())

    def undone(self) -> None:
        """Autosave, and say that the action has been taken back."""
        self.autosaver.keep(self.battle.snapshot())
        print("Taken back.")

    def _converse(self) -> None:
        """Print the briefing, and obey typed lines until the player quits, or the battle ends with its verdict."""
        battle = self.battle
        print(printable(battle.scenario.briefing, 1500))
        print('Type "help" for the commands.')
        self.driver.run()
        while battle.to_act:
            self._bring_up_to_date(battle.to_act)
            typed = self._read(battle.to_act)
            if typed is None or typed.lower() in ("quit", "exit", "q"):
                return
            try:
                self._obey(typed)
            except IllegalAction as error:
                print(f'{error}. "actions" lists the orders, and "help" the commands.', file=sys.stderr)
            except FileError as error:
                print(error, file=sys.stderr)
            self.driver.run()
        print(describe_position(battle))
        self._print_news()
        print(printable(battle.ruleset.display.view(battle.state).verdict))

    def _bring_up_to_date(self, side: Side) -> None:
        """Print what has happened, with the position and what is wanted if those are new to the side to act."""
        state = self.battle.state
        spell = _Spell(turn=state.turn, phasing=state.phasing, main_step=state.steps[0], side=side)
        if spell != self._shown_spell:
            self._shown_spell = spell
            self._prompted_step = ""
            print(describe_position(self.battle))
        self._print_news()  # after the board, or it would scroll out of sight
        if state.step != self._prompted_step:
            self._prompted_step = state.step
            print(" ".join(self.battle.ruleset.machine.decision(state).prompt(state)))
            if state.step == DEPLOYMENT:
                self._explain_deployment()

    def _explain_deployment(self) -> None:
        """Print the forms of the orders with which an army is deployed, and how to have it done."""
        step = self.battle.ruleset.machine.decision(self.battle.state)
        if isinstance(step, OrderStep):
            print("Orders:", ", ".join(f"{order.verb} {order.form}" for order in step.orders))
        print('Type "suggest" to see how a captain would deploy, and "accept" to deploy in that way.')

    def _print_news(self) -> None:
        """Print the lines of the log that have gathered since the last call, and forget them."""
        for line in self._news:
            print(line)
        self._news = []

    def _read(self, side: Side) -> str | None:
        """The next line that is typed, or None if the input has ended or its terminal has gone."""
        army = printable(self.battle.scenario.armies[side].name, 40)
        try:
            return input(f"{army}, {self.battle.step}> ").strip()
        except (EOFError, OSError):
            print()
            return None

    def _obey(self, typed: str) -> None:
        """Carry out a command. Anything else is taken for an order, and may raise IllegalAction."""
        word, _, rest = typed.partition(" ")
        match word.lower():
            case "" | "help" | "?":
                print(HELP)
            case "actions" | "moves":
                self._list_actions(rest.strip())
            case "hint":
                self._advise(whole_plan=False)
            case "plan":
                self._advise(whole_plan=True)
            case "suggest":
                self._suggest()
            case "accept":
                self._accept()
            case "board" | "show":
                print(describe_position(self.battle))
            case "undo":
                self.driver.undo()
            case "save":
                self._save(rest.strip() or self.battle.scenario.title)
            case _:
                self.person.submit(typed)
                self.driver.advance()

    def _advise(self, whole_plan: bool) -> None:
        """Print the marshal's next order, or his whole plan. Orders are given as they would be typed."""
        advice = advise(self.battle.scenario, self.battle.records)
        self.battle.assisted = True
        orders = [f"{words} ({action})" for action, words in zip(advice.plan, advice.in_words, strict=False)]
        if whole_plan and advice.intents:
            lines = [f"{number}. {intent.sentence}" for number, intent in enumerate(advice.intents, 1)]
        elif whole_plan and orders:
            lines = [f"{number}. {order}" for number, order in enumerate(orders, 1)]
            lines += advice.case
        else:
            first = orders[0] if orders else ", then ".join(map(str, advice.whole_order))
            lines = [f"{first}: {advice.reason}"]
        for line in lines:
            print(printable(line, 600))

    def _suggested(self) -> list[Action]:
        """How a captain would deploy the side to act, short of ending the step. Raises IllegalAction at any other."""
        if self.battle.step != DEPLOYMENT:
            raise IllegalAction('Only a deployment is suggested. For any other step, type "hint"')
        return suggested(self.battle)

    def _suggest(self) -> None:
        """Print the suggested deployment as it would be typed."""
        orders = self._suggested()
        for order in orders:
            print(f"  {order}")
        print('Type "accept" to give these orders.' if orders else 'He would change nothing. Type "end".')

    def _accept(self) -> None:
        """Give the orders of the suggested deployment, and show the result if it may still be changed."""
        side = self.battle.to_act
        for order in self._suggested():
            self.person.submit(order)
            self.driver.advance()
        if self.battle.step == DEPLOYMENT and self.battle.to_act == side:
            self._print_news()
            print(describe_position(self.battle))
            print('Change what you like, and then type "end".')

    def _list_actions(self, piece: str) -> None:
        """Print the legal orders with their odds: those of one piece, or all of them if `piece` is empty."""
        battle = self.battle
        actions = battle.legal_actions()
        if piece:
            actions = [action for action in actions if action.piece.casefold() == piece.casefold()]
        elif len(actions) > LONG_LIST:
            choices = dict.fromkeys(action.piece or str(action) for action in actions)
            print(f'Ask for one piece, as in "actions {actions[0].piece}":', *choices)
            return
        for action in actions:
            notes = _notes_on(action, battle.ruleset.display.preview(battle.state, action))
            print(f"  {action!s:20} {printable('; '.join(notes))}".rstrip())

    def _save(self, name: str) -> None:
        """Save under a name. A save from before this game is replaced only when asked a second time."""
        path = save_path(self.folders, name)
        if exists(path) and path not in self._replaceable:
            self._replaceable.add(path)
            print(f'There is already a save called "{path.stem}". Give the same command again to replace it.')
            return
        self.battle.save(path)
        self._replaceable.add(path)
        print(f"Saved as {printable(str(path), 400)}")


def _report_failed_autosave(error: FileError) -> None:
    """Say on standard error why the autosave failed, and that it will be tried again."""
    print(f"The autosave failed, and will be tried again. {error}", file=sys.stderr)


def _as_text(line: Line) -> str:
    """A line of the log with its detail, unstyled: between "==" if it is a heading, and otherwise indented."""
    text = unstyled(line.text)
    if line.detail:
        text += f": {unstyled(line.detail)}"
    if line.icon == "heading":
        return f"== {printable(text)} =="
    return f"  {printable(text)}"


def _notes_on(action: Action, preview: Preview) -> list[str]:
    """What is said of an action in the list: the losses to expect from it, or its odds, or else what it would do."""
    if preview.volley and action == END:
        return [_toll_in_words(side, preview.volley.tolls[side]) for side in SIDES]
    prospects = [_prospect_in_words(prospect) for prospect in preview.prospects]
    if odds := preview.odds:
        others = [_prospect_in_words(prospect) for prospect in odds.also]
        return [*prospects, f"{odds.needed}: {percent(odds.chance, odds.is_estimate)}", *others]
    return [*prospects, *(value for _, value in preview.facts)]


def _prospect_in_words(prospect: Prospect) -> str:
    """As in "Gets there: 58%"."""
    return f"{prospect.label}: {percent(prospect.chance, prospect.is_estimate)}"


def _toll_in_words(side: Side, toll: Toll) -> str:
    """A clause on the points that a side can expect to lose in a volley, and its chance of breaking."""
    return f"the {side} can expect to lose {toll.points:.1f} points, and has {percent(toll.breaks)} to break"
