import numpy as np

from game.ecs import Rows, World
from game.sim.clock import due, now, ticks
from game.sim.combat.events import ShotsFired
from game.sim.factions import Faction, Relations
from game.sim.motion.components import Helm, Lifetime, Position
from game.sim.sensors import rules
from game.sim.sensors.components import Cover, Detectable, Detector, Ghost
from game.sim.sensors.events import SightingsChanged
from game.sim.sensors.sightings import who_sees
from game.sim.vectors import Floats, Vectors, within

SWEEP_PERIOD = ticks(0.5)
GHOST_LIFE = ticks(20)
MUZZLE_GLOW = ticks(2.5)


def sweep_sensors(world: World, dt: float) -> None:
    """Works out who sees each ship. Allies share all that any of their ships can see."""
    ships = world.select(Position, Detectable, Helm)
    # Everyone is swept on the first tick, so that a match does not open on an empty sky.
    if now(world):
        ships = ships.pick(due(ships.entities, now(world), SWEEP_PERIOD, lag=1))
    if not (ships and (observers := world.select(Position, Detector, Faction))):
        return
    at = ships[Position.xy]
    signature = ships[Detectable.signature] = _signatures(world, ships, at)

    before = ships[Detectable.seen_by]
    sides = observers[Faction.number]
    told = world.resource(Relations).allies[sides]
    after = ships[Detectable.seen_by] = who_sees(
        at, signature, observers[Position.xy], observers[Detector.range], told
    )
    if len(changed := (before != after).nonzero()[0]):
        before, after = before[changed], after[changed]
        world.events.publish(
            SightingsChanged(ships.entities[changed], before & ~after, after & ~before)
        )


def _signatures(world: World, ships: Rows, at: Vectors) -> Floats:
    cover = world.select(Position, Cover)
    ship, region = within(at, cover[Position.xy], cover[Cover.radius])
    dimming = np.ones(len(at))
    np.minimum.at(dimming, ship, cover[Cover.dimming][region])
    return rules.signature(
        ships[Detectable.base_signature],
        boosting=ships[Helm.boost],
        firing=ships[Detectable.fired_at] > now(world) - MUZZLE_GLOW,
        dark=ships[Helm.dark],
        dimming=dimming,
    )


def reveal_shooters(world: World, event: ShotsFired) -> None:
    world.rows(event.ship)[Detectable.fired_at] = now(world)


def track_ghosts(world: World, event: SightingsChanged) -> None:
    """A lost enemy leaves a ghost, until it fades or the enemy is found again."""
    ghosts, ships = world.select(Ghost), world.rows(event.ship)
    ghost, ship = (ghosts[Ghost.ship][:, None] == event.ship).nonzero()
    found = rules.seen(event.found_by[ship], ghosts[Ghost.watcher][ghost])
    world.commands.despawn_many(ghosts.entities[ghost[found]])

    hostile = world.resource(Relations).hostile[ships[Faction.number]]
    factions = np.arange(hostile.shape[1], dtype=np.int32)
    ship, watcher = (hostile & rules.seen(event.lost_by[:, None], factions)).nonzero()
    if not (lost := ships.pick(ship)):
        return
    world.commands.spawn_many(
        len(lost),
        Position(lost[Position.xy]),
        Faction(lost[Faction.number]),
        Lifetime(now(world) + GHOST_LIFE),
        Ghost(lost.entities, watcher),
    )
