"""Work for one ship, for a player who has left the empire to its governors."""

from collections.abc import Iterator

from game.client.desks.advice.counsel import Advice, Counsel
from game.sim.contracts.components import Contract, Kind
from game.sim.economy.components import Port
from game.sim.factions import owned
from game.sim.galaxy.components import Find
from game.sim.galaxy.rules import system_of
from game.sim.words import tr


def sorties(view: Counsel) -> Iterator[Advice]:
    for at, find in view.world.each(Find):
        system = system_of(view.world, at)
        if system in view.chart.reports and system not in view.chart.threats:
            words = tr(
                "Something waits in {system}: {find}. Fly there.",
                system=view.name_of(system),
                find=find.name,
            )
            yield Advice(words, "galaxy", system, control=tr("Fly there"))
    contracts = (each for _, each in owned(view.world, view.faction, Contract))
    for contract in sorted(contracts, key=lambda each: -each.reward):
        is_a_base = contract.kind == Kind.BOUNTY and view.world.has(contract.subject, Port)
        if not is_a_base:
            words = tr("Earn {credits:,} cr: {task}.", credits=contract.reward, task=contract.task)
            yield Advice(words, "empire", control=str(contract.task))
