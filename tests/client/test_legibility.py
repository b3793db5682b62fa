"""Nothing that a player must read is hidden, and nothing is named that cannot be found."""

from itertools import combinations

import pytest

from game import Battle
from game.client.look import marks
from game.client.look.box import Box
from game.client.look.canvas import Canvas
from game.client.screens.battle.log import BANNER_HEIGHT
from game.core.view import Prospect
from game.rulesets.battleboard.display import previews
from tests.rulesets.battleboard.pictures import play, start

CROSSING = """
    F F . . . F
    f f . . . f"""


def record_calls(monkeypatch, owner, name):
    calls, real = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given, **named: calls.append(given) or real(*given, **named))
    return calls


@pytest.mark.parametrize("second_is_named", [True, False])
def test_the_chances_on_arrows_that_cross_do_not_overlap(sit_down, monkeypatch, second_is_named):
    battle = play(start(CROSSING), "fire F11 f22")
    if second_is_named:
        battle.play("fire F12 f21")
    player = sit_down(battle)
    if not second_is_named:
        player.click("12")
        player.hover("21")
    pills = record_calls(monkeypatch, marks, "pill")
    player.screen.render(player.app.window.get_surface(), player.app.scale)
    chances = [Box.around(centre, 44, 23) for _, text, centre, *_ in pills if "%" in text]
    assert len(chances) >= 2
    assert not any(one.overlap(other) for one, other in combinations(chances, 2))


def test_the_log_begins_below_the_handover_banner(sit_down, monkeypatch):
    player = sit_down(play(Battle.start("dreux", seed=1), "move A1 43", "move A2 44", "end"), size=(1600, 900))
    assert player.timeline.handover
    plates = record_calls(monkeypatch, Canvas, "plate")
    player.screen.render(player.app.window.get_surface(), player.app.scale)
    (banner,) = [
        box
        for _, box, fill, *_ in plates
        if box.h == BANNER_HEIGHT and fill[0] == player.screen.frame.livery["defender"].fill
    ]
    lines = [spot.box for spot in player.screen.frame.spots if spot.name.startswith("log ")]
    assert lines and all(line.y >= banner.bottom for line in lines)


def test_pieces_bear_their_names_only_while_the_marshal_speaks_of_them(sit_down, monkeypatch):
    player = sit_down(Battle.start("dreux", seed=1))
    names = {piece.name for piece in player.battle.pieces if piece.name}
    texts = record_calls(monkeypatch, Canvas, "text")

    def on_the_map():
        texts.clear()
        player.screen.render(player.app.window.get_surface(), player.app.scale)
        words = " ".join(text for canvas, text, *_ in texts if canvas is player.screen.board.canvas)
        return {name for name in names if name in words}

    def spoken_of(words):
        return {name for name in names if name.lower() in words.lower()}

    player.press("space")
    assert names and not on_the_map()
    player.press("h")
    player.until(lambda: player.hints.hint)
    hint = player.hints.hint
    assert on_the_map() == spoken_of(hint.reason)
    player.press("p")
    assert on_the_map() == spoken_of(" ".join(hint.case)) != set()
    player.press("p")
    assert not on_the_map()


def words_drawn(player, monkeypatch):
    texts = record_calls(monkeypatch, Canvas, "text")
    runs = record_calls(monkeypatch, Canvas, "runs")
    player.screen.render(player.app.window.get_surface(), player.app.scale)
    return {text for _, text, *_ in texts} | {"".join(text for text, _ in each) for _, each, *_ in runs}


def test_a_chance_with_no_itemised_roll_is_on_the_sheet_of_the_piece(sit_down, monkeypatch):
    player = sit_down(start("G l f . . F"))
    player.click("11")
    player.hover("12")
    assert {"Kills a leader", "8%"} <= words_drawn(player, monkeypatch)


def test_an_estimate_is_drawn_as_one(sit_down, monkeypatch):
    guess = Prospect("guess", "A guess", 0.68, "attacker", is_estimate=True)
    monkeypatch.setattr(previews, "_other_chances", lambda *given: [guess])
    player = sit_down(play(start(CROSSING), "fire F11 f22"))
    player.click("12")
    player.hover("21")
    assert {"A guess", "about 68%"} <= words_drawn(player, monkeypatch)
