"""Finds the deals at a port, and the claims on places, without asking every pilot in the galaxy.

The pilots' decisions are the truth. This only remembers whom to ask, so it is never saved, and
nothing need tell it that a ship has died or thought better of a deal.
"""

from collections import defaultdict
from collections.abc import Mapping

from game.ecs import Entity, World
from game.sim.pilots.components import Autonomous
from game.sim.pilots.decision import Deal, Decision

FRESH_START = 20_000  # deals noted; until then, the dead linger wherever nobody looks


class Pledges:
    def __init__(self) -> None:
        self._dealers: defaultdict[Entity, dict[Entity, Deal]] = defaultdict(dict)  # by port
        self._claimants: set[Entity] = set()
        self._notes_left = 0  # so that the first look-up asks everyone, as a loaded match needs

    def note(self, ship: Entity, decision: Decision) -> None:
        if deal := decision.deal:
            self._dealers[deal.source.entity][ship] = self._dealers[deal.buyer.entity][ship] = deal
            self._notes_left -= 1
        if decision.claim is not None:
            self._claimants.add(ship)

    def deals_at(self, world: World, port: Entity) -> Mapping[Entity, Deal]:
        """By ship, those of which it is the source or the buyer."""
        pilots = self._pilots(world)
        held = self._dealers[port] = {
            ship: deal
            for ship, deal in self._dealers[port].items()
            if ship in pilots and pilots[ship].decision.deal is deal
        }
        return held

    def claims(self, world: World) -> dict[Entity, complex]:
        """By ship, in no fixed order."""
        pilots = self._pilots(world)
        held = {
            ship: claim
            for ship in self._claimants
            if ship in pilots and (claim := pilots[ship].decision.claim) is not None
        }
        self._claimants = set(held)
        return held

    def _pilots(self, world: World) -> Mapping[Entity, Autonomous]:
        pilots = world.objects(Autonomous)
        if self._notes_left <= 0:
            self._dealers.clear()
            for ship, pilot in pilots.items():
                self.note(ship, pilot.decision)
            self._notes_left = FRESH_START
        return pilots
