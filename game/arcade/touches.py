"""What touching a hazard or a prize does, in either mode."""

from game.arcade.components import HAZARD, PRIZE, Bag, Lives, Prize, Treasure
from game.arcade.events import Collected, Hurt
from game.ecs import Entity, World
from game.sim.clock import now, ticks
from game.sim.motion.components import Position
from game.sim.motion.events import Collided

SAFETY = ticks(2)
POINTS = {Treasure.SHARD: 10, Treasure.RELIC: 250, Treasure.SHIELD: 50}
CHAIN_GAP, SHARDS_A_STEP, BEST_MULTIPLIER = ticks(2.5), 6, 5


def touching(event: Collided, layer: int) -> list[tuple[Entity, Entity]]:
    these = event.found_layer == layer
    return list(zip(event.seeker[these].tolist(), event.found[these].tolist(), strict=True))


def multiplier(world: World) -> int:
    """Keeping on the move pays: shards are worth more while they come without a break."""
    bag = world.resource(Bag)
    unbroken = now(world) <= bag.chained_at + CHAIN_GAP
    return min(1 + bag.chain * unbroken // SHARDS_A_STEP, BEST_MULTIPLIER)


def hurt(world: World, who: Entity) -> None:
    lives = world.get(who, Lives.left)
    if lives and now(world) >= world.get(who, Lives.safe_until):
        world.add(who, Lives(lives - 1, now(world) + SAFETY))
        world.resource(Bag).chain = 0
        world.events.publish(Hurt(who, world.get(who, Position.xy)))


def suffer_hazards(world: World, event: Collided) -> None:
    for who, _ in touching(event, HAZARD):
        hurt(world, who)


def collect_prizes(world: World, event: Collided) -> None:
    bag = world.resource(Bag)
    for who, prize in touching(event, PRIZE):
        kind = Treasure(world.get(prize, Prize.kind))
        points = POINTS[kind]
        if kind == Treasure.SHARD:
            bag.chain = bag.chain + 1 if now(world) <= bag.chained_at + CHAIN_GAP else 1
            bag.chained_at, bag.shards = now(world), bag.shards + 1
            points *= multiplier(world)
        bag.relics += kind == Treasure.RELIC
        bag.score += points
        world.events.publish(Collected(who, kind, points, world.get(prize, Position.xy)))
        world.commands.despawn(prize)
