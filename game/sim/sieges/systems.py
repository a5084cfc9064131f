from functools import partial

import numpy as np

from game.ecs import Entity, World
from game.sim.clock import TICKS_A_SECOND, now, ticks
from game.sim.combat.components import Armament, Health
from game.sim.construction.components import Works
from game.sim.factions import Faction, Relations, Treaty, owner_of
from game.sim.galaxy.components import Galaxy
from game.sim.galaxy.rules import note_holder, system_of
from game.sim.motion.components import Engine, Position
from game.sim.research.rules import bonus
from game.sim.sieges.components import Siege
from game.sim.sieges.events import StationDisabled, SystemCaptured
from game.sim.sieges.rules import hand_over, revive
from game.sim.vectors import length

BOARDING_RANGE, BOARDING_SECONDS = 800.0, 40.0
RECOVERY_SECONDS = 15
MENDING, MENDING_REST = 0.006, ticks(10)  # a share of the hull each second


def disable_stations(world: World, dt: float) -> None:
    for station in world.objects(Siege):
        world.set(station, Health.hull, 0.0)
        world.set(station, Health.shield, 0.0)
    if now(world) % 5:
        return
    hulls = world.select(Health, Engine)
    broken = hulls.pick((hulls[Health.hull] <= 0) & hulls[Health.surrenders])
    for station in broken.entities[~broken[Health.disabled]].tolist():
        world.set(station, Health.disabled, True)
        world.add(station, Siege())
        world.events.publish(StationDisabled(station))


def press_sieges(world: World, dt: float) -> None:
    if now(world) % TICKS_A_SECOND != 2:
        return
    for station, siege in world.each(Siege):
        _press(world, station, siege)
    hulls = world.select(Health, Engine)
    resting = hulls[Health.surrenders] & (hulls[Health.struck_at] < now(world) - MENDING_REST)
    hulls = hulls.pick(resting & ~hulls[Health.disabled])
    whole = hulls[Health.max_hull]
    hulls[Health.hull] = np.minimum(hulls[Health.hull] + whole * MENDING, whole)


def _press(world: World, station: Entity, siege: Siege) -> None:
    """Only a seat is boarded, and only while no warship of its owner or an ally is near."""
    relations, owner = world.resource(Relations), owner_of(world, station)
    ships = world.select(Position, Faction, Engine, Armament)
    near = length(ships[Position.xy] - world.get(station, Position.xy)) < BOARDING_RANGE
    armed = (ships[Engine.thrust] > 0) & (ships[Armament.firepower] > 0)
    sides = ships[Faction.number][near & armed].tolist()
    enemies = [side for side in sides if relations.at_war(side, owner)]
    siege.quiet = 0 if enemies else siege.quiet + 1
    siege.contested = any(relations.treaties[side, owner] == Treaty.ALLIANCE for side in sides)
    if siege.quiet >= RECOVERY_SECONDS:
        revive(world, station)
    boarders = [side for side in enemies if side in relations.empires]
    system = system_of(world, station)
    if boarders and not siege.contested and world.resource(Galaxy).systems[system].seat == station:
        if siege.boarder not in boarders:
            siege.boarder, siege.progress = boarders[0], 0.0
        siege.progress += (1 + bonus(world, siege.boarder, "boarding")) / BOARDING_SECONDS
        if siege.progress >= 1:
            world.commands.defer(partial(_capture, world, system, owner, siege.boarder))


def _capture(world: World, system: int, loser: int, victor: int) -> None:
    for station, _ in world.each(Works):
        if system_of(world, station) == system and owner_of(world, station) == loser:
            hand_over(world, station, victor)
    for side in (loser, victor):
        note_holder(world, side, system)
    world.events.publish(SystemCaptured(system, loser, victor))
