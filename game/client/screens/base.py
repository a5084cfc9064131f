"""What the loop asks of a screen."""

from typing import TYPE_CHECKING, NamedTuple, Protocol

from game.client.spectacle import Spectacle
from game.match.options import Options

if TYPE_CHECKING:
    from game.client.render.scene import Scene


class Leave(NamedTuple):
    """Drops the match, for a new one or for the title screen."""

    to_play: Options | None = None


class Screen(Protocol):
    @property
    def scene(self) -> Spectacle: ...

    @property
    def name(self) -> str: ...

    def frame(self, dt: float) -> "Screen | Leave | None":
        """Advances and draws. Returns what comes next, or None to stay."""


class Backed(Screen, Protocol):
    """One that can lend its sky to a menu that it opens."""

    @property
    def scene(self) -> "Scene": ...
