"""What a faction knows of ports, and of who has promised what to them."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from game.content.definitions import Content
from game.ecs import NOBODY, Entity, Rows, World
from game.sim.combat.components import Health
from game.sim.construction.components import Shipyard
from game.sim.economy.components import Cargo, Port
from game.sim.economy.rules import glut, limits_of, needs_of
from game.sim.factions import Faction, Relations, owner_of
from game.sim.galaxy.components import Charts, Galaxy
from game.sim.galaxy.rules import path, system_at, system_of, systems_at, trip, trips
from game.sim.motion.components import Collider, Position
from game.sim.pilots.components import Autonomous
from game.sim.pilots.context import Lane, Market
from game.sim.pilots.decision import Deal, Place
from game.sim.pilots.pledges import Pledges
from game.sim.ships.components import Ship

NEAREST_MARKETS, NEAREST_HAVENS = 14, 4
HUNTING_RANGE = 3  # jumps from a pirate's base
PATROLLED = 250.0  # strength; pirates keep out of a system with this much, or with a shipyard


@dataclass(slots=True)
class TradeIntel:
    world: World
    ship: Entity
    faction: int
    at: complex

    def trip(self, start: complex, end: complex) -> float:
        resource = self.world.resource
        return trip(resource(Galaxy), resource(Charts)[self.faction], start, end)

    def usual_price(self, good: str) -> float:
        return self.world.resource(Content).goods[good].price

    def havens(self) -> list[Place]:
        return self._places(self._open_ports().pick(slice(NEAREST_HAVENS)))

    def markets(self) -> list[Market]:
        ports = self._open_ports()
        ours = ports[Faction.number] == self.faction
        listed = ours.copy()
        listed[:NEAREST_MARKETS] = True
        places = self._places(ports.pick(listed))
        markets = map(self._market, places, ours[listed].tolist())
        return [market for market in markets if market.stock]

    def lanes(self) -> list[Lane]:
        relations, bases = self.world.resource(Relations), self.havens()
        lanes = [
            lane
            for ship, pilot in self.world.objects(Autonomous).items()
            if (deal := pilot.decision.deal)
            and relations.at_war(self.faction, owner := owner_of(self.world, ship))
            for lane in self._legs(deal, owner)
        ]
        home = bases[0].at if bases else self.at
        if len(self.world.resource(Galaxy).systems) == 1:
            return lanes
        galaxy, chart = self.world.resource(Galaxy), self.world.resource(Charts)[self.faction]
        yards = [system_of(self.world, yard) for yard, _ in self.world.each(Shipyard)]

        def is_open(system: int) -> bool:
            way = path(galaxy, chart, system, system_at(home))
            patrolled = any(chart.threats.get(stop, 0.0) > PATROLLED for stop in way[:-1])
            return len(way) - 1 <= HUNTING_RANGE and not (patrolled or system in yards)

        hunting_grounds = list(filter(is_open, range(len(galaxy.systems))))
        return [lane for lane in lanes if system_at(lane.end.at) in hunting_grounds]

    def _legs(self, deal: Deal, faction: int) -> list[Lane]:
        """The part of a haul that lies in each system."""
        galaxy, chart = self.world.resource(Galaxy), self.world.resource(Charts)[faction]
        stops = path(galaxy, chart, system_at(deal.source.at), system_at(deal.buyer.at))
        ends = [deal.source]
        for here, there in pairwise(stops):
            for system, beyond in ((here, there), (there, here)):
                gate = galaxy.systems[system].gates[beyond]
                ends.append(Place(NOBODY, galaxy.systems[beyond].name, gate, 0.0))
        ends.append(deal.buyer)
        return [Lane(*leg, deal.units) for leg in zip(ends[::2], ends[1::2], strict=True)]

    def _open_ports(self) -> Rows:
        """Nearest first."""
        world = self.world
        galaxy, chart = world.resource(Galaxy), world.resource(Charts)[self.faction]
        ports, relations = world.rows(list(world.objects(Port))), world.resource(Relations)
        at = ports[Position.xy]
        partners = [False, *(relations.may_trade(self.faction, side) for side in relations.banners)]
        charted = np.zeros(len(galaxy.systems), np.bool_)
        charted[list(chart.reports)] = True
        welcome = np.array(partners)[ports[Faction.number]] & charted[systems_at(at)]
        candidates = (welcome & ~ports[Health.disabled]).nonzero()[0]
        order = trips(galaxy, chart, at[candidates], self.at).argsort(kind="stable")
        return ports.pick(candidates[order])

    def _market(self, place: Place, ours: bool) -> Market:
        world, at = self.world, place.entity
        port, store = world.get(at, Port), world.get(at, Cargo)
        needs, bought, sold = needs_of(port), dict(store.goods), dict(store.goods)
        for ship, deal in world.resource(Pledges).deals_at(world, at).items():
            if ship != self.ship:
                if deal.buyer.entity == at:
                    bought[deal.good] = bought.get(deal.good, 0) + deal.units
                if deal.source.entity == at and not deal.loaded:
                    sold[deal.good] = sold.get(deal.good, 0) - deal.units
        stock, room, for_sale = {}, {}, {}
        for good, limit in limits_of(port, store).items():
            stock[good] = bought.get(good, 0)
            room[good] = limit - stock[good]
        short = {good: units - stock[good] for good, units in needs.items() if units > stock[good]}
        for good in port.sells:
            stock[good] = sold.get(good, 0)
            for_sale[good] = stock[good] - needs.get(good, 0)
        return Market(
            place, store.capacity, for_sale, room, stock, short if ours else {}, glut(port)
        )

    def _places(self, stations: Rows) -> list[Place]:
        ids, ships = stations.entities.tolist(), self.world.objects(Ship)
        spots, radii = stations[Position.xy].tolist(), stations[Collider.radius].tolist()
        return list(map(Place, ids, [ships[each].name for each in ids], spots, radii))
