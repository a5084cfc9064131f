"""A run and its picture: what the two side-view modes show, and sound like, in common."""

import math
from abc import ABC, abstractmethod

import numpy as np

from game.arcade.components import Lives, Prize, Treasure
from game.arcade.events import Collected, Hurt
from game.arcade.run import Run
from game.client.arcade.brush import Brush
from game.client.input import Action, Input
from game.client.render.camera import Camera
from game.client.render.particles import Particles
from game.client.render.sketch import Sketch, draw
from game.client.stage import Stage
from game.client.ui.canvas import CENTRE
from game.client.ui.theme import ACCENT, DANGER, GOOD, STRONG, WARNING
from game.content.definitions import Colour
from game.ecs import Entity, Rows
from game.match.stepper import Stepper
from game.sim.clock import STEP
from game.sim.dice import Dice
from game.sim.motion.components import Position, Velocity
from game.sim.vectors import Vectors

TREASURES = {  # name, size, light
    Treasure.SHARD: ("shard", 22.0, ACCENT),
    Treasure.RELIC: ("relic", 46.0, WARNING),
    Treasure.SHIELD: ("shield", 40.0, GOOD),
}
FLOAT_SECONDS, BLINK = 0.9, 3  # BLINK is in ticks


class RunScene[R: Run](ABC):
    def __init__(self, stage: Stage, run: R) -> None:
        self.stage, self.run, self.world, self.schedule = stage, run, run.world, run.schedule
        self.speed, self.lag, self.hurt_at = 1, 0.0, -math.inf
        self.camera, self.particles = Camera(stage.display), Particles()
        self.brush, self.dice = Brush(stage.textures, self.camera), Dice(run.seed)
        self._stepper, self._pressed = Stepper(), False
        self._sparks: Sketch | None = None
        self._floating: list[tuple[str, Colour, complex, float]] = []
        run.world.events.subscribe(Collected, self._collected)
        run.world.events.subscribe(Hurt, self._hurt)

    @abstractmethod
    def paint(self) -> None: ...

    @abstractmethod
    def follow(self, dt: float) -> None:
        """Moves the camera, and whatever else is only for show."""

    @abstractmethod
    def after_tick(self) -> None: ...

    @property
    def seconds(self) -> float:
        return self.run.tick * STEP - self.lag

    @property
    def flickering(self) -> float:
        """The clock of whatever only flickers or sways. Reduced motion stops it."""
        return 0.0 if self.stage.display.reduced_motion else self.seconds

    @property
    def blinking(self) -> bool:
        """Whether this frame dims the player, to show the moment of safety."""
        safe_for = self.world.get(self.run.player, Lives.safe_until) - self.run.tick
        return safe_for > 0 and (self.stage.display.reduced_motion or safe_for // BLINK % 2 == 0)

    def on_canvas(self, at: complex) -> complex:
        return self.camera.to_screen(at) / self.camera.display.ui_scale

    def describe(self) -> dict[str, object]:
        run = self.run
        at, velocity = (self.world.get(run.player, each) for each in (Position.xy, Velocity.xy))
        return {
            "seed": run.seed,
            "tick": run.tick,
            "ships": 0,
            "entities": len(self.world),
            "score": run.bag.score,
            "lives": run.lives,
            "helm": {"x": at.real, "y": at.imag, "vx": velocity.real, "vy": velocity.imag},
        }

    def advance(self, dt: float, keys: Input) -> None:
        self._pressed |= keys.pressed(Action.FIRE)
        for _ in range(self._stepper.steps_due(dt, self.speed)):
            self.run.step(
                keys.axis(Action.LEFT, Action.RIGHT), keys.held(Action.FIRE), self._pressed
            )
            self._pressed = False
            keys.spend_taps()
            self.after_tick()
            self.particles.advance(STEP)
            self._sparks = None
        self.lag = self._stepper.lag
        self.follow(dt)

    def coast(self, dt: float) -> bool:
        """Advances and draws, unless that would take a tick."""
        if self._stepper.is_due(dt, self.speed):
            return False
        self._stepper.steps_due(dt, self.speed)
        self.lag = self._stepper.lag
        self.follow(dt)
        self.stage.display.clear()
        self.draw()
        return True

    def draw(self) -> None:
        if self.camera.middle != complex(self.brush.display.width, self.brush.display.height) / 2:
            self.follow(0.0)  # the window was resized during a pause
        self.brush.look_again()
        self.paint()

    def place(self, entity: Entity) -> complex:
        return self.world.get(entity, Position.xy) - self.world.get(entity, Velocity.xy) * self.lag

    def in_sight(self, rows: Rows, margin: float = 80.0) -> tuple[Rows, Vectors]:
        places = rows[Position.xy] - rows[Velocity.xy] * self.lag
        seen = self.camera.sees(places, margin)
        return rows.pick(seen), places[seen]

    def burst(
        self, at: complex, colour: Colour, count: int, speed: float, shape: str = "streak"
    ) -> None:
        count = math.ceil(count * self.stage.display.detail.level.sparks)
        flying, places = self.dice.many_in_disc(speed, count), np.full(count, at)
        life = self.dice.many_between(0.25, 0.6, count)
        size, length = (5, 20) if shape == "streak" else (26, 26)
        self.particles.emit(
            shape, places, colour, life, size, length=length, facing=flying, velocity=flying, drag=3
        )

    def ring(self, at: complex, colour: Colour, size: float) -> None:
        if not self.stage.display.reduced_motion:
            self.particles.emit("wave", np.array([at]), colour, 0.4, size / 5, growth=5)

    def float_points(self, points: int, colour: Colour, at: complex) -> None:
        self._floating.append((f"+{points}", colour, at, self.seconds))

    def draw_prizes(self, scale: float = 1.0) -> None:
        prizes, places = self.in_sight(self.world.select(Prize, Position, Velocity))
        brush, seconds = self.brush, self.flickering
        shown = list(zip(prizes[Prize.kind].tolist(), places.tolist(), strict=True))
        for kind, at in shown:
            _, size, colour = TREASURES[kind]
            brush.glow(at, size * scale * 3.4, colour, 0.55)
        for kind, at in shown:
            (name, size, _), phase = TREASURES[kind], seconds * 3 + at.real / 50
            turned = 0.7 + 0.3 * math.cos(phase) if kind == Treasure.SHARD else 1
            spin = seconds * 40 * (kind == Treasure.RELIC)
            art = brush.art(f"things/{name}", size * scale)
            brush.put(art, at + 3j * math.sin(phase), complex(turned, 1) * size * scale, spin)

    def draw_effects(self) -> None:
        self._sparks = self._sparks or Sketch(self.particles.sketch(self.stage.textures))
        draw(self._sparks.placed(self.camera.to_world(0j), self.camera.scale, self.lag))
        self._floating = [each for each in self._floating if self.seconds - each[3] < FLOAT_SECONDS]
        for text, colour, at, since in self._floating:
            age = (self.seconds - since) / FLOAT_SECONDS
            above = self.on_canvas(at) - (26 + 36 * age) * 1j
            self.stage.canvas.text(text, above, STRONG, colour, CENTRE, 2 - 2 * age)

    def _collected(self, event: Collected) -> None:
        (name, size, colour), small = TREASURES[event.kind], event.kind == Treasure.SHARD
        self.stage.mixer.play("helm" if event.kind == Treasure.SHIELD else name)
        self.burst(event.at, colour, 5 if small else 22, size * 9)
        self.ring(event.at, colour, size * 3.5)
        if not small:
            self.float_points(event.points, colour, event.at)

    def _hurt(self, event: Hurt) -> None:
        if not self.stage.display.reduced_motion:
            self.hurt_at = self.seconds  # which flashes the screen
        self.stage.mixer.play("hurt" if self.run.lives else "explosion")
        self.camera.shake(12)
        self.burst(event.at, (255, 170, 110), 20 if self.run.lives else 60, 520)
        self.ring(event.at, DANGER, 220)
