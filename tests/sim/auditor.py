"""What must hold in any match, whatever happens in it."""

from collections import Counter

import numpy as np

from game.content.definitions import Content
from game.sim.clock import now, ticks
from game.sim.combat.components import Health, Weapon
from game.sim.construction.components import Berth, Shipyard, Site, Works
from game.sim.construction.events import SiteLost
from game.sim.contracts.components import Contract
from game.sim.contracts.events import ContractFulfilled
from game.sim.diplomacy.components import Standings
from game.sim.economy.components import Cargo, Pod, Port
from game.sim.economy.events import CargoDelivered, CargoLoaded
from game.sim.economy.exchange import TARIFF
from game.sim.economy.ledger import Flow, Ledger
from game.sim.factions import Faction, Relations, owner_of
from game.sim.finance.components import Treasuries
from game.sim.finance.rules import PAYDAY_SECONDS, Cause
from game.sim.fleets.components import Squadron
from game.sim.galaxy.components import Galaxy
from game.sim.galaxy.events import FindClaimed
from game.sim.galaxy.rules import system_of
from game.sim.motion.components import Engine, Helm, Position
from game.sim.pilots.components import Autonomous, Course, Job, PlayerControlled
from game.sim.points import distance
from game.sim.research.components import Sciences
from game.sim.ships.components import Ship
from game.sim.sieges.components import Siege

SOURCES, SINKS = (
    (Flow.STOCKED, Flow.MINED, Flow.MADE),
    (Flow.PROCESSED, Flow.EATEN, Flow.BUILT, Flow.LOST),
)
SECOND_THOUGHTS = ticks(10)  # a decision may be out of date until its ship next thinks
STUCK_AFTER, ONE_SPOT = ticks(120), 500.0
# The states whose reason explains why a ship stays where it is.
STAYING = {"wait", "guard", "hold", "escort", "listen", "lurk", "stalk"}


class Auditor:
    """Watches a match from now on, and changes nothing in it. Call `faults` just after a tick."""

    def __init__(self, world, schedule):
        self.world, self.books = world, Books(world, schedule)
        self.stale_since, self.last_progress = {}, {}

    def faults(self):
        return [
            *goods_faults(self.world),
            *self.books.faults(),
            *number_faults(self.world),
            *ship_faults(self.world),
            *fleet_faults(self.world),
            *territory_faults(self.world),
            *self._stale_decisions(),
            *self._stuck_ships(),
        ]

    def _stale_decisions(self):
        tick, found = now(self.world), decision_faults(self.world)
        self.stale_since = {fault: self.stale_since.get(fault, tick) for fault in found}
        return [
            fault for fault, since in self.stale_since.items() if tick - since > SECOND_THOUGHTS
        ]

    def _stuck_ships(self):
        """Moving on, loading, mending and wearing down a target all count as progress."""
        world, earlier, self.last_progress = self.world, self.last_progress, {}
        for ship, pilot in world.each(Autonomous):
            state, reason, target = (
                pilot.decision.state,
                str(pilot.decision.reason),
                pilot.decision.target,
            )
            explained = (state in STAYING and reason.strip()) or reason.startswith("Sheltering")
            if explained or not world.get(ship, Engine.thrust):
                continue
            hulls = [world.get(each, Health.hull) for each in (ship, target) if world.alive(each)]
            at, work = world.get(ship, Position.xy), (dict(world.get(ship, Cargo).goods), hulls)
            since, was_at, earlier_work = earlier.get(ship, (0, at, None))
            if work != earlier_work or distance(at, was_at) > ONE_SPOT:
                since, was_at = now(world), at
            self.last_progress[ship] = since, was_at, work
            if now(world) - since > STUCK_AFTER:
                yield f"stuck: {world.get(ship, Ship).name}, in {state!r}: {reason}"


