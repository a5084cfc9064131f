"""What a role hands back."""

from enum import StrEnum
from typing import NamedTuple

from game.ecs import NOBODY, Entity
from game.sim.words import Words, say


class Stance(StrEnum):
    CAUTIOUS = "cautious"
    STEADY = "steady"
    AGGRESSIVE = "aggressive"


class Place(NamedTuple):
    entity: Entity
    name: str
    at: complex
    radius: float


class Deal(NamedTuple):
    """A haul. While a decision holds one, both ends are reserved, and no longer than that."""

    good: str
    units: int
    source: Place
    buyer: Place
    margin: int  # credits a unit
    loaded: bool
    urgent: bool = False  # the buyer is ours, and short of it


class Transfer(NamedTuple):
    port: Entity
    good: str
    units: int  # negative to unload


class Decision(NamedTuple):
    state: str
    reason: Words
    goal: complex | None = None  # a point, or a place beside `follow`; None stays put
    follow: Entity = NOBODY
    standoff: float = 0.0  # how far from the goal to stay
    orbit: float = 0.0  # the share of top speed at which to circle it; the sign is the way round
    hurry: bool = False
    dark: bool = False
    target: Entity = NOBODY
    fire: bool = False
    deal: Deal | None = None
    transfer: Transfer | None = None
    done: bool = False  # ends an errand; a standing job goes on
    note: int = 0  # for the role's own use, such as which waypoint is next
    claim: complex | None = None  # a place that other ships of its faction should leave to it
    rest: float = 0.0  # seconds for which it need not be asked again, unless an enemy comes near
    skirt: bool = False  # it crosses a system by its edge, clear of the stations


REPORTING = Decision("reporting", say("Reporting for duty"))
