"""One useful thing to do next, and a button that goes to where it is done."""

from typing import NamedTuple

from pygame import FRect

from game.client.desks.office import Office
from game.client.desks.standing import draw_victories, races
from game.client.ui.layout import Stack
from game.client.ui.theme import PAD, SMALL, WARNING
from game.content.definitions import Content
from game.ecs import World
from game.empires.mind import Mind
from game.empires.ministers import construction, expansion, navy
from game.empires.outlook import Outlook
from game.sim.construction.components import Berth, Shipyard
from game.sim.construction.prefabs import OUTPOST
from game.sim.construction.sites import Found
from game.sim.construction.works import AddModule, BuildShip
from game.sim.diplomacy.components import Standings
from game.sim.factions import name_of
from game.sim.galaxy.components import Galaxy
from game.sim.galaxy.rules import system_of
from game.sim.governors import Duty, Governors
from game.sim.orders import Order
from game.sim.ships.components import Ship

RACE, BUTTON, LINE = 28, 26, 17
RECONSIDER = 1.5  # seconds


class Advice(NamedTuple):
    words: str
    desk: str
    subject: int | None = None
    page: str = ""


class Adviser:
    def __init__(self, office: Office) -> None:
        self._office, self._age = office, RECONSIDER
        self._advice: Advice | None = None

    def draw(self, corner: complex, width: float, dt: float) -> FRect:
        office, self._age = self._office, self._age + dt
        if self._age >= RECONSIDER:
            self._advice, self._age = advise(office.world, office.faction), 0.0
        advice = self._advice
        lines = office.canvas.wrap(advice.words, SMALL, width - 2 * PAD) if advice else []
        height = RACE * len(races(office, in_full=False)) + bool(lines) * (
            LINE * len(lines) + BUTTON + 12
        )
        box = FRect(corner.real, corner.imag, width, height + 2 * PAD - 5)
        stack = office.widgets.section(box)
        if advice:
            button, words = stack.foot(BUTTON), Stack(stack.foot(LINE * len(lines)))
            office.widgets.paragraph(words, advice.words, WARNING)
            if office.widgets.button("Show me", button, small=True):
                office.open(advice.desk, advice.subject, advice.page)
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
    ministers = [
        (Duty.EXPANSION, expansion.expand),
        (Duty.CONSTRUCTION, construction.develop),
        (Duty.DEFENCE, navy.build_warships),
    ]
    at_war = any(view.at_war_with(rival.faction) for rival in view.rivals)
    for duty, minister in reversed(ministers) if at_war else ministers:
        for order in () if governed[duty] or not view.stations else minister(view):
            if advice := _in_words(world, order):
                return advice
    return None


def _in_words(world: World, order: Order) -> Advice | None:
    content = world.resource(Content)
    match order:
        case Found(place):
            berth, system = world.get(place, Berth), system_of(world, place)
            name = world.resource(Galaxy).systems[system].name
            words = (
                f"Claim {name} with an outpost."
                if berth.design == OUTPOST
                else f"Found {berth.name}."
            )
            return Advice(words, "galaxy", system)
        case AddModule(station, module):
            name, where = content.modules[module].name.lower(), world.get(station, Ship).name
            return Advice(
                f"{where} could use a new module: {name}.", "stations", station, "Station"
            )
        case BuildShip(yard, design) if design in content.designs and world.has(yard, Shipyard):
            name = content.designs[design].name.lower()
            return Advice(f"You can afford a new ship: {name}.", "stations", yard, "Shipyard")
    return None
