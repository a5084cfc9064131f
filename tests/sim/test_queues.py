import pytest

from game.sim.clock import now
from game.sim.combat.components import Armament, Health
from game.sim.construction.components import Shipyard, Works
from game.sim.construction.designs import (
    LONGEST_NAME,
    MOST_DESIGNS,
    DropDesign,
    SaveDesign,
    designs_of,
)
from game.sim.construction.events import ModuleBuilt
from game.sim.construction.prefabs import BEACON, COLONY
from game.sim.construction.works import BEACON_STAGES, LONGEST_QUEUE, AddModule, BuildShip, Cancel
from game.sim.economy.components import Cargo, Port
from game.sim.economy.rules import needs_of
from game.sim.finance.rules import Cause
from game.sim.research.components import Sciences
from game.sim.research.events import InsightGained, TechLearned
from game.sim.research.orders import Study
from game.sim.research.rules import bonus
from game.sim.ships.components import Ship
from game.sim.ships.events import Launched
from game.sim.ships.rules import bill_for
from tests.sim.auditor import Auditor
from tests.sim.realm import THEM, US, Realm


@pytest.fixture
def realm():
    realm = Realm()
    realm.yard = realm.station(0, modules=("shipyard",))
    return realm


def bill_of(realm, design):
    return bill_for(realm.content, designs_of(realm.world, US)[design])


def test_a_yard_asks_for_what_it_lacks_and_starts_when_the_last_unit_comes(realm):
    bill, launched = bill_of(realm, "miner"), realm.record(Launched)
    realm.stock(realm.yard, {**bill.goods, "alloy": bill.goods["alloy"] - 1})
    realm.order(BuildShip(realm.yard, "miner"))
    assert not realm.run(bill.seconds + 3, until=lambda: launched)
    assert needs_of(realm.get(realm.yard, Port)) == bill.goods
    realm.stock(realm.yard, {"alloy": 1})
    assert not realm.run(bill.seconds - 1, until=lambda: launched)
    assert realm.run(4, until=lambda: launched)
    assert realm.job(launched[0].ship).role == "miner" and not realm.goods(realm.yard)
    assert realm.flow(Cause.CONSTRUCTION) == -bill.price


def test_work_stands_still_while_the_yard_is_disabled(realm):
    realm.stock(realm.yard, bill_of(realm, "freighter").goods)
    realm.order(BuildShip(realm.yard, "freighter"))
    realm.run(1.1)
    realm.wreck(realm.yard)
    yard = realm.get(realm.yard, Shipyard)
    left = yard.ready_at - now(realm.world)
    realm.run(5)
    assert yard.ready_at - now(realm.world) == left


@pytest.mark.parametrize("full", [False, True])
def test_cancelling_work_in_hand_returns_the_credits_and_the_goods_that_fit(realm, full):
    bill, capacity = bill_of(realm, "freighter"), realm.get(realm.yard, Cargo).capacity
    realm.stock(realm.yard, bill.goods)
    auditor = Auditor(realm.world, realm.schedule)
    realm.order(BuildShip(realm.yard, "freighter"))
    realm.run(2)
    assert not realm.goods(realm.yard)
    realm.stock(realm.yard, {"alloy": (capacity - 1) * full})
    realm.order(Cancel(realm.yard, True, 0))
    realm.run(2)
    assert realm.goods(realm.yard)["alloy"] == (capacity if full else bill.goods["alloy"])
    assert realm.flow(Cause.CONSTRUCTION) == 0 and not auditor.faults()
    assert not needs_of(realm.get(realm.yard, Port))


def test_cancelling_a_later_order_leaves_the_work_in_hand_alone(realm):
    realm.stock(realm.yard, bill_of(realm, "freighter").goods)
    for design in ("freighter", "miner"):
        realm.order(BuildShip(realm.yard, design))
    realm.run(2)
    yard = realm.get(realm.yard, Shipyard)
    ready_at = yard.ready_at
    realm.order(Cancel(realm.yard, True, 1))
    assert yard.ready_at == ready_at and not realm.goods(realm.yard)
    for place in (-1, 1):
        assert realm.refused(Cancel(realm.yard, True, place)) == "There is nothing to cancel"


def test_each_bar_to_a_ship_is_named(realm):
    assert realm.refused(BuildShip(realm.station(1), "miner")) == "That station has no shipyard"
    for design in ("battleship", "raider", "outpost"):
        assert realm.refused(BuildShip(realm.yard, design)) == "You cannot build that design"
    for _ in range(LONGEST_QUEUE):
        realm.order(BuildShip(realm.yard, "scout"))
    assert realm.refused(BuildShip(realm.yard, "scout")) == f"A queue holds {LONGEST_QUEUE} orders"


def test_a_module_is_built_from_goods_and_the_station_keeps_its_damage(realm):
    station, built = realm.station(1), realm.record(ModuleBuilt)
    for module in ("battery", "shipyard"):
        realm.stock(station, realm.content.modules[module].parts)
        realm.order(AddModule(station, module))
    realm.world.set(station, Health.hull, 100.0)
    realm.world.set(station, Health.struck_at, 10**6)
    assert realm.run(120, until=lambda: len(built) == 2)
    assert realm.get(station, Armament.firepower) > 0 and realm.world.has(station, Shipyard)
    assert realm.get(station, Health.hull) == 100 and not realm.goods(station)


