"""Changing sides."""

from dataclasses import replace

from game.content.definitions import Content
from game.ecs import NOBODY, Entity, World
from game.sim.combat.components import Health
from game.sim.construction.components import Shipyard, Works
from game.sim.factions import Faction, owner_of
from game.sim.fleets.rules import release
from game.sim.motion.components import Helm
from game.sim.pilots.components import Autonomous, Course, Job
from game.sim.pilots.rules import hand_back, helm_of
from game.sim.sensors.components import Detectable
from game.sim.ships.components import Ship
from game.sim.ships.prefabs import refit
from game.sim.sieges.components import Siege

PATCHED_UP = 0.35  # the share of its hull with which a station comes back to life


def hand_over(world: World, ship: Entity, faction: int) -> None:
    """Its orders lapse, and a Beacon loses its lenses."""
    if ship == helm_of(world):
        hand_back(world)
    release(world, [ship])
    for guard, job in world.each(Job):
        if job.anchor == ship and owner_of(world, guard) != faction:
            job.anchor = NOBODY
    world.set(ship, Faction.number, faction)
    world.set(ship, Detectable.seen_by, world.get(ship, Detectable.seen_by) | 1 << faction)
    world.set(ship, Course.wake_at, 0)
    for component in (Job(world.get(ship, Job).role, permanent=False), Autonomous(), Helm()):
        world.add(ship, component)
    for kind in (Shipyard, Works):
        if world.has(ship, kind):
            world.add(ship, kind())
    design, modules = world.get(ship, Ship).design, world.resource(Content).modules
    kept = tuple(module for module in design.modules if not modules[module].wonder)
    if kept != design.modules:
        refit(world, ship, replace(design, modules=kept))
    if world.has(ship, Siege):
        revive(world, ship)


def revive(world: World, station: Entity) -> None:
    world.remove(station, Siege)
    world.set(station, Health.disabled, False)
    world.set(station, Health.hull, world.get(station, Health.max_hull) * PATCHED_UP)
