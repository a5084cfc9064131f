"""What the overlay knows of one scene, and which of its pages is showing."""

from typing import cast

from game.client.debug.census import census
from game.client.debug.inspector import Inspector
from game.client.debug.journal import Journal
from game.client.debug.lines import Line, Page, listed
from game.client.debug.timings import Timings
from game.client.debug.tree import Tree
from game.client.spectacle import Spectacle
from game.ecs import NOBODY, Entity

TABS = SYSTEMS, ENTITIES, EVENTS, INSPECT = "Systems", "Entities", "Events", "Inspect"
NO_SUBJECT = (
    Line("To inspect an entity", is_heading=True),
    Line("Click it in the world,"),
    Line("find it under Entities,"),
    Line("or type its id and press Enter."),
)


class Probe:
    def __init__(self, scene: Spectacle) -> None:
        self.scene, self.world, self.schedule = scene, scene.world, scene.schedule
        # A loaded match starts at a later tick than its schedule has counted.
        self._ticks_before = cast(int, scene.describe()["tick"]) - self.schedule.runs
        self._tree = Tree(self.world)
        self.timings, self.journal = Timings(self.schedule), Journal(self.tick, self._tree)
        self.tab = SYSTEMS
        self._trails: dict[str, list[Page]] = {
            SYSTEMS: [self.timings.page],
            ENTITIES: [lambda: census(self.world)],
            EVENTS: [self.journal.page],
            INSPECT: [lambda: listed(NO_SUBJECT)],
        }

    def tick(self) -> int:
        return self._ticks_before + self.schedule.runs

    @property
    def is_on_screen(self) -> bool:
        """A scene that can be hidden, as a match is by a desk, says so."""
        return getattr(self.scene, "on_screen", True)

    @property
    def trail(self) -> list[Page]:
        """The pages that led to the one showing, which is the last."""
        return self._trails[self.tab]

    @property
    def subject(self) -> Entity:
        page = self._trails[INSPECT][-1]
        return page.entity if isinstance(page, Inspector) else NOBODY

    def inspect(self, entity: Entity) -> None:
        self.tab = INSPECT
        if entity != self.subject:
            self.trail.append(Inspector(self.world, entity, self._tree))

    def follow(self, line: Line) -> None:
        if line.entity is not None:
            self.inspect(line.entity)
        elif line.page:
            self.trail.append(line.page)
        elif line.fold:
            line.fold()
