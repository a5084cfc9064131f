from collections import Counter

import pytest

from game.content.schema import ContentError
from game.match.match import Match
from game.match.options import OptionError, parse_options
from game.match.rulebook import rulebook
from game.sim.construction.components import Berth, Shipyard
from game.sim.construction.designs import SaveDesign, designs_of
from game.sim.construction.works import AddModule, BuildShip
from game.sim.economy.components import Cargo
from game.sim.economy.prefabs import drop_pods
from game.sim.factions import Relations, owned
from game.sim.motion.components import Position
from game.sim.pilots.components import Autonomous, Job, Seat
from game.sim.research.rules import way_to
from game.sim.sensors.components import Detectable
from game.sim.ships.components import Ship
from game.sim.ships.rules import callings
from game.sim.space.components import Belt
from tests.content.modding import EXAMPLE, empires, files_on, write_mod


def conquest(mod, *, played=True, **given):
    options = parse_options({"seed": "1", "size": "small", "rivals": "1", **given}, [mod])
    return Match.from_options(options, played=played)


def run(match, seconds, until=lambda: None):
    for _ in range(seconds * 30):
        match.step()
        if found := until():
            return found
    return None


def build(match, design):
    world, us = match.world, match.world.resource(Seat).faction
    ((yard, _),) = owned(world, us, Shipyard)
    assert match.give(BuildShip(yard, design)) is None
    (ship,) = run(
        match, 30, lambda: [at for at, ship in owned(world, us, Ship) if ship.design.id == design]
    )
    return ship


def test_the_manual_s_ship_can_be_built(tmp_path):
    match = conquest(write_mod(tmp_path, files_on("add-a-ship.md")))
    assert match.world.get(build(match, "armed_tug"), Job).role == "station defence"


def test_the_manual_s_role_gathers_cargo_and_takes_it_to_port(tmp_path):
    match = conquest(write_mod(tmp_path, files_on("add-a-role.md")))
    world, ship = match.world, build(match, "scavenger")
    drop_pods(world, world.get(ship, Position.xy) + 500, 0j, {"ore": 10})
    assert run(match, 30, lambda: world.get(ship, Cargo).goods.get("ore"))
    assert run(match, 30, lambda: world.get(ship, Autonomous).decision.state == "haul")


def test_a_module_gives_its_role_to_a_player_s_own_design():
    match = conquest(EXAMPLE)
    assert match.give(SaveDesign("Mine", "freighter", ("grapple", "cargo_bay"))) is None
    design, *_ = designs_of(match.world, match.world.resource(Seat).faction).values()
    assert callings(match.rules.content, design) == ["salvager", "trader", "scout"]


def test_the_last_faction_that_fits_can_be_played_and_others_are_rivals(tmp_path):
    mod = write_mod(tmp_path, {"factions.toml": empires(24)})
    match = conquest(mod, faction="Guild23", rivals="3")
    run(match, 10)
    relations = match.world.resource(Relations)
    first, *rivals = (relations.banners[side].id for side in relations.empires)
    assert first == "guild23" and any(rival.startswith("guild") for rival in rivals)
    with pytest.raises(OptionError, match="faction must be one of"):
        parse_options({"faction": "guild23"})


def test_new_planets_and_minerals_are_in_the_galaxy(tmp_path):
    files = {
        "planets.toml": '[lava]\nname = "lava world"\npopulation = 2\nart = "desert"',
        "goods.toml": '[gold]\nname = "gold"\nprice = 90\ncolour = [255, 215, 0]\nmined = true',
    }
    world = conquest(write_mod(tmp_path, files), rivals="3").world
    assert Counter(berth.planet for _, berth in world.each(Berth))["lava"] >= 4
    assert Counter(belt.good for _, belt in world.each(Belt))["gold"] >= 4


def test_a_computer_empire_gets_by_with_no_warship_to_build(tmp_path):
    files = {"modules.toml": "[light_shield]\nprice = false\n[heavy_shield]\nprice = false"}
    match = conquest(write_mod(tmp_path, files), played=False, scenario="midgame")
    run(match, 10)
    assert not any(yard.queue for _, yard in owned(match.world, 1, Shipyard))


def test_the_way_through_densely_linked_technologies_is_found(tmp_path):
    names = [f"t{number}" for number in range(60)]
    techs = "".join(
        f'{name} = {{name = "A", branch = "Ships", cost = 1, needs = {names[:number]}}}\n'
        for number, name in enumerate(names)
    )
    content = rulebook((write_mod(tmp_path, {"techs.toml": techs}),)).content
    assert way_to(content, [], names[-1]) == names


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ("1 / 0", "line 4: role 'scout': ZeroDivisionError"),
        ("None", "role 'scout': TypeError: it must return a Decision, not None"),
        ("Decision('x', 'text')", "role 'scout': TypeError: its reason must be made with say"),
        ("Decision('x', say('{who}'))", "role 'scout': KeyError: 'who'"),
        ("Decision('x', say('x'), float('nan'))", "role 'scout': ValueError: .*must be finite"),
    ],
)
def test_a_role_that_fails_in_flight_is_named(tmp_path, answer, message):
    source = (
        "from game.sim.pilots.decision import Decision\n"
        "from game.sim.words import say\n"
        "def register(roles):\n"
        f"    roles['scout'] = lambda context: {answer}"
    )
    match = conquest(write_mod(tmp_path / "bad", {"roles.py": source}))
    with pytest.raises(ContentError, match=f"^bad/roles.py: {message}"):
        run(match, 2)


def test_a_module_that_is_fitted_later_adds_its_hold_and_its_stealth(tmp_path):
    cellar = 'cellar = {name = "Cellar", icon = "warehouse", price = 1, cargo = 50, stealth = 0.5}'
    match = conquest(write_mod(tmp_path, {"modules.toml": cellar}))
    world = match.world
    ((station, _),) = owned(world, world.resource(Seat).faction, Shipyard)
    hold, signature = world.get(station, Cargo), world.get(station, Detectable.base_signature)
    capacity = hold.capacity
    assert match.give(AddModule(station, "cellar")) is None
    assert run(match, 30, lambda: "cellar" in world.get(station, Ship).design.modules)
    assert hold.capacity == capacity + 50
    assert world.get(station, Detectable.base_signature) == signature / 2
