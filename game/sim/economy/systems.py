from contextlib import suppress

import numpy as np

from game.content.definitions import Content, Recipe
from game.ecs import Entity, World
from game.sim.clock import TICKS_A_SECOND, now, ticks
from game.sim.combat.components import Health
from game.sim.economy.components import Cargo, Pod, Port
from game.sim.economy.events import Docked, PodCollected
from game.sim.economy.exchange import exchange, quote
from game.sim.economy.ledger import Flow, create, record, use_up
from game.sim.economy.rules import DOCKING_RANGE, overflowing, room_for, stow
from game.sim.factions import Faction, Relations, owner_of
from game.sim.motion.components import POD, Collider, Engine, Lifetime, Position
from game.sim.motion.events import Collided
from game.sim.refusals import RefusedError
from game.sim.research.events import InsightGained
from game.sim.vectors import length

REPAIR_PERIOD = ticks(0.5)
REPAIR_SHARE = 0.04  # of the whole hull, each period
REPAIR_REST = ticks(3)


def run_industry(world: World, dt: float) -> None:
    tick = now(world)
    for entity, port in world.objects(Port).items():
        second, ticks_over = divmod(tick + entity, TICKS_A_SECOND)
        if not ticks_over and not world.get(entity, Health.disabled):
            for recipe in port.recipes:
                if second % recipe.seconds == 0:
                    _work(world, entity, recipe)


def _work(world: World, port: Entity, recipe: Recipe) -> None:
    store = world.get(port, Cargo)
    if not overflowing(recipe, store) and use_up(world, store, recipe.takes, Flow.PROCESSED):
        create(world, store, recipe.makes, Flow.MADE)
        if recipe.research:
            world.events.publish(InsightGained(owner_of(world, port), recipe.research))


def transfer_cargo(world: World, event: Docked) -> None:
    """A role buys on credit, or an empire with none could never earn any."""
    with suppress(RefusedError):
        exchange(world, event.ship, event.port, event.good, quote(world, *event))


def spoil_pods(world: World, dt: float) -> None:
    """Only keeps the ledger: they expire as all else does."""
    pods = world.select(Pod, Lifetime)
    if pods and (pods := pods.pick(pods[Lifetime.ends_at] <= now(world))):
        goods = world.resource(Content).goods
        for good, units in zip(pods[Pod.good].tolist(), pods[Pod.units].tolist(), strict=True):
            record(world, Flow.LOST, list(goods)[good], -units)


def collect_pods(world: World, event: Collided) -> None:
    if not len(touching := (event.found_layer == POD).nonzero()[0]):
        return
    goods = list(world.resource(Content).goods)
    for ship, pod in zip(
        event.seeker[touching].tolist(), event.found[touching].tolist(), strict=True
    ):
        cargo, inside = world.get(ship, Cargo), world.get(pod, Pod.units)
        if units := min(inside, room_for(cargo)):
            good = goods[world.get(pod, Pod.good)]
            stow(cargo, good, units)
            world.set(pod, Pod.units, inside - units)
            world.events.publish(PodCollected(ship, good, units))
            if units == inside:
                world.commands.despawn(pod)


def repair_at_ports(world: World, dt: float) -> None:
    if now(world) % REPAIR_PERIOD:
        return
    ships = world.select(Position, Health, Faction, Engine)
    damaged = ships[Health.hull] < ships[Health.max_hull]
    resting = ships[Health.struck_at] < now(world) - REPAIR_REST
    ships = ships.pick(damaged & resting & (ships[Engine.thrust] > 0))
    ports = world.rows(list(world.objects(Port)))
    ports = ports.pick(~ports[Health.disabled])
    gaps = length(ships[Position.xy][:, None] - ports[Position.xy]) - ports[Collider.radius]
    at_war = world.resource(Relations).hostile[
        ships[Faction.number][:, None], ports[Faction.number]
    ]
    ships = ships.pick(np.flatnonzero(((gaps <= DOCKING_RANGE) & ~at_war).any(axis=1)))
    whole = ships[Health.max_hull]
    ships[Health.hull] = np.minimum(ships[Health.hull] + whole * REPAIR_SHARE, whole)
