"""Every page of the overlay is a list of lines."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple, Protocol

from game.ecs import Entity


class Line(NamedTuple):
    label: str
    figure: str = ""
    depth: int = 0
    is_heading: bool = False
    share: float = 0.0  # of the row, to fill as a bar
    entity: Entity | None = None  # a click inspects it
    page: "Page | None" = None  # a click opens it
    fold: Callable[[], None] | None = None  # a click shows or hides what is under it
    is_open: bool = False


class Page(Protocol):
    def __call__(self) -> "Listing": ...


class Listing(NamedTuple):
    """A line is made only when it scrolls into view, since a table can have thousands."""

    length: int
    line: Callable[[int], Line]


def listed(lines: Sequence[Line]) -> Listing:
    return Listing(len(lines), lines.__getitem__)


def titled(title: Line, length: int, line: Callable[[int], Line]) -> Listing:
    return Listing(length + 1, cache(partial(_under, title, line)))


def _under(title: Line, line: Callable[[int], Line], number: int) -> Line:
    return line(number - 1) if number else title
