"""A position as text, and a battle played by typing."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from game.ai import computer
from game.ai.advice import advise
from game.battle import Battle
from game.core.actions import END, Action, IllegalAction
from game.core.events import Event
from game.core.grid import Edge
from game.core.ground import Ground
from game.core.sides import HUMAN, SIDES, Side
from game.core.view import PieceDetails, Toll, View, unstyled
from game.core.words import percent, printable, spoken
from game.files.autosaves import Autosaver
from game.files.errors import FileError
from game.files.folders import Folders
from game.files.shelf import exists, save_path

CELL, NARROW = 12, 5
LONG_LIST = 250
STROKES = {"river": "~", "stream": "s", "sunken_road": "=", "wall": "#", "fence": "-", "hedge": "%"}
STROKES |= {"gate": "G", "breach": ":"}
HELP = """\
Type an order in the notation of the rules, as "actions" lists them. "end" ends a step. Or:
  actions [PIECE]  list the legal orders, with their odds
  hint             ask the marshal what to do next
  plan             ask him for his whole plan
  board            show the position again
  undo             take back the last order
  save NAME        save the battle in the saves folder
  concede          give up
  quit             stop; every action is saved by itself"""


def _stroke(ground: Ground, edge: Edge, bare: str) -> str:
    return "B" if edge in ground.bridges else STROKES.get(ground.edges[edge], "?") if edge in ground.edges else bare


def _short(label: str) -> str:
    """As in "E.foot"."""
    *first, last = label.split()
    return "".join(f"{word[0]}." for word in first) + last


def _map(view: View) -> Iterator[str]:
    ground, grid = view.ground, view.ground.grid
    rim = "+" + ("-" * CELL + "+") * grid.columns
    yield rim
    for row in range(grid.rows):
        squares = range(row * grid.columns, (row + 1) * grid.columns)
        cells = []
        for square in squares:
            stack = [counter for counter in view.counters if counter.square == square]
            units = " ".join(f"{each.id} {_short(each.label)}" for each in stack if not each.token)
            tokens = " ".join(f"+{each.id}" for each in stack if each.token)
            name = grid.names[square] + "*" * (square in ground.fortified)
            cells.append((f"{name} {spoken(ground.squares.get(square, ''))}", units, tokens))
        for part in range(3):
            parts = (
                f"{cell[part][:CELL]:{CELL}}{_stroke(ground, (square, square + 1), '|')}"
                for square, cell in zip(squares, cells, strict=True)
            )
            yield "|" + "".join(parts)
        yield "+" + "".join(_stroke(ground, (square, square + grid.columns), "-") * CELL + "+" for square in squares)
    if legend := _legend(ground):
        yield "   ".join(legend)


def _large_map(view: View) -> Iterator[str]:
    """Two lines to a square: the piece's id, and then its facing and the ground."""
    ground, grid, flags = view.ground, view.ground.grid, dict(view.flags)
    units = {each.square: each for each in sorted(view.counters, key=lambda each: not each.token)}
    yield "   " + "".join(f"{name[0]:^{NARROW + 1}}" for name in grid.names[: grid.columns])
    for row in range(grid.rows):
        squares, lines = range(row * grid.columns, (row + 1) * grid.columns), [f"{row + 1:2} ", "   ", "   "]
        for square in squares:
            unit = units.get(square)
            facing = " " if unit is None else "+" if unit.facing is None else "^>v<"[unit.facing]
            below = f"{facing}{ground.squares.get(square, '')[:3]}{'!' * (square in flags)}".rstrip() or "  ."
            for part, text in enumerate((unit.id if unit else "", below)):
                lines[part] += f"{text[:NARROW]:{NARROW}}{_stroke(ground, (square, square + 1), ' ')}"
            lines[2] += _stroke(ground, (square, square + grid.columns), " ") * NARROW + " "
        yield from (line.rstrip() for line in lines[: 3 if lines[2].strip() else 2])
    yield "   ".join(["^>v< facing", "+ commander", *["! objective"] * bool(flags), *_legend(ground)])


