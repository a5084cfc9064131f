from game.arcade.components import HAZARD, PRIZE, Hands, Lives
from game.arcade.debris.components import HALF_FIELD, LANE, Storm
from game.arcade.debris.rows import SHIP_HALF
from game.arcade.run import Run
from game.arcade.tick import debris_rules
from game.sim.motion.components import SOLID, Box, Position, Velocity


class DebrisRun(Run):
    def __init__(self, seed: int) -> None:
        world, schedule = debris_rules(seed)
        hull = Box(SHIP_HALF, 0, seeks=HAZARD | PRIZE, stopped_by=SOLID)
        ship = world.spawn(Position(0j), Velocity(), hull, Hands(), Lives())
        for side in (-1, 1):
            world.spawn(Position(side * (HALF_FIELD + LANE)), Velocity(), Box(LANE + LANE * 1j))
        super().__init__(seed, world, schedule, ship)
        self.storm = world.resource(Storm)
