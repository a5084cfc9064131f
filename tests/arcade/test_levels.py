import numpy as np

from game.arcade.components import Prize, Treasure
from game.arcade.expedition.components import Piece
from game.arcade.expedition.run import Expedition
from game.sim.clock import ticks
from game.sim.expeditions.rules import MOST_SHARDS, RELICS
from game.sim.motion.components import SOLID, Box, Position
from tests.arcade.pathfinder import Pathfinder


def test_each_of_200_levels_can_be_finished_unhurt_within_three_minutes():
    pathfinder = Pathfinder([(seed, 1 + seed % 7) for seed in range(200)])
    assert list(pathfinder.run(ticks(180))) == []
    assert len(pathfinder.finished) == 200


def test_a_level_follows_its_seed():
    first, again, other = (
        Expedition(n).world.select(Position)[Position.xy].tolist() for n in (1, 1, 2)
    )
    assert first == again != other


def test_every_level_has_its_relics_and_no_prize_is_walled_in():
    for seed in range(40):
        world = Expedition(seed).world
        prizes, boxes = world.select(Prize, Position), world.select(Box, Position)
        kinds, walls = prizes[Prize.kind].tolist(), boxes.pick(boxes[Box.layer] == SOLID)
        assert kinds.count(Treasure.RELIC) == RELICS and kinds.count(Treasure.SHARD) <= MOST_SHARDS
        rock = [world.get(each, Piece) in (Piece.GROUND, Piece.ROOF) for each in walls.entities]
        walls = walls.pick(np.array(rock))
        offset, half = prizes[Position.xy][:, None] - walls[Position.xy], walls[Box.half]
        assert not ((abs(offset.real) < half.real) & (abs(offset.imag) < half.imag)).any(), seed


def test_an_exit_leads_deeper_in_the_arcade_and_ends_the_run_in_a_match():
    endless, single = Expedition(3), Expedition(3, endless=False)
    for run in (endless, single):
        (door,) = [entity for entity, kind in run.world.each(Piece) if kind is Piece.EXIT]
        run.world.set(run.player, Position.xy, run.world.get(door, Position.xy))
        run.step()
        assert run.bag.score >= 500
    assert (endless.depth, endless.look, endless.over) == (2, "derelict", False)
    assert endless.progress == 0 and single.over and single.escaped
