"""Shorthand for placing one faction's ships in a scenario."""

from game.ecs import Entity, World
from game.sim.construction.prefabs import open_yard
from game.sim.dice import Dice
from game.sim.economy.components import Cargo
from game.sim.economy.ledger import Flow, create
from game.sim.factions import Relations
from game.sim.motion.components import Collider, Position
from game.sim.pilots.components import Job
from game.sim.pilots.errands import wing_post
from game.sim.points import direction, turned
from game.sim.ships.prefabs import spawn_ship


class Fleet:
    def __init__(self, world: World, faction: str) -> None:
        self.world, self.dice = world, world.resource(Dice)
        self.faction = world.resource(Relations).numbers[faction]

    def ship(self, design: str, at: complex, job: Job, facing: complex | None = None) -> Entity:
        facing = facing or self.dice.direction()
        return spawn_ship(self.world, design, self.faction, at, job, facing=facing)

    def near(self, centre: complex, design: str, job: Job) -> Entity:
        return self.ship(design, centre + self.dice.direction() * self.dice.between(260, 520), job)

    def station(self, design: str, name: str, at: complex, **stock: int) -> Entity:
        job, facing = Job("station defence"), self.dice.direction()
        station = spawn_ship(self.world, design, self.faction, at, job, facing=facing, name=name)
        create(self.world, self.world.get(station, Cargo), stock, Flow.STOCKED)
        open_yard(self.world, station)
        return station

    def fortify(self, station: Entity, turrets: int, *guards: str) -> None:
        at, first = self.world.get(station, Position.xy), self.dice.between(0, 360)
        for number in range(turrets):
            outward = direction(first + 360 * number / turrets)
            self.ship("turret", at + outward * 440, Job("station defence"), outward)
        for design in guards:
            self.near(at, design, Job("station defence", station))

    def wing(self, leader: Entity, role: str, *designs: str, permanent: bool = True) -> None:
        """Puts ships in a V behind their leader."""
        get = self.world.get
        at, facing = get(leader, Position.xy), get(leader, Position.facing)
        for number, design in enumerate(designs):
            post = wing_post(number, get(leader, Collider.radius))
            self.ship(
                design,
                at + turned(post, facing),
                Job(role, leader, post, permanent=permanent),
                facing,
            )
