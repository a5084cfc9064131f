from bisect import insort
from collections import Counter
from dataclasses import replace
from functools import partial

from game.content.definitions import Content
from game.ecs import NOBODY, Entity, World
from game.sim.clock import TICKS_A_SECOND, now, ticks
from game.sim.combat.components import Health
from game.sim.combat.events import Destroyed
from game.sim.construction.components import (
    RIG_SECONDS,
    Berth,
    Commission,
    Fitting,
    Queue,
    Shipyard,
    Site,
    Works,
)
from game.sim.construction.events import Founded, ModuleBuilt, SiteLost
from game.sim.construction.prefabs import OUTPOST, open_yard, settle
from game.sim.dice import Dice
from game.sim.economy.components import Cargo, Need, Port
from game.sim.economy.ledger import Flow, create, use_up
from game.sim.economy.rules import FOOD, missing
from game.sim.factions import NATURE, Faction, owned, owner_of
from game.sim.finance.rules import Cause, book
from game.sim.galaxy.components import Charts
from game.sim.galaxy.rules import holder_of, system_of
from game.sim.motion.components import Collider, Engine, Position
from game.sim.pilots.components import Job
from game.sim.research.rules import bonus
from game.sim.ships.components import Ship
from game.sim.ships.events import Launched
from game.sim.ships.prefabs import refit, spawn_ship
from game.sim.ships.rules import Bill, bill_for, modules_of
from game.sim.vectors import length

SLIP_LENGTH = 70.0
PLANNING_AHEAD = 2  # orders in a queue for which a port asks for goods
RIG_REACH = 420.0


def run_queues(world: World, dt: float) -> None:
    if now(world) % TICKS_A_SECOND:
        return
    for station, yard in world.each(Shipyard):
        if commission := _advance(world, station, yard, Need.SHIPS):
            world.commands.defer(partial(_launch, world, station, commission))
    for station, works in world.each(Works):
        if fitting := _advance(world, station, works, Need.MODULES):
            world.commands.defer(partial(_fit, world, station, fitting))


def _advance[Project: (Commission, Fitting)](
    world: World, station: Entity, works: Queue[Project], need: Need
) -> Project | None:
    """Work starts only with goods that were really delivered. Returns what is now finished."""
    needs, finished = world.get(station, Port).needs, None
    if not works.queue:
        needs.pop(need, None)
        return None
    if world.get(station, Health.disabled):
        if works.ready_at is not None:  # the work stands still
            works.since, works.ready_at = (
                works.since + TICKS_A_SECOND,
                works.ready_at + TICKS_A_SECOND,
            )
        return None
    bill = works.queue[0].bill
    if works.ready_at is None and use_up(world, world.get(station, Cargo), bill.goods, Flow.BUILT):
        speed = 1 + bonus(world, owner_of(world, station), "building")
        works.since, works.ready_at = now(world), now(world) + ticks(bill.seconds / speed)
    elif works.ready_at is not None and now(world) >= works.ready_at:
        works.since, works.ready_at, finished = now(world), None, works.queue.pop(0)
    waiting = works.queue[works.ready_at is not None :][:PLANNING_AHEAD]
    needs[need] = dict(sum((Counter(each.bill.goods) for each in waiting), Counter()))
    return finished


def _launch(world: World, yard: Entity, commission: Commission) -> None:
    outward = world.resource(Dice).direction()
    slip = world.get(yard, Position.xy) + outward * (world.get(yard, Collider.radius) + SLIP_LENGTH)
    faction = owner_of(world, yard)
    ship = spawn_ship(world, commission.design, faction, slip, commission.job, facing=outward)
    world.events.publish(Launched(ship, yard, commission.replaces))


def _fit(world: World, station: Entity, fitting: Fitting) -> None:
    design = world.get(station, Ship).design
    refit(world, station, replace(design, modules=(*design.modules, fitting.module)))
    open_yard(world, station)
    world.events.publish(ModuleBuilt(station, fitting.module))


