from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.definitions import Design, WeaponKind
from game.content.loading import stock_content
from game.sim.clock import STEP
from game.sim.combat.components import Health, Shot, Weapon
from game.sim.combat.events import MissilesDowned, ShotsLanded
from game.sim.economy.components import Pod
from game.sim.factions import Faction
from game.sim.motion.components import SHOT, SOLID, Collider, Position, Velocity
from game.sim.points import direction
from game.sim.scenarios.components import Relay
from game.sim.ships.components import Debris
from game.sim.space.components import Asteroid
from tests.sim.arena import COMPACT, Arena


def shoot(arena, start, velocity, damage=10.0, against_shields=1.0):
    arena.world.spawn(
        Position(start),
        Velocity(velocity),
        Collider(1.0, SHOT, SOLID),
        Faction(COMPACT),
        Shot(0, WeaponKind.CANNON, damage, against_shields),
    )


def with_design(hull, *modules):
    content = stock_content()
    return Arena(
        content=replace(
            content,
            designs={**content.designs, "custom": Design("custom", "Custom", hull, modules)},
        )
    )


def condition(arena, ship):
    return arena.get(ship, Health.shield), arena.get(ship, Health.hull)


@settings(max_examples=25)
@given(speed=st.floats(2_000, 200_000), degrees=st.floats(-180, 180))
def test_no_shot_is_fast_enough_to_pass_through_and_it_stops_at_the_first(speed, degrees):
    arena, way = Arena(), direction(degrees)
    far, near = arena.pirate("raider", way * 400), arena.pirate("raider", way * 300)
    hits = arena.record(ShotsLanded)
    shoot(arena, 0j, way * speed)
    arena.run(0.3)
    assert [hit.victim.tolist() for hit in hits] == [[near]]
    assert condition(arena, near) == (12, 55) and condition(arena, far) == (22, 55)


def test_a_shot_passes_through_friends_and_neutrals_but_not_rock(arena):
    arena.ship("cruiser", 100)
    arena.ship("freighter", 200, faction=2)
    rock = arena.rock(320)
    arena.pirate("raider", 450)
    hits = arena.record(ShotsLanded)
    shoot(arena, 0j, 1000 + 0j)
    arena.run(1)
    assert [hit.victim.tolist() for hit in hits] == [[rock]]


def test_a_volley_overflows_the_shield_onto_the_hull(arena):
    raider = arena.pirate("raider", 30)
    for _ in range(3):
        shoot(arena, 0j, 1000 + 0j)
    arena.run(STEP)
    assert condition(arena, raider) == pytest.approx((0, 55 - (30 - 22)))


@pytest.mark.parametrize(("damage", "through"), [(38, 38 - 4.5), (3, 0.6)])
def test_armour_blunts_small_hits_most(arena, damage, through):
    reaver = arena.pirate("reaver", 60)
    arena.world.set(reaver, Health.shield, 0)
    arena.world.set(reaver, Health.recharge, 0)
    shoot(arena, 0j, 1000 + 0j, damage)
    arena.run(STEP)
    assert condition(arena, reaver) == pytest.approx((0, 1000 - through))


def test_shields_recharge_after_a_rest_and_the_hull_does_not(arena):
    raider = arena.pirate("raider", 30)
    shoot(arena, 0j, 1000 + 0j, damage=40)
    arena.run(2.5)
    assert condition(arena, raider) == pytest.approx((0, 37))
    arena.run(6)
    assert condition(arena, raider) == pytest.approx((22, 37))


def test_a_beam_strikes_at_once_and_is_best_against_shields():
    arena = with_design("corvette", "beam")
    near, beyond = arena.pirate("raider", 400), arena.pirate("raider", 520j)
    ship = arena.ship("custom")
    arena.fly(ship, fire=True)
    arena.run(STEP)
    assert condition(arena, near) == (22 - 3 * 2.5, 55)
    arena.fly(ship, fire=True, heading=1j)
    arena.run(2)
    assert condition(arena, beyond) == (22, 55)


