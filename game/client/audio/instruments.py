"""The band. A note depends on nothing but time, so it can be computed a slice at a time."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.client.audio.waves import RATE, Samples, ease

Times = NDArray[np.float64]
SLICE = 6144  # samples: the most that one step of work computes
LOOP = 2500  # samples; whole cycles fit in about as many to within half a cent
TONIC = 146.83  # Hz: the D from which pitches count, in semitones


class Instrument(NamedTuple):
    sound: Callable[[Times, float], Samples]  # of seconds and hertz
    seconds: float
    attack: float
    release: float
    echoes: bool = False

    def play(self, pitch: int) -> Iterator[Samples]:
        for start in range(0, round(self.seconds * RATE), SLICE):
            time, envelope = _slice(self, start)
            yield self.sound(time, TONIC * 2 ** (pitch / 12)) * envelope


@cache  # every note of an instrument has the same ones
def _slice(instrument: Instrument, start: int) -> tuple[Times, Samples]:
    time = np.arange(start, min(start + SLICE, round(instrument.seconds * RATE))) / RATE
    ends = np.minimum(time / instrument.attack, (instrument.seconds - time) / instrument.release)
    return time, ease(ends.astype(np.float32))


def _phase(cycles: Times) -> Samples:
    return (cycles - np.floor(cycles)).astype(np.float32) * np.float32(2 * np.pi)


def _decay(time: Times, seconds: float) -> Samples:
    fading: Samples = np.exp((time / -seconds).astype(np.float32))
    return fading


def _bright(time: Times, hertz: float, brightness: Samples | float, ratio: int = 1) -> Samples:
    """A sine that bends its own phase, and so gains overtones that stay in tune."""
    phase = _phase(time * hertz)
    wave: Samples = np.sin(phase + brightness * np.sin(phase * ratio))
    return wave


def _steady(time: Times, hertz: float, brightness: float, ratio: int) -> Samples:
    """`_bright`, for a sound that never changes, and so can be cut from a loop."""
    length, repeated = _loop(hertz, brightness, ratio)
    start = round(time.item(0) * RATE) % length
    return repeated[start : start + len(time)]


@lru_cache(maxsize=2)  # the voices of the note in hand
def _loop(hertz: float, brightness: float, ratio: int) -> tuple[int, Samples]:
    cycles = round(LOOP * hertz / RATE)
    length = round(cycles * RATE / hertz)
    once = _bright(np.arange(length) / length, cycles, brightness, ratio)
    return length, np.tile(once, SLICE // length + 2)


def _pad(time: Times, hertz: float) -> Samples:
    """Two voices, a hair apart, that beat slowly against each other."""
    flat, sharp = _steady(time, hertz * 0.9985, 0.9, 1), _steady(time, hertz * 1.002, 0.5, 2)
    return 0.62 * flat + 0.38 * sharp


def _bell(time: Times, hertz: float) -> Samples:
    return _bright(time, hertz, 0.15 + 0.8 * _decay(time, 0.25), 3) * _decay(time, 0.7)


def _horn(time: Times, hertz: float) -> Samples:
    wavering = time + np.sin(time * 31) * time * 0.00012
    return _bright(wavering, hertz, 1.7 - _decay(time, 0.12)) * _decay(time, 1.1)


def _pluck(time: Times, hertz: float) -> Samples:
    return _bright(time, hertz, 1.5 * _decay(time, 0.07), 2) * _decay(time, 0.13)


def _bass(time: Times, hertz: float) -> Samples:
    return _bright(time, hertz, 0.9 + 1.8 * _decay(time, 0.09)) * _decay(time, 0.22)


def _drum(time: Times, hertz: float) -> Samples:
    """Its skin starts sharp, and slackens."""
    return _bright(time + 0.04 * (1 - _decay(time, 0.025)), hertz, 0.5) * _decay(time, 0.11)


def _tick(time: Times, hertz: float) -> Samples:
    """Overtones so many, and so out of tune, that they pass for a brushed cymbal."""
    bend = np.sin(_phase(time * hertz * 0.1371))
    clash: Samples = np.sin(_phase(time * hertz) + 3 * bend) * np.sin(_phase(time * 617))
    return clash * _decay(time, 0.022)


PAD = Instrument(_pad, 6.4, attack=1.5, release=1.9)
BELL = Instrument(_bell, 2.4, attack=0.006, release=0.8, echoes=True)
HORN = Instrument(_horn, 1.1, attack=0.05, release=0.5, echoes=True)
PLUCK = Instrument(_pluck, 0.5, attack=0.004, release=0.2, echoes=True)
BASS = Instrument(_bass, 0.36, attack=0.006, release=0.12)
DRUM = Instrument(_drum, 0.45, attack=0.002, release=0.2)
TICK = Instrument(_tick, 0.12, attack=0.001, release=0.05)
