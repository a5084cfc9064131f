"""Where things are, and the way from one to another.

The systems lie in a row on one plane, too far apart for any sensor or shot to span. A position
therefore says which system it is in, and no other rule needs to know that there is more than one.
"""

import math
from heapq import heappop, heappush

import numpy as np

from game.ecs import Entity, World
from game.sim.clock import now
from game.sim.factions import NATURE, Faction, owner_of
from game.sim.galaxy.components import Chart, Charts, Galaxy, Routes
from game.sim.galaxy.events import Charted
from game.sim.motion.components import Position
from game.sim.points import distance
from game.sim.vectors import Floats, Indices, Vectors, length

PITCH = 100_000.0
RIM = 15_000.0  # from its star, the furthest that anything can go
GATE_ORBIT, GATE_RADIUS = 2600.0, 190.0
CROSSING = 4200.0  # the usual flight from one gate to the next
NO_GATE = -1


def centre_of(system: int) -> complex:
    return complex(system * PITCH)


def system_at(at: complex) -> int:
    return round(at.real / PITCH)


def systems_at(at: Vectors) -> Indices:
    return np.rint(at.real / PITCH).astype(np.intp)


def system_of(world: World, entity: Entity) -> int:
    return system_at(world.get(entity, Position.xy))


def holder_of(world: World, system: int) -> int:
    seat = world.resource(Galaxy).systems[system].seat
    return owner_of(world, seat) if world.alive(seat) else NATURE


def territory(world: World, faction: int) -> list[int]:
    seats = np.array([system.seat for system in world.resource(Galaxy).systems], np.int64)
    held, holders = world.alive_many(seats), np.full(len(seats), NATURE)
    holders[held] = world.get_many(seats[held], Faction.number)
    return [system for system, holder in enumerate(holders.tolist()) if holder == faction]


def note_holder(world: World, faction: int, system: int) -> None:
    """A faction needs no sensors to know that it has gained a system, or lost one."""
    reports, seat = (
        world.resource(Charts)[faction].reports,
        world.resource(Galaxy).systems[system].seat,
    )
    if report := reports.get(system):
        at = world.get(seat, Position.xy)
        reports[system] = report._replace(
            seen_at=now(world), owner=holder_of(world, system), seat=seat, seat_at=at
        )


def share_chart(world: World, giver: int, taker: int) -> None:
    """Of two reports on a system, the later is kept."""
    charts = world.resource(Charts)
    ours = charts[taker].reports
    for system, report in charts[giver].reports.items():
        if system not in ours:
            world.events.publish(Charted(taker, system))
        if system not in ours or ours[system].seen_at < report.seen_at:
            ours[system] = report


def on_the_chart(galaxy: Galaxy, chart: Chart) -> list[int]:
    """Those explored, and those that a lane from one of them leads to."""
    beyond = [end for system in chart.reports for end in galaxy.systems[system].gates]
    return sorted({*chart.reports, *beyond})


def routes_to(galaxy: Galaxy, chart: Chart, goal: int) -> Routes:
    """Dijkstra's search, outward from the goal."""
    if routes := chart.routes.get(goal):
        return routes
    routes = chart.routes[goal] = Routes(
        [goal] * len(galaxy.systems), [math.inf] * len(galaxy.systems)
    )
    frontier = [(0.0, goal, goal)]
    while frontier:
        cost, system, onward = heappop(frontier)
        if cost < routes.cost[system]:
            routes.cost[system], routes.next_stop[system] = cost, onward
            toll = chart.tolls[system] if system != goal else 0
            for neighbour in galaxy.systems[system].gates:
                if routes.cost[neighbour] == math.inf:
                    heappush(frontier, (cost + 1 + toll, neighbour, system))
    return routes


def path(galaxy: Galaxy, chart: Chart, start: int, goal: int) -> list[int]:
    """With both ends."""
    stops, next_stop = [start], routes_to(galaxy, chart, goal).next_stop
    while stops[-1] != goal:
        stops.append(next_stop[stops[-1]])
    return stops


def next_gate(galaxy: Galaxy, chart: Chart, start: complex, goal: complex) -> tuple[int, complex]:
    """The system to jump to and its gate, or NO_GATE and the goal itself."""
    here, there = system_at(start), system_at(goal)
    if here == there or not 0 <= there < len(galaxy.systems):
        return NO_GATE, goal
    onward = routes_to(galaxy, chart, there).next_stop[here]
    return onward, galaxy.systems[here].gates[onward]


def just_beyond(galaxy: Galaxy, here: int, there: int) -> complex:
    """Half-way in from the far side of the gate."""
    return (galaxy.systems[there].gates[here] + centre_of(there)) * 0.5


def trip(galaxy: Galaxy, chart: Chart, start: complex, goal: complex) -> float:
    """About how far it is to fly."""
    here, there = system_at(start), system_at(goal)
    if here == there:
        return distance(start, goal)
    if there in chart.routes:  # the cost is the same both ways, so one search serves many trips
        here, there = there, here
    return (routes_to(galaxy, chart, here).cost[there] + 0.3) * CROSSING


def trips(galaxy: Galaxy, chart: Chart, starts: Vectors, goal: complex) -> Floats:
    """`trip`, from many places."""
    systems, there = systems_at(starts), system_at(goal)
    jumps = np.array(routes_to(galaxy, chart, there).cost)[systems]
    return np.where(systems == there, length(starts - goal), (jumps + 0.3) * CROSSING)
