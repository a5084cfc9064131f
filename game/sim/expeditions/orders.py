"""The player's two ways to take a find. The run on foot is no part of the match: its result is."""

from dataclasses import replace
from typing import NamedTuple

from game.ecs import Entity, World
from game.sim.expeditions import rules
from game.sim.factions import owner_of
from game.sim.galaxy.components import Find
from game.sim.pilots.rules import helm_of
from game.sim.refusals import Deed, RefusedError
from game.sim.ships.components import Ship
from game.sim.ships.prefabs import refit
from game.sim.words import say


class SendCrew(NamedTuple):
    find: Entity


class BringBack(NamedTuple):
    """What the player carried out of an expedition."""

    find: Entity
    relics: int = 0
    shards: int = 0
    escaped: bool = False


def send_crew(world: World, faction: int, order: SendCrew) -> Deed:
    return bring_back(world, faction, BringBack(order.find))


def bring_back(world: World, faction: int, order: BringBack) -> Deed:
    entity, relics, shards, escaped = order
    ship = helm_of(world)
    if not (entity and entity == rules.find_within_reach(world)):
        raise RefusedError(say("Fly alongside a ruin or a derelict first"))
    if owner_of(world, ship) != faction:
        raise RefusedError(say("Only the player has a helm"))
    if not (0 <= relics <= rules.RELICS and 0 <= shards <= rules.MOST_SHARDS):
        raise RefusedError(say("No expedition brings back that much"))
    haul = rules.haul(world.get(entity, Find), relics, shards, escaped)

    def deed() -> None:
        if module := rules.rare_module(world, entity, relics, escaped):
            design = world.get(ship, Ship).design
            refit(world, ship, replace(design, modules=(*design.modules, module.id)))
        rules.claim(world, faction, entity, haul)
        # Now, and not in the next tick: the find cannot be claimed twice, and a save holds it all.
        world.events.deliver()
        world.commands.flush()

    return deed
