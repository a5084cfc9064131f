from typing import NamedTuple

from game.sim.contracts.components import Contract


class ContractOffered(NamedTuple):
    faction: int
    contract: Contract


class ContractFulfilled(NamedTuple):
    faction: int
    contract: Contract
