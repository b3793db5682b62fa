import gc
import weakref

import pygame

from game import Battle
from game.client.launch import fighting
from game.client.look.box import Box
from game.client.look.canvas import Canvas
from game.client.look.map import Chart
from game.client.look.picture_cache import PictureCache
from game.core.grid import Grid
from game.core.ground import Ground


def dot():
    return pygame.Surface((1, 1))


def wooded(square):
    return Ground(Grid(6, 6), {square: "wood"})


def test_a_picture_is_shared_by_equal_subjects_and_dies_with_its_own():
    cache, ground = PictureCache(2), wooded(0)
    picture = weakref.ref(cache.get(ground, "large", dot))
    assert cache.get(wooded(0), "large", dot) is picture() is not None
    assert cache.get(ground, "small", dot) is not picture()
    del ground
    assert picture() is None


def test_only_the_pictures_last_asked_for_are_kept_of_subjects_that_live():
    cache, grounds = PictureCache(2), [wooded(square) for square in range(3)]
    pictures = [weakref.ref(cache.get(grounds[number], "large", dot)) for number in (0, 1, 0, 2)]
    assert [picture() is not None for picture in pictures] == [True, False, True, True]


def test_drawing_a_map_does_not_keep_its_ground_alive():
    pygame.font.init()
    ground, canvas = wooded(7), Canvas(pygame.Surface((400, 400)), 1)
    for side in (60, 400):
        Chart.fitting(ground.grid, Box(0, 0, side, side), 1).draw(canvas, ground)
    watched = weakref.ref(ground)
    del ground
    assert watched() is None


def test_a_battle_that_has_been_left_is_freed(sit_down):
    player = sit_down()
    player.app.go_home(fighting(Battle.start("dreux"))(player.app))
    player.wait()
    player.click("main")
    screen, battle = weakref.ref(player.screen), weakref.ref(player.battle)
    player.app.go_home()
    player.wait()
    gc.collect()
    assert screen() is None and battle() is None
