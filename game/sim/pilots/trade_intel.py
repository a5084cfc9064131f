"""What a faction knows of ports, and of who has promised what to them."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from game.content.definitions import Content
from game.ecs import NOBODY, Entity, World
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
        return [self._place(port) for port in self._open_ports()[:NEAREST_HAVENS]]

    def markets(self) -> list[Market]:
        promised_out: defaultdict[tuple[Entity, str], int] = defaultdict(int)
        promised_in: defaultdict[tuple[Entity, str], int] = defaultdict(int)
        for _, deal in self._deals():
            promised_in[deal.buyer.entity, deal.good] += deal.units
            promised_out[deal.source.entity, deal.good] += 0 if deal.loaded else deal.units
        markets = []
        for rank, entity in enumerate(self._open_ports()):
            ours = owner_of(self.world, entity) == self.faction
            if rank >= NEAREST_MARKETS and not ours:
                continue
            port, store = self.world.get(entity, Port), self.world.get(entity, Cargo)
            needs, limits = needs_of(port), limits_of(port, store)
            coming = {g: store.goods.get(g, 0) + promised_in.get((entity, g), 0) for g in limits}
            short = {g: needs[g] - coming[g] for g in needs if ours and needs[g] > coming[g]}
            if limits or port.sells:
                stock = {
                    g: store.goods.get(g, 0) - promised_out.get((entity, g), 0) for g in port.sells
                }
                markets.append(
                    Market(
                        self._place(entity),
                        store.capacity,
                        for_sale={good: stock[good] - needs.get(good, 0) for good in stock},
                        room={good: limits[good] - coming[good] for good in limits},
                        stock=coming | stock,
                        short=short,
                        glut=glut(port),
                    )
                )
        return markets

    def lanes(self) -> list[Lane]:
        relations, bases = self.world.resource(Relations), self.havens()
        lanes = [
            lane
            for ship, deal in self._deals()
            if relations.at_war(self.faction, owner_of(self.world, ship))
            for lane in self._legs(deal, owner_of(self.world, ship))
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

    def _open_ports(self) -> list[Entity]:
        """Nearest first."""
        world, relations = self.world, self.world.resource(Relations)
        ports = world.rows([entity for entity, _ in world.each(Port)])
        galaxy, chart, at = (
            world.resource(Galaxy),
            world.resource(Charts)[self.faction],
            ports[Position.xy],
        )
        partners = [False, *(relations.may_trade(self.faction, side) for side in relations.banners)]
        charted = np.zeros(len(galaxy.systems), np.bool_)
        charted[list(chart.reports)] = True
        welcome = np.array(partners)[ports[Faction.number]] & charted[systems_at(at)]
        candidates = (welcome & ~ports[Health.disabled]).nonzero()[0]
        # The way is the same in both directions, so one search serves all.
        order = trips(galaxy, chart, at[candidates], self.at).argsort(kind="stable")
        nearest_first: list[Entity] = ports.entities[candidates[order]].tolist()
        return nearest_first

    def _deals(self) -> list[tuple[Entity, Deal]]:
        return [
            (ship, pilot.decision.deal)
            for ship, pilot in self.world.each(Autonomous)
            if pilot.decision.deal and ship != self.ship
        ]

    def _place(self, entity: Entity) -> Place:
        get = self.world.get
        name = get(entity, Ship).name if self.world.has(entity, Ship) else ""
        return Place(entity, name, get(entity, Position.xy), get(entity, Collider.radius))
