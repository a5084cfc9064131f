import pygame
import pytest

from game.sim.pilots.components import Job
from game.sim.scenarios.fleets import Fleet
from game.sim.ships.components import Ship
from tests.content.modding import EXAMPLE, empires, write_mod


@pytest.mark.parametrize("size", [(1000, 550), (550, 950)])
def test_the_last_of_many_empires_can_be_chosen(start, tmp_path, size):
    player = start(size=size, mods=(write_mod(tmp_path, {"factions.toml": empires(5)}),))
    for label in ("New game", "More empires", "More empires", "Guild 4", "Start"):
        player.click(label)
    assert player.stage.last_chosen.line_up.faction == "guild4"
    assert player.state()["screen"] == "flight"


def test_a_ship_is_switched_to_a_mod_s_role_on_the_fleets_desk(start):
    player = start(size=(1000, 550), scenario="conquest", mods=(EXAMPLE,))
    ship = Fleet(player.world, "compact").ship("salvager", 0j, Job("scout"))
    for label in ("Fleets", "Scouts", f"Be salvager: {player.world.get(ship, Ship).name}"):
        player.click(label)
    player.skip(1)
    assert player.world.get(ship, Job).role == "salvager" and "Salvager" in player.labels()


def test_long_lists_of_goods_and_technologies_turn_pages(start, tmp_path):
    files = {
        "goods.toml": "".join(
            f'g{n} = {{name = "good {n}", price = 1, colour = [9, 9, 9]}}\n' for n in range(7)
        ),
        "techs.toml": "".join(
            f't{n} = {{name = "Art {n}", branch = "Ships", cost = 1}}\n' for n in range(8)
        ),
    }
    player = start(size=(1000, 550), scenario="conquest", mods=(write_mod(tmp_path, files),))
    for label in ("Research", "More Ships", "Art 7", "Stations", "Market", "More goods"):
        player.click(label)
    (box,) = [box for text, box in player.texts() if text == "Good 6"]
    assert pygame.FRect(0, 0, 1000, 550).contains(box)
