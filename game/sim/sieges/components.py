from dataclasses import dataclass

from game.sim.factions import NATURE


@dataclass(slots=True)
class Siege:
    """On a disabled station."""

    boarder: int = NATURE
    progress: float = 0.0  # from 0 to 1
    contested: bool = False
    quiet: int = 0  # seconds with no enemy near
