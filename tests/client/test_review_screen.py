from game import Battle
from game.ai.advice import Advice
from game.client.look import counters
from game.client.screens.battle.screen import BattleScreen
from game.core.actions import Action
from game.files.folders import Folders
from game.files.shelf import autosaves
from tests.rulesets.battleboard.pictures import play, start, where

BLUNDER = """
    G . ! . . .
    . . . . . .
    . . . . p p
    F . . . . ."""


def test_from_a_save_to_the_better_plan_and_a_new_battle(sit_down, home):
    path = home / "saves" / "blunder.yaml"
    play(start(BLUNDER), "move F41 51", "move G11 21").save(path)
    written = path.read_bytes()
    player = sit_down()
    player.click("Load", "Review")
    review = player.screen
    player.press("end")
    assert review.scene.index == 2
    player.click((review.graph.x(1), review.graph.box.cy))
    assert review.scene.index == 1
    player.until(lambda: review.weighing is None)
    player.click("Decision 1")
    assert "move G11 13" in map(str, review.choice.better) and review.scene.index == 0
    player.click("Show: As played", "Try from here", "11", "13")
    assert player.battle.outcome.reason == "citadel"
    player.app.close()
    assert path.read_bytes() == written and len(autosaves(Folders.find())) == 1


def test_from_the_result_the_battle_plays_itself_through(sit_down):
    player = sit_down(play(start("G f . . . .", dice=[1]), "fire G11 f12"), animation="normal")
    player.wait()
    player.click("Review", "Play")
    player.until(lambda: not player.screen.playing)
    assert player.screen.scene.state.outcome and player.screen.frame.named("Try from here") is None


def test_one_key_shows_a_hint_and_commits_nothing(sit_down):
    player = sit_down(start(BLUNDER))
    player.press("h")
    player.until(lambda: player.hints.hint)
    assert (player.selection.selected, str(player.controller.hinted.action)) == ("G11", "move G11 13")
    assert "takes the citadel" in player.hints.hint.reason and where(player.battle, "G11") == ["11"]


def test_the_window_answers_while_the_marshal_thinks(sit_down):
    battle = Battle.start("dreux")
    battle.players["attacker"] = "marshal"
    player = sit_down(battle)
    player.press("escape")
    assert isinstance(player.screen, BattleScreen) and player.screen.dialog.title == "Menu"
    player.click("Quit")
    assert not player.app.running


def test_the_whole_plan_stays_on_show_while_it_is_followed(sit_down):
    player = sit_down(Battle.start("dreux", seed=1))
    player.press("space", "h")
    player.until(lambda: player.hints.hint)
    player.press("p")
    first, *rest = player.hints.plan.plan
    player.order(first)
    assert rest and list(player.hints.plan_left) == rest
    player.press("z")
    assert player.hints.plan is None


def test_no_ghost_is_drawn_on_a_real_counter(sit_down, monkeypatch):
    """The gendarmes make room for the foot, and the leader joins the pikes."""
    battle = start(". . . . . f\n. . . . . .\n. G . . . .\n. F L P . .")
    player, ghosts, draw = sit_down(battle), [], counters.draw_counter

    def watched(canvas, counter, centre, size=1, opacity=1):
        ghosts.extend([counter.id] if opacity < 1 else [])
        draw(canvas, counter, centre, size, opacity)

    monkeypatch.setattr(counters, "draw_counter", watched)
    plan = tuple(map(Action.parse, ("move G32 22", "move F42 32", "move L43 44")))
    player.hints.hint = Advice(plan, ("one", "two", "three"), "")
    player.controller.show_plan()
    player.app.paint()
    assert ghosts == ["G32"]
