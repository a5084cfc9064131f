from game.ecs import World
from game.sim.colonies.components import Colony
from game.sim.diplomacy.opinion import might_of
from game.sim.factions import owned
from game.sim.galaxy.rules import territory
from game.sim.research.components import Sciences
from game.sim.victory.components import Census
from game.sim.victory.rules import beacon_stages

CENSUS_SECONDS = 30
POINTS = {"system": 100, "population": 20, "technology": 30, "Beacon lens": 300}


def census_of(world: World, faction: int) -> Census:
    systems, techs = len(territory(world, faction)), len(world.resource(Sciences)[faction].known)
    ours = [colony for at, colony in owned(world, faction, Colony)]
    population = sum(colony.population for colony in ours)
    counts = (systems, population, techs, beacon_stages(world, faction))
    score = sum(count * points for count, points in zip(counts, POINTS.values(), strict=True))
    return Census(
        systems, population, round(might_of(world, faction)), techs, score * (systems > 0)
    )
