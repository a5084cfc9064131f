"""What a computer empire is capable of, and what it remembers between turns."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.ecs import NOBODY, Entity


class Skill(NamedTuple):
    """Difficulty changes only how well an empire plays. Its rules and prices are the player's."""

    pace: int  # it takes one turn in this many
    builders: int
    projects: int  # modules on order at once
    industry: float  # times the usual number of refineries and laboratories
    fleet: float  # times its temperament's share of income for warships
    peaceful_minutes: int
    escorts: int  # of each cheap warship, for each dear one; a credit buys less in a small hull
    dawdling: float  # seconds from ordering one station to thinking of the next


# fmt: off
SKILLS = {
    #               pace builders projects industry fleet peaceful escorts dawdling
    "easy":   Skill(4,   1,       1,       0.5,     0.25, 24,      3,      140),
    "normal": Skill(2,   1,       2,       0.85,    0.9,  14,      2,      0),
    "hard":   Skill(1,   2,       4,       0.95,    1.2,  12,      0,      0),
}
# fmt: on


class Saving(NamedTuple):
    price: int
    until: int  # tick; it lapses unless its minister asks again


@dataclass(slots=True)
class Mind:
    """A component, so that it is hashed with the rest of the match."""

    faction: int
    skill: Skill
    serves_a_player: bool = False
    shunned: dict[tuple[str, int], int] = field(default_factory=dict)  # a failed goal, until a tick
    missions: dict[Entity, Entity] = field(default_factory=dict)  # by fleet, what it was sent at
    reserve: Entity = NOBODY  # the fleet that stays at home
    savings: dict[str, Saving] = field(default_factory=dict)  # by purpose, oldest first
