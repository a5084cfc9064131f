from game.sim.construction.prefabs import COLONY
from game.sim.finance.budget import budget_of
from game.sim.finance.events import Deserted
from game.sim.finance.rules import PAYDAY_SECONDS, Cause
from game.sim.finance.systems import DESERTION_DEBT
from tests.sim.realm import US, Realm


def test_a_payday_books_what_the_budget_shows():
    realm = Realm()
    realm.station(0, design=COLONY, food=50)
    realm.ship("cruiser")
    budget = budget_of(realm.world, US)
    realm.run(1)
    assert realm.flow(Cause.TAX) == round(budget.tax * PAYDAY_SECONDS / 60) > 0
    assert realm.flow(Cause.UPKEEP) == -round(budget.upkeep * PAYDAY_SECONDS / 60) < 0


def test_a_larger_empire_pays_more_for_the_same_ship():
    realm, upkeeps = Realm(), []
    realm.ship("battleship")
    for system in range(3):
        realm.station(system)
        upkeeps.append(budget_of(realm.world, US).upkeep)
    assert upkeeps[0] < upkeeps[1] < upkeeps[2]


def test_the_dearest_warship_deserts_only_in_deep_debt_and_civilians_never_do():
    realm = Realm()
    deserted = realm.record(Deserted)
    ships = [realm.ship(d, 300 * n) for n, d in enumerate(("corvette", "cruiser", "freighter"))]
    realm.set_credits(0)
    assert not realm.run(PAYDAY_SECONDS, until=lambda: deserted)
    realm.set_credits(-DESERTION_DEBT - 1)
    realm.run(PAYDAY_SECONDS * 3)
    assert deserted == [(ships[1],), (ships[0],)]
    assert realm.gone(*ships[:2]) and not realm.gone(ships[2])
