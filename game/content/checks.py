"""Checks that the data files agree with each other."""

from collections.abc import Iterable, Mapping
from graphlib import CycleError, TopologicalSorter

from game.content.definitions import BONUSES, Content
from game.content.essentials import ESSENTIALS
from game.content.schema import ContentError, require_known
from game.paths import ASSETS


def check(content: Content) -> None:
    _check_hulls(content)
    _check_modules(content)
    _check_designs(content)
    _check_techs(content)
    _check_factions(content)
    _check_essentials(content)


def _check_hulls(content: Content) -> None:
    for hull in content.hulls.values():
        where = f"hulls.toml: {hull.id}"
        _require_art(f"hulls/{hull.id}", where)
        if hull.thrust and not 0 < hull.top_speed <= hull.cruise_speed:
            raise ContentError(f"{where}: needs 0 < top_speed <= cruise_speed")
        _require_all(hull.parts, content.goods, f"{where}.parts")
        _require_all([hull.tech], content.techs, f"{where}.tech")


def _check_modules(content: Content) -> None:
    for module in content.modules.values():
        where = f"modules.toml: {module.id}"
        for recipe in module.recipes:
            _require_all((*recipe.takes, *recipe.makes), content.goods, f"{where}.recipes")
        _require_all(module.parts, content.goods, f"{where}.parts")
        _require_all([module.tech], content.techs, f"{where}.tech")
        if module.icon:
            _require_art(f"modules/{module.icon}", where)


def _check_designs(content: Content) -> None:
    for design in content.designs.values():
        where = f"designs.toml: {design.id}"
        require_known(design.hull, content.hulls, f"{where}.hull")
        _require_all(design.modules, content.modules, f"{where}.modules")
        _require_all(design.parts, content.goods, f"{where}.parts")
        if len(design.modules) > (slots := content.hulls[design.hull].slots):
            raise ContentError(f"{where}: has {len(design.modules)} modules for {slots} slots")


def _check_techs(content: Content) -> None:
    for tech in content.techs.values():
        _require_all(tech.needs, content.techs, f"techs.toml: {tech.id}.needs")
        _require_all(tech.bonus, BONUSES, f"techs.toml: {tech.id}.bonus")
    for planet in content.planets.values():
        _require_all([planet.tech], content.techs, f"planets.toml: {planet.id}.tech")
    try:
        TopologicalSorter({tech.id: tech.needs for tech in content.techs.values()}).prepare()
    except CycleError as error:
        circle = error.args[1]
        raise ContentError(f"techs.toml: {circle[0]}: needs itself: {', '.join(circle)}") from error


def _check_factions(content: Content) -> None:
    branches = {tech.branch: tech for tech in content.techs.values()}
    for faction in content.factions.values():
        where = f"factions.toml: {faction.id}"
        if not faction.ship_names:
            raise ContentError(f"{where}.ship_names: needs at least one")
        if temperament := faction.temperament:
            _require_all(temperament.bonus, BONUSES, f"{where}.temperament.bonus")
            require_known(temperament.branch, branches, f"{where}.temperament.branch")


def _check_essentials(content: Content) -> None:
    for kind, names in ESSENTIALS.items():
        for name in names.split():
            if name not in getattr(content, kind):
                raise ContentError(f"{kind}.toml: {name} is missing, and the game needs it")


def _require_all(names: Iterable[str | None], known: Mapping[str, object], where: str) -> None:
    for name in names:
        if name is not None:
            require_known(name, known, where)


def _require_art(drawing: str, where: str) -> None:
    if not (ASSETS / f"art/{drawing}.svg").is_file():
        raise ContentError(f"{where}: needs art at art/{drawing}.svg")
