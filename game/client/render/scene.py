"""A running match, and its picture."""

from collections.abc import Callable
from time import perf_counter

from game.client.render.backdrop import Backdrop
from game.client.render.camera import Camera, Vantage
from game.client.render.drifters import sketch_drifters
from game.client.render.effects import Effects
from game.client.render.landmarks import sketch_landmarks
from game.client.render.relays import sketch_relay_beams
from game.client.render.report import describe_match
from game.client.render.ships import sketch_ships
from game.client.render.shots import sketch_shots
from game.client.render.sketch import Sketch, draw
from game.client.render.textures import Textures
from game.client.render.view import View
from game.ecs import Schedule, World
from game.match.match import Match
from game.match.stepper import LONGEST_FRAME, Stepper
from game.sim.clock import STEP

SLIDE, STRETCH = 30.0, 0.01  # u and a share: how far the camera may go before a sketch is redone
AHEAD = 0.5  # the share of a long tick that an idle frame takes on
SAMPLING = 13  # ticks for each that is timed by system, until the debug overlay wants them all
FORGETTING = 0.1  # the weight of the newest tick in their usual length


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
        self._stepper, self._has_begun = Stepper(), False
        self._usual_tick = self._ahead = 0.0  # seconds; the second is of the tick that is begun
        match.schedule.sampling = SAMPLING
        self._backdrop = Backdrop(textures, match.seed)
        self._effects = Effects(self.view)
        self.particles = self._effects.particles
        self._sketch = Sketch()
        self._vantage = Vantage(STRETCH)
        self._sketched: object = None

    @property
    def world(self) -> World:
        return self.match.world

    @property
    def schedule(self) -> Schedule:
        return self.match.schedule

    @property
    def lag(self) -> float:
        return self.view.lag

    @property
    def ticks_are_long(self) -> bool:
        return self._usual_tick > self.view.camera.display.detail.long_tick

    def would_tick(self, dt: float) -> bool:
        return self._has_begun or self._stepper.is_due(dt, self.speed)

    def on_canvas(self, at: complex) -> complex:
        return self.view.on_canvas(at)

    def describe(self) -> dict[str, object]:
        self.match.finish_step()
        return describe_match(self.match, self.view)

    def advance(self, dt: float, before_tick: Callable[[], None] = lambda: None) -> bool:
        """Returns whether a tick has passed."""
        detail = self.view.camera.display.detail
        self.particles.most = detail.level.particles
        begun, self._has_begun, began_at = self._has_begun, False, perf_counter()
        if begun:
            self.match.finish_step()
            self._after_tick()
        steps, deadline = 0, perf_counter() + detail.most_ticking * max(self.speed, 1)
        for _ in range(self._stepper.steps_due(dt, self.speed)):
            before_tick()
            self.match.step()
            self._after_tick()
            steps += 1
            if perf_counter() > deadline:
                break  # catching up would make the next frame later still, so game time slows
        if steps := steps + begun:
            each = (perf_counter() - began_at + self._ahead * begun) / steps
            self._usual_tick += (each - self._usual_tick) * FORGETTING
            self.particles.advance(min(steps * STEP, LONGEST_FRAME))
        self.view.lag = self._stepper.lag
        return steps > 0

    def work_ahead(self, dt: float, before_tick: Callable[[], None]) -> None:
        """Last in a frame with no tick: begins the next frame's, if ticks are taking long.

        The price is that the controls are read a frame sooner, so quick ticks are left alone.
        """
        if self.ticks_are_long and self.speed == 1 and self._stepper.borrow_step(dt):
            before_tick()
            began_at = perf_counter()
            self.match.begin_step(self._usual_tick * AHEAD)
            self._has_begun, self._ahead = True, perf_counter() - began_at

    def _after_tick(self) -> None:
        if self.on_screen:
            self._effects.after_tick()

    def draw_sky(self) -> None:
        self.on_screen = False
        self._backdrop.draw_sky(self.view.camera)

    def draw(self) -> None:
        self.on_screen, view, camera = True, self.view, self.view.camera
        self._backdrop.draw(view, self.rush)
        self._sketch_if_stale()
        draw(self._sketch.placed(camera.to_world(0j), camera.scale, view.lag))

    def _sketch_if_stale(self) -> None:
        view, camera, match = self.view, self.view.camera, self.match
        place = self._vantage.follow(camera, SLIDE)
        shown = match.tick, match.journal.lines, match.world.version, place, view.pace
        if shown != self._sketched:
            self._sketched = shown
            view.look_again()
            particles = self.particles.sketch(view.textures)
            below = *sketch_landmarks(view), *sketch_relay_beams(view), *sketch_drifters(view)
            above = *sketch_ships(view), *sketch_shots(view)
            self._sketch = Sketch((*below, *particles[:1], *above, *particles[1:]))
