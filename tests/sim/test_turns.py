import numpy as np
import pytest

from game.sim.clock import due


@pytest.mark.parametrize("count", [1, 60, 170, 230, 350, 1000])
@pytest.mark.parametrize("lag", [0, 1])
def test_however_turns_are_batched_each_entity_has_one_in_every_period(count, lag):
    entities, period, periods = np.arange(1, count + 1, dtype=np.int64) * 7, 15, 12
    turns = [due(entities, tick, period, lag) for tick in range(period * periods)]
    assert np.bincount(np.concatenate(turns)).tolist() == [periods] * count
    assert max(map(len, turns)) <= 67
