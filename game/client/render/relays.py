"""Shows where a stronghold's shield comes from."""

import numpy as np

from game.client.display import ADD
from game.client.render.stamps import stamp
from game.client.render.view import View
from game.sim.factions import Faction
from game.sim.motion.components import Collider, Position
from game.sim.scenarios.components import Relay

PULSES = 16


def draw_relay_beams(view: View) -> None:
    links = [(entity, relay.ward) for entity, relay in view.world.each(Relay)]
    if not (links := [(relay, ward) for relay, ward in links if view.world.alive(ward)]):
        return
    relays, wards = (view.world.rows(ends) for ends in zip(*links, strict=True))
    camera, glow = view.camera, view.colours(wards[Faction.number])
    start, end = camera.all_to_screen(relays[Position.xy]), camera.all_to_screen(wards[Position.xy])
    # Drawn as a train of pulses, so that the way to the relay can be read from any part of it.
    along = ((np.arange(PULSES) + view.flickering * 1.5 % 1) / PULSES)[:, None]
    pulses, ways = (start + (end - start) * along).ravel(), np.tile(end - start, PULSES)
    shown = camera.sees((pulses - camera.middle) / camera.scale + camera.centre, 100)
    length, colours = abs(ways[shown]) / PULSES, np.tile(glow * 0.6, (PULSES, 1))[shown]
    stamp(
        view.textures.light("streak"),
        pulses[shown],
        length,
        2 + 9 * camera.scale,
        colours,
        ways[shown],
    )
    shown = camera.sees(wards[Position.xy], 300)
    size = wards[Collider.radius][shown] * 3.4 * camera.scale
    stamp(view.textures.shape("wave", 256, ADD), end[shown], size, size, glow[shown] * 0.25)
