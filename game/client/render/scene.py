"""A running match, and its picture."""

from collections.abc import Callable

from game.client.render.backdrop import Backdrop
from game.client.render.camera import Camera
from game.client.render.effects import Effects
from game.client.render.landmarks import draw_landmarks
from game.client.render.relays import draw_relay_beams
from game.client.render.report import describe_match
from game.client.render.ships import draw_ships
from game.client.render.textures import Textures
from game.client.render.things import draw_drifters, draw_shots
from game.client.render.view import View
from game.ecs import Schedule, World
from game.match.match import Match
from game.match.stepper import LONGEST_FRAME, Stepper

OVER_SHIPS = ("ripple", "glow", "fire", "shock", "shard", "streak", "flare")


class Unfogged(View):
    @property
    def faction(self) -> int | None:
        return None


class Scene:
    def __init__(
        self, match: Match, textures: Textures, zoom: float, *, all_seeing: bool = False
    ) -> None:
        self.match = match
        self.view = (Unfogged if all_seeing else View)(
            match.world, Camera(textures.display, zoom=zoom), textures
        )
        self.rush = 0j
        self.speed = 1  # game seconds to a real one
        self.on_screen = True
        self._stepper = Stepper()
        self._backdrop = Backdrop(textures, match.seed)
        self._effects = Effects(self.view)
        self.particles = self._effects.particles

    @property
    def world(self) -> World:
        return self.match.world

    @property
    def schedule(self) -> Schedule:
        return self.match.schedule

    @property
    def lag(self) -> float:
        return self.view.lag

    def on_canvas(self, at: complex) -> complex:
        return self.view.on_canvas(at)

    def describe(self) -> dict[str, object]:
        return describe_match(self.match, self.view)

    def advance(self, dt: float, before_tick: Callable[[], None] = lambda: None) -> None:
        self.particles.most = self.view.camera.display.detail.level.particles
        self.particles.advance(min(dt * self.speed, LONGEST_FRAME))
        for _ in range(self._stepper.steps_due(dt, self.speed)):
            before_tick()
            self.match.step()
            if self.on_screen:
                self._effects.after_tick()
        self.view.lag = self._stepper.lag

    def draw_sky(self) -> None:
        self.on_screen = False
        self._backdrop.draw_sky(self.view.camera)

    def draw(self) -> None:
        self.on_screen = True
        view, particles = self.view, self.particles
        self._backdrop.draw(view, self.rush)
        draw_landmarks(view)
        draw_relay_beams(view)
        draw_drifters(view)
        particles.draw(view.textures, view.camera, ("trail",))
        draw_ships(view)
        draw_shots(view)
        particles.draw(view.textures, view.camera, OVER_SHIPS)
