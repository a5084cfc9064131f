from game.ecs import NOBODY, Columns, Flag, Float, Int, Ref, Vector
from game.sim.clock import LONG_AGO


class Health(Columns):
    hull: Float
    max_hull: Float
    armour: Float = Float(0.0)
    shield: Float = Float(0.0)
    max_shield: Float = Float(0.0)
    recharge: Float = Float(0.0)
    struck_at: Int = Int(LONG_AGO)
    attacker: Ref = Ref(NOBODY)
    surrenders: Flag = Flag(False)  # with no hull left it is disabled, and not destroyed
    disabled: Flag = Flag(False)


class Weapon(Columns):
    """Each gun is an entity of its own, so a ship can carry any number of any kind."""

    ship: Ref
    mount: Vector  # ahead + starboard * 1j of the ship's centre
    kind: Int
    damage: Float
    against_shields: Float
    reload: Int  # ticks
    range: Float
    speed: Float
    arc: Float  # the cosine of the widest angle off the nose
    spread: Float  # radians
    ready_at: Int = Int(0)


class Armament(Columns):
    """A ship's guns in sum, for those who must size it up or aim it."""

    firepower: Float  # damage a second
    reach: Float
    shot_speed: Float


class Shot(Columns):
    owner: Ref
    kind: Int
    damage: Float
    against_shields: Float


class Homing(Columns):
    target: Ref
    speed: Float
