"""Waves, the arcade's Skirmish: the pirates never stop, and the player's wing is their lives."""

from game.ecs import Entity, World
from game.sim.clock import now, ticks
from game.sim.combat.components import Health
from game.sim.factions import Faction
from game.sim.motion.components import Collider, Helm, Position
from game.sim.pilots.components import Job
from game.sim.pilots.errands import wing_post
from game.sim.pilots.rules import helm_of
from game.sim.points import direction, turned
from game.sim.scenarios.components import Onslaught
from game.sim.scenarios.events import WaveArrived, WaveCleared
from game.sim.scenarios.fleets import Fleet
from game.sim.space.components import Planet, Star
from game.sim.space.prefabs import spawn_belt
from game.sim.tally import award
from game.sim.victory.components import Outcome, Victory

FIRST_WAVE, BREATHER, LONGEST_WAVE = ticks(2), ticks(4), ticks(45)
ARRIVAL = 1500.0  # u from the wing
WAVE_BONUS = 100  # times the number of the wave
REINFORCEMENTS, REINFORCED_EVERY, LARGEST_WING = ("corvette", "frigate"), 2, 5
LARGEST_WAVE, MOST_PIRATES = 30, 150  # or a ship that only runs would gather them without bound
PINCER_FROM = 5  # from this wave on, they come from two sides
BELTS = {"the Anvil Drift": 900 + 800j, "the Teeth": -1100 - 500j, "the Shoal": 500 - 1400j}


def set_up(world: World, scale: float) -> Entity:
    """Returns the ship that the player starts in."""
    world.spawn(Position(-2300 + 1500j), Star(130))
    world.spawn(Position(-500 + 420j), Planet("gas", 380))
    for name, at in BELTS.items():
        spawn_belt(world, name, at, 520, 16)
    wing = Fleet(world, "compact")
    leader = wing.ship("interceptor", 0j, Job("combat patrol", route=(0j,)), 1 + 0j)
    wing.wing(leader, "protect", "interceptor", "interceptor", permanent=False)
    world.spawn(Onslaught(FIRST_WAVE, scale))
    outcome = world.resource(Outcome)
    outcome.contenders = (wing.faction, Fleet(world, "pirates").faction)
    outcome.victory = Victory.ENDURANCE
    return leader


def sides(world: World) -> tuple[list[Entity], list[Entity]]:
    """The wing, and the pirates."""
    ships = world.select(Faction, Helm)
    ours = ships[Faction.number] == world.resource(Outcome).contenders[0]
    return ships.entities[ours].tolist(), ships.entities[~ours].tolist()


def wave_party(number: int, scale: float) -> list[str]:
    strength = min(number, LARGEST_WAVE)
    counts = {"reaver": strength // 8, "marauder": strength // 4, "raider": 1 + strength}
    return [design for design, count in counts.items() for _ in range(round(count * scale))]


def press_on(world: World, onslaught: Onslaught) -> None:
    wing, pirates = sides(world)
    if not wing:
        return
    leader = helm_of(world) or wing[0]
    if onslaught.wave and not pirates and not onslaught.cleared:
        _reward(world, onslaught, leader, wing)
    elif now(world) >= onslaught.next_at and len(pirates) < MOST_PIRATES:
        _arrive(world, onslaught, leader)
    _close_ranks(world, leader)


def _arrive(world: World, onslaught: Onslaught, leader: Entity) -> None:
    fleet, centre = Fleet(world, "pirates"), world.get(leader, Position.xy)
    onslaught.wave += 1
    party = wave_party(onslaught.wave, onslaught.scale)
    onslaught.ships, onslaught.cleared = len(party), False
    onslaught.since, onslaught.next_at = now(world), now(world) + LONGEST_WAVE
    ahead = turned(world.get(leader, Position.facing), direction(fleet.dice.between(-30, 30)))
    for number, design in enumerate(party):
        bearing = -ahead if onslaught.wave >= PINCER_FROM and number % 3 == 2 else ahead
        at = centre + turned(ARRIVAL - wing_post(number, 40), bearing)
        fleet.ship(design, at, Job("raid", permanent=False), -bearing)
    world.events.publish(WaveArrived(onslaught.wave))


def _reward(world: World, onslaught: Onslaught, leader: Entity, wing: list[Entity]) -> None:
    onslaught.cleared, onslaught.since, onslaught.next_at = True, now(world), now(world) + BREATHER
    award(world, WAVE_BONUS * onslaught.wave, leader)
    ships = world.rows(wing)
    ships[Health.hull] = ships[Health.max_hull]
    earned, waves_since = divmod(onslaught.wave, REINFORCED_EVERY)
    if not waves_since and len(wing) < LARGEST_WING:
        design = REINFORCEMENTS[(earned - 1) % len(REINFORCEMENTS)]
        job = Job("protect", permanent=False)
        Fleet(world, "compact").near(world.get(leader, Position.xy), design, job)
    world.events.publish(WaveCleared(onslaught.wave))


def _close_ranks(world: World, leader: Entity) -> None:
    """The wing follows whichever ship the player flies, and so do the pirates."""
    (wing, pirates), at = sides(world), world.get(leader, Position.xy)
    for number, ship in enumerate(each for each in wing if each != leader):
        job = world.get(ship, Job)
        job.role, job.anchor = "protect", leader
        job.post = wing_post(number, world.get(leader, Collider.radius))
    job = world.get(leader, Job)
    job.role, job.route = "combat patrol", (at,)
    for number, pirate in enumerate(pirates):
        job = world.get(pirate, Job)
        # Half hunt the leader, or the wing would die before the player had a say.
        job.anchor, job.route = leader if number % 2 == 0 else wing[number // 2 % len(wing)], (at,)
