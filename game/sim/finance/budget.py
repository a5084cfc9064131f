"""An empire's income and upkeep, each in credits a minute."""

from typing import NamedTuple

from game.ecs import World
from game.sim.colonies.components import Colony
from game.sim.colonies.rules import tax_of
from game.sim.combat.components import Armament
from game.sim.factions import Faction, owned
from game.sim.finance.components import Treasuries, Upkeep
from game.sim.finance.rules import Cause, a_minute
from game.sim.galaxy.rules import territory
from game.sim.motion.components import Engine
from game.sim.research.rules import bonus

WARSHIP_RATE, CIVILIAN_RATE = 0.04, 0.025  # of what each cost to build, a minute
SPRAWL_A_SHIP, SPRAWL_A_SYSTEM = 0.005, 0.09  # so that a large empire pays more for each thing


class Budget(NamedTuple):
    tax: int
    trade: int
    contracts: int
    warships: int  # upkeep, before sprawl and savings
    civilians: int  # the same, with the stations
    ships: int
    systems: int
    savings: float  # a negative share

    @property
    def sprawl(self) -> float:
        return 1 + self.ships * SPRAWL_A_SHIP + self.systems * SPRAWL_A_SYSTEM

    @property
    def markup(self) -> float:
        return self.sprawl * (1 + self.savings)

    @property
    def upkeep(self) -> int:
        return round((self.warships + self.civilians) * self.markup)

    @property
    def income(self) -> int:
        return self.tax + self.trade + self.contracts

    @property
    def net(self) -> int:
        return self.income - self.upkeep


def budget_of(world: World, faction: int) -> Budget:
    treasury, hulls = (
        world.resource(Treasuries)[faction],
        world.select(Upkeep, Faction, Engine, Armament),
    )
    ours = hulls.pick(hulls[Faction.number] == faction)
    worth, mobile = ours[Upkeep.worth], ours[Engine.thrust] > 0
    armed = mobile & (ours[Armament.firepower] > 0)
    colonies = [at for at, _ in owned(world, faction, Colony)]
    return Budget(
        tax=sum(round(tax_of(world, colony).total) for colony in colonies),
        trade=a_minute(treasury, Cause.SALES, Cause.PURCHASES, Cause.TARIFFS),
        contracts=a_minute(treasury, Cause.CONTRACTS),
        warships=round(int(worth[armed].sum()) * WARSHIP_RATE),
        civilians=round(int(worth[~armed].sum()) * CIVILIAN_RATE),
        ships=int(mobile.sum()),
        systems=len(territory(world, faction)),
        savings=bonus(world, faction, "upkeep"),
    )
