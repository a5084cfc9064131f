"""The behaviour system. It knows no role: it briefs a ship, calls a handler, records the answer."""

from game.ecs import Rows, World
from game.sim.clock import due, now, ticks
from game.sim.economy.events import Docked
from game.sim.motion.components import FIRE_AT_WILL, HOLD_FIRE, Helm
from game.sim.pilots.briefing import brief
from game.sim.pilots.components import Autonomous, Course, Job
from game.sim.pilots.context import Roles
from game.sim.pilots.decision import Decision

THINK_PERIOD = ticks(0.5)


def think(world: World, dt: float) -> None:
    ships = world.select(Course).entities
    ships = ships[due(ships, now(world), THINK_PERIOD)]
    thinkers = world.rows(ships[world.has_many(ships, Autonomous)])
    if not thinkers:
        return
    roles, decisions, goals = world.resource(Roles), [], []
    for job, pilot, context in brief(world, thinkers):
        decision = roles[job.role](context)
        if decision.state != pilot.decision.state:
            pilot.since = now(world)
        pilot.decision = decision
        if decision.done:
            del world.get(context.me.entity, Job).errands[:1]
        if decision.transfer:
            world.events.publish(Docked(context.me.entity, *decision.transfer))
        decisions.append(decision)
        staying_put = 0j if decision.follow else context.me.at
        goals.append(staying_put if decision.goal is None else decision.goal)
    thinkers[Course.goal] = goals
    _record(thinkers, decisions)


def _record(ships: Rows, decisions: list[Decision]) -> None:
    ships[Course.follow] = [decision.follow for decision in decisions]
    ships[Course.standoff] = [decision.standoff for decision in decisions]
    ships[Course.orbit] = [decision.orbit for decision in decisions]
    ships[Course.hurry] = [decision.hurry for decision in decisions]
    ships[Helm.dark] = [decision.dark for decision in decisions]
    ships[Helm.target] = [decision.target for decision in decisions]
    ships[Helm.trigger] = [FIRE_AT_WILL if decision.fire else HOLD_FIRE for decision in decisions]
