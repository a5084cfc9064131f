from game.ecs import World
from game.match.match import Match
from game.sim.combat.components import Health
from game.sim.economy.components import Port
from game.sim.pilots.components import Autonomous
from game.sim.pilots.decision import Deal, Decision, Place
from game.sim.pilots.pledges import FRESH_START, Pledges
from game.sim.words import say


def test_the_index_agrees_with_the_pilots_whether_it_was_kept_up_or_is_new(monkeypatch):
    monkeypatch.setattr("game.sim.pilots.pledges.FRESH_START", 200)
    match, deals, claims = Match("midgame", 5, played=False), 0, 0
    world = match.world
    for _ in range(12):
        for _ in range(25):
            match.step()
        decisions = {ship: pilot.decision for ship, pilot in world.each(Autonomous)}
        claimed = {ship: it.claim for ship, it in decisions.items() if it.claim is not None}
        for pledges in (world.resource(Pledges), Pledges()):
            assert pledges.claims(world) == claimed
            for port in world.objects(Port):
                held = {
                    ship: it.deal
                    for ship, it in decisions.items()
                    if it.deal and port in (it.deal.source.entity, it.deal.buyer.entity)
                }
                assert pledges.deals_at(world, port) == held
                deals += len(held)
        claims += len(claimed)
        dealer = next(ship for ship, it in decisions.items() if it.deal)
        world.set(dealer, Health.hull, 0.0)
    assert deals and claims


def test_the_deals_of_the_dead_do_not_pile_up_at_a_belt():
    world, pledges = World(), Pledges()
    belt, port = Place(1, "Belt", 0j, 1.0), Place(2, "Port", 0j, 1.0)
    digging = Decision("mine", say("Idle"), deal=Deal("ore", 1, belt, port, 1, loaded=False))
    for ship in range(3 * FRESH_START):
        pledges.note(ship, digging)
        assert not pledges.deals_at(world, port.entity)
    assert len(pledges._dealers[belt.entity]) <= FRESH_START
