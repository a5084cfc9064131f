from game.content.definitions import Content
from game.ecs import Entity, World
from game.sim.clock import now, ticks
from game.sim.colonies.components import Colony
from game.sim.colonies.rules import MEAL_SECONDS, RESEARCH_A_HEAD, growth_of, meal_of
from game.sim.economy.components import Cargo, Need, Port
from game.sim.economy.ledger import Flow, use_up
from game.sim.factions import owner_of
from game.sim.research.events import InsightGained

MEAL = ticks(MEAL_SECONDS)
MEALS_IN_STORE = 5


def feed_colonies(world: World, dt: float) -> None:
    tick = now(world)
    for station, colony in world.each(Colony):
        if (tick + station * 37) % MEAL == 0:
            _eat(world, station, colony)
            _grow(world, station, colony)
            points = colony.population * RESEARCH_A_HEAD * MEAL_SECONDS / 60
            world.events.publish(InsightGained(owner_of(world, station), points))


def _eat(world: World, station: Entity, colony: Colony) -> None:
    meal, store = meal_of(world.resource(Content), colony), world.get(station, Cargo)
    colony.served = [
        good for good, units in meal.items() if use_up(world, store, {good: units}, Flow.EATEN)
    ]
    larder = {good: units * MEALS_IN_STORE for good, units in meal.items()}
    world.get(station, Port).needs[Need.COLONY] = larder


def _grow(world: World, station: Entity, colony: Colony) -> None:
    most = world.resource(Content).planets[colony.planet].population
    colony.growth += growth_of(world, station)
    if abs(colony.growth) >= 1:
        step = 1 if colony.growth > 0 else -1
        colony.population, colony.growth = max(1, min(colony.population + step, most)), 0.0
