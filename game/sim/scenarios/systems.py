from functools import partial

from game.ecs import NOBODY, Entity, World
from game.sim.clock import TICKS_A_SECOND, now, ticks
from game.sim.combat.components import Health
from game.sim.dice import Dice
from game.sim.factions import Faction
from game.sim.motion.components import Position
from game.sim.pilots.components import Job
from game.sim.pilots.rules import helm_of
from game.sim.points import direction, toward, turned
from game.sim.scenarios import waves
from game.sim.scenarios.components import Capital, Onslaught, Relay, Warlord
from game.sim.scenarios.events import RaidArrived
from game.sim.ships.prefabs import spawn_ship

RAID_INTERVAL = ticks(50)
RAID_DISTANCE = 2300.0  # beyond any sensor of the ship that it comes for
LARGEST_RAID = 14  # later raids grow no further


def raid_party(number: int, scale: float) -> list[str]:
    strength = min(number, LARGEST_RAID)
    counts = {"reaver": strength // 5, "marauder": strength // 2, "raider": 2 + strength}
    return [design for design, count in counts.items() for _ in range(round(count * scale))]


def launch_raids(world: World, dt: float) -> None:
    for stronghold, warlord in world.each(Warlord):
        if now(world) >= warlord.next_at:
            warlord.raids += 1
            warlord.next_at += RAID_INTERVAL
            world.commands.defer(partial(_raid, world, stronghold, warlord))


def _raid(world: World, stronghold: Entity, warlord: Warlord) -> None:
    """Raids take turns: one comes for the player's ship first, and the next for their capital."""
    capitals = [capital for capital, _ in world.each(Capital) if capital != stronghold]
    if not capitals:
        return
    hunted = (helm_of(world) if warlord.raids % 2 else NOBODY) or capitals[0]
    route = (world.get(hunted, Position.xy), world.get(capitals[0], Position.xy))
    bearing = toward(route[0], world.get(stronghold, Position.xy))
    bearing = turned(bearing, direction(world.resource(Dice).between(-60, 60)))
    arrival, party = route[0] + bearing * RAID_DISTANCE, raid_party(warlord.raids, warlord.scale)
    faction = world.get(stronghold, Faction.number)
    for number, design in enumerate(party):
        rank, side = (number + 1) // 2, 1 if number % 2 else -1
        at = arrival + turned(complex(70 * rank, 110 * rank * side), bearing)
        # Only half give chase, so the player cannot simply lead them all away.
        job = Job("raid", hunted if side < 0 else NOBODY, route=route, permanent=False)
        spawn_ship(world, design, faction, at, job, facing=-bearing)
    world.events.publish(RaidArrived(warlord.raids, len(party), arrival))


def send_waves(world: World, dt: float) -> None:
    if now(world) % TICKS_A_SECOND == 0:
        for _, onslaught in world.each(Onslaught):
            world.commands.defer(partial(waves.press_on, world, onslaught))


def power_shields(world: World, dt: float) -> None:
    for _, relay in world.each(Relay):
        if world.alive(relay.ward):
            world.set(relay.ward, Health.shield, world.get(relay.ward, Health.max_shield))
