import numpy as np

from game.content.definitions import Content
from game.ecs import World
from game.sim.clock import TICKS_A_SECOND, now, ticks
from game.sim.combat.components import Health
from game.sim.economy.components import Cargo, Pod, Port
from game.sim.economy.events import CargoDelivered, CargoLoaded, Docked, PodCollected
from game.sim.economy.rules import DOCKING_RANGE, room_for, stow, worth
from game.sim.factions import Faction, Relations
from game.sim.motion.components import POD, Collider, Engine, Position
from game.sim.motion.events import Collided
from game.sim.points import distance
from game.sim.vectors import length

REPAIR_PERIOD = ticks(0.5)
REPAIR_SHARE = 0.04  # of the whole hull, each period
REPAIR_REST = ticks(3)


def run_industry(world: World, dt: float) -> None:
    second, ticks_over = divmod(now(world), TICKS_A_SECOND)
    if ticks_over:
        return
    for entity, port in world.each(Port):
        store = world.get(entity, Cargo)
        for recipe in port.recipes:
            changes = [
                *((good, -units) for good, units in recipe.takes.items()),
                *recipe.makes.items(),
            ]
            if second % recipe.seconds == 0 and all(
                0 <= store.goods.get(good, 0) + units <= store.capacity for good, units in changes
            ):
                for good, units in changes:
                    stow(store, good, units)


def transfer_cargo(world: World, event: Docked) -> None:
    """Moves as much as the port deals in, has or has room for. From too far off, that is none."""
    ship, port, good, asked = event
    if not world.has(port, Port) or world.has(ship, Port):
        return
    gap = distance(world.get(ship, Position.xy), world.get(port, Position.xy))
    sides = world.get(ship, Faction.number), world.get(port, Faction.number)
    if (
        gap > world.get(port, Collider.radius) + DOCKING_RANGE
        or world.resource(Relations).hostile[sides]
    ):
        return
    hold, store, dealings = world.get(ship, Cargo), world.get(port, Cargo), world.get(port, Port)
    stock, units = store.goods.get(good, 0), 0
    if asked > 0 and good in dealings.sells:
        units = min(asked, stock, room_for(hold))
    elif asked < 0 and good in dealings.buys:
        units = -min(-asked, hold.goods.get(good, 0), store.capacity - stock)
    if not units:
        return
    stow(hold, good, units)
    stow(store, good, -units)
    if units > 0:
        world.events.publish(CargoLoaded(ship, port, good, units))
    else:
        value = worth(world.resource(Content).goods[good].price, stock, -units, store.capacity)
        world.events.publish(CargoDelivered(ship, port, good, -units, round(value)))


def collect_pods(world: World, event: Collided) -> None:
    touching = event.found_layer == POD
    goods = list(world.resource(Content).goods)
    for ship, pod in zip(
        event.seeker[touching].tolist(), event.found[touching].tolist(), strict=True
    ):
        cargo, inside = world.get(ship, Cargo), world.get(pod, Pod.units)
        if units := min(inside, room_for(cargo)):
            good = goods[world.get(pod, Pod.good)]
            stow(cargo, good, units)
            world.set(pod, Pod.units, inside - units)
            world.events.publish(PodCollected(ship, good, units))
            if units == inside:
                world.commands.despawn(pod)


def repair_at_ports(world: World, dt: float) -> None:
    if now(world) % REPAIR_PERIOD:
        return
    ships = world.select(Position, Health, Faction, Engine)
    damaged = ships[Health.hull] < ships[Health.max_hull]
    resting = ships[Health.struck_at] < now(world) - REPAIR_REST
    ships = ships.pick(damaged & resting & (ships[Engine.thrust] > 0))
    ports = world.rows([entity for entity, _ in world.each(Port)])
    gaps = length(ships[Position.xy][:, None] - ports[Position.xy]) - ports[Collider.radius]
    at_war = world.resource(Relations).hostile[
        ships[Faction.number][:, None], ports[Faction.number]
    ]
    ships = ships.pick(np.flatnonzero(((gaps <= DOCKING_RANGE) & ~at_war).any(axis=1)))
    whole = ships[Health.max_hull]
    ships[Health.hull] = np.minimum(ships[Health.hull] + whole * REPAIR_SHARE, whole)
