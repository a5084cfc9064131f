"""A station's queue of ships or of modules, with the reason for any stall."""

from game.client.desks.office import Office
from game.client.ui.formats import clock_time, design_name, explained, manifest
from game.client.ui.forms import ROW_GAP
from game.client.ui.layout import Stack, split_right
from game.client.ui.theme import ACCENT, MUTED, WARNING
from game.client.ui.tooltips import Line
from game.content.definitions import Colour, Content
from game.ecs import Entity, World
from game.sim.clock import now
from game.sim.construction.components import Commission, Fitting, Shipyard, Works
from game.sim.construction.designs import modules_for_sale
from game.sim.construction.works import Cancel
from game.sim.economy.components import Cargo, Port
from game.sim.economy.rules import missing
from game.sim.factions import owned, owner_of
from game.sim.pilots.components import Autonomous, Job
from game.sim.ships.components import Ship
from game.sim.words import tr

ROW, CANCEL_WIDTH = 38, 62
SCARCE = 25  # units, at the best-stocked maker


def draw_queue(office: Office, stack: Stack, station: Entity, works: Shipyard | Works) -> None:
    widgets, ships = office.widgets, isinstance(works, Shipyard)
    orders: list[Commission | Fitting] = list(works.queue)
    room = stack.row(
        min(stack.rest.height, len(orders) * (widgets.touchable(ROW) + ROW_GAP)), gap=0
    )
    for (place, project), row in widgets.rows("orders", room, list(enumerate(orders)), ROW):
        words, button = split_right(row, CANCEL_WIDTH)
        short = missing(project.bill.goods, office.world.get(station, Cargo))
        goods = manifest(office.content, project.bill.goods)
        status, colour = tr("No. {number}: will take {goods}", number=place + 1, goods=goods), MUTED
        if place == 0 and works.ready_at is not None:
            left, whole = works.ready_at - now(office.world), works.ready_at - works.since
            status, colour = tr("Ready in {time}", time=clock_time(left)), ACCENT
            widgets.bar(
                row.move(0, row.height / 2).inflate(0, 2 - row.height),
                1 - left / max(whole, 1),
                ACCENT,
            )
        elif place == 0 and short:
            status, colour = tr("Short of {goods}", goods=manifest(office.content, short)), WARNING
            widgets.tip(words, [status, *office.fresh(why_short, station, next(iter(short)))])
        widgets.entry(
            words, design_name(project), status, art=_art(office, project), detail_colour=colour
        )
        cancel = Cancel(station, ships, place)
        office.order(
            tr("Cancel"),
            button.inflate(0, -10),
            cancel,
            tr("Cancel order {number}", number=place + 1),
        )


def hauling(world: World, station: Entity, good: str) -> list[Entity]:
    return [
        ship
        for ship, pilot in world.each(Autonomous)
        if (deal := pilot.decision.deal) and (deal.buyer.entity, deal.good) == (station, good)
    ]


def why_short(world: World, station: Entity, good: str) -> list[Line]:
    """Follows a shortage back toward its cause."""
    faction = owner_of(world, station)
    coming: list[Line] = [
        explained(world.get(ship, Ship).name, world.get(ship, Autonomous).decision.reason)
        for ship in hauling(world, station, good)
    ]
    if coming:
        return coming[:3]
    ours = owned(world, faction, Port)
    makers = [world.get(at, Cargo).goods.get(good, 0) for at, port in ours if good in port.sells]
    carrier = "trader" if makers else "miner"
    if not (makers or world.resource(Content).goods[good].mined):
        return [
            tr("No station of yours makes {good}.", good=good),
            *_ways_to_make(world.resource(Content), good),
        ]
    if not any(job.role == carrier for _, job in owned(world, faction, Job)):
        return [
            tr("You have no trader to bring any." if makers else "You have no miner to bring any.")
        ]
    if makers and max(makers) < SCARCE:
        return [
            tr("None is on its way: your stations use {good} as fast as they make it.", good=good)
        ]
    return [
        tr(
            "None is on its way: every trader is busy, or enemies hold the lanes."
            if makers
            else "None is on its way: every miner is busy, or enemies hold the lanes."
        )
    ]


def _ways_to_make(content: Content, good: str) -> list[str]:
    return [
        tr(
            "It takes a {module}, from {tech}." if module.tech else "It takes a {module}.",
            module=module.name.lower(),
            tech=content.techs[module.tech].name if module.tech else "",
        )
        for module in modules_for_sale(content, stations=True)
        if any(good in recipe.makes for recipe in module.recipes)
    ]


def _art(office: Office, project: Commission | Fitting) -> tuple[str, Colour]:
    if isinstance(project, Commission):
        return f"hulls/{project.design.hull}", office.colour
    return f"modules/{office.content.modules[project.module].icon}", office.colour
