"""The end of a ship, and the building of the one that takes its place."""

from functools import partial

from game.content.definitions import Content, Hull
from game.ecs import Entity, World
from game.sim.clock import TICKS_A_SECOND, now, ticks
from game.sim.combat.events import Destroyed
from game.sim.dice import Dice
from game.sim.economy.components import Cargo
from game.sim.economy.prefabs import drop_pods
from game.sim.economy.rules import ALLOY, stow
from game.sim.factions import Faction
from game.sim.motion.components import Collider, Drag, Lifetime, Position, Velocity
from game.sim.pilots.components import Job
from game.sim.ships.components import Commission, Debris, Ship, Shipyard
from game.sim.ships.events import Launched
from game.sim.ships.prefabs import spawn_ship

DEBRIS_LIFE = (ticks(5), ticks(14))
SECONDS_AN_ALLOY = 0.8
SLIP_LENGTH = 70.0


def leave_wreck(world: World, event: Destroyed) -> None:
    ship = event.entity
    if not world.has(ship, Ship):
        return
    dice, radius = world.resource(Dice), world.get(ship, Collider.radius)
    at, velocity = world.get(ship, Position.xy), world.get(ship, Velocity.xy)
    pieces = int(radius / 3)
    outward = dice.many_in_disc(1, pieces)
    world.commands.spawn_many(
        pieces,
        Position(at + outward * radius),
        Velocity(velocity * 0.5 + outward * 170),
        Drag(0.6),
        Lifetime(now(world) + dice.many_between(*DEBRIS_LIFE, pieces)),
        Debris(dice.many_between(8, 12 + radius / 3, pieces)),
    )
    drop_pods(world, at, velocity, world.get(ship, Cargo).goods)


def order_replacement(world: World, event: Destroyed) -> None:
    ship = event.entity
    if not world.has(ship, Ship) or not (job := world.get(ship, Job)).permanent:
        return
    design, faction = world.get(ship, Ship).design, world.get(ship, Faction.number)
    yards = [yard for at, yard in world.each(Shipyard) if world.get(at, Faction.number) == faction]
    if yards and _hull_of(world, design).thrust:
        job.errands.clear()
        min(yards, key=lambda yard: len(yard.queue)).queue.append(Commission(design, job, ship))


def build_ships(world: World, dt: float) -> None:
    """A yard lays a keel only with alloy that was really delivered to it."""
    if now(world) % TICKS_A_SECOND:
        return
    for entity, yard in world.each(Shipyard):
        store = world.get(entity, Cargo)
        if yard.ready_at is None:
            # Cheapest first, or one cruiser would starve the miners whose ore could pay for it.
            yard.queue.sort(key=lambda commission: _hull_of(world, commission.design).cost)
            cost = _hull_of(world, yard.queue[0].design).cost if yard.queue else None
            if cost is not None and store.goods.get(ALLOY, 0) >= cost:
                stow(store, ALLOY, -cost)
                yard.ready_at = now(world) + ticks(cost * SECONDS_AN_ALLOY)
        elif now(world) >= yard.ready_at:
            yard.ready_at = None
            world.commands.defer(partial(_launch, world, entity, yard.queue.pop(0)))


def _launch(world: World, yard: Entity, commission: Commission) -> None:
    outward = world.resource(Dice).direction()
    slip = world.get(yard, Position.xy) + outward * (world.get(yard, Collider.radius) + SLIP_LENGTH)
    faction = world.get(yard, Faction.number)
    ship = spawn_ship(world, commission.design, faction, slip, commission.job, facing=outward)
    world.events.publish(Launched(ship, yard, commission.replaces))


def pass_on_duties(world: World, event: Launched) -> None:
    """The escorts of a lost ship, built or yet to be, take up with its replacement."""
    waiting = [order.job for _, yard in world.each(Shipyard) for order in yard.queue]
    for job in [job for _, job in world.each(Job)] + waiting:
        if job.anchor == event.replaces:
            job.anchor = event.ship


def _hull_of(world: World, design: str) -> Hull:
    content = world.resource(Content)
    return content.hulls[content.designs[design].hull]
