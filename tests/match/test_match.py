import numpy as np
import pytest

from game.match.match import Match
from game.match.options import OptionError, Options, parse_options
from game.match.stepper import Stepper
from game.sim.clock import STEP, ticks
from game.sim.combat.components import Health, Weapon
from game.sim.combat.events import ShotsLanded
from game.sim.digest import state_hash
from game.sim.economy.components import Cargo
from game.sim.motion.components import Position
from game.sim.pilots.components import Autonomous, Job
from game.sim.pilots.rules import helm_of
from game.sim.scenarios.components import Capital
from game.sim.tally import Tally


def run(match, seconds):
    for _ in range(ticks(seconds)):
        match.step()
    return match


def test_a_seed_decides_the_match():
    first, again, other = (state_hash(run(Match("skirmish", seed), 10).world) for seed in (4, 4, 5))
    assert first == again != other


def test_the_hash_notices_the_last_bit_of_a_position_and_one_unit_of_cargo():
    world = Match("skirmish", 1).world
    ship, hashes = helm_of(world), {state_hash(world)}
    at = world.get(ship, Position.xy)
    world.set(ship, Position.xy, complex(np.nextafter(at.real, 0), at.imag))
    hashes.add(state_hash(world))
    world.get(ship, Cargo).goods["ore"] = 1
    assert len(hashes | {state_hash(world)}) == 3


@pytest.mark.parametrize("seed", [11, 12])
def test_a_skirmish_is_busy_and_stays_sound(seed):
    match = Match("skirmish", seed, played=False)
    world, states = match.world, set()
    assert 250 < len(world) < 500
    for _ in range(120):
        run(match, 1)
        for name, data in world.contents():
            assert not isinstance(data, np.ndarray) or np.isfinite(data).all(), name
        assert world.alive_many(world.select(Weapon)[Weapon.ship]).all()
        for ship, pilot in world.each(Autonomous):
            assert str(pilot.decision.reason)
            states.add((world.get(ship, Job).role, pilot.decision.state))
    assert states >= {
        ("miner", "mine"),
        ("miner", "haul"),
        ("trader", "haul"),
        ("combat patrol", "attack"),
        ("protect", "escort"),
        ("station defence", "guard"),
        ("pirate ambush", "lurk"),
        ("raid", "attack"),
    }
    assert world.resource(Tally).deliveries > 20 and world.resource(Tally).kills > 10


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_pirates_come_for_a_player_who_does_nothing(seed):
    match, victims = Match("skirmish", seed), set()
    ship = helm_of(match.world)
    match.world.events.subscribe(ShotsLanded, lambda hits: victims.update(hits.victim.tolist()))
    run(match, 45)
    assert ship in victims


@pytest.mark.parametrize(("fallen", "winner"), [(0, 3), (1, 1)])
def test_the_match_ends_with_a_capital(fallen, winner):
    match = run(Match("skirmish", 1), 1)
    assert not match.outcome.over
    match.world.set(match.world.each(Capital)[fallen][0], Health.hull, 0)
    assert run(match, 1.1).outcome.over and match.outcome.winner == winner


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_battle_is_fought_to_the_end(seed):
    assert run(Match("battle", seed, 0.04, played=False), 90).outcome.over


@pytest.mark.parametrize("rate", [24, 30, 60, 144, 240])
def test_a_minute_is_the_same_number_of_steps_at_any_frame_rate(rate):
    stepper, steps = Stepper(), 0
    for _ in range(60 * rate):
        steps += stepper.steps_due(1 / rate)
        assert 0 < stepper.lag <= STEP + 1e-9
    assert steps == 1800


def test_a_long_gap_is_clamped_and_time_never_runs_back():
    assert Stepper().steps_due(600) == 6 and Stepper().steps_due(-5) == 0


def test_options_are_read_as_people_type_them():
    typed = {"seed": " 007 ", "scenario": "Battle", "size": "", "lang": "EN", "v": "anything"}
    assert parse_options(typed) == Options("battle", 7, "standard", "en")


@pytest.mark.parametrize(
    "typed", [{"seed": "-1"}, {"seed": "1.5"}, {"seed": "9" * 5000}, {"size": "vast"}]
)
def test_a_bad_option_is_named_in_one_short_line(typed):
    with pytest.raises(OptionError, match=f"^{next(iter(typed))} must be .{{20,100}}$"):
        parse_options(typed)
