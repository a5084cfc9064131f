"""A match: a world, the schedule that runs it, and the one door through which orders enter."""

from random import SystemRandom
from typing import Self

from game.ecs import Entity
from game.empires.council import govern
from game.empires.mind import SKILLS, Mind
from game.match.options import MAX_SEED, LineUp, Options
from game.match.rulebook import Rulebook, rulebook
from game.sim.clock import STEP, now
from game.sim.dice import Dice
from game.sim.factions import Relations, owner_of
from game.sim.governors import Duty, Governors
from game.sim.orders import Order, carry_out
from game.sim.pilots.components import Seat
from game.sim.pilots.orders import TakeHelm
from game.sim.scenarios import battle, conquest, midgame, skirmish
from game.sim.tick import new_schedule, new_world
from game.sim.victory.components import Outcome
from game.sim.words import Words

SCALES = {"small": 0.6, "standard": 1.0, "huge": 2.0}
SYSTEMS = {0.6: 12, 1.0: 24, 2.0: 64}  # by scale
FIGHTS = {"skirmish": skirmish.set_up, "battle": battle.set_up}
UNDER_WAY = {"midgame": (24, 400, 14), "huge": (64, 2000, 32)}  # systems, ships, rocks in a belt
GOVERNED_AT_FIRST = (Duty.MINING, Duty.HAULAGE)
GOVERNORS_SKILL = "hard"


class Match:
    def __init__(
        self,
        scenario: str,
        seed: int,
        scale: float = 1.0,
        *,
        played: bool = True,
        line_up: LineUp = LineUp(),  # noqa: B008 - it is frozen
        rules: Rulebook | None = None,
    ) -> None:
        """With `played` false, every ship is left to its role, and every empire to the computer."""
        self.seed, self.rules = seed, rules or rulebook()
        self.world = new_world(self.rules.content, seed, self.rules.roles)
        self.schedule = new_schedule()
        if scenario in FIGHTS:
            first_ship = FIGHTS[scenario](self.world, scale)
        else:
            first_ship = self._found_empires(scenario, scale, line_up, played)
        if played:
            self.world.resource(Seat).faction = owner_of(self.world, first_ship)
            self.give(TakeHelm(first_ship))

    @classmethod
    def from_options(cls, options: Options, *, played: bool = True) -> Self:
        seed = SystemRandom().randint(0, MAX_SEED) if options.seed is None else options.seed
        scenario, scale = options.scenario or "conquest", SCALES[options.size]
        return cls(
            scenario,
            seed,
            scale,
            played=played,
            line_up=options.line_up,
            rules=rulebook(options.mods),
        )

    @property
    def tick(self) -> int:
        return now(self.world)

    @property
    def outcome(self) -> Outcome:
        return self.world.resource(Outcome)

    def give(self, order: Order) -> Words | None:
        """Returns the reason if the order is refused."""
        return carry_out(self.world, order)

    def step(self) -> None:
        govern(self.world)
        self.schedule.run(self.world, STEP)

    def _found_empires(self, scenario: str, scale: float, line_up: LineUp, played: bool) -> Entity:
        world, banners = self.world, self.rules.content.factions.values()
        others = [each.id for each in banners if each.temperament and each.id != line_up.faction]
        empires = [line_up.faction, *world.resource(Dice).shuffled(others)[: line_up.rivals]]
        if scenario in UNDER_WAY:
            systems, ships, rocks = UNDER_WAY[scenario]
            first_ship = midgame.set_up(world, systems, empires, ships, rocks)
        else:
            first_ship = conquest.set_up(world, SYSTEMS[scale], empires)
        for seat, faction in enumerate(world.resource(Relations).empires):
            ours = played and seat == 0
            skill = (
                GOVERNORS_SKILL
                if ours
                else line_up.difficulty[min(seat, len(line_up.difficulty) - 1)]
            )
            world.spawn(Mind(faction, SKILLS[skill], serves_a_player=ours))
            if ours:
                governed = list(Duty) if scenario in UNDER_WAY else GOVERNED_AT_FIRST
                world.resource(Governors)[faction] = {duty: duty in governed for duty in Duty}
        return first_ship
