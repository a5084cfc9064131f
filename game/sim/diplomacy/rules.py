from game.ecs import World
from game.sim.clock import now, ticks
from game.sim.diplomacy.components import Memory, Standing, Standings
from game.sim.diplomacy.events import Met, TreatyChanged
from game.sim.diplomacy.opinion import LONGEST_MEMORY
from game.sim.factions import Relations, Treaty
from game.sim.galaxy.rules import share_chart

TRUCE = ticks(240)


def introduce(world: World, one: int, other: int) -> None:
    standings = world.resource(Standings)
    for pair in ((one, other), (other, one)):
        if pair not in standings:
            standings[pair] = Standing(now(world))
            world.events.publish(Met(*pair))


def remember(world: World, holder: int, about: int, memory: Memory, weight: float) -> None:
    if standing := world.resource(Standings).get((holder, about)):
        most = LONGEST_MEMORY.get(memory, 40)
        standing.memories[memory] = max(-most, min(standing.memories.get(memory, 0) + weight, most))


def change_treaty(world: World, mover: int, other: int, treaty: Treaty) -> None:
    relations, standings = world.resource(Relations), world.resource(Standings)
    truce = TRUCE if relations.at_war(mover, other) else 0
    relations.sign(mover, other, treaty)
    for standing in (standings[mover, other], standings[other, mover]):
        standing.since, standing.offer = now(world), None
        standing.truce_until = max(standing.truce_until, now(world) + truce)
    if treaty == Treaty.ALLIANCE:
        share_chart(world, mover, other)
        share_chart(world, other, mover)
    world.events.publish(TreatyChanged(mover, other, treaty))
