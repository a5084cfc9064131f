from dataclasses import dataclass
from enum import StrEnum

from game.ecs import NOBODY, Entity
from game.sim.words import Words


class Kind(StrEnum):
    DELIVER = "deliver"
    ESCORT = "escort"
    BOUNTY = "bounty"
    SURVEY = "survey"


@dataclass(slots=True)
class Contract:
    kind: Kind
    task: Words
    cause: Words
    reward: int
    at: complex  # where it was last known to be
    subject: Entity = NOBODY  # the port, the ward or the wanted
    good: str = ""
    units: int = 0  # still to be delivered
    ends_at: int = 0  # tick
