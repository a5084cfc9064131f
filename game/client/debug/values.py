"""Taking any value apart, and putting it in words."""

import dataclasses
from collections.abc import Collection, Mapping
from enum import Enum
from functools import cache
from itertools import islice
from types import UnionType
from typing import Any, NamedTuple, Union, get_args, get_origin, get_type_hints

import numpy as np

from game.client.debug.names import id_of
from game.ecs import Entities, Entity, Ref

SUMMARY_PARTS, LONGEST_TEXT = 4, 200


class Part(NamedTuple):
    """`hint` is its declared type, which alone tells an entity from any other integer."""

    name: str
    value: Any
    hint: object = None

    @property
    def is_entity(self) -> bool:
        return isinstance(self.value, int | np.integer) and _bare(self.hint) in (Entity, Ref)


def parts_of(whole: Part) -> list[Part]:
    """Its fields, keys or items. A plain value has none."""
    value, hint = whole.value, _bare(whole.hint)
    inner = get_args(hint) or (None,)
    if _is_record(value):
        kind: type = type(value)
        return [Part(name, getattr(value, name), hint) for name, hint in _fields(kind).items()]
    if isinstance(value, Mapping):
        return [
            Part(in_words(Part("", key, inner[0])), item, inner[-1]) for key, item in value.items()
        ]
    if isinstance(value, np.ndarray):
        value, inner = value.tolist(), (Entity if hint == Entities else None,)
    if isinstance(value, Collection) and not isinstance(value, str | bytes | Enum):
        is_mixed = len(inner) == len(value) and ... not in inner  # as tuple[Entity, int] is
        return [Part(str(n), item, inner[n * is_mixed]) for n, item in enumerate(value)]
    if isinstance(value, Enum) or callable(value):
        return []
    return [Part(name, item) for name, item in getattr(value, "__dict__", {}).items()]


def in_words(part: Part, nested: bool = False) -> str:
    value = part.value
    if part.is_entity:
        return id_of(int(value)) if value else "nobody"
    if isinstance(value, Enum):
        return str(value.name)
    if isinstance(value, complex):
        return f"{_number(value.real)}, {_number(value.imag)}"
    if isinstance(value, float):
        return _number(value)
    is_record = _is_record(value)
    if is_record and isinstance(name := getattr(value, "name", None), str):
        return name
    if is_record and not nested:
        first = islice(parts_of(part), SUMMARY_PARTS)
        return "  ".join(f"{each.name} {in_words(each, nested=True)}" for each in first)
    if is_record:
        return type(value).__name__
    if isinstance(value, Collection) and not isinstance(value, str | bytes):
        if len(value) == 1 and not isinstance(value, Mapping):
            return f"[{in_words(parts_of(part)[0], nested=True)}]"
        return f"{len(value)} item{'s' * (len(value) != 1)}" if len(value) else "empty"
    return " ".join(str(value)[:LONGEST_TEXT].split()) or '""'


def _number(value: float) -> str:
    return f"{value + 0.0:.1f}" if abs(value) >= 1000 else f"{value + 0.0:.4g}"


def _bare(hint: object) -> object:
    """`Entity` for `Entity | None`."""
    return get_args(hint)[0] if get_origin(hint) in (Union, UnionType) else hint


def _is_record(value: object) -> bool:
    return dataclasses.is_dataclass(type(value)) or hasattr(type(value), "_fields")


@cache
def _fields(kind: type) -> dict[str, object]:
    """Of a dataclass or a named tuple, each with its declared type."""
    hints = get_type_hints(kind, include_extras=True)
    if dataclasses.is_dataclass(kind):
        return {each.name: hints.get(each.name) for each in dataclasses.fields(kind)}
    return {name: hints.get(name) for name in getattr(kind, "_fields", ())}
