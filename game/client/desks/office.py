"""What every desk works with."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, Protocol

from pygame import FRect

from game.client.render.view import View
from game.client.stage import Stage
from game.client.ui.tooltips import Line, Warn
from game.content.definitions import Colour, Content
from game.ecs import NOBODY, Entity, World
from game.match.match import Notes
from game.sim.clock import now
from game.sim.factions import NATURE, Relations
from game.sim.galaxy.components import Charts, Galaxy, Report
from game.sim.galaxy.rules import system_of
from game.sim.orders import Order, refusal
from game.sim.words import language

FRESH_FOR, FORGETTING = 24, 120  # frames


class Bridge(Protocol):
    """What a desk can ask of the screen that it is on."""

    def give(self, order: Order) -> bool: ...

    def leave_helm(self) -> None: ...

    def look_at(self, at: complex, ships: Sequence[Entity] = ()) -> None: ...

    def fly_to(self, at: complex) -> None: ...

    def sound_the_alarm(self) -> None: ...


class Office:
    def __init__(self, stage: Stage, view: View, bridge: Bridge, notes: Notes) -> None:
        self.view, self.world, self.bridge = view, view.world, bridge
        self.widgets, self.canvas = stage.widgets, stage.canvas
        self.faction = view.faction or NATURE
        self.content, self.relations = view.world.resource(Content), view.world.resource(Relations)
        self.galaxy, self.chart = (
            view.world.resource(Galaxy),
            view.world.resource(Charts)[self.faction],
        )
        self.colour = view.colour(self.faction)
        self.desk = self.page = ""
        self.notes = notes
        self.headroom = 0.0  # kept under the bar for the guide, which also quiets other advice
        self.subjects: dict[str, Entity] = {}  # what each desk last showed
        self._fresh: dict[Hashable, tuple[int, Any]] = {}
        self._frame = self._tick = self.orders_given = 0
        self.has_time = True

    def begin_frame(self) -> None:
        self._frame += 1
        # At normal speed every other frame has no tick, and so has time for the slower figures.
        self.has_time = now(self.world) == self._tick or not self.has_time
        self._tick = now(self.world)
        if self._frame % FORGETTING == 0:
            self._fresh = {k: kept for k, kept in self._fresh.items() if kept[0] >= self._frame - 2}

    def open(self, desk: str, subject: int | None = None, page: str = "") -> None:
        self.bridge.leave_helm()
        self.desk, self.page, self.widgets.editing = desk, page, ""
        for listing in ("news", "modules"):  # whose first rows matter most
            self.widgets.scrolled.pop(listing, None)
        if subject is not None:
            self.subjects[desk] = subject

    @property
    def reports(self) -> dict[int, Report]:
        """The chart's, with each owner that the news has named since."""
        reports = dict(self.chart.reports)
        for system, (tick, victor) in self.notes.falls.items():
            is_newer = system in reports and reports[system].seen_at <= tick
            if is_newer and victor in self.relations.banners:  # a save may name anyone
                reports[system] = reports[system]._replace(owner=victor)
        return reports

    @property
    def subject(self) -> Entity:
        return self.subjects.get(self.desk, NOBODY)

    def fresh[T](self, work_out: Callable[..., T], *arguments: Hashable) -> T:
        """A figure about the world, a few frames old at most. An entity in it may have died."""
        # Two kinds of order can be equal, and some figures are words.
        key = (work_out, language(), *map(type, arguments), *arguments)
        if (kept := self._fresh.get(key)) is None or (kept[0] < self._frame and self.has_time):
            # Each is kept for a different time, so that they do not all fall due in one frame.
            until = self._frame + FRESH_FOR // 2 + len(self._fresh) % FRESH_FOR
            kept = self._fresh[key] = until, work_out(self.world, *arguments)
        return kept[1]

    def why_not(self, order: Order) -> str:
        return self.fresh(_refusal, order)

    def give(self, order: Order) -> bool:
        self._fresh.clear()
        self.orders_given += 1
        return self.bridge.give(order)

    def order(
        self, label: str, box: FRect, order: Order, name: str = "", tip: Sequence[Line] = ()
    ) -> bool:
        """A button that gives an order, and says why it would be refused. True if it was not."""
        if (why_not := self.why_not(order)) or tip:
            self.widgets.tip(box, [*[Warn(why_not)] * bool(why_not), *tip])
        pressed = self.widgets.button(label, box, small=True, name=name, dim=bool(why_not))
        return pressed and self.give(order)

    def place_of(self, entity: Entity) -> str:
        return self.galaxy.systems[system_of(self.world, entity)].name

    def emblem(self, faction: int) -> tuple[str, Colour]:
        return f"emblems/{self.relations.banners[faction].id}", self.view.colour(faction)


def _refusal(world: World, order: Order) -> str:
    return str(refusal(world, order) or "")
