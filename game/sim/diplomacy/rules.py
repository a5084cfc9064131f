from game.ecs import World
from game.sim.clock import now, ticks
from game.sim.diplomacy.components import Memory, Standings
from game.sim.diplomacy.events import TreatyChanged
from game.sim.diplomacy.opinion import LONGEST_MEMORY
from game.sim.factions import Relations, Treaty

TRUCE = ticks(240)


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
    world.events.publish(TreatyChanged(mover, other, treaty))
