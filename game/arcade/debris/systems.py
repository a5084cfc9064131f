from game.arcade.components import HAZARD, Bag, Hands, Lives, Prize, Treasure
from game.arcade.debris.components import BEHIND, Block, Storm
from game.arcade.debris.rows import SHIP_GRIP, SHIP_SPEED, lay_row
from game.arcade.events import Collected, Smashed
from game.arcade.touches import touching
from game.ecs import World
from game.sim.clock import STEP, now, ticks
from game.sim.motion.components import Position, Velocity
from game.sim.motion.events import Collided
from game.sim.vectors import clip

FIRST_SPEED, QUICKENING = 380.0, 6.0  # u/s, and u/s²
FIRST_INTERVAL, LAST_INTERVAL, ROWS_A_TICK = ticks(1.05), ticks(0.55), 7
SHIELD_TIME, SHIELD_GRACE = ticks(5), ticks(1)
SMASH_POINTS, DISTANCE_A_POINT = 25, 50.0


def steer(world: World, dt: float) -> None:
    for hands, velocity in world.query(Hands, Velocity):
        change = hands.steer * SHIP_SPEED - velocity.xy.real
        velocity.xy += clip(change, -SHIP_GRIP * dt, SHIP_GRIP * dt)


def blow(world: World, dt: float) -> None:
    storm = world.resource(Storm)
    storm.speed = FIRST_SPEED + QUICKENING * now(world) * STEP
    for kind in (Block, Prize):
        things = world.select(kind, Position, Velocity)
        things[Velocity.xy] = storm.speed * 1j
        world.commands.despawn_many(things.entities[things[Position.xy].imag > BEHIND])
    if world.select(Lives)[Lives.left].any():
        before, storm.distance = storm.distance, storm.distance + storm.speed * dt
        passed = storm.distance // DISTANCE_A_POINT - before // DISTANCE_A_POINT
        world.resource(Bag).score += int(passed)


def send_rows(world: World, dt: float) -> None:
    storm = world.resource(Storm)
    if now(world) >= storm.next_row_at:
        interval = max(FIRST_INTERVAL - storm.rows // ROWS_A_TICK, LAST_INTERVAL)
        storm.next_row_at = now(world) + interval
        lay_row(world, storm, float(world.select(Hands, Position)[Position.xy][0].real), interval)


def smash_blocks(world: World, event: Collided) -> None:
    points = SMASH_POINTS * (now(world) < world.resource(Storm).shielded_until)
    for _, block in touching(event, HAZARD):
        world.resource(Bag).score += points
        world.events.publish(Smashed(world.get(block, Position.xy), points))
        world.commands.despawn(block)


def raise_shield(world: World, event: Collected) -> None:
    if event.kind == Treasure.SHIELD:
        until = world.resource(Storm).shielded_until = now(world) + SHIELD_TIME
        world.set(event.who, Lives.safe_until, until + SHIELD_GRACE)
