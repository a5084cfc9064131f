"""All that a minister may know: its own empire, its chart, and what its sensors see now."""

import math
from collections import Counter
from functools import cached_property

from game.content.definitions import Content, Design
from game.ecs import NOBODY, Entity, World
from game.empires.dossiers import Backlog, Force, Intruder, Plot, Rival, Station, Vessel
from game.empires.mind import Mind, Saving
from game.sim.clock import STEP, now, ticks
from game.sim.colonies.components import Colony
from game.sim.colonies.rules import MEAL_SECONDS, meal_of
from game.sim.combat.components import Armament, Health
from game.sim.combat.rules import strength
from game.sim.construction.components import Berth, Shipyard, Site, Works
from game.sim.construction.designs import designs_of
from game.sim.construction.prefabs import OUTPOST
from game.sim.construction.sites import bill_at, sites_of
from game.sim.construction.works import modules_to_be
from game.sim.diplomacy.components import Standings
from game.sim.diplomacy.opinion import is_beaten, might_of, might_seen, opinion, systems_seen
from game.sim.economy.components import Cargo, Port
from game.sim.economy.rules import missing, needs_of
from game.sim.factions import Faction, Relations, owner_of
from game.sim.finance.budget import Budget, budget_of
from game.sim.finance.components import Treasuries
from game.sim.fleets.components import Squadron
from game.sim.galaxy.components import Charts, Galaxy
from game.sim.galaxy.rules import routes_to, system_of, systems_at, territory
from game.sim.motion.components import Engine, Position
from game.sim.orders import Order, refusal
from game.sim.pilots.components import Autonomous, Job
from game.sim.research.components import Sciences
from game.sim.sensors.components import Detectable
from game.sim.sensors.rules import seen
from game.sim.ships.components import Ship
from game.sim.space.components import Belt
from game.sim.victory.components import Outcome
from game.sim.victory.rules import beacon_of, beacon_stages, is_racing_ahead

GUNFIRE_REMEMBERED = ticks(12)
SAVING_LAPSES = ticks(25)  # longer than the slowest minister takes between turns


