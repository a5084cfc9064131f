import subprocess
import sys
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

import pygame
import pytest

from game.client.debug.names import id_of
from game.client.debug.values import Part, parts_of
from game.ecs import Entity, Schedule, World
from game.empires.mind import Mind
from game.sim.combat.components import Health
from game.sim.combat.events import ShotsFired
from game.sim.digest import state_hash
from game.sim.motion.components import Box, Collider, Position
from game.sim.motion.events import Collided
from game.sim.sensors.components import Detector

WIDE, TALL = (1000, 550), (550, 950)


class Rang(NamedTuple):
    bell: Entity


class Ticked(NamedTuple):
    times: int


@dataclass
class Leash:
    holder: Entity
    length: int


class Sideshow:
    """A screen, and its own spectacle, with no match behind it."""

    name, speed, lag = "sideshow", 1, 0.0

    def __init__(self):
        self.world, self.schedule, self.scene = World(), Schedule([]), self

    def on_canvas(self, at):
        return at * 2

    def describe(self):
        return {"tick": 500 + self.schedule.runs, "ships": 0, "entities": 0, "helm": None}

    def frame(self, dt):
        if self.speed:
            self.world.events.publish(Ticked(1))
            self.schedule.run(self.world, dt)


def opened(player):
    player.tap(pygame.KSCAN_F3)
    return player


def inspect(player, text):
    player.click("Debug: Entity id")
    player.type(text)
    player.tap(pygame.KSCAN_RETURN)


def is_green(player, at):
    """Whether a collider's line passes by this point."""
    picture = player.display.renderer.to_surface()
    near = [picture.get_at((at[0] + x, at[1] + y)) for x in range(-2, 3) for y in range(-2, 3)]
    return any(pixel.g > 110 and pixel.g > pixel.b + 25 for pixel in near)


@pytest.fixture
def sideshow(start):
    player = start(size=WIDE)
    player.app.screen = Sideshow()
    return opened(player)


def test_it_is_not_imported_until_it_opens():
    script = "import sys, game.client.app; print(*(m for m in sys.modules if '.debug.' in m))"
    output = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert output.splitlines()[-1] == "game.client.debug.switch"


def test_either_key_opens_and_closes_it_and_closing_ends_a_pause(start):
    player = opened(start())
    player.click("Debug: Pause")
    paused_at = player.state()["tick"]
    player.tap(pygame.KSCAN_GRAVE)
    assert "Debug: Pause" not in player.labels() and player.state()["tick"] > paused_at


def test_it_never_changes_a_match(start):
    watched = opened(start(scenario="skirmish"))
    for label in ("Colliders", "Sensors", "Entities", "Events", "Pause", "Step", "Pause"):
        watched.click(f"Debug: {label}")
    inspect(watched, str(watched.ship))
    watched.wait(1)
    assert watched.reads("Collider")
    plain = start(scenario="skirmish")
    while plain.state()["tick"] < watched.state()["tick"]:
        plain.wait(1 / 30)
    assert state_hash(plain.world) == state_hash(watched.world)


@pytest.mark.parametrize("speed", [0, 1, 8])
def test_a_step_is_one_tick_at_any_speed(player, speed):
    opened(player).tap(pygame.KSCAN_C)
    player.wait(0.03, rate=144)  # leaves part of a tick unspent
    scene = player.app.screen.scene
    scene.speed = speed
    player.click("Debug: Pause")
    before = scene.match.tick
    player.click("Debug: Step")
    assert scene.match.tick == before + 1
    player.tap(pygame.KSCAN_PERIOD)
    assert scene.match.tick == before + 2 and player.reads(f"Tick {before + 2}")
    player.click("Debug: Pause")
    assert scene.speed == speed


def test_a_click_on_it_fires_no_gun_and_the_wheel_does_not_zoom(player):
    shots, ship = [], player.ship
    player.world.events.subscribe(ShotsFired, lambda event: shots.extend(event.ship))
    opened(player).wait(1)
    zoom, zooms = player.state()["zoom"], []
    player.click_at((600, 30))
    for at in ((600, 30), (300, 60)):
        player.point(at)
        player.post(pygame.MOUSEWHEEL, precise_y=-2)
        player.wait(0.4)
        zooms.append(player.state()["zoom"])
    assert ship not in shots
    player.click_at((300, 60))
    assert ship in shots
    assert zooms[0] == pytest.approx(zoom, abs=0.02) and zooms[1] < zoom - 0.1


def test_neither_a_click_nor_enter_reaches_the_menu_beneath(start):
    player = opened(start(size=TALL))
    player.click("Arcade")
    inspect(player, "1")
    assert player.state()["screen"] == "title"
    player.tap(pygame.KSCAN_F3)
    player.click("Stronghold")
    assert player.state()["screen"] == "flight"


def test_systems_are_listed_dearest_first(start):
    player = opened(start(scenario="skirmish", size=WIDE))
    player.wait(0.6)
    figures = [float(text) for text, _ in player.texts() if text[1:2] == "." and len(text) == 5]
    assert len(figures) > 10 and figures == sorted(figures, reverse=True) and figures[0] > 0


