"""In any state there is a goal, and Show me leads to where it can be pursued."""

from dataclasses import replace

import pytest

from game.client.desks.advice import advise
from game.client.desks.advice.counsel import Counsel
from game.client.desks.advice.duties import duties
from game.client.desks.advice.goals import next_goal
from game.client.desks.advice.patience import INSISTS, RESTS, Patience
from game.client.desks.advice.sorties import sorties
from game.content.definitions import Content
from game.sim.clock import ticks
from game.sim.combat.components import Health
from game.sim.construction.components import Berth, Shipyard, Works
from game.sim.construction.designs import SaveDesign
from game.sim.construction.prefabs import BEACON, settle
from game.sim.construction.works import BEACON_STAGES, AddModule, BuildShip
from game.sim.contracts.components import Contract, Kind
from game.sim.diplomacy.components import Standing, Standings
from game.sim.economy.components import Cargo, Port
from game.sim.economy.ledger import Flow, create, use_up
from game.sim.factions import Faction, Relations, Treaty, owned
from game.sim.finance.components import Treasuries
from game.sim.galaxy.components import Charts, Find, Galaxy, Report
from game.sim.galaxy.rules import system_of, territory
from game.sim.governors import Duty, Governors
from game.sim.motion.components import Engine
from game.sim.orders import carry_out
from game.sim.research.components import Sciences
from game.sim.ships.components import Ship
from game.sim.ships.prefabs import refit
from game.sim.victory.rules import beacon_of
from game.sim.words import say

US = 1


def at_peace(world):
    for ship, _ in owned(world, world.resource(Relations).numbers["pirates"], Ship):
        world.set(ship, Health.hull, -1000)


def broke(world):
    world.resource(Treasuries)[US].credits = 0


def in_debt(world):
    world.resource(Treasuries)[US].credits = -900


def rich(world):
    world.resource(Treasuries)[US].credits = 50_000


def at_war(world):
    for rival in world.resource(Relations).empires[1:]:
        world.resource(Relations).sign(US, rival, Treaty.WAR)
        world.resource(Standings).setdefault((US, rival), Standing(0))
        world.resource(Standings).setdefault((rival, US), Standing(0))


def delegated(world):
    world.resource(Governors)[US] = dict.fromkeys(Duty, True)


def in_charge(world):
    world.resource(Governors)[US] = dict.fromkeys(Duty, False)


def learned(world):
    science = world.resource(Sciences)[US]
    science.known[:], science.plan[:] = world.resource(Content).techs, []


def studying(world):
    learned(world)
    science = world.resource(Sciences)[US]
    science.known.remove("far_light")
    science.plan.append("far_light")


def with_more_to_learn(world):
    world.resource(Sciences)[US].known.remove("marines")


def shipless(world):
    for ship, _ in owned(world, US, Ship):
        if world.get(ship, Engine.thrust):
            world.set(ship, Health.hull, -1000)


def besieged(world):
    world.set(world.resource(Galaxy).systems[territory(world, US)[0]].seat, Health.hull, 0)


def with_a_general(world):
    world.resource(Governors)[US][Duty.DEFENCE] = True


def with_machinery(world):
    capital, _ = world.each(Shipyard)[0]
    create(world, world.get(capital, Cargo), {"machinery": 20}, Flow.STOCKED)


def with_a_beacon(world, side=US):
    berths = (at for at, berth in world.each(Berth) if berth.design == BEACON)
    return settle(
        world, next(at for at in berths if system_of(world, at) in territory(world, side)), side
    )


def with_every_lens(world, side=US):
    beacon = with_a_beacon(world, side)
    design, lens = (
        world.get(beacon, Ship).design,
        next(m.id for m in world.resource(Content).modules.values() if m.wonder),
    )
    refit(world, beacon, replace(design, modules=design.modules + (lens,) * BEACON_STAGES))


def with_a_stalled_lens(world):
    beacon = with_a_beacon(world)
    assert carry_out(world, AddModule(beacon, "lens")) is None
    world.get(beacon, Works).since -= ticks(60)


def with_a_beacon_that_has_no_room(world):
    with_a_stalled_lens(world)
    for _ in range(2):
        assert carry_out(world, AddModule(beacon_of(world, US), "laboratory")) is None


def with_no_room_but_at_the_beacon(world):
    for station, _ in owned(world, US, Works):
        if (design := world.get(station, Ship).design).id != BEACON:
            room = world.resource(Content).hulls[design.hull].slots - len(design.modules)
            refit(world, station, replace(design, modules=design.modules + ("laboratory",) * room))


