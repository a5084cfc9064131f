from itertools import compress

from game.ecs import World
from game.sim.clock import now, ticks
from game.sim.combat.events import Destroyed
from game.sim.fleets.components import Squadron
from game.sim.fleets.rules import choose_flagship, form_up, lead_job, release, squadron_of
from game.sim.galaxy.rules import systems_at
from game.sim.motion.components import Position

REVIEW_PERIOD = ticks(2)


def strike_from_the_roll(world: World, event: Destroyed) -> None:
    """A lost flagship's orders pass to the next."""
    if squadron_of(world, event.entity):
        release(world, [event.entity])


def review_fleets(world: World, dt: float) -> None:
    tick = now(world)
    for entity, fleet in world.each(Squadron):
        if (tick + entity) % REVIEW_PERIOD == 0:
            systems = systems_at(world.get_many(fleet.ships, Position.xy))
            present = list(compress(fleet.ships, systems == systems[0]))
            if (flagship := choose_flagship(world, present)) != fleet.ships[0]:
                form_up(world, fleet, flagship, lead_job(world, fleet))
