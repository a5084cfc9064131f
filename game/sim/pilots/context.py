"""What a role is told. Everything here is read-only, and limited to what its faction knows."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

from game.ecs import Entity
from game.sim.pilots.decision import Decision, Place, Stance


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
    disabled: bool = False


class Market(NamedTuple):
    """A port that will deal with us. Other ships' reservations are already counted."""

    place: Place
    capacity: int
    for_sale: Mapping[str, int]
    room: Mapping[str, int]
    stock: Mapping[str, int]
    short: Mapping[str, int]  # what it lacks for its work, if it is ours
    glut: Sequence[str]  # what it sells cheaply


class Prospect(NamedTuple):
    """A system, or a derelict or ruin, that no other scout is making for."""

    place: Place
    unseen_for: float  # seconds; infinite if it has never been visited


class Groundwork(NamedTuple):
    """A station that has been ordered, and that no other builder has taken on."""

    place: Place
    goods: Mapping[str, int]


class Lane(NamedTuple):
    """A route on which an enemy is hauling goods now."""

    start: Place
    end: Place
    units: int


class Intel(Protocol):
    """Look-ups that cost more, and so are made only when a role asks."""

    def markets(self) -> Sequence[Market]: ...
    def usual_price(self, good: str) -> float: ...
    def trip(self, start: complex, end: complex) -> float:
        """How far it is to fly, through any gates on the way."""

    def havens(self) -> Sequence[Place]:
        """The nearest ports that will deal with us."""

    def minerals(self) -> Sequence[str]: ...

    def belts(self, good: str | None = None) -> Sequence[Place]:
        """Nearest first."""

    def prospects(self) -> Sequence[Prospect]: ...

    def sites(self) -> Sequence[Groundwork]: ...
    def lanes(self) -> Sequence[Lane]: ...
    def locate(self, entity: Entity) -> Place | None: ...
    def nearest_rock(self, within: float, good: str | None = None) -> Place | None: ...
    def nearest_pod(self, within: float) -> Place | None: ...

    def enemies_near(self, at: complex, within: float) -> Sequence[Contact]:
        """Nearest first."""

    def danger(self, start: complex, end: complex) -> float:
        """The strength of the enemies seen along the route."""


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
    stance: Stance = Stance.STEADY


Role = Callable[[Context], Decision]


class Roles(dict[str, Role]):
    """The handlers by name. A `Job` names its role, and nothing else connects the two."""

    def register(self, name: str, role: Role) -> None:
        if name in self:
            raise ValueError(f"a role called {name!r} is already registered")
        self[name] = role
