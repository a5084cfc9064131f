"""Whoever governs, these can lose the match."""

from collections.abc import Iterator

from game.client.desks.advice import war
from game.client.desks.advice.counsel import Advice, Counsel
from game.sim.combat.components import Health
from game.sim.words import tr


def emergencies(view: Counsel) -> Iterator[Advice]:
    for station in view.stations:
        if station.is_seat and view.world.get(station.entity, Health.disabled):
            foes = (each.faction for each in view.rivals if view.at_war_with(each.faction))
            for foe in () if any(ship.strength for ship in view.ships) else foes:
                yield Advice(tr("You have no warship left. Offer peace."), "diplomacy", foe)
            system = view.name_of(station.system)
            words = tr("{system} is under siege. Send every warship.", system=system)
            yield war.relieve(view, station.system, words)
    yield from war.stop_a_winner(view, at_once=True)
    # Cargo is bought on credit, so a bad minute's trade is often only a load on its way.
    income = max(view.budget.net, view.budget.tax - view.budget.upkeep, 0)
    if view.credits + income < 0:
        yield Advice(tr("You are in debt. Earn a contract, or sell cargo by hand."), "empire")
