import pytest

from game.arcade.debris.components import HALF_FIELD
from game.arcade.debris.rows import lane_x
from game.arcade.debris.run import DebrisRun
from game.arcade.events import Smashed
from game.sim.clock import STEP, ticks
from game.sim.motion.components import Position, Velocity


def test_a_player_who_does_nothing_loses_within_two_minutes():
    for seed in range(12):
        run = DebrisRun(seed)
        while not run.over and run.tick < ticks(120):
            run.step()
        assert run.over, seed


@pytest.mark.parametrize("seed", [1, 2])
def test_steering_for_each_gap_touches_nothing_however_fast_it_gets(seed):
    run, smashed, gaps = DebrisRun(seed), [], []
    run.world.events.subscribe(Smashed, smashed.append)
    for _ in range(ticks(200)):
        rows, ship = run.storm.rows, run.world.get(run.player, Position.xy).real
        ship += run.world.get(run.player, Velocity.xy).real * 0.07
        gaps = [(x, y + run.storm.speed * STEP) for x, y in gaps if y < 44]
        off = gaps[0][0] - ship if gaps else 0
        run.step(steer=(off > 16) - (off < -16))
        gaps += [(lane_x(run.storm.gap + 0.5), -1000)] * (run.storm.rows - rows)
    assert not smashed and run.storm.speed > 1500 and run.bag.shards > 200


def test_the_ship_keeps_to_the_field():
    run = DebrisRun(1)
    for _ in range(40):
        run.step(steer=-1)
    assert -HALF_FIELD < run.world.get(run.player, Position.xy).real < 20 - HALF_FIELD
