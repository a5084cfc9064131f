"""A ship is its hull plus the sum of its modules."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from game.content.definitions import Content, Design, Gun, Hull, Module, WeaponKind
from game.ecs import Entity, World
from game.ecs.columns import AnyColumn
from game.sim.clock import STEP, ticks
from game.sim.combat.components import Armament, Health, Weapon
from game.sim.economy.components import Cargo, Need, Port
from game.sim.economy.rules import ALLOY
from game.sim.edition import Change, Edition
from game.sim.factions import Faction, Relations
from game.sim.finance.components import Upkeep
from game.sim.motion.components import POD, SOLID, Collider, Engine, Helm, Position, Spin, Velocity
from game.sim.pilots.components import Autonomous, Course, Job
from game.sim.points import direction
from game.sim.sensors.components import Detectable, Detector
from game.sim.ships.components import Register, Ship
from game.sim.ships.rules import SIDEARMS, bill_for, firepower_of, hold_of, modules_of

RADIANS = math.pi / 180
INPUTS_IN_STORE = 30  # seconds' worth


def spawn_ship(
    world: World,
    design: Design | str,
    faction: int,
    at: complex,
    job: Job,
    *,
    facing: complex = 1 + 0j,
    name: str = "",
) -> Entity:
    content = world.resource(Content)
    design = content.designs[design] if isinstance(design, str) else design
    hull, modules = content.hulls[design.hull], modules_of(content, design)
    signature = _signature(hull, modules)
    ship = world.spawn(
        Ship(design, name or _next_name(world, faction)),
        Faction(faction),
        Position(at, facing),
        Velocity(),
        Spin(),
        _collider(hull),
        Cargo(hold_of(content, design)),
        Detectable(signature, signature, seen_by=1 << faction),
        Helm(),
        Course(goal=at),
        replace(job, errands=[*job.errands]),  # its own, or one order would move a whole wing
        Autonomous(),
        *outfit(content, design),
    )
    _arm(world, ship, hull, modules)
    return ship


def outfit(content: Content, design: Design) -> list[object]:
    """The components that modules decide."""
    hull, modules = content.hulls[design.hull], modules_of(content, design)
    return [
        _engine(hull, modules),
        _health(hull, modules),
        _armament(modules),
        Detector(hull.sensor_range + math.fsum(module.sensor_range for module in modules)),
        Upkeep(bill_for(content, design).price),
        *_industry(hull, modules),
    ]


def refit(world: World, station: Entity, design: Design) -> None:
    """Of a station or a ship. It keeps its damage, its goods and its needs."""
    content, guns = world.resource(Content), world.select(Weapon)
    hull, modules = content.hulls[design.hull], modules_of(content, design)
    kept: tuple[AnyColumn, ...] = (
        Health.hull,
        Health.shield,
        Health.surrenders,
        Health.disabled,
        Health.struck_at,
    )
    before = [world.get(station, column) for column in kept]
    needs = world.get(station, Port).needs if world.has(station, Port) else {}
    world.despawn_many(guns.entities[guns[Weapon.ship] == station])
    for component in (Ship(design, world.get(station, Ship).name), *outfit(content, design)):
        world.add(station, component)
    for column, value in zip(kept, before, strict=True):
        world.set(station, column, value)
    if needs:
        port = world.get(station, Port)
        port.needs = needs | port.needs
    if world.resource(Edition).has(Change.REFITS_ADD_HOLD_AND_STEALTH):
        world.get(station, Cargo).capacity = hold_of(content, design)
        world.set(station, Detectable.base_signature, _signature(hull, modules))
    _arm(world, station, hull, modules)


def _arm(world: World, ship: Entity, hull: Hull, modules: Sequence[Module]) -> None:
    guns = [module.gun for module in modules if module.gun]
    for number, gun in enumerate(guns):
        world.spawn(_weapon(ship, gun, _mount(hull, number, len(guns))))


def _engine(hull: Hull, modules: Sequence[Module]) -> Engine:
    tuning = 1 + math.fsum(module.speed for module in modules)
    speeds = (hull.thrust * tuning, hull.top_speed * tuning, hull.cruise_speed * tuning)
    return Engine(*speeds, hull.turn_rate * RADIANS)


def _signature(hull: Hull, modules: Sequence[Module]) -> float:
    return hull.signature * math.prod(1 - module.stealth for module in modules)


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


def _armament(modules: list[Module]) -> Armament:
    guns = [module.gun for module in modules if module.gun]
    main = [gun for gun in guns if gun.kind not in SIDEARMS]
    aimed = [gun for gun in main or guns if gun.kind != WeaponKind.MISSILE] or guns
    return Armament(
        firepower=firepower_of(modules),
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


def _industry(hull: Hull, modules: Sequence[Module]) -> list[Port]:
    recipes = tuple(recipe for module in modules for recipe in module.recipes)
    builds = any(module.builds_ships for module in modules)
    if not (recipes or builds or (hull.cargo and not hull.thrust)):
        return []
    inputs: Counter[str] = Counter()
    for recipe in recipes:
        batches = math.ceil(INPUTS_IN_STORE / recipe.seconds)
        inputs.update({good: units * batches for good, units in recipe.takes.items()})
    buys = dict.fromkeys([*inputs, *[ALLOY] * builds])
    sells = dict.fromkeys(good for recipe in recipes for good in recipe.makes)
    return [Port(recipes, tuple(buys), tuple(sells), {Need.INDUSTRY: dict(inputs)})]
