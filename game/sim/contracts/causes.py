"""Finds the troubles of an empire that are worth a contract."""

from collections.abc import Iterator

from game.content.definitions import Content
from game.ecs import Entity, World
from game.sim.clock import now, ticks
from game.sim.colonies.components import Colony
from game.sim.colonies.rules import meal_of
from game.sim.construction.components import Shipyard, Works
from game.sim.construction.designs import title_of
from game.sim.contracts.components import Contract, Kind
from game.sim.economy.components import Cargo, Port
from game.sim.economy.rules import FOOD, missing
from game.sim.factions import Relations, owner_of
from game.sim.galaxy.components import Charts, Galaxy
from game.sim.galaxy.rules import centre_of, path, system_at, system_of, territory
from game.sim.motion.components import Position
from game.sim.pilots.components import Autonomous
from game.sim.ships.components import Ship
from game.sim.words import say

STALLED = ticks(40)
MEALS_ASKED = 4
DELIVERY_PREMIUM, ESCORT_PREMIUM = 0.6, 0.25  # shares of the goods' usual price
SURVEY_REWARD, BASE_BOUNTY, LEAST_REWARD = 120, 2500, 100


def troubles_of(world: World, faction: int) -> Iterator[Contract]:
    yield from _shortages(world, faction)
    yield from _convoys(world, faction)
    yield from _frontier(world, faction)


def _shortages(world: World, faction: int) -> Iterator[Contract]:
    content = world.resource(Content)
    queues: list[tuple[Entity, Shipyard | Works]] = [*world.each(Shipyard), *world.each(Works)]
    wants = [
        (at, works.queue[0].bill.goods, say("{work} is stalled", work=title_of(works.queue[0])))
        for at, works in queues
        if works.queue and works.ready_at is None and now(world) - works.since > STALLED
    ]
    trades = world.resource(Relations).may_trade
    sold = [
        g
        for at, port in world.each(Port)
        if trades(faction, owner_of(world, at))
        for g in port.sells
    ]
    sold.append(FOOD)  # any station can grow it
    for at, colony in world.each(Colony):
        meal = meal_of(content, colony).items()
        unserved = {
            g: units * MEALS_ASKED for g, units in meal if g in sold and g not in colony.served
        }
        wants.append((at, unserved, say("Its people have run out")))
    for port, goods, cause in wants:
        if owner_of(world, port) == faction:
            for good, units in missing(goods, world.get(port, Cargo)).items():
                name, price = world.get(port, Ship).name, content.goods[good].price
                task = say("Deliver {units} {good} to {port}", units=units, good=good, port=name)
                reward = max(round(units * price * DELIVERY_PREMIUM, -1), LEAST_REWARD)
                at_port = world.get(port, Position.xy)
                yield Contract(Kind.DELIVER, task, cause, int(reward), at_port, port, good, units)


def _convoys(world: World, faction: int) -> Iterator[Contract]:
    galaxy, chart = world.resource(Galaxy), world.resource(Charts)[faction]
    for ship, pilot in world.each(Autonomous) if chart.threats else ():
        if (deal := pilot.decision.deal) and deal.loaded and owner_of(world, ship) == faction:
            stops = path(galaxy, chart, system_of(world, ship), system_at(deal.buyer.at))
            if risky := [system for system in stops if system in chart.threats]:
                value = deal.units * world.resource(Content).goods[deal.good].price
                yield Contract(
                    Kind.ESCORT,
                    say(
                        "Escort {ship} to {port}",
                        ship=world.get(ship, Ship).name,
                        port=deal.buyer.name,
                    ),
                    say("Enemies were seen in {system}", system=galaxy.systems[risky[0]].name),
                    int(max(round(value * ESCORT_PREMIUM, -1), LEAST_REWARD)),
                    world.get(ship, Position.xy),
                    ship,
                )


def _frontier(world: World, faction: int) -> Iterator[Contract]:
    systems, reports = world.resource(Galaxy).systems, world.resource(Charts)[faction].reports
    banners = world.resource(Relations).banners
    for ours in territory(world, faction):
        for system in systems[ours].gates:
            if system not in reports:
                task = say("Survey {system}", system=systems[system].name)
                cause = say("It lies one jump from {ours}", ours=systems[ours].name)
                yield Contract(Kind.SURVEY, task, cause, SURVEY_REWARD, centre_of(system))
    for system, report in reports.items():
        if report.owner and banners[report.owner].outlaw and world.alive(report.seat):
            task = say("Destroy the pirate base in {system}", system=systems[system].name)
            cause = say("Its ships prey on the lanes")
            yield Contract(Kind.BOUNTY, task, cause, BASE_BOUNTY, report.seat_at, report.seat)
