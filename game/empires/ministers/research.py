"""Studies what is cheapest, leaning toward its temperament and the planets that it holds."""

from collections.abc import Iterator

from game.content.definitions import Tech
from game.empires.outlook import Outlook
from game.sim.orders import Order
from game.sim.research.orders import Study

FAVOURED, FREES_A_PLANET = 0.6, 0.4  # times the cost


def choose(view: Outlook) -> Iterator[Order]:
    known, planets = view.science.known, view.content.planets
    if view.science.plan:
        return
    ours = [plot.planet for plot in view.plots if plot.system in view.territory]
    frees = [planets[planet].tech for planet in ours if planet]

    def effort(tech: Tech) -> float:
        cost = tech.cost * (FAVOURED if tech.branch == view.temperament.branch else 1)
        return cost * (FREES_A_PLANET if tech.id in frees else 1)

    ready = [
        tech
        for tech in view.content.techs.values()
        if tech.id not in known and all(need in known for need in tech.needs)
    ]
    if ready:
        yield Study(min(ready, key=effort).id)