def test_a_missile_turns_round_to_reach_its_target_and_needs_a_lock():
    arena = with_design("frigate", "missile_rack")
    ship, prey = arena.ship("custom"), arena.pirate("marauder", -600)
    arena.fly(ship, fire=True)
    assert not arena.run(1, until=lambda: arena.world.select(Shot))
    arena.fly(ship, fire=True, target=prey)
    assert arena.run(3.4, until=lambda: condition(arena, prey)[0] < 80)


def test_point_defence_shoots_missiles_down_unasked():
    arena = with_design("frigate", "missile_rack")
    prey, downed = arena.pirate("corvette", 800), arena.record(MissilesDowned)
    hits = arena.record(ShotsLanded)
    arena.fly(arena.ship("custom"), fire=True, target=prey)
    arena.run(36)
    assert len(downed) >= 8 and len(hits) <= 2


def test_the_aim_assist_leads_a_crossing_target_only_when_the_aim_is_close(arena):
    ship, prey = arena.ship("interceptor"), arena.pirate("raider", 400 + 70j)
    arena.fly(ship, fire=True, aim=1 - 0.3j, target=prey)
    arena.run(1)
    assert condition(arena, prey) == (22, 55)
    arena.fly(ship, fire=True, aim=1 + 0j, target=prey)
    assert arena.run(3, until=lambda: arena.gone(prey))


def test_a_wreck_leaves_debris_and_its_cargo_in_pods_that_can_be_scooped_up(arena):
    ship, prey = arena.ship("cruiser"), arena.pirate("marauder", 400, goods={"alloy": 23})
    arena.fly(ship, fire=True, target=prey)
    assert arena.run(15, until=lambda: arena.gone(prey))
    assert arena.world.select(Debris)
    assert set(arena.world.select(Weapon)[Weapon.ship].tolist()) == {ship}
    pods = arena.world.select(Pod, Position)
    assert sorted(pods[Pod.units].tolist()) == [3, 10, 10]
    arena.goods(ship)["ore"] = 12
    pods[Position.xy] = arena.at(ship)
    arena.run(0.2)
    assert arena.goods(ship) == {"ore": 12, "alloy": 18}  # the hold takes 30
    assert arena.world.select(Pod)[Pod.units].sum() == 5


def test_a_large_asteroid_splits_and_shares_its_ore(arena):
    rock = arena.rock(100, radius=50, ore=75)
    shoot(arena, 0j, 3000 + 0j, damage=1000)
    arena.run(0.1)
    assert arena.gone(rock)
    assert sorted(arena.world.select(Asteroid)[Asteroid.ore].tolist()) == [37, 38]


def test_guns_on_a_freighter_make_an_armed_merchant(arena):
    designs = stock_content().designs
    assert designs["armed_merchant"].hull == designs["freighter"].hull
    arena.ship("armed_merchant", 0, "trader")
    arena.ship("freighter", 9_000, "trader")
    by_the_merchant, by_the_freighter = arena.pirate("raider", 300), arena.pirate("raider", 9_300)
    assert arena.run(12, until=lambda: arena.gone(by_the_merchant))
    assert condition(arena, by_the_freighter) == (22, 55)


def test_a_mining_laser_on_a_frigate_makes_a_miner():
    arena = with_design("frigate", "mining_laser", "cannon_turret")
    rock, ship = arena.mine(500), arena.ship("custom", 0, "miner")
    assert arena.run(20, until=lambda: arena.goods(ship) == {"ore": 20})
    assert arena.get(rock, Asteroid.ore) == 30


def test_a_relay_keeps_its_ward_whole_until_it_falls(arena):
    den, relay = arena.pirate("den", 500), arena.pirate("relay", 5_000)
    arena.world.add(relay, Relay(den))
    arena.fly(arena.ship("cruiser"), fire=True, target=den)
    arena.run(10)
    assert arena.get(den, Health.hull) == arena.get(den, Health.max_hull)
    arena.world.set(relay, Health.hull, 0)
    assert arena.run(5, until=lambda: arena.get(den, Health.hull) < arena.get(den, Health.max_hull))
