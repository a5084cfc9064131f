"""How a save is described in a list."""

import time

from game.client.ui.formats import clock_time
from game.content.definitions import Banner, Content
from game.match.origin import FIGHTS
from game.match.saves.card import Card, Occasion
from game.match.saves.shelf import Slot
from game.sim.words import named, say, tr

OCCASIONS = {
    Occasion.NAMED: say("Saved game"),
    Occasion.AUTOSAVE: say("Autosave"),
    Occasion.FINISHED: say("Finished match"),
    Occasion.CRASH: say("Crash report"),
}
FIGHT_NAMES = {
    "skirmish": say("Stronghold"),
    "battle": say("Fleet battle"),
    "waves": say("Skirmish"),
}
LATEST_DATE = 2**32  # seconds; the calendar functions refuse dates that a file could still hold


def title_of(slot: Slot) -> str:
    if not slot.card:
        return tr("Unreadable save")
    return slot.card.name or str(OCCASIONS[slot.card.occasion])


def banner_of(card: Card, content: Content) -> Banner | None:
    return content.factions.get(card.origin.line_up.faction)


def match_of(card: Card, content: Content) -> str:
    """Whose match it is, and how far in."""
    banner, scenario = banner_of(card, content), card.origin.scenario
    side = FIGHT_NAMES.get(scenario) if scenario in FIGHTS else banner and named(banner.name)
    return f"{side or card.origin.line_up.faction}  ·  {clock_time(card.tick)}"


def date_of(card: Card) -> str:
    seconds = max(0, min(card.saved_at // 1000, LATEST_DATE))
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds))
