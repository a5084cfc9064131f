import numpy as np
import pytest

from game.client.audio.synth import EFFECTS
from game.client.audio.waves import RATE, Clip

LOOPS = {"engine": 1}
ONE_SHOTS = [name for name in EFFECTS if name not in LOOPS]


def share_above(samples, hertz):
    power = np.abs(np.fft.rfft(samples)) ** 2
    return power[np.fft.rfftfreq(len(samples), 1 / RATE) > hertz].sum() / power.sum()


@pytest.mark.parametrize("name", EFFECTS)
def test_a_sound_is_audible_bounded_and_centred(name):
    samples = EFFECTS[name]()
    assert (samples.dtype, samples.ndim) == (np.float32, 1)
    assert 0.1 < np.abs(samples).max() <= 0.9
    assert abs(samples.mean()) < 0.01


@pytest.mark.parametrize("name", ONE_SHOTS)
def test_a_sound_starts_and_ends_in_silence(name):
    samples = EFFECTS[name]()
    assert np.abs(samples[:2]).max() < 0.002
    assert np.abs(samples[-RATE // 1000 :]).max() < 0.002


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_joins_as_smoothly_as_it_runs(name):
    samples = EFFECTS[name]()
    assert len(samples) == LOOPS[name] * RATE
    join = np.concatenate((samples[-2:], samples[:2]))
    assert np.abs(np.diff(join, 2)).max() <= np.abs(np.diff(samples, 2)).max()


@pytest.mark.parametrize("name", EFFECTS)
def test_no_sound_is_shrill(name):
    assert share_above(EFFECTS[name](), 5000) < 0.01


def test_bigger_events_carry_more_energy():
    names = ["point_defence", "cannon", "heavy_cannon", "explosion", "big_explosion"]
    energies = [np.square(EFFECTS[name]()).sum() for name in names]
    assert energies == sorted(energies)


def test_the_helm_whoosh_rises():
    samples = EFFECTS["helm"]()
    early, late = samples[: RATE // 4], samples[RATE // 4 :]
    assert share_above(early, 800) < 0.5 < share_above(late, 800)


def test_noise_keeps_below_its_cut_off():
    assert share_above(Clip(1).noise(500), 500) < 0.03
