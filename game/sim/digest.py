"""A fingerprint of the whole state. Two runs that agree on it agree on every bit that matters."""

import dataclasses
import hashlib
from collections.abc import Mapping
from enum import Enum

import numpy as np

from game.ecs import World
from game.sim.dice import Dice
from game.sim.tick import RECORDS


def state_hash(world: World) -> str:
    digest = hashlib.sha256()
    records = [world.resource(kind) for kind in RECORDS], world.resource(Dice).source.getstate()
    for name, data in (*world.contents(), ("resources", records)):
        digest.update(name.encode())
        # Adding zero turns -0.0 into 0.0: platforms differ on that sign, and no rule reads it.
        exact = (data + 0).astype(data.dtype) if isinstance(data, np.ndarray) else None
        digest.update(repr(_plain(data)).encode() if exact is None else exact.tobytes())
    return digest.hexdigest()[:32]


def _plain(value: object) -> object:
    if isinstance(value, np.generic):
        value = value.item()
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, float | complex):
        return value.real + 0.0, value.imag + 0.0
    if isinstance(value, Mapping):
        return [(key, _plain(item)) for key, item in value.items()]
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if dataclasses.is_dataclass(value):
        return [_plain(getattr(value, field.name)) for field in dataclasses.fields(value)]
    return value
