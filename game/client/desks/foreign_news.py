"""Alerts about the other empires: treaties, offers, and who is near to winning."""

from functools import partial

from game.client.desks.alerts import Alerts
from game.client.desks.diplomacy import TREATIES
from game.client.desks.office import Office
from game.client.desks.standing import nearly_ruling
from game.client.ui.formats import short_name
from game.client.ui.theme import DANGER, GOOD, INK, WARNING
from game.content.definitions import Colour
from game.sim.construction.events import Founded
from game.sim.diplomacy.components import Standings
from game.sim.diplomacy.events import Met, OfferDeclined, OfferMade, Surrendered, TreatyChanged
from game.sim.factions import Treaty, name_of
from game.sim.galaxy.rules import system_of
from game.sim.governors import Duty, Governors
from game.sim.sieges.events import SystemCaptured
from game.sim.victory.events import BeaconDarkened, BeaconLit
from game.sim.victory.rules import beacon_of
from game.sim.words import Words, say

SIGNINGS = {
    Treaty.WAR: say("War with the {faction}"),
    Treaty.PEACE: say("Peace with the {faction}"),
    Treaty.TRADE: say("Trade pact with the {faction}"),
    Treaty.ALLIANCE: say("Alliance with the {faction}"),
}


class ForeignNews:
    def __init__(self, office: Office, alerts: Alerts) -> None:
        self._office, self._world, self._us = office, office.world, office.faction
        self._post = alerts.post
        self._near_to_ruling: set[int] = set()
        on = office.world.events.subscribe
        on(Met, self._met)
        on(OfferMade, self._offer)
        on(OfferDeclined, self._declined)
        on(TreatyChanged, self._treaty)
        on(Surrendered, self._surrendered)
        for change in (Founded, SystemCaptured, TreatyChanged):
            on(change, self._warn_of_winners)
        on(BeaconLit, self._beacon)
        on(BeaconDarkened, self._beacon)

    def _warn_of_winners(self, event: object) -> None:
        """Once each time that a rival comes near to ruling the galaxy."""
        rivals = (side for side in self._office.relations.empires if side != self._us)
        near = {side for side in rivals if nearly_ruling(self._world, side)}
        for side in sorted(near - self._near_to_ruling):
            self._office.bridge.sound_the_alarm()
            self._diplomatic(side, say("The {faction} is about to win"), DANGER)
        self._near_to_ruling = near

    def _diplomatic(self, other: int, words: Words, colour: Colour) -> None:
        text = words.given(faction=name_of(self._world, other))
        self._post(text, colour, partial(self._office.open, "diplomacy", other))

    def _met(self, event: Met) -> None:
        if event.faction == self._us:
            self._diplomatic(event.other, say("First contact: the {faction}"), WARNING)

    def _offer(self, event: OfferMade) -> None:
        if event.recipient == self._us:
            what = say(
                "Demand from the {faction}" if event.treaty is None else "Offer from the {faction}"
            )
            standings, pair = self._world.resource(Standings), (self._us, event.sender)
            self._post(
                what.given(faction=name_of(self._world, event.sender)),
                WARNING,
                partial(self._office.open, "diplomacy", event.sender),
                stands=lambda: pair in standings and bool(standings[pair].offer),
            )

    def _declined(self, event: OfferDeclined) -> None:
        governed = self._world.resource(Governors)[self._us][Duty.DIPLOMACY]
        if event.sender == self._us and not governed:
            self._diplomatic(event.recipient, say("The {faction} declines your offer"), WARNING)

    def _treaty(self, event: TreatyChanged) -> None:
        treaty, sides = TREATIES[event.treaty], (event.mover, event.other)
        if self._us in sides:
            colour = DANGER if event.treaty == Treaty.WAR else GOOD
            words = SIGNINGS[event.treaty]
            if event.treaty == Treaty.WAR and event.mover != self._us:
                self._office.bridge.sound_the_alarm()
                words = say("The {faction} declares war")
            self._diplomatic(sides[sides[0] == self._us], words, colour)
        else:
            one, other = (short_name(name_of(self._world, side)) for side in sides)
            words = say("{treaty}: {one} and {other}", treaty=treaty, one=one, other=other)
            self._post(words, INK, partial(self._office.open, "diplomacy", event.mover))

    def _surrendered(self, event: Surrendered) -> None:
        loser, victor = (name_of(self._world, side) for side in event)
        colour = GOOD if event.victor == self._us else WARNING
        words = say("The {loser} falls to the {victor}", loser=loser, victor=victor)
        self._post(words, colour, partial(self._office.open, "galaxy"))

    def _beacon(self, event: BeaconLit | BeaconDarkened) -> None:
        lit, beacon = isinstance(event, BeaconLit), beacon_of(self._world, event.faction)
        name = name_of(self._world, event.faction)
        text = say("Beacon lit: {faction}" if lit else "Beacon out: {faction}", faction=name)
        go = partial(
            self._office.open, "galaxy", system_of(self._world, beacon) if beacon else None
        )
        if lit and event.faction != self._us:
            self._office.bridge.sound_the_alarm()
        self._post(text, GOOD if lit == (event.faction == self._us) else DANGER, go)
