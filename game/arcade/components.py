"""What both modes are made of."""

from dataclasses import dataclass
from enum import IntEnum

from game.ecs import Columns, Flag, Float, Int
from game.sim.clock import LONG_AGO

# Layers of boxes, beside motion's SOLID. A fence stops hazards, and lets the player by.
FENCE, HAZARD, PRIZE, PIT, LANTERN, EXIT = 2, 4, 8, 16, 32, 64
LIVES = 3


class Treasure(IntEnum):
    SHARD = 0
    RELIC = 1
    SHIELD = 2


class Hands(Columns):
    """The player's controls, as held during this tick."""

    steer: Float = Float(0.0)  # from -1 on the left to 1 on the right
    jump: Flag = Flag(False)
    pressed_at: Int = Int(LONG_AGO)  # the tick of a press of jump that has not been used


class Lives(Columns):
    left: Int = Int(LIVES)
    safe_until: Int = Int(0)  # tick


class Prize(Columns):
    kind: Int


@dataclass(slots=True)
class Bag:
    score: int = 0
    shards: int = 0
    relics: int = 0
    chain: int = 0  # shards taken in quick succession
    chained_at: int = LONG_AGO  # tick
