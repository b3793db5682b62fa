import json
from dataclasses import replace

import pytest

from game import Battle
from game.ai.review import Account, WeighedRoll, review, review_dice, verdict
from game.cli import main
from game.rulesets.battleboard.pieces import KINDS
from tests.rulesets.battleboard.pictures import fight, play, scenario, start

DUEL = """
    G g . . . .
    . . . . . .
    . . . . . .
    . . . . . p
    . . . . . .
    P . . . . ."""


def test_hits_are_set_against_their_odds():
    accounts = review_dice(fight(DUEL, "fire G11 g12", dice=[1, 6])).accounts
    assert [(each.hits, each.expected_hits) for each in accounts.values()] == [
        (1, pytest.approx(4 / 6)),
        (0, pytest.approx(4 / 6)),
    ]
    assert accounts["attacker"].dice > 0 > accounts["defender"].dice


def test_luck_averages_to_nothing_over_every_throw():
    swings = [
        review_dice(fight(DUEL, "fire G11 g12", dice=[one, other])).net("attacker").dice
        for one in range(1, 7)
        for other in range(1, 7)
    ]
    assert sum(swings) == pytest.approx(0, abs=1e-9) and max(swings) > 0.1


@pytest.mark.parametrize(
    ("hits", "rarity", "words"),
    [
        (6, 1 / 64, "Very lucky: one battle in 64 goes so well."),
        (1, 7 / 64, "Unlucky: one battle in 9 goes so badly."),
        (3, 42 / 64, "About what the odds promised."),
    ],
)
def test_how_rare_six_even_shots_were(hits, rarity, words):
    account = Account([WeighedRoll("attacker", 0, 0.5, shot < hits) for shot in range(6)])
    assert (account.rarity, account.luck) == (pytest.approx(rarity), words)


def test_walking_past_an_open_citadel_is_the_costliest_decision():
    battle = play(start("G . ! . . .\n. . . . . .\n. . . . p p"), "move G11 21")
    found = review(battle)
    worst = found.costliest[0]
    assert (worst.side, worst.step, list(map(str, worst.better))) == ("attacker", "move", ["move G11 13"])
    assert found.accounts["attacker"].decisions == pytest.approx(-worst.cost) and worst.cost > 0.1


def test_a_win_by_dice_alone_is_put_down_to_them():
    battle = fight("G g . . . .", "fire G11 g12", dice=[1, 6])
    assert verdict(battle, review(battle)).startswith("The dice made the difference for the Attacker")


def test_what_todays_rules_would_not_repeat_is_passed_over(tmp_path, monkeypatch):
    fight(DUEL, "fire G11 g12", dice=[1, 6]).save(tmp_path / "old.yaml")
    monkeypatch.setitem(KINDS, "gendarme", replace(KINDS["gendarme"], cv=2))
    found = review(Battle.load(tmp_path / "old.yaml"))
    assert found.passed_over == 1 and found.accounts["attacker"].shots == []


def test_the_command(tmp_path, capsys):
    battle = fight(DUEL, "fire G11 g12", dice=[1, 6])
    battle.save(tmp_path / "duel.yaml")
    assert main(["review", str(tmp_path / "duel.yaml"), "--json"]) == 0
    data = json.loads(capsys.readouterr().out)
    assert (data["sides"]["attacker"]["hits"], len(data["chances"])) == (1, len(battle.records))
    assert main(["review", str(tmp_path / "duel.yaml")]) == 0
    assert "from decisions" in capsys.readouterr().out
    assert main(["review", "dreux"]) == 1


def test_the_command_shows_names_as_plain_text(tmp_path, capsys):
    duel = scenario(DUEL)
    armies = {side: replace(army, name="[red]\x1b[2J:x:") for side, army in duel.armies.items()}
    play(Battle.start(replace(duel, armies=armies), seed=1), "end", "fire G11 g12").save(tmp_path / "duel.yaml")
    assert main(["review", str(tmp_path / "duel.yaml")]) == 0
    assert "[red]?[2J:x: (attacker)" in capsys.readouterr().out
