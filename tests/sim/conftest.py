import pytest

from tests.sim.arena import Arena


@pytest.fixture
def arena():
    return Arena()
