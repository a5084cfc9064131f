from game.content.definitions import Content
from game.ecs import NOBODY, Entity, World
from game.sim.clock import now, ticks
from game.sim.construction.components import Commission, Shipyard
from game.sim.factions import Relations, owner_of
from game.sim.pilots.components import Job
from game.sim.pilots.errands import wing_post
from game.sim.ships.rules import Bill, bill_for

MUSTER_PERIOD = ticks(10)
SHIPS_A_BASE, PACK = 8, 3  # hunters
GUARDS = ("marauder", "marauder", "marauder", "reaver", "marauder", "reaver")  # in this order


def muster_pirates(world: World, dt: float) -> None:
    """A base orders a ship whenever it has none on order, but lays it down only with loot."""
    relations = world.resource(Relations)
    if now(world) % MUSTER_PERIOD != 4 or not relations.empires:
        return
    bases = [
        each for each in world.each(Shipyard) if relations.banners[owner_of(world, each[0])].outlaw
    ]
    jobs = world.each(Job)
    hunters = [(ship, job) for ship, job in jobs if job.role == "pirate ambush"]
    for base, yard in (each for each in bases if not each[1].queue):
        guards = sum(job.anchor == base for _, job in jobs)
        if len(hunters) < SHIPS_A_BASE * len(bases):
            job = _place_in_a_pack(world, hunters)
            _order(world, yard, "raider" if job.anchor else "marauder", job)
        elif guards < len(GUARDS):
            _order(world, yard, GUARDS[guards], Job("station defence", base, permanent=False))


def _order(world: World, yard: Shipyard, name: str, job: Job) -> None:
    content = world.resource(Content)
    design = content.designs[name]
    yard.queue.append(
        Commission(design.name, Bill(0, bill_for(content, design).goods), design, job)
    )


def _place_in_a_pack(world: World, hunters: list[tuple[Entity, Job]]) -> Job:
    for leader, job in hunters:
        followers = sum(other.anchor == leader for _, other in hunters)
        if not world.alive(job.anchor) and followers < PACK - 1:
            return Job("pirate ambush", leader, wing_post(followers, 20), permanent=False)
    return Job("pirate ambush", NOBODY, permanent=False)
