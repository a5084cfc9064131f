"""A station's page: its people, its modules, and those that it could gain."""

from game.client.desks.office import Office
from game.client.desks.portraits import draw_portrait
from game.client.desks.queues import draw_queue, why_short
from game.client.ui.blurbs import module_blurb
from game.client.ui.formats import cost, credits_of, manifest, out_of
from game.client.ui.layout import Stack, cells, split_right
from game.client.ui.theme import EDGE, GAP, GOOD, MUTED, WARNING
from game.client.ui.tooltips import Line, Warn, itemised
from game.content.definitions import Module
from game.ecs import Entity
from game.sim.colonies.components import Colony
from game.sim.colonies.rules import MEAL_SECONDS, growth_of, meal_of, tax_of
from game.sim.construction.components import Works
from game.sim.construction.designs import modules_for_sale
from game.sim.construction.prefabs import BEACON
from game.sim.construction.works import AddModule
from game.sim.economy.components import Cargo
from game.sim.economy.rules import missing, overflowing
from game.sim.research.rules import knows
from game.sim.ships.components import Ship
from game.sim.ships.rules import Bill, modules_of
from game.sim.words import named, numeral, tr

SLOTS_ACROSS, ROW, BUILD_WIDTH = 6, 38, 78


def draw(office: Office, stack: Stack, station: Entity) -> None:
    widgets = office.widgets
    own, offers = widgets.halves(stack, 1.1, 1.2, gap=22)
    if office.world.has(station, Colony):
        _draw_colony(office, own, station)
    _draw_slots(office, own, station)
    works = office.world.get(station, Works)
    widgets.heading(own, tr("Being built"))
    if not works.queue:
        widgets.paragraph(
            own, tr("Nothing. Credits are paid when you order; goods must be hauled here.")
        )
    draw_queue(office, own, station, works)
    if own is not offers:
        draw_portrait(office, own.rest, office.world.get(station, Ship).design)
    offers.row(0, GAP * (own is offers))
    widgets.heading(offers, tr("Add a module"))
    is_beacon = office.world.get(station, Ship).design.id == BEACON
    for_sale = [
        module
        for module in modules_for_sale(office.content, stations=True)
        if knows(office.world, office.faction, module.tech) and (is_beacon or not module.wonder)
    ]
    for_sale.sort(key=lambda module: not module.wonder)
    widgets.reveal("modules", [tr("Add {module}", module=module.name) for module in for_sale])
    for module, row in widgets.rows("modules", offers.rest, for_sale, ROW):
        words, button = split_right(row, BUILD_WIDTH)
        blurb, price = (
            module_blurb(office.content, module),
            cost(office.content, Bill(module.price, module.parts)),
        )
        widgets.entry(
            words, named(module.name), blurb, art=(f"modules/{module.icon}", office.colour)
        )
        widgets.tip(words, [named(module.name), blurb, price])
        order = AddModule(station, module.id)
        office.order(
            credits_of(module.price),
            button.inflate(0, -8),
            order,
            tr("Add {module}", module=module.name),
            [price],
        )


def _draw_colony(office: Office, stack: Stack, station: Entity) -> None:
    widgets, colony = office.widgets, office.world.get(station, Colony)
    planet, growth = office.content.planets[colony.planet], growth_of(office.world, station)
    widgets.heading(stack, named(planet.name))
    row = widgets.fact(stack, tr("Population"), out_of(colony.population, planet.population))
    full, rate = colony.population == planet.population, growth * 60 / MEAL_SECONDS
    widgets.bar(stack.row(3, 4), 1 if full else abs(colony.growth), GOOD if growth > 0 else WARNING)
    widgets.tip(
        row,
        [
            (tr("Growth a minute"), numeral(rate, "+.2f")),
            tr("It grows while fed, and faster with comforts."),
        ],
    )
    tax = office.fresh(tax_of, station)
    widgets.tip(
        widgets.fact(stack, tr("Tax a minute"), numeral(tax.total, "+,.0f")),
        itemised(tr("Tax"), tax),
    )
    meal = meal_of(office.content, colony)
    lacks = [good for good in meal if good not in colony.served]
    wanted = ", ".join(named(office.content.goods[good].name) for good in lacks)
    words = tr("Wants {goods}" if lacks else "Has all that it wants", goods=wanted)
    row = widgets.fact(stack, words, "", WARNING if lacks else GOOD)
    causes = office.fresh(why_short, station, lacks[0]) if lacks else []
    diet = tr(
        "Eats {goods} every {seconds} seconds",
        goods=manifest(office.content, meal),
        seconds=MEAL_SECONDS,
    )
    widgets.tip(row, [diet, *causes])
    stack.row(0)


def _draw_slots(office: Office, stack: Stack, station: Entity) -> None:
    widgets, canvas, design = office.widgets, office.canvas, office.world.get(station, Ship).design
    fitted, slots = modules_of(office.content, design), office.content.hulls[design.hull].slots
    widgets.heading(stack, tr("Modules"), out_of(len(fitted), slots))
    grid = [
        cell
        for _ in range(0, slots, SLOTS_ACROSS)
        for cell in cells(stack.row(42, 3), SLOTS_ACROSS, 3)
    ]
    for slot, cell in enumerate(grid[:slots]):
        canvas.fill(cell, EDGE, 0.25 if slot < len(fitted) else 0.1)
        for module in fitted[slot : slot + 1]:
            canvas.sprite(f"modules/{module.icon}", office.colour, complex(*cell.center), 36)
            if trouble := _trouble(office, station, module):
                canvas.outline(cell, WARNING if isinstance(trouble[0], Warn) else MUTED)
            widgets.tip(cell, [named(module.name), module_blurb(office.content, module), *trouble])
    stack.row(0)


def _trouble(office: Office, station: Entity, module: Module) -> list[Line]:
    store = office.world.get(station, Cargo)
    for recipe in module.recipes:
        for good in missing(recipe.takes, store):
            return [
                Warn(tr("Stopped: out of {good}", good=good)),
                *office.fresh(why_short, station, good),
            ]
        for good in overflowing(recipe, store):
            return [tr("Resting: the store of {good} is full", good=good)]
    return []
