"""Building blocks of sound: tones, filtered noise, envelopes and levels."""

from random import Random

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]

RATE = 22_050  # half the device's: nothing here is high enough to need more
PEAK = 0.9
_TURN = 2 * np.pi


class Clip:
    """A stretch of time, and the signals that fill it."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.time: Samples = (np.arange(round(RATE * seconds)) / RATE).astype(np.float32)
        self._rng = Random(0)

    def tone(self, hertz: float | Samples) -> Samples:
        """A sine wave of steady or changing pitch."""
        # In double precision: single precision jitters audibly after a few thousand cycles.
        cycles = np.cumsum(np.broadcast_to(hertz, self.time.shape), dtype=np.float64) / RATE
        wave: Samples = np.sin((cycles - np.floor(cycles)).astype(np.float32) * _TURN)
        return wave

    def glide(self, start: float, end: float, seconds: float) -> Samples:
        """A pitch that leaves `start` quickly and settles on `end`."""
        return end + (start - end) * self.decay(seconds)

    def decay(self, seconds: float) -> Samples:
        """An envelope that falls by a factor of e every `seconds`."""
        # The floor keeps clear of subnormal numbers, which are very slow.
        envelope: Samples = np.exp(np.maximum(self.time / -seconds, -30))
        return envelope

    def swell(self, crest: float) -> Samples:
        """An envelope that rises until `crest` seconds and is gone by the end."""
        rise, fall = self.time / crest, (self.seconds - self.time) / (self.seconds - crest)
        return ease(np.minimum(rise, fall))

    def noise(self, hertz: float) -> Samples:
        """Noise of about a sine's strength, with little above `hertz`. It loops without a seam."""
        count = max(3, round(2 * min(hertz, RATE / 2) * self.seconds))
        knots = (np.frombuffer(self._rng.randbytes(count), np.int8) / 80).astype(np.float32)
        knots -= knots.mean()
        # A smooth curve through random knots is a low-pass filter with no loop over samples.
        return stretch_loop(knots, len(self.time))

    def hiss(self, hertz: float | Samples, width: float) -> Samples:
        """A band of noise around a steady or changing pitch."""
        return self.noise(width) * self.tone(hertz)

    def delayed(self, signal: Samples, seconds: float) -> Samples:
        """`signal`, starting later and cut or padded to the clip's length."""
        gap = round(seconds * RATE)
        heard = signal[: len(self.time) - gap]
        shifted = np.zeros_like(self.time)
        shifted[gap : gap + len(heard)] = heard
        return shifted

    def echoed(self, signal: Samples, seconds: float, strength: float) -> Samples:
        signal = signal + strength * self.delayed(signal, seconds)
        return signal + strength**2 * self.delayed(signal, seconds * 2.3)

    def finish(self, signal: Samples, peak: float, attack: float = 0.002) -> Samples:
        """Fade both ends to silence, so that neither clicks, and set the level."""
        remaining = self.time[::-1]
        return level(signal * ease(self.time / attack) * ease(remaining * 5 / self.seconds), peak)


def stretch_loop(knots: Samples, length: int) -> Samples:
    """Resample a loop to `length` samples with a quadratic B-spline."""
    before, after = np.roll(knots, 1), np.roll(knots, -1)
    position = np.arange(length) * (len(knots) / length)
    knot = position.astype(np.intp)
    within = (position - knot).astype(np.float32)
    bend = ((before + after) / 2 - knots).take(knot)
    slope = (knots - before).take(knot)
    wave: Samples = ((before + knots) / 2).take(knot) + within * (slope + within * bend)
    return wave


def level(signal: Samples, peak: float) -> Samples:
    return signal * (min(peak, PEAK) / float(np.abs(signal).max()))


def saturate(signal: Samples, drive: float) -> Samples:
    """Round off the peaks. The added overtones let small speakers suggest a deep note."""
    rounded: Samples = np.tanh(signal * drive)
    return rounded


def stereo(volume: float, pan: float) -> tuple[float, float]:
    """Left and right, for a `pan` from -1 to 1."""
    return volume * min(1 - pan, 1), volume * min(1 + pan, 1)


def ease(share: Samples) -> Samples:
    share = share.clip(0, 1)
    return share * share * (3 - 2 * share)