def raise_stations(world: World, dt: float) -> None:
    if now(world) % TICKS_A_SECOND != 1:
        return
    raised = []
    for entity, site in world.each(Site):
        faction, berth = owner_of(world, entity), world.get(site.berth, Berth)
        system, rightful = system_of(world, entity), NATURE if berth.design == OUTPOST else faction
        # A faction learns that it has been forestalled only when it sees so.
        if world.resource(Charts)[faction].reports[system].owner != rightful:
            book(world, faction, Cause.CONSTRUCTION, site.bill.price)
            world.events.publish(SiteLost(faction, site.berth))
            world.commands.despawn(entity)
        elif holder_of(world, system) == rightful and (ship := _builder_at(world, entity, site)):
            site.worked += 1 + bonus(world, faction, "building")
            if site.worked >= RIG_SECONDS and site.berth not in raised:
                use_up(world, world.get(ship, Cargo), site.bill.goods, Flow.BUILT)
                raised.append(site.berth)
                world.commands.defer(partial(_found, world, site, faction))
                world.commands.despawn(entity)


def _builder_at(world: World, entity: Entity, site: Site) -> Entity:
    ships = world.select(Position, Faction, Engine)
    near = length(ships[Position.xy] - world.get(entity, Position.xy)) < RIG_REACH
    for ship in ships.entities[near & (ships[Faction.number] == owner_of(world, entity))].tolist():
        modules = modules_of(world.resource(Content), world.get(ship, Ship).design)
        laden = not missing(site.bill.goods, world.get(ship, Cargo))
        if laden and any(module.founds for module in modules):
            return int(ship)
    return NOBODY


def _found(world: World, site: Site, faction: int) -> None:
    station = settle(world, site.berth, faction)
    if rations := site.bill.goods.get(FOOD):
        create(world, world.get(station, Cargo), {FOOD: rations}, Flow.BUILT)
    world.events.publish(Founded(station))


def order_replacement(world: World, event: Destroyed) -> None:
    """For a ship with a permanent job. It costs goods, but no credits."""
    ship = event.entity
    if not (world.has(ship, Ship) and world.get(ship, Engine.thrust)):
        return
    job, design, faction = world.get(ship, Job), world.get(ship, Ship).design, owner_of(world, ship)
    yards = [yard for at, yard in owned(world, faction, Shipyard)]
    if job.permanent and yards:
        job.errands.clear()
        bill = Bill(0, bill_for(world.resource(Content), design).goods)
        yard = min(yards, key=lambda yard: len(yard.queue))
        # Cheapest first, or one cruiser would starve the miners whose ore could pay for it.
        insort(
            yard.queue,
            Commission(design.name, bill, design, job, ship),
            lo=yard.ready_at is not None,
            key=lambda commission: commission.bill.seconds,
        )


def pass_on_duties(world: World, event: Launched) -> None:
    """The escorts of a lost ship, built or yet to be, take up with its replacement."""
    if event.replaces:
        _reassign(world, event.replaces, event.ship)


def end_duties(world: World, event: Destroyed) -> None:
    """Orders about a lost ship lapse, and so do jobs, unless it is to be replaced."""
    if world.has(event.entity, Ship):
        world.commands.defer(partial(_forget, world, event.entity))


def _forget(world: World, lost: Entity) -> None:
    for job in world.objects(Job).values():
        if job.errands:
            job.errands = [errand for errand in job.errands if errand.anchor != lost]
    if all(order.replaces != lost for _, yard in world.each(Shipyard) for order in yard.queue):
        _reassign(world, lost, NOBODY)


def _reassign(world: World, old: Entity, new: Entity) -> None:
    waiting = [order.job for _, yard in world.each(Shipyard) for order in yard.queue]
    for job in (*world.objects(Job).values(), *waiting):
        if job.anchor == old:
            job.anchor = new
