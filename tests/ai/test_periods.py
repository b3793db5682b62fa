"""What the computer must know of each later ruleset. Its strength is measured by benchmarks/ladder.py."""

import pytest

from game import Battle, computer
from game.ai.advice import advise
from game.ai.review import review
from game.core.events import Rolled, kind_name
from game.files.practice import lessons
from tests.rulesets.pike_and_shot import pictures as pike_and_shot

pytestmark = pytest.mark.parametrize("level", ["captain", "marshal"])


def battle(tmp_path, ruleset, attacker, defender, ground="", seed=1, **options):
    """Each piece is "ID KIND SQUARE", and then any settings as they are written in a scenario."""

    def army(pieces):
        words = (piece.split(maxsplit=3) for piece in pieces)
        return ", ".join(f"{{id: {name}, kind: {kind}, at: {', '.join(rest)}}}" for name, kind, *rest in words)

    (path := tmp_path / "battle.yaml").write_text(
        f"ruleset: {ruleset}\noptions: {options}\nmap: {{size: [12, 12], {ground}}}\n"
        f"attacker: {{units: [{army(attacker)}]}}\ndefender: {{units: [{army(defender)}]}}\n"
    )
    return Battle.start(path, seed=seed)


def orders(fought, level, turns):
    """The attacker's, against an enemy that stands and fires."""
    players, given = {"attacker": computer(level, 1), "defender": computer("hold", 1)}, []
    while fought.to_act and fought.turn <= turns:
        action = players[fought.to_act].choose(fought)
        given += [str(action)] * (fought.to_act == "attacker")
        fought.play(action)
    return given


def rolls(fought, piece, kind):
    events = (event for record in fought.records for event in record.events if isinstance(event, Rolled))
    return [each for each in events if each.piece == piece and kind_name(each.kind) == kind]


def test_horse_keep_off_the_front_of_pikes_and_take_a_flank_that_is_offered(tmp_path, level):
    assert "charge Cav Pike" not in orders(
        battle(tmp_path, "pike-and-shot", ["Cav cavalry F8"], ["Pike pike F5"]), level, 1
    )
    flanking = battle(tmp_path, "pike-and-shot", ["Cav cavalry C5 facing: east"], ["Musk shot F5"])
    assert "charge Cav Musk" in orders(flanking, level, 1)


def test_musketeers_reload_and_fire_again(tmp_path, level):
    fought = battle(tmp_path, "pike-and-shot", ["Musk shot F8"], ["Foe shot F5 weapon: arquebus", "Far pike A1"])
    orders(fought, level, 3)
    assert len(pike_and_shot.all_rolled(fought, "volley", "Musk")) >= 2


def test_stormers_use_the_breach(tmp_path, level):
    wall = ", ".join(f"{column}5-{column}6: {'breach' if column == 'I' else 'wall'}" for column in "ABCDEFGHIJKL")
    fought = battle(tmp_path, "pike-and-shot", ["Swd swordsmen F8"], ["Wag wagons F1"], f"edges: {{{wall}}}")
    orders(fought, level, 8)
    ways = [
        event.squares for record in fought.records for event in record.events if getattr(event, "piece", "") == "Swd"
    ]
    assert any("I5" in squares for squares in ways)


def test_a_brigade_that_must_attack_is_taken_off_hold_and_then_assaults_a_weaker_enemy(tmp_path, level):
    british = [
        "Gen commander_in_chief F10",
        "Brig brigadier F10",
        "1st foot F10 grade: elite",
        "2nd foot G10 grade: elite",
    ]
    rebels = ["Col brigadier F3", "Mil foot F3 grade: militia, bayonets: no", "Lev foot G3 grade: levy, bayonets: no"]
    given = orders(battle(tmp_path, "brigade-orders", british, rebels, "objectives: [F3]"), level, 10)
    assert next(each for each in given if each.startswith("order")) == "order Brig engage"
    assert "order Brig assault" in given and any(each.startswith("charge") for each in given)


def test_a_leader_has_his_line_fire_and_load_and_rallies_it(tmp_path, level):
    line = ["Cap leader F9 status: 3", "1st regulars F9 formation: line", "2nd regulars G9 formation: line"]
    enemy = ["Sgt leader F5", "3rd regulars F5 formation: line", "4th regulars G5 formation: line"]
    river = ", ".join(f"{column}6-{column}7: river" for column in "ABCDEFGHIJKL")
    given = orders(battle(tmp_path, "skirmish", line, enemy, f"edges: {{{river}}}"), level, 6)
    assert {"activate", "fire", "load", "rally"} <= {each.split()[0] for each in given}


def test_cards_that_are_left_are_spent_on_groups_with_no_leader(tmp_path, level):
    fought = battle(tmp_path, "skirmish", ["1st regulars F9"], ["2nd militia F5 weapon: none"])
    assert "activate 1st" in orders(fought, level, 4) and rolls(fought, "1st", "volley")


@pytest.mark.parametrize("lesson", lessons()[-3:], ids=lambda lesson: lesson.name)
def test_a_battle_has_hints_and_a_review(lesson, level):
    fought, player = Battle.start(lesson.scenario, seed=1), computer(level, 1)
    while fought.to_act and len(fought.records) < 25:
        assert advise(fought.scenario, fought.records).action in fought.legal_actions()
        fought.play(player.choose(fought))
    found = review(fought)
    assert not found.passed_over and all(0 <= chance <= 1 for chance in found.chances)
    assert sum(len(account.shots) for account in found.accounts.values())
