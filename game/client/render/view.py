"""One frame's look at the world: from where, at what moment, and through whose sensors."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from game.client.art.livery import Livery, liveries
from game.client.render.camera import Camera, Vantage
from game.client.render.sketch import Colours
from game.client.render.textures import Textures
from game.content.definitions import Colour, Content, Hull
from game.ecs import Entity, Rows, World
from game.sim.clock import STEP, now, ticks
from game.sim.factions import Faction, Relations
from game.sim.galaxy.rules import system_at, systems_at
from game.sim.motion.components import Collider, Position, Velocity
from game.sim.pilots.components import Seat
from game.sim.sensors.components import Detectable
from game.sim.sensors.rules import can_see, seen
from game.sim.ships.components import Ship
from game.sim.vectors import Ints, Mask, Vectors
from game.sim.words import place_name

IN_SIGHT = ticks(6)  # a report on a system is current for this long
GLANCE, GLANCE_WIDTH = 8, 120.0  # ticks and u; see `View.glance`
UNOWNED: Colour = (150, 150, 160)


@dataclass
class View:
    world: World
    camera: Camera
    textures: Textures
    lag: float = 0.0  # seconds by which this frame comes before the newest tick

    def __post_init__(self) -> None:
        banners = self.world.resource(Relations).banners.values()
        self._palette = [UNOWNED, *(banner.colour for banner in banners)]
        self._liveries = [Livery("free_traders", UNOWNED), *liveries(banners)]
        self._paints: Colours = np.array(self._palette, np.float64)
        self._hulls = self.world.resource(Content).hulls
        self._found: dict[type, tuple[object, list[int]]] = {}
        self._worked_out: dict[object, Any] = {}
        self._kept: dict[object, tuple[object, Any]] = {}
        self._vantage = Vantage(stretch=0.06)
        self.glance: object = None  # changes every few ticks, and when the camera moves or zooms

    @property
    def pace(self) -> float:
        """Of whatever only flickers or pulses. Reduced motion stops it."""
        return 0.0 if self.camera.display.reduced_motion else 1.0

    @property
    def animation(self) -> float:
        """The clock of those things, at the newest tick."""
        return now(self.world) * STEP * self.pace

    def once[T](self, work_out: Callable[["View"], T]) -> T:
        """Kept until `look_again`, which comes when the world changes or the camera moves far."""
        if work_out not in self._worked_out:
            self._worked_out[work_out] = work_out(self)
        return self._worked_out[work_out]  # type: ignore[no-any-return]

    def look_again(self) -> None:
        self._worked_out.clear()
        self.glance = now(self.world) // GLANCE, self._vantage.follow(self.camera, GLANCE_WIDTH)

    def kept[T](self, work_out: Callable[["View", Rows], T], things: Rows) -> T:
        """How these things look, which is kept for a `glance` unless one of them comes or goes."""
        key = self.glance, things.entities.tobytes()
        was, looks = self._kept.get(work_out, (None, None))
        if key != was:
            looks = work_out(self, things)
            self._kept[work_out] = key, looks
        return looks  # type: ignore[no-any-return]

    @property
    def faction(self) -> int | None:
        return self.world.resource(Seat).faction

    @property
    def commanding(self) -> bool:
        return self.world.resource(Seat).commanding

    @property
    def system(self) -> int:
        return system_at(self.camera.centre)

    def here[T](self, kind: type[T]) -> list[tuple[Entity, T]]:
        """Everything with this object component in the camera's system. It must never jump."""
        if not (everywhere := self.world.objects(kind)):
            return []
        key = self.system, len(everywhere), [*everywhere][-1]
        if kind not in self._found or self._found[kind][0] != key:
            things = self.world.rows(list(everywhere))
            inside = systems_at(things[Position.xy]) == self.system
            self._found[kind] = key, things.entities[inside].tolist()
        return [(entity, everywhere[entity]) for entity in self._found[kind][1]]

    def owns(self, entity: Entity) -> bool:
        return self.world.get(entity, Faction.number) == self.faction

    def places(self, rows: Rows) -> Vectors:
        """Between the last two ticks: the step back retraces the move that ended the last one."""
        return rows[Position.xy] - rows[Velocity.xy] * self.lag

    def place(self, entity: Entity) -> complex:
        return self.world.get(entity, Position.xy) - self.world.get(entity, Velocity.xy) * self.lag

    def on_canvas(self, at: complex) -> complex:
        return self.camera.to_screen(at) / self.camera.display.ui_scale

    def half_width(self, entity: Entity) -> float:
        """On the canvas, with a margin."""
        pixels = self.world.get(entity, Collider.radius) * 1.25 * self.camera.scale
        return pixels / self.camera.display.ui_scale + 8

    def name(self, ship: Entity) -> str:
        return place_name(self.world.get(ship, Ship).name)

    def on_sensors(self, ships: Rows) -> Mask:
        if self.faction is None:
            return np.ones(len(ships), np.bool_)
        return seen(ships[Detectable.seen_by], self.faction)

    def sees(self, entity: Entity) -> bool:
        if self.faction is None:
            return self.world.alive(entity)
        return can_see(self.world, self.faction, entity)

    def is_ours(self, entity: Entity) -> bool:
        world = self.world
        return world.has(entity, Ship) and self.owns(entity)

    def hostile(self, rows: Rows) -> Mask:
        enemies: Mask = self.world.resource(Relations).hostile[self.faction or 0]
        return enemies.take(rows[Faction.number])

    def colour(self, faction: int) -> Colour:
        return self._palette[faction]

    def livery(self, faction: int) -> Livery:
        return self._liveries[faction]

    def badge(self, faction: int) -> tuple[str, Colour]:
        """For a map: the faction's emblem, or its mark if the emblem is another's too."""
        banner = self.world.resource(Relations).banners[faction]
        return self.livery(faction).mark if banner.emblem else f"emblems/{banner.id}", banner.colour

    def colour_of(self, entity: Entity) -> Colour:
        return self.colour(self.world.get(entity, Faction.number))

    def colours(self, factions: Ints) -> Colours:
        return self._paints.take(factions, axis=0)

    def hull_of(self, ship: Entity) -> Hull:
        return self._hulls[self.world.get(ship, Ship).design.hull]