def with_a_hungry_shipyard(world):
    yard, _ = owned(world, US, Shipyard)[0]
    store = world.get(yard, Cargo)
    use_up(world, store, {"alloy": store.goods["alloy"]}, Flow.BUILT)
    assert carry_out(world, BuildShip(yard, "cruiser")) is None


def with_parts_for_a_lens(world):
    capital, _ = owned(world, US, Shipyard)[0]
    goods = dict.fromkeys(("alloy", "circuits", "machinery"), 60)
    create(world, world.get(capital, Cargo), goods, Flow.STOCKED)


def with_a_rival_beacon(world):
    rival = next(other for holder, other in world.resource(Standings) if holder == US)
    with_every_lens(world, rival)


STATES = {
    "young": ("conquest", [at_peace], "nothing to study"),
    "young, and studying": ("conquest", [at_peace, studying], "Settle"),
    "broke": ("conquest", [at_peace, studying, broke], "Fly there"),
    "in debt": ("conquest", [in_debt], "in debt"),
    "delegated": ("conquest", [at_peace, delegated], "Fly there"),
    "nearly lost": ("conquest", [shipless, broke, at_war, besieged], "Offer peace"),
    "under siege": ("conquest", [at_war, besieged], "Send every warship"),
    "a Beacon begun": (
        "conquest",
        [at_peace, delegated, learned, rich, with_parts_for_a_lens, with_a_beacon],
        "Add a lens",
    ),
    "the last study done": (
        "conquest",
        [at_peace, learned, with_more_to_learn, rich, with_machinery],
        "Beacon",
    ),
    "a Beacon begun, with no circuits to come": (
        "conquest",
        [at_peace, learned, rich, with_machinery, with_a_beacon],
        "Beacon needs circuits",
    ),
    "saving for a lens": (
        "conquest",
        [at_peace, learned, with_parts_for_a_lens, with_a_beacon],
        "more credits for the next lens",
    ),
    "a lens stalled": (
        "conquest",
        [at_peace, learned, rich, with_machinery, with_a_stalled_lens],
        "Beacon needs",
    ),
    "a lens ahead of the works that it needs": (
        "conquest",
        [
            at_peace,
            learned,
            rich,
            with_machinery,
            with_a_stalled_lens,
            with_no_room_but_at_the_beacon,
        ],
        "Cancel them, and add a",
    ),
    "a lens outbid by a shipyard": (
        "conquest",
        [at_peace, learned, rich, with_machinery, with_a_stalled_lens, with_a_hungry_shipyard],
        "New ships take the alloy",
    ),
    "a lens that nobody hauls for": (
        "conquest",
        [
            at_peace,
            learned,
            rich,
            with_a_beacon_that_has_no_room,
            with_no_room_but_at_the_beacon,
            with_parts_for_a_lens,
            shipless,
        ],
        "Build a trader",
    ),
    "a Beacon begun in a war": (
        "conquest",
        [at_peace, at_war, learned, rich, with_a_beacon, with_parts_for_a_lens],
        "Add a lens",
    ),
    "a Beacon lit, and chores undone": (
        "conquest",
        [at_peace, at_war, in_charge, with_every_lens],
        "Guard your Beacon",
    ),
    "outspent by a governor": (
        "conquest",
        [at_peace, learned, with_machinery, with_a_general],
        "Set credits aside for your Beacon",
    ),
    "a Beacon lit": ("conquest", [at_peace, delegated, with_every_lens], "Guard your Beacon"),
    "at war": ("midgame", [at_peace, at_war, in_charge, learned, rich], "strong enough"),
    "at war and broke": ("midgame", [at_peace, at_war, learned, broke], "Fly there"),
    "a rival's Beacon lit": ("midgame", [at_peace, with_a_rival_beacon], "about to win"),
    "grown, all researched": ("midgame", [at_peace, learned, rich], "Beacon needs machinery"),
}


@pytest.mark.parametrize("state", STATES)
def test_there_is_always_a_goal_and_a_way_to_it(start, state):
    scenario, changes, expected = STATES[state]
    player = start(size=(1000, 550), scenario=scenario)
    for change in changes:
        change(player.world)
    player.wait(0.2)
    player.click("Halt")
    player.wait(2, rate=5)
    advice = advise(player.world, US)
    assert expected in advice.words
    player.click("Show me")
    assert player.state()["screen"] == advice.desk
    assert any(label.startswith(advice.control) for label in player.labels())


