"""All that a minister may know: its own empire, its chart, and what its sensors see now."""

from collections import Counter
from functools import cached_property

from game.content.definitions import Content, Design
from game.ecs import Entity, World
from game.empires import gathering
from game.empires.dossiers import Backlog, Force, Intruder, Plot, Rival, Station, Vessel
from game.empires.mind import Mind, Saving
from game.sim.clock import STEP, now, ticks
from game.sim.colonies.components import Colony
from game.sim.colonies.rules import MEAL_SECONDS, meal_of
from game.sim.construction.components import Berth, Site, Works
from game.sim.construction.designs import designs_of
from game.sim.construction.prefabs import OUTPOST
from game.sim.construction.sites import bill_at, sites_of
from game.sim.diplomacy.opinion import might_of
from game.sim.factions import Relations, owned
from game.sim.finance.budget import Budget, budget_of
from game.sim.finance.components import Treasuries
from game.sim.galaxy.components import Charts, Galaxy
from game.sim.galaxy.rules import routes_to, system_of, territory
from game.sim.orders import Order, refusal
from game.sim.research.components import Sciences
from game.sim.space.components import Belt
from game.sim.victory.components import Outcome
from game.sim.victory.rules import beacon_of, beacon_stages

SAVING_LAPSES = ticks(25)  # longer than the slowest minister takes between turns


class Outlook:
    """Each part is worked out when a minister first asks for it."""

    def __init__(self, world: World, mind: Mind) -> None:
        self._world, self.mind, self.faction = world, mind, mind.faction
        self.content, self.skill = world.resource(Content), mind.skill
        self.temperament = world.resource(Relations).temperament(mind.faction)
        treasury = world.resource(Treasuries)[mind.faction]
        self.credits = treasury.credits - treasury.set_aside * mind.serves_a_player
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
        holdings = owned(self._world, self.faction, Works)
        return [gathering.station(self._world, at) for at, _ in holdings]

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
        return gathering.vessels(self._world, self.faction)

    @cached_property
    def deployment(self) -> dict[int, float]:
        """By system, the strength of its ships there; even a scout makes an entry."""
        strengths: dict[int, float] = {}
        for ship in self.ships:
            strengths[ship.system] = strengths.get(ship.system, 0.0) + ship.strength
        return strengths

    @cached_property
    def forces(self) -> list[Force]:
        return gathering.forces(self._world, self.faction, self.ships)

    @cached_property
    def intruders(self) -> list[Intruder]:
        return gathering.intruders(self._world, self.faction, self.territory)

    @cached_property
    def rivals(self) -> list[Rival]:
        beyond = {end for system in self.territory for end in self.neighbours(system)}
        return gathering.rivals(self._world, self.faction, beyond)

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
