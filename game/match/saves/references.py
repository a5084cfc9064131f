"""Checks that this game knows every id that a save uses."""

from collections.abc import Container, Iterable

from game.content.definitions import Design
from game.ecs import World
from game.empires.mind import SKILLS
from game.match.options import CONQUESTS, MAX_SEED, MOST_EMPIRES
from game.match.origin import FIGHTS, SYSTEMS, UNDER_WAY, Origin
from game.match.rulebook import Rulebook
from game.match.saves.envelope import ALTERED, NEWER
from game.match.saves.errors import SaveError
from game.sim.colonies.components import Colony
from game.sim.construction.components import Berth, DrawingOffices, Shipyard, Works
from game.sim.economy.components import Cargo
from game.sim.edition import LATEST_EDITION
from game.sim.galaxy.components import Find
from game.sim.pilots.components import Job
from game.sim.research.components import Sciences
from game.sim.ships.components import Ship
from game.sim.space.components import Planet
from game.sim.words import say

LARGEST_SCALE = 10


def require_known(ids: Iterable[str | None], known: Container[str]) -> None:
    for each in ids:
        if each is not None and each not in known:
            raise SaveError(
                say(
                    "This save uses '{id}', which neither the game nor its mods define",
                    id=each[:40],
                )
            )


def check_origin(origin: Origin, rules: Rulebook) -> None:
    if origin.edition > LATEST_EDITION:
        raise SaveError(NEWER)
    line_up = origin.line_up
    require_known([origin.scenario], (*CONQUESTS, *FIGHTS, *UNDER_WAY))
    require_known([line_up.faction], rules.content.factions)
    require_known(line_up.difficulty, SKILLS)
    sized = (
        0 < origin.scale <= LARGEST_SCALE if origin.scenario in FIGHTS else origin.scale in SYSTEMS
    )
    seated = 0 <= line_up.rivals < MOST_EMPIRES and line_up.difficulty
    if not (sized and seated and 0 <= origin.seed <= MAX_SEED):
        raise SaveError(ALTERED)


def check_references(world: World, rules: Rulebook) -> None:
    content = rules.content
    commissions = [each for _, yard in world.each(Shipyard) for each in yard.queue]
    designs: list[Design] = [
        *(ship.design for _, ship in world.each(Ship)),
        *(each.design for each in commissions),
        *(each for office in world.resource(DrawingOffices).values() for each in office.designs),
    ]
    jobs = [*(job for _, job in world.each(Job)), *(each.job for each in commissions)]
    sciences = world.resource(Sciences).values()
    require_known((each.hull for each in designs), content.hulls)
    require_known((module for each in designs for module in each.modules), content.modules)
    require_known(
        (each.module for _, at in world.each(Works) for each in at.queue), content.modules
    )
    require_known((each.role for job in jobs for each in (job, *job.errands)), rules.roles)
    require_known((tech for each in sciences for tech in each.known + each.plan), content.techs)
    require_known((good for _, hold in world.each(Cargo) for good in hold.goods), content.goods)
    require_known((each.design for _, each in world.each(Berth)), content.designs)
    require_known((each.design for _, each in world.each(Find)), content.designs)
    require_known((each.planet for _, each in world.each(Berth)), content.planets)
    require_known((each.planet for _, each in world.each(Colony)), content.planets)
    require_known((each.kind for _, each in world.each(Planet)), content.planets)
