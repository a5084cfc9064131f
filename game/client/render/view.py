"""One frame's look at the world: from where, at what moment, and through whose sensors."""

from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from game.client.render.camera import Camera
from game.client.render.stamps import Colours
from game.client.render.textures import Textures
from game.content.definitions import Colour, Content, Hull
from game.ecs import Entity, Rows, World
from game.sim.clock import STEP, now, ticks
from game.sim.factions import Faction, Relations
from game.sim.galaxy.rules import system_at, systems_at
from game.sim.motion.components import Collider, Position, Velocity
from game.sim.pilots.components import Seat
from game.sim.sensors.components import Detectable
from game.sim.sensors.rules import seen
from game.sim.ships.components import Ship
from game.sim.vectors import Ints, Mask, Vectors

T = TypeVar("T")
IN_SIGHT = ticks(6)  # a report on a system is current for this long
UNOWNED: Colour = (150, 150, 160)


@dataclass(slots=True)
class View:
    world: World
    camera: Camera
    textures: Textures
    lag: float = 0.0  # seconds by which this frame comes before the newest tick

    @property
    def seconds(self) -> float:
        return now(self.world) * STEP - self.lag

    @property
    def faction(self) -> int | None:
        return self.world.resource(Seat).faction

    @property
    def commanding(self) -> bool:
        return self.world.resource(Seat).commanding

    @property
    def system(self) -> int:
        return system_at(self.camera.centre)

    def here(self, kind: type[T]) -> list[tuple[Entity, T]]:
        """Everything with this object component in the system that the camera is in."""
        everywhere = self.world.each(kind)
        if not everywhere:
            return []
        places = self.world.get_many([entity for entity, _ in everywhere], Position.xy)
        return [
            everywhere[each] for each in (systems_at(places) == self.system).nonzero()[0].tolist()
        ]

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
        return self.world.get(ship, Ship).name

    def on_sensors(self, ships: Rows) -> Mask:
        if self.faction is None:
            return np.ones(len(ships), np.bool_)
        return seen(ships[Detectable.seen_by], self.faction)

    def is_ours(self, entity: Entity) -> bool:
        world = self.world
        return world.has(entity, Ship) and self.owns(entity)

    def hostile(self, rows: Rows) -> Mask:
        enemies: Mask = self.world.resource(Relations).hostile[self.faction or 0]
        return enemies[rows[Faction.number]]

    def colour(self, faction: int) -> Colour:
        banner = self.world.resource(Relations).banners.get(faction)
        return banner.colour if banner else UNOWNED

    def colour_of(self, entity: Entity) -> Colour:
        return self.colour(self.world.get(entity, Faction.number))

    def colours(self, factions: Ints) -> Colours:
        banners = self.world.resource(Relations).banners.values()
        return np.array([UNOWNED, *(banner.colour for banner in banners)], np.float64)[factions]

    def hull_of(self, ship: Entity) -> Hull:
        return self.world.resource(Content).hulls[self.world.get(ship, Ship).design.hull]
