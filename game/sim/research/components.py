from dataclasses import dataclass, field


@dataclass(slots=True)
class Science:
    known: list[str] = field(default_factory=list)
    plan: list[str] = field(default_factory=list)  # in an order in which they can be learned
    points: float = 0.0  # none are lost by changing the plan, or by having none


class Sciences(dict[int, Science]):
    """By faction."""
