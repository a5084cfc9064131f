"""The stations desk: a list of ports, and three pages about the chosen one."""

from pygame import FRect

from game.client.desks import market, modules, shipyard
from game.client.desks.office import Office
from game.client.ui.layout import Stack, across, panes, split_right
from game.client.ui.theme import DANGER, HEADING, MUTED, WARNING
from game.ecs import Entity, World
from game.sim.colonies.components import Colony
from game.sim.combat.components import Health
from game.sim.construction.components import Shipyard, Works
from game.sim.economy.components import Cargo, Port
from game.sim.economy.rules import FOOD, missing
from game.sim.factions import Relations, name_of, owner_of
from game.sim.galaxy.components import Charts
from game.sim.galaxy.rules import system_of
from game.sim.motion.components import Position
from game.sim.words import named, say, tr

ROW, TABS = 40, 30
PAGES = {"Station": modules.draw, "Shipyard": shipyard.draw, "Market": market.draw}
TITLES = {"Station": say("Station"), "Shipyard": say("Shipyard"), "Market": say("Market")}


def draw(office: Office, box: FRect) -> None:
    widgets = office.widgets
    listing, detail = panes(
        box, 1, 6 if office.canvas.is_tall else 2.4 if office.canvas.is_handheld else 3
    )
    ports = [port for port in office.fresh(open_ports, office.faction) if office.world.alive(port)]
    if not ports:
        return
    if office.subject not in ports:
        office.subjects["stations"] = ports[0]
    with widgets.pane("stations", listing) as stack:
        _list_ports(office, stack, ports)
    _draw_port(office, widgets.section(detail), office.subject)


def _list_ports(office: Office, stack: Stack, ports: list[Entity]) -> None:
    widgets, view = office.widgets, office.view
    for port, row in widgets.rows("stations", stack.rest, ports, ROW):
        if widgets.pick(view.name(port), row, chosen=port == office.subject):
            office.open("stations", port, office.page)
        trouble = office.fresh(trouble_at, port) if view.is_ours(port) else ""
        widgets.entry(
            row.inflate(-6, -2),
            view.name(port),
            trouble or _summary(office, port),
            art=(f"hulls/{view.hull_of(port).id}", view.colour_of(port)),
            detail_colour=WARNING if trouble else MUTED,
        )


def open_ports(world: World, faction: int) -> list[Entity]:
    """Our own first."""
    relations, charted = world.resource(Relations), world.resource(Charts)[faction].reports
    ports = [
        port
        for port, _ in world.each(Port)
        if relations.may_trade(faction, owner_of(world, port)) and system_of(world, port) in charted
    ]
    return sorted(ports, key=lambda port: (owner_of(world, port) != faction, port))


def trouble_at(world: World, station: Entity) -> str:
    store = world.get(station, Cargo)
    if world.get(station, Health.disabled):
        return tr("Under siege")
    if world.has(station, Colony) and FOOD not in world.get(station, Colony).served:
        return tr("Out of food")
    queues: list[Shipyard | Works] = [world.get(station, Works)]
    queues += [world.get(station, Shipyard)] if world.has(station, Shipyard) else []
    wanted = [works.queue[0].bill.goods for works in queues if works.queue and not works.ready_at]
    wanted += [recipe.takes for recipe in world.get(station, Port).recipes]
    short = (good for goods in wanted for good in missing(goods, store))
    return next((tr("Short of {good}", good=good) for good in short), "")


def _summary(office: Office, port: Entity) -> str:
    world = office.world
    if not office.view.is_ours(port):
        return named(name_of(world, owner_of(world, port)))
    builds = world.has(port, Shipyard)
    if world.has(port, Colony):
        people = world.get(port, Colony).population
        return tr("Population {count}, shipyard" if builds else "Population {count}", count=people)
    return tr("Shipyard" if builds else "In {system}", system=office.place_of(port))


def _draw_port(office: Office, stack: Stack, port: Entity) -> None:
    widgets, ours = office.widgets, office.view.is_ours(port)
    title, rest = across(stack.row(widgets.touchable(TABS), 10), 2, 3)
    tabs, look = split_right(rest, 64)
    besieged = ours and office.world.get(port, Health.disabled)
    colour = DANGER if besieged else office.view.colour_of(port)
    office.canvas.write(office.view.name(port), title, HEADING, colour)
    pages = list(PAGES) if ours else ["Market"]
    page = office.page if office.page in pages else pages[0]
    options = {str(TITLES[each]): each for each in pages}
    office.page = widgets.choice(tabs, options, page) or office.page
    with widgets.scrolling((page, port), stack.rest) as column:
        PAGES[page](office, column, port)
    if widgets.button(tr("Look"), look, small=True):
        office.bridge.look_at(office.world.get(port, Position.xy))