def _legend(ground: Ground) -> list[str]:
    lines = [f"{STROKES.get(line, '?')} {spoken(line)}" for line in sorted(set(ground.edges.values()))]
    return lines + ["B bridge"] * bool(ground.bridges) + ["* fortified"] * bool(ground.fortified)


def _status(card: PieceDetails) -> str:
    counter = card.counter
    if counter.facing is None:
        return card.status if counter.pinned or counter.done or counter.hit else ""
    harm = (
        "losses {}/{}".format(*counter.wear)
        if counter.wear[1]
        else ", ".join(" ".join(each).lower() for each in card.stats)
    )
    return "; ".join([card.status, harm, *counter.marks])


def _asides(view: View) -> Iterator[str]:
    """What the window draws on the map or beside it, and the text map has no room for."""
    names = view.ground.grid.names
    for label, text, chips in view.notices:
        yield printable(f"{label}: {' '.join([*(f'[{chip.text}]' for chip in chips), text])}", 400)
    for plan in view.plans:
        yield f"Order at {names[plan.start]}: {plan.label}, {names[plan.end]}"
    signs = [f"{sign.tag or sign.label} at {names[sign.square]}" for sign in view.signs]
    if signs:
        yield f"On the map: {', '.join(signs)}"


def position(battle: Battle) -> str:
    view = battle.ruleset.display.view(battle.state)
    lines = [
        f"{printable(battle.scenario.title, 60)}: turn {view.turn} of {view.turns}, {battle.step}",
        *(_large_map if view.ground.grid.lettered else _map)(view),
        *_asides(view),
    ]
    for side in SIDES:
        tally = view.tallies[side]
        army = printable(battle.scenario.armies[side].name, 40)
        lines.append(f"{army} ({side}): {tally.lost} of {tally.total} lost, {tally.note}")
        for counter in (each for each in view.counters if each.side == side):
            card = battle.ruleset.display.details(battle.state, counter.id)
            square = "--" if counter.square is None else view.ground.grid.names[counter.square]
            name = printable(card.name, 30)
            lines.append(
                f"  {counter.id:4} {square:3} {counter.label:16}{counter.badge:>3}  {name:24} {_status(card)}".rstrip()
            )
    return "\n".join(lines)


def _toll(side: Side, toll: Toll) -> str:
    return f"the {side} can expect to lose {toll.points:.1f} points, and has {percent(toll.breaks)} to break"


