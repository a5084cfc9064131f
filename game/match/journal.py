"""The player's orders, each with its tick. The computer's follow from the state.

It is compressed as it grows, so a save costs no more at the end of a match than at its start.
"""

import zlib
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, get_args

from game.ecs import World
from game.match.codec import field_types, plain, typed
from game.match.json_text import from_json, to_json
from game.match.seating import TakeSeat
from game.sim.motion.components import Position
from game.sim.orders import Order
from game.sim.pilots.components import PlayerControlled
from game.sim.pilots.orders import Controls

GZIP = 31  # zlib's number for that format
BEARINGS = 128  # steps from the middle of a compass to its edge
CONTROLS = field_types(Controls)


class Nudge(NamedTuple):
    """A `Steer`, as only those controls that it moves."""

    changes: dict[str, Any]


class Checkpoint(NamedTuple):
    """Shows a replay, within seconds, that it has left the path that the match took."""

    fingerprint: int


Entry = Order | TakeSeat | Nudge | Checkpoint
ORDERS = {kind.__name__: kind for kind in (*get_args(Order), TakeSeat)}


class Journal:
    def __init__(self, earlier: bytes = b"", lines: int = 0, last_tick: int = 0) -> None:
        self.lines, self.last_tick = lines, last_tick
        self._packed, self._packer = bytearray(earlier), zlib.compressobj(wbits=GZIP)

    def note(self, tick: int, entry: Entry) -> None:
        said: list[object]
        if isinstance(entry, Nudge):
            said = [{name: plain(CONTROLS[name], to) for name, to in entry.changes.items()}]
        elif isinstance(entry, Checkpoint):
            said = [entry.fingerprint]
        else:
            said = [type(entry).__name__, plain(type(entry), entry)]
        line = to_json([tick - self.last_tick, *said]) + "\n"
        self._packed += self._packer.compress(line.encode())
        self.lines, self.last_tick = self.lines + 1, tick

    def packed(self) -> bytes:
        return bytes(self._packed) + self._packer.copy().flush()


def entries(lines: Iterable[bytes]) -> Iterator[tuple[int, Entry]]:
    """Raises ValueError on reaching a line that it cannot read."""
    tick = 0
    for line in lines:
        entry: Entry
        match from_json(line):
            case [int(wait), dict(changes)] if changes.keys() <= CONTROLS.keys():
                entry = Nudge({name: typed(CONTROLS[name], to) for name, to in changes.items()})
            case [int(wait), int(fingerprint)]:
                entry = Checkpoint(fingerprint)
            case [int(wait), str(name), fields] if name in ORDERS:
                entry = typed(ORDERS[name], fields)
            case _:
                raise ValueError(f"{line[:40]!r} is not an order")
        if wait < 0:
            raise ValueError("the orders are out of sequence")
        yield (tick := tick + wait), entry


def coarse(controls: Controls) -> Controls:
    """Directions to a third of a degree, which is finer than a hand and packs into a few bytes."""

    def rounded(way: complex) -> complex:
        way *= BEARINGS / (abs(way) or 1)
        return complex(round(way.real), round(way.imag))

    if not (controls.heading or controls.aim):
        return controls
    return controls._replace(heading=rounded(controls.heading), aim=rounded(controls.aim))


def held_controls(world: World) -> Controls | None:
    return next((player.controls for _, player in world.each(PlayerControlled)), None)


def nudge(held: Controls, wanted: Controls) -> Nudge:
    moves = zip(CONTROLS, held, wanted, strict=True)
    return Nudge({name: after for name, before, after in moves if after != before})


def checkpoint(world: World) -> Checkpoint:
    places = world.select(Position)[Position.xy] + 0  # adding zero turns -0.0 into 0.0
    return Checkpoint(zlib.crc32(places.tobytes(), len(world)))
