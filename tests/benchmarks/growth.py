"""Measures all that a match holds, and names what keeps growing."""

import resource
import sys
from collections import Counter, deque
from collections.abc import Mapping
from enum import Enum
from itertools import pairwise
from types import FunctionType

import numpy as np

from game.content.definitions import Content

COLLECTIONS = (list, tuple, set, frozenset, deque)
LEAVES = (str, int, float, complex, type, Enum, FunctionType, Content)
JOURNAL = "journal, bytes"  # it may grow, since a replay needs all of it
# Steady growth from nothing makes the last third half as high again as the one before.
RISE, SLACK = 1.25, 50


def sizes(match):
    """Lengths by the field that holds them, summed over all that have such a field."""
    found, seen, waiting = Counter(), set(), [("World", match.world), ("Notes", match.notes)]
    while waiting:
        name, value = waiting.pop()
        if value is None or isinstance(value, LEAVES) or id(value) in seen:
            continue
        seen.add(id(value))
        if isinstance(value, np.ndarray | bytes | bytearray):
            found[name] += getattr(value, "size", None) or len(value)
        elif isinstance(value, Mapping):
            name = name if type(value).__module__ in sys.stdlib_module_names else _kind(value)
            found[name] += len(value)
            waiting += [(f"{name}[]", each) for each in value.values()]
        elif isinstance(value, COLLECTIONS) and not hasattr(value, "_fields"):
            found[name] += len(value)
            waiting += [(f"{name}[]", each) for each in value]
        waiting += [(f"{_kind(value)}.{field}", each) for field, each in _fields(value)]
    counts = {
        f"entities with {kind.__name__}": n for kind, n in match.world.object_counts().items()
    }
    return {**found, **counts, "entities": len(match.world), JOURNAL: len(match.journal.packed())}


def process_sizes():
    """These also show a leak outside the match, as into a module's cache."""
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return {
        "process, peak kB": peak // 1024 if sys.platform == "darwin" else peak,
        "process, Python's blocks": sys.getallocatedblocks(),
    }


def by_thirds(samples, pick):
    """By name, the `max` or `min` of each third of the run."""
    ends = [len(samples) * third // 3 for third in range(4)]
    thirds = [samples[start:end] for start, end in pairwise(ends)]
    return {
        name: [pick((sample.get(name, 0) for sample in third), default=0) for third in thirds]
        for name in sorted({name for sample in samples for name in sample})
    }


def unbounded(samples):
    """A leak lifts both peaks and troughs, which a great battle's wreckage does not."""
    peaks, troughs = by_thirds(samples, max), by_thirds(samples, min)
    return [
        name
        for name in peaks
        if name != JOURNAL and _keeps_rising(*peaks[name]) and _keeps_rising(*troughs[name])
    ]


def _keeps_rising(first, second, last):
    return first < second and last > second * RISE + SLACK


def _kind(value):
    return type(value).__name__


def _fields(value):
    if not type(value).__module__.startswith("game."):
        return []
    slots = [name for kind in type(value).__mro__ for name in getattr(kind, "__slots__", ())]
    names = [*getattr(value, "_fields", ()), *slots, *getattr(value, "__dict__", ())]
    return [(name, getattr(value, name, None)) for name in names]
