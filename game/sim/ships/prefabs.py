"""A ship is its hull plus the sum of its modules."""

import math
from collections.abc import Sequence

from game.content.definitions import Content, Gun, Hull, Module, WeaponKind
from game.ecs import Entity, World
from game.sim.clock import STEP, ticks
from game.sim.combat.components import Armament, Health, Weapon
from game.sim.economy.components import Cargo, Port
from game.sim.economy.rules import ALLOY
from game.sim.factions import Faction, Relations
from game.sim.motion.components import POD, SOLID, Collider, Engine, Helm, Position, Spin, Velocity
from game.sim.pilots.components import Autonomous, Course, Job
from game.sim.points import direction
from game.sim.sensors.components import Detectable, Detector
from game.sim.ships.components import Register, Ship, Shipyard

RADIANS = math.pi / 180
SIDEARMS = (WeaponKind.POINT_DEFENCE, WeaponKind.MINING)  # they do not make a ship a fighter


def spawn_ship(
    world: World,
    design_id: str,
    faction: int,
    at: complex,
    job: Job,
    *,
    facing: complex = 1 + 0j,
    name: str = "",
) -> Entity:
    content = world.resource(Content)
    design = content.designs[design_id]
    hull, modules = content.hulls[design.hull], [content.modules[each] for each in design.modules]
    guns = [module.gun for module in modules if module.gun]
    ship = world.spawn(
        Ship(design_id, name or _next_name(world, faction)),
        Faction(faction),
        Position(at, facing),
        Velocity(),
        Spin(),
        Engine(hull.thrust, hull.top_speed, hull.cruise_speed, hull.turn_rate * RADIANS),
        _collider(hull),
        _health(hull, modules),
        _armament(guns),
        Cargo(hull.cargo + sum(module.cargo for module in modules)),
        Detector(hull.sensor_range + math.fsum(module.sensor_range for module in modules)),
        Detectable(hull.signature, hull.signature, seen_by=1 << faction),
        Helm(),
        Course(goal=at),
        job,
        Autonomous(),
        *_industry(modules),
    )
    for number, gun in enumerate(guns):
        world.spawn(_weapon(ship, gun, _mount(hull, number, len(guns))))
    return ship


def _next_name(world: World, faction: int) -> str:
    named, names = (
        world.resource(Register).named,
        world.resource(Relations).banners[faction].ship_names,
    )
    lap, place = divmod(named.get(faction, 0), len(names))
    named[faction] = named.get(faction, 0) + 1
    return f"{names[place]} {lap + 1}" if lap else names[place]


def _collider(hull: Hull) -> Collider:
    if not hull.thrust:
        return Collider(hull.radius)
    return Collider(hull.radius, seeks=SOLID | POD, inverse_mass=1 / hull.mass)


def _health(hull: Hull, modules: Sequence[Module]) -> Health:
    shield = math.fsum(module.shield for module in modules)
    armour = hull.armour + math.fsum(module.armour for module in modules)
    recharge = math.fsum(module.recharge for module in modules)
    return Health(hull.hull, hull.hull, armour, shield, shield, recharge)


def _speed(gun: Gun) -> float:
    return gun.speed or gun.range / STEP


def _armament(guns: Sequence[Gun]) -> Armament:
    main = [gun for gun in guns if gun.kind not in SIDEARMS]
    aimed = [gun for gun in main or guns if gun.kind != WeaponKind.MISSILE] or guns
    return Armament(
        firepower=math.fsum(gun.damage / gun.reload for gun in main),
        reach=min((gun.range for gun in aimed), default=0.0),
        shot_speed=min(map(_speed, aimed), default=1.0),
    )


def _mount(hull: Hull, number: int, count: int) -> complex:
    """Guns stand in a row across the bow."""
    return hull.radius * complex(0.45, (2 * number + 1 - count) / count * 0.7)


def _weapon(ship: Entity, gun: Gun, mount: complex) -> Weapon:
    return Weapon(
        ship=ship,
        mount=mount,
        kind=gun.kind,
        damage=gun.damage,
        against_shields=gun.against_shields,
        reload=ticks(gun.reload),
        range=gun.range,
        speed=_speed(gun),
        arc=direction(gun.arc).real if gun.arc < 180 else -2.0,  # clear of rounding, dead astern
        spread=gun.spread * RADIANS,
    )


def _industry(modules: Sequence[Module]) -> list[object]:
    recipes = tuple(recipe for module in modules for recipe in module.recipes)
    builds = any(module.builds_ships for module in modules)
    needs = [good for recipe in recipes for good in recipe.takes] + [ALLOY] * builds
    products = [good for recipe in recipes for good in recipe.makes if good not in needs]
    port = Port(recipes, buys=tuple(dict.fromkeys(needs)), sells=tuple(dict.fromkeys(products)))
    return [port, Shipyard()] if builds else [port] if recipes else []
