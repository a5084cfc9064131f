from typing import NamedTuple

from game.sim.factions import Treaty


class Met(NamedTuple):
    faction: int
    other: int


class TreatyChanged(NamedTuple):
    mover: int
    other: int
    treaty: Treaty


class OfferMade(NamedTuple):
    sender: int
    recipient: int
    treaty: Treaty | None


class OfferDeclined(NamedTuple):
    sender: int
    recipient: int


class Surrendered(NamedTuple):
    loser: int
    victor: int
