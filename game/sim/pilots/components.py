from dataclasses import dataclass, field

from game.ecs import NOBODY, Columns, Entity, Flag, Float, Int, Ref, Vector
from game.sim.pilots.decision import REPORTING, Decision, Stance
from game.sim.pilots.orders import Controls


@dataclass(slots=True)
class Job:
    """What a ship is for. It stays with the ship, whoever is flying."""

    role: str
    anchor: Entity = NOBODY  # the ward, station, leader or quarry
    post: complex = 0j  # its place beside the anchor: ahead + starboard * 1j
    route: tuple[complex, ...] = ()
    permanent: bool = True  # whether a shipyard replaces the ship when it is lost
    errands: list["Job"] = field(default_factory=list)  # orders, which come first
    stance: Stance = Stance.STEADY


@dataclass(slots=True)
class Autonomous:
    """The ship's role is flying it."""

    decision: Decision = REPORTING
    since: int = 0  # the tick at which it entered its present state


@dataclass(slots=True)
class PlayerControlled:
    """The player is flying it."""

    controls: Controls


class Course(Columns):
    """The last decision again, in columns, so that all ships are steered at once."""

    goal: Vector
    follow: Ref = Ref(NOBODY)
    standoff: Float = Float(0.0)
    orbit: Float = Float(0.0)
    hurry: Flag = Flag(False)
    gate: Int = Int(-1)  # the system to jump to, if the goal is a gate
    wake_at: Int = Int(0)  # until this tick its role is asked only if an enemy is near
    swerve: Vector = Vector(0j)  # added to the wanted velocity, to miss an obstacle


@dataclass(slots=True)
class Seat:
    """The player's place in the match."""

    faction: int | None = None  # None: nobody is playing
    commanding: bool = False  # they are at no helm, by choice
    last_at: complex = 0j
    lost_at: int | None = None  # the tick at which their ship was destroyed
