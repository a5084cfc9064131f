from game.content.definitions import Content
from game.ecs import NOBODY, Entity, World
from game.sim.clock import now, ticks
from game.sim.construction.components import Commission, Shipyard
from game.sim.factions import Relations, owner_of
from game.sim.motion.components import Collider
from game.sim.pilots.components import Job
from game.sim.pilots.errands import wing_post
from game.sim.ships.components import Ship
from game.sim.ships.rules import Bill, bill_for

MUSTER_PERIOD = ticks(10)
HUNTERS_A_BASE = 9
PACK = ("marauder", "raider", "raider")  # its leader first
GUARDS = ("marauder", "marauder", "reaver", "marauder", "reaver")  # in the order built
FIRST_GUARDS = 2  # they never leave


def muster_pirates(world: World, dt: float) -> None:
    """A base orders a ship whenever it has none on order, but lays it down only with loot."""
    relations = world.resource(Relations)
    if now(world) % MUSTER_PERIOD != 4 or not relations.empires:
        return
    bases = [
        each for each in world.each(Shipyard) if relations.banners[owner_of(world, each[0])].outlaw
    ]
    jobs = world.each(Job)
    hunters = sum(job.role == "pirate ambush" for _, job in jobs)
    for base, yard in (each for each in bases if not each[1].queue):
        guards = [ship for ship, job in jobs if job.anchor == base]
        if hunters + len(PACK) <= HUNTERS_A_BASE * len(bases):
            _make_up_a_pack(world, base, yard, guards[FIRST_GUARDS:])
        elif len(guards) < len(GUARDS):
            _order(world, base, yard, GUARDS[len(guards)])


def _make_up_a_pack(world: World, base: Entity, yard: Shipyard, spare: list[Entity]) -> None:
    """A pack leaves together, since one pirate alone would be picked off."""
    pack: list[Entity] = []
    for design in PACK:
        fit = (s for s in spare if s not in pack and world.get(s, Ship).design.id == design)
        if not (ship := next(fit, NOBODY)):
            _order(world, base, yard, design)
            return
        pack.append(ship)
    leader, *wing = pack
    world.add(leader, Job("pirate ambush", permanent=False))
    for number, ship in enumerate(wing):
        post = wing_post(number, world.get(leader, Collider.radius))
        world.add(ship, Job("pirate ambush", leader, post, permanent=False))


def _order(world: World, base: Entity, yard: Shipyard, name: str) -> None:
    content = world.resource(Content)
    design, job = content.designs[name], Job("station defence", base, permanent=False)
    bill = Bill(0, bill_for(content, design).goods)
    yard.queue.append(Commission(design.name, bill, design, job))
