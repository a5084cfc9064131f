"""Between the simulation's typed values and plain JSON data, by their annotations.

Reading trusts nothing: it builds only the type that was asked for, or raises ValueError.
Writing converts what may change at once, and leaves what cannot as a `Later`. So a save can be
taken in one frame and spelled out over many, while the match plays on.
"""

import dataclasses
import re
from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from functools import cache, partial
from operator import attrgetter
from string import Formatter
from types import NoneType, UnionType
from typing import (
    Any,
    NamedTuple,
    TypeAliasType,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

from game.match.json_text import Later
from game.sim.words import Words

LONGEST_TEXT, LARGEST_NUMBER = 20_000, 2**63
UNDRAWABLE = re.compile("[\0\ud800-\udfff]")
PLAIN_FORMAT = re.compile(r"(?!.*\d{3})[^{}\n]*")  # no field within a field, and no vast width


class Codec(NamedTuple):
    read: Callable[[Any], Any]
    write: Callable[[Any], Any] | None = None  # None: it is plain already
    frozen: bool = True  # all the way down


def plain(kind: Any, value: object) -> Any:
    return write(value) if (write := codec_for(kind).write) else value


def typed(kind: Any, data: object) -> Any:
    return codec_for(kind).read(data)


@cache
def codec_for(kind: Any) -> Codec:
    origin, arguments = get_origin(kind), get_args(kind)
    if kind in SCALARS:
        return SCALARS[kind]
    if isinstance(kind, TypeAliasType):
        return codec_for(kind.__value__)
    if origin in (Union, UnionType):
        (inner,) = (codec_for(each) for each in arguments if each is not NoneType)
        return _optional(inner)
    if origin in (dict, Mapping):
        return _mapping(arguments[0], arguments[1], frozen=origin is Mapping)
    if origin is list or (origin is tuple and arguments[-1] is ...):
        return _sequence(origin, codec_for(arguments[0]))
    if origin is tuple:
        return _fixed_tuple(arguments)
    if origin is not None:  # Annotated
        return codec_for(arguments[0])
    if issubclass(kind, Enum):
        return Codec(partial(_member, kind), lambda value: kind(value).name)
    return _record(kind)


def _a(kind: type, data: Any) -> Any:
    if type(data) is not kind:
        raise ValueError(f"expected a {kind.__name__}, and found {data!r:.40}")
    return data


def _text(data: Any) -> Any:
    if len(_a(str, data)) > LONGEST_TEXT or UNDRAWABLE.search(data):
        raise ValueError("a text is too long, or not text")
    return data


def _number(kinds: tuple[type, ...], data: Any) -> Any:
    """Kept as it was, and not converted: 1 and 1.0 are shown differently."""
    if type(data) not in kinds or (type(data) is int and abs(data) >= LARGEST_NUMBER):
        raise ValueError(f"expected a number, and found {data!r:.40}")
    return data


_real = partial(_number, (float, int, bool))


def _point(data: Any) -> Any:
    x, y = data if type(data) is list else (data, None)
    return _real(x) if y is None else complex(_real(x), _real(y))


def _write_point(value: Any) -> Any:
    if not isinstance(value, complex):
        return value
    parts = value.real, value.imag
    return [int(part) if part.is_integer() and abs(part) < 1e9 else part for part in parts]


def _member(kind: type[Enum], data: Any) -> Enum:
    if _a(str, data) not in kind.__members__:
        raise ValueError(f"there is no {kind.__name__} called {data!r:.40}")
    return kind[data]


def _read_words(data: Any) -> Words:
    """A template is run as a format string, so it may only name its own values."""
    template, values = _a(list, data)
    values = {
        name: _read_words(each)
        if type(each) is list
        else (_text if type(each) is str else _real)(each)
        for name, each in _a(dict, values).items()
    }
    for _, name, spec, conversion in Formatter().parse(_text(template)):
        known = name is None or (name.isidentifier() and name in values)
        if conversion or not known or not PLAIN_FORMAT.fullmatch(spec or ""):
            raise ValueError(f"cannot fill in {template!r:.40}")
    str(words := Words(template, values))  # fails now if it ever will
    return words


SCALARS: dict[Any, Codec] = {
    str: Codec(_text),
    bool: Codec(partial(_number, (bool, int))),
    int: Codec(partial(_number, (int, bool))),
    float: Codec(_real),
    complex: Codec(_point, _write_point),
    Words: Codec(_read_words),
}


def _optional(inner: Codec) -> Codec:
    read, write, frozen = inner
    return Codec(
        lambda data: None if data is None else read(data),
        (lambda value: None if value is None else write(value)) if write else None,
        frozen,
    )


def _sequence(kind: type[Any], item: Codec) -> Codec:
    read, write, frozen = item
    copy: Callable[[Any], Any] = list
    if write:
        copy = lambda values: list(map(write, values))  # noqa: E731
    return Codec(lambda data: kind(map(read, _a(list, data))), copy, frozen and kind is tuple)


def _fixed_tuple(kinds: tuple[Any, ...]) -> Codec:
    def convert(how: Callable[[Any, Any], Any], parts: Any) -> tuple[Any, ...]:
        return tuple(how(kind, part) for kind, part in zip(kinds, parts, strict=True))

    codecs = [codec_for(kind) for kind in kinds]
    return Codec(
        lambda data: convert(typed, _a(list, data)),
        partial(convert, plain) if any(each.write for each in codecs) else None,
        all(each.frozen for each in codecs),
    )


def _mapping(key_kind: Any, value_kind: Any, frozen: bool) -> Codec:
    """An object where the keys are text, and otherwise a list of pairs."""
    key, value = codec_for(key_kind), codec_for(value_kind)
    shape: type[Any] = dict if key_kind is str else list

    def read(data: Any) -> dict[Any, Any]:
        pairs = _a(dict, data).items() if shape is dict else map(partial(_a, list), _a(list, data))
        return {key.read(k): value.read(v) for k, v in pairs}

    def write(items: Mapping[Any, Any]) -> Any:
        keys = map(key.write, items) if key.write else items
        values = map(value.write, items.values()) if value.write else items.values()
        return shape(zip(keys, values, strict=True))

    return Codec(read, write, frozen and value.frozen)


def _record(kind: Any) -> Codec:
    """A dataclass or a NamedTuple. A field that is left out takes its default."""
    may_change = dataclasses.is_dataclass(kind) and not kind.__dataclass_params__.frozen  # type: ignore[union-attr]

    @cache  # not until it is used, since a record may hold others of its own kind
    def fields() -> dict[str, Codec]:
        return {name: codec_for(hint) for name, hint in field_types(kind).items()}

    def read(data: Any) -> Any:
        known = fields()
        try:
            return kind(**{name: known[name].read(x) for name, x in _a(dict, data).items()})
        except (KeyError, TypeError) as error:
            raise ValueError(f"{kind.__name__} has the wrong fields") from error

    @cache
    def changing() -> list[tuple[str, Any]]:
        return [(name, each.write) for name, each in fields().items() if not each.frozen]

    def spell_out(values: Iterable[Any], converted: dict[str, Any]) -> dict[str, Any]:
        return {
            name: converted[name] if name in converted else write(each) if write else each
            for (name, (_, write, _)), each in zip(fields().items(), values, strict=False)
        }

    # The extra name makes a tuple of the answer, however few the fields.
    values_of = attrgetter(*field_types(kind), "__class__") if field_types(kind) else lambda _: ()

    def write(value: Any) -> Later:
        converted = {name: write(getattr(value, name)) for name, write in changing()}
        return Later(spell_out, values_of(value), converted)

    frozen = not may_change and not changing()
    return Codec(read, partial(Later, write) if frozen else write, frozen)


def field_types(kind: type) -> dict[str, Any]:
    """With the argument of a generic base filled in, as for `Shipyard(Queue[Commission])`."""
    bases = [get_args(base) for base in getattr(kind, "__orig_bases__", ())]
    given = tuple(each for base in bases for each in base if not isinstance(each, TypeVar))
    return {
        name: hint[given] if getattr(hint, "__parameters__", ()) else hint
        for name, hint in get_type_hints(kind).items()
    }
