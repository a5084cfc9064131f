from typing import NamedTuple


class RaidArrived(NamedTuple):
    number: int
    ships: int
    at: complex
