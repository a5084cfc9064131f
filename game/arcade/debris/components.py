from dataclasses import dataclass

from game.ecs import Columns, Int

LANES, LANE = 9, 64.0  # the ship starts at 0, in the middle one
HALF_FIELD = LANES * LANE / 2
HORIZON, BEHIND = -1000.0, 400.0  # y, where things come from and where they are forgotten


class Block(Columns):
    look: Int


@dataclass(slots=True)
class Storm:
    speed: float = 0.0  # u/s
    distance: float = 0.0
    rows: int = 0
    next_row_at: int = 0  # tick
    gap: int = LANES // 2  # the first of the two lanes that the last row left open
    shielded_until: int = 0  # tick
