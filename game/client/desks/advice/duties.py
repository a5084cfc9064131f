"""What a governor would do about a duty that the player has kept."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice

from game.client.desks.advice import beacon, war
from game.client.desks.advice.counsel import Advice, Counsel
from game.client.desks.advice.purchases import founding
from game.client.desks.fleets import GUARDS
from game.client.desks.governors import DUTIES
from game.client.ui.blurbs import hull_label
from game.client.ui.formats import capitalised, design_name
from game.content.definitions import Design
from game.empires.council import Minister
from game.empires.ministers import construction, expansion, navy, research, strategy
from game.empires.ministers.shipping import designs_for
from game.sim.clock import now, ticks
from game.sim.construction.designs import designs_of, hulls_for_sale
from game.sim.construction.sites import Found
from game.sim.construction.works import AddModule, BuildShip
from game.sim.diplomacy.components import Standings
from game.sim.economy.components import Port
from game.sim.factions import name_of, owner_of
from game.sim.fleets.components import Squadron
from game.sim.fleets.orders import FormFleet
from game.sim.fleets.rules import squadron_of
from game.sim.galaxy.rules import system_of
from game.sim.governors import Duty
from game.sim.orders import Order
from game.sim.pilots.components import Job
from game.sim.pilots.orders import Attack
from game.sim.pilots.rules import helm_of
from game.sim.research.orders import Study
from game.sim.ships.components import Ship
from game.sim.ships.rules import bill_for, callings
from game.sim.words import named, tr

OPENING = ticks(45)
WORTH_A_FLEET = 3  # ships
FLEET_DUTIES: list[tuple[Duty, Minister]] = [
    (Duty.DEFENCE, navy.muster),
    (Duty.DEFENCE, strategy.deploy),
]


def duties(view: Counsel) -> Iterator[Advice]:
    yield from _opening_raid(view)
    for (holder, other), standing in view.world.resource(Standings).items():
        if holder == view.faction and standing.offer and not view.governed[Duty.DIPLOMACY]:
            words = tr("The {faction} awaits your answer.", faction=name_of(view.world, other))
            yield Advice(words, "diplomacy", other)
    spending: list[tuple[Duty, Minister]] = [
        (Duty.EXPANSION, expansion.expand),
        (Duty.CONSTRUCTION, construction.develop),
        (Duty.DEFENCE, navy.build_warships),
    ]
    # Points are saved up while nothing is studied, so a war or a Beacon is the more pressing.
    if beacon.is_lit(view):  # nothing else can matter in the time that is left
        yield from _asking(view, [(Duty.DEFENCE, navy.muster)])
        yield from () if beacon.is_guarded(view) else beacon.guard(view)
        yield from _asking(view, [(Duty.DEFENCE, navy.build_warships)])
    elif view.at_war:
        yield from _asking(view, FLEET_DUTIES)
        # In a war there is no saving up, which is done at the empire desk.
        yield from (step for step in islice(beacon.next_purchase(view), 1) if step.desk != "empire")
        yield from _idle_scientists(view)
        yield from _asking(view, reversed(spending))
    else:
        yield from islice(beacon.next_purchase(view), 1)
        yield from _idle_scientists(view)
        yield from _asking(view, [*FLEET_DUTIES, *spending])


def delegation(view: Counsel) -> Iterator[Advice]:
    kept = [duty for duty in DUTIES if not view.governed[duty]]
    if kept and helm_of(view.world):
        words = tr("Would you rather fly? Hand your duties to governors.")
        yield Advice(words, "empire", control=capitalised(named(kept[0])))


def _opening_raid(view: Counsel) -> Iterator[Advice]:
    world = view.world
    jobs = world.each(Job) if now(world) < OPENING else ()
    raided = (job.anchor for _, job in jobs if job.role == "raid" and world.alive(job.anchor))
    if not (quarry := next((at for at in raided if owner_of(world, at) == view.faction), None)):
        return
    if helm_of(world):
        yield Advice(
            tr("Raiders are after your ships. Follow the red arrows, and shoot them down.")
        )
    else:
        words = tr("Raiders are after your ships. Select your warships, and order an attack.")
        yield war.relieve(view, system_of(world, quarry), words)


def _idle_scientists(view: Counsel) -> Iterator[Advice]:
    unknown = len(view.content.techs) - len(view.science.known)
    if unknown and not (view.governed[Duty.RESEARCH] or view.science.plan):
        picks = (each.tech for each in research.choose(view) if isinstance(each, Study))
        pick = next((named(view.content.techs[tech].name) for tech in picks), "")
        yield Advice(tr("Your scientists have nothing to study."), "research", control=pick)


def _asking(view: Counsel, ministers: Iterable[tuple[Duty, Minister]]) -> Iterator[Advice]:
    for duty, minister in ministers:
        for order in () if view.governed[duty] or not view.stations else minister(view):
            if minister is navy.build_warships and not view.at_war:
                yield from _unused_hull(view)
            if advice := _in_words(view, order):
                yield advice


def _unused_hull(view: Counsel) -> Iterator[Advice]:
    """The sturdiest, and only if it outclasses every warship that can be built."""
    hulls, designs = view.content.hulls, view.designs
    warships = (each for each in designs if callings(view.content, each)[0] == GUARDS)
    best = max((hulls[design.hull].hull for design in warships), default=0.0)
    unused = [
        hull
        for hull in hulls_for_sale(view.content)
        if hull.tech in view.science.known and all(hull.id != each.hull for each in designs)
    ]
    if unused and (hull := max(unused, key=lambda hull: hull.hull)).hull > best:
        words = tr("No design uses your {hull} hull yet.", hull=hull.name.lower())
        yield Advice(words, "design", control=hull_label(hull))


def _is_affordable(view: Counsel, design: Design) -> bool:
    return bill_for(view.content, design).price <= view.credits


def _in_words(view: Counsel, order: Order) -> Advice | None:
    world, content = view.world, view.content
    match order:
        case Found(place):
            return founding(view, place)
        case AddModule(station, module):
            name, where = content.modules[module].name, world.get(station, Ship).name
            words = tr(
                "{station} could use a new module: {module}.", station=where, module=name.lower()
            )
            return Advice(words, "stations", station, "Station", tr("Add {module}", module=name))
        case BuildShip(yard, design):
            plan = designs_of(world, view.faction)[design]
            if callings(content, plan)[0] == GUARDS:  # a minister takes turns, down to its worst
                plan = next(filter(partial(_is_affordable, view), designs_for(view, GUARDS)), plan)
            name = design_name(plan)
            kind = name.lower() if plan.id in content.designs else name  # as the player wrote it
            words = tr("You can afford a new ship: {design}.", design=kind)
            return Advice(words, "stations", yard, "Shipyard", tr("Build {design}", design=name))
        case FormFleet(ships) if len(ships) >= WORTH_A_FLEET and not squadron_of(world, ships[0]):
            words = tr("{count} warships are in no fleet.", count=len(ships))
            join_any = tr("Join {fleet}", fleet="")
            return Advice(words, "fleets", page=GUARDS, control=join_any)
        case Attack((flagship,), target) if world.alive(target):
            fleet, system = squadron_of(world, flagship), system_of(world, target)
            advice = war.attack(view, fleet, system)
            words = tr(
                "{fleet} could drive the enemy out of {system}.",
                fleet=world.get(fleet, Squadron).name,
                system=view.name_of(system),
            )
            return advice if world.has(target, Port) else advice._replace(words=words)
    return None
