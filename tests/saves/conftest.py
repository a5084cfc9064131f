import pytest

from game.match.match import Match
from game.match.saves.writing import save
from tests.match.pilot import play


@pytest.fixture(scope="session")
def saved():
    """Twenty seconds of a small galaxy, flown by hand."""
    return save(play(Match("conquest", 5, 0.6), 600), "Épée {0}")
