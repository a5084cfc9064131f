from game.ecs import World
from game.sim.clock import now, ticks
from game.sim.combat.components import Armament, Health
from game.sim.factions import Faction, Relations
from game.sim.finance.budget import budget_of
from game.sim.finance.components import Treasuries, Upkeep
from game.sim.finance.events import Deserted
from game.sim.finance.rules import PAYDAY_SECONDS, PAYDAYS_KEPT, Cause, book
from game.sim.motion.components import Engine

PAYDAY = ticks(PAYDAY_SECONDS)
DESERTION_DEBT = 1500  # cargo is bought on credit, so a small debt is only a load in transit


def pay_day(world: World, dt: float) -> None:
    faction = now(world) % PAYDAY
    if faction not in world.resource(Relations).empires:
        return
    budget, treasury = budget_of(world, faction), world.resource(Treasuries)[faction]
    book(world, faction, Cause.TAX, round(budget.tax * PAYDAY_SECONDS / 60))
    book(world, faction, Cause.UPKEEP, -round(budget.upkeep * PAYDAY_SECONDS / 60))
    treasury.paydays = [*treasury.paydays[-PAYDAYS_KEPT:], dict(treasury.flows)]
    if treasury.credits < -DESERTION_DEBT and budget.net < 0:
        _desert(world, faction)


def _desert(world: World, faction: int) -> None:
    """The unpaid crew of the dearest warship scuttle it."""
    ships = world.select(Upkeep, Faction, Armament, Engine)
    armed = (ships[Armament.firepower] > 0) & (ships[Engine.thrust] > 0)
    if ours := ships.pick(armed & (ships[Faction.number] == faction)):
        ship = int(ours.entities[ours[Upkeep.worth].argmax()])
        world.add(ship, Health(0.0, world.get(ship, Health.max_hull)))
        world.events.publish(Deserted(ship))
