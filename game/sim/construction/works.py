"""Orders to a station's two queues: its shipyard, and its own modules."""

from typing import NamedTuple

from game.content.definitions import Content
from game.ecs import Entity, World
from game.sim.clock import now
from game.sim.colonies.components import Colony
from game.sim.construction.components import Commission, Fitting, Queue, Shipyard, Works
from game.sim.construction.designs import designs_of, modules_for_sale
from game.sim.construction.prefabs import BEACON
from game.sim.economy.components import Cargo
from game.sim.economy.ledger import Flow, create
from game.sim.finance.rules import Cause, book, require_credits
from game.sim.pilots.components import Job
from game.sim.refusals import Deed, RefusedError
from game.sim.research.rules import require_tech
from game.sim.ships.components import Ship
from game.sim.ships.rules import Bill, bill_for, callings, require_ours
from game.sim.words import say

LONGEST_QUEUE = 6
BEACON_STAGES = 3


class BuildShip(NamedTuple):
    yard: Entity
    design: str


class AddModule(NamedTuple):
    station: Entity
    module: str


class Cancel(NamedTuple):
    """The credits come back, and the goods too as far as there is room."""

    station: Entity
    ship: bool  # or else a module
    place: int  # in the queue


def build_ship(world: World, faction: int, order: BuildShip) -> Deed:
    require_ours(world, faction, order.yard)
    if not world.has(order.yard, Shipyard):
        raise RefusedError(say("That station has no shipyard"))
    if not (design := designs_of(world, faction).get(order.design)):
        raise RefusedError(say("You cannot build that design"))
    content = world.resource(Content)
    job = standing_job(callings(content, design)[0], order.yard)
    commission = Commission(design.name, bill_for(content, design), design, job)
    return _enqueue(world, faction, world.get(order.yard, Shipyard), commission)


def standing_job(role: str, station: Entity) -> Job:
    return Job(role, station if role == "station defence" else 0, permanent=False)


def add_module(world: World, faction: int, order: AddModule) -> Deed:
    require_ours(world, faction, order.station)
    content = world.resource(Content)
    for_sale = {module.id: module for module in modules_for_sale(content, stations=True)}
    if not (world.has(order.station, Works) and (module := for_sale.get(order.module))):
        raise RefusedError(say("That cannot be built here"))
    require_tech(world, faction, module.tech)
    design, fitted = world.get(order.station, Ship).design, modules_to_be(world, order.station)
    if module.wonder and design.id != BEACON:
        raise RefusedError(say("Only the Beacon can hold a lens"))
    if module.tax and not world.has(order.station, Colony):
        raise RefusedError(say("That needs a colony"))
    most = BEACON_STAGES if module.wonder else 1 if module.builds_ships or module.tax else None
    if fitted.count(module.id) == most:
        raise RefusedError(say("It has all that it can use"))
    lenses_due = BEACON_STAGES - sum(content.modules[each].wonder for each in fitted)
    kept = lenses_due if design.id == BEACON and not module.wonder else 0
    if len(fitted) + kept >= content.hulls[design.hull].slots:
        raise RefusedError(say("It has no free slot"))
    fitting = Fitting(module.name, Bill(module.price, module.parts), module.id)
    return _enqueue(world, faction, world.get(order.station, Works), fitting)


def modules_to_be(world: World, station: Entity) -> list[str]:
    ordered = [fitting.module for fitting in world.get(station, Works).queue]
    return [*world.get(station, Ship).design.modules, *ordered]


def cancel(world: World, faction: int, order: Cancel) -> Deed:
    require_ours(world, faction, order.station)
    kind: type[Shipyard | Works] = Shipyard if order.ship else Works
    if not world.has(order.station, kind):
        raise RefusedError(say("There is nothing to cancel"))
    works: Shipyard | Works = world.get(order.station, kind)
    if not 0 <= order.place < len(works.queue):
        raise RefusedError(say("There is nothing to cancel"))

    def deed() -> None:
        bill, store = works.queue.pop(order.place).bill, world.get(order.station, Cargo)
        book(world, faction, Cause.CONSTRUCTION, bill.price)
        if order.place == 0 and works.ready_at is not None:
            room = {good: store.capacity - store.goods.get(good, 0) for good in bill.goods}
            create(world, store, {g: min(n, room[g]) for g, n in bill.goods.items()}, Flow.BUILT)
        if order.place == 0:
            works.since, works.ready_at = now(world), None

    return deed


def _enqueue[Project: (Commission, Fitting)](
    world: World, faction: int, works: Queue[Project], project: Project
) -> Deed:
    if len(works.queue) >= LONGEST_QUEUE:
        raise RefusedError(say("A queue holds {most} orders", most=LONGEST_QUEUE))
    require_credits(world, faction, project.bill.price)

    def deed() -> None:
        book(world, faction, Cause.CONSTRUCTION, -project.bill.price)
        works.since = works.since if works.queue else now(world)
        works.queue.append(project)

    return deed
