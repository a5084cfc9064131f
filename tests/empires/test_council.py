from collections import Counter
from copy import deepcopy

import pytest

from game.empires import council
from game.empires.ministers import expansion, strategy
from game.empires.outlook import Outlook
from game.match.match import Match
from game.match.options import LineUp
from game.sim.clock import ticks
from game.sim.construction.prefabs import COLONY
from game.sim.factions import Treaty
from game.sim.fleets.components import Squadron
from game.sim.galaxy.rules import centre_of
from game.sim.governors import Delegate, Duty, SetAside
from game.sim.pilots.orders import Attack, MoveTo
from tests.empires.cabinet import Cabinet
from tests.sim.realm import THEM, THIRD


def test_one_minister_thinks_in_a_tick_and_each_gets_its_turns(monkeypatch):
    match, turns = Match("conquest", 1, played=False, line_up=LineUp(difficulty=("hard",))), []

    def listening(number):
        return lambda view: turns.append((match.tick, view.faction, number)) or iter(())

    agenda = [(duty, listening(number)) for number, (duty, _) in enumerate(council.AGENDA)]
    monkeypatch.setattr(council, "AGENDA", agenda)
    for _ in range(ticks(6)):
        match.step()
    assert set(Counter(tick for tick, *_ in turns).values()) == {1}
    assert len({turn[1:] for turn in turns}) == 4 * len(agenda)


def all_orders(realm):
    return [
        list(minister(Outlook(realm.world, deepcopy(realm.mind)))) for _, minister in council.AGENDA
    ]


def on_the_eve_of_an_attack():
    realm = Cabinet()
    seat = realm.neighbour(Treaty.WAR)
    realm.meet(other=THIRD)
    realm.ship("builder", 0j, "builder")
    realm.station(3)
    realm.explore(2)
    realm.berth(2)
    return realm, seat, *realm.fleet(12)


def test_what_an_empire_cannot_see_does_not_change_its_orders():
    (plain, *_), (changed, seat, *_) = on_the_eve_of_an_attack(), on_the_eve_of_an_attack()
    changed.ships(30, 1, THEM)
    changed.station(2, THIRD, COLONY, at=900)
    changed.ships(10, 2, THIRD)
    changed.ships(10, 0, THEM, at=9000j)  # in our own system, beyond the sensors
    changed.learn_everything(THEM)
    changed.set_credits(0, THEM)
    changed.stock(seat, {"alloy": 200})
    for realm in (plain, changed):
        realm.run(5)
    assert all_orders(changed) == all_orders(plain)
    assert Attack in map(type, changed.ask(strategy.deploy))

    changed.ship("scout", centre_of(1) - 2800j)
    changed.run(3)
    assert Attack not in map(type, changed.ask(strategy.deploy))


def fleet_under_a_governor(interfere):
    realm, _, fleet, ships = on_the_eve_of_an_attack()
    realm.mind.reserve, _ = realm.fleet(3)
    interfere(realm, realm.get(fleet, Squadron).ships)
    before = deepcopy([realm.job(ship) for ship in ships])
    realm.govern(12)
    return before, [realm.job(ship) for ship in ships]


@pytest.mark.parametrize(
    "interfere",
    [
        lambda realm, ships: realm.order(MoveTo((ships[0],), 2000 + 0j)),
        lambda realm, ships: realm.order(MoveTo((ships[5],), 2000 + 0j)),
        lambda realm, ships: realm.fly(ships[0]),
        lambda realm, ships: realm.fly(ships[5]),
        lambda realm, ships: realm.order(Delegate(Duty.DEFENCE, to_a_governor=False)),
    ],
    ids=["ordered", "one ship ordered", "flagship flown", "wing flown", "duty kept"],
)
def test_a_governor_leaves_alone_a_fleet_that_the_player_is_using(interfere):
    before, after = fleet_under_a_governor(interfere)
    assert after == before


def test_a_governor_uses_a_fleet_that_the_player_is_not():
    _, after = fleet_under_a_governor(lambda realm, ships: None)
    assert [errand.role for job in after for errand in job.errands] == ["assault"]


def test_taking_the_helm_in_the_middle_of_a_mission_stops_the_governor():
    realm, seat, fleet, _ = on_the_eve_of_an_attack()
    realm.heed(strategy.deploy)
    realm.ships(8, 0, THEM, at=2000j)
    realm.run(0.6)
    view = Outlook(realm.world, deepcopy(realm.mind))
    assert [order.target != seat for order in strategy.deploy(view)] == [True]
    realm.fly(realm.get(fleet, Squadron).ships[0])
    assert not realm.ask(strategy.deploy)


@pytest.mark.parametrize(("kept", "orders"), [(0, 1), (4000, 1), (4900, 0)])
def test_a_governor_spends_nothing_that_the_player_has_set_aside(kept, orders):
    realm = Cabinet()
    realm.mind.serves_a_player = True
    realm.set_credits(5000)
    realm.ship("builder", 0j, "builder")
    realm.order(SetAside(kept))
    assert len(realm.heed(expansion.expand)) == orders
