"""The steps of the guided opening, and how the world shows that each is done.

A step that can no longer be done counts as done, so that none can hold up the rest.
"""

from collections.abc import Callable
from typing import NamedTuple

from game.client.guide.situation import Situation
from game.sim.tally import Tally
from game.sim.words import Words, say

IN_THE_FIGHT = 560.0  # u


class Lesson(NamedTuple):
    title: Words
    praise: Words
    is_done: Callable[[Situation], bool]


def _has_flown(now: Situation) -> bool:
    return _has_shot(now) or bool(now.helm and now.gap(now.chaser) < IN_THE_FIGHT)


def _has_shot(now: Situation) -> bool:
    return not now.chaser


def _has_boarded(now: Situation) -> bool:
    return _has_sold(now) or now.helm == now.miner


def _has_sold(now: Situation) -> bool:
    return now.world.resource(Tally).player_cargo > 0 or not (now.miner and now.refinery)


def _has_a_scout(now: Situation) -> bool:
    return bool(now.ships("scout")) or now.on_order("scout") or not now.yard


def _has_claimed(now: Situation) -> bool:
    return bool(now.site) or _has_founded(now)


def _has_founded(now: Situation) -> bool:
    return len(now.territory) > 1 or not now.yard


LESSONS = {  # by the ids that a save holds
    "fly": Lesson(say("A pirate is after your miner"), say("Just in time"), _has_flown),
    "shoot": Lesson(say("Shoot the pirate"), say("Pirate down"), _has_shot),
    "board": Lesson(say("Take the miner's helm"), say("Every ship is yours to fly"), _has_boarded),
    "sell": Lesson(say("Sell the ore"), say("Ore makes alloy, and alloy makes ships"), _has_sold),
    "scout": Lesson(say("Order a scout"), say("It will explore by itself"), _has_a_scout),
    "claim": Lesson(say("Claim a second system"), say("Your builder sets out"), _has_claimed),
    "found": Lesson(say("Found the outpost"), say("Outpost founded. Well flown!"), _has_founded),
}
