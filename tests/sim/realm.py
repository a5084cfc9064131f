"""A row of star systems under the full rules, with empires that do only what a test tells them."""

from dataclasses import replace

from game.content.definitions import Content
from game.sim.clock import STEP, now
from game.sim.combat.components import Health
from game.sim.construction.components import Berth
from game.sim.construction.prefabs import COLONY, OUTPOST, open_yard, settle
from game.sim.digest import state_hash
from game.sim.diplomacy.rules import introduce
from game.sim.economy.components import Cargo
from game.sim.economy.ledger import Flow, create
from game.sim.factions import Relations, Treaty
from game.sim.finance.components import Treasuries
from game.sim.finance.rules import Cause, book
from game.sim.galaxy.components import Chart, Charts, Galaxy, Report, StarSystem
from game.sim.galaxy.rules import GATE_ORBIT, centre_of, holder_of
from game.sim.galaxy.survey import update_chart
from game.sim.motion.components import Position
from game.sim.orders import carry_out
from game.sim.pilots.components import Job
from game.sim.points import direction, toward
from game.sim.research.components import Sciences
from game.sim.ships.components import Ship
from game.sim.ships.prefabs import refit
from game.sim.victory.components import Outcome, Victory
from tests.sim.arena import COMPACT, Arena

US, THEM, THIRD = COMPACT, 4, 5
RICH = 100_000


class Realm(Arena):
    """With `ring`, the last system has a lane to the first."""

    def __init__(self, systems=3, *, ring=False, seed=1, content=None):
        super().__init__(seed, content)
        world, self.content = self.world, self.world.resource(Content)
        stars = [direction(360 * n / systems) if ring else complex(n) for n in range(systems)]
        self.galaxy, self.relations = world.resource(Galaxy), world.resource(Relations)
        self.galaxy.systems = [StarSystem(f"Star {n}", at) for n, at in enumerate(stars)]
        for one in range(systems - (not ring)):
            other = (one + 1) % systems
            for here, there in ((one, other), (other, one)):
                gate = centre_of(here) + toward(stars[here], stars[there]) * GATE_ORBIT
                self.galaxy.systems[here].gates[there] = gate
        self.relations.empires = [US, THEM, THIRD]
        for side in self.relations.banners:
            world.resource(Charts)[side] = Chart({}, tolls=(0,) * systems)
        for side in self.relations.empires:
            book(world, side, Cause.FOUNDING, RICH)
            for other in set(self.relations.empires) - {side}:
                self.relations.sign(side, other, Treaty.PEACE)

    @property
    def seconds(self):
        return now(self.world) * STEP

    def berth(self, system, design=OUTPOST, at=600j):
        planet = "ocean" if design == COLONY else None
        place = Berth(design, f"{design} {system}", planet)
        return self.world.spawn(Position(centre_of(system) + at), place)

    def station(self, system, faction=US, design=OUTPOST, at=600j, modules=None, **goods):
        """The first in a system holds it. It has no guns, unless `modules` gives it some."""
        berth = self.berth(system, design, at)
        station = settle(self.world, berth, faction)
        refit(self.world, station, replace(self.get(station, Ship).design, modules=modules or ()))
        open_yard(self.world, station)
        self.stock(station, goods)
        update_chart(self.world, faction)
        return station

    def ship(self, design, at=0j, role="dummy", faction=US, goods=(), **job):
        ship = super().ship(design, at, role, faction, **{"permanent": False, **job})
        self.stock(ship, dict(goods))
        return ship

    def pirate(self, design, at, role="dummy", **details):
        return self.ship(design, at, role, self.relations.numbers["pirates"], **details)

    def stock(self, ship, goods):
        create(self.world, self.get(ship, Cargo), goods, Flow.STOCKED)

    def chart(self, faction=US):
        return self.world.resource(Charts)[faction]

    def explore(self, *systems, faction=US):
        for system in systems or range(len(self.galaxy.systems)):
            self.chart(faction).reports.setdefault(system, Report())

    def meet(self, one=US, other=THEM, treaty=Treaty.PEACE):
        introduce(self.world, one, other)
        self.relations.sign(one, other, treaty)

    def contest(self):
        """From now on the match can be won."""
        outcome = self.world.resource(Outcome)
        outcome.contenders, outcome.victory = tuple(self.relations.empires), Victory.DOMINATION
        return outcome

    def learn_everything(self, faction=US):
        self.world.resource(Sciences)[faction].known = list(self.content.techs)

    def order(self, order, faction=US):
        assert (reason := carry_out(self.world, order, faction)) is None, str(reason)

    def refused(self, order, faction=US):
        """The reason, once it is known to have cost nothing."""
        before, reason = state_hash(self.world), carry_out(self.world, order, faction)
        assert reason is not None and state_hash(self.world) == before
        return str(reason)

    def flow(self, cause, faction=US):
        return self.treasury(faction).flows.get(cause, 0)

    def treasury(self, faction=US):
        return self.world.resource(Treasuries)[faction]

    def set_credits(self, credits, faction=US):
        book(self.world, faction, Cause.FOUNDING, credits - self.treasury(faction).credits)

    def holder(self, system):
        return holder_of(self.world, system)

    def job(self, ship):
        return self.get(ship, Job)

    def wreck(self, ship, killer=0):
        """Takes all its hull, which only disables an empire's station."""
        self.world.set(ship, Health.hull, 0.0)
        self.world.set(ship, Health.attacker, killer)
        self.world.set(ship, Health.struck_at, now(self.world))
        self.run(0.2)