class Books:
    """Each faction's credits, worked out again from events and from what it has on order."""

    def __init__(self, world, schedule):
        self.world, self.treasuries = world, world.resource(Treasuries)
        self.paid_out_of_turn, self.site_prices = set(), {}
        self.on_order, self.payroll = self._on_order(), self._payroll()
        self.worth = Counter({side: self._worth(side, self.on_order) for side in self.treasuries})
        first, *middle, last = schedule.phases
        schedule.phases = ([self._open, *first], *middle, [*last, self._close])
        on = world.events.subscribe
        on(CargoLoaded, lambda event: self._traded(event, -event.cost))
        on(CargoDelivered, lambda event: self._traded(event, event.value))
        on(ContractFulfilled, lambda event: self._gain(event.faction, event.contract.reward))
        on(FindClaimed, lambda event: self._gain(event.faction, event.find.credits))
        on(SiteLost, lambda event: self._gain(event.faction, self.site_prices[event]))

    def faults(self):
        on_order = self._on_order()
        for side, treasury in self.treasuries.items():
            if unexplained := self._worth(side, on_order) - self.worth[side]:
                yield f"credits: faction {side} has {unexplained:+} that nothing explains"
            if treasury.credits != sum(treasury.flows.values()):
                yield f"credits: the flows of faction {side} do not add up to its treasury"
        if gifts := sum(each.flows.get(Cause.GIFTS, 0) for each in self.treasuries.values()):
            yield f"credits: gifts add up to {gifts}"
        for side in self.paid_out_of_turn:
            yield f"credits: faction {side} had tax or upkeep between paydays"

    def _worth(self, side, on_order):
        """No order but a trade changes this, since what is ordered counts at its price."""
        treasury = self.treasuries[side]
        apart = sum(
            treasury.flows.get(cause, 0) for cause in (Cause.TAX, Cause.UPKEEP, Cause.GIFTS)
        )
        return treasury.credits + on_order[side] - apart

    def _open(self, world, dt):
        self.on_order = self._on_order()
        self.site_prices = {
            (owner_of(world, at), s.berth): s.bill.price for at, s in world.each(Site)
        }
        self.tick = now(world)

    def _close(self, world, dt):
        """Whatever left the order books within a tick was built, or forfeited."""
        self.worth.subtract(self.on_order - self._on_order())
        before, self.payroll = self.payroll, self._payroll()
        for side in before:
            if before[side] != self.payroll[side] and self.tick % ticks(PAYDAY_SECONDS) != side:
                self.paid_out_of_turn.add(side)

    def _payroll(self):
        return {
            side: (treasury.flows.get(Cause.TAX), treasury.flows.get(Cause.UPKEEP))
            for side, treasury in self.treasuries.items()
        }

    def _on_order(self):
        world, prices = self.world, Counter()
        for at, site in world.each(Site):
            prices[owner_of(world, at)] += site.bill.price
        for at, works in (*world.each(Shipyard), *world.each(Works)):
            for project in works.queue:
                prices[owner_of(world, at)] += project.bill.price
        return prices

    def _traded(self, event, credits):
        guest, host = owner_of(self.world, event.ship), owner_of(self.world, event.port)
        tariff = int(abs(credits) * TARIFF) * (guest != host)
        self._gain(guest, credits - tariff)
        self._gain(host, tariff)

    def _gain(self, side, credits):
        self.worth[side] += credits


def goods_faults(world):
    goods, found, recorded = list(world.resource(Content).goods), Counter(), Counter()
    for ship, cargo in world.each(Cargo):
        found.update(cargo.goods)
        amounts = cargo.goods.values()
        load = max(amounts, default=0) if world.has(ship, Port) else sum(amounts)
        if load > cargo.capacity or any(units <= 0 for units in amounts):
            yield f"goods: {world.get(ship, Ship).name} holds {cargo}"
    pods = world.select(Pod)
    for good, units in zip(pods[Pod.good].tolist(), pods[Pod.units].tolist(), strict=True):
        found[goods[good]] += units
    for (flow, good), units in world.resource(Ledger).items():
        recorded[good] += units
        if (flow in SOURCES and units < 0) or (flow in SINKS and units > 0):
            yield f"goods: {units} {good} {flow} runs the wrong way"
    for good in goods:
        if found[good] != recorded[good]:
            yield f"goods: there is {found[good]} {good}, but the ledger has {recorded[good]}"


