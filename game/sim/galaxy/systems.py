"""Jumping between systems."""

from game.ecs import NOBODY, Entity, World
from game.sim.clock import TICKS_A_SECOND, now
from game.sim.combat.events import Destroyed
from game.sim.dice import Dice
from game.sim.economy.components import Cargo
from game.sim.economy.rules import load_of
from game.sim.factions import owner_of
from game.sim.galaxy.components import Charts, Galaxy
from game.sim.galaxy.events import Jumped
from game.sim.galaxy.rules import (
    GATE_RADIUS,
    NO_GATE,
    PITCH,
    RIM,
    centre_of,
    system_at,
    systems_at,
)
from game.sim.motion.components import Engine, Position, Velocity
from game.sim.pilots.components import Autonomous, Course
from game.sim.pilots.rules import helm_of
from game.sim.points import distance, toward
from game.sim.vectors import length, limit

JUMP_PERIOD = 3  # ticks; the fastest ship covers half of a gate's radius in them
CLEAR_OF_THE_GATE, SCATTER = 420.0, 160.0


def jump(world: World, dt: float) -> None:
    """A role's ship jumps only by the gate that it was making for; the player's, by any."""
    galaxy = world.resource(Galaxy)
    if now(world) % JUMP_PERIOD or len(galaxy.systems) == 1:
        return
    ships = world.select(Position, Course)
    ships = ships.pick((ships[Course.gate] != NO_GATE).nonzero()[0])
    ships = ships.pick(length(ships[Course.goal] - ships[Position.xy]) < GATE_RADIUS)
    for ship, system in zip(ships.entities.tolist(), ships[Course.gate].tolist(), strict=True):
        _pass_through(world, ship, system)
    if ship := helm_of(world):
        at = world.get(ship, Position.xy)
        for system, gate in galaxy.systems[system_at(at)].gates.items():
            if distance(at, gate) < GATE_RADIUS:
                _pass_through(world, ship, system)
                break


def _pass_through(world: World, ship: Entity, system: int) -> None:
    systems, origin = world.resource(Galaxy).systems, system_at(world.get(ship, Position.xy))
    exit_gate = systems[system].gates[origin]
    inward = toward(exit_gate, centre_of(system))
    aside = world.resource(Dice).between(-SCATTER, SCATTER)
    arrival = exit_gate + inward * CLEAR_OF_THE_GATE + inward * 1j * aside
    world.add(ship, Position(arrival, inward))
    world.set(ship, Velocity.xy, inward * distance(world.get(ship, Velocity.xy)))
    world.add(ship, Course(goal=centre_of(system), hurry=True))
    if world.has(ship, Autonomous):
        world.get(ship, Autonomous).since = now(world)  # patience is for one system at a time

    everyone = world.select(Course, Position)
    if escorts := everyone.pick(everyone[Course.follow] == ship):
        escorts = escorts.pick(systems_at(escorts[Position.xy]) == origin)
        escorts[Course.goal], escorts[Course.gate] = systems[origin].gates[system], system
        escorts[Course.follow], escorts[Course.standoff] = NOBODY, -GATE_RADIUS
        escorts[Course.wake_at] = 0
    world.events.publish(Jumped(ship, origin, system))


def count_traffic(world: World, event: Jumped) -> None:
    if load := load_of(world.get(event.ship, Cargo)):
        traffic = world.resource(Charts)[owner_of(world, event.ship)].traffic
        lane = (event.origin, event.system)
        traffic[lane] = traffic.get(lane, 0.0) + load


def vacate_seat(world: World, event: Destroyed) -> None:
    for system in world.resource(Galaxy).systems:
        if system.seat == event.entity:
            system.seat = NOBODY


def hold_at_the_rim(world: World, dt: float) -> None:
    if now(world) % TICKS_A_SECOND != TICKS_A_SECOND // 2:
        return
    ships = world.select(Position, Engine)
    at = ships[Position.xy]
    stars = systems_at(at) * PITCH
    strayed = length(at - stars) > RIM
    ships.pick(strayed)[Position.xy] = (stars + limit(at - stars, RIM))[strayed]
