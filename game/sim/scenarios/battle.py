"""Battle: two fleets meet head on, and fight until one is gone."""

import math

from game.ecs import Entity, World
from game.sim.motion.components import Position
from game.sim.pilots.components import Job
from game.sim.scenarios.fleets import Fleet
from game.sim.space.components import Planet, Star
from game.sim.space.prefabs import spawn_belt
from game.sim.victory.components import Outcome, Victory

SHIPS_A_SIDE = 500
LINES = {
    "compact": ("interceptor", "corvette") * 2 + ("interceptor",) * 3 + ("frigate",),
    "pirates": ("raider", "marauder") * 4,
}
FLAGSHIPS = {"compact": "cruiser", "pirates": "reaver"}
FLAGSHIP_EVERY = {"compact": 40, "pirates": 12}
SPACING = 170.0


def set_up(world: World, scale: float) -> Entity:
    """Returns the ship that the player starts in."""
    count = round(SHIPS_A_SIDE * scale)
    world.spawn(Position(-2600 - 1700j), Star(130))
    world.spawn(Position(700 + 420j), Planet("ocean", 330))
    spawn_belt(world, "the Shoal", 0j, 1500, 30)
    abreast = math.isqrt(count) + 2
    front = 400 + 70 * abreast  # from the middle; a larger fleet is given longer to take in
    fleets, ships = [Fleet(world, faction) for faction in LINES], []
    for fleet, faction, forward in zip(fleets, LINES, (1 + 0j, -1 + 0j), strict=True):
        for number in range(count):
            rank, file = divmod(number, abreast)
            at = -forward * (front + rank * SPACING) + (file - abreast // 2) * SPACING * 1j
            flagship = number % FLAGSHIP_EVERY[faction] == FLAGSHIP_EVERY[faction] // 2 + 1
            design = FLAGSHIPS[faction] if flagship else LINES[faction][number % 8]
            # Each holds its file across the field, and only then makes for the middle.
            job = Job("raid", route=(at.imag * 1j + forward * front, 0j), permanent=False)
            ships.append(fleet.ship(design, at + fleet.dice.direction() * 20, job, forward))
    outcome = world.resource(Outcome)
    outcome.contenders = tuple(fleet.faction for fleet in fleets)
    outcome.victory = Victory.ANNIHILATION
    return ships[abreast // 2]
