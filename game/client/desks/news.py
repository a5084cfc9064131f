"""Turns the events that concern the player into alerts."""

from collections.abc import Callable
from functools import partial

from game.client.desks.alerts import Alerts
from game.client.desks.diplomacy import TREATIES
from game.client.desks.office import Office
from game.client.ui.theme import ACCENT, DANGER, GOOD, INK, WARNING
from game.content.definitions import Colour
from game.ecs import Entity
from game.sim.clock import LONG_AGO, now, ticks
from game.sim.combat.components import Armament
from game.sim.combat.events import Destroyed, ShotsLanded
from game.sim.construction.components import Berth
from game.sim.construction.events import Founded, ModuleBuilt, SiteLost
from game.sim.contracts.components import Kind
from game.sim.contracts.events import ContractFulfilled, ContractOffered
from game.sim.diplomacy.events import Met, OfferDeclined, OfferMade, Surrendered, TreatyChanged
from game.sim.economy.components import Port
from game.sim.factions import Faction, Treaty, name_of, owned
from game.sim.finance.events import Deserted
from game.sim.fleets.components import Squadron
from game.sim.galaxy.events import Charted, FindClaimed
from game.sim.galaxy.rules import centre_of, system_of
from game.sim.governors import Duty, Governors
from game.sim.motion.components import Position
from game.sim.pilots.components import Job
from game.sim.research.events import TechLearned
from game.sim.ships.components import Ship
from game.sim.ships.events import Launched
from game.sim.sieges.events import StationDisabled, SystemCaptured
from game.sim.victory.events import BeaconDarkened, BeaconLit
from game.sim.victory.rules import beacon_of

NAGGING = ticks(45)


