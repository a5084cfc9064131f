"""A port's market: what it has, what it pays and why, and where a good would fetch more."""

from pygame import FRect

from game.client.desks.office import Office
from game.client.desks.queues import why_short
from game.client.ui.canvas import RIGHT
from game.client.ui.formats import capitalised, explained
from game.client.ui.forms import ROW_GAP
from game.client.ui.layout import Stack, across, split_left
from game.client.ui.theme import BODY, CAPTION, EDGE, GOOD, INK, MUTED, SMALL, WARNING
from game.client.ui.tooltips import itemised
from game.content.definitions import Content, Good
from game.ecs import Entity, World
from game.sim.economy.components import Cargo, Port
from game.sim.economy.rules import limits_of, missing, needs_of, price_causes
from game.sim.factions import Relations, owned, owner_of
from game.sim.galaxy.components import Charts
from game.sim.galaxy.rules import system_of
from game.sim.pilots.components import Autonomous
from game.sim.ships.components import Ship
from game.sim.words import named, say, tr

ROW, LINE, HAULS_ROOM = 29, 18, 80
TITLES = say("Good"), say("Stock"), say("Price"), say("Here"), say("Best price elsewhere")
COLUMNS = 2.2, 2.6, 1.1, 2.6, 3.6


def draw(office: Office, stack: Stack, station: Entity) -> None:
    canvas = office.canvas
    for title, cell in zip(TITLES, across(stack.row(14, 3), *COLUMNS, gap=12), strict=True):
        canvas.write(str(title).upper(), cell, CAPTION, MUTED)
    goods = list(office.content.goods.values())
    table = stack.row(min(len(goods) * (ROW + ROW_GAP), stack.rest.height - HAULS_ROOM), 0)
    for good, row in office.widgets.rows("goods", table, goods, ROW, to_read=True):
        _draw_good(office, row, station, good)
    stack.row(4)
    office.widgets.heading(stack, tr("On the way"), tr("fly alongside to trade by hand"))
    hauls = office.fresh(_hauls, office.faction, station)
    for line, row in office.widgets.rows(
        "hauls", stack.rest, hauls or [tr("None of your ships")], LINE, to_read=True
    ):
        canvas.write(line, row, SMALL, INK if hauls else MUTED)


def best_buyer(world: World, faction: int, besides: Entity, good: str) -> tuple[float, str] | None:
    """Its price and its name."""
    relations, charted = world.resource(Relations), world.resource(Charts)[faction].reports
    offers = [
        (
            price_causes(port, store, world.resource(Content).goods[good]).total,
            world.get(at, Ship).name,
        )
        for at, port in world.each(Port)
        if at != besides and relations.may_trade(faction, owner_of(world, at))
        if system_of(world, at) in charted
        if limits_of(port, store := world.get(at, Cargo)).get(good, 0) > store.goods.get(good, 0)
    ]
    return max(offers, default=None)


def _draw_good(office: Office, row: FRect, station: Entity, good: Good) -> None:
    canvas, widgets = office.canvas, office.widgets
    port, store = office.world.get(station, Port), office.world.get(station, Cargo)
    name, stock, price, dealings, elsewhere = across(row, *COLUMNS, gap=12)
    units, buys, sells = (
        store.goods.get(good.id, 0),
        good.id in limits_of(port, store),
        good.id in port.sells,
    )
    canvas.fill(row, EDGE, 0.14)
    dot, words = split_left(name, 14)
    canvas.shape("diamond", complex(*dot.center) + 3, 11, good.colour)
    canvas.write(capitalised(named(good.name)), words, BODY, INK if buys or sells else MUTED)
    if buys or sells or units:
        figure, bar = split_left(stock, 28)
        canvas.write(str(units), figure, SMALL, INK, RIGHT)
        widgets.bar(bar.inflate(0, 6 - ROW), units / store.capacity, good.colour)
    if buys or sells:
        causes = price_causes(port, store, good)
        canvas.write(f"{causes.total:.0f}", price, BODY, WARNING)
        widgets.tip(price.union(stock), itemised(tr("A unit of {good}", good=good.name), causes))
        short = missing(needs_of(port), store).get(good.id, 0) * office.view.is_ours(station)
        deals = tr("Buys and sells" if buys and sells else "Buys" if buys else "Sells")
        canvas.write(
            tr("Short of {units}", units=short) if short else deals,
            dealings,
            SMALL,
            WARNING if short else MUTED,
        )
        if short:
            needs = [
                (tr("For {use}", use=use.value), str(n[good.id]))
                for use, n in port.needs.items()
                if good.id in n
            ]
            widgets.tip(dealings, [*needs, *office.fresh(why_short, station, good.id)])
    if best := office.fresh(best_buyer, office.faction, station, good.id):
        gain = sells and best[0] > price_causes(port, store, good).total
        offer = tr("{price:.0f} at {port}", price=best[0], port=best[1])
        canvas.write(offer, elsewhere, SMALL, GOOD if gain else MUTED)


def _hauls(world: World, faction: int, station: Entity) -> list[str]:
    return [
        explained(world.get(ship, Ship).name, pilot.decision.reason)
        for ship, pilot in owned(world, faction, Autonomous)
        if (deal := pilot.decision.deal) and station in (deal.buyer.entity, deal.source.entity)
    ]
