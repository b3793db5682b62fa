import gc
import weakref

import pygame

from game import Battle
from game.client import collector
from game.client.launch import fighting
from game.client.look.box import Box
from game.client.look.canvas import Canvas
from game.client.look.map import Chart
from game.client.look.picture_cache import PictureCache
from game.client.look.picture_store import PictureStore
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


def test_the_store_lets_go_of_as_many_of_the_oldest_pictures_as_a_new_one_needs():
    @PictureStore(room=130_000).keep
    def strip(name, height):
        return pygame.Surface((100, height), depth=32)

    pictures = [weakref.ref(strip(name, 100)) for name in "abca"]  # each has 40,000 bytes
    assert pictures[0]() is pictures[3]() and all(picture() for picture in pictures)
    strip("tall", 200)
    assert [picture() is not None for picture in pictures] == [True, False, False, True]


def test_drawing_a_map_does_not_keep_its_ground_alive():
    pygame.font.init()
    ground, canvas = wooded(7), Canvas(pygame.Surface((400, 400)), 1)
    for side in (60, 400):
        Chart.fitting(ground.grid, Box(0, 0, side, side), 1).draw(canvas, ground)
    watched = weakref.ref(ground)
    del ground
    assert watched() is None


def test_a_battle_that_has_been_left_is_freed_in_the_next_pause(sit_down):
    player = sit_down()
    player.app.go_home(fighting(Battle.start("dreux"))(player.app))
    player.wait()
    player.click("main")
    screen, battle = weakref.ref(player.screen), weakref.ref(player.battle)
    player.app.go_home()
    player.wait()
    assert player.app.collector.use_pause()
    assert screen() is None and battle() is None
    assert not player.app.collector.use_pause()


def test_garbage_that_grows_old_in_a_battle_is_collected_in_a_pause():
    class Knot:
        def __init__(self):
            self.end = self

    usual = gc.get_threshold()
    with collector.in_pauses():
        knot = Knot()
        watched = weakref.ref(knot)
        for _ in range(collector.DUE):
            gc.collect(1)
        del knot
        assert watched() is not None
        collector.Collector().use_pause()
        assert watched() is None
    assert gc.get_threshold() == usual
