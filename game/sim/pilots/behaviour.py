"""The behaviour system. It knows no role: it briefs a ship, calls a handler, records the answer."""

from game.ecs import NOBODY, Rows, World
from game.ecs.columns import AnyColumn
from game.sim.clock import due, now, ticks
from game.sim.economy.events import Docked
from game.sim.factions import Faction
from game.sim.galaxy.components import Chart, Charts, Galaxy
from game.sim.galaxy.rules import GATE_RADIUS, NO_GATE, centre_of, next_gate, system_at
from game.sim.motion.components import FIRE_AT_WILL, HOLD_FIRE, Helm, Position
from game.sim.pilots.briefing import brief
from game.sim.pilots.components import Course, Job
from game.sim.pilots.context import Roles
from game.sim.pilots.decision import Decision
from game.sim.pilots.pledges import Pledges
from game.sim.points import direction, distance, toward, turned

THINK_PERIOD = ticks(0.5)
LONGEST_DOZE = 3.0  # seconds, on the way to somewhere
APPROACH, FASTEST = 400.0, 900.0  # u from its goal at which a ship must be awake, and u/s

EDGE, SKIRTING_ORBIT = 1900.0, 2900.0  # u from the star
SKIRTING_ARC, SKIRTING_DOZE = direction(40), 1.0  # how far round it aims, and for how many seconds
HEADING: tuple[AnyColumn, ...] = (
    Course.goal,
    Course.follow,
    Course.standoff,
    Course.hurry,
    Course.gate,
)
Heading = tuple[complex, int, float, bool, int, float]  # those, and the seconds of rest


def think(world: World, dt: float) -> None:
    tick, ships = now(world), world.select(Course).entities
    if not len(turn := due(ships, tick, THINK_PERIOD)):
        return
    thinkers, briefings = brief(world, world.rows(ships[turn]))
    if not thinkers:
        return
    roles, galaxy, charts = world.resource(Roles), world.resource(Galaxy), world.resource(Charts)
    pledges, decisions, headings = world.resource(Pledges), [], []
    for faction, (job, pilot, context) in zip(
        thinkers[Faction.number].tolist(), briefings, strict=True
    ):
        decision = roles[job.role](context)
        if decision.state != pilot.decision.state:
            pilot.since = tick
        pilot.decision = decision
        pledges.note(context.me.entity, decision)
        if decision.done:
            del world.get(context.me.entity, Job).errands[:1]
        if decision.transfer:
            world.events.publish(Docked(context.me.entity, *decision.transfer))
        decisions.append(decision)
        headings.append(_navigate(world, galaxy, charts[faction], context.me.at, decision))
    _record(thinkers, decisions, headings, tick)


def _navigate(
    world: World, galaxy: Galaxy, chart: Chart, here: complex, decision: Decision
) -> Heading:
    """A role names where to be. If that is in another system, the ship makes for a gate."""
    follow = decision.follow if decision.follow and world.alive(decision.follow) else NOBODY
    goal = (0j if follow else here) if decision.goal is None else decision.goal
    where = world.get(follow, Position.xy) if follow else goal if not decision.follow else here
    gate, waypoint = next_gate(galaxy, chart, here, where)
    if decision.skirt and (detour := _round_the_edge(here, waypoint)) is not None:
        return detour, NOBODY, -GATE_RADIUS, True, NO_GATE, SKIRTING_DOZE
    if gate != NO_GATE:  # aimed through the gate, so that it does not brake for it
        return waypoint, NOBODY, -GATE_RADIUS, True, gate, LONGEST_DOZE
    coasting = 0.0 if follow else (distance(here, where) - decision.standoff - APPROACH) / FASTEST
    rest = max(decision.rest, min(coasting, LONGEST_DOZE))
    return goal if follow else where, follow, decision.standoff, decision.hurry, NO_GATE, rest


def _round_the_edge(here: complex, goal: complex) -> complex | None:
    """The next turning point, if the straight way to the edge would pass the stations."""
    star = centre_of(system_at(here))
    if distance(star, goal) < EDGE:
        return None
    outward = toward(star, here)
    bearing = turned(toward(star, goal), outward.conjugate())
    if bearing.real > SKIRTING_ARC.real:
        return None
    arc = SKIRTING_ARC if bearing.imag > 0 else SKIRTING_ARC.conjugate()
    return star + turned(outward, arc) * SKIRTING_ORBIT


def _record(ships: Rows, decisions: list[Decision], headings: list[Heading], tick: int) -> None:
    *fields, rests = zip(*headings, strict=True)
    for column, values in zip(HEADING, fields, strict=True):
        ships[column] = values
    ships[Course.wake_at] = [tick + ticks(rest) for rest in rests]
    ships[Course.orbit] = [decision.orbit for decision in decisions]
    ships[Helm.dark] = [decision.dark for decision in decisions]
    ships[Helm.target] = [decision.target for decision in decisions]
    ships[Helm.trigger] = [FIRE_AT_WILL if decision.fire else HOLD_FIRE for decision in decisions]
