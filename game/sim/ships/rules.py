"""What a design adds up to."""

import math
from collections import Counter
from typing import NamedTuple

from game.content.definitions import Content, Design, Goods, Module, WeaponKind
from game.ecs import Entity, World
from game.sim.economy.rules import ALLOY
from game.sim.factions import owner_of
from game.sim.refusals import RefusedError
from game.sim.sensors.rules import can_see
from game.sim.ships.components import Ship
from game.sim.words import say

SIDEARMS = (WeaponKind.POINT_DEFENCE, WeaponKind.MINING)  # they do not make a ship a fighter
SECONDS_A_UNIT = 0.8  # to build with a unit of any good
SLOWEST_WARSHIP = 145.0  # u/s; a slower hull with guns is still a merchant
HAULER_HOLD = 40


class Bill(NamedTuple):
    price: int
    goods: Goods

    @property
    def seconds(self) -> float:
        return sum(self.goods.values()) * SECONDS_A_UNIT


def modules_of(content: Content, design: Design) -> list[Module]:
    return [content.modules[module] for module in design.modules]


def bill_for(content: Content, design: Design) -> Bill:
    hull, modules = content.hulls[design.hull], modules_of(content, design)
    goods = Counter({ALLOY: hull.cost})
    for parts in (hull.parts, *(module.parts for module in modules)):
        goods.update(parts)
    return Bill(hull.price + sum(module.price for module in modules), dict(+goods))


def firepower_of(modules: list[Module]) -> float:
    guns = [module.gun for module in modules if module.gun]
    return math.fsum(gun.damage / gun.reload for gun in guns if gun.kind not in SIDEARMS)


def hold_of(content: Content, design: Design) -> int:
    return content.hulls[design.hull].cargo + sum(
        each.cargo for each in modules_of(content, design)
    )


def callings(content: Content, design: Design) -> list[str]:
    """The roles that it names or that its modules fit it for, the most particular first."""
    hull, modules = content.hulls[design.hull], modules_of(content, design)
    hold, armed = hold_of(content, design), firepower_of(modules) > 0
    lasers = any(module.gun and module.gun.kind == WeaponKind.MINING for module in modules)
    fits = [
        ("builder", any(module.founds for module in modules)),
        ("miner", lasers and hold > 0),
        ("station defence", armed and hull.top_speed > SLOWEST_WARSHIP),
        ("trader", hold >= HAULER_HOLD),
        ("station defence", armed),
        ("scout", True),
    ]
    named = filter(None, (design.role, *(module.role for module in modules)))
    return list(dict.fromkeys([*named, *(role for role, fit in fits if fit)]))


def require_ours(world: World, faction: int, ship: Entity) -> None:
    """Another's ship that is out of sight is as good as gone: a refusal must not give it away."""
    if not (
        world.has(ship, Ship)
        and (owner_of(world, ship) == faction or can_see(world, faction, ship))
    ):
        raise RefusedError(say("That ship is gone"))
    if owner_of(world, ship) != faction:
        raise RefusedError(say("{name} is not one of your ships", name=world.get(ship, Ship).name))
