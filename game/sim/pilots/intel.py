"""Answers a role's look-ups from the world, keeping to what the ship's faction knows."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from game.content.definitions import Content
from game.ecs import Columns, Entity, Rows, World
from game.sim.combat.components import Armament, Health
from game.sim.combat.rules import strength
from game.sim.economy.components import Cargo, Pod, Port
from game.sim.factions import Faction, Relations
from game.sim.motion.components import Collider, Position
from game.sim.pilots.components import Autonomous
from game.sim.pilots.contacts import contacts
from game.sim.pilots.context import Contact, Lane, Market
from game.sim.pilots.decision import Deal, Place
from game.sim.sensors.components import Cover, Detectable
from game.sim.sensors.rules import seen
from game.sim.ships.components import Ship
from game.sim.space.components import Asteroid, Belt
from game.sim.vectors import TINY, clip, dot, length, scale

ROUTE_WIDTH = 700.0  # enemies this near a route make it dangerous


@dataclass(slots=True)
class WorldIntel:
    world: World
    ship: Entity
    faction: int
    at: complex

    def markets(self) -> list[Market]:
        promised_out: Counter[tuple[Entity, str]] = Counter()
        promised_in: Counter[tuple[Entity, str]] = Counter()
        for _, deal in self._deals():
            promised_in[deal.buyer.entity, deal.good] += deal.units
            promised_out[deal.source.entity, deal.good] += 0 if deal.loaded else deal.units
        markets = []
        for entity, port in self.world.each(Port):
            if not self._at_war_with(entity):
                store = self.world.get(entity, Cargo)
                stock = Counter(store.goods)
                for_sale = {good: stock[good] - promised_out[entity, good] for good in port.sells}
                room = {g: store.capacity - stock[g] - promised_in[entity, g] for g in port.buys}
                markets.append(Market(self._place(entity), store.capacity, for_sale, room))
        return markets

    def usual_price(self, good: str) -> float:
        return self.world.resource(Content).goods[good].price

    def belts(self) -> list[Place]:
        get = self.world.get
        return [
            Place(entity, belt.name, get(entity, Position.xy), get(entity, Cover.radius))
            for entity, belt in self.world.each(Belt)
        ]

    def lanes(self) -> list[Lane]:
        hauls = [deal for ship, deal in self._deals() if self._at_war_with(ship)]
        return [Lane(deal.source, deal.buyer, deal.units) for deal in hauls]

    def locate(self, entity: Entity) -> Place | None:
        """For rocks and pods. A ship is known only through the sensors."""
        charted = self.world.has(entity, Collider) and not self.world.has(entity, Detectable)
        return self._place(entity) if charted else None

    def nearest_rock(self, within: float) -> Place | None:
        return self._nearest(Asteroid, within)

    def nearest_pod(self, within: float) -> Place | None:
        return self._nearest(Pod, within)

    def enemies_near(self, at: complex, within: float) -> list[Contact]:
        enemies = self._enemies()
        gaps = length(enemies[Position.xy] - at)
        order = gaps.argsort(kind="stable")
        return list(contacts(self.world, enemies.entities[order[gaps[order] < within]]).values())

    def danger(self, start: complex, end: complex) -> float:
        enemies, route = self._enemies(), np.array([end - start])
        offsets = enemies[Position.xy] - start
        nearest_point = scale(route, clip(dot(offsets, route) / (dot(route, route) + TINY), 0, 1))
        return float(strength(enemies)[length(offsets - nearest_point) < ROUTE_WIDTH].sum())

    def _deals(self) -> list[tuple[Entity, Deal]]:
        return [
            (ship, pilot.decision.deal)
            for ship, pilot in self.world.each(Autonomous)
            if pilot.decision.deal and ship != self.ship
        ]

    def _at_war_with(self, entity: Entity) -> bool:
        theirs = self.world.get(entity, Faction.number)
        return bool(self.world.resource(Relations).hostile[self.faction, theirs])

    def _enemies(self) -> Rows:
        ships = self.world.select(Position, Faction, Detectable, Health, Armament)
        hostile = self.world.resource(Relations).hostile[self.faction][ships[Faction.number]]
        return ships.pick(hostile & seen(ships[Detectable.seen_by], self.faction))

    def _nearest(self, kind: type[Columns], within: float) -> Place | None:
        things = self.world.select(Position, kind)
        gaps = length(things[Position.xy] - self.at)
        if not things or gaps.min() > within:
            return None
        return self._place(int(things.entities[gaps.argmin()]))

    def _place(self, entity: Entity) -> Place:
        get = self.world.get
        name = get(entity, Ship).name if self.world.has(entity, Ship) else ""
        return Place(entity, name, get(entity, Position.xy), get(entity, Collider.radius))
