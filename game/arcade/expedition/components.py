from dataclasses import dataclass
from enum import StrEnum

from game.ecs import NOBODY, Columns, Flag, Float, Int, Ref, Vector
from game.sim.clock import LONG_AGO


class Piece(StrEnum):
    """An object component: which part of a level this is."""

    GROUND = "ground"
    ROOF = "roof"
    LEDGE = "ledge"
    LOFT = "loft"  # a ledge off the way, for those who want its relic
    CRUMBLING = "crumbling"
    PLATFORM = "platform"
    SPRING = "spring"
    PIT = "pit"
    FENCE = "fence"
    LANTERN = "lantern"
    EXIT = "exit"


class Explorer(Columns):
    lantern: Vector  # where a fall into a pit leads back to
    ground: Ref = Ref(NOBODY)  # what was last stood on
    grounded_at: Int = Int(LONG_AGO)  # tick
    carried: Vector = Vector(0j)  # the velocity of the ground
    pace: Float = Float(0.0)  # u/s along it
    rising: Flag = Flag(False)  # in a jump that letting go would cut short
    thrown: Float = Float(0.0)  # u/s upward, from the next tick


class Shuttle(Columns):
    """A platform that eases from `start` to `start + travel` and back."""

    start: Vector
    travel: Vector
    period: Int  # ticks


class Rover(Columns):
    """A hazard that keeps its speed, and turns back at each wall."""

    velocity: Vector


@dataclass(slots=True)
class Crumbling:
    trodden_at: int = LONG_AGO  # tick