class News:
    def __init__(self, office: Office, alerts: Alerts) -> None:
        self._office, self._world, self._us = office, office.world, office.faction
        self._post = alerts.post
        self._warned_at: dict[int, int] = {}
        self._last_ships: dict[Entity, str] = {}  # of fleets that have lost all the rest
        on = office.world.events.subscribe
        on(Charted, self._charted)
        on(FindClaimed, self._find)
        on(Founded, lambda event: self._about(event.station, "{name} is founded", GOOD, "stations"))
        on(SiteLost, self._site_lost)
        on(ModuleBuilt, self._module)
        on(Launched, self._launched)
        on(TechLearned, self._tech)
        on(ShotsLanded, self._attacks)
        on(Destroyed, self._loss)
        on(Deserted, lambda event: self._about(event.ship, "Unpaid, {name} is scuttled", DANGER))
        on(StationDisabled, self._disabled)
        on(SystemCaptured, self._captured)
        on(ContractOffered, self._contract)
        on(ContractFulfilled, self._contract)
        on(Met, self._met)
        on(OfferMade, self._offer)
        on(OfferDeclined, self._declined)
        on(TreatyChanged, self._treaty)
        on(Surrendered, self._surrendered)
        on(BeaconLit, self._beacon)
        on(BeaconDarkened, self._beacon)

    def _at(self, place: complex) -> Callable[[], None]:
        return partial(self._office.bridge.look_at, place)

    def _desk(self, desk: str, subject: int | None = None) -> Callable[[], None]:
        return partial(self._office.open, desk, subject)

    def _about(self, ship: Entity, template: str, colour: Colour, desk: str = "") -> None:
        if self._office.view.is_ours(ship):
            go = self._desk(desk, ship) if desk else self._at(self._world.get(ship, Position.xy))
            name, design = self._office.view.name(ship), self._world.get(ship, Ship).design.name
            where = self._office.place_of(ship)
            self._post(template.format(name=name, design=design, where=where), colour, go)

    def _charted(self, event: Charted) -> None:
        if event.faction == self._us and now(self._world):
            name = self._office.galaxy.systems[event.system].name
            self._post(f"{name} is charted", ACCENT, self._desk("galaxy", event.system))

    def _find(self, event: FindClaimed) -> None:
        find = event.find
        gains = [
            find.credits and f"+{find.credits} cr",
            find.research and f"+{find.research} research",
        ]
        if event.faction == self._us:
            gain = next((each for each in gains if each), "it is yours")
            self._post(f"Found {find.name}: {gain}", GOOD, self._at(event.at))

    def _site_lost(self, event: SiteLost) -> None:
        if event.faction == self._us:
            name, system = (
                self._world.get(event.berth, Berth).name,
                system_of(self._world, event.berth),
            )
            self._post(f"Too late for {name}; refunded", WARNING, self._desk("galaxy", system))

    def _module(self, event: ModuleBuilt) -> None:
        if self._office.view.is_ours(event.station):
            module, name = (
                self._office.content.modules[event.module].name,
                self._office.view.name(event.station),
            )
            self._post(f"{module} built at {name}", ACCENT, self._desk("stations", event.station))

    def _launched(self, event: Launched) -> None:
        routine = self._world.get(event.ship, Job).role in ("miner", "trader")
        if self._office.view.is_ours(ship := event.ship) and not routine:
            design, at = self._world.get(ship, Ship).design.name, self._world.get(ship, Position.xy)
            go = partial(self._office.bridge.look_at, at, (ship,))
            self._post(f"{design} launched: {self._office.view.name(ship)}", ACCENT, go)

    def _tech(self, event: TechLearned) -> None:
        if event.faction == self._us:
            name = self._office.content.techs[event.tech].name
            self._post(f"Researched: {name}", GOOD, self._desk("research"))

    def _attacks(self, event: ShotsLanded) -> None:
        """On stations and the unarmed, and once for each system."""
        world, victims = self._world, event.victim[self._world.alive_many(event.victim)]
        for ship in victims[world.get_many(victims, Faction.number) == self._us][:3].tolist():
            system = system_of(world, ship)
            helpless = world.has(ship, Port) or not world.get(ship, Armament.firepower)
            if helpless and now(world) - self._warned_at.get(system, LONG_AGO) > NAGGING:
                self._warned_at[system] = now(world)
                what = (
                    "{name} is under attack"
                    if world.has(ship, Port)
                    else "{design} attacked in {where}"
                )
                self._about(ship, what, DANGER if world.has(ship, Port) else WARNING)

    def _loss(self, event: Destroyed) -> None:
        world, lost = self._world, event.entity
        if self._office.view.is_ours(lost):
            self._about(lost, "{design} lost in {where}", WARNING)
            if fleet := self._last_ships.get(lost):
                self._about(lost, fleet + " is destroyed in {where}", DANGER)
            fleets = [fleet for _, fleet in owned(world, self._us, Squadron)]
            self._last_ships = {f.ships[0]: f.name for f in fleets if len(f.ships) == 1}
        elif world.has(lost, Port) and self._office.view.is_ours(event.killer):
            text = f"{self._office.view.name(lost)} is destroyed"
            self._post(text, GOOD, self._desk("galaxy", system_of(world, lost)))

    def _disabled(self, event: StationDisabled) -> None:
        self._about(event.station, "{name} is disabled", DANGER)
        is_seat = (
            self._office.galaxy.systems[system_of(self._world, event.station)].seat == event.station
        )
        governed = self._world.resource(Governors)[self._us][Duty.DEFENCE]
        if is_seat and self._office.view.is_ours(event.station) and not governed:
            self._office.bridge.sound_the_alarm()

    def _captured(self, event: SystemCaptured) -> None:
        name = self._office.galaxy.systems[event.system].name
        if event.victor == self._us:
            self._post(f"{name} is captured", GOOD, self._desk("galaxy", event.system))
        elif event.loser == self._us:
            text = f"{name} has fallen to the {name_of(self._world, event.victor)}"
            self._post(text, DANGER, self._at(centre_of(event.system)))

    def _contract(self, event: ContractOffered | ContractFulfilled) -> None:
        contract = event.contract
        if event.faction == self._us and isinstance(event, ContractFulfilled):
            self._post(f"+{contract.reward:,} cr: {contract.task}", GOOD, self._desk("empire"))
        elif event.faction == self._us and contract.kind in (Kind.BOUNTY, Kind.DELIVER):
            self._post(f"Contract: {contract.task}", INK, self._desk("empire"))

    def _diplomatic(self, other: int, template: str, colour: Colour) -> None:
        text = template.format(they=f"the {name_of(self._world, other)}")
        self._post(text, colour, self._desk("diplomacy", other))

    def _met(self, event: Met) -> None:
        if event.faction == self._us:
            self._diplomatic(event.other, "First contact: {they}", WARNING)

    def _offer(self, event: OfferMade) -> None:
        if event.recipient == self._us:
            what = "Demand" if event.treaty is None else "Offer"
            self._diplomatic(event.sender, what + " from {they}", WARNING)

    def _declined(self, event: OfferDeclined) -> None:
        if event.sender == self._us:
            self._diplomatic(event.recipient, "{they} declines", WARNING)

    def _treaty(self, event: TreatyChanged) -> None:
        treaty, sides = TREATIES[event.treaty], (event.mover, event.other)
        if self._us in sides:
            colour = DANGER if event.treaty == Treaty.WAR else GOOD
            if event.treaty == Treaty.WAR and event.mover != self._us:
                self._office.bridge.sound_the_alarm()
            self._diplomatic(sides[sides[0] == self._us], treaty + " with {they}", colour)
        else:
            names = " and ".join(name_of(self._world, side).split()[-1] for side in sides)
            self._post(f"{treaty}: {names}", INK, self._desk("diplomacy", event.mover))

    def _surrendered(self, event: Surrendered) -> None:
        loser, victor = (name_of(self._world, side) for side in event)
        colour = GOOD if event.victor == self._us else WARNING
        self._post(f"The {loser} falls to the {victor}", colour, self._desk("galaxy"))

    def _beacon(self, event: BeaconLit | BeaconDarkened) -> None:
        lit, beacon = isinstance(event, BeaconLit), beacon_of(self._world, event.faction)
        text = f"Beacon {'lit' if lit else 'out'}: {name_of(self._world, event.faction)}"
        go = self._desk("galaxy", system_of(self._world, beacon) if beacon else None)
        if lit and event.faction != self._us:
            self._office.bridge.sound_the_alarm()
        self._post(text, GOOD if lit == (event.faction == self._us) else DANGER, go)
