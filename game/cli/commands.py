"""What each command does. Pygame and rich are imported only by the commands that need them."""

import json
import os
import secrets
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.battle import Battle
from game.cli.position_text import describe_position
from game.cli.streams import ReaderGone
from game.cli.typed_game import TypedGame
from game.core.sides import SIDES
from game.core.words import printable
from game.files.catalogue import catalogue, is_map, locate, lone_map
from game.files.disk import read_start, write_bytes
from game.files.editing import Workfile
from game.files.errors import FileError, collect
from game.files.folders import Folders
from game.files.grounds import write_ground
from game.files.saves import load_save
from game.files.scenarios import is_save, load_scenario
from game.files.shelf import exists

Command = Callable[[Namespace, Folders], int]

PNG = b"\x89PNG\r\n\x1a\n"


def _battle_file(args: Namespace, folders: Folders) -> Path:
    path = locate(args.battle, folders)
    if is_map(path):
        raise FileError.about(path, "This is a map, which holds only ground. Name a scenario that uses it.")
    return path


def _open(args: Namespace, folders: Folders) -> tuple[Battle, Path]:
    path = _battle_file(args, folders)
    return Battle.load(path) if is_save(path) else Battle.start(path, args.seed), path


def _print_json(data: object) -> None:
    print(json.dumps(data, indent=2))


def menu(args: Namespace, folders: Folders) -> int:
    from game.client import launch

    launch.run(folders)
    return 0


def play(args: Namespace, folders: Folders) -> int:
    battle, path = _open(args, folders)
    battle.players |= {side: player for side in SIDES if (player := getattr(args, side))}
    if args.text:
        TypedGame(battle, folders, path).play()
    else:
        from game.client import launch

        launch.run(folders, launch.fighting(battle, path))
    return 0


def edit(args: Namespace, folders: Folders) -> int:
    from game.client import launch

    workfile = Workfile.open(locate(args.scenario, folders)) if args.scenario else Workfile()
    launch.run(folders, launch.editing(workfile))
    return 0


def list_scenarios(args: Namespace, folders: Folders) -> int:
    rows = []
    for name, path in catalogue(folders).items():
        try:
            scenario = load_scenario(path)
        except FileError as error:
            print(error, file=sys.stderr)
        else:
            rows.append({"name": name, "ruleset": scenario.ruleset, "title": scenario.title})
    if args.json:
        _print_json(rows)
    else:
        width = max((len(printable(row["name"], 40)) for row in rows), default=0)
        for row in rows:
            print(f"{printable(row['name'], 40):{width}}  {row['ruleset']}  {printable(row['title'], 70)}")
    return 0


def check(args: Namespace, folders: Folders) -> int:
    failed = False
    for name in args.files:
        try:
            with suppress(ReaderGone):  # the other files are still checked, for the sake of the exit code
                print(f"{printable(name, 400)}: a sound {_check_file(locate(name, folders))}")
        except FileError as error:
            print(error, file=sys.stderr)
            failed = True
    return int(failed)


def _check_file(path: Path) -> str:
    if is_map(path):
        lone_map(path)
        return "map"
    if is_save(path):
        Battle.load(path)
        return "save"
    Battle.start(path, seed=0)
    return "scenario"


def _refuse_all_but_a_picture(path: Path) -> None:
    start = collect(path, lambda _: read_start(path, len(PNG))) if exists(path) else b""
    if start not in (b"", PNG):
        raise FileError.about(path, "This file is not a PNG picture, and would be lost. Choose another name.")


def show(args: Namespace, folders: Folders) -> int:
    battle, _ = _open(args, folders)
    if args.png:
        _refuse_all_but_a_picture(args.png)
        from game.client import launch

        write_bytes(args.png, launch.png(battle))
    if args.json:
        _print_json({"map": write_ground(battle.state.ground), "pieces": [piece._asdict() for piece in battle.pieces]})
    elif not args.png:
        print(describe_position(battle))
    return 0


def simulate(args: Namespace, folders: Folders) -> int:
    from game.ai.simulation import Match
    from game.cli import reports

    path = _battle_file(args, folders)
    seed = secrets.randbelow(10**9) if args.seed is None else args.seed
    match = Match(
        load_save(path, with_history=False) if is_save(path) else load_scenario(path),
        {side: getattr(args, side) for side in SIDES},
        seed,
    )
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    summary, stoppage = reports.gather(match, args.games, args.jobs or cores)
    if args.json:
        _print_json(
            {
                "games": summary.games,
                "actions": summary.actions,
                "wins": summary.wins,
                "reasons": dict(sorted(summary.reasons.items())),
            }
        )
    elif summary.games:
        reports.print_summary(match, summary)
    if stoppage:
        print(f"Stopped after {summary.games} of {args.games} battles.", file=sys.stderr)
    if isinstance(stoppage, KeyboardInterrupt):
        raise stoppage
    if stoppage:
        print("One of the jobs was killed. If memory ran out, try again with fewer --jobs.", file=sys.stderr)
    return 1 if stoppage else 0


def review(args: Namespace, folders: Folders) -> int:
    from game.cli import reports

    battle = Battle.load(locate(args.save, folders, saves_first=True))
    found = reports.weigh(battle)
    if args.json:
        _print_json(reports.review_data(battle, found))
    else:
        reports.print_review(battle, found)
    return 0
