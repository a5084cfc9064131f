import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.arcade.components import Treasure
from game.arcade.expedition.components import Piece
from game.arcade.expedition.explorer import HALF, spawn_explorer
from game.arcade.expedition.mason import Mason
from game.arcade.run import Run
from game.arcade.tick import expedition_rules
from game.arcade.touches import SAFETY
from game.ecs import World
from game.sim.clock import STEP
from game.sim.dice import Dice
from game.sim.motion.boxes import stop_at_walls
from game.sim.motion.components import SOLID, Box, Position, Velocity
from game.sim.motion.systems import apply_velocity


class Yard(Run):
    """A floor from -300 to 300 at y = 0, with the explorer in the middle."""

    def __init__(self, floor=Piece.GROUND):
        world, schedule = expedition_rules(0)
        super().__init__(0, world, schedule, spawn_explorer(world, 0j))
        self.mason = Mason(world, Dice(0), -300 + 0j, 0)
        if floor:
            self.mason.footing(floor, 600)
            self.hold(2)

    @property
    def feet(self):
        return self.world.get(self.player, Position.xy) + HALF.imag * 1j

    def hold(self, ticks, **hands):
        """Returns the greatest height reached."""
        heights = []
        for _ in range(ticks):
            self.step(**hands)
            heights.append(-self.feet.imag)
        return max(heights)


def test_the_height_of_a_jump_follows_the_hold():
    heights = []
    for held in (1, 4, 20):
        yard = Yard()
        heights.append(max(yard.hold(held, jump=True), yard.hold(30)))
        assert yard.feet.imag == pytest.approx(0)
    assert 30 < heights[0] < heights[1] - 20 < heights[2] - 40 and 130 < heights[2] < 150


def test_there_is_no_jump_in_the_air_and_holding_the_key_does_not_bounce():
    yard = Yard()
    yard.hold(10, jump=True)
    yard.step()
    assert yard.hold(20, jump=True) < 150
    assert yard.hold(20, jump=True) == pytest.approx(0)


@pytest.mark.parametrize(("late", "jumps"), [(2, True), (6, False)])
def test_a_jump_is_allowed_only_just_after_an_edge(late, jumps):
    yard = Yard()
    while yard.feet.imag < 0.5:
        yard.step(steer=1)
    yard.hold(late, steer=1)
    assert (yard.hold(12, jump=True) > 50) == jumps


@pytest.mark.parametrize(("early", "jumps"), [(25, True), (180, False)])
def test_a_press_counts_only_just_before_landing(early, jumps):
    yard = Yard()
    yard.world.set(yard.player, Position.xy, -300j)
    yard.step()
    while yard.feet.imag < -early - 30:
        yard.step()
    while yard.feet.imag < -0.01:
        yard.step(jump=True)
    assert (yard.hold(10, jump=True) > 100) == jumps


def test_walls_and_ceilings_stop_the_explorer_and_seams_in_the_floor_do_not():
    yard = Yard()
    yard.mason.footing(Piece.GROUND, 200)
    yard.mason.piece(Piece.ROOF, 450 - 500j, 50 + 500j)
    yard.mason.piece(Piece.ROOF, -300 - 110j, 800 + 10j)
    yard.hold(60, steer=1)
    assert yard.feet == pytest.approx(450 - HALF.real)
    assert yard.hold(20, jump=True) == pytest.approx(100 - 2 * HALF.imag)


@pytest.mark.parametrize("travel", [300, -250j, 250j])
def test_a_platform_carries_the_explorer(travel):
    yard = Yard(floor=None)
    yard.mason.move(250)
    yard.mason.platform(100, travel, 4)
    for _ in range(150):
        yard.step()
        top = yard.world.get(yard.mason.way[0], Position.xy) - 11j
        assert yard.feet.imag == pytest.approx(top.imag) and abs(yard.feet.real - top.real) < 10


speeds = st.floats(-1e6, 1e6)


@given(speeds, speeds)
def test_no_speed_leaves_a_room_whose_walls_are_paper_thin(across, down):
    world = World()
    for at, half in ((100, 0.1 + 101j), (100j, 101 + 0.1j)):
        for side in (-1, 1):
            world.spawn(Position(at * side), Velocity(), Box(half))
    mover = world.spawn(Position(0j), Velocity(), Box(5 + 9j, 0, stopped_by=SOLID))
    for velocity in (complex(across, down), complex(across, down), complex(-down, across)):
        world.set(mover, Velocity.xy, velocity)
        stop_at_walls(world, STEP)
        apply_velocity(world, STEP)
        at = world.get(mover, Position.xy)
        assert abs(at.real) < 95 and abs(at.imag) < 91


def test_a_hazard_bounces_between_walls():
    yard = Yard()
    for x in (100, 300):
        yard.mason.piece(Piece.ROOF, x - 99j, 10 + 99j)
    yard.mason.rover(200 - 20j, 300)
    rover, xs = max(yard.world.select(Box).entities.tolist()), []
    for _ in range(120):
        yard.step()
        xs.append(round(yard.world.get(rover, Position.xy).real))
    assert (min(xs), max(xs)) == (124, 286) and xs.count(124) >= 3


def test_one_touch_costs_one_life_and_then_there_is_a_moment_of_safety():
    yard = Yard()
    for _ in range(3):
        yard.mason.rover(-20j, 0)
    yard.hold(SAFETY)
    assert yard.lives == 2
    yard.hold(1)
    assert yard.lives == 1
    yard.hold(3 * SAFETY)
    assert yard.lives == 0 and yard.over


def test_a_relic_scores_once():
    yard = Yard()
    yard.mason.prize(Treasure.RELIC, 60 - 20j)
    yard.hold(20, steer=1)
    assert (yard.bag.relics, yard.bag.score) == (1, 250)


def test_a_crumbling_ledge_drops_the_explorer_into_a_pit_that_leads_back_to_the_lantern():
    yard = Yard(Piece.CRUMBLING)
    yard.mason.close_chamber(pit=True)
    for _ in range(45):
        yard.step()
        if yard.lives < 3:
            break
    assert yard.lives == 2 and abs(yard.feet) < 1
