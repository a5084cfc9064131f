from itertools import count
from typing import NamedTuple

from game.content.definitions import Content
from game.ecs import NOBODY, Entity, World
from game.sim.construction.works import standing_job
from game.sim.factions import Faction, owned, owner_of
from game.sim.fleets.components import Squadron
from game.sim.fleets.rules import choose_flagship, form_up, lead_job, release
from game.sim.motion.components import Engine
from game.sim.pilots.components import Course, Job
from game.sim.pilots.decision import Stance
from game.sim.pilots.errands import able_ships, armed
from game.sim.refusals import Deed, RefusedError
from game.sim.ships.components import Ship
from game.sim.ships.rules import callings, require_ours
from game.sim.words import say

LARGEST_FLEET = 40


class FormFleet(NamedTuple):
    ships: tuple[Entity, ...]
    joining: Entity = NOBODY  # a fleet; or else they make a new one


class Disband(NamedTuple):
    fleet: Entity


class SetStance(NamedTuple):
    """A flagship's stance is its whole fleet's."""

    ships: tuple[Entity, ...]
    stance: Stance


class Assign(NamedTuple):
    """A new standing job. A guard's station is the nearest, unless one is named."""

    ships: tuple[Entity, ...]
    role: str
    station: Entity = NOBODY


SquadronOrder = FormFleet | Disband | SetStance | Assign


def form_fleet(world: World, faction: int, order: FormFleet) -> Deed:
    ships = armed(world, able_ships(world, faction, order.ships))
    members = _our_fleet(world, faction, order.joining).ships if order.joining else []
    recruits = [ship for ship in ships if ship not in members]
    if not recruits:
        raise RefusedError(say("They are in that fleet already"))
    if len(members) + len(recruits) > LARGEST_FLEET:
        raise RefusedError(say("A fleet holds {most} ships", most=LARGEST_FLEET))

    def deed() -> None:
        release(world, recruits)
        for ship in recruits:
            world.get(ship, Job).errands.clear()
        if order.joining:
            fleet = world.get(order.joining, Squadron)
            fleet.ships += recruits
            form_up(world, fleet, fleet.ships[0], lead_job(world, fleet))
        else:
            fleet = Squadron(_next_name(world, faction), recruits)
            world.spawn(fleet, Faction(faction))
            flagship = choose_flagship(world, recruits)
            lead = Job("station defence", permanent=False, stance=world.get(flagship, Job).stance)
            form_up(world, fleet, flagship, lead)

    return deed


def disband(world: World, faction: int, order: Disband) -> Deed:
    fleet = _our_fleet(world, faction, order.fleet)
    return lambda: release(world, fleet.ships)


def set_stance(world: World, faction: int, order: SetStance) -> Deed:
    ships = able_ships(world, faction, order.ships)
    if order.stance not in list(Stance):
        raise RefusedError(say("There is no such stance"))
    ships += [
        s for _, fleet in world.each(Squadron) if fleet.ships[0] in ships for s in fleet.ships
    ]

    def deed() -> None:
        for ship in ships:
            world.get(ship, Job).stance = Stance(order.stance)

    return deed


def assign(world: World, faction: int, order: Assign) -> Deed:
    content, ships = world.resource(Content), able_ships(world, faction, order.ships)
    fit = [ship for ship in ships if order.role in callings(content, world.get(ship, Ship).design)]
    if not fit:
        raise RefusedError(say("That takes a ship with the right modules"))
    if order.station:
        require_ours(world, faction, order.station)
        if world.get(order.station, Engine.thrust):
            raise RefusedError(say("That is not a station"))
    fleets = [fleet.ships for _, fleet in world.each(Squadron) if fleet.ships[0] in fit]
    led = [s for fleet in fleets for s in fleet] if order.role == "station defence" else []

    def deed() -> None:
        release(world, [ship for ship in fit if ship not in led])
        for ship in fit:
            if ship not in led or any(ship == fleet[0] for fleet in fleets):
                job = standing_job(order.role, order.station)
                job.stance = world.get(ship, Job).stance
                world.add(ship, job)
                world.set(ship, Course.wake_at, 0)

    return deed


def _our_fleet(world: World, faction: int, fleet: Entity) -> Squadron:
    if not (world.has(fleet, Squadron) and owner_of(world, fleet) == faction):
        raise RefusedError(say("That is not one of your fleets"))
    return world.get(fleet, Squadron)


def _next_name(world: World, faction: int) -> str:
    taken = [fleet.name for at, fleet in owned(world, faction, Squadron)]
    return next(name for number in count(1) if (name := f"Fleet {number}") not in taken)