class Game:
    def __init__(self, battle: Battle, folders: Folders, source: Path) -> None:
        self.battle, self.folders = battle, folders
        self.autosaver = Autosaver(folders, battle.scenario.title, self._autosave_failed, source)
        self.computers = {
            side: computer(level, battle.generator.seed) for side, level in battle.players.items() if level != HUMAN
        }
        self._saved: set[Path] = set()
        self._news: list[str] = []

    @staticmethod
    def _autosave_failed(error: FileError) -> None:
        print(f"The autosave failed, and will be tried again. {error}", file=sys.stderr)

    def play(self) -> None:
        try:
            self._play()
        finally:
            self.autosaver.close()
            if self.autosaver.failing:
                print("The autosave is still failing: the latest moves are not in it.", file=sys.stderr)
            if self.battle.outcome is None and self.autosaver.files:
                print(f'To go on: battleboard play "{printable(str(self.autosaver.files[-1]), 400)}" --text')

    def _play(self) -> None:
        battle, shown, asked = self.battle, None, None
        print(printable(battle.scenario.briefing, 1500), 'Type "help" for the commands.', sep="\n")
        while side := battle.to_act:
            if side in self.computers:
                self._act(self.computers[side].choose(battle))
                continue
            if shown != (shown := (battle.turn, battle.state.phasing, battle.state.steps[0], side)):
                print(position(battle))
            self._flush()
            if asked != (asked := (shown, battle.step)):
                print(" ".join(battle.ruleset.machine.decision(battle.state).prompt(battle.state)))
            try:
                typed = input(f"{printable(battle.scenario.armies[side].name, 40)}, {battle.step}> ").strip()
            except (EOFError, OSError):  # the input has ended, or its terminal has gone
                print()
                return
            if typed.lower() in ("quit", "exit", "q"):
                return
            try:
                self._obey(typed)
            except IllegalAction as error:
                print(f'{error}. "actions" lists the orders, and "help" the commands.', file=sys.stderr)
            except FileError as error:
                print(error, file=sys.stderr)
        print(position(battle))
        self._flush()
        print(printable(battle.ruleset.display.view(battle.state).verdict))

    def _flush(self) -> None:
        """News comes after the board, or it would scroll out of sight."""
        print(*self._news, sep="", end="")
        self._news = []

    def _obey(self, typed: str) -> None:
        word, _, rest = typed.partition(" ")
        match word.lower():
            case "" | "help" | "?":
                print(HELP)
            case "actions" | "moves":
                self._list(rest.strip())
            case "hint":
                self._hint(whole=False)
            case "plan":
                self._hint(whole=True)
            case "board" | "show":
                print(position(self.battle))
            case "undo":
                self.battle.undo()
                self.autosaver.keep(self.battle.snapshot())
                print("Taken back.")
            case "save":
                self._save(rest.strip() or self.battle.scenario.title)
            case _:
                self._act(typed)

    def _hint(self, whole: bool) -> None:
        """Each order is given in words, and then as it would be typed."""
        advice, self.battle.assisted = advise(self.battle.ruleset, self.battle.state), True
        orders = [f"{words} ({action})" for action, words in zip(advice.plan, advice.in_words, strict=False)]
        if whole and orders:
            lines = [*(f"{number}. {order}" for number, order in enumerate(orders, 1)), *advice.case]
        else:
            lines = [f"{orders[0] if orders else advice.action}: {advice.reason}"]
        print(*(printable(line, 600) for line in lines), sep="\n")

    def _act(self, action: Action | str) -> None:
        self._tell(self.battle.play(action))
        self.autosaver.keep(self.battle.snapshot())

    def _tell(self, events: Iterable[Event]) -> None:
        for event in events:
            if line := self.battle.ruleset.display.narrate(self.battle.state, event):
                text = printable(unstyled(line.text) + (f": {unstyled(line.detail)}" if line.detail else ""))
                self._news.append(f"== {text} ==\n" if line.icon == "heading" else f"  {text}\n")

    def _list(self, piece: str) -> None:
        battle, actions = self.battle, self.battle.legal_actions()
        if not piece and len(actions) > LONG_LIST:
            print(
                f'Ask for one piece, as in "actions {actions[0].piece}":',
                *dict.fromkeys(each.piece or str(each) for each in actions),
            )
            return
        for action in actions:
            if piece.casefold() in ("", action.piece.casefold()):
                preview = battle.ruleset.display.preview(battle.state, action)
                notes = [value for _, value in preview.facts]
                if odds := preview.odds:
                    notes = [
                        f"{odds.needed}: {percent(odds.chance)}",
                        *(f"{label}: {percent(chance)}" for label, chance, _ in odds.also),
                    ]
                if preview.volley and action == END:
                    notes = [_toll(side, preview.volley.tolls[side]) for side in SIDES]
                print(f"  {action!s:20} {printable('; '.join(notes))}".rstrip())

    def _save(self, name: str) -> None:
        path = save_path(self.folders, name)
        if exists(path) and path not in self._saved:
            self._saved.add(path)
            print(f'There is already a save called "{path.stem}". Give the same command again to replace it.')
            return
        self.battle.save(path)
        self._saved.add(path)
        print(f"Saved as {printable(str(path), 400)}")
