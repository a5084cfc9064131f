"""Alerts about the player's own ships, stations and systems."""

from collections.abc import Callable
from functools import partial

from game.client.desks.alerts import Alerts
from game.client.desks.office import Office
from game.client.ui.theme import ACCENT, DANGER, GOOD, INK, WARNING
from game.content.definitions import Colour
from game.ecs import Entity
from game.sim.clock import LONG_AGO, now, ticks
from game.sim.combat.components import Armament
from game.sim.combat.events import Destroyed, ShotsLanded
from game.sim.construction.components import Berth
from game.sim.construction.designs import title_of
from game.sim.construction.events import Founded, ModuleBuilt, SiteLost
from game.sim.contracts.components import Kind
from game.sim.contracts.events import ContractFulfilled, ContractOffered
from game.sim.economy.components import Port
from game.sim.factions import Faction, name_of, owned
from game.sim.finance.events import Deserted
from game.sim.fleets.components import Squadron
from game.sim.galaxy.events import Charted, FindClaimed
from game.sim.galaxy.rules import centre_of, holder_of, system_at, system_of
from game.sim.governors import Duty, Governors
from game.sim.motion.components import Position
from game.sim.pilots.components import Job
from game.sim.research.events import TechLearned
from game.sim.ships.components import Ship
from game.sim.ships.events import Launched
from game.sim.sieges.events import StationDisabled, SystemCaptured
from game.sim.words import Words, say

NAGGING = ticks(45)
BUILT_BY = {"miner": Duty.MINING, "trader": Duty.HAULAGE, "station defence": Duty.DEFENCE}


