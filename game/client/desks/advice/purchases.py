"""Founding a station, and finding the credits for something dear."""

from collections.abc import Iterator

from game.client.desks.advice.counsel import Advice, Counsel
from game.client.desks.galaxy import founding_label
from game.client.desks.governors import SUMS
from game.client.ui.formats import credits_of
from game.sim.construction.components import Berth
from game.sim.construction.prefabs import OUTPOST
from game.sim.finance.components import Treasuries
from game.sim.galaxy.rules import system_of
from game.sim.governors import Duty
from game.sim.words import tr


def founding(view: Counsel, place: int) -> Advice:
    berth, system = view.world.get(place, Berth), system_of(view.world, place)
    claim = tr("Claim {system} with an outpost.", system=view.name_of(system))
    label = founding_label(berth)
    return Advice(
        claim if berth.design == OUTPOST else f"{label}.", "galaxy", system, control=label
    )


def save_up(view: Counsel, price: int, purchase: str) -> Iterator[Advice]:
    if price <= view.credits:
        return
    kept = view.world.resource(Treasuries)[view.faction].set_aside
    spendthrifts = view.governed[Duty.DEFENCE] or view.governed[Duty.CONSTRUCTION]
    if spendthrifts and not view.governed[Duty.EXPANSION] and kept < price <= max(SUMS):
        words = tr("Governors spend it all. Set credits aside for {purchase}.", purchase=purchase)
        yield Advice(words, "empire", control=credits_of(min(n for n in SUMS if n >= price)))
    words = tr(
        "Earn {short:,} more credits for {purchase}. Contracts pay well.",
        short=price - view.credits,
        purchase=purchase,
    )
    yield Advice(words, "empire")
