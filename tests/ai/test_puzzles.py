from datetime import date

import pytest

from game import FileError
from game.ai import puzzles
from game.ai.review import review
from game.core.actions import Action
from game.core.practice import Puzzle
from game.files.folders import Folders
from game.files.puzzles import daily_path, keep_daily, keep_own, load_puzzle, own_paths
from game.rulesets import DEFAULT
from tests.rulesets.battleboard.pictures import play, start

OPEN_CITADEL = """
    G . ! . . .
    . . . . . .
    . . . . p p
    F . . . . ."""
WIN, STROLL = (Action.parse("move G11 13"),), (Action.parse("move G11 21"),)


def open_citadel(difficulty=""):
    battle = start(OPEN_CITADEL)
    return Puzzle(battle.scenario, battle.state, WIN, STROLL, difficulty)


def test_any_plan_as_good_as_the_solution_solves_it():
    marking = puzzles.mark(open_citadel(), (Action.parse("move F41 51"), *WIN))
    assert (marking.score, marking.chance) == (100, 1)


def test_the_obvious_plan_scores_nothing_and_is_told_why():
    marking = puzzles.mark(open_citadel(), STROLL)
    assert (marking.score, marking.best) == (0, 1) and "citadel" in marking.reasons[0].blame


def test_only_a_persons_costly_decisions_become_puzzles():
    battle = play(start(OPEN_CITADEL), "move G11 21", "end")
    found = review(battle)
    (puzzle,) = puzzles.own_puzzles(battle, found)
    assert puzzle.obvious == STROLL and WIN[0] in puzzle.solution and puzzle.state is battle.records[0].state
    battle.players["attacker"] = "captain"
    assert puzzles.own_puzzles(battle, found) == []


def test_a_puzzle_is_kept_once_and_comes_back_whole():
    folders = Folders.find()
    assert [keep_own(folders, open_citadel()) for _ in range(2)] == [True, False]
    (loaded,) = map(load_puzzle, own_paths(folders))
    assert (loaded.solution, loaded.obvious, loaded.scenario) == (WIN, STROLL, open_citadel().scenario)
    assert DEFAULT.codec.write(loaded.state) == DEFAULT.codec.write(open_citadel().state)


def test_a_new_day_clears_away_the_last_days_puzzle_and_nothing_else():
    folders = Folders.find()
    keep_own(folders, open_citadel())
    for day in (1, 2):
        keep_daily(folders, date(2027, 1, day), open_citadel("easy"))
    assert set(folders.puzzles.iterdir()) == {daily_path(folders, date(2027, 1, 2)), *own_paths(folders)}


def test_a_spoiled_puzzle_names_its_file_and_line():
    keep_own(Folders.find(), open_citadel())
    (path,) = own_paths(Folders.find())
    path.write_text(path.read_text().replace("G11: {square: 11}", "G11: {square: 77}"))
    with pytest.raises(FileError, match=rf"{path.name}:\d+: Square \"77\""):
        load_puzzle(path)


def test_a_found_puzzle_has_a_solution_that_the_obvious_plan_falls_well_short_of():
    puzzle = puzzles.find_puzzle(DEFAULT, "2027-01-01")
    solved, obvious = (puzzles.mark(puzzle, orders) for orders in (puzzle.solution, puzzle.obvious))
    assert (solved.score, obvious.score) == (100, 0) and solved.chance - obvious.chance >= 0.08
    assert puzzle.difficulty in ("easy", "middling", "hard", "fiendish")
