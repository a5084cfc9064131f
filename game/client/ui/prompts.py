"""Breaks a line of help, with its key caps, to fit a width."""

from collections.abc import Callable
from typing import NamedTuple

SPACE = 7


class Part(NamedTuple):
    text: str
    is_key: bool


def span(line: list[Part], width_of: Callable[[Part], float]) -> float:
    return sum(map(width_of, line)) + SPACE * (len(line) - 1)


def flow(parts: list[Part], width_of: Callable[[Part], float], widest: float) -> list[list[Part]]:
    if span(parts, width_of) <= widest:
        return [parts]
    lines: list[list[Part]] = [[]]
    for part in parts:
        for word in [part.text] if part.is_key else part.text.split(" "):
            line, alone = lines[-1], Part(word, part.is_key)
            if line and not (part.is_key or line[-1].is_key):
                longer = [*line[:-1], Part(f"{line[-1].text} {word}", False)]
            else:
                longer = [*line, alone]
            if line and span(longer, width_of) > widest:
                lines.append([alone])
            else:
                lines[-1] = longer
    return lines
