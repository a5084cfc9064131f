"""From world units to device pixels, and the feel of following a ship."""

import math

import numpy as np

from game.client.display import FIRST_SIZE, Display
from game.sim.vectors import Floats, Mask, Vectors, axes

ICON_ZOOM = 0.3  # any further out, and ships are drawn as icons
GLIDE, LEAD_EASING, ZOOM_EASING, SHAKE_DECAY = 6.0, 2.5, 7.0, 7.0  # each per second
STRONGEST_SHAKE = 14.0
SWAY = (71.0, 53.0)  # radians a second, across and down: out of step, so a shake never repeats
LONGEST_GLIDE = 35_000.0  # u; anything further is in another system


def eased(rate: float, dt: float) -> float:
    """The share of a gap to close in this frame, the same over time at any frame rate."""
    return 1 - math.exp(-rate * dt)


class Camera:
    def __init__(self, display: Display, at: complex = 0j, zoom: float = 1.0) -> None:
        self.display, self.centre, self.zoom = display, at, zoom
        self._subject: object = None
        self._behind = self._lead = 0j
        self._shake = self._seconds = 0.0
        self._measure()

    def follow(self, subject: object, at: complex, lead: complex, zoom: float, dt: float) -> None:
        """Holds exactly to one subject, and glides when given another."""
        if subject != self._subject:
            behind = self.centre - at - self._lead
            self._behind = 0j if self._subject is None or self._cuts(behind) else behind
            self._subject = subject
        self._behind *= 1 - eased(GLIDE, dt)
        self._lead += (lead - self._lead) * eased(LEAD_EASING, dt)
        self._shake *= 1 - eased(SHAKE_DECAY, dt)
        self._seconds += dt
        jolt = complex(*(math.sin(self._seconds * rate) for rate in SWAY)) * self._shake
        self.centre = at + self._lead + self._behind + jolt
        self.zoom *= (zoom / self.zoom) ** eased(ZOOM_EASING, dt)
        self._measure()

    def ease_to(self, at: complex, zoom: float, dt: float) -> None:
        """Centre and span close at one rate, which holds a zoom's fixed point still on screen."""
        share = 1.0 if self.display.reduced_motion else eased(ZOOM_EASING, dt)
        self._subject, self._shake = "nothing", 0.0
        self.centre += (at - self.centre) * (1 if self._cuts(at - self.centre) else share)
        self.zoom = 1 / (1 / self.zoom + (1 / zoom - 1 / self.zoom) * share)
        self._measure()

    def shake(self, strength: float) -> None:
        if not self.display.reduced_motion:
            self._shake = min(max(self._shake, strength), STRONGEST_SHAKE)

    @property
    def shows_icons(self) -> bool:
        return self.zoom < ICON_ZOOM

    def to_screen(self, at: complex) -> complex:
        return (at - self.centre) * self.scale + self.middle

    def all_to_screen(self, at: Vectors) -> Vectors:
        return (at - self.centre) * self.scale + self.middle

    def to_world(self, pixel: complex) -> complex:
        return (pixel - self.middle) / self.scale + self.centre

    def sees(self, at: Vectors, margin: Floats | float) -> Mask:
        gaps, half = np.abs(axes(at - self.centre)), self.middle / self.scale
        return (gaps[..., ::2] < half.real + margin) & (gaps[..., 1::2] < half.imag + margin)

    def sees_one(self, at: complex, margin: float) -> bool:
        offset, half = at - self.centre, self.middle / self.scale
        return abs(offset.real) < half.real + margin and abs(offset.imag) < half.imag + margin

    def _cuts(self, way: complex) -> bool:
        return self.display.reduced_motion or abs(way) > LONGEST_GLIDE

    @property
    def magnification(self) -> float:
        """Every window shows the same area of space. Never kept, since a zoom is fitted by it."""
        return math.sqrt(self.display.width * self.display.height / math.prod(FIRST_SIZE))

    def _measure(self) -> None:
        self.scale = self.zoom * self.magnification
        self.middle = complex(self.display.width, self.display.height) / 2


class Vantage:
    """Where a camera was when something was last worked out for it."""

    def __init__(self, stretch: float) -> None:
        self._stretch, self._place = stretch, (0j, 0.0, 0j)

    def follow(self, camera: Camera, slide: float) -> tuple[complex, float, complex]:
        """Its centre, scale and middle. They stand until it goes `slide` u, or zooms enough."""
        centre, scale, middle = self._place
        slid = abs(camera.centre - centre) > slide or camera.middle != middle
        if slid or abs(camera.scale - scale) > camera.scale * self._stretch:
            self._place = camera.centre, camera.scale, camera.middle
        return self._place
