import math

import pytest

from game.match.match import Match
from game.match.options import LineUp
from game.sim.clock import Clock, ticks
from game.sim.construction.components import Berth, Site
from game.sim.construction.sites import Found
from game.sim.construction.works import BuildShip
from game.sim.contracts.causes import troubles_of
from game.sim.digest import state_hash
from game.sim.diplomacy.components import Standings
from game.sim.diplomacy.opinion import opinion
from game.sim.diplomacy.orders import DeclareWar
from game.sim.economy.components import Cargo
from game.sim.economy.ledger import Flow, create
from game.sim.factions import Relations
from game.sim.finance.budget import budget_of
from game.sim.finance.rules import Cause, book
from game.sim.fleets.orders import FormFleet
from game.sim.galaxy.components import Charts, Galaxy
from game.sim.galaxy.rules import centre_of, path
from game.sim.motion.components import Helm, Velocity
from game.sim.orders import refusal
from game.sim.pilots.components import Autonomous, Course
from game.sim.pilots.decision import Deal, Decision, Place
from game.sim.pilots.intel import WorldIntel
from game.sim.tally import Tally
from game.sim.victory.census import census_of
from game.sim.words import say
from tests.benchmarks.soak import soak
from tests.sim.auditor import STUCK_AFTER, Auditor
from tests.sim.realm import THEM, US, Realm

GONE = 10**9


def test_a_small_conquest_keeps_every_invariant():
    match = Match("conquest", 5, 0.6, played=False, line_up=LineUp(difficulty=("hard",)))
    faults, _ = soak(match, minutes=5)
    assert not faults
    assert sum(bool(system.seat) for system in match.world.resource(Galaxy).systems) > 5


def test_a_minute_of_midgame_keeps_every_invariant():
    match = Match("midgame", 5, played=False)
    faults, _ = soak(match, minutes=1)
    assert not faults
    assert match.world.resource(Tally).deliveries > 10


def read_everything(world):
    galaxy = world.resource(Galaxy)
    for holder, about in world.resource(Standings):
        opinion(world, holder, about)
        refusal(world, DeclareWar(about), holder)
    for side in world.resource(Relations).empires:
        budget_of(world, side), census_of(world, side), list(troubles_of(world, side))
        WorldIntel(world, 0, side, 0j).markets()
        for berth, _ in world.each(Berth)[::5]:
            refusal(world, Found(berth), side)
        for goal in range(len(galaxy.systems)):
            path(galaxy, world.resource(Charts)[side], 0, goal)


def test_neither_reading_a_match_nor_emptying_its_caches_changes_it():
    alone, watched, forgetful = matches = [Match("midgame", 3) for _ in range(3)]
    auditor = Auditor(watched.world, watched.schedule)
    for tick in range(ticks(15)):
        for match in matches:
            match.step()
        if tick % 23 == 0:
            read_everything(watched.world)
            auditor.faults()
            for chart in forgetful.world.resource(Charts).values():
                chart.routes.clear()
    assert state_hash(alone.world) == state_hash(watched.world) == state_hash(forgetful.world)


def decide(realm, **decision):
    realm.get(realm.wing, Autonomous).decision = Decision("haul", say("Hauling"), **decision)


def lost_port():
    return Place(GONE, "Nowhere", 0j, 1.0)


CORRUPTIONS = {
    "goods: there is": lambda r: r.goods(r.port).update(ore=1),
    "runs the wrong way": lambda r: create(r.world, r.get(r.port, Cargo), {"ore": 1}, Flow.EATEN),
    "holds Cargo": lambda r: r.stock(r.wing, {"ore": 999}),
    "+5 that nothing explains": lambda r: book(r.world, US, Cause.SALES, 5),
    "+3 that nothing explains": lambda r: book(r.world, US, Cause.CONSTRUCTION, 3),
    "do not add up": lambda r: r.treasury().flows.update(sales=1),
    "gifts add up to 5": lambda r: book(r.world, THEM, Cause.GIFTS, 5),
    "between paydays": lambda r: (book(r.world, US, Cause.TAX, 5), r.run(0.1)),
    "not finite": lambda r: r.world.set(r.wing, Velocity.xy, complex(math.nan)),
    "dangling anchor": lambda r: setattr(r.job(r.port), "anchor", GONE),
    "dangling target": lambda r: r.world.set(r.wing, Helm.target, GONE),
    "is after": lambda r: r.world.set(r.wing, Course.follow, GONE),
    "dangling reservation": lambda r: decide(
        r, deal=Deal("ore", 1, lost_port(), lost_port(), 0, True)
    ),
    "dangling fleet member": lambda r: r.world.despawn(r.wing),
    "dangling gun": lambda r: r.world.despawn(r.wing),
    "dangling seat": lambda r: setattr(r.galaxy.systems[1], "seat", GONE),
    "dangling berth": lambda r: r.world.despawn(r.port),
    "dangling site": lambda r: setattr(r.world.each(Site)[0][1], "berth", GONE),
    "still has ships": lambda r: r.relations.empires.remove(US),
    "stuck": decide,
}


@pytest.mark.parametrize("fault", CORRUPTIONS)
def test_the_auditor_finds_a_deliberate_corruption(fault):
    realm = Realm()
    realm.port, realm.wing = realm.station(0, modules=("shipyard",)), realm.ship("interceptor")
    realm.explore()
    auditor = Auditor(realm.world, realm.schedule)
    realm.order(FormFleet((realm.ship("cruiser", centre_of(0) - 300), realm.wing)))
    realm.order(Found(realm.berth(1)))
    realm.order(BuildShip(realm.port, "miner"))
    realm.run(1)
    assert not auditor.faults()
    CORRUPTIONS[fault](realm)
    auditor.faults()
    realm.world.resource(Clock).tick += STUCK_AFTER + 1
    assert any(fault in found for found in auditor.faults())
