import cmath
import math
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from game.match.match import Match
from game.sim.dice import Dice
from game.sim.motion import grid
from game.sim.motion.components import Helm, Position, Velocity
from game.sim.motion.grid import PILE, boxes_along, boxes_around, overlapping, square
from game.sim.motion.rules import intercept, time_of_touch
from game.sim.points import direction
from game.sim.runs import least_of_each
from game.sim.vectors import to_local, to_world


def vectors(limit):
    return st.builds(complex, *[st.integers(-limit, limit)] * 2)


@given(
    seed=st.integers(0, 10**6),
    counts=st.tuples(st.integers(0, 60), st.integers(0, 60)),
    spread=st.sampled_from([0, 100, 3_000, 500_000]),
    longest=st.sampled_from([0, 50, 4_000]),
)
def test_the_grid_finds_exactly_the_overlapping_boxes(seed, counts, spread, longest):
    rng = np.random.default_rng(seed)

    def scatter(count, reach):
        return rng.integers(-reach, reach + 1, 2 * count).astype(float).view(complex)

    a, b = (
        boxes_along(scatter(n, spread), scatter(n, longest), square(rng.integers(0, 90, n)))
        for n in counts
    )
    expected = [
        (i, j)
        for i in range(counts[0])
        for j in range(counts[1])
        if max(a.low[i].real, b.low[j].real) <= min(a.high[i].real, b.high[j].real)
        and max(a.low[i].imag, b.low[j].imag) <= min(a.high[i].imag, b.high[j].imag)
    ]
    with patch.multiple(grid, FEW=0, CACHEFUL=7):
        i, j = overlapping(a, b, 128.0)
    assert np.array_equal((i, j), overlapping(a, b, 128.0))  # which tries so few pairs one by one
    assert sorted(zip(i.tolist(), j.tolist(), strict=True)) == expected
    assert i.tolist() == sorted(i.tolist())


@given(offset=vectors(300), move=vectors(2_000), reach=st.integers(1, 120))
def test_the_sweep_agrees_with_tiny_steps(offset, move, reach):
    moments = np.linspace(0, 1, 20_001)
    gaps = abs(offset + move * moments) - reach
    assume(abs(gaps.min()) > 0.2)  # a graze could go either way
    (when,) = time_of_touch(np.array([offset]), np.array([move]), np.array([float(reach)]))
    if gaps.min() > 0:
        assert when > 1
    else:
        assert when == pytest.approx(moments[(gaps <= 0).argmax()], abs=1e-4)


@given(offset=vectors(600), velocity=vectors(300))
def test_a_shot_at_the_lead_meets_the_target(offset, velocity):
    (lead,) = intercept(np.array([offset]), np.array([velocity]), np.array([1000.0]))
    assert abs(offset + velocity * abs(lead) / 1000 - lead) < 1e-6


def test_least_of_each_takes_the_first_of_a_tie():
    owner, cost = np.array([7, 7, 7, 2, 9, 9]), np.array([3.0, 1, 1, 5, 4, 2])
    assert least_of_each(owner, cost).tolist() == [1, 3, 5]


@given(st.floats(-1000, 1000))
def test_direction_matches_the_sine_and_cosine(degrees):
    assert abs(direction(degrees) - cmath.rect(1, math.radians(degrees))) < 1e-12


@given(vectors(1000), st.floats(-180, 180))
def test_local_and_world_axes_undo_each_other(vector, degrees):
    facing = np.array([direction(degrees)])
    assert to_world(np.array([vector]), facing)[0] == pytest.approx(vector * facing[0])
    assert to_local(to_world(np.array([vector]), facing), facing)[0] == pytest.approx(vector)


def test_a_pile_is_sampled_evenly_and_what_lies_outside_it_is_not():
    pile, pair = np.full(500, 60 + 60j), np.full(2, 1000 + 60j)
    boxes = boxes_around(np.concatenate([pile, pair]), 10 + 10j)
    i, j = overlapping(boxes, boxes, 128.0, PILE)
    assert np.bincount(i).tolist() == [PILE] * 500 + [2, 2]
    assert set(np.bincount(j)[:500].tolist()) == {PILE}


def test_a_crush_of_ships_comes_apart_without_flinging_any():
    match = Match("battle", 1, 0.5, played=False)
    ships = match.world.select(Position, Helm)
    ships[Position.xy] = Dice(1).many_in_disc(5, len(ships))
    for _ in range(40):
        match.step()
        assert abs(match.world.select(Velocity, Helm)[Velocity.xy]).max() < 2500
    assert abs(match.world.select(Position, Helm)[Position.xy]).mean() > 100
