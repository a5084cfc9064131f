from collections.abc import Mapping

from game.content.definitions import Content
from game.ecs import World
from game.sim.clock import now, ticks
from game.sim.dice import Dice
from game.sim.economy.components import Pod
from game.sim.motion.components import POD, Collider, Drag, Lifetime, Position, Velocity

POD_UNITS = 10
POD_REACH = 34.0  # far wider than it looks, so that scooping one up takes no precision
POD_LIFE = ticks(90)


def drop_pods(world: World, at: complex, velocity: complex, goods: Mapping[str, int]) -> None:
    order = list(world.resource(Content).goods)
    for good, total in goods.items():
        loads = [min(POD_UNITS, left) for left in range(total, 0, -POD_UNITS)]
        world.commands.spawn_many(
            len(loads),
            Position(at),
            Velocity(velocity * 0.3 + world.resource(Dice).many_in_disc(90, len(loads))),
            Drag(0.9),
            Collider(POD_REACH, POD),
            Lifetime(now(world) + POD_LIFE),
            Pod(order.index(good), loads),
        )
