"""Shares a few channels, and a fixed loudness, among the effects that want them."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame.mixer import Channel, Sound

from game.client.audio.waves import stereo

NEWCOMERS_SHARE = 0.7  # at most, of what it has to share with sounds that are already playing
FAINTEST = 0.005


@dataclass(eq=False)
class Voice:
    channel: Channel
    rank: int = 0
    peak: float = 0.0  # of its sound, at full volume
    volume: float = 0.0
    pan: float = 0.0

    @property
    def load(self) -> float:
        return self.peak * self.volume

    def turn_to(self, volume: float) -> None:
        self.volume = volume
        self.channel.set_volume(*stereo(volume, self.pan))


class Voices:
    """The peaks of all that plays never add up to more than `ceiling`, even if they coincide."""

    def __init__(self, channels: Sequence[Channel], ceiling: float) -> None:
        self._voices, self._ceiling = [Voice(channel) for channel in channels], ceiling

    def play(self, sound: Sound, peak: float, volume: float, pan: float, rank: int) -> None:
        """It may duck or replace a sound of its own rank or lower, and never a higher one."""
        busy = [voice for voice in self._voices if voice.channel.get_busy()]
        idle = (voice for voice in self._voices if voice not in busy)
        voice = next(idle, None) or min(busy, key=lambda each: (each.rank, each.load))
        if voice in busy and voice.rank > rank:
            return
        others = [each for each in busy if each is not voice]
        yielding = [each for each in others if each.rank <= rank]
        room = self._ceiling - sum(each.load for each in others if each.rank > rank)
        taken = sum(each.load for each in yielding)
        load = min(peak * volume, max(room - taken, room * NEWCOMERS_SHARE))
        if load < FAINTEST:
            return
        for each in yielding if taken + load > room and taken else ():
            each.turn_to(each.volume * (room - load) / taken)
        voice.rank, voice.peak, voice.pan = rank, peak, pan
        # Starting a sound undoes the pan, and the device may read before it is set again.
        voice.channel.stop()
        voice.channel.set_volume(load / peak)
        voice.channel.play(sound)
        voice.turn_to(load / peak)
