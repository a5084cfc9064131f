"""Whatever a panel is about can be destroyed, or change hands, while the player is reading it.

Each opener opens one panel, and returns the ships or stations that it shows.
"""

import pygame
import pytest

from game.match.saves.reading import load
from game.match.saves.writing import save
from game.sim.combat.components import Health
from game.sim.construction.components import Shipyard, Works
from game.sim.digest import state_hash
from game.sim.economy.components import Port
from game.sim.factions import Relations, owned, owner_of
from game.sim.fleets.components import Squadron
from game.sim.fleets.orders import FormFleet
from game.sim.galaxy.components import Galaxy
from game.sim.galaxy.rules import share_chart, system_of
from game.sim.motion.components import Engine, Position, Velocity
from game.sim.orders import carry_out
from game.sim.pilots.components import Job
from game.sim.pilots.orders import TakeHelm
from game.sim.ships.components import Ship
from game.sim.sieges.rules import hand_over
from tests.client.phone import Phone
from tests.client.player import Player
from tests.sim import auditor

US = 1


def ours(player, role):
    ships = [ship for ship, job in owned(player.world, US, Job) if job.role == role]
    return [ship for ship in ships if player.world.get(ship, Engine.thrust)]


def outpost(player):
    """A station that can be lost without the match."""
    seats = [system.seat for system in player.world.resource(Galaxy).systems]
    return next(each for each, _ in owned(player.world, US, Works) if each not in seats)


def name_of(player, ship):
    return player.world.get(ship, Ship).name


def bring_alongside(player, ship, other):
    player.world.set(ship, Position.xy, player.world.get(other, Position.xy) + 150)
    player.world.set(ship, Velocity.xy, 0j)


def card_of(player, ship):
    scene = player.app.screen.scene
    player.world.set(player.ship, Position.xy, player.world.get(ship, Position.xy) + 250)
    scene.speed = 0
    player.wait(2, rate=5)
    at = scene.view.camera.to_screen(scene.view.place(ship))
    for near in (at + 1, at):
        player.touch(near) if isinstance(player, Phone) else player.point((near.real, near.imag))
        player.wait(0.1)
    assert player.reads("Take the helm") and player.reads(name_of(player, ship))
    scene.speed = 1
    return [ship]


def own_card(player):
    return [player.ship]


def card_of_a_ship(player):
    return card_of(player, ours(player, "miner")[0])


def card_of_a_station(player):
    return card_of(player, outpost(player))


def target(player):
    foe = ours(player, "miner")[0]
    hand_over(player.world, foe, player.world.resource(Relations).numbers["pirates"])
    bring_alongside(player, foe, player.ship)
    player.wait(0.7, rate=10)
    assert player.state()["target"] and player.reads(name_of(player, foe))
    return [foe]


def dock(player):
    carry_out(player.world, TakeHelm(trader := ours(player, "trader")[0]))
    bring_alongside(player, trader, station := outpost(player))
    player.wait(1)
    assert player.reads(f"Market: {name_of(player, station)}".upper())
    return [station]


def dock_of_a_lost_ship(player):
    dock(player)
    return [player.ship]


def selection(player):
    ships = ours(player, "station defence")
    player.app.screen.look_at(player.world.get(ships[0], Position.xy), ships)
    return ships


def station_page(page, station):
    def opener(player):
        player.app.screen._government.office.open("stations", station(player), page)
        return [station(player)]

    opener.__name__ = page.lower()
    return opener


def capital(player):
    return owned(player.world, US, Shipyard)[0][0]


def fleet(player):
    carry_out(player.world, FormFleet(tuple(ours(player, "station defence"))))
    player.click("Fleets")
    return list(owned(player.world, US, Squadron)[0][1].ships)


def flagship(player):
    return fleet(player)[:1]


def fleet_on_the_map(player):
    ships = fleet(player)
    player.click("Galaxy")
    return ships


def system_on_the_map(player):
    office, station = player.app.screen._government.office, capital(player)
    office.open("galaxy", system_of(player.world, station))
    return [station]


def every_ship(player):
    player.click("Fleets")
    return [ship for ship, _ in owned(player.world, US, Job) if not player.world.has(ship, Port)]


def destroy(world, ship):
    """An empire's stations are only ever disabled, but a pirate's or a mod's can be destroyed."""
    world.set(ship, Health.surrenders, False)
    world.set(ship, Health.hull, -1e3)


def capture(world, ship):
    victor = world.resource(Relations).empires[1]
    share_chart(world, US, victor)
    hand_over(world, ship, victor)


OF_SHIPS = [own_card, card_of_a_ship, target, dock_of_a_lost_ship, selection]
OF_SHIPS += [fleet, flagship, fleet_on_the_map, every_ship]
OF_STATIONS = [card_of_a_station, dock, system_on_the_map, station_page("Station", outpost)]
OF_STATIONS += [station_page("Shipyard", capital), station_page("Market", outpost)]
MISHAPS = [(opener, destroy) for opener in OF_SHIPS + OF_STATIONS]
MISHAPS += [(opener, capture) for opener in OF_STATIONS]


@pytest.mark.parametrize("kind", [Player, Phone])
@pytest.mark.parametrize(("opener", "fate"), MISHAPS)
def test_the_match_outlives_the_subject_of_a_panel(start, kind, opener, fate):
    player = start(kind, size=(1000, 550), scenario="conquest")
    world, match, subjects = player.world, player.app.screen.scene.match, opener(player)
    player.wait(0.2, rate=60)
    owners = {each: owner_of(world, each) for each in subjects}
    for each in subjects:
        fate(world, each)
    tick = match.tick
    # Figures are kept for some frames, and a tooltip reads more than its control does.
    for number in range(20):
        if kind is Player and (widgets := player.state()["widgets"]):
            player.point(pygame.FRect(widgets[-1 - number % len(widgets)]["rect"]).center)
        player.wait(1 / 60, rate=60)
    assert owners and not any(world.alive(e) and owner_of(world, e) == owners[e] for e in owners)
    assert match.tick == tick + 10 and player.app.screen.scene.match is match
    checks = (auditor.goods_faults, auditor.ship_faults, auditor.fleet_faults)
    assert [fault for check in checks for fault in check(world)] == []
    assert state_hash(load(save(match, "after"), ()).world) == state_hash(world)
