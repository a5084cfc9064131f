"""Fills each system of a new galaxy with its planets, belts and curiosities."""

from typing import NamedTuple

from game.content.definitions import Content
from game.ecs import World
from game.sim.construction.components import Berth
from game.sim.construction.prefabs import BEACON, COLONY, OUTPOST
from game.sim.dice import Dice
from game.sim.galaxy.components import Find, Galaxy, Nebula, StarSystem
from game.sim.galaxy.layout import Layout
from game.sim.galaxy.names import star_names
from game.sim.galaxy.rules import GATE_ORBIT, centre_of
from game.sim.motion.components import Position
from game.sim.points import direction, toward
from game.sim.sensors.components import Cover
from game.sim.space.components import Planet, Star
from game.sim.space.prefabs import spawn_belt

SEAT_ORBIT, BERTH_ORBIT, PLANET_ORBIT, BELT_ORBIT = 620.0, 1250.0, 1680.0, 1500.0
SLOTS = 6  # around the star, each for one thing
BELT_RADIUS, BELT_ROCKS = 400.0, 11
NEBULA_RADIUS, NEBULA_DIMMING = 1100.0, 0.3
PLANET_RADII = {"ocean": 270, "desert": 220, "ice": 190, "gas": 340}
NUMERALS = ("I", "II", "III")
RAREST_ADDITION = 3  # a mod's lone planet or mineral is in one system in this many


class Makeup(NamedTuple):
    planets: tuple[str, ...] = ()
    belts: tuple[str, ...] = ()
    find: str = ""
    nebula: bool = False


HOME = Makeup(("ocean", "gas"), ("ore", "crystal"))
# Every realm is dealt the same hand: these first, in order, and then from the rest.
NEAR_HOME = (Makeup(("ocean",), ("ore",), "derelict"), Makeup(("desert",), ("crystal",), "ruin"))
FURTHER_OUT = (
    Makeup(("ice",), ("ore",), "cache", nebula=True),
    Makeup(("desert", "ice"), (), "ruin"),
    Makeup(("ocean",), ("crystal",)),
    Makeup(("gas",), ("ore", "crystal"), "derelict"),
    Makeup(("desert",), ("ore",), nebula=True),
    Makeup((), ("ore", "crystal"), "cache"),
    Makeup(("ocean", "gas"), (), "ruin", nebula=True),
)
FINDS = {
    "derelict": Find("a derelict corvette", design="corvette"),
    "cache": Find("a wrecked treasure ship", credits=900),
    "ruin": Find("ancient ruins", research=90),
}


def populate(world: World, layout: Layout, rocks: int = BELT_ROCKS) -> None:
    dice, stars = world.resource(Dice), layout.stars
    world.resource(Galaxy).systems = [
        StarSystem(
            name,
            stars[system],
            {
                end: centre_of(system) + toward(stars[system], stars[end]) * GATE_ORBIT
                for end in ends
            },
        )
        for system, (name, ends) in enumerate(
            zip(star_names(dice, len(stars)), layout.lanes, strict=True)
        )
    ]
    content = world.resource(Content)
    hand = [HOME, *_with_additions(content, [*NEAR_HOME, *dice.shuffled(FURTHER_OUT) * len(stars)])]
    makeups = {system: hand[rank] for realm in layout.realms for rank, system in enumerate(realm)}
    marches = _with_additions(content, dice.shuffled(FURTHER_OUT) * len(stars))
    makeups |= zip(layout.marches, marches, strict=False)
    for system in range(len(stars)):
        _fill(world, system, makeups[system], rocks)


def _with_additions(content: Content, makeups: list[Makeup]) -> list[Makeup]:
    """Deals out the planets and minerals that mods add. A system has room for one more of each."""

    def dealt(additions: list[str], rank: int) -> list[str]:
        return additions[rank % max(len(additions), RAREST_ADDITION) :][:1]

    planets = [kind for kind in content.planets if kind not in PLANET_RADII]
    minerals = [g.id for g in content.goods.values() if g.mined and g.id not in HOME.belts]
    return [
        each._replace(
            planets=(*each.planets, *dealt(planets, rank)),
            belts=(*each.belts, *dealt(minerals, rank)),
        )
        for rank, each in enumerate(makeups)
    ]


def _fill(world: World, system: int, makeup: Makeup, rocks: int) -> None:
    dice, star = world.resource(Dice), centre_of(system)
    name, first = world.resource(Galaxy).systems[system].name, dice.between(0, 360)
    slots = [direction(first + 360 * slot / SLOTS) for slot in dice.shuffled(range(SLOTS))]
    world.spawn(Position(star), Star(130))
    between_slots = direction(first + 180 / SLOTS)
    world.spawn(Position(star + between_slots * SEAT_ORBIT), Berth(OUTPOST, f"{name} Outpost"))
    for numeral, kind in zip(NUMERALS, makeup.planets, strict=False):
        outward, look = slots.pop(), world.resource(Content).planets[kind].art or kind
        world.spawn(Position(star + outward * PLANET_ORBIT), Planet(look, PLANET_RADII[look]))
        world.spawn(
            Position(star + outward * BERTH_ORBIT), Berth(COLONY, f"{name} {numeral}", kind)
        )
    world.spawn(Position(star - between_slots * SEAT_ORBIT), Berth(BEACON, f"{name} Beacon"))
    for good in makeup.belts:
        at = star + slots.pop() * BELT_ORBIT
        spawn_belt(world, f"the {name} {good} belt", at, BELT_RADIUS, rocks, good)
    if makeup.find:
        world.spawn(Position(star + slots.pop() * BELT_ORBIT), FINDS[makeup.find])
    if makeup.nebula:
        at = star + slots.pop() * BELT_ORBIT
        world.spawn(
            Position(at), Cover(NEBULA_RADIUS, NEBULA_DIMMING), Nebula(f"the {name} nebula")
        )
