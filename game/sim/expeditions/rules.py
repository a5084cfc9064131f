"""Who may enter a find, and what it yields."""

from dataclasses import replace
from functools import partial

from game.content.definitions import Content, Module
from game.ecs import NOBODY, Entity, World
from game.sim.construction.designs import modules_for_sale
from game.sim.finance.rules import Cause, book
from game.sim.galaxy.components import Find
from game.sim.galaxy.events import FindClaimed
from game.sim.motion.components import Engine, Position
from game.sim.pilots.components import Job
from game.sim.pilots.rules import helm_of
from game.sim.points import distance
from game.sim.research.events import InsightGained
from game.sim.ships.prefabs import spawn_ship

WITHIN_REACH = 520.0  # twice as far as a crew's, so that a wingman does not get there first
RELICS, MOST_SHARDS = 5, 300  # in one level
RELICS_FOR_A_MODULE = 4
RESEARCH_A_RELIC, CREDITS_A_SHARD, CREDITS_FOR_ESCAPING = 15, 3, 300
ESCAPE_SHARE = 1.5  # times a crew's credits and research


def find_within_reach(world: World) -> Entity:
    """Of the ship that the player flies, or NOBODY."""
    if (ship := helm_of(world)) and world.get(ship, Engine.thrust):
        here = world.get(ship, Position.xy)
        for entity, _ in world.each(Find):
            if distance(here, world.get(entity, Position.xy)) < WITHIN_REACH:
                return entity
    return NOBODY


def haul(find: Find, relics: int, shards: int, escaped: bool) -> Find:
    """Never less than a crew's, since one finishes what the explorer could not."""
    if not escaped:
        relics, shards = relics // 2, shards // 2
    share = ESCAPE_SHARE if escaped else 1
    credits = int(find.credits * share) + shards * CREDITS_A_SHARD + CREDITS_FOR_ESCAPING * escaped
    research = int(find.research * share) + relics * RESEARCH_A_RELIC
    return replace(find, credits=credits, research=research)


def rare_module(world: World, find: Entity, relics: int, escaped: bool) -> Module | None:
    """One of those that take both research and parts to build."""
    modules = modules_for_sale(world.resource(Content), stations=False)
    rare = [module for module in modules if module.tech and module.parts]
    return rare[find % len(rare)] if rare and escaped and relics >= RELICS_FOR_A_MODULE else None


def claim(world: World, faction: int, entity: Entity, find: Find) -> None:
    at = world.get(entity, Position.xy)
    book(world, faction, Cause.SALVAGE, find.credits)
    if find.design:
        job = Job("station defence", permanent=False)
        world.commands.defer(partial(spawn_ship, world, find.design, faction, at, job))
    world.events.publish(InsightGained(faction, find.research))
    world.events.publish(FindClaimed(faction, find, at))
    world.commands.despawn(entity)
