"""What the adviser knows, and the form in which it answers."""

from functools import cached_property
from typing import NamedTuple

from game.ecs import World
from game.empires.dossiers import Vessel
from game.empires.mind import Mind
from game.empires.outlook import Outlook
from game.sim.galaxy.components import Galaxy
from game.sim.governors import Governors
from game.sim.pilots.components import Job


class Advice(NamedTuple):
    words: str
    desk: str = ""
    subject: int | None = None
    page: str = ""
    control: str = ""  # the one to press there


class Counsel(Outlook):
    def __init__(self, world: World, faction: int) -> None:
        skill = next(mind.skill for _, mind in world.each(Mind) if mind.faction == faction)
        super().__init__(world, Mind(faction, skill))  # a mind of its own: it must change nothing
        self.world, self.governed = world, world.resource(Governors)[faction]

    @cached_property
    def ships(self) -> list[Vessel]:
        """One that is only holding a place is free for whatever the adviser has in mind."""

        def is_busy(ship: Vessel) -> bool:
            return any(each.role != "move" for each in self.world.get(ship.entity, Job).errands)

        return [ship._replace(spoken_for=is_busy(ship)) for ship in super().ships]

    def borders_us(self, system: int) -> bool:
        return any(neighbour in self.territory for neighbour in self.neighbours(system))

    def name_of(self, system: int) -> str:
        return self.world.resource(Galaxy).systems[system].name
