"""What each TOML table may hold. Lengths are in world units (u), one pixel at normal zoom."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Annotated

from game.content.schema import Between, Positive

Level = Annotated[int, Between(0, 255)]
Colour = tuple[Level, Level, Level]
ArtUnits = Annotated[float, Between(-100, 100)]
Nozzle = tuple[ArtUnits, ArtUnits, ArtUnits]  # x, y, width


class WeaponKind(IntEnum):
    CANNON = 0
    BEAM = 1
    MISSILE = 2
    POINT_DEFENCE = 3
    MINING = 4


@dataclass(frozen=True, slots=True)
class Good:
    id: str
    name: str
    price: Positive  # credits a unit, at a port that is half full
    colour: Colour


@dataclass(frozen=True, slots=True)
class Hull:
    id: str
    name: str
    radius: Positive
    mass: Positive  # tonnes; decides who gives way in a collision
    hull: Positive
    slots: int
    sensor_range: Positive
    signature: Positive
    cost: int = 0  # alloy to build it
    armour: float = 0.0  # taken off each hit on the hull
    cargo: int = 0
    thrust: float = 0.0  # u/s²; none makes it a station
    top_speed: float = 0.0  # u/s
    cruise_speed: float = 0.0
    turn_rate: float = 0.0  # degrees a second
    nozzles: tuple[Nozzle, ...] = ()


@dataclass(frozen=True, slots=True)
class Gun:
    kind: WeaponKind
    damage: Positive
    reload: Positive  # seconds
    range: Positive
    speed: float = 0.0  # u/s; none crosses the whole range at once
    arc: Annotated[float, Between(0, 180)] = 20.0  # degrees to either side of the nose
    spread: float = 0.0  # degrees to either side of the aim
    against_shields: Positive = 1.0  # multiplies the damage


@dataclass(frozen=True, slots=True)
class Recipe:
    seconds: Annotated[int, Between(1, 3600)]
    takes: Mapping[str, int] = field(default_factory=dict)
    makes: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Module:
    id: str
    name: str
    shield: float = 0.0
    recharge: float = 0.0  # shield points a second
    armour: float = 0.0
    cargo: int = 0
    sensor_range: float = 0.0
    builds_ships: bool = False
    gun: Gun | None = None
    recipes: tuple[Recipe, ...] = ()


@dataclass(frozen=True, slots=True)
class Design:
    id: str
    name: str
    hull: str
    modules: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Banner:
    """A faction's identity."""

    id: str
    name: str
    colour: Colour
    ship_names: tuple[str, ...]
    outlaw: bool = False


@dataclass(frozen=True, slots=True)
class Content:
    goods: Mapping[str, Good]
    hulls: Mapping[str, Hull]
    modules: Mapping[str, Module]
    designs: Mapping[str, Design]
    factions: Mapping[str, Banner]
