"""Sums ships up as `Contact`s, many at a time."""

import numpy as np

from game.ecs import NOBODY, Entities, Entity, World
from game.sim.clock import now, ticks
from game.sim.combat.components import Health
from game.sim.combat.rules import strength
from game.sim.economy.components import Cargo
from game.sim.economy.rules import load_of
from game.sim.motion.components import Collider, Position, Velocity
from game.sim.pilots.context import Contact
from game.sim.ships.components import Ship

GRUDGE = ticks(4)


def contacts(world: World, entities: Entities) -> dict[Entity, Contact]:
    ids = list(dict.fromkeys(entities.tolist()))
    ships = world.rows(ids)
    recently_hit = ships[Health.struck_at] > now(world) - GRUDGE
    described = map(
        Contact,
        ids,
        [ship.name for ship in world.get_many(ids, Ship)],
        ships[Position.xy].tolist(),
        ships[Velocity.xy].tolist(),
        ships[Collider.radius].tolist(),
        (ships[Health.hull] / ships[Health.max_hull]).tolist(),
        strength(ships).tolist(),
        np.where(recently_hit, ships[Health.attacker], NOBODY).tolist(),
        map(load_of, world.get_many(ids, Cargo)),
        ships[Health.disabled].tolist(),
    )
    return dict(zip(ids, described, strict=True))