def test_each_bar_to_a_module_is_named(realm):
    assert realm.refused(AddModule(realm.yard, "factory")).startswith("Research ")
    realm.learn_everything()
    for module, reason in [
        ("pulse_cannon", "That cannot be built here"),
        ("reclaimer", "That cannot be built here"),
        ("shipyard", "It has all that it can use"),
        ("market", "That needs a colony"),
        ("lens", "Only the Beacon can hold a lens"),
    ]:
        assert realm.refused(AddModule(realm.yard, module)) == reason
    realm.order(AddModule(realm.station(0, design=COLONY, at=-900), "market"))
    slots = realm.content.hulls[realm.get(realm.yard, Ship).design.hull].slots
    nearly_full = realm.station(1, modules=("deflector",) * (slots - 1))
    realm.order(AddModule(nearly_full, "battery"))
    assert realm.refused(AddModule(nearly_full, "battery")) == "It has no free slot"


def test_a_beacon_keeps_slots_for_its_lenses(realm):
    realm.learn_everything()
    spare = realm.content.hulls[realm.content.designs[BEACON].hull].slots - BEACON_STAGES
    beacon = realm.station(0, design=BEACON, at=-900, modules=("deflector",) * spare)
    assert realm.refused(AddModule(beacon, "battery")) == "It has no free slot"
    for _ in range(BEACON_STAGES):
        realm.order(AddModule(beacon, "lens"))
    assert len(realm.get(beacon, Works).queue) == BEACON_STAGES
    assert realm.refused(AddModule(beacon, "lens")) == "It has all that it can use"


def save(name, hull="freighter", modules=("mining_laser",)):
    return SaveDesign(name, hull, modules)


def test_a_design_of_ones_own_is_built_even_if_it_is_dropped_meanwhile(realm):
    realm.order(save("Digger"))
    design, launched = next(iter(designs_of(realm.world, US))), realm.record(Launched)
    assert design not in designs_of(realm.world, THEM)
    realm.stock(realm.yard, bill_of(realm, design).goods)
    realm.order(BuildShip(realm.yard, design))
    realm.order(DropDesign(design))
    assert realm.run(60, until=lambda: launched)
    assert realm.get(launched[0].ship, Ship).design.name == "Digger"
    assert realm.job(launched[0].ship).role == "miner"
    assert realm.refused(DropDesign("miner")) == "Only a design of your own can be dropped"


@pytest.mark.parametrize(
    ("typed", "kept", "twin"),
    [
        ("E\u0301pe\u0301e", "Épée", "ÉPÉE"),
        ("{name} {0} {", "{name} {0} {", "{NAME} {0} {"),
        ("  Long \t\n bow ", "Long bow", "long  BOW"),
        ("Straße", "Straße", "STRASSE"),
        ("e\u0301" * LONGEST_NAME, "é" * LONGEST_NAME, "É" * LONGEST_NAME),
    ],
)
def test_a_name_is_tidied_and_then_taken_in_any_letter_case(realm, typed, kept, twin):
    realm.order(save(typed))
    assert next(iter(designs_of(realm.world, US).values())).name == kept
    assert realm.refused(save(twin)) == f"A design called {' '.join(twin.split())} exists already"


@pytest.mark.parametrize("name", ["", " \t", "\u200b", "a\0b", "\ud800", "x" * 500], ids=ascii)
def test_a_blank_unprintable_or_long_name_is_refused(realm, name):
    assert realm.refused(save(name)) == f"A name takes 1 to {LONGEST_NAME} letters"


def test_each_bar_to_a_design_is_named(realm):
    slots = realm.content.hulls["freighter"].slots
    for order, reason in [
        (save(realm.content.designs["battleship"].name), "exists already"),
        (save("A", "raider"), "No yard builds that hull"),
        (save("A", "battleship"), "Research "),
        (save("A", modules=("railgun",)), "Research "),
        (save("A", modules=("refinery",)), "No ship can carry that module"),
        (save("A", modules=("cargo_bay",) * (slots + 1)), f"only {slots} slots"),
    ]:
        assert reason in realm.refused(order)
    for number in range(MOST_DESIGNS):
        realm.order(save(f"Mark {number}"))
    assert "drop one first" in realm.refused(save("One more"))


def gain(realm, points):
    realm.world.events.publish(InsightGained(US, points / (1 + bonus(realm.world, US, "research"))))
    realm.world.events.deliver()


def test_studying_the_dearest_technology_learns_what_it_needs_first(realm):
    techs, science = realm.content.techs, realm.world.resource(Sciences)[US]
    goal = max(techs.values(), key=lambda tech: tech.cost)
    realm.order(Study(goal.id))
    gain(realm, sum(techs[tech].cost for tech in science.plan) - 1)
    assert science.plan == [goal.id]
    gain(realm, 2)
    for place, tech in enumerate(science.known):
        assert set(techs[tech].needs) <= set(science.known[:place])
    assert realm.refused(Study(goal.id)) == f"You know {goal.name} already"


def test_a_laboratory_works_through_the_plan_and_a_change_of_plan_loses_nothing(realm):
    roots = sorted((t for t in realm.content.techs.values() if not t.needs), key=lambda t: t.cost)
    science, learned = realm.world.resource(Sciences)[US], realm.record(TechLearned)
    realm.order(Study(roots[-1].id))
    gain(realm, roots[0].cost - 1)
    realm.order(Study(roots[0].id))
    realm.order(Study(roots[1].id, queued=True))
    realm.station(1, modules=("laboratory",))
    assert realm.run(30, until=lambda: learned)
    assert (science.known, science.plan) == ([roots[0].id], [roots[1].id])
