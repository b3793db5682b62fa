import pygame

from game import Battle
from tests.rulesets.asking import where
from tests.rulesets.battleboard.pictures import play


def test_saving_over_a_save_asks_first(sit_down, home):
    path = home / "saves" / "mine.yaml"
    Battle.start("dreux").save(path)
    player = sit_down(play(Battle.start("dreux"), "move A1 43"))
    player.press("s", mod=pygame.KMOD_CTRL)
    player.type("mine")
    player.press("return")
    assert where(Battle.load(path), "A1") == ["53"]
    player.click("Replace it")
    assert where(Battle.load(path), "A1") == ["43"]


def test_renaming_and_deleting(sit_down, home):
    Battle.start("dreux").save(home / "saves" / "old.yaml")
    player = sit_down()
    player.click("Load", "Rename")
    player.type("new")
    player.press("return")
    assert [path.name for path in (home / "saves").iterdir()] == ["new.yaml"]
    player.press("delete", "return")
    assert (home / "saves" / "new.yaml").exists(), "the first answer is the harmless one"
    player.click("Delete", "Delete")
    assert not list((home / "saves").iterdir())
