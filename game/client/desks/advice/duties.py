"""What a governor would do about a duty that the player has kept."""

from collections.abc import Iterator

from game.client.desks.advice import beacon, war
from game.client.desks.advice.counsel import Advice, Counsel
from game.client.desks.advice.purchases import founding
from game.client.desks.fleets import GUARDS
from game.client.ui.blurbs import hull_label
from game.client.ui.formats import design_name
from game.empires.council import Minister
from game.empires.ministers import construction, expansion, navy, research, strategy
from game.sim.clock import now, ticks
from game.sim.construction.designs import hulls_for_sale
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
from game.sim.words import named, tr

OPENING = ticks(45)
WORTH_A_FLEET = 3  # ships


def next_duty(view: Counsel) -> Advice | None:
    world, faction = view.world, view.faction
    raids = (
        job.anchor for _, job in world.each(Job) if job.role == "raid" and world.alive(job.anchor)
    )
    if now(world) < OPENING and any(owner_of(world, quarry) == faction for quarry in raids):
        words = tr(
            "Raiders are after your ships. Follow the red arrows, and shoot them down."
            if helm_of(world)
            else "Raiders are after your ships. Select your warships, and order an attack."
        )
        return Advice(words)
    for (holder, other), standing in world.resource(Standings).items():
        if holder == faction and standing.offer:
            words = tr("The {faction} awaits your answer.", faction=name_of(world, other))
            return Advice(words, "diplomacy", other)
    governed, unknown = view.governed, len(view.content.techs) - len(view.science.known)
    if unknown and not (governed[Duty.RESEARCH] or view.science.plan):
        picks = (each.tech for each in research.choose(view) if isinstance(each, Study))
        pick = next((named(view.content.techs[tech].name) for tech in picks), "")
        return Advice(tr("Your scientists have nothing to study."), "research", control=pick)
    if not view.at_war and (advice := next(beacon.next_purchase(view), None)):
        return advice
    spending: list[tuple[Duty, Minister]] = [
        (Duty.EXPANSION, expansion.expand),
        (Duty.CONSTRUCTION, construction.develop),
        (Duty.DEFENCE, navy.build_warships),
    ]
    if view.at_war:
        spending.reverse()
    for duty, minister in [(Duty.DEFENCE, navy.muster), (Duty.DEFENCE, strategy.deploy), *spending]:
        for order in () if governed[duty] or not view.stations else minister(view):
            rearming = minister is navy.build_warships and not view.at_war
            if rearming and (advice := next(_unused_hull(view), None)):
                return advice
            if advice := _in_words(view, order):
                return advice
    return None


def _unused_hull(view: Counsel) -> Iterator[Advice]:
    flown = [design.hull for design in view.designs]
    for hull in hulls_for_sale(view.content):
        if hull.id not in flown and hull.tech in view.science.known:
            words = tr("No design uses your {hull} hull yet.", hull=hull.name.lower())
            yield Advice(words, "design", control=hull_label(hull))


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
        case BuildShip(yard, design) if design in content.designs:
            name = design_name(content.designs[design])
            words = tr("You can afford a new ship: {design}.", design=name.lower())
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
