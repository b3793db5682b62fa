"""The `battleboard` command. Exit 0 on success, 1 for a bad file, 2 for bad usage."""

import sys
from argparse import SUPPRESS, Action, ArgumentParser, ArgumentTypeError
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from game.cli import commands
from game.cli.signals import exit_code, stopping_as_interruption
from game.cli.streams import OutputFailed, ReaderGone, guarded_streams
from game.client import Crashed, NoWindow
from game.core.sides import LEVELS, PLAYERS, SIDES
from game.files.errors import FileError
from game.files.folders import Folders

CRASHED = 70


class ShowVersion(Action):
    def __call__(self, parser: ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version  # slow to import

        print(f"battleboard {version('battleboard')}")
        parser.exit()


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


def parser() -> ArgumentParser:
    shared = ArgumentParser(add_help=False)
    shared.add_argument("--saves", type=Path, metavar="DIR", default=SUPPRESS, help="where saves are kept")
    top = ArgumentParser(
        "battleboard", description="A square-grid wargame. With no command, opens the menu.", parents=[shared]
    )
    top.add_argument("--version", action=ShowVersion, nargs=0, help="print the game's version")
    top.set_defaults(run=commands.menu)
    choices = top.add_subparsers(title="commands", metavar="COMMAND")

    def command(
        name: str, run: commands.Command, summary: str, *, battle: bool = True, json: bool = True
    ) -> ArgumentParser:
        sub = choices.add_parser(name, help=summary, description=summary, parents=[shared])
        sub.set_defaults(run=run)
        if battle:
            sub.add_argument("battle", metavar="NAME|FILE", help="a scenario's name, a scenario file or a save")
            sub.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same dice")
        if json:
            sub.add_argument("--json", action="store_true", help="print JSON")
        return sub

    play = command("play", commands.play, "play a scenario, or go on with a save", json=False)
    play.add_argument("--text", action="store_true", help="play in the terminal")
    command("list", commands.list_scenarios, "list the scenarios", battle=False)
    check = command("check", commands.check, "report every fault in scenarios, maps or saves", battle=False, json=False)
    check.add_argument("files", nargs="+", metavar="FILE")
    show = command("show", commands.show, "show a position")
    show.add_argument("--png", type=Path, metavar="OUT", help="write a picture of it")
    simulate = command("simulate", commands.simulate, "have the computer fight a battle many times")
    simulate.add_argument("--games", type=positive, metavar="N", required=True, help="how many battles")
    simulate.add_argument("--jobs", type=positive, metavar="N", help="processes to use (default: one a core)")
    review = command("review", commands.review, "tell a battle's dice from its decisions", battle=False)
    review.add_argument("save", metavar="SAVE")
    edit = command("edit", commands.edit, "open the scenario editor", battle=False, json=False)
    edit.add_argument("scenario", nargs="?", metavar="NAME|FILE", help="a scenario, a Tiled map, or a new .yaml file")
    for side in SIDES:
        play.add_argument(f"--{side}", choices=PLAYERS, metavar="WHO", help=f"{', '.join(PLAYERS)} (default: human)")
        simulate.add_argument(
            f"--{side}",
            choices=LEVELS,
            metavar="LEVEL",
            default="captain",
            help=f"{', '.join(LEVELS)} (default: captain)",
        )
    return top


def main(argv: Sequence[str] | None = None) -> int:
    with guarded_streams(), stopping_as_interruption():
        try:
            return _run(argv)
        except (FileError, NoWindow, OutputFailed) as error:
            print(error, file=sys.stderr)
            return 1
        except Crashed:
            return CRASHED
        except KeyboardInterrupt as interruption:
            return exit_code(interruption)
        except ReaderGone:
            return 0


def _run(argv: Sequence[str] | None) -> int:
    try:
        args = parser().parse_args(argv)
        code: int = args.run(args, Folders.find(getattr(args, "saves", None)))
    finally:
        with suppress(ReaderGone):
            sys.stdout.flush()
    return code
