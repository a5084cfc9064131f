"""Finds technologies that need themselves, and goods that are made from themselves."""

from collections.abc import Iterable, Mapping
from itertools import pairwise

from game.content.definitions import Content
from game.content.places import Places
from game.content.schema import ContentError


def check_cycles(content: Content, places: Places) -> None:
    if cycle := _cycle_in({tech.id: tech.needs for tech in content.techs.values()}):
        where = places.latest(*(("techs", tech) for tech in cycle))
        raise ContentError(f"{where}.needs: forms a cycle: {' needs '.join(cycle)}")

    makers: dict[str, dict[str, str]] = {}  # a module, by what it makes and by what it takes
    for module in content.modules.values():
        for recipe in () if module.recycles else module.recipes:
            for good in recipe.makes:
                makers.setdefault(good, {}).update(dict.fromkeys(recipe.takes, module.id))
    if cycle := _cycle_in(makers):
        where = places.latest(*(("modules", makers[made][used]) for made, used in pairwise(cycle)))
        raise ContentError(
            f"{where}.recipes: forms a cycle: {' from '.join(cycle)}; "
            "if that is meant, give the module recycles = true"
        )


def _cycle_in(needs: Mapping[str, Iterable[str]]) -> list[str]:
    """Each needs the next, and the last is the first again. pygbag lacks `graphlib`."""
    cleared: set[str] = set()
    path: list[str] = []
    unvisited = [iter(needs)]  # one for the start, and one for each name on the path
    while unvisited:
        name = next((each for each in unvisited[-1] if each not in cleared), None)
        if name is None:
            unvisited.pop()
            cleared.update(path[-1:])
            del path[-1:]
        elif name in path:
            return [*path[path.index(name) :], name]
        else:
            path.append(name)
            unvisited.append(iter(needs.get(name, ())))
    return []
