from dataclasses import dataclass, field

from game.ecs import Columns, Int


class Upkeep(Columns):
    worth: Int  # the credits that building it cost; upkeep is a share of them


@dataclass(slots=True)
class Treasury:
    credits: int = 0
    flows: dict[str, int] = field(default_factory=dict)  # totals since the start, by cause
    paydays: list[dict[str, int]] = field(default_factory=list)  # the flows at each recent one
    set_aside: int = 0  # credits that governors leave alone


class Treasuries(dict[int, Treasury]):
    """By faction."""