class News:
    def __init__(self, office: Office, alerts: Alerts) -> None:
        self._office, self._world, self._us = office, office.world, office.faction
        self._post = alerts.post
        self._warned_at: dict[int, int] = {}
        self._last_ships: dict[Entity, str] = {}  # of fleets that have lost all the rest
        on = office.world.events.subscribe
        on(Charted, self._charted)
        on(FindClaimed, self._find)
        on(
            Founded,
            lambda event: self._about(event.station, say("{ship} is founded"), GOOD, "stations"),
        )
        on(SiteLost, self._site_lost)
        on(ModuleBuilt, self._module)
        on(Launched, self._launched)
        on(TechLearned, self._tech)
        on(ShotsLanded, self._attacks)
        on(Destroyed, self._loss)
        on(
            Deserted,
            lambda event: self._about(event.ship, say("Unpaid, {ship} is scuttled"), DANGER),
        )
        on(StationDisabled, self._disabled)
        on(SystemCaptured, self._captured)
        on(ContractOffered, self._contract)
        on(ContractFulfilled, self._contract)

    def _governs(self, duty: Duty) -> bool:
        return self._world.resource(Governors)[self._us][duty]

    def _at(self, place: complex) -> Callable[[], None]:
        return partial(self._office.bridge.look_at, place)

    def _desk(self, desk: str, subject: int | None = None) -> Callable[[], None]:
        return partial(self._office.open, desk, subject)

    def _about(self, ship: Entity, words: Words, colour: Colour, desk: str = "") -> None:
        """Fills in any {ship}, {design} and {system}."""
        if self._office.view.is_ours(ship):
            go = self._desk(desk, ship) if desk else self._at(self._world.get(ship, Position.xy))
            facts, system = self._world.get(ship, Ship), self._office.place_of(ship)
            words = words.given(ship=facts.name, design=title_of(facts.design), system=system)
            self._post(words, colour, go)

    def _charted(self, event: Charted) -> None:
        if event.faction == self._us and now(self._world):
            name = self._office.galaxy.systems[event.system].name
            self._post(
                say("{system} is charted", system=name), ACCENT, self._desk("galaxy", event.system)
            )

    def _find(self, event: FindClaimed) -> None:
        find = event.find
        words = say(
            "Found {find}: +{credits} cr"
            if find.credits
            else "Found {find}: +{points} research"
            if find.research
            else "Found {find}: it is yours",
            find=find.name,
            credits=find.credits,
            points=find.research,
        )
        if event.faction == self._us:
            self._post(words, GOOD, self._at(event.at))
        elif holder_of(self._world, system_at(event.at)) == self._us:
            finder = name_of(self._world, event.faction)
            words = say("The {faction} got to {find} first", faction=finder, find=find.name)
            self._post(words, INK, self._at(event.at))

    def _site_lost(self, event: SiteLost) -> None:
        if event.faction == self._us:
            name, system = (
                self._world.get(event.berth, Berth).name,
                system_of(self._world, event.berth),
            )
            self._post(
                say("Too late for {station}; refunded", station=name),
                WARNING,
                self._desk("galaxy", system),
            )

    def _module(self, event: ModuleBuilt) -> None:
        if self._office.view.is_ours(event.station):
            module, name = (
                self._office.content.modules[event.module].name,
                self._world.get(event.station, Ship).name,
            )
            words = say("{module} built at {station}", module=module, station=name)
            self._post(words, ACCENT, self._desk("stations", event.station))

    def _launched(self, event: Launched) -> None:
        """A governor's ships come by the dozen, and would crowd out the rest of the news."""
        duty = BUILT_BY.get(self._world.get(event.ship, Job).role)
        routine = duty is not None and self._governs(duty)
        if self._office.view.is_ours(ship := event.ship) and not routine:
            facts, at = self._world.get(ship, Ship), self._world.get(ship, Position.xy)
            go = partial(self._office.bridge.look_at, at, (ship,))
            words = say("{design} launched: {ship}", design=title_of(facts.design), ship=facts.name)
            self._post(words, ACCENT, go)

    def _tech(self, event: TechLearned) -> None:
        if event.faction == self._us:
            name = self._office.content.techs[event.tech].name
            self._post(say("Researched: {tech}", tech=name), GOOD, self._desk("research"))

    def _attacks(self, event: ShotsLanded) -> None:
        """On stations and the unarmed, and once for each system."""
        world, victims = self._world, event.victim[self._world.alive_many(event.victim)]
        for ship in victims[world.get_many(victims, Faction.number) == self._us][:3].tolist():
            system = system_of(world, ship)
            helpless = world.has(ship, Port) or not world.get(ship, Armament.firepower)
            if helpless and now(world) - self._warned_at.get(system, LONG_AGO) > NAGGING:
                self._warned_at[system] = now(world)
                what = say(
                    "{ship} is under attack"
                    if world.has(ship, Port)
                    else "{design} attacked in {system}"
                )
                self._about(ship, what, DANGER if world.has(ship, Port) else WARNING)

    def _loss(self, event: Destroyed) -> None:
        world, lost = self._world, event.entity
        if self._office.view.is_ours(lost):
            self._about(lost, say("{design} lost in {system}"), WARNING)
            if fleet := self._last_ships.get(lost):
                self._about(lost, say("{fleet} is destroyed in {system}", fleet=fleet), DANGER)
            fleets = [fleet for _, fleet in owned(world, self._us, Squadron)]
            self._last_ships = {f.ships[0]: f.name for f in fleets if len(f.ships) == 1}
        elif world.has(lost, Port) and self._office.view.is_ours(event.killer):
            text = say("{ship} is destroyed", ship=world.get(lost, Ship).name)
            self._post(text, GOOD, self._desk("galaxy", system_of(world, lost)))

    def _disabled(self, event: StationDisabled) -> None:
        self._about(event.station, say("{ship} is disabled"), DANGER)
        is_seat = (
            self._office.galaxy.systems[system_of(self._world, event.station)].seat == event.station
        )
        if is_seat and self._office.view.is_ours(event.station) and not self._governs(Duty.DEFENCE):
            self._office.bridge.sound_the_alarm()

    def _captured(self, event: SystemCaptured) -> None:
        name, chart = (
            self._office.galaxy.systems[event.system].name,
            self._desk("galaxy", event.system),
        )
        victor = name_of(self._world, event.victor)
        fallen = say("{system} has fallen to the {faction}", system=name, faction=victor)
        if event.system in self._office.chart.reports:
            self._office.notes.falls[event.system] = now(self._world), event.victor
        if event.victor == self._us:
            self._post(say("{system} is captured", system=name), GOOD, chart)
        elif event.loser == self._us:
            self._post(fallen, DANGER, self._at(centre_of(event.system)))
        elif event.system in self._office.chart.reports:
            self._post(fallen, INK, chart)

    def _contract(self, event: ContractOffered | ContractFulfilled) -> None:
        contract = event.contract
        if event.faction == self._us and isinstance(event, ContractFulfilled):
            words = say("+{credits:,} cr: {task}", credits=contract.reward, task=contract.task)
            self._post(words, GOOD, self._desk("empire"))
        elif event.faction == self._us and contract.kind in (Kind.BOUNTY, Kind.DELIVER):
            self._post(say("Contract: {task}", task=contract.task), INK, self._desk("empire"))
