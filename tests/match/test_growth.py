"""The soak's gauge finds a leak wherever a match can hold one, and only a leak."""

import pytest

from game.match.match import Match
from game.sim.economy.components import Port
from game.sim.finance.components import Treasuries
from tests.benchmarks import growth
from tests.benchmarks.soak import soak

LEAKS = {
    "Treasury.paydays": lambda world, n: world.resource(Treasuries)[1].paydays.append({}),
    "Port.needs": lambda world, n: world.each(Port)[0][1].needs.update({n: []}),
    "entities": lambda world, n: world.spawn(),
}


@pytest.mark.parametrize("name", LEAKS)
@pytest.mark.parametrize("stops", [False, True], ids=["for ever", "and then levels off"])
def test_only_growth_that_goes_on_is_named(name, stops):
    match, samples = Match("conquest", 1, 0.6, played=False), []
    for third in range(3):
        for number in range(0 if stops and third == 2 else 1000):
            LEAKS[name](match.world, (third, number))
        samples.append(growth.sizes(match))
    assert (name in growth.unbounded(samples)) != stops


def test_a_slow_leak_is_named_beneath_spikes_and_spikes_alone_are_not():
    spikes = {70: 300, 150: 900}
    wreckage = [700 + spikes.get(minute, 0) for minute in range(180)]
    samples = [{"level": n, "leaking": n + 8 * minute} for minute, n in enumerate(wreckage)]
    assert growth.unbounded(samples) == ["leaking"]


def test_the_soak_can_play_on_past_a_victory():
    match = Match("conquest", 1, 0.6, played=False)
    match.outcome.over = True
    soak(match, 0.05)
    assert match.tick == 30
    soak(match, 0.05, play_on=True)
    assert match.tick == 120
