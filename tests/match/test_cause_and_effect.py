import pytest

from game.match.match import Match
from game.match.options import LineUp
from game.sim.clock import ticks
from game.sim.combat.components import Health
from game.sim.construction.components import Shipyard
from game.sim.construction.works import BuildShip
from game.sim.economy.components import Cargo, Port
from game.sim.economy.events import CargoDelivered
from game.sim.economy.ledger import Flow, Ledger, use_up
from game.sim.economy.rules import price_causes
from game.sim.factions import Relations, Treaty, owner_of
from game.sim.galaxy.rules import centre_of
from game.sim.governors import Duty, Governors
from game.sim.pilots.components import Job
from game.sim.ships.events import Launched
from game.sim.space.events import OreMined
from game.sim.tally import Tally
from tests.sim.realm import THEM, Realm


def supply_line(blockaded):
    """Alloy from one system reaches a yard two jumps off, past a fleet that may be hostile."""
    realm = Realm()
    realm.explore()
    realm.station(0, modules=("refinery",), alloy=180)
    yard, launched = realm.station(2, modules=("shipyard",)), realm.record(Launched)
    for number in range(3):
        realm.ship("freighter", 900j + 150 * number, "trader")
    realm.ship("scout", centre_of(1) - 1500j)
    realm.meet(treaty=Treaty.WAR if blockaded else Treaty.PEACE)
    for number in range(4):
        realm.ship("cruiser", centre_of(1) + 200j * number, "combat patrol", THEM)
    for _ in range(2):
        realm.order(BuildShip(yard, "scout"))
    realm.run(90)
    price = price_causes(
        realm.get(yard, Port), realm.get(yard, Cargo), realm.content.goods["alloy"]
    )
    return price.total, len(launched), realm.get(yard, Shipyard)


def test_blockading_a_lane_raises_the_price_and_stalls_the_yard_behind_it():
    (usual_price, usually_built, _), (price, built, yard) = map(supply_line, (False, True))
    assert price > usual_price * 1.1
    assert built == 0 < usually_built
    assert yard.queue and yard.ready_at is None


def duel():
    return Match("conquest", 4, 0.6, played=False, line_up=LineUp(rivals=1, difficulty=("hard",)))


def play_until(match, seconds, done=lambda: False):
    for _ in range(ticks(seconds)):
        match.step()
        if done():
            return True
    return False


def empty_every_hold(world):
    for _, cargo in world.each(Cargo):
        use_up(world, cargo, dict(cargo.goods), Flow.LOST)


def test_an_economy_recovers_from_empty_stocks():
    match, launched = duel(), set()
    world = match.world
    empty_every_hold(world)
    world.events.subscribe(Launched, lambda event: launched.add(owner_of(world, event.ship)))
    ledger, empires = world.resource(Ledger), set(world.resource(Relations).empires)

    def working():
        return launched >= empires and {(Flow.PROCESSED, "ore"), (Flow.EATEN, "food")} <= set(
            ledger
        )

    assert play_until(match, 300, working)


@pytest.mark.long
def test_an_economy_recovers_from_having_no_miners_and_nothing_to_build_one_with():
    match, mining = duel(), set()
    world = match.world
    for ship, job in world.each(Job):
        if job.role == "miner":
            world.set(ship, Health.hull, 0.0)
    empty_every_hold(world)
    world.events.subscribe(OreMined, lambda event: mining.add(owner_of(world, event.ship)))
    assert play_until(match, 600, lambda: mining >= set(world.resource(Relations).empires))


@pytest.mark.long
def test_trade_goes_on_late_in_a_match_with_no_war():
    match = duel()
    world, tally = match.world, match.world.resource(Tally)
    for duties in world.resource(Governors).values():
        duties[Duty.DIPLOMACY] = False
    play_until(match, 3 * 60)
    early = tally.deliveries
    play_until(match, 12 * 60)
    before, goods = tally.deliveries, set()
    world.events.subscribe(CargoDelivered, lambda event: goods.add(event.good))
    play_until(match, 3 * 60)
    assert not world.resource(Relations).at_war(*match.outcome.contenders)
    assert tally.deliveries - before > early > 0 and goods >= {"ore", "alloy", "food"}
