import pytest

from game.client.look import lettering
from tests.client.player import Player


@pytest.fixture
def sit_down(monkeypatch):
    """Opens the game, at the menu or in a battle, and closes it afterwards."""
    monkeypatch.setattr(lettering, "undrawn", set())  # or the letters of an earlier test would be warned of
    players = []

    def sit_down(*args, **options):
        players.append(Player(*args, **options))
        return players[-1]

    yield sit_down
    for player in players:
        if player.app.screens:
            player.app.close()
