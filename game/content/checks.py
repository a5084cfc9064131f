"""Checks that the data files agree with each other."""

import math
from collections.abc import Iterable
from difflib import SequenceMatcher

from game.content.cycles import check_cycles
from game.content.definitions import BONUSES, LEAST_SHARE, Content
from game.content.essentials import ESSENTIALS, check_essentials
from game.content.places import Places
from game.content.schema import ContentError, require_known

MOST_BRANCHES = 8  # each is a column of the research desk
LIKE_A_SLIP = 0.8  # how alike two names of branches are, for one to be taken as mistyped
SLOWEST_SHOT = 50


def check(content: Content, places: Places) -> None:
    _check_hulls(content, places)
    _check_modules(content, places)
    _check_designs(content, places)
    _check_techs(content, places)
    _check_planets(content, places)
    _check_factions(content, places)
    _check_penalties(content, places)
    check_cycles(content, places)
    check_essentials(content, places)


def _check_hulls(content: Content, places: Places) -> None:
    for hull in content.hulls.values():
        where = places.of("hulls", hull.id)
        if hull.thrust and not 0 < hull.top_speed <= hull.cruise_speed:
            raise ContentError(f"{where}: needs 0 < top_speed <= cruise_speed")
        if hull.thrust and not hull.turn_rate:
            raise ContentError(f"{where}.turn_rate: a hull with thrust needs one")
        if hull.price and not hull.thrust:
            raise ContentError(f"{where}.thrust: a hull with a price is a ship, and needs some")
        _require_all(hull.parts, content.goods, f"{where}.parts")
        _require_all([hull.tech], content.techs, f"{where}.tech")


def _check_modules(content: Content, places: Places) -> None:
    for module in content.modules.values():
        where = places.of("modules", module.id)
        for recipe in module.recipes:
            _require_all((*recipe.takes, *recipe.makes), content.goods, f"{where}.recipes")
        _require_all(module.parts, content.goods, f"{where}.parts")
        _require_all([module.tech], content.techs, f"{where}.tech")
        if module.price and module.makes_a_port and not module.icon:
            raise ContentError(f"{where}.icon: industry is for stations, and so needs one")
        if module.gun and 0 < module.gun.speed < SLOWEST_SHOT:
            raise ContentError(f"{where}.gun.speed: must be 0, or at least {SLOWEST_SHOT}")


def _check_designs(content: Content, places: Places) -> None:
    for design in content.designs.values():
        where = places.of("designs", design.id)
        require_known(design.hull, content.hulls, f"{where}.hull")
        _require_all(design.modules, content.modules, f"{where}.modules")
        _require_all(design.parts, content.goods, f"{where}.parts")
        if (count := len(design.modules)) > (slots := content.hulls[design.hull].slots):
            where = places.latest(("designs", design.id), ("hulls", design.hull))
            raise ContentError(f"{where}: design {design.id} has {count} modules for {slots} slots")
        for module in design.modules if content.hulls[design.hull].thrust else ():
            if content.modules[module].makes_a_port:
                where = places.latest(
                    ("designs", design.id), ("hulls", design.hull), ("modules", module)
                )
                raise ContentError(f"{where}: ship {design.id} has {module}, which is for stations")


def _check_techs(content: Content, places: Places) -> None:
    branches: dict[str, str] = {}  # the first technology of each
    for tech in content.techs.values():
        where = places.of("techs", tech.id)
        _require_all(tech.needs, content.techs, f"{where}.needs")
        _require_all(tech.bonus, BONUSES, f"{where}.bonus")
        if tech.branch in branches:
            continue
        for like in (each for each in branches if _are_alike(each, tech.branch)):
            where = places.latest(("techs", tech.id), ("techs", branches[like]))
            raise ContentError(f"{where}.branch: {tech.branch!r} and {like!r} are too alike")
        branches[tech.branch] = tech.id
        if len(branches) > MOST_BRANCHES:
            where = places.latest(*(("techs", first) for first in branches.values()))
            raise ContentError(f"{where}.branch: is one more than the limit of {MOST_BRANCHES}")


def _are_alike(one: str, other: str) -> bool:
    return SequenceMatcher(None, one.lower(), other.lower()).ratio() >= LIKE_A_SLIP


def _check_planets(content: Content, places: Places) -> None:
    paintings = ESSENTIALS["planets"].split()
    for planet in content.planets.values():
        where = places.of("planets", planet.id)
        _require_all([planet.tech], content.techs, f"{where}.tech")
        if not (planet.art or planet.id in paintings):
            raise ContentError(f"{where}: needs art = one of {', '.join(map(repr, paintings))}")
        _require_all([planet.art], paintings, f"{where}.art")


def _check_factions(content: Content, places: Places) -> None:
    branches = [tech.branch for tech in content.techs.values()]
    for faction in content.factions.values():
        where = places.of("factions", faction.id)
        if not faction.ship_names:
            raise ContentError(f"{where}.ship_names: needs at least one")
        if temperament := faction.temperament:
            if faction.outlaw:
                raise ContentError(f"{where}: cannot both be an outlaw and have a temperament")
            _require_all(temperament.bonus, BONUSES, f"{where}.temperament.bonus")
            require_known(temperament.branch, branches, f"{where}.temperament.branch")


def _check_penalties(content: Content, places: Places) -> None:
    """Shares add up, and at -1 a yard would take for ever."""
    techs = {("techs", tech.id): tech.bonus for tech in content.techs.values()}
    for faction in content.factions.values():
        own = {("factions", faction.id): faction.temperament.bonus} if faction.temperament else {}
        for bonus in BONUSES:
            cuts = {who: s[bonus] for who, s in (techs | own).items() if s.get(bonus, 0) < 0}
            if (total := round(math.fsum(cuts.values()), 6)) < LEAST_SHARE:
                raise ContentError(
                    f"{places.latest(*cuts)}: the cuts to {bonus} add up to {total:g}, "
                    f"and the limit is {LEAST_SHARE}"
                )


def _require_all(names: Iterable[str | None], known: Iterable[str], where: str) -> None:
    for name in names:
        if name is not None:
            require_known(name, known, where)
