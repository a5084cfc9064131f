"""Every sound in the game, each a function that gives its mono samples."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np

from game.client.audio.waves import Clip, Samples, level, saturate

# Everything tuneful keeps to D and its neighbours in fifths, to agree with the music.
D3, F3, A3, D4, F4, A4 = 146.83, 174.61, 220.0, 293.66, 349.23, 440.0
D5, F_SHARP5, A5, E5, D6 = 587.33, 739.99, 880.0, 659.26, 1174.66


def cannon() -> Samples:
    clip = Clip(0.16)
    body = saturate(clip.tone(clip.glide(950, 150, 0.02)) * clip.decay(0.035), 1.6)
    return clip.finish(body + 0.35 * clip.hiss(1500, 1400) * clip.decay(0.014), 0.32)


def heavy_cannon() -> Samples:
    clip = Clip(0.45)
    body = saturate(clip.tone(clip.glide(420, 62, 0.03)) * clip.decay(0.08), 2.4)
    blast = 0.5 * clip.noise(2600) * clip.decay(0.022) + 0.4 * clip.noise(500) * clip.decay(0.11)
    return clip.finish(body + blast, 0.56)


def beam() -> Samples:
    clip = Clip(0.32)
    pitch = clip.glide(760, A4, 0.04)
    hum = saturate(clip.tone(pitch) + 0.7 * clip.tone(pitch * 0.5), 2)
    hum += 0.5 * clip.tone(pitch * 1.012)
    return clip.finish((hum + 0.15 * clip.hiss(2600, 900)) * clip.decay(0.12), 0.22, attack=0.008)


def missile() -> Samples:
    clip = Clip(0.6)
    launch = clip.tone(clip.glide(260, 90, 0.02)) * clip.decay(0.04)
    exhaust = clip.hiss(clip.glide(350, 1500, 0.3), 700) + 0.6 * clip.noise(350)
    return clip.finish(launch + exhaust * clip.swell(0.07) * clip.decay(0.3), 0.38)


def point_defence() -> Samples:
    clip = Clip(0.06)
    tick = clip.tone(clip.glide(1900, 750, 0.01)) + 0.4 * clip.hiss(2200, 1200)
    return clip.finish(tick * clip.decay(0.012), 0.2, attack=0.001)


def mining() -> Samples:
    clip = Clip(0.28)
    grind = saturate(clip.tone(D3), 2.5) + 0.5 * clip.tone(D4 + 5) + 0.45 * clip.hiss(1100, 600)
    return clip.finish(grind * (1 + 0.4 * clip.tone(32)) * clip.swell(0.06), 0.24)


def shield_hit() -> Samples:
    clip = Clip(0.3)
    pitch = clip.glide(1050, 620, 0.05)
    ripple = clip.tone(pitch) + 0.5 * clip.tone(pitch * 1.51) + 0.4 * clip.hiss(pitch * 2, 400)
    return clip.finish(ripple * (1 + 0.4 * clip.tone(38)) * clip.decay(0.06), 0.28, attack=0.004)


def hull_hit() -> Samples:
    clip = Clip(0.24)
    crunch = clip.noise(3000) * clip.decay(0.014)
    thud = clip.tone(clip.glide(260, 100, 0.015)) * clip.decay(0.035)
    return clip.finish(saturate(thud + 0.7 * crunch + _clang(clip, 310, 0.06), 1.1), 0.42)


def rock_hit() -> Samples:
    clip = Clip(0.14)
    knock = clip.tone(clip.glide(300, 150, 0.01)) * clip.decay(0.018)
    return clip.finish(knock + 0.8 * clip.hiss(650, 800) * clip.decay(0.026), 0.3)


def rock_break() -> Samples:
    clip = Clip(0.7)
    crack = clip.noise(2400) * clip.decay(0.02) + clip.noise(260) * clip.decay(0.16)
    gravel = clip.hiss(700, 800) * clip.noise(35) ** 2 * clip.decay(0.18)
    crack += 0.8 * gravel
    return clip.finish(saturate(crack, 1.2), 0.46)


def explosion() -> Samples:
    clip = Clip(1.1)
    return clip.finish(_blast(clip, 1.0), 0.76)


def big_explosion() -> Samples:
    clip = Clip(2.4)
    return clip.finish(saturate(clip.echoed(_blast(clip, 2.1), 0.17, 0.55), 1.0), 0.88)


def bump() -> Samples:
    clip = Clip(0.26)
    thud = clip.tone(clip.glide(170, 72, 0.025)) + 0.5 * clip.noise(450)
    thud *= clip.decay(0.05)
    return clip.finish(saturate(thud, 1.6) + _clang(clip, 230, 0.07), 0.5)


def pickup() -> Samples:
    clip = Clip(0.35)
    return clip.finish(_chimes(clip, (A5, D6), step=0.06, ring=0.06), 0.25)


def delivery() -> Samples:
    clip = Clip(0.9)
    return clip.finish(clip.echoed(_chimes(clip, (D5, E5, A5), 0.09, 0.12), 0.14, 0.3), 0.32)


def helm() -> Samples:
    clip = Clip(0.7)
    pitch = np.geomspace(A3, 2500, len(clip.time), dtype=np.float32)
    whoosh = (clip.hiss(pitch * 1.5, 500) + 0.35 * clip.tone(pitch)) * clip.swell(0.36) ** 2
    return clip.finish(whoosh + 0.7 * clip.delayed(_chimes(clip, (A5,), 0, 0.09), 0.4), 0.42)


def cruise() -> Samples:
    clip = Clip(1.3)
    pitch = clip.glide(50, A3, 0.6)
    drive = saturate(clip.tone(pitch) + 0.5 * clip.tone(pitch * 2.01), 1.4)
    rush = 0.5 * clip.hiss(pitch * 5, 600) + 0.4 * clip.noise(200)
    return clip.finish((drive + rush) * clip.swell(0.55), 0.38)


def alarm() -> Samples:
    clip, beep = Clip(0.8), Clip(0.17)
    high, low = (beep.finish(saturate(beep.tone(note), 1.5), 1, 0.012) for note in (E5, 466.16))
    call = clip.delayed(high, 0) + clip.delayed(low, 0.18)
    return clip.finish(call + 0.8 * clip.delayed(call, 0.38), 0.2)


def click() -> Samples:
    clip = Clip(0.045)
    tick = clip.tone(D6) + 0.5 * clip.tone(D5)
    return clip.finish(tick * clip.decay(0.008), 0.2, attack=0.001)


def victory() -> Samples:
    clip = Clip(2.6)
    fanfare = _chimes(clip, (D4, A4, D5, F_SHARP5, A5, D6), step=0.13, ring=0.45)
    chord = (clip.tone(D3) + clip.tone(A3) + clip.tone(F_SHARP5 / 2)) * clip.swell(0.7)
    return clip.finish(clip.echoed(fanfare, 0.21, 0.3) + 0.3 * chord, 0.55)


def defeat() -> Samples:
    clip = Clip(2.8)
    lament = _chimes(clip, (A4, F4, D4, A3), step=0.34, ring=0.45)
    chord = (clip.tone(D3 / 2) + clip.tone(D3) + clip.tone(F3)) * clip.swell(1.2)
    return clip.finish(clip.echoed(lament, 0.26, 0.3) + 0.3 * chord, 0.48)


def step() -> Samples:
    clip = Clip(0.07)
    return clip.finish((clip.hiss(420, 500) + clip.tone(130)) * clip.decay(0.014), 0.14)


def jump() -> Samples:
    clip = Clip(0.2)
    puff = clip.tone(clip.glide(A3, E5, 0.09)) + 0.35 * clip.hiss(1300, 900)
    return clip.finish(puff * clip.decay(0.06), 0.26)


def spring() -> Samples:
    clip = Clip(0.5)
    twang = clip.tone(clip.glide(D3, A5, 0.16) * (1 + 0.08 * clip.tone(24)))
    return clip.finish(saturate(twang, 1.4) * clip.decay(0.16), 0.36)


def shard() -> Samples:
    clip = Clip(0.22)
    return clip.finish(_chimes(clip, (D6, 2 * A5), step=0.035, ring=0.04), 0.17)


def relic() -> Samples:
    clip = Clip(1.2)
    return clip.finish(
        clip.echoed(_chimes(clip, (D5, F_SHARP5, A5, D6), 0.07, 0.16), 0.16, 0.35), 0.4
    )


def lantern() -> Samples:
    clip = Clip(0.7)
    return clip.finish(_chimes(clip, (D4, A4), step=0.08, ring=0.16), 0.22)


def hurt() -> Samples:
    clip = Clip(0.5)
    jolt = saturate(clip.tone(clip.glide(620, 90, 0.1)), 2.2) * (1 + 0.4 * clip.tone(42))
    return clip.finish(jolt * clip.decay(0.14) + clip.noise(2000) * clip.decay(0.03), 0.55)


def engine() -> Samples:
    """A loop: each tone fits a whole number of cycles into it."""
    clip = Clip(1.0)
    drone = 0.45 * clip.tone(55) + 0.25 * clip.tone(110) + 0.1 * clip.tone(166)
    return level(drone + clip.noise(170) + 0.5 * clip.noise(600) + 0.06 * clip.noise(1800), 0.32)


def _clang(clip: Clip, hertz: float, ring: float) -> Samples:
    """Struck metal, whose overtones are out of tune with each other."""
    sound = np.zeros_like(clip.time)
    for ratio in (1.0, 1.59, 2.71, 4.13):
        sound += 0.4 / ratio * clip.tone(hertz * ratio) * clip.decay(ring / ratio**0.5)
    return sound


def _blast(clip: Clip, scale: float) -> Samples:
    """A thump under noise whose high bands die first, as a fireball cools."""
    sound = clip.tone(clip.glide(170, 40 + 14 / scale, 0.05 * scale)) * clip.decay(0.14 * scale)
    for hertz, strength, seconds in ((3600, 0.4, 0.04), (1000, 0.7, 0.13), (260, 1.0, 0.24)):
        sound += strength * clip.noise(hertz / scale**0.5) * clip.decay(seconds * scale)
    sound *= 1 - clip.decay(0.001)  # Or each echo of it would start with a click.
    return saturate(sound, 1.1)


def _chimes(clip: Clip, notes: Sequence[float], step: float, ring: float) -> Samples:
    """Soft bells, struck one after another."""
    envelope = clip.decay(ring) * (1 - clip.decay(0.003))
    shine = 0.6 * clip.decay(ring / 2)
    sound = np.zeros_like(clip.time)
    for index, note in enumerate(notes):
        wave = clip.tone(note)
        octave = wave * wave - 0.5
        sound += clip.delayed((wave + shine * octave) * envelope, index * step)
    return sound


EFFECTS: Mapping[str, Callable[[], Samples]] = {
    effect.__name__: effect
    for effect in (
        *(cannon, heavy_cannon, beam, missile, point_defence, mining),
        *(shield_hit, hull_hit, rock_hit, rock_break, explosion, big_explosion, bump),
        *(pickup, delivery, helm, cruise, alarm, click, victory, defeat),
        *(step, jump, spring, shard, relic, lantern, hurt),
        engine,
    )
}
