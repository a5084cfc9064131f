"""Shows where a stronghold's shield comes from."""

from collections.abc import Iterator

import numpy as np

from game.client.display import ADD
from game.client.render.sketch import Batch, batch, bearings
from game.client.render.view import View
from game.sim.factions import Faction
from game.sim.motion.components import Collider, Position
from game.sim.scenarios.components import Relay

PULSES, PULSES_A_SECOND = 16, 1.5


def sketch_relay_beams(view: View) -> Iterator[Batch]:
    every, alive = view.world.objects(Relay).items(), view.world.alive
    if not (links := [(entity, relay.ward) for entity, relay in every if alive(relay.ward)]):
        return
    relays, wards = (view.world.rows(ends) for ends in zip(*links, strict=True))
    camera, glow = view.camera, view.colours(wards[Faction.number])
    start, end = relays[Position.xy], wards[Position.xy]
    # Drawn as a train of pulses, so that the way to the relay can be read from any part of it.
    step, along = (end - start) / PULSES, np.arange(PULSES) + view.animation * PULSES_A_SECOND % 1
    pulses = start + step * along[:, None]
    pulse, beam = camera.sees(pulses, 120).nonzero()
    yield batch(
        view.textures.light("streak"),
        pulses[pulse, beam],
        abs(step)[beam] + (2 / camera.scale + 9) * 1j,
        glow[beam] * 0.6,
        bearings(step)[beam],
        velocity=step[beam] * (PULSES_A_SECOND * view.pace),
    )
    shown = camera.sees(end, 300)
    size = wards[Collider.radius][shown] * (3.4 + 3.4j)
    yield batch(view.textures.shape("wave", 256, ADD), end[shown], size, glow[shown] * 0.25)
