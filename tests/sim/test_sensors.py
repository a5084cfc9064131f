import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.sim.clock import STEP
from game.sim.factions import Faction
from game.sim.motion.components import Position
from game.sim.sensors.components import Cover, Detectable, Detector, Ghost
from game.sim.sensors.rules import can_see
from game.sim.sensors.systems import sweep_sensors
from tests.sim.arena import PIRATES, Arena

RANGE = 1300  # a raider's sensors; a corvette's signature is 1


def is_seen(arena, gap, **controls):
    arena.pirate("raider", gap * 1j)
    ship = arena.ship("corvette")
    arena.fly(ship, **controls)
    arena.run(1.1)
    return can_see(arena.world, PIRATES, ship)


@pytest.mark.parametrize(
    ("controls", "signature"),
    [
        ({}, 1.0),
        ({"boost": True}, 1.5),
        ({"fire": True}, 1.6),
        ({"dark": True}, 0.25),
        ({"dark": True, "fire": True}, 1.6),
    ],
)
def test_a_ship_is_seen_within_the_range_times_its_signature(controls, signature):
    assert is_seen(Arena(), RANGE * signature - 5, **controls)
    assert not is_seen(Arena(), RANGE * signature + 5, **controls)


@pytest.mark.parametrize(("gap", "seen"), [(640, True), (660, False)])
def test_cover_dims_a_signature(arena, gap, seen):
    arena.world.spawn(Position(100), Cover(200, 0.5))
    assert is_seen(arena, gap) is seen


def test_a_faction_shares_what_it_sees_until_the_observer_is_gone(arena):
    ship, scout = arena.ship("corvette"), arena.pirate("raider", 500)
    arena.pirate("raider", 20_000)
    arena.run(STEP)
    assert can_see(arena.world, PIRATES, ship)
    arena.world.set(scout, Position.xy, 20_500)
    arena.run(0.6)
    assert not can_see(arena.world, PIRATES, ship)


@settings(max_examples=15)
@given(seed=st.integers(0, 10**6), spread=st.sampled_from([300, 2_500, 12_000]))
def test_a_sweep_agrees_with_checking_every_pair(seed, spread):
    arena, rng = Arena(), np.random.default_rng(seed)
    for _ in range(80):
        design = rng.choice(["raider", "cruiser", "freighter", "turret"])
        arena.ship(design, complex(*rng.normal(0, spread, 2)), faction=int(rng.integers(1, 4)))
    sweep_sensors(arena.world, STEP)
    ships = arena.world.select(Position, Faction, Detector, Detectable)
    at, factions = ships[Position.xy], ships[Faction.number]
    sees = abs(at[:, None] - at) <= ships[Detectable.signature][:, None] * ships[Detector.range]
    expected = [sum(1 << faction for faction in set(factions[row].tolist())) for row in sees]
    assert ships[Detectable.seen_by].tolist() == expected


def test_a_lost_enemy_leaves_a_ghost_until_it_is_found_or_the_ghost_fades(arena):
    arena.pirate("raider", 600)
    ship = arena.ship("corvette")

    def ghosts(**controls):
        arena.fly(ship, **controls)
        arena.run(1)
        rows = arena.world.select(Ghost, Position)
        return list(zip(rows[Ghost.ship], rows[Ghost.watcher], rows[Position.xy], strict=True))

    assert ghosts() == []
    assert ghosts(dark=True) == [(ship, PIRATES, 0)]
    assert ghosts() == []
    assert ghosts(dark=True)
    arena.run(20)
    assert ghosts(dark=True) == []
