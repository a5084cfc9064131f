from functools import partial

import pytest

from tests.client.phone import Phone
from tests.client.player import Player


@pytest.fixture
def start():
    players = []

    def start(kind=Player, **options):
        players.append(kind(**options))
        return players[-1]

    yield start
    for player in players:
        player.close()


@pytest.fixture
def phone_of(start):
    return partial(start, Phone)


@pytest.fixture
def player(start):
    return start(scenario="skirmish")
