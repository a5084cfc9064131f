"""One tick: every system, in order, and every rule that answers an event."""

from functools import partial

from game.content.definitions import Content
from game.ecs import Schedule, World
from game.sim import tally
from game.sim.clock import Clock, advance_clock
from game.sim.combat import gunnery
from game.sim.combat import systems as combat
from game.sim.combat.events import Destroyed, ShotsFired, ShotsLanded
from game.sim.dice import Dice
from game.sim.economy import systems as economy
from game.sim.economy.events import CargoDelivered, Docked
from game.sim.factions import Relations
from game.sim.motion import collisions, engines
from game.sim.motion import systems as motion
from game.sim.motion.events import Collided
from game.sim.pilots import behaviour, player, steering
from game.sim.pilots.components import Seat
from game.sim.pilots.roles import stock_roles
from game.sim.scenarios import systems as scenarios
from game.sim.scenarios.components import Outcome
from game.sim.sensors import systems as sensors
from game.sim.sensors.events import SightingsChanged
from game.sim.ships import systems as ships
from game.sim.ships.components import Register
from game.sim.ships.events import Launched
from game.sim.space import systems as space

# With the dice, these are the resources that change during a match.
RECORDS = (Clock, Seat, Register, tally.Tally, Outcome)


def new_schedule() -> Schedule:
    """Movement comes last, so a frame can be drawn by stepping back along each velocity."""
    return Schedule(
        [
            motion.expire,
            economy.run_industry,
            economy.repair_at_ports,
            ships.build_ships,
            space.replenish_belts,
            scenarios.launch_raids,
        ],
        [
            sensors.sweep_sensors,
            behaviour.think,
            steering.look_out,
            steering.steer,
            player.obey_player,
            player.dock_player,
            engines.spool_cruise_drives,
            engines.run_engines,
            motion.apply_drag,
            combat.guide_missiles,
            combat.recharge_shields,
            scenarios.power_shields,
            gunnery.fire_weapons,
        ],
        [collisions.detect_collisions],
        [combat.destroy_the_broken],
        [
            motion.apply_velocity,
            motion.apply_spin,
            player.keep_a_helm,
            scenarios.judge,
            advance_clock,
        ],
    )


def new_world(content: Content, seed: int) -> World:
    """Empty space, under all the rules."""
    world = World(
        content,
        Relations(content.factions.values()),
        stock_roles(),
        Dice(seed),
        *(kind() for kind in RECORDS),
    )
    on = world.events.subscribe
    on(Collided, partial(combat.land_shots, world))
    on(Collided, partial(collisions.bounce, world))
    on(Collided, partial(economy.collect_pods, world))
    on(ShotsFired, partial(sensors.reveal_shooters, world))
    on(SightingsChanged, partial(sensors.track_ghosts, world))
    on(ShotsLanded, partial(space.mine, world))
    on(Destroyed, partial(space.split_asteroid, world))
    on(Destroyed, partial(ships.leave_wreck, world))
    on(Destroyed, partial(ships.order_replacement, world))
    on(Destroyed, partial(tally.count_kill, world))
    on(Launched, partial(ships.pass_on_duties, world))
    on(Docked, partial(economy.transfer_cargo, world))
    on(CargoDelivered, partial(tally.count_delivery, world))
    return world
