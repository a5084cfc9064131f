from typing import NamedTuple


class InsightGained(NamedTuple):
    faction: int
    points: float


class TechLearned(NamedTuple):
    faction: int
    tech: str
