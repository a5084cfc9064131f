"""Every screen, for the tests of language. To add one, add a stop to a tour, or add a tour.

A tour is a generator that drives the game in English, and yields a name at each stop.
"""

import pygame

from game.client.codex.entry import CHAPTERS
from game.client.guide.situation import Situation
from game.client.hud.hints import LESSONS
from game.client.screens.crash import Crash
from game.sim.combat.components import Health
from game.sim.construction.sites import Found
from game.sim.diplomacy.orders import Surrender
from game.sim.economy.components import Port
from game.sim.factions import Relations, owned
from game.sim.finance.components import Treasuries
from game.sim.galaxy.components import Find
from game.sim.motion.components import Position, Velocity
from game.sim.orders import carry_out
from game.sim.pilots.components import Job
from game.sim.pilots.orders import TakeHelm
from game.sim.scenarios.components import Capital
from game.sim.victory.components import Outcome
from tests.client.pupil import Pupil
from tests.client.test_desk_layout import crowd

# At these stops the names of things in space go where the things do, and so may overlap.
IN_SPACE = "in space: "


def click_through(player, *labels, more=""):
    for label in labels:
        if more in player.labels() and label not in player.labels():
            player.click(more)
        player.click(label)
        yield label


def turn_pages(player, name, label):
    seen = None
    while label in player.labels() and seen != (seen := dict(player.stage.widgets.scrolled)):
        player.click(label)
        yield name


def menus(start):
    player = start()
    yield "title"
    yield from click_through(player, "Settings", "Keys", "Back", "New game")


def help_pages(start):
    player = start()
    yield from click_through(player, "Help")
    if not player.stage.keys.by_touch:
        yield from click_through(player, "Commanding")
    yield from click_through(player, "How to win", "Codex")
    for chapter in map(str, CHAPTERS.values()):
        player.click(chapter)
        yield chapter
        yield from turn_pages(player, chapter, "More entries")


def guided_opening(start):
    player = start()
    player.click("Play")
    for prompt in Pupil(player).prompts():
        yield IN_SPACE + prompt
    yield IN_SPACE + "farewell"


def guided_mishaps(start):
    player = start(scenario="guided")
    player.click("Halt")
    world, lessons = player.world, player.app.screen.scene.match.notes.lessons
    now = Situation(world, 1)
    carry_out(world, Found(now.free_berth))
    world.despawn(now.ships("builder")[0])
    world.resource(Treasuries)[1].credits, lessons[:] = -1000, ["found"]
    player.wait(0)
    yield IN_SPACE + "no builder"
    yield from click_through(player, "Stations", "Shipyard", "Galaxy", "Empire")
    yield from click_through(player, "Design", "Fleets", "Diplomacy", "Research")


def skirmish(start):
    player = start(scenario="skirmish")
    for lesson in LESSONS:
        player.wait(0.4, rate=5)
        player.skip(1)
        yield IN_SPACE + "skirmish"
        player.stage.learned.add(lesson.words.template)
    player.tap(pygame.KSCAN_C)
    yield IN_SPACE + "command"
    player.click("All warships")
    yield IN_SPACE + "selection"
    player.tap(pygame.KSCAN_C)
    player.tap(pygame.KSCAN_ESCAPE)
    yield "pause"
    player.click("Resume")
    player.world.set(player.world.each(Capital)[0][0], Health.hull, 0)
    player.wait(4, rate=5)
    yield "game over"


def saves(start):
    player = start(scenario="skirmish")
    player.skip(2)
    player.tap(pygame.KSCAN_ESCAPE)
    yield from click_through(player, "Save or load", "Save")
    player.click("Watch")
    yield IN_SPACE + "replay"


def young_empire(start):
    player = start(scenario="conquest")
    player.click("Halt")
    yield IN_SPACE + "opening"
    yield from click_through(player, "Galaxy", "Empire", "Stations", "Shipyard", "Market")
    yield from click_through(player, "Research", "Fleets", "Diplomacy", "Menu")


def grown_empire(start):
    player = start(scenario="midgame")
    world = player.world
    player.click("Halt")
    crowd(player)
    trader = next(ship for ship, job in owned(world, 1, Job) if job.role == "trader")
    carry_out(world, TakeHelm(trader))
    world.set(trader, Position.xy, world.get(owned(world, 1, Port)[0][0], Position.xy) + 150)
    world.set(trader, Velocity.xy, 0j)
    player.wait(0.3)
    yield IN_SPACE + "dock"
    yield from click_through(player, "Galaxy", "Empire", "Research", "Diplomacy", "Stations")
    yield from turn_pages(player, "modules", "More modules")
    yield from click_through(player, "Shipyard", "Market")
    yield from click_through(player, "Fleets")
    yield from click_through(player, "Miners", "Traders", more="More fleets")
    yield from click_through(player, "Design", "Designs", "Hulls")
    yield from turn_pages(player, "ship modules", "More ship modules")
    relations = world.resource(Relations)
    carry_out(world, Surrender(next(e for e in relations.empires if relations.at_war(1, e))))
    player.click("1x")
    player.wait(3.6, rate=5)
    yield "reckoning"


TOURS = [
    menus,
    help_pages,
    guided_opening,
    guided_mishaps,
    skirmish,
    saves,
    young_empire,
    grown_empire,
]


def arcade(start):
    player = start()
    yield from click_through(player, "Arcade")
    for scenario in ("expedition", "debris"):
        player = start(scenario=scenario)
        player.wait(0.6, rate=5)
        yield IN_SPACE + scenario
        yield from click_through(player, "Pause", "Give up")
    player = start(scenario="waves")
    player.skip(3)
    yield IN_SPACE + "waves"
    player.world.resource(Outcome).over = True
    player.wait(2.6, rate=5)
    yield "the end of the waves"


def landing(start):
    player = start(scenario="conquest")
    find = player.world.each(Find)[0][0]
    player.world.set(player.ship, Position.xy, player.world.get(find, Position.xy))
    player.wait(0.2)
    yield IN_SPACE + "beside a find"
    player.click("Enter")
    player.wait(0.6, rate=5)
    yield IN_SPACE + "inside it"
    yield from click_through(player, "Pause", "Give up")


def crash(start):
    player = start(scenario="skirmish")
    player.within_a_frame(lambda: player.app._turn_to(Crash(player.stage, "0 / 0", b"report")))
    player.wait(0)
    yield "crash"


SIDE_TOURS = [arcade, landing, crash]  # a phone has its own way through these
