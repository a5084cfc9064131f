"""What each TOML table may hold. Lengths are in world units (u), one pixel at normal zoom."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Annotated, NamedTuple

from game.content.schema import Between, Positive

Level = Annotated[int, Between(0, 255)]
Colour = tuple[Level, Level, Level]
ArtUnits = Annotated[float, Between(-100, 100)]
Nozzle = tuple[ArtUnits, ArtUnits, ArtUnits]  # x, y, width
LEAST_SHARE = -0.9
Share = Annotated[float, Between(LEAST_SHARE, 10)]
Fraction = Annotated[float, Between(0, 1)]
# Nothing may reach, or fly in a tick, from one system to the next, or swamp the collision grid.
Reach = Annotated[float, Between(1, 5000)]
Speed = Annotated[float, Between(0, 5000)]
Units = Annotated[int, Between(0, 10_000)]  # of a good
Goods = Mapping[str, Annotated[int, Between(1, 10_000)]]
BONUSES = {
    "tax": "tax",
    "research": "research",
    "growth": "colony growth",
    "building": "building speed",
    "upkeep": "upkeep",
    "boarding": "boarding speed",
}


class WeaponKind(IntEnum):
    CANNON = 0
    BEAM = 1
    MISSILE = 2
    POINT_DEFENCE = 3
    MINING = 4


@dataclass(frozen=True, slots=True)
class Good:
    """What is mined, made and traded."""

    id: str
    name: str
    price: Positive  # credits a unit, at a port that is half full
    colour: Colour
    mined: bool = False
    appetite: Annotated[float, Between(0, 100)] = 0.0  # units a meal, for each population
    wanted_from: int = 0  # the population at which a colony starts to want it


@dataclass(frozen=True, slots=True)
class Hull:
    """The body of a ship or a station."""

    id: str
    name: str
    radius: Annotated[float, Between(1, 300)]
    mass: Positive  # tonnes; decides who gives way in a collision
    hull: Positive
    slots: Annotated[int, Between(0, 16)]
    sensor_range: Reach
    signature: Annotated[float, Between(0.01, 10)]
    cost: Units = 0  # alloy to build it
    price: int = 0
    parts: Goods = field(default_factory=dict)
    tech: str | None = None
    armour: float = 0.0  # taken off each hit on the hull
    cargo: Units = 0
    thrust: Speed = 0.0  # u/s²; none makes it a station
    top_speed: Speed = 0.0  # u/s
    cruise_speed: Speed = 0.0
    turn_rate: Annotated[float, Between(0, 1080)] = 0.0  # degrees a second
    nozzles: tuple[Nozzle, ...] = ()
    art: str | None = None  # a drawing to borrow, in place of art/hulls/<id>.svg


@dataclass(frozen=True, slots=True)
class Gun:
    """What a module fires."""

    kind: WeaponKind
    damage: Positive
    reload: Annotated[float, Between(0.03, 3600)]  # seconds
    range: Reach
    speed: Speed = 0.0  # u/s; none crosses the whole range at once
    arc: Annotated[float, Between(0, 180)] = 20.0  # degrees to either side of the nose
    spread: Annotated[float, Between(0, 90)] = 0.0  # degrees to either side of the aim
    against_shields: Positive = 1.0  # multiplies the damage


@dataclass(frozen=True, slots=True)
class Recipe:
    """One batch of a module's work."""

    seconds: Annotated[int, Between(1, 3600)]
    takes: Goods = field(default_factory=dict)
    makes: Goods = field(default_factory=dict)
    research: int = 0


@dataclass(frozen=True, slots=True)
class Module:
    """What fills a slot of a hull."""

    id: str
    name: str
    price: int = 0
    parts: Goods = field(default_factory=dict)
    tech: str | None = None
    icon: str | None = None  # a module with one is for stations, and any other for ships
    shield: float = 0.0
    recharge: float = 0.0  # shield points a second
    armour: float = 0.0
    cargo: Units = 0
    sensor_range: Annotated[float, Between(0, 5000)] = 0.0
    speed: Annotated[float, Between(0, 2)] = 0.0  # a share added to thrust and to both speeds
    stealth: Annotated[float, Between(0, 0.9)] = 0.0  # a share taken off the signature
    tax: Annotated[float, Between(0, 10)] = 0.0  # a share added to its colony's
    builds_ships: bool = False
    founds: bool = False  # builds stations
    wonder: bool = False  # a stage of the Beacon
    gun: Gun | None = None
    recipes: tuple[Recipe, ...] = ()
    recycles: bool = False  # its recipes may turn a good back into what that was made from
    role: str | None = None  # one that it fits a ship for

    @property
    def makes_a_port(self) -> bool:
        return bool(self.recipes) or self.builds_ships


@dataclass(frozen=True, slots=True)
class Design:
    """A hull with its modules."""

    id: str
    name: str
    hull: str
    modules: tuple[str, ...]
    price: int = 0  # with the parts, what founding a station takes; a ship's come from its pieces
    parts: Goods = field(default_factory=dict)
    role: str | None = None  # what a new ship does, in place of what its modules suggest


@dataclass(frozen=True, slots=True)
class Tech:
    """A step of research."""

    id: str
    name: str
    branch: str
    cost: Annotated[int, Between(1, 1_000_000)]
    needs: tuple[str, ...] = ()
    bonus: Mapping[str, Share] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class PlanetKind:
    """A kind of world, to be settled."""

    id: str
    name: str
    population: Annotated[int, Between(1, 100)]
    tech: str | None = None
    art: str | None = None  # the stock kind that it looks like


@dataclass(frozen=True, slots=True)
class Temperament:
    """How an empire rules, and what it is good at."""

    name: str
    motto: str
    goodwill: Annotated[int, Between(-100, 100)]
    aggression: Fraction
    fleet_share: Fraction
    expansion: Annotated[float, Between(0.1, 10)]
    branch: str
    bonus: Mapping[str, Share] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Banner:
    """A faction's identity."""

    id: str
    name: str
    colour: Colour
    ship_names: tuple[str, ...]
    outlaw: bool = False
    temperament: Temperament | None = None
    emblem: str | None = None  # a drawing to borrow, in place of art/emblems/<id>.svg


@dataclass(frozen=True, slots=True)
class Content:
    """All the definitions, each by its id."""

    goods: Mapping[str, Good]
    hulls: Mapping[str, Hull]
    modules: Mapping[str, Module]
    designs: Mapping[str, Design]
    factions: Mapping[str, Banner]
    techs: Mapping[str, Tech]
    planets: Mapping[str, PlanetKind]

    @property
    def empires(self) -> list[Banner]:
        return [banner for banner in self.factions.values() if banner.temperament]


class Kind(NamedTuple):
    definition: type
    most: int


KINDS = {  # each is a file, and a field of `Content`
    "goods": Kind(Good, 40),
    "hulls": Kind(Hull, 500),
    "modules": Kind(Module, 500),
    "designs": Kind(Design, 500),
    "factions": Kind(Banner, 30),  # each is a bit of an int32, as are nature and the sign
    "techs": Kind(Tech, 200),
    "planets": Kind(PlanetKind, 40),
}
