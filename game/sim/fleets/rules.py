import math

import numpy as np

from game.ecs import NOBODY, Entity, World
from game.sim.combat.components import Health
from game.sim.fleets.components import Squadron
from game.sim.motion.components import Engine
from game.sim.pilots.components import Autonomous, Course, Job, PlayerControlled
from game.sim.pilots.errands import wing_post
from game.sim.points import GOLDEN_ANGLE, direction

IN_A_V = 4  # ships; the rest spread out behind them
SPACING = 85.0
UNFIT_TO_LEAD = 0.4  # the share of its hull


def squadron_of(world: World, ship: Entity) -> Entity:
    return next((entity for entity, fleet in world.each(Squadron) if ship in fleet.ships), NOBODY)


def post(number: int) -> complex:
    if number < IN_A_V:
        return wing_post(number, 45)
    return direction(GOLDEN_ANGLE * number) * (SPACING * math.sqrt(number + 6)) - 60


def choose_flagship(world: World, ships: list[Entity]) -> Entity:
    """The slowest that is fit to lead, so that all can keep up. The first wins a tie."""
    if world.has(ships[0], PlayerControlled):
        return ships[0]
    rows = world.rows(ships)
    unfit = rows[Health.hull] < rows[Health.max_hull] * UNFIT_TO_LEAD
    pilots = map(world.objects(Autonomous).get, ships)
    unfit |= [pilot is not None and pilot.decision.state == "repair" for pilot in pilots]
    return ships[int(np.lexsort((rows[Engine.cruise_speed], unfit))[0])]


def form_up(world: World, fleet: Squadron, flagship: Entity, lead: Job) -> None:
    """`lead` is the job of the fleet as a whole, with its errands."""
    fleet.ships.sort(key=lambda ship: ship != flagship)
    # A fleet that escorted one of its own ships would chase its tail.
    lead.errands = [errand for errand in lead.errands if errand.anchor not in fleet.ships]
    for number, ship in enumerate(fleet.ships[1:]):
        own = world.get(ship, Job)
        errands = [] if own is lead else own.errands
        job = Job("protect", flagship, post(number), (), False, errands, lead.stance)
        world.add(ship, job)
    world.add(flagship, lead)
    world.rows(fleet.ships)[Course.wake_at] = 0


def release(world: World, ships: list[Entity]) -> None:
    """From whatever fleets they are in, to guard the nearest port."""
    for entity, fleet in world.each(Squadron):
        if not (leaving := [ship for ship in fleet.ships if ship in ships]):
            continue
        lead = lead_job(world, fleet)
        fleet.ships = [ship for ship in fleet.ships if ship not in ships and world.alive(ship)]
        for ship in leaving:
            world.add(ship, Job("station defence", permanent=False, stance=lead.stance))
        if fleet.ships:
            form_up(world, fleet, choose_flagship(world, fleet.ships), lead)
        else:
            world.despawn(entity)


def lead_job(world: World, fleet: Squadron) -> Job:
    return world.get(fleet.ships[0], Job)
