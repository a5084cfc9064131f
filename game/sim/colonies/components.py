from dataclasses import dataclass, field


@dataclass(slots=True)
class Colony:
    planet: str  # its kind
    population: int = 1
    growth: float = 0.0  # toward the next, from -1 to 1
    served: list[str] = field(default_factory=list)  # the goods that it had at its last meal
