"""From a match's origin to its first tick."""

from game.ecs import Entity, World
from game.empires.mind import SKILLS, Mind
from game.match.options import GUIDED
from game.match.origin import FIGHTS, SYSTEMS, UNDER_WAY, Origin
from game.match.rulebook import Rulebook
from game.sim.dice import Dice
from game.sim.factions import Relations, owner_of
from game.sim.governors import Duty, Governors
from game.sim.orders import carry_out
from game.sim.pilots.components import Seat
from game.sim.pilots.orders import TakeHelm
from game.sim.scenarios import battle, conquest, guided, midgame, skirmish, waves
from game.sim.tick import new_world

SET_UPS = dict(zip(FIGHTS, (skirmish.set_up, battle.set_up, waves.set_up), strict=True))
GOVERNED_AT_FIRST = (Duty.MINING, Duty.HAULAGE)
GOVERNORS_SKILL = "hard"


def found(origin: Origin, rules: Rulebook) -> World:
    world = new_world(rules.content, origin.seed, rules.roles)
    if origin.scenario in FIGHTS:
        first_ship = SET_UPS[origin.scenario](world, origin.scale)
    else:
        first_ship = _found_empires(world, origin)
    if origin.played:
        world.resource(Seat).faction = owner_of(world, first_ship)
        carry_out(world, TakeHelm(first_ship))
    return world


def _found_empires(world: World, origin: Origin) -> Entity:
    scenario, line_up, relations = origin.scenario, origin.line_up, world.resource(Relations)
    banners = relations.banners.values()
    others = [each.id for each in banners if each.temperament and each.id != line_up.faction]
    empires = [line_up.faction, *world.resource(Dice).shuffled(others)[: line_up.rivals]]
    if scenario in UNDER_WAY:
        systems, ships, rocks = UNDER_WAY[scenario]
        first_ship = midgame.set_up(world, systems, empires, ships, rocks)
    elif scenario == GUIDED and origin.played:
        first_ship = guided.set_up(world, SYSTEMS[origin.scale], empires)
    else:
        first_ship = conquest.set_up(world, SYSTEMS[origin.scale], empires)
    for seat, faction in enumerate(relations.empires):
        ours = origin.played and seat == 0
        level = line_up.difficulty[min(seat, len(line_up.difficulty) - 1)]
        world.spawn(Mind(faction, SKILLS[GOVERNORS_SKILL if ours else level], ours))
        if ours:
            governed = list(Duty) if scenario in UNDER_WAY else GOVERNED_AT_FIRST
            world.resource(Governors)[faction] = {duty: duty in governed for duty in Duty}
    return first_ship
