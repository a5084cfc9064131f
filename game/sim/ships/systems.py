from game.ecs import World
from game.sim.clock import now, ticks
from game.sim.combat.events import Destroyed
from game.sim.dice import Dice
from game.sim.economy.components import Cargo
from game.sim.economy.prefabs import drop_pods
from game.sim.motion.components import Collider, Drag, Lifetime, Position, Velocity
from game.sim.ships.components import Debris, Ship

DEBRIS_LIFE = (ticks(5), ticks(14))


def leave_wreck(world: World, event: Destroyed) -> None:
    ship = event.entity
    if not world.has(ship, Ship):
        return
    dice, radius = world.resource(Dice), world.get(ship, Collider.radius)
    at, velocity = world.get(ship, Position.xy), world.get(ship, Velocity.xy)
    pieces = int(radius / 3)
    outward = dice.many_in_disc(1, pieces)
    world.commands.spawn_many(
        pieces,
        Position(at + outward * radius),
        Velocity(velocity * 0.5 + outward * 170),
        Drag(0.6),
        Lifetime(now(world) + dice.many_between(*DEBRIS_LIFE, pieces)),
        Debris(dice.many_between(8, 12 + radius / 3, pieces)),
    )
    drop_pods(world, at, velocity, world.get(ship, Cargo).goods)
