import math

from game.content.definitions import Content
from game.ecs import World
from game.sim.factions import Relations
from game.sim.refusals import RefusedError
from game.sim.research.components import Sciences
from game.sim.words import say


def knows(world: World, faction: int, tech: str | None) -> bool:
    return tech is None or tech in world.resource(Sciences)[faction].known


def require_tech(world: World, faction: int, tech: str | None) -> None:
    if tech and not knows(world, faction, tech):
        name = world.resource(Content).techs[tech].name
        raise RefusedError(say("Research {tech} first", tech=name))


def bonus(world: World, faction: int, to: str) -> float:
    """A share to add, from its technologies and its temperament."""
    techs, banner = world.resource(Content).techs, world.resource(Relations).banners[faction]
    sources = [techs[tech].bonus for tech in world.resource(Sciences)[faction].known]
    sources += [banner.temperament.bonus] if banner.temperament else []
    return math.fsum(source.get(to, 0.0) for source in sources)


def way_to(content: Content, known: list[str], goal: str) -> list[str]:
    """All that is still to be learned for it, in order, and then the goal."""
    if goal in known:
        return []
    before: list[str] = []
    for need in content.techs[goal].needs:  # each is visited once, however many ways lead to it
        before += way_to(content, known + before, need)
    return [*before, goal]
