"""The player's ships in a steady order, and the ways of choosing one by key."""

import numpy as np

from game.client.render.view import View
from game.ecs import NOBODY, Entity, Rows, World
from game.sim.clock import now, ticks
from game.sim.combat.components import Armament, Health
from game.sim.combat.rules import strength
from game.sim.factions import Faction
from game.sim.galaxy.rules import systems_at
from game.sim.motion.components import Collider, Engine, Position
from game.sim.pilots.rules import helm_of
from game.sim.runs import least_of_each, starts_of_runs
from game.sim.sensors.components import Detectable
from game.sim.ships.rules import SLOWEST_WARSHIP
from game.sim.vectors import Mask, length, squared

UNDER_FIRE = ticks(2)


def fleet(view: View, *, everywhere: bool = False) -> Rows:
    """Those in the camera's system: warships from small to large, then workers, then stations."""
    ships = view.world.select(Position, Faction, Engine, Health, Collider, Armament)
    ours = ships.pick(ships[Faction.number] == view.faction)
    if not everywhere:
        ours = ours.pick(systems_at(ours[Position.xy]) == view.system)
    return ours.pick(
        np.lexsort(
            (ours.entities, ours[Collider.radius], ~warships(ours), ours[Engine.thrust] == 0)
        )
    )


def nearest_of_each_kind(view: View, ships: Rows) -> Rows:
    """Takes the order of `fleet`, in which a kind is a run of one size."""
    kinds = starts_of_runs(ships[Collider.radius].astype(np.int64)).cumsum()
    here = view.place(helm) if (helm := helm_of(view.world)) else view.camera.centre
    return ships.pick(least_of_each(kinds, length(ships[Position.xy] - here)))


def in_trouble(view: View, ships: Rows) -> Mask:
    return ships[Health.struck_at] > now(view.world) - UNDER_FIRE


def next_ship(view: View, ship: Entity, step: int) -> Entity:
    """Stations are passed over; they are a click away."""
    ours = fleet(view)
    if np.count_nonzero(ours[Engine.thrust]) < 2:
        ours = fleet(view, everywhere=True)
    ships = ours.entities[ours[Engine.thrust] > 0].tolist()
    place = ships.index(ship) + step if ship in ships else 0
    return ships[place % len(ships)] if ships else NOBODY


def nearest_ship(view: View, ship: Entity, *, mobile: bool = False) -> Entity:
    others = fleet(view, everywhere=True)
    others = others.pick(others.entities != ship)
    others = others.pick((others[Engine.thrust] > 0) | (not mobile)) or others
    gaps = abs(others[Position.xy] - view.camera.centre)
    return int(others.entities[gaps.argmin()]) if others else NOBODY


def nearest_to_a_fight(view: View, ship: Entity) -> Entity:
    """The other warship that is closest to an enemy ship in sight."""
    ours, others = (
        fleet(view, everywhere=True),
        view.world.select(Position, Faction, Engine, Detectable),
    )
    ours = ours.pick(warships(ours) & (ours.entities != ship))
    enemies = others.pick(
        view.hostile(others) & view.on_sensors(others) & (others[Engine.thrust] > 0)
    )
    if not (ours and enemies):
        return NOBODY
    gaps = squared(ours[Position.xy][:, None] - enemies[Position.xy])
    return int(ours.entities[gaps.min(axis=1).argmin()])


def strength_of(world: World, ships: tuple[Entity, ...]) -> float:
    return float(strength(world.rows(list(filter(world.alive, ships)))).sum())


def warships(ships: Rows) -> Mask:
    return (ships[Armament.firepower] > 0) & (ships[Engine.top_speed] > SLOWEST_WARSHIP)
