"""One useful thing to do next, and a button that goes to where it is done."""

from typing import NamedTuple

from pygame import FRect

from game.client.desks.fleets import GUARDS
from game.client.desks.galaxy import VERBS
from game.client.desks.office import Office
from game.client.desks.standing import draw_victories, races
from game.client.ui.canvas import RIGHT
from game.client.ui.layout import Stack, split_right
from game.client.ui.theme import PAD, SMALL, WARNING
from game.content.definitions import Content
from game.ecs import World
from game.empires.council import Minister
from game.empires.mind import Mind
from game.empires.ministers import construction, expansion, navy, strategy
from game.empires.outlook import Outlook
from game.sim.construction.components import Berth
from game.sim.construction.prefabs import OUTPOST
from game.sim.construction.sites import Found
from game.sim.construction.works import AddModule, BuildShip
from game.sim.diplomacy.components import Standings
from game.sim.economy.components import Port
from game.sim.factions import name_of
from game.sim.fleets.components import Squadron
from game.sim.fleets.orders import FormFleet
from game.sim.fleets.rules import squadron_of
from game.sim.galaxy.components import Galaxy
from game.sim.galaxy.rules import system_of
from game.sim.governors import Duty, Governors
from game.sim.orders import Order
from game.sim.pilots.orders import Attack
from game.sim.ships.components import Ship

RACE, BUTTON, LINE = 28, 26, 17
WORTH_A_FLEET = 3  # ships
RECONSIDER = 1.5  # seconds


class Advice(NamedTuple):
    words: str
    desk: str
    subject: int | None = None
    page: str = ""
    control: str = ""  # the one to press there


class Adviser:
    def __init__(self, office: Office) -> None:
        self._office, self._age = office, RECONSIDER
        self._advice: Advice | None = None
        self._orders_seen = 0

    def draw_in_a_line(self, row: FRect, dt: float) -> None:
        office, advice = self._office, self._current(dt)
        if advice:
            words, button = split_right(row, 84)
            office.canvas.write(advice.words, words, SMALL, WARNING, RIGHT)
            office.widgets.tip(words, [advice.words])
            self._offer(advice, button)

    def _current(self, dt: float) -> Advice | None:
        office, self._age = self._office, self._age + dt
        if self._age >= RECONSIDER or self._orders_seen != office.orders_given:
            self._advice, self._age = advise(office.world, office.faction), 0.0
            self._orders_seen = office.orders_given
        return self._advice

    def _offer(self, advice: Advice, button: FRect) -> None:
        if self._office.widgets.button("Show me", button, small=True):
            self._office.open(advice.desk, advice.subject, advice.page)
            self._office.widgets.spotlight = advice.control

    def draw(self, corner: complex, width: float, dt: float) -> FRect:
        office, advice = self._office, self._current(dt)
        lines = office.canvas.wrap(advice.words, SMALL, width - 2 * PAD) if advice else []
        height = RACE * len(races(office, in_full=False)) + bool(lines) * (
            LINE * len(lines) + BUTTON + 12
        )
        box = FRect(corner.real, corner.imag, width, height + 2 * PAD - 5)
        stack = office.widgets.section(box)
        if advice:
            button, words = stack.foot(BUTTON), Stack(stack.foot(LINE * len(lines)))
            office.widgets.paragraph(words, advice.words, WARNING)
            self._offer(advice, button)
        stack.rest.height += 8
        draw_victories(office, stack, in_full=False)
        return box


def advise(world: World, faction: int) -> Advice | None:
    """What a governor would do about a duty that the player has kept."""
    for (holder, other), standing in world.resource(Standings).items():
        if holder == faction and standing.offer:
            return Advice(f"The {name_of(world, other)} awaits your answer.", "diplomacy", other)
    skill = next(mind.skill for _, mind in world.each(Mind) if mind.faction == faction)
    view = Outlook(world, Mind(faction, skill))  # a mind of its own: advice must change nothing
    governed = world.resource(Governors)[faction]
    if not (governed[Duty.RESEARCH] or view.science.plan) and len(view.science.known) < len(
        view.content.techs
    ):
        return Advice("Your scientists have nothing to study.", "research")
    spending: list[tuple[Duty, Minister]] = [
        (Duty.EXPANSION, expansion.expand),
        (Duty.CONSTRUCTION, construction.develop),
        (Duty.DEFENCE, navy.build_warships),
    ]
    if any(view.at_war_with(rival.faction) for rival in view.rivals):
        spending.reverse()
    for duty, minister in [(Duty.DEFENCE, navy.muster), (Duty.DEFENCE, strategy.deploy), *spending]:
        for order in () if governed[duty] or not view.stations else minister(view):
            if advice := _in_words(world, order):
                return advice
    return None


def _in_words(world: World, order: Order) -> Advice | None:
    content, systems = world.resource(Content), world.resource(Galaxy).systems
    match order:
        case Found(place):
            berth, system = world.get(place, Berth), system_of(world, place)
            claim = f"Claim {systems[system].name} with an outpost."
            words = claim if berth.design == OUTPOST else f"Found {berth.name}."
            return Advice(words, "galaxy", system, control=f"{VERBS[berth.design]} {berth.name}")
        case AddModule(station, module):
            name, where = content.modules[module].name, world.get(station, Ship).name
            words = f"{where} could use a new module: {name.lower()}."
            return Advice(words, "stations", station, "Station", f"Add {name}")
        case BuildShip(yard, design) if design in content.designs:
            name = content.designs[design].name
            words = f"You can afford a new ship: {name.lower()}."
            return Advice(words, "stations", yard, "Shipyard", f"Build {name}")
        case FormFleet(ships) if len(ships) >= WORTH_A_FLEET and not squadron_of(world, ships[0]):
            words = f"{len(ships)} warships are in no fleet."
            return Advice(words, "fleets", page=GUARDS, control="Join")
        case Attack((flagship,), target) if world.alive(target):
            fleet, system = (
                world.get(squadron_of(world, flagship), Squadron).name,
                system_of(world, target),
            )
            words = f"{fleet} is strong enough to attack {systems[system].name}."
            if not world.has(target, Port):
                words = f"{fleet} could drive the enemy out of {systems[system].name}."
            return Advice(words, "galaxy", system, control=f"Attack with {fleet}")
    return None
