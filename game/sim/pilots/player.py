"""The player's hands on a ship."""

from game.content.definitions import Content
from game.ecs import NOBODY, Entity, World
from game.sim.clock import now, ticks
from game.sim.combat.components import Armament, Health
from game.sim.economy.components import Cargo, Port
from game.sim.economy.events import Docked
from game.sim.economy.exchange import is_beside
from game.sim.economy.rules import glut
from game.sim.factions import Faction, Relations
from game.sim.motion.components import FIRE_NOW, HOLD_FIRE, Engine, Helm, Position
from game.sim.pilots.components import Course, PlayerControlled, Seat
from game.sim.pilots.rules import helm_of, swap_helm
from game.sim.points import toward
from game.sim.sensors.rules import can_see
from game.sim.ships.components import Ship
from game.sim.ships.rules import HAULER_HOLD
from game.sim.vectors import length

MOURNING = ticks(1.5)  # long enough to see the explosion
DOCKING_PERIOD = ticks(0.5)
# How much further off a better ship may be, and still be preferred.
PERIL_DETOUR, UNARMED_DETOUR, STATION_DETOUR = 10_000, 1e7, 2e7


def obey_player(world: World, dt: float) -> None:
    """Runs after steering, and overrules it. The course is kept clear for the role's return."""
    for ship, player in world.each(PlayerControlled):
        held, faction = player.controls, world.get(ship, Faction.number)
        helm = Helm(
            drive=held.drive,
            heading=toward(0j, held.heading) if held.heading else 0j,
            turn=0.0 if held.heading else max(-1.0, min(held.turn, 1.0)),
            brake=held.brake,
            boost=held.boost and not held.dark,
            dark=held.dark,
            trigger=FIRE_NOW if held.fire else HOLD_FIRE,
            aim=toward(0j, held.aim) if held.aim else 0j,
            target=held.target if _may_target(world, faction, held.target) else NOBODY,
        )
        world.add(ship, helm)
        world.add(ship, Course(goal=world.get(ship, Position.xy)))


def _may_target(world: World, faction: int, target: Entity) -> bool:
    if not (world.has(target, Health) and can_see(world, faction, target)):
        return False
    at_war = world.resource(Relations).hostile[faction, world.get(target, Faction.number)]
    return bool(at_war) or not world.has(target, Ship)


def dock_player(world: World, dt: float) -> None:
    """Flying close to a port unloads minerals. Where no credits are at stake, it trades in all."""
    if now(world) % DOCKING_PERIOD or not (ship := helm_of(world)):
        return
    hold, goods = world.get(ship, Cargo), world.resource(Content).goods
    free = not world.resource(Relations).empires
    for entity, port in world.each(Port):
        if is_beside(world, ship, entity):
            for good, units in hold.goods.items():
                if free or goods[good].mined:
                    world.events.publish(Docked(ship, entity, good, -units))
            # A smaller ship is not loaded unasked, or a miner would leave with alloy.
            for good in glut(port) if free and hold.capacity >= HAULER_HOLD else ():
                world.events.publish(Docked(ship, entity, good, hold.capacity))


def keep_a_helm(world: World, dt: float) -> None:
    """Losing the ship that you fly moves you to the nearest warship that is not about to follow."""
    seat = world.resource(Seat)
    if ship := helm_of(world):
        seat.last_at, seat.lost_at = world.get(ship, Position.xy), None
    elif seat.lost_at is None:
        seat.lost_at = now(world)
    elif seat.faction is not None and not seat.commanding and now(world) >= seat.lost_at + MOURNING:
        ships = world.select(Position, Faction, Engine, Armament, Health)
        if ours := ships.pick(ships[Faction.number] == seat.faction):
            detour = length(ours[Position.xy] - seat.last_at)
            detour += UNARMED_DETOUR * (ours[Armament.firepower] == 0)
            detour += STATION_DETOUR * (ours[Engine.thrust] == 0)
            detour += PERIL_DETOUR * (ours[Health.shield] < ours[Health.max_shield] / 2)
            swap_helm(world, int(ours.entities[detour.argmin()]))
