from game.content.definitions import Content
from game.ecs import NOBODY, Entity, World
from game.sim.clock import now, ticks
from game.sim.construction.components import Commission, Shipyard
from game.sim.dice import Dice
from game.sim.factions import Relations, owner_of
from game.sim.pilots.components import Job
from game.sim.pilots.errands import wing_post
from game.sim.ships.rules import Bill, bill_for

MUSTER_PERIOD = ticks(10)
SHIPS_A_BASE, PACK = 7, 3
HEAVIER = 0.3  # the share that are marauders


def muster_pirates(world: World, dt: float) -> None:
    """A base orders a ship whenever it has none on order, but lays it down only with loot."""
    relations = world.resource(Relations)
    if now(world) % MUSTER_PERIOD != 4 or not relations.empires:
        return
    bases = [
        each for each in world.each(Shipyard) if relations.banners[owner_of(world, each[0])].outlaw
    ]
    hunters = [(ship, job) for ship, job in world.each(Job) if job.role == "pirate ambush"]
    for _, yard in bases if len(hunters) < SHIPS_A_BASE * len(bases) else ():
        if not yard.queue:
            content, dice = world.resource(Content), world.resource(Dice)
            design = content.designs["marauder" if dice.between(0, 1) < HEAVIER else "raider"]
            bill = Bill(0, bill_for(content, design).goods)
            yard.queue.append(
                Commission(design.name, bill, design, _place_in_a_pack(world, hunters))
            )


def _place_in_a_pack(world: World, hunters: list[tuple[Entity, Job]]) -> Job:
    for leader, job in hunters:
        followers = sum(other.anchor == leader for _, other in hunters)
        if not world.alive(job.anchor) and followers < PACK - 1:
            return Job("pirate ambush", leader, wing_post(followers, 20), permanent=False)
    return Job("pirate ambush", NOBODY, permanent=False)
