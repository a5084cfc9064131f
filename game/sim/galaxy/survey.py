"""Keeps each faction's chart: what it last saw of each system, and which are best avoided."""

import math

import numpy as np

from game.ecs import Rows, World
from game.sim.clock import now, ticks
from game.sim.colonies.components import Colony
from game.sim.combat.components import Armament, Health
from game.sim.combat.rules import strength
from game.sim.factions import Faction, Relations
from game.sim.galaxy.components import Chart, Charts, Galaxy, Report
from game.sim.galaxy.events import Charted, Sighted
from game.sim.galaxy.rules import holder_of, system_of, systems_at
from game.sim.motion.components import Engine, Position
from game.sim.sensors.components import Detectable
from game.sim.sensors.rules import seen

SURVEY_PERIOD, STAGGER = ticks(2), 7
FLEET_MEMORY = ticks(75)  # a fleet seen longer ago than this has probably moved on
TRAFFIC_KEPT, LEAST_TRAFFIC = 0.98, 2.0  # each survey
UNKNOWN_TOLL = 3
THREAT_TOLLS = ((400.0, 8), (110.0, 2))  # a fleet or a fortress; a pack of pirates


def survey(world: World, dt: float) -> None:
    faction, between_turns = divmod(now(world) % SURVEY_PERIOD, STAGGER)
    if not between_turns and len(world.resource(Galaxy).systems) > 1:
        update_chart(world, faction)


def update_chart(world: World, faction: int) -> None:
    relations, chart = world.resource(Relations), world.resource(Charts).get(faction)
    if chart is None:
        return
    ships = world.select(Position, Faction, Detectable, Health, Armament, Engine)
    ships = ships.pick(seen(ships[Detectable.seen_by], faction))
    friendly = (relations.allies[faction] >> ships[Faction.number]) & 1 == 1
    present = np.bincount(systems_at(ships[Position.xy][friendly])).nonzero()[0].tolist()
    for system, report in _reports(world, ships, present).items():
        if system not in chart.reports:
            world.events.publish(Charted(faction, system))
        chart.reports[system] = _whole_visit(faction, chart.reports.get(system), report)
    others = np.bincount(ships[Faction.number]).nonzero()[0].tolist()
    world.events.publish(Sighted(faction, tuple(others)))
    _set_tolls(world, faction, chart)
    chart.traffic = {
        lane: load * TRAFFIC_KEPT for lane, load in chart.traffic.items() if load > LEAST_TRAFFIC
    }


def _whole_visit(faction: int, before: Report | None, report: Report) -> Report:
    """A scout reports the most that it saw in a system, and not the empty gate by which it left."""
    in_force = faction in report.fleets or faction in report.defences
    if in_force or not before or report.seen_at - before.seen_at > SURVEY_PERIOD:
        return report
    most = {side: max(might, report.fleets.get(side, 0.0)) for side, might in before.fleets.items()}
    most.pop(faction, None)
    return report._replace(fleets={**report.fleets, **most})


def _reports(world: World, ships: Rows, systems: list[int]) -> dict[int, Report]:
    fleets: dict[int, dict[int, float]] = {system: {} for system in systems}
    defences: dict[int, dict[int, float]] = {system: {} for system in systems}
    columns = (
        systems_at(ships[Position.xy]),
        ships[Faction.number],
        ships[Engine.thrust] > 0,
        strength(ships),
    )
    for system, side, mobile, might in zip(*(each.tolist() for each in columns), strict=True):
        if might and (sides := (fleets if mobile else defences).get(system)) is not None:
            sides[side] = sides.get(side, 0.0) + might
    population = dict.fromkeys(systems, 0)
    for station, colony in world.each(Colony):
        if (system := system_of(world, station)) in population:
            population[system] += colony.population

    reports = {}
    for system in systems:
        seat, owner = world.resource(Galaxy).systems[system].seat, holder_of(world, system)
        reports[system] = Report(
            now(world),
            owner,
            seat,
            world.get(seat, Position.xy) if owner else 0j,
            fleets[system],
            defences[system],
            population[system],
        )
    return reports


def _set_tolls(world: World, faction: int, chart: Chart) -> None:
    relations = world.resource(Relations)
    at_war, outlaw = relations.hostile[faction].tolist(), relations.banners[faction].outlaw
    tolls, chart.threats = [UNKNOWN_TOLL] * len(world.resource(Galaxy).systems), {}
    for system, report in chart.reports.items():
        fresh = report.fleets.items() if now(world) - report.seen_at < FLEET_MEMORY else ()
        forts = () if outlaw else report.defences.items()  # pirates skirt them
        threat = math.fsum(might for side, might in (*fresh, *forts) if at_war[side])
        tolls[system] = next((toll for least, toll in THREAT_TOLLS if threat > least), 0)
        if threat:
            chart.threats[system] = threat
    if tuple(tolls) != chart.tolls:
        chart.tolls = tuple(tolls)
        chart.routes.clear()
