"""The few choices that define a match."""

from dataclasses import replace
from typing import NamedTuple

from game.match.options import LineUp, Options
from game.sim.edition import FIRST_EDITION

SCALES = {"small": 0.6, "standard": 1.0, "huge": 2.0}
SYSTEMS = {0.6: 12, 1.0: 24, 2.0: 64}  # by scale
FIGHTS = ("skirmish", "battle", "waves")  # in one system, with no empires
UNDER_WAY = {"midgame": (24, 400, 14), "huge": (64, 2000, 32)}  # systems, ships, rocks in a belt


class Origin(NamedTuple):
    """With the player's orders, this is all that a replay needs."""

    scenario: str
    seed: int
    scale: float
    played: bool
    line_up: LineUp
    edition: int = FIRST_EDITION  # of the rules; the earliest saves name none

    def as_options(self, others: Options) -> Options:
        size = min(SCALES, key=lambda name: abs(SCALES[name] - self.scale))
        return replace(
            others, scenario=self.scenario, seed=self.seed, size=size, line_up=self.line_up
        )
