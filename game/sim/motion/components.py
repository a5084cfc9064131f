from game.ecs import Columns, Flag, Float, Int, Ref, Vector, axes_of

# Collision layers.
SOLID, POD, MISSILE, SHOT = 1, 2, 4, 8
# Positions of the trigger.
HOLD_FIRE, FIRE_AT_WILL, FIRE_NOW = 0, 1, 2


class Position(Columns):
    xy: Vector
    facing: Vector = Vector(1 + 0j)  # the rotation, as a unit vector
    axes = axes_of("xy")


class Velocity(Columns):
    xy: Vector = Vector(0j)  # u/s
    axes = axes_of("xy")


class Spin(Columns):
    rate: Float = Float(0.0)  # radians a second, clockwise


class Drag(Columns):
    rate: Float  # the share of its speed lost in a second


class Lifetime(Columns):
    ends_at: Int  # tick


class Collider(Columns):
    radius: Float
    layer: Int = Int(SOLID)
    seeks: Int = Int(0)  # the layers that it looks for
    inverse_mass: Float = Float(0.0)  # zero cannot be pushed


class Engine(Columns):
    thrust: Float  # u/s²
    top_speed: Float
    cruise_speed: Float
    turn_rate: Float  # radians a second
    spool: Float = Float(0.0)  # the cruise drive, from cold at 0 to full at 1


class Helm(Columns):
    """The controls of a ship. Neither engines nor guns know who is holding them."""

    drive: Vector = Vector(0j)  # ahead + starboard * 1j, each from -1 to 1
    heading: Vector = Vector(0j)  # the way to face; when zero, `turn` applies
    turn: Float = Float(0.0)
    brake: Flag = Flag(False)
    boost: Flag = Flag(False)
    dark: Flag = Flag(False)
    trigger: Int = Int(HOLD_FIRE)
    aim: Vector = Vector(0j)  # where FIRE_NOW points the guns; when zero, straight ahead
    target: Ref = Ref(0)


class Gravity(Columns):
    pull: Float  # u/s², down the screen
    fastest_fall: Float


class Box(Columns):
    """An upright rectangle, for what a `Collider`'s circle does not fit."""

    half: Vector  # half its width + half its height * 1j
    layer: Int = Int(SOLID)
    seeks: Int = Int(0)  # the layers that it looks for
    stopped_by: Int = Int(0)  # the layers that it cannot enter
