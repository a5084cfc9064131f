"""Answers a role's look-ups from the world, keeping to what the ship's faction knows."""

import math

import numpy as np

from game.content.definitions import Content
from game.ecs import NOBODY, Entity, Rows
from game.sim.clock import STEP, now
from game.sim.combat.components import Armament, Health
from game.sim.combat.rules import strength
from game.sim.construction.components import Berth, Site
from game.sim.economy.components import Pod
from game.sim.factions import Faction, Relations, owned, owner_of
from game.sim.galaxy.components import Charts, Find, Galaxy
from game.sim.galaxy.rules import centre_of, on_the_chart, path, system_at
from game.sim.motion.components import Collider, Position
from game.sim.pilots.contacts import contacts
from game.sim.pilots.context import Contact, Groundwork, Prospect
from game.sim.pilots.decision import Place
from game.sim.pilots.pledges import Pledges
from game.sim.pilots.trade_intel import TradeIntel
from game.sim.sensors.components import Cover, Detectable
from game.sim.sensors.rules import seen
from game.sim.space.components import Asteroid, Belt
from game.sim.vectors import TINY, clip, dot, length, scale

ROUTE_WIDTH = 700.0  # enemies this near a route make it dangerous


class WorldIntel(TradeIntel):
    __slots__ = ()

    def minerals(self) -> list[str]:
        return [good.id for good in self.world.resource(Content).goods.values() if good.mined]

    def belts(self, good: str | None = None) -> list[Place]:
        world, charted = self.world, self.world.resource(Charts)[self.faction].reports
        belts = [
            Place(entity, belt.name, at, world.get(entity, Cover.radius))
            for entity, belt in world.objects(Belt).items()
            if good in (None, belt.good)
            and system_at(at := world.get(entity, Position.xy)) in charted
        ]
        return sorted(belts, key=lambda belt: self.trip(self.at, belt.at))

    def prospects(self) -> list[Prospect]:
        world, galaxy = self.world, self.world.resource(Galaxy)
        chart, prospects = world.resource(Charts)[self.faction], []
        for system in on_the_chart(galaxy, chart):
            report = chart.reports.get(system)
            unseen_for = (now(world) - report.seen_at) * STEP if report else math.inf
            place = Place(NOBODY, galaxy.systems[system].name, centre_of(system), 0.0)
            prospects.append(Prospect(place, unseen_for))
        for entity, find in world.each(Find):
            if system_at(at := world.get(entity, Position.xy)) in chart.reports:
                prospects.append(Prospect(Place(entity, find.name, at, 0.0), math.inf))
        taken = self._claims()
        return [prospect for prospect in prospects if prospect.place.at not in taken]

    def sites(self) -> list[Groundwork]:
        world, ours = self.world, owned(self.world, self.faction, Site)
        taken = self._claims() if ours else []
        return [
            Groundwork(Place(entity, world.get(site.berth, Berth).name, at, 0.0), site.bill.goods)
            for entity, site in ours
            if (at := world.get(entity, Position.xy)) not in taken
        ]

    def locate(self, entity: Entity) -> Place | None:
        """For rocks and pods. A ship is known only through the sensors."""
        charted = self.world.has(entity, Collider) and not self.world.has(entity, Detectable)
        return self._place(entity) if charted else None

    def nearest_rock(self, within: float, good: str | None = None) -> Place | None:
        rocks = self.world.select(Position, Asteroid)
        if good:
            number = list(self.world.resource(Content).goods).index(good)
            rocks = rocks.pick(rocks[Asteroid.good] == number)
        return self._nearest(rocks, within)

    def nearest_pod(self, within: float) -> Place | None:
        return self._nearest(self.world.select(Position, Pod), within)

    def enemies_near(self, at: complex, within: float) -> list[Contact]:
        enemies = self._enemies()
        gaps = length(enemies[Position.xy] - at)
        if not len(near := (gaps < within).nonzero()[0]):
            return []
        nearest_first = enemies.entities[near[gaps[near].argsort(kind="stable")]]
        return list(contacts(self.world, nearest_first).values())

    def danger(self, start: complex, end: complex) -> float:
        if (here := system_at(start)) != (there := system_at(end)):
            chart = self.world.resource(Charts)[self.faction]
            stops = path(self.world.resource(Galaxy), chart, here, there)
            return max(chart.threats.get(system, 0.0) for system in stops)
        enemies, route = self._enemies(), np.array([end - start])
        offsets = enemies[Position.xy] - start
        nearest_point = scale(route, clip(dot(offsets, route) / (dot(route, route) + TINY), 0, 1))
        return math.fsum(strength(enemies)[length(offsets - nearest_point) < ROUTE_WIDTH].tolist())

    def _place(self, thing: Entity) -> Place:
        get = self.world.get
        return Place(thing, "", get(thing, Position.xy), get(thing, Collider.radius))

    def _claims(self) -> list[complex]:
        return [
            claim
            for ship, claim in self.world.resource(Pledges).claims(self.world).items()
            if ship != self.ship and owner_of(self.world, ship) == self.faction
        ]

    def _enemies(self) -> Rows:
        ships = self.world.select(Position, Faction, Detectable, Health, Armament)
        hostile = self.world.resource(Relations).hostile[self.faction].take(ships[Faction.number])
        hostile &= ~ships[Health.disabled]
        return ships.pick(hostile & seen(ships[Detectable.seen_by], self.faction))

    def _nearest(self, things: Rows, within: float) -> Place | None:
        gaps = length(things[Position.xy] - self.at)
        if not things or gaps.min() > within:
            return None
        return self._place(int(things.entities[gaps.argmin()]))
