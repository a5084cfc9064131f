"""The cost of a tick, of a crowd, and of making, saving and loading a match.

It imports only the game, so the same text runs natively and in the browser.
"""

import time

from game.match.match import Match
from game.match.saves.card import Occasion, card_for
from game.match.saves.envelope import seal
from game.match.saves.reading import load
from game.match.saves.writing import Packing
from game.sim.dice import Dice
from game.sim.motion.components import Engine, Position


def timed(job):
    start = time.perf_counter()
    result = job()
    return result, (time.perf_counter() - start) * 1e3


def run(match, ticks):
    for _ in range(ticks):
        match.step()
    return match


def time_ticks(scenario, scale, seed, warm_up, count):
    match = run(Match(scenario, seed, scale, played=False), warm_up)
    ships, entities = len(match.world.select(Engine)), len(match.world)
    return ships, entities, timed(lambda: run(match, count))[1] / count


def time_crowd(scale, seed, radius):
    """A battle; with a radius, every ship is put back within it before each tick."""
    match, total = run(Match("battle", seed, scale, played=False), 90), 0.0
    entities = len(match.world)
    for tick in range(30):
        if radius:
            ships = match.world.select(Position, Engine)
            ships[Position.xy] = Dice(tick).many_in_disc(radius, len(ships))
        total += timed(match.step)[1]
    return entities, total / 30


def time_saving(scenario, scale, seed):
    match, founding = timed(lambda: Match(scenario, seed, scale))
    card = card_for(run(match, 300), Occasion.AUTOSAVE)
    packings = [timed(lambda: Packing(match, card)) for _ in range(3)]
    data, packing = timed(lambda: seal(packings[0][0].finish()))
    return (
        founding,
        sorted(ms for _, ms in packings)[1],
        packing,
        timed(lambda: load(data))[1],
        len(data),
    )
