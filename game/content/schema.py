"""Turns parsed TOML into dataclasses, by their annotations, or says exactly what is wrong."""

import dataclasses
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from enum import Enum
from functools import cache
from types import MappingProxyType, UnionType
from typing import Annotated, Any, NamedTuple, get_args, get_origin, get_type_hints
from unicodedata import category


class ContentError(ValueError):
    """A fault in a data file. The message is one line, and names the file and the key."""


class MissingKeyError(ContentError):
    pass


class Between(NamedTuple):
    low: float
    high: float


ANY_AMOUNT = Between(0, 1_000_000)
Positive = Annotated[float, Between(0.001, ANY_AMOUNT.high)]
LONGEST_TEXT, LONGEST_LIST = 120, 500
WORDS = {
    str: "text in quotes",
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    list: "a list",
    dict: "a table",
}


def nearest(name: str, known: Iterable[str]) -> str:
    return get_close_matches(name[:LONGEST_TEXT].lower(), list(known), n=1, cutoff=0)[0]


def require_known(name: str, known: Iterable[str], where: str) -> None:
    if name not in (known := list(known)):
        shown = name[:LONGEST_TEXT]
        raise ContentError(
            f"{where}: {shown!r} is unknown; the nearest is {nearest(name, known)!r}"
        )


def convert(kind: Any, value: Any, where: str, limits: Between = ANY_AMOUNT) -> Any:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return convert(arguments[0], value, where, arguments[1])
    if origin is UnionType:  # `X | None`, and TOML has no way to write None
        return convert(arguments[0], value, where)
    if origin is tuple:
        count = len(expect(list, value, where))
        if arguments[-1] is not ... and count != len(arguments):
            raise ContentError(f"{where}: must list {len(arguments)} values, not {count}")
        if count > LONGEST_LIST:
            raise ContentError(f"{where}: lists {count:,} values, and the limit is {LONGEST_LIST}")
        return tuple(convert(arguments[0], item, where) for item in value)
    if origin is Mapping:
        items = expect(dict, value, where).items()
        return MappingProxyType(
            {key: convert(arguments[1], v, f"{where}.{key}") for key, v in items}
        )
    if dataclasses.is_dataclass(kind):
        return _record(kind, expect(dict, value, where), where)
    if issubclass(kind, Enum):
        name = expect(str, value, where).lower()
        require_known(name, (member.name.lower() for member in kind), where)
        return kind[name.upper()]
    expect(kind, value, where)
    if kind is str:
        _check_text(value, where)
    if kind in (int, float) and not limits.low <= value <= limits.high:
        raise ContentError(
            f"{where}: must be from {limits.low:,} to {limits.high:,}, not {_shown(value)}"
        )
    return kind(value)


def expect(kind: type, value: Any, where: str) -> Any:
    if type(value) is not kind and (kind, type(value)) != (float, int):
        raise ContentError(f"{where}: must be {WORDS[kind]}, not {_shown(value)}")
    return value


def _shown(value: Any) -> str:
    if isinstance(value, list | dict):
        return WORDS[type(value)]
    # Python refuses to print a whole number of thousands of digits.
    return "so long a number" if type(value) is int and abs(value) > 10**40 else f"{value!r:.40}"


def _check_text(text: str, where: str) -> None:
    categories = {category(letter) for letter in text}
    if categories <= {"Zs", "Mn", "Me"}:  # spaces, and accents with no letter
        raise ContentError(f"{where}: must not be blank")
    if len(text) > LONGEST_TEXT:
        raise ContentError(f"{where}: has {len(text):,} letters, and the limit is {LONGEST_TEXT}")
    if categories & {"Cc", "Cf", "Zl", "Zp"}:
        raise ContentError(f"{where}: must be one line, with no invisible characters")


def _record(kind: Any, table: dict[str, Any], where: str) -> Any:
    hints = _hints(kind)
    for key in table:
        require_known(key, hints, where)
    for field in dataclasses.fields(kind):
        required = field.default is field.default_factory is dataclasses.MISSING
        if required and field.name not in table:
            raise MissingKeyError(f"{where}: {field.name} is missing")
    return kind(**{key: convert(hints[key], item, f"{where}.{key}") for key, item in table.items()})


@cache
def _hints(kind: type) -> dict[str, Any]:
    return get_type_hints(kind, include_extras=True)
