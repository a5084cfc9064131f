"""No desk overlaps or is cut off, at any size, and none breaks under random input."""

import itertools
import random

import pygame
import pytest

from game.client.input import Action
from game.sim.combat.components import Health
from game.sim.construction.components import Shipyard
from game.sim.construction.works import AddModule, BuildShip
from game.sim.diplomacy.components import Offer, Standings
from game.sim.diplomacy.orders import Surrender
from game.sim.factions import Relations, Treaty
from game.sim.galaxy.components import Galaxy
from game.sim.governors import Duty, Governors
from game.sim.orders import carry_out
from game.sim.ships.components import Ship

SIZES = [(844, 390), (1000, 750), (390, 844), (1280, 720), (2560, 1440)]
PAGES = [
    *([desk] for desk in ("Galaxy", "Empire", "Stations", "Research", "Fleets", "Diplomacy")),
    ["Stations", "Shipyard"],
    ["Market"],
    ["Design", "Battleship hull"],
    ["Designs"],
]


def overlaps(boxes):
    pairs = itertools.combinations(boxes, 2)
    return [(a, b) for (a, one), (b, other) in pairs if one.inflate(-1, -1).colliderect(other)]


def assert_tidy(player, *, texts_too=True):
    player.post(pygame.WINDOWLEAVE)
    texts, widgets, bounds = player.texts(), player.stage.widgets, player.stage.canvas.bounds
    panels = list(enumerate(widgets.panels))
    for boxes in (panels, widgets.controls, *[texts] * texts_too):
        assert [name for name, box in boxes if not bounds.inflate(1, 1).contains(box)] == []
        assert overlaps(boxes) == []
    for name, box in widgets.controls + texts * texts_too:
        touched = [panel for panel in widgets.panels if panel.colliderect(box)]
        assert all(panel.inflate(1, 1).contains(box) for panel in touched), name


def crowd(player):
    """Full queues, and an offer from everyone."""
    world = player.world
    world.resource(Governors)[1] = dict.fromkeys(Duty, False)
    player.skip(8)
    yard = world.each(Shipyard)[0][0]
    for _ in range(6):
        carry_out(world, BuildShip(yard, "gunship"))
        carry_out(world, AddModule(yard, "deflector"))
    for (holder, other), standing in world.resource(Standings).items():
        if holder == 1:
            standing.offer = Offer(Treaty(world.resource(Relations).treaties[1, other] + 1), 10**6)


@pytest.mark.parametrize("size", SIZES)
def test_nothing_overlaps_or_is_cut_off(start, size):
    player = start(size=size)
    player.click("New game")
    assert_tidy(player)
    player = start(scenario="midgame", size=size)
    player.click("Halt")
    crowd(player)
    assert_tidy(player, texts_too=False)  # the names of things in space go where the things do
    player.tap(pygame.KSCAN_C)
    assert_tidy(player, texts_too=False)
    for clicks in PAGES:
        for label in clicks:
            while label not in player.labels():
                player.click("More hulls")
            player.click(label)
        assert_tidy(player)
    relations = player.world.resource(Relations)
    carry_out(player.world, Surrender(next(e for e in relations.empires if relations.at_war(1, e))))
    player.click("1x")
    player.wait(3.6, rate=5)
    assert player.state()["screen"] == "game_over"
    assert_tidy(player)


@pytest.mark.parametrize("size", [(844, 390), (390, 844)])
def test_the_largest_galaxy_fits_the_smallest_screens(start, size):
    player = start(scenario="huge", size=size)
    player.click("Galaxy")
    assert_tidy(player)
    assert {system.name for system in player.world.resource(Galaxy).systems} <= set(player.labels())


@pytest.mark.parametrize("scenario", ["conquest", pytest.param("midgame", marks=pytest.mark.long)])
def test_random_input_while_ships_die_breaks_nothing(start, scenario):
    player, rng = start(scenario=scenario, size=(500, 275)), random.Random(3)
    keys = [code for action in Action for code in action.value if code > 0]
    endings = ("Menu", "Quit", "Really surrender?", "Really lose", "Accept", "Restart")
    screens = set()
    for _ in range(900):
        state = player.state()
        screens.add(state["screen"])
        widgets = [each for each in state["widgets"] if not each["label"].startswith(endings)]
        at = (rng.randrange(500), rng.randrange(20, 275))
        if widgets and rng.random() < 0.75:
            at = pygame.FRect(rng.choice(widgets)["rect"]).center
        player.point(at)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            player.post(kind, pos=at, button=1 if rng.random() < 0.85 else 3)
        if rng.random() < 0.2:
            player.down(key := rng.choice(keys))
            player.up(key)
        player.post(pygame.MOUSEWHEEL, precise_y=rng.uniform(-1, 1))
        if rng.random() < 0.1 and (ships := player.world.each(Ship)):  # the arcade has none
            player.world.set(rng.choice(ships)[0], Health.hull, 0)
        player.wait(1 / 30)
    assert len(screens) >= 9
