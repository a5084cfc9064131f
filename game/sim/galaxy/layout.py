"""The map of a galaxy: where its stars are, the lanes between them, and fair places to start."""

import math
from collections import deque
from functools import partial
from itertools import combinations
from typing import NamedTuple

from game.sim.dice import Dice
from game.sim.points import distance

WIDTH_TO_HEIGHT = 1.75  # the shape of a screen
CANDIDATES = 10  # for each star; the one furthest from the others is kept
LONGEST_LANE = 2.2  # stars are about 1 apart
EXTRA_LANES = 0.45  # the share kept of those that the galaxy could do without
ROOMY = 6  # systems for each empire; with fewer, homes may be two jumps apart
MAPS, TRIES = 20, 400
SYSTEMS_A_MARCH = 10  # one in this many, and one more, is kept for pirates and free traders


class Layout(NamedTuple):
    stars: list[complex]
    lanes: list[list[int]]
    realms: list[list[int]]  # for each empire, its home and then as many systems as the others
    marches: list[int]  # the rest, furthest from any home first


def lay_out(dice: Dice, count: int, empires: int) -> Layout:
    for _ in range(MAPS):  # some small maps have no fair start at all
        stars = _scatter(dice, count)
        lanes = _link(dice, stars)
        jumps = [jumps_from(lanes, star) for star in range(count)]
        junctions = [star for star in range(count) if len(lanes[star]) > 1]
        tries = (dice.shuffled(junctions)[:empires] for _ in range(TRIES))
        homes = max(tries, key=partial(_fairness, jumps))
        if _fairness(jumps, homes)[0]:
            break
    realms = _realms(jumps, homes)
    share = min((count - count // SYSTEMS_A_MARCH - 1) // empires, *map(len, realms))
    realms = [realm[:share] for realm in realms]
    marches = [star for star in range(count) if not any(star in realm for realm in realms)]
    marches.sort(key=lambda star: -min(jumps[realm[0]][star] for realm in realms))
    return Layout(stars, lanes, realms, marches)


def jumps_from(lanes: list[list[int]], start: int) -> dict[int, int]:
    jumps, frontier = {start: 0}, deque([start])
    while frontier:
        star = frontier.popleft()
        for neighbour in lanes[star]:
            if neighbour not in jumps:
                jumps[neighbour] = jumps[star] + 1
                frontier.append(neighbour)
    return jumps


def _scatter(dice: Dice, count: int) -> list[complex]:
    height = math.sqrt(count / WIDTH_TO_HEIGHT / math.pi)
    stars = [0j]
    while len(stars) < count:
        disc = dice.many_in_disc(height, CANDIDATES).tolist()
        options = [complex(at.real * WIDTH_TO_HEIGHT, at.imag) for at in disc]
        stars.append(max(options, key=lambda at: min(distance(at, star) for star in stars)))
    return stars


def _link(dice: Dice, stars: list[complex]) -> list[list[int]]:
    """The relative neighbourhood graph, which is always connected, and some of the Gabriel graph.

    Both have lanes that never cross.
    """
    gaps = [[distance(a, b) for b in stars] for a in stars]
    lanes: list[list[int]] = [[] for _ in stars]
    for a, b in combinations(range(len(stars)), 2):
        span, others = gaps[a][b], list(zip(gaps[a], gaps[b], strict=True))
        needed = not any(x < span and y < span for x, y in others)
        clear = span < LONGEST_LANE and not any(x * x + y * y < span * span for x, y in others)
        if needed or (clear and dice.between(0, 1) < EXTRA_LANES):
            lanes[a].append(b)
            lanes[b].append(a)
    return lanes


def _realms(jumps: list[dict[int, int]], homes: list[int]) -> list[list[int]]:
    """For each home, the systems that are nearer to it than to any other, nearest first."""
    return [
        [
            star
            for star, away in jumps[home].items()
            if all(away < jumps[other][star] for other in homes if other != home)
        ]
        for home in homes
    ]


def _fairness(jumps: list[dict[int, int]], homes: list[int]) -> tuple[bool, float]:
    """Above all, no home is close to another, and each has a system to grow into."""
    sizes = [len(realm) for realm in _realms(jumps, homes)]
    apart = min(jumps[a][b] for a, b in combinations(homes, 2))
    least_apart = 3 if len(jumps) >= ROOMY * len(homes) else 2
    return apart >= least_apart and min(sizes) > 1, min(apart, 5) * 1.5 + 2 * min(sizes) - max(
        sizes
    )