def test_a_click_in_the_world_inspects_live(start):
    player = opened(start(scenario="skirmish", size=WIDE))
    player.click_at(player.state()["helm"]["on_screen"])
    assert player.reads(player.state()["helm"]["name"]) and player.reads("Collider")
    for _ in range(8):
        if "Debug: Health" not in player.labels():
            player.click("Debug: More Inspect 2")
    player.hover("Debug: Health")
    player.post(pygame.MOUSEWHEEL, precise_y=-1)
    player.world.set(player.ship, Health.hull, 12.25)
    player.wait(0.3)
    assert player.reads("12.25")


def test_the_lists_reach_an_entity_with_no_position(start):
    player = opened(start(scenario="conquest", size=WIDE))
    player.click("Debug: Entities")
    assert player.reads(f"{len(player.world):,} entities")
    for _ in range(8):
        if "Debug: Mind" not in player.labels():
            player.click("Debug: More Entities 1")
    player.click("Debug: Mind")
    rows = [each["rect"] for each in player.state()["widgets"] if each["label"] == "Debug: Mind"]
    assert len(rows) == len(player.world.each(Mind))
    player.click_at(pygame.FRect(rows[0]).center)
    assert player.reads("True serves_a_player")


def test_a_reference_is_followed_and_death_is_survived(sideshow):
    world = sideshow.world
    world.despawn(world.spawn())
    holder = world.spawn(Health(*[77] * len(Health.columns)))
    inspect(sideshow, str(world.spawn(Leash(holder, length=2))))
    assert "Debug: length" not in sideshow.labels()
    sideshow.click("Debug: holder")
    assert sideshow.reads("#1v1") and sideshow.reads("77 hull")
    world.despawn(holder)
    sideshow.wait(0.3)
    assert sideshow.reads("Dead") and sideshow.reads("77 hull")
    sideshow.click("Debug: Up")
    assert sideshow.reads(f"{id_of(holder)}  dead")


@pytest.mark.parametrize(
    ("typed", "answer"),
    [("7v3", "No such entity"), ("0", "To inspect"), ("x", "An id"), ("9" * 20, "An id")],
)
def test_a_bad_id_is_answered(sideshow, typed, answer):
    inspect(sideshow, typed)
    assert sideshow.reads(answer)


def test_references_are_found_in_arrays_and_mappings(player):
    collisions = []
    player.world.events.subscribe(Collided, collisions.append)
    player.world.spawn(Position(player.world.get(player.ship, Position.xy)), Collider(5))
    assert player.skip(60, until=lambda: collisions)
    seekers, _, layers, *_ = parts_of(Part("", collisions[0]))
    assert parts_of(seekers)[0].is_entity and not parts_of(layers)[0].is_entity
    assert parts_of(Part("", {1: 2}, dict[int, Entity]))[0].is_entity


def test_a_rare_event_outlasts_those_of_every_tick(sideshow):
    sideshow.world.events.publish(Rang(sideshow.world.spawn(Leash(0, 9))))
    label = f"Debug: {sideshow.state()['tick']}   Rang"
    sideshow.wait(3)
    sideshow.click("Debug: Events")
    assert sum("Ticked" in each for each in sideshow.labels()) == 1
    sideshow.click(label)
    sideshow.click("Debug: bell")
    assert sideshow.reads("9 length")


def test_boxes_and_circles_are_outlined_and_picked(sideshow):
    world, renderer = sideshow.world, sideshow.display.renderer
    world.spawn(Position(100 + 50j), Box(40 + 10j))
    world.spawn(Position(30 + 150j), Collider(15), Detector(25))
    world.spawn(Position(180 + 180j), Collider(70))
    rims = [(280, 100), (90, 300), (500, 360)]
    assert not any(is_green(sideshow, at) for at in rims)
    sideshow.click("Debug: Colliders")
    assert all(is_green(sideshow, at) for at in rims)
    before = pygame.transform.average_color(renderer.to_surface(), (107, 297, 6, 6))
    sideshow.click("Debug: Sensors")
    assert pygame.transform.average_color(renderer.to_surface(), (107, 297, 6, 6)) > before
    sideshow.app.screen.on_screen = False
    sideshow.click_at((270, 110))
    assert not is_green(sideshow, rims[0]) and not sideshow.reads("half")
    sideshow.app.screen.on_screen = True
    sideshow.click_at((270, 110))
    assert sideshow.reads("40, 10 half")


@pytest.mark.parametrize("size", [WIDE, TALL])
def test_every_tab_fits(start, size):
    player = start(size=size)
    world = player.world
    player.app.screen = Sideshow()
    player.app.screen.world = world  # a battle's entities, with no other words on the screen
    inspect(opened(player), str(world.select(Health, Detector).entities[0]))
    for tab in ("Inspect", "Systems", "Entities", "Events"):
        player.click(f"Debug: {tab}")
        texts = player.texts()
        assert all(pygame.FRect((0, 0), size).contains(box) for _, box in texts)
        assert not [(a, b) for (a, one), (b, two) in combinations(texts, 2) if one.colliderect(two)]
