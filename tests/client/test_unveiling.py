from itertools import count

import pygame

from game import Battle
from game.client.launch import fighting


def open_slowly(player):
    """Open a large battle on a machine so slow that every frame is late, and draw one frame of it."""
    app = player.app
    app.go_home(fighting(Battle.start("maida", seed=1))(app))
    app.clock = count().__next__
    app.step()


def test_a_slow_first_drawing_takes_several_frames_and_ends_in_the_same_picture(sit_down):
    player = sit_down()
    open_slowly(player)
    assert not player.screen.frame.is_whole
    for _ in range(10):
        player.app.step()
    assert player.screen.frame.is_whole and not player.app.step()
    shown = player.app.window.get_surface()
    at_once = shown.copy()
    player.screen.render(at_once, player.app.scale)
    assert pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(at_once, "RGB")

    player.hover((300, 300))
    assert player.screen.frame.is_whole


def test_a_click_during_the_first_drawing_finds_the_whole_screen(sit_down):
    player = sit_down(Battle.start("maida", seed=1))
    card = player.screen.frame.named("Card").box.centre
    open_slowly(player)
    assert player.screen.frame.named("Card") is None
    player.click(card)
    assert player.screen.right_panel.card_is_open
