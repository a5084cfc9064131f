from typing import NamedTuple


class RaidArrived(NamedTuple):
    number: int
    ships: int
    at: complex


class WaveArrived(NamedTuple):
    number: int


class WaveCleared(NamedTuple):
    number: int
