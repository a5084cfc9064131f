"""Rows of blocks. Each leaves a gap that can be reached from the last one's, at any speed."""

from game.arcade.components import HAZARD, PRIZE, Prize, Treasure
from game.arcade.debris.components import HALF_FIELD, HORIZON, LANE, LANES, Block, Storm
from game.ecs import World
from game.sim.clock import STEP
from game.sim.dice import Dice
from game.sim.motion.components import Box, Position, Velocity

SHIP_HALF, SHIP_SPEED, SHIP_GRIP = 13 + 16j, 520.0, 5200.0  # u, u/s and u/s²
BLOCK_HALF, PRIZE_HALF = 28 + 28j, 22 + 22j
GAP = 2  # lanes
WALL_EVERY, SHIELD_EVERY = 4, 23  # rows
SLACK = 0.22  # seconds between rows that are left for getting under way, and for being human
LOOKS = 4


def lane_x(lane: float) -> float:
    return (lane + 0.5) * LANE - HALF_FIELD


def lay_row(world: World, storm: Storm, ship_x: float, ticks_since_last: int) -> None:
    dice, is_a_wall = world.resource(Dice), storm.rows % WALL_EVERY == WALL_EVERY - 1
    passing = 2 * (BLOCK_HALF + SHIP_HALF).imag / storm.speed
    reach = max(int((ticks_since_last * STEP - passing - SLACK) * SHIP_SPEED / LANE), 1)
    gaps = [gap for gap in range(LANES - GAP + 1) if 0 < abs(gap - storm.gap) <= reach]
    gaps = dice.shuffled(gaps)
    # A wall opens as far from the ship as it may, so that sitting still is never the way through.
    gap = max(gaps, key=lambda gap: abs(_middle(gap) - ship_x)) if is_a_wall else gaps[0]
    crowding = 1.0 if is_a_wall else min(0.3 + storm.rows * 0.008, 0.7)
    others = [lane for lane in range(LANES) if not gap <= lane < gap + GAP]
    blocked = [lane for lane in others if dice.between(0, 1) < crowding]
    for lane in blocked:
        block = Block(int(dice.between(0, LOOKS)))
        _spawn(world, storm, lane_x(lane), Box(BLOCK_HALF, HAZARD), block)

    kind = Treasure.SHIELD if storm.rows % SHIELD_EVERY == SHIELD_EVERY - 1 else Treasure.SHARD
    _spawn(world, storm, _middle(gap), Box(PRIZE_HALF, PRIZE), Prize(kind))
    # A relic tempts the player away from the sure way.
    openings = [lane for lane in others if lane not in blocked and abs(lane - gap - 0.5) > 2]
    if openings and dice.between(0, 1) < 0.22:
        x = lane_x(dice.shuffled(openings)[0])
        _spawn(world, storm, x, Box(PRIZE_HALF, PRIZE), Prize(Treasure.RELIC))
    storm.gap, storm.rows = gap, storm.rows + 1


def _middle(gap: int) -> float:
    return lane_x(gap + (GAP - 1) / 2)


def _spawn(world: World, storm: Storm, x: float, *parts: object) -> None:
    world.commands.spawn(Position(complex(x, HORIZON)), Velocity(storm.speed * 1j), *parts)
