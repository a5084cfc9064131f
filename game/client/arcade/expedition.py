"""An expedition, seen from the side."""

import math

from pygame import FRect

from game.arcade.events import Crumbled, Escaped, Fell, Landed, LanternLit, Leapt, Rebounded
from game.arcade.expedition.components import Crumbling, Explorer, Piece, Rover
from game.arcade.expedition.explorer import HALF
from game.arcade.expedition.machinery import BACK_AFTER, HOLDS_FOR
from game.arcade.expedition.run import Expedition
from game.client.arcade import scenery
from game.client.arcade.puppet import Puppet
from game.client.arcade.scene import RunScene
from game.client.render.backdrop import Backdrop
from game.client.render.camera import eased
from game.client.stage import Stage
from game.client.ui.theme import GOOD, WARNING
from game.sim.motion.components import Box, Position, Velocity

ZOOM, LOOK_AHEAD, EYE_LEVEL = 1.2, 0.14, 70.0  # LOOK_AHEAD is a share of the window's width
DUST = (70, 80, 84)


class ExpeditionScene(RunScene[Expedition]):
    def __init__(self, stage: Stage, run: Expedition) -> None:
        super().__init__(stage, run)
        self._puppet, self._sky = Puppet(), Backdrop(stage.textures, run.seed)
        self._level, self._depth, self._footfalls, self.camera.zoom = 0.0, run.depth, 0, ZOOM
        self._falls = 0
        on = run.world.events.subscribe
        on(Leapt, self._leapt)
        on(Landed, self._landed)
        on(Rebounded, self._rebounded)
        on(Crumbled, lambda event: self._puff("rock_break", event.at, (150, 110, 70), 14))
        on(Fell, self._fell)
        on(LanternLit, lambda event: self._puff("lantern", event.at - 40j, self.look.light, 8))
        on(Escaped, self._escaped)
        self.follow(0.0)

    @property
    def look(self) -> scenery.Look:
        return scenery.LOOKS[self.run.look]

    def describe(self) -> dict[str, object]:
        return {**super().describe(), "depth": self.run.depth, "relics": self.run.bag.relics}

    def after_tick(self) -> None:
        if self._depth != self.run.depth:
            self._depth, self._level = self.run.depth, 0.0
        if self._footfalls != int(self._puppet.steps):
            self._footfalls = int(self._puppet.steps)
            self._puff("step", self.place(self.run.player) + HALF.imag * 1j, DUST, 1)

    def follow(self, dt: float) -> None:
        """The camera keeps to the ground last stood on, so that it does not bob with each jump."""
        player, at = self.run.player, self.place(self.run.player)
        explorer = self.world.get(player, Explorer)
        standing = explorer.grounded_at >= self.run.tick - 1
        fall = None if standing else self.world.get(player, Velocity.xy).imag
        self._puppet.pose(at + HALF.imag * 1j, float(explorer.pace), fall, dt)
        wanted = at.imag if standing else min(max(self._level, at.imag - 20), at.imag + 130)
        self._level += (wanted - self._level) * eased(7, dt) * (not self.run.over)
        lead = self._puppet.facing * self.brush.seen.width * LOOK_AHEAD
        # A new subject makes it glide, which it should on the way back to a lantern.
        self.camera.follow(self._falls, complex(at.real, self._level - EYE_LEVEL), lead, ZOOM, dt)

    def paint(self) -> None:
        brush, look, seconds = self.brush, self.look, self.flickering
        scenery.draw_distance(brush, look, self._sky, seconds)
        pieces, lit_to = self._pieces(), self.world.get(self.run.player, Explorer.lantern).real
        for kind, box in pieces:
            if kind not in scenery.BANDS:
                scenery.draw_fixture(brush, look, kind, box, box.left <= lit_to, seconds)
        scenery.draw_masonry(brush, look, [each for each in pieces if each[0] in scenery.BANDS])
        self.draw_prizes()
        rovers, places = self.in_sight(self.world.select(Rover, Position, Velocity))
        for at, velocity in zip(places.tolist(), rovers[Rover.velocity].tolist(), strict=True):
            scenery.draw_rover(brush, at, velocity, seconds)
        if not self.run.over:
            brush.glow(self.place(self.run.player), 340, (150, 190, 220), 0.3)
            self._puppet.draw(brush, self.blinking)
        self.draw_effects()
        self.stage.canvas.wash("vignette", self.stage.canvas.bounds, look.rock, 0.6)

    def _pieces(self) -> list[tuple[Piece, FRect]]:
        world, pieces = self.world, []
        boxes = world.select(Box, Position, Velocity)
        places, half = boxes[Position.xy] - boxes[Velocity.xy] * self.lag, boxes[Box.half]
        near = (
            abs(places.real - self.camera.centre.real) < half.real + self.brush.seen.width / 2 + 160
        )
        columns = (boxes.entities[near], (places - half)[near], 2 * half[near])
        for entity, corner, size in zip(*(each.tolist() for each in columns), strict=True):
            if world.has(entity, Crumbling):
                age = self.run.tick - world.get(entity, Crumbling).trodden_at
                if HOLDS_FOR < age <= BACK_AFTER:
                    continue
                tremble = 2.5 * math.sin(self.flickering * 70)
                corner += (tremble + 3j) * (age <= HOLDS_FOR)  # it sags too
            if world.has(entity, Piece):
                box = FRect(corner.real, corner.imag, size.real, size.imag)
                pieces.append((world.get(entity, Piece), box))
        return pieces

    def _puff(self, sound: str, at: complex, colour: tuple[int, int, int], count: int) -> None:
        self.stage.mixer.play(sound)
        self.burst(at, colour, count, 50 + 14 * count, "glow")

    def _fell(self, event: Fell) -> None:
        self._falls += 1
        self._puff("missile", event.at, self.look.pit, 20)

    def _escaped(self, event: Escaped) -> None:
        self._puff("victory", self.place(event.who), self.look.light, 30)

    def _leapt(self, event: Leapt) -> None:
        self._puppet.squash = -0.22
        self._puff("spring" if event.sprung else "jump", event.at, DUST, 5)
        if event.sprung:
            self.ring(event.at, GOOD, 170)

    def _landed(self, event: Landed) -> None:
        self._puppet.squash = 0.3
        self.stage.mixer.play("bump", 0.4)
        self.burst(event.at, DUST, 6, 150, "glow")

    def _rebounded(self, event: Rebounded) -> None:
        offset, earshot = event.at - self.camera.centre, self.brush.seen.width * 0.6
        if abs(offset) < earshot:
            self.stage.mixer.play(
                "rock_hit", 0.6 * (1 - abs(offset) / earshot), offset.real / earshot
            )
            self.burst(event.at, WARNING, 4, 220)
