"""What the player is told of, and what they are spared."""

import pytest

from game.client.ui.formats import short_name
from game.sim.clock import now
from game.sim.construction.components import Shipyard
from game.sim.construction.prefabs import OUTPOST, settle
from game.sim.construction.works import BuildShip
from game.sim.contracts.components import Contract, Kind
from game.sim.diplomacy.components import Standing, Standings
from game.sim.diplomacy.orders import Propose
from game.sim.expeditions.rules import claim
from game.sim.factions import Faction, Relations, Treaty, name_of
from game.sim.galaxy.components import Charts, Find, Galaxy, Report
from game.sim.galaxy.rules import holder_of, system_of, territory
from game.sim.governors import Delegate, Duty
from game.sim.orders import carry_out
from game.sim.scenarios.conquest import berths_in
from game.sim.sieges.events import SystemCaptured
from game.sim.victory.rules import systems_to_win
from game.sim.words import say

US = 1


@pytest.fixture
def ruler(start):
    return start(scenario="conquest", size=(1000, 550))


def news(player, words):
    player.click("Empire")
    return [label for label in player.labels() if words in label and label[0].isdigit()]


def settle_in(world, system, side):
    settle(world, berths_in(world, system, OUTPOST)[0], side)


@pytest.mark.parametrize("governed", [False, True])
def test_a_warship_is_announced_unless_a_governor_builds_them(ruler, governed):
    yard, works = ruler.world.each(Shipyard)[0]
    carry_out(ruler.world, Delegate(Duty.DEFENCE, governed))
    carry_out(ruler.world, BuildShip(yard, "interceptor"))
    order = works.queue[0]
    assert ruler.skip(30, until=lambda: all(each is not order for each in works.queue))
    assert len(news(ruler, "Interceptor launched")) == (not governed)


def test_a_rival_near_to_ruling_slows_the_game_and_is_told_of_once(ruler):
    world = ruler.world
    _, rival, loser, _ = world.resource(Relations).empires
    free = [at for at in range(len(world.resource(Galaxy).systems)) if not holder_of(world, at)]
    for system in free[: systems_to_win(world, 4) - 2]:
        settle_in(world, system, rival)
    world.resource(Charts)[US].reports[free[0]] = Report()
    ruler.click("4x")
    for _ in range(2):
        world.events.publish(SystemCaptured(system=free[0], victor=rival, loser=loser))
        ruler.wait(0.2)
    assert ruler.app.screen.scene.speed == 1
    (warning,) = news(ruler, "about to win")
    assert warning.endswith(f"The {name_of(world, rival)} is about to win")
    assert news(ruler, "has fallen to")


def test_the_map_shows_a_fall_that_the_news_told_of_until_the_system_is_seen(ruler):
    world, systems = ruler.world, ruler.world.resource(Galaxy).systems
    _, rival, loser, _ = world.resource(Relations).empires
    reports, there = world.resource(Charts)[US].reports, territory(world, loser)[0]
    for label in ("Galaxy", "Halt"):
        ruler.click(label)
    reports[there] = Report(owner=loser)
    ruler.wait(1)
    ruler.click(systems[there].name)

    def holders():
        ruler.wait(1)
        texts = [text for text, _ in ruler.texts()]
        return [side for side in (rival, loser) if name_of(world, side) in texts]

    assert holders() == [loser] and ruler.reads("Their strength here")
    world.events.publish(SystemCaptured(system=there, victor=rival, loser=loser))
    world.events.deliver()
    assert holders() == [rival] and not ruler.reads("Their strength here")
    reports[there] = Report(seen_at=now(world) + 1, owner=loser)
    assert holders() == [loser]
    ruler.app.screen.scene.match.notes.falls[there] = now(world) + 2, 999
    assert holders() == [loser]


def test_a_delivery_that_has_grown_says_why(ruler):
    task = say("Deliver {units} {good} to {port}", units=5, good="alloy", port="Home")
    contract = Contract(Kind.DELIVER, task, say("Its people have run out"), 100, 0j, units=5)
    for label in ("Empire", "Halt"):
        ruler.click(label)
    ruler.world.spawn(contract, Faction(US))
    ruler.wait(1)
    assert ruler.reads("Its people have run out")
    contract.units += 15
    ruler.wait(1)
    assert ruler.reads("20 to go") and ruler.reads("Your ships took more away")


def test_a_rival_that_a_surrender_would_make_the_winner_is_among_the_ways_to_win(ruler):
    world, relations = ruler.world, ruler.world.resource(Relations)
    _, rival, prey, _ = relations.empires
    free = [at for at in range(len(world.resource(Galaxy).systems)) if not holder_of(world, at)]
    for system, side in zip(free, [rival] * 8 + [prey] * 7, strict=False):
        settle_in(world, system, side)
    for treaty in (Treaty.PEACE, Treaty.WAR):
        relations.sign(rival, prey, treaty)
        ruler.wait(2)
        listed = ruler.reads(f"{short_name(name_of(world, rival))} systems")
        assert listed == (treaty == Treaty.WAR)


def test_a_find_that_a_rival_takes_is_news_only_in_our_own_systems(ruler):
    world, rival = ruler.world, ruler.world.resource(Relations).empires[1]
    unclaimed = [at for at, _ in world.each(Find) if not holder_of(world, system_of(world, at))]
    ours = unclaimed[0]
    settle_in(world, system_of(world, ours), US)
    far = next(at for at in unclaimed if system_of(world, at) not in territory(world, US))
    for find in (ours, far):
        claim(world, rival, find, world.get(find, Find))
    ruler.wait(0.2)
    (told,) = news(ruler, "got to")
    assert "(x2)" not in told


@pytest.mark.parametrize("answer", ["Accept", "Decline"])
def test_an_offer_leaves_the_screen_once_it_is_answered_but_stays_in_the_log(ruler, answer):
    world, rival = ruler.world, ruler.world.resource(Relations).empires[1]
    for pair in ((US, rival), (rival, US)):
        world.resource(Standings)[pair] = Standing(0)
    assert carry_out(world, Propose(US, Treaty.TRADE), rival) is None
    ruler.wait(0.3)
    ruler.click("Diplomacy")
    offer = f"Offer from the {name_of(world, rival)}"
    assert offer in ruler.labels()
    ruler.click(answer)
    ruler.wait(0.5)
    assert offer not in ruler.labels() and news(ruler, offer)
