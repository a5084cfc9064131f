from functools import partial

from game.ecs import World
from game.sim.clock import TICKS_A_SECOND, now, ticks
from game.sim.combat.components import Health
from game.sim.construction.components import Site
from game.sim.construction.works import BEACON_STAGES
from game.sim.contracts.components import Contract
from game.sim.diplomacy.components import Standings
from game.sim.diplomacy.events import Surrendered
from game.sim.factions import Faction, Relations, Treaty, owner_of
from game.sim.finance.components import Treasuries
from game.sim.finance.rules import Cause, book
from game.sim.galaxy.components import Charts
from game.sim.galaxy.rules import share_chart, territory
from game.sim.motion.components import Helm
from game.sim.pilots.components import Job, Seat
from game.sim.scenarios.components import Capital
from game.sim.sieges.events import SystemCaptured
from game.sim.sieges.rules import hand_over
from game.sim.victory.census import CENSUS_SECONDS, census_of
from game.sim.victory.components import History, Outcome, Victory
from game.sim.victory.events import BeaconDarkened, BeaconLit
from game.sim.victory.rules import BEACON_HOLD, TIME_LIMIT, beacon_of, lenses_in, systems_to_win


def judge(world: World, dt: float) -> None:
    outcome = world.resource(Outcome)
    if outcome.over or not outcome.contenders or now(world) % TICKS_A_SECOND:
        return
    if not world.resource(Relations).empires:
        _judge_a_fight(world, outcome)
        return
    _watch_beacons(world, outcome)
    _judge_empires(world, outcome)
    if outcome.over or now(world) % ticks(CENSUS_SECONDS) == 0:
        for faction in outcome.contenders:
            world.resource(History)[faction].append(census_of(world, faction))


def _judge_a_fight(world: World, outcome: Outcome) -> None:
    if outcome.victory == Victory.CAPITAL:
        stakes = world.rows([capital for capital, _ in world.each(Capital)])
    else:
        stakes = world.select(Faction, Helm)
    standing = [side for side in outcome.contenders if side in stakes[Faction.number]]
    if outcome.victory == Victory.ENDURANCE and outcome.contenders[1] not in standing:
        standing.append(outcome.contenders[1])
    if len(standing) < 2:
        outcome.over, outcome.winner = True, next(iter(standing), None)


def _judge_empires(world: World, outcome: Outcome) -> None:
    empires, needed = (
        world.resource(Relations).empires,
        systems_to_win(world, len(outcome.contenders)),
    )
    rulers = [
        side for side in empires if len(empires) == 1 or len(territory(world, side)) >= needed
    ]
    keepers = [
        side for side, lit_at in outcome.lit_at.items() if now(world) >= lit_at + BEACON_HOLD
    ]
    if rulers or keepers:
        outcome.victory = Victory.DOMINATION if rulers else Victory.WONDER
        outcome.winner = (rulers or keepers)[0]
    elif now(world) >= TIME_LIMIT:
        outcome.victory = Victory.SCORE
        outcome.winner = max(empires, key=lambda side: census_of(world, side).score)
    outcome.over = bool(outcome.winner) or world.resource(Seat).faction not in (None, *empires)


def _watch_beacons(world: World, outcome: Outcome) -> None:
    """Disabling a Beacon puts it out, and its count starts again."""
    for faction in outcome.contenders:
        beacon = beacon_of(world, faction)
        whole = bool(beacon) and lenses_in(world, beacon) == BEACON_STAGES
        lit = whole and not world.get(beacon, Health.disabled)
        if lit and faction not in outcome.lit_at:
            outcome.lit_at[faction] = now(world)
            world.events.publish(BeaconLit(faction))
        elif not lit and outcome.lit_at.pop(faction, None) is not None:
            world.events.publish(BeaconDarkened(faction))


def fall_with_the_last_system(world: World, event: SystemCaptured) -> None:
    if not territory(world, event.loser):
        world.events.publish(Surrendered(event.loser, event.victor))


def accept_surrender(world: World, event: Surrendered) -> None:
    relations, standings = world.resource(Relations), world.resource(Standings)
    if not (event.loser in relations.empires and event.victor in relations.empires):
        return
    relations.empires.remove(event.loser)
    for other in relations.empires:
        relations.sign(event.loser, other, Treaty.PEACE)
        standings.pop((event.loser, other), None)
        standings.pop((other, event.loser), None)
    world.commands.defer(partial(_absorb, world, event.loser, event.victor))


def _absorb(world: World, loser: int, victor: int) -> None:
    ships = world.select(Faction, Helm)
    for ship in ships.entities[ships[Faction.number] == loser].tolist():
        if world.get(ship, Job).role == "protect":
            world.get(ship, Job).role = "station defence"
        hand_over(world, ship, victor)
    for entity, _ in (*world.each(Site), *world.each(Contract)):
        if owner_of(world, entity) == loser:
            world.despawn(entity)
    purse = max(world.resource(Treasuries)[loser].credits, 0)
    book(world, loser, Cause.GIFTS, -purse)
    book(world, victor, Cause.GIFTS, purse)
    share_chart(world, loser, victor)
    for chart in world.resource(Charts).values():  # everyone hears of a fall
        for system, report in chart.reports.items():
            if report.owner == loser:
                chart.reports[system] = report._replace(owner=victor)
