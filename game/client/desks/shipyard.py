"""A shipyard's page: its queue, and the designs that it can build."""

from pygame import FRect

from game.client.desks.designer import statistics, strength_of_design
from game.client.desks.fleets import GUARDS
from game.client.desks.office import Office
from game.client.desks.portraits import draw_portrait
from game.client.desks.queues import draw_queue
from game.client.input import Action, Device
from game.client.ui.formats import cost, credits_of, design_name, manifest
from game.client.ui.layout import Stack, split_right
from game.client.ui.role_names import role_title
from game.content.definitions import Content, Design
from game.ecs import Entity, World
from game.sim.construction.components import Shipyard
from game.sim.construction.designs import designs_of
from game.sim.construction.works import AddModule, BuildShip
from game.sim.economy.components import Cargo
from game.sim.economy.rules import ALLOY
from game.sim.ships.components import Ship
from game.sim.ships.rules import Bill, bill_for, callings
from game.sim.words import named, tr

ROW, BUILD_WIDTH, BUTTON = 38, 78, 30


def draw(office: Office, stack: Stack, station: Entity) -> None:
    widgets, content = office.widgets, office.content
    own, offers = widgets.halves(stack, 1.1, 1.2, gap=22)
    if not office.world.has(station, Shipyard):
        widgets.paragraph(own, tr("This station has no shipyard."))
        office.order(
            tr("Add a shipyard"), own.row(widgets.touchable(BUTTON)), AddModule(station, "shipyard")
        )
        return
    yard, stock = office.world.get(station, Shipyard), office.world.get(station, Cargo).goods
    widgets.heading(own, tr("Queue"), tr("{units} alloy in stock", units=stock.get(ALLOY, 0)))
    joining = tr(
        "New warships join your largest fleet"
        if office.notes.reinforcing
        else "New warships guard their yard"
    )
    if widgets.button(joining, own.row(widgets.touchable(BUTTON - 4)), small=True):
        office.notes.reinforcing = not office.notes.reinforcing
    if not yard.queue:
        widgets.paragraph(own, tr("Idle. A ship is laid down when its goods are in stock here."))
    draw_queue(office, own, station, yard)
    shown = yard.queue[0].design if yard.queue else None
    widgets.heading(offers, tr("Build a ship"))
    designs = office.fresh(_catalogue, office.faction)
    widgets.reveal("designs", [_label(design) for design, _ in designs])
    for (design, might), row in widgets.rows("designs", offers.rest, designs, ROW):
        words, button = split_right(row, BUILD_WIDTH)
        bill, role = bill_for(content, design), role_title(callings(content, design)[0])
        art = f"hulls/{design.hull}", office.colour
        role = tr("{role}, strength {strength:,.0f}", role=role, strength=might) if might else role
        detail = tr("; ").join([role, manifest(content, bill.goods)])
        widgets.entry(words, design_name(design), detail, art=art)
        if widgets.hovering(words):
            shown = design
            fitted = ", ".join(named(content.modules[module].name) for module in design.modules)
            widgets.tip(words, [design_name(design), fitted, *statistics(content, design)])
        _offer(office, button.inflate(0, -8), station, design, bill)
    if own is not offers:
        draw_portrait(office, own.rest, shown or office.world.get(station, Ship).design)


def _catalogue(world: World, faction: int) -> list[tuple[Design, float]]:
    """With each warship's strength: the player's own designs, warships by strength, the rest."""
    content = world.resource(Content)
    rated = [
        (design, strength_of_design(content, design) * (callings(content, design)[0] == GUARDS))
        for design in designs_of(world, faction).values()
    ]
    return sorted(rated, key=lambda each: (each[0].id in content.designs, -each[1]))


def _offer(office: Office, box: FRect, yard: Entity, design: Design, bill: Bill) -> None:
    order, keys, tip = BuildShip(yard, design.id), office.widgets.keys, [cost(office.content, bill)]
    if keys.device == Device.KEYBOARD:
        tip.append(tr("With Shift, fills the queue."))
    if office.order(credits_of(bill.price), box, order, _label(design), tip):
        while keys.held(Action.BOOST) and not office.why_not(order):
            office.give(order)


def _label(design: Design) -> str:
    return tr("Build {design}", design=design_name(design))
