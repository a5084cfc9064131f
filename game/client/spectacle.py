"""What the loop, the debug overlay and the page's state know of whatever is being played."""

from typing import Protocol

from game.ecs import Schedule, World


class Spectacle(Protocol):
    speed: int  # game seconds to a real one

    @property
    def world(self) -> World: ...

    @property
    def schedule(self) -> Schedule: ...

    @property
    def lag(self) -> float:
        """Seconds by which the picture comes before the newest tick."""

    def on_canvas(self, at: complex) -> complex:
        """From world units to interface units."""

    def describe(self) -> dict[str, object]:
        """Its part of `window.farhelm.state()`: at least `tick`, `ships`, `entities` and `helm`."""