def number_faults(world):
    for name, data in world.contents():
        if isinstance(data, np.ndarray) and not np.isfinite(data).all():
            yield f"not finite: {name}"
    if not all(0 <= science.points < np.inf for science in world.resource(Sciences).values()):
        yield "not finite: research points"


def ship_faults(world):
    replaced = {order.replaces for _, yard in world.each(Shipyard) for order in yard.queue}
    for ship, job in world.each(Job):
        for anchor in (each.anchor for each in (job, *job.errands) if each.anchor):
            if anchor == ship or not (world.alive(anchor) or anchor in replaced):
                yield f"dangling anchor: {world.get(ship, Ship).name}, a {job.role}"
        if world.has(ship, Autonomous) == world.has(ship, PlayerControlled):
            yield f"pilot: {world.get(ship, Ship).name} has none, or two"
        if world.has(ship, Siege) != world.get(ship, Health.disabled):
            yield f"siege: {world.get(ship, Ship).name} is only half disabled"
    if not world.alive_many(world.select(Weapon)[Weapon.ship]).all():
        yield "dangling gun"
    for _, contract in world.each(Contract):
        if contract.subject and not world.alive(contract.subject):
            yield f"dangling contract: {contract.task}"


def decision_faults(world):
    for ship, pilot in world.each(Autonomous):
        name, deal = world.get(ship, Ship).name, pilot.decision.deal
        for other in (world.get(ship, Helm.target), world.get(ship, Course.follow)):
            if other and not world.alive(other):
                yield f"dangling target: {name} is after {other}"
        # A fleeing ship keeps its deal, and looks at it again once it is safe.
        if deal and pilot.decision.state != "flee":
            ends = [deal.buyer] if deal.loaded else [deal.source, deal.buyer]
            if not all(world.alive(end.entity) for end in ends):
                yield f"dangling reservation: {name}: {pilot.decision.reason}"


def fleet_faults(world):
    listed = Counter(ship for _, fleet in world.each(Squadron) for ship in fleet.ships)
    for entity, fleet in world.each(Squadron):
        ours = [
            s
            for s in fleet.ships
            if world.alive(s) and owner_of(world, s) == owner_of(world, entity)
        ]
        if not ours or ours != fleet.ships or any(listed[ship] > 1 for ship in ours):
            yield f"dangling fleet member: {fleet}"
        elif any(world.get(ship, Job).anchor != ours[0] for ship in ours[1:]):
            yield f"dangling fleet member: one does not follow the flagship of {fleet}"


def territory_faults(world):
    relations = world.resource(Relations)
    for number, system in enumerate(world.resource(Galaxy).systems):
        if system.seat and not (
            world.alive(system.seat) and system_of(world, system.seat) == number
        ):
            yield f"dangling seat: {system.name}"
    for _, berth in world.each(Berth):
        if berth.station and not world.alive(berth.station):
            yield f"dangling berth: {berth.name}"
    sites = Counter((owner_of(world, at), site.berth) for at, site in world.each(Site))
    for (side, berth), count in sites.items():
        if count > 1 or side not in relations.empires or not world.has(berth, Berth):
            yield f"dangling site: of faction {side}"
    fallen = {side for side, banner in relations.banners.items() if banner.temperament}
    fallen = fallen - set(relations.empires) if relations.empires else set()
    if fallen & {*world.select(Faction, Helm)[Faction.number].tolist()}:
        yield "fallen: an empire still has ships"
    if fallen & {side for pair in world.resource(Standings) for side in pair}:
        yield "fallen: an empire still has dealings"