@pytest.mark.parametrize("rate", [4, 5, 6, 8, 10, 15])
def test_advice_comes_and_changes_though_no_frame_has_time_to_spare(start, rate):
    player = start(size=(1000, 550), scenario="conquest")
    player.wait(1, rate)
    assert player.reads("Raiders are after")
    in_debt(player.world)
    player.wait(4, rate)
    assert player.reads("in debt")


def test_a_chore_that_is_passed_over_gives_way_unless_the_player_asks_to_see_it(start):
    player = start(size=(1000, 550), scenario="conquest")
    at_peace(player.world)
    for asks in (True, False):
        player.skip(30)
        player.wait(2, rate=5)
        assert player.reads("nothing to study")
        if asks:
            player.click("Show me")
            player.wait(2, rate=5)
    player.skip(20)
    player.wait(4, rate=5)
    assert not player.reads("nothing to study") and "Show me" in player.labels()


def test_every_chore_can_be_passed_over_on_the_way_to_a_goal_and_comes_back(start):
    player = start(scenario="conquest")
    for change in (at_peace, in_charge, rich):
        change(player.world)
    player.wait(0.2)
    patience, given = Patience(), []
    while (advice := advise(player.world, US, patience.passed_over(INSISTS))) not in given:
        given.append(advice)
        patience.note(advice, 0)
        patience.note(advice, INSISTS)
    assert len(given) > 2 and advice == next_goal(Counsel(player.world, US))
    assert advise(player.world, US, patience.passed_over(INSISTS + RESTS)) == given[0]


def test_a_commander_is_shown_the_button_that_answers_the_opening_raid(start):
    player = start(size=(1000, 550), scenario="conquest")
    player.click("Galaxy")
    player.wait(4, rate=5)
    player.click("Show me")
    assert player.stage.widgets.spotlight == "Attack with Fleet 1"
    assert "Attack with Fleet 1" in player.labels()


def test_only_a_better_hull_is_urged_and_the_players_own_design_is_then_advised(start):
    player = start(scenario="conquest")
    world = player.world
    for change in (at_peace, rich):
        change(world)
    player.wait(0.2)
    world.resource(Sciences)[US].known += ["escort_hulls", "line_hulls"]

    def chores(words):
        return {each.words for each in duties(Counsel(world, US)) if words in each.words}

    assert chores("No design") == {"No design uses your frigate hull yet."}
    assert carry_out(world, SaveDesign("Big Stick", "frigate", ("pulse_cannon",) * 4)) is None
    assert not chores("No design")
    assert chores("new ship") == {"You can afford a new ship: Big Stick."}


def test_a_pilot_who_lets_chores_go_is_told_of_governors(start):
    player = start(size=(1000, 550), scenario="conquest")
    for change in (at_peace, rich):
        change(player.world)
    player.wait(0.2)
    chores = list(duties(Counsel(player.world, US)))
    assert "governors" not in advise(player.world, US, chores[:1]).words
    advice = advise(player.world, US, chores[:2])
    assert "governors" in advice.words
    player.click("Empire")
    assert f"{advice.control}: You" in player.labels()
    assert "governors" not in advise(player.world, US, chores[:2]).words


def test_nothing_that_a_governor_sees_to_is_asked_of_the_player(start):
    player = start(scenario="conquest")
    world, seen = player.world, set()
    for change in (at_peace, delegated):
        change(world)
    for _ in range(60):
        for _ in range(ticks(6)):
            player.app.screen.scene.match.step()
        seen.add(advise(world, US))
    assert not [advice for advice in seen if advice.desk in ("research", "diplomacy", "stations")]
    assert not [advice for advice in seen if advice.words.startswith(("Claim", "Settle"))]
    assert len(seen) > 3


def test_a_lull_offers_each_find_and_each_contract_but_not_a_pirate_base(start):
    player = start(size=(1000, 550), scenario="conquest")
    world = player.world
    for system in range(len(world.resource(Galaxy).systems)):
        world.resource(Charts)[US].reports.setdefault(system, Report())
    pirates = world.resource(Relations).numbers["pirates"]
    base = owned(world, pirates, Port)[0][0]
    for task, subject in (("Storm it", base), ("Hunt it", player.ship)):
        bounty = Contract(Kind.BOUNTY, say(task), say(task), 300, 0j, subject, ends_at=ticks(99))
        world.spawn(bounty, Faction(US))
    offered = [advice.words for advice in sorties(Counsel(world, US))]
    threats = world.resource(Charts)[US].threats
    safe = [at for at, _ in world.each(Find) if system_of(world, at) not in threats]
    assert sum("Something waits" in words for words in offered) == len(safe) > 0
    assert "Earn 300 cr: Hunt it." in offered and "Earn 300 cr: Storm it." not in offered
