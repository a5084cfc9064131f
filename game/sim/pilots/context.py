"""What a role is told. Everything here is read-only, and limited to what its faction knows."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

from game.ecs import Entity
from game.sim.pilots.decision import Decision, Place


class Contact(NamedTuple):
    entity: Entity
    name: str
    at: complex
    velocity: complex
    radius: float
    hull: float  # the share that is left
    strength: float
    attacker: Entity  # who hit it in the last few seconds, or NOBODY
    load: int  # units of cargo


class Market(NamedTuple):
    """A port that will deal with us. Other ships' reservations are already counted."""

    place: Place
    capacity: int
    for_sale: Mapping[str, int]
    room: Mapping[str, int]


class Lane(NamedTuple):
    """A route on which an enemy is hauling goods now."""

    start: Place
    end: Place
    units: int


class Intel(Protocol):
    """Look-ups that cost more, and so are made only when a role asks."""

    def markets(self) -> Sequence[Market]: ...
    def usual_price(self, good: str) -> float: ...
    def belts(self) -> Sequence[Place]: ...
    def lanes(self) -> Sequence[Lane]: ...
    def locate(self, entity: Entity) -> Place | None: ...
    def nearest_rock(self, within: float) -> Place | None: ...
    def nearest_pod(self, within: float) -> Place | None: ...

    def enemies_near(self, at: complex, within: float) -> Sequence[Contact]:
        """Nearest first."""

    def danger(self, start: complex, end: complex) -> float:
        """The strength of the enemies seen along a straight route."""


class Context(NamedTuple):
    me: Contact
    hold: Mapping[str, int]
    capacity: int
    reach: float  # of its shortest main gun
    turn_rate: float  # radians a second
    mobile: bool
    anchor: Contact | None  # None when it has none, or that one is dead or out of sight
    post: complex
    route: Sequence[complex]
    more_orders: bool  # whether another errand waits behind this one
    enemy: Contact | None  # the nearest in sight
    target: Contact | None  # the ship it last chose, if that is still in sight
    our_strength: float  # of all friends nearby, itself included
    their_strength: float
    last: Decision
    elapsed: float  # seconds in the last decision's state
    luck: float  # from 0 to 1, new each time, for a role that needs to choose at random
    intel: Intel


Role = Callable[[Context], Decision]


class Roles(dict[str, Role]):
    """The handlers by name. A `Job` names its role, and nothing else connects the two."""

    def register(self, name: str, role: Role) -> None:
        if name in self:
            raise ValueError(f"a role called {name!r} is already registered")
        self[name] = role
