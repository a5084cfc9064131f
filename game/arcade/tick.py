"""One tick of each mode: every system, in order, and every rule that answers an event."""

from functools import partial

from game.arcade import touches
from game.arcade.components import Bag
from game.arcade.debris import systems as debris
from game.arcade.debris.components import Storm
from game.arcade.events import Collected, Hurt
from game.arcade.expedition import explorer, machinery
from game.ecs import Schedule, World
from game.ecs.schedule import System
from game.sim.clock import Clock, advance_clock
from game.sim.dice import Dice
from game.sim.motion import boxes
from game.sim.motion import systems as motion
from game.sim.motion.events import Blocked, Collided


def expedition_rules(seed: int) -> tuple[World, Schedule]:
    world = _new_world(seed)
    on = world.events.subscribe
    on(Blocked, partial(explorer.land, world))
    on(Blocked, partial(machinery.rebound, world))
    on(Collided, partial(explorer.reach_places, world))
    on(Hurt, partial(explorer.flinch, world))
    return world, _new_schedule(
        machinery.drive_platforms,
        machinery.drive_hazards,
        machinery.crumble_ledges,
        explorer.run,
        explorer.throw,
        explorer.jump,
        motion.apply_gravity,
    )


def debris_rules(seed: int) -> tuple[World, Schedule]:
    world = _new_world(seed, Storm())
    world.events.subscribe(Collided, partial(debris.smash_blocks, world))
    world.events.subscribe(Collected, partial(debris.raise_shield, world))
    return world, _new_schedule(debris.steer, debris.blow, debris.send_rows)


def _new_world(seed: int, *resources: object) -> World:
    world = World(Clock(), Dice(seed), Bag(), *resources)
    world.events.subscribe(Collided, partial(touches.suffer_hazards, world))
    world.events.subscribe(Collided, partial(touches.collect_prizes, world))
    return world


def _new_schedule(*forces: System) -> Schedule:
    """Movement comes last, as in the 4X, so that frames are drawn between ticks in the same way."""
    return Schedule(
        forces,
        [boxes.stop_at_walls],
        [boxes.detect_box_collisions],
        [motion.apply_velocity, advance_clock],
    )
