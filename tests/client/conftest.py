import pytest

from tests.client.player import Player


@pytest.fixture
def sit_down():
    """Opens the game, at the menu or in a battle, and closes it afterwards."""
    players = []

    def sit_down(*args, **options):
        players.append(Player(*args, **options))
        return players[-1]

    yield sit_down
    for player in players:
        if player.app.screens:
            player.app.close()
