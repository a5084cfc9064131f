"""Orders that found stations."""

from typing import NamedTuple

from game.content.definitions import Content
from game.ecs import NOBODY, Entity, World
from game.sim.clock import now
from game.sim.construction.components import Berth, Site
from game.sim.construction.prefabs import BEACON, OUTPOST
from game.sim.factions import Faction, name_of, owned, owner_of
from game.sim.finance.rules import Cause, book, require_credits
from game.sim.galaxy.components import Charts, Galaxy
from game.sim.galaxy.rules import holder_of, system_of, territory
from game.sim.motion.components import Position
from game.sim.refusals import Deed, RefusedError
from game.sim.research.rules import require_tech
from game.sim.ships.rules import Bill
from game.sim.words import say

DEARER_A_SYSTEM = 0.4  # each system held adds this share to the price of the next outpost


class Found(NamedTuple):
    berth: Entity


class Abandon(NamedTuple):
    """The credits come back."""

    berth: Entity


def bill_at(world: World, faction: int, place: Entity) -> Bill:
    design = world.resource(Content).designs[world.get(place, Berth).design]
    held = 0
    if design.id == OUTPOST:  # those on order count, or ordering several at once would be cheaper
        others = [world.get(berth, Berth) for berth in sites_of(world, faction) if berth != place]
        held = len(territory(world, faction)) - 1 + sum(each.design == OUTPOST for each in others)
    return Bill(round(design.price * (1 + DEARER_A_SYSTEM * held)), design.parts)


def sites_of(world: World, faction: int) -> dict[Entity, Entity]:
    """By berth."""
    return {site.berth: at for at, site in owned(world, faction, Site)}


def found(world: World, faction: int, order: Found) -> Deed:
    chart = world.resource(Charts)[faction]
    if not world.has(order.berth, Berth) or system_of(world, order.berth) not in chart.reports:
        raise RefusedError(say("Explore the system first"))
    if order.berth in sites_of(world, faction):
        raise RefusedError(say("That is ordered already"))
    if world.get(order.berth, Berth).design == OUTPOST:
        _require_claimable(world, faction, system_of(world, order.berth))
    else:
        _require_settleable(world, faction, order.berth)
    bill, at = bill_at(world, faction, order.berth), world.get(order.berth, Position.xy)
    require_credits(world, faction, bill.price)

    def deed() -> None:
        book(world, faction, Cause.CONSTRUCTION, -bill.price)
        world.spawn(Position(at), Faction(faction), Site(order.berth, bill, now(world)))

    return deed


def abandon(world: World, faction: int, order: Abandon) -> Deed:
    if not (site := sites_of(world, faction).get(order.berth, NOBODY)):
        raise RefusedError(say("There is nothing to cancel"))

    def deed() -> None:
        book(world, faction, Cause.CONSTRUCTION, world.get(site, Site).bill.price)
        world.despawn(site)

    return deed


def _require_claimable(world: World, faction: int, system: int) -> None:
    """Goes by the chart, so that a refusal tells nothing that the faction has not seen."""
    if owner := world.resource(Charts)[faction].reports[system].owner:
        raise RefusedError(say("The {owner} holds this system", owner=name_of(world, owner)))
    neighbours = world.resource(Galaxy).systems[system].gates
    if not any(holder_of(world, neighbour) == faction for neighbour in neighbours):
        raise RefusedError(say("It must border on a system of yours"))


def _require_settleable(world: World, faction: int, place: Entity) -> None:
    content, berth = world.resource(Content), world.get(place, Berth)
    if holder_of(world, system_of(world, place)) != faction:
        raise RefusedError(say("Claim the system first"))
    if berth.station:
        raise RefusedError(say("A station stands there already"))
    require_tech(world, faction, content.hulls[content.designs[berth.design].hull].tech)
    if berth.planet:
        require_tech(world, faction, content.planets[berth.planet].tech)
    ours = [each for _, each in world.each(Berth) if each.station]
    ours = [each for each in ours if owner_of(world, each.station) == faction]
    ours += [world.get(each, Berth) for each in sites_of(world, faction)]
    if berth.design == BEACON and any(each.design == BEACON for each in ours):
        raise RefusedError(say("An empire has only one Beacon"))
