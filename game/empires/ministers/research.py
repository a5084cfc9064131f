"""Studies what is cheapest, leaning toward its temperament and the planets that it holds."""

from collections.abc import Iterator

from game.content.definitions import Tech
from game.empires.outlook import Outlook
from game.sim.construction.prefabs import BEACON
from game.sim.orders import Order
from game.sim.research.orders import Study
from game.sim.research.rules import way_to

FAVOURED, PAYS_BACK = 0.6, 0.4  # times the cost
ASPIRE, SCHOLARS_ASPIRE = 16, 11  # technologies known before it makes for the Beacon


def choose(view: Outlook) -> Iterator[Order]:
    known, planets = view.science.known, view.content.planets
    if view.science.plan:
        return
    ours = [plot.planet for plot in view.plots if plot.system in view.territory]
    frees = [planets[planet].tech for planet in ours if planet]
    modules = view.content.modules.values()
    frees += [each.tech for each in modules if any(recipe.research for recipe in each.recipes)]

    light = view.content.hulls[BEACON].tech
    aspires = len(known) >= (SCHOLARS_ASPIRE if "research" in view.temperament.bonus else ASPIRE)
    to_the_beacon = way_to(view.content, known, light) if aspires and light else []

    def effort(tech: Tech) -> float:
        cost = tech.cost * (FAVOURED if tech.branch == view.temperament.branch else 1)
        cost *= PAYS_BACK if tech.id in to_the_beacon else 1
        return cost * (PAYS_BACK if tech.id in frees else 1)

    ready = [
        tech
        for tech in view.content.techs.values()
        if tech.id not in known and all(need in known for need in tech.needs)
    ]
    if ready:
        yield Study(min(ready, key=effort).id)
