"""One tick: every system, in order, and every rule that answers an event."""

from collections.abc import Callable
from functools import partial

from game.content.definitions import Content
from game.ecs import Schedule, World
from game.sim import tally
from game.sim.clock import Clock, advance_clock
from game.sim.colonies import systems as colonies
from game.sim.combat import gunnery
from game.sim.combat import systems as combat
from game.sim.combat.events import Destroyed, ShotsFired, ShotsLanded
from game.sim.construction import systems as construction
from game.sim.construction.components import DrawingOffices, Drawings
from game.sim.contracts import systems as contracts
from game.sim.dice import Dice
from game.sim.diplomacy import systems as diplomacy
from game.sim.diplomacy.components import Standings
from game.sim.diplomacy.events import Surrendered
from game.sim.economy import systems as economy
from game.sim.economy.events import CargoDelivered, CargoLoaded, Docked
from game.sim.economy.ledger import Ledger
from game.sim.edition import Edition
from game.sim.expeditions import systems as expeditions
from game.sim.factions import NATURE, Relations
from game.sim.finance import systems as finance
from game.sim.finance.components import Treasuries, Treasury
from game.sim.fleets import systems as fleets
from game.sim.galaxy import survey
from game.sim.galaxy import systems as galaxy
from game.sim.galaxy.components import Chart, Charts, Galaxy
from game.sim.galaxy.events import Charted, Jumped, Sighted
from game.sim.governors import Duty, Governors
from game.sim.motion import collisions, engines
from game.sim.motion import systems as motion
from game.sim.motion.events import Collided
from game.sim.pilots import behaviour, player, steering
from game.sim.pilots.components import Seat
from game.sim.pilots.context import Roles
from game.sim.pilots.pledges import Pledges
from game.sim.pilots.roles import stock_roles
from game.sim.piracy import systems as piracy
from game.sim.research import systems as research
from game.sim.research.components import Science, Sciences
from game.sim.research.events import InsightGained
from game.sim.scenarios import systems as scenarios
from game.sim.sensors import systems as sensors
from game.sim.sensors.events import SightingsChanged
from game.sim.ships import systems as ships
from game.sim.ships.components import Register
from game.sim.ships.events import Launched
from game.sim.sieges import systems as sieges
from game.sim.sieges.events import SystemCaptured
from game.sim.space import systems as space
from game.sim.victory import systems as victory
from game.sim.victory.components import History, Outcome

# With the dice, these are the resources that change during a match.
SINGLE_RECORDS = (Clock, Seat, Register, tally.Tally, Outcome, Galaxy, Ledger, Standings)
FACTION_RECORDS: dict[type, Callable[[], object]] = {
    Treasuries: Treasury,
    Sciences: Science,
    Charts: Chart,
    DrawingOffices: Drawings,
    History: list,
    Governors: lambda: dict.fromkeys(Duty, True),
}
RECORDS: tuple[type[object], ...] = (*SINGLE_RECORDS, *FACTION_RECORDS, Relations)


def new_schedule() -> Schedule:
    """Movement comes last, so a frame can be drawn by stepping back along each velocity."""
    return Schedule(
        [
            economy.spoil_pods,
            motion.expire,
            economy.run_industry,
            economy.repair_at_ports,
            colonies.feed_colonies,
            finance.pay_day,
            construction.run_queues,
            construction.raise_stations,
            space.replenish_belts,
            expeditions.claim_finds,
            contracts.post_contracts,
            diplomacy.forget,
            piracy.muster_pirates,
            scenarios.launch_raids,
            scenarios.send_waves,
        ],
        [sieges.press_sieges, fleets.review_fleets, galaxy.jump, galaxy.hold_at_the_rim],
        [
            sensors.sweep_sensors,
            survey.survey,
            behaviour.think,
            steering.look_out,
            steering.steer,
            player.obey_player,
            player.dock_player,
            engines.spool_cruise_drives,
            engines.run_engines,
            motion.apply_drag,
            motion.come_to_rest,
            combat.guide_missiles,
            combat.recharge_shields,
            scenarios.power_shields,
            gunnery.fire_weapons,
        ],
        [collisions.detect_collisions],
        [sieges.disable_stations, combat.destroy_the_broken],
        [
            motion.apply_velocity,
            motion.apply_spin,
            player.keep_a_helm,
            victory.judge,
            advance_clock,
        ],
    )


def new_world(content: Content, seed: int, roles: Roles | None = None) -> World:
    """Empty space, under all the rules."""
    banners = dict(enumerate(content.factions.values(), start=NATURE + 1))
    world = World(
        content,
        Relations(banners),
        Roles(roles or stock_roles()),
        Dice(seed),
        Edition(),
        Pledges(),
        *(kind() for kind in SINGLE_RECORDS),
        *(kind({side: new() for side in banners}) for kind, new in FACTION_RECORDS.items()),
    )
    on = world.events.subscribe
    on(Collided, partial(combat.land_shots, world))
    on(Collided, partial(collisions.bounce, world))
    on(Collided, partial(economy.collect_pods, world))
    on(ShotsFired, partial(sensors.reveal_shooters, world))
    on(SightingsChanged, partial(sensors.track_ghosts, world))
    on(ShotsLanded, partial(space.mine, world))
    on(Destroyed, partial(space.split_asteroid, world))
    on(Destroyed, partial(ships.leave_wreck, world))
    on(Destroyed, partial(construction.order_replacement, world))
    on(Destroyed, partial(construction.end_duties, world))
    on(Destroyed, partial(galaxy.vacate_seat, world))
    on(Destroyed, partial(contracts.settle_bounties, world))
    on(Destroyed, partial(fleets.strike_from_the_roll, world))
    on(Destroyed, partial(tally.count_kill, world))
    on(Launched, partial(construction.pass_on_duties, world))
    on(Docked, partial(economy.transfer_cargo, world))
    on(CargoLoaded, partial(contracts.count_withdrawals, world))
    on(CargoDelivered, partial(tally.count_delivery, world))
    on(CargoDelivered, partial(contracts.settle_deliveries, world))
    on(CargoDelivered, partial(diplomacy.note_trade, world))
    on(Jumped, partial(galaxy.count_traffic, world))
    on(Charted, partial(contracts.settle_surveys, world))
    on(Sighted, partial(diplomacy.meet, world))
    on(InsightGained, partial(research.learn, world))
    on(SystemCaptured, partial(diplomacy.note_conquest, world))
    on(SystemCaptured, partial(tally.count_capture, world))
    on(SystemCaptured, partial(victory.fall_with_the_last_system, world))
    on(Surrendered, partial(victory.accept_surrender, world))
    return world
