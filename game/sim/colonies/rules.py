import math

from game.content.definitions import Content
from game.ecs import Entity, World
from game.sim.colonies.components import Colony
from game.sim.combat.components import Health
from game.sim.economy.rules import FOOD
from game.sim.factions import owner_of
from game.sim.research.rules import bonus
from game.sim.ships.components import Ship
from game.sim.words import Sum, say, term

MEAL_SECONDS = 30
TAX_A_HEAD, RESEARCH_A_HEAD = 115, 3  # a minute
HUNGER, COMFORT = -0.5, 0.15  # shares of the tax
GROWTH, COMFORT_GROWTH, FAMINE = 0.27, 0.03, -0.1  # population, at each meal


def meal_of(content: Content, colony: Colony) -> dict[str, int]:
    return {
        good.id: math.ceil(good.appetite * colony.population)
        for good in content.goods.values()
        if good.appetite and colony.population >= good.wanted_from
    }


def tax_of(world: World, station: Entity) -> Sum:
    """A minute."""
    content, colony = world.resource(Content), world.get(station, Colony)
    base = TAX_A_HEAD * colony.population
    tax = Sum([(say("Population {count}", count=colony.population), base)])
    if world.get(station, Health.disabled):
        return tax.plus(say("Under siege"), -base)
    tax.plus(say("No food"), base * HUNGER * (FOOD not in colony.served))
    for good in colony.served:
        tax.plus(say("Has {good}", good=content.goods[good].name), base * COMFORT * (good != FOOD))
    for module in world.get(station, Ship).design.modules:
        tax.plus(term(content.modules[module].name), base * content.modules[module].tax)
    return tax.plus(say("Empire bonus"), base * bonus(world, owner_of(world, station), "tax"))


def growth_of(world: World, station: Entity) -> float:
    """At each meal."""
    colony = world.get(station, Colony)
    if FOOD not in colony.served:
        return FAMINE
    usual = GROWTH + COMFORT_GROWTH * (len(colony.served) - 1)
    return usual * (1 + bonus(world, owner_of(world, station), "growth"))
