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


SKILLS = {
    "easy": Skill(pace=4, builders=1, projects=1, industry=0.45, fleet=0.5, peaceful_minutes=24),
    "normal": Skill(pace=2, builders=1, projects=2, industry=0.85, fleet=0.9, peaceful_minutes=14),
    "hard": Skill(pace=1, builders=2, projects=4, industry=1.1, fleet=1.1, peaceful_minutes=12),
}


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