class Outlook:
    """Each part is worked out when a minister first asks for it."""

    def __init__(self, world: World, mind: Mind) -> None:
        self._world, self.mind, self.faction = world, mind, mind.faction
        self.content, self.skill = world.resource(Content), mind.skill
        self.temperament = world.resource(Relations).temperament(mind.faction)
        self.credits = world.resource(Treasuries)[mind.faction].credits
        self.science = world.resource(Sciences)[mind.faction]
        self.chart = world.resource(Charts)[mind.faction]
        self.minutes = now(world) * STEP / 60

    def allows(self, order: Order) -> bool:
        return refusal(self._world, order, self.faction) is None

    def affords(self, purpose: str, price: int, *, urgent: bool = False) -> bool:
        """Purposes take the credits in turn, or cheap ones would starve the dear for ever."""
        tick = now(self._world)
        savings = {key: each for key, each in self.mind.savings.items() if each.until > tick}
        savings[purpose] = Saving(price, tick + SAVING_LAPSES)
        ahead = [] if urgent else list(savings.values())[: list(savings).index(purpose)]
        if enough := self.credits >= price + sum(each.price for each in ahead):
            del savings[purpose]
            self.credits -= price
        self.mind.savings = savings
        return enough

    def price_of(self, plot: Plot) -> int:
        return bill_at(self._world, self.faction, plot.entity).price

    def commands(self, force: Force) -> bool:
        """False while the player flies one of its ships, or has given any of them orders."""
        on_our_mission = self.mind.missions.get(force.entity) == force.target
        crew = force.ships[1:] if on_our_mission and not force.flagship.flown else force.ships
        return not any(ship.spoken_for for ship in crew)

    def shun(self, goal: str, subject: int, seconds: float) -> None:
        tick, shunned = now(self._world), self.mind.shunned
        self.mind.shunned = {key: until for key, until in shunned.items() if until > tick}
        self.mind.shunned[goal, subject] = tick + ticks(seconds)

    def shuns(self, goal: str, subject: int) -> bool:
        return self.mind.shunned.get((goal, subject), 0) > now(self._world)

    def neighbours(self, system: int) -> list[int]:
        return list(self._world.resource(Galaxy).systems[system].gates)

    def jumps(self, start: int, goal: int) -> float:
        return routes_to(self._world.resource(Galaxy), self.chart, goal).cost[start]

    def at_war_with(self, faction: int) -> bool:
        return self._world.resource(Relations).at_war(self.faction, faction)

    def age_of(self, site: Entity) -> float:
        return (now(self._world) - self._world.get(site, Site).since) * STEP

    @cached_property
    def at_war(self) -> bool:
        return any(map(self.at_war_with, self._world.resource(Relations).empires))

    @cached_property
    def budget(self) -> Budget:
        return budget_of(self._world, self.faction)

    @cached_property
    def might(self) -> float:
        return might_of(self._world, self.faction)

    @cached_property
    def territory(self) -> list[int]:
        return territory(self._world, self.faction)

    @cached_property
    def designs(self) -> list[Design]:
        return list(designs_of(self._world, self.faction).values())

    @cached_property
    def sites(self) -> dict[Entity, Entity]:
        return sites_of(self._world, self.faction)

    @cached_property
    def plots(self) -> list[Plot]:
        plots, reports = [], self.chart.reports
        for entity, berth in self._world.each(Berth):
            if report := reports.get(system := system_of(self._world, entity)):
                ours = report.owner == self.faction and berth.design != OUTPOST
                if (ours and not berth.station) or not report.owner:
                    plots.append(Plot(entity, system, berth.design, berth.planet))
        return plots

    @cached_property
    def belts(self) -> set[tuple[int, str]]:
        belts = ((system_of(self._world, at), belt.good) for at, belt in self._world.each(Belt))
        return {belt for belt in belts if belt[0] in self.chart.reports}

    @cached_property
    def stations(self) -> list[Station]:
        holdings = self._world.each(Works)
        return [
            self._station(at) for at, _ in holdings if owner_of(self._world, at) == self.faction
        ]

    @cached_property
    def yards(self) -> list[tuple[Station, Backlog]]:
        return [(station, station.yard) for station in self.stations if station.yard]

    def flows(self, station: Station) -> Counter[str]:
        """Units a minute that it would make, less those that it would use, at full work."""
        flows: Counter[str] = Counter()
        for module in station.modules:
            for recipe in self.content.modules[module].recipes:
                flows.update({good: n * 60 // recipe.seconds for good, n in recipe.makes.items()})
                flows.subtract({good: n * 60 // recipe.seconds for good, n in recipe.takes.items()})
        if station.population:
            meal = meal_of(self.content, self._world.get(station.entity, Colony))
            flows.subtract({good: units * 60 // MEAL_SECONDS for good, units in meal.items()})
        return flows

    @cached_property
    def stock(self) -> Counter[str]:
        return sum((Counter(station.stock) for station in self.stations), Counter())

    @cached_property
    def surplus(self) -> Counter[str]:
        total: Counter[str] = Counter()
        for station in self.stations:
            total.update(self.flows(station))
        return total

    @cached_property
    def ships(self) -> list[Vessel]:
        world = self._world
        hulls = world.select(Position, Faction, Engine, Health, Armament)
        ours = hulls.pick((hulls[Faction.number] == self.faction) & (hulls[Engine.thrust] > 0))
        columns = (ours.entities, systems_at(ours[Position.xy]), strength(ours))
        vessels = []
        for ship, system, might in zip(*(column.tolist() for column in columns), strict=True):
            job, flown = world.get(ship, Job), not world.has(ship, Autonomous)
            waiting = not flown and world.get(ship, Autonomous).decision.state == "wait"
            vessels.append(
                Vessel(ship, job.role, system, might, waiting, flown or bool(job.errands), flown)
            )
        return vessels

    @cached_property
    def deployment(self) -> dict[int, float]:
        """By system, the strength of its ships there; even a scout makes an entry."""
        strengths: dict[int, float] = {}
        for ship in self.ships:
            strengths[ship.system] = strengths.get(ship.system, 0.0) + ship.strength
        return strengths

    @cached_property
    def forces(self) -> list[Force]:
        world, forces = self._world, []
        vessels = {vessel.entity: vessel for vessel in self.ships}
        for entity, fleet in world.each(Squadron):
            if owner_of(world, entity) == self.faction:
                ships, job = [vessels[ship] for ship in fleet.ships], world.get(fleet.ships[0], Job)
                total = math.fsum(ship.strength for ship in ships)
                near = math.fsum(ship.strength for ship in ships if ship.system == ships[0].system)
                target = job.errands[0].anchor if job.errands else NOBODY
                forces.append(Force(entity, ships[0], ships, total, near, target, job.anchor))
        return sorted(forces, key=lambda force: -force.strength)

    @cached_property
    def intruders(self) -> list[Intruder]:
        hulls = self._world.select(Position, Faction, Engine, Detectable, Health, Armament)
        hostile = self._world.resource(Relations).hostile[self.faction][hulls[Faction.number]]
        in_sight = seen(hulls[Detectable.seen_by], self.faction)
        foes = hulls.pick(hostile & in_sight & (hulls[Engine.thrust] > 0))
        fighting = foes[Detectable.fired_at] > now(self._world) - GUNFIRE_REMEMBERED
        columns = (foes.entities, systems_at(foes[Position.xy]), strength(foes), fighting)
        everyone = map(Intruder, *(column.tolist() for column in columns))
        return [foe for foe in everyone if foe.strength and foe.system in self.territory]

    @cached_property
    def rivals(self) -> list[Rival]:
        world, us, relations = self._world, self.faction, self._world.resource(Relations)
        beyond = {end for system in self.territory for end in self.neighbours(system)}
        return [
            Rival(
                other,
                relations.treaties[us, other],
                opinion(world, us, other).total,
                (now(world) - standing.since) * STEP,
                might_seen(world, us, other),
                not beyond.isdisjoint(systems_seen(world, us, other)),
                is_racing_ahead(world, other) or beacon_stages(world, other) > 0,
                is_beaten(world, us, other),
                standing.offer,
                sum(relations.at_war(other, third) for third in relations.empires),
            )
            for (holder, other), standing in world.resource(Standings).items()
            if holder == us
        ]

    @cached_property
    def beacons(self) -> list[int]:
        """The systems of those that have a lens, whose light the whole galaxy can see."""
        world, empires = self._world, self._world.resource(Relations).empires
        lit = [empire for empire in empires if beacon_stages(world, empire)]
        return [system_of(world, beacon_of(world, empire)) for empire in lit]

    @cached_property
    def leads_the_race(self) -> bool:
        """No other Beacon has more lenses, or was lit first."""
        world = self._world
        if lit := world.resource(Outcome).lit_at:
            return min(lit, key=lit.__getitem__) == self.faction
        most = max(beacon_stages(world, empire) for empire in world.resource(Relations).empires)
        return beacon_stages(world, self.faction) == most

    def _station(self, entity: Entity) -> Station:
        world = self._world
        design, store = world.get(entity, Ship).design, world.get(entity, Cargo)
        system, modules = system_of(world, entity), modules_to_be(world, entity)
        works = world.get(entity, Works)
        yard = world.get(entity, Shipyard) if world.has(entity, Shipyard) else None
        return Station(
            entity,
            system,
            design.id,
            modules,
            self.content.hulls[design.hull].slots - len(modules),
            store.goods,
            missing(needs_of(world.get(entity, Port)), store),
            world.get(entity, Colony).population if world.has(entity, Colony) else 0,
            Backlog(tuple(each.job.role for each in yard.queue), self._stalled(yard))
            if yard
            else None,
            Backlog(tuple(each.module for each in works.queue), self._stalled(works)),
            world.resource(Galaxy).systems[system].seat == entity,
        )

    def _stalled(self, works: Shipyard | Works) -> float:
        waiting = works.queue and works.ready_at is None
        return (now(self._world) - works.since) * STEP if waiting else 0.0
