import pytest

from tests.client.player import Player


@pytest.fixture
def start():
    players = []

    def start(**options):
        players.append(Player(**options))
        return players[-1]

    yield start
    for player in players:
        player.close()


@pytest.fixture
def player(start):
    return start(scenario="skirmish")
