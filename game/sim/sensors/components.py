from game.ecs import Columns, Float, Int, Ref
from game.sim.clock import LONG_AGO


class Detector(Columns):
    range: Float  # how far off it sees a signature of 1


class Detectable(Columns):
    base_signature: Float
    signature: Float  # as it is now, with boosting, firing, darkness and cover
    seen_by: Int  # one bit for each faction
    fired_at: Int = Int(LONG_AGO)


class Ghost(Columns):
    """Where a faction lost sight of an enemy."""

    ship: Ref
    watcher: Int  # the faction that remembers it


class Cover(Columns):
    """A region that hides the ships in it."""

    radius: Float
    dimming: Float  # multiplies their signatures
