"""What the guide sees in the world. It keeps nothing, so a reload or any detour changes nothing."""

from collections.abc import Iterable
from functools import cached_property

from game.ecs import NOBODY, Entity, World
from game.sim.construction.components import Berth, Shipyard
from game.sim.construction.prefabs import OUTPOST
from game.sim.construction.sites import sites_of
from game.sim.economy.components import Cargo, Port
from game.sim.economy.rules import ORE, limits_of
from game.sim.factions import Relations, owned, owner_of
from game.sim.galaxy.components import Charts, Galaxy
from game.sim.galaxy.rules import system_of, territory
from game.sim.motion.components import Engine, Position
from game.sim.pilots.components import Job, Seat
from game.sim.pilots.rules import helm_of
from game.sim.scenarios.guided import CHASING, LURKING


class Situation:
    """For one moment. Any entity in it may be NOBODY."""

    def __init__(self, world: World, faction: int) -> None:
        self.world, self.faction, self.helm = world, faction, helm_of(world)
        self.here = self.place(self.helm) if self.helm else world.resource(Seat).last_at

    def place(self, entity: Entity) -> complex:
        return self.world.get(entity, Position.xy)

    def gap(self, entity: Entity) -> float:
        return abs(self.place(entity) - self.here)

    def nearest(self, entities: Iterable[Entity]) -> Entity:
        return min(entities, key=self.gap, default=NOBODY)

    def ships(self, role: str) -> list[Entity]:
        theirs = [ship for ship, job in self._jobs if job.role == role]
        return [ship for ship in theirs if self.world.get(ship, Engine.thrust)]

    def on_order(self, role: str) -> bool:
        yards = owned(self.world, self.faction, Shipyard)
        return any(each.job.role == role for _, yard in yards for each in yard.queue)

    def ore_in(self, ship: Entity) -> int:
        return self.world.get(ship, Cargo).goods.get(ORE, 0)

    def lurkers_in(self, system: int) -> list[Entity]:
        return [ship for ship in self._pirates(LURKING) if system_of(self.world, ship) == system]

    @cached_property
    def territory(self) -> list[int]:
        return territory(self.world, self.faction)

    @cached_property
    def chaser(self) -> Entity:
        raiders = self._pirates(CHASING)
        return self.nearest(s for s in raiders if system_of(self.world, s) in self.territory)

    @cached_property
    def warships(self) -> list[Entity]:
        return self.ships("station defence")

    @cached_property
    def miner(self) -> Entity:
        """The one being flown; or the one that was chased, which waits on orders; or any."""
        miners = self.ships("miner")
        waiting = [ship for ship in miners if self.world.get(ship, Job).errands]
        laden = [ship for ship in miners if self.ore_in(ship)]
        return self.helm if self.helm in miners else self.nearest(waiting or laden or miners)

    @cached_property
    def refinery(self) -> Entity:
        """One with room, if there is any."""

        def has_room(port: Entity) -> bool:
            limits = limits_of(self.world.get(port, Port), self.world.get(port, Cargo))
            return limits.get(ORE, 0) > self.ore_in(port)

        buyers = [at for at, port in owned(self.world, self.faction, Port) if ORE in port.buys]
        return self.nearest(filter(has_room, buyers)) or self.nearest(buyers)

    @cached_property
    def yard(self) -> Entity:
        return next((at for at, _ in owned(self.world, self.faction, Shipyard)), NOBODY)

    @cached_property
    def site(self) -> Entity:
        """Of an outpost that has been ordered."""
        sites = sites_of(self.world, self.faction).items()
        ours = (site for berth, site in sites if self.world.get(berth, Berth).design == OUTPOST)
        return next(ours, NOBODY)

    @cached_property
    def free_berth(self) -> Entity:
        """For an outpost next door, in the system that was charted first."""
        systems = self.world.resource(Galaxy).systems
        berths = {
            system_of(self.world, at): at
            for at, berth in self.world.each(Berth)
            if berth.design == OUTPOST
        }
        free = (
            berths[system]
            for system, report in self.world.resource(Charts)[self.faction].reports.items()
            if not report.owner and any(end in self.territory for end in systems[system].gates)
        )
        return next(free, NOBODY)

    @cached_property
    def _jobs(self) -> list[tuple[Entity, Job]]:
        return owned(self.world, self.faction, Job)

    def _pirates(self, role: str) -> list[Entity]:
        banners = self.world.resource(Relations).banners
        ships = (ship for ship, job in self.world.each(Job) if job.role == role)
        return [ship for ship in ships if banners[owner_of(self.world, ship)].outlaw]
