from game.arcade.components import LIVES, Lives
from game.arcade.events import Escaped
from game.arcade.expedition.components import Explorer
from game.arcade.expedition.explorer import HALF, return_to_the_lantern, spawn_explorer
from game.arcade.expedition.levels import build_level
from game.arcade.run import Run
from game.arcade.tick import expedition_rules
from game.sim.clock import TICKS_A_SECOND, ticks
from game.sim.motion.components import Box, Position

EXIT_BONUS, PAR, POINTS_A_SECOND = 500, ticks(120), 10
LOOKS = ("ruin", "derelict")


class Expedition(Run):
    def __init__(self, seed: int, *, endless: bool = True, look: str = LOOKS[0]) -> None:
        world, schedule = expedition_rules(seed)
        super().__init__(seed, world, schedule, spawn_explorer(world, 0j))
        self.endless, self._first_look = endless, LOOKS.index(look)
        self.depth, self.escaped, self.last_bonus = 0, False, 0
        self._begin_a_level()
        world.events.subscribe(Escaped, self._escape)

    @property
    def look(self) -> str:
        return LOOKS[(self._first_look + self.depth - 1) % len(LOOKS)]

    @property
    def over(self) -> bool:
        return not self.lives or self.escaped

    @property
    def progress(self) -> float:
        return self.world.get(self.player, Position.xy).real / self._length

    def step(self, steer: float = 0, jump: bool = False, pressed: bool = False) -> None:
        super().step(steer, jump, pressed)
        if self.escaped and self.endless:
            self._descend()

    def _begin_a_level(self) -> None:
        self.depth, self.escaped, self.began_at = self.depth + 1, False, self.tick
        self.relics_before = self.bag.relics
        self.way = build_level(self.world, self.seed, self.depth)
        self._length = self.world.get(self.way[-1], Position.xy).real

    def _escape(self, event: Escaped) -> None:
        spare = max(self.began_at + PAR - self.tick, 0) // TICKS_A_SECOND
        self.escaped, self.last_bonus = True, EXIT_BONUS * self.depth + POINTS_A_SECOND * spare
        self.bag.score += self.last_bonus

    def _descend(self) -> None:
        """Each exit gives back one life."""
        world, player, everything = self.world, self.player, self.world.select(Box).entities
        world.despawn_many(everything[everything != player])
        world.add(player, Lives(min(self.lives + 1, LIVES)))
        world.set(player, Explorer.lantern, -HALF.imag * 1j)
        return_to_the_lantern(world, player)
        self._begin_a_level()
