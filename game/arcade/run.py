"""One go at a mode, from the first tick to the last life."""

from game.arcade.components import Bag, Hands, Lives
from game.ecs import Entity, Schedule, World
from game.sim.clock import STEP, now
from game.sim.motion.components import Box


class Run:
    def __init__(self, seed: int, world: World, schedule: Schedule, player: Entity) -> None:
        self.seed, self.world, self.schedule, self.player = seed, world, schedule, player
        self.bag = world.resource(Bag)
        self.began_at = 0  # the tick at which the present level did

    @property
    def tick(self) -> int:
        return now(self.world)

    @property
    def lives(self) -> int:
        return self.world.get(self.player, Lives.left)

    @property
    def over(self) -> bool:
        return not self.lives

    def step(self, steer: float = 0, jump: bool = False, pressed: bool = False) -> None:
        """`pressed` is for a jump key that was let go and pressed again between two ticks."""
        world, player = self.world, self.player
        if self.over:  # the scenery plays on behind the verdict, and can no longer be touched
            steer, jump, pressed = 0, False, False
            world.set(player, Box.seeks, 0)
        if pressed or (jump and not world.get(player, Hands.jump)):
            world.set(player, Hands.pressed_at, self.tick)
        world.set(player, Hands.steer, steer)
        world.set(player, Hands.jump, jump)
        self.schedule.run(world, STEP)
