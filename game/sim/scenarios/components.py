from dataclasses import dataclass

from game.ecs import Entity


@dataclass(frozen=True, slots=True)
class Capital:
    """Its faction loses the match with it."""


@dataclass(frozen=True, slots=True)
class Relay:
    """While it stands, the shield of its ward refills at once."""

    ward: Entity


@dataclass(slots=True)
class Warlord:
    """A stronghold that calls in raids from outside the system, each stronger than the last."""

    next_at: int  # tick
    scale: float
    raids: int = 0


@dataclass(slots=True)
class Onslaught:
    """Waves of pirates without end, each stronger than the last."""

    next_at: int  # tick
    scale: float = 1.0
    wave: int = 0
    ships: int = 0  # in the present wave, when it came
    cleared: bool = False
    since: int = 0  # the tick at which the wave came, or was cleared
