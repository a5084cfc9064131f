"""The explorer: a jointed figure that runs, breathes, blinks, squashes, and trails a scarf."""

import cmath
import math

from game.client.arcade.brush import WHITE, Brush
from game.client.render.camera import eased
from game.content.definitions import Colour

STRIDE = 96.0  # u for a step with each foot
FAR_SIDE: Colour = (140, 150, 175)
GHOSTLY: Colour = (255, 120, 110)
SCARF, SCARF_LINKS, SCARF_LINK = (255, 110, 60), 6, 5.0
EYES: Colour = (150, 240, 255)


class Puppet:
    def __init__(self) -> None:
        self.facing, self.squash, self.steps = 1, 0.0, 0.0
        self._feet, self._effort, self._airborne, self._fall, self._seconds = 0j, 0.0, 0.0, 0.0, 0.0
        self._scarf = [0j] * SCARF_LINKS

    def pose(self, feet: complex, pace: float, fall: float | None, dt: float) -> None:
        """`pace` is in u/s, and so is `fall`, which is None on the ground."""
        self._feet, self._fall, self._seconds = feet, fall or 0.0, self._seconds + dt
        self.facing = 1 if pace > 20 else -1 if pace < -20 else self.facing
        self.steps += abs(pace) * dt * 2 / STRIDE * (fall is None)
        self._effort += (min(abs(pace) / 300, 1) - self._effort) * eased(18, dt)
        self._airborne += ((fall is not None) - self._airborne) * eased(22, dt)
        self.squash *= 1 - eased(11, dt)
        ahead = self._joint(-2 - 31j)
        for number, link in enumerate(self._scarf):
            flutter = math.sin(self._seconds * 13 - number) * (30 + 130 * self._effort)
            way = link + complex(-35 * self.facing, 70 + flutter) * dt - ahead
            ahead = self._scarf[number] = ahead + way * (SCARF_LINK / (abs(way) or 1))

    def draw(self, brush: Brush, blinking: bool) -> None:
        tint, mirrored = GHOSTLY if blinking else WHITE, self.facing < 0
        lean, disc = self.facing * 9 * self._effort, brush.textures.shape("disc", 16)
        for number, link in enumerate(self._scarf):
            before = self._scarf[number - 1] if number else self._joint(-2 - 31j)
            brush.span(disc, before, link, 7 - number * 0.6, SCARF)
        self._limbs(brush, math.pi, FAR_SIDE)
        plump = complex(1 + self.squash, 1 - self.squash)
        brush.put(
            brush.art("explorer/body", 28), self._joint(-1 - 23j), plump * 27, lean, tint, mirrored
        )
        self._limbs(brush, 0, tint)
        head = self._joint(complex(1 + 3 * self._effort, -41))
        brush.put(brush.art("explorer/helmet", 32), head, plump * 31, lean / 2, tint, mirrored)
        eye = complex(3, 1 if self._seconds % 3.1 < 0.12 else 5.5)
        for across in (3, 8.5):
            brush.put(
                disc, head + complex(across * self.facing, 1.5 + self._fall / 600), eye, 0, EYES
            )
        lamp = brush.textures.light("flame")
        brush.put(lamp, head + 128 * self.facing, 230 + 130j, 180 * (not mirrored), (26, 34, 38))

    def _limbs(self, brush: Brush, offset: float, tint: Colour) -> None:
        phase, limb = self.steps * math.pi + offset, brush.art("explorer/limb", 16)
        running = complex(-11 * math.cos(phase), -8 * max(math.sin(phase), 0)) * self._effort
        leaping = complex(7 * math.cos(offset), -5 if self._fall < 0 else -1)
        foot = running + (leaping - running) * self._airborne + 3 * math.cos(offset) - 3j
        knee = (foot - 14j) / 2 + 1 - foot.imag / 2 * self._effort
        ankle = self._feet + complex(foot.real * self.facing, foot.imag)
        brush.span(limb, self._joint(-14j), self._joint(knee), 7.5, tint)
        brush.span(limb, self._joint(knee), ankle, 7, tint)
        boot = brush.art("explorer/boot", 16)
        brush.put(boot, ankle + self.facing, 11 + 10j, 0, tint, self.facing < 0)
        swing = math.cos(phase) * self._effort * (1 - self._airborne)
        raised = self._airborne * (1.6 + self._fall / 1000)  # arms fly up in a fall
        hand = -27j + cmath.rect(10, math.pi / 2 - swing + raised)
        brush.span(limb, self._joint(-27j), self._joint(hand), 6.5, tint)

    def _joint(self, local: complex) -> complex:
        bob = abs(math.sin(self.steps * math.pi)) * 2.5 * self._effort * (1 - self._airborne)
        breath = math.sin(self._seconds * 2.6) * 0.02
        return self._feet + complex(
            local.real * self.facing, local.imag * (1 - self.squash + breath) - bob
        )
