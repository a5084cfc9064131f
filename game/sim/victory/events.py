from typing import NamedTuple


class BeaconLit(NamedTuple):
    faction: int


class BeaconDarkened(NamedTuple):
    faction: int
