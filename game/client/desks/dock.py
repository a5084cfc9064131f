"""Trading by hand: the panel that opens when the ship being flown is beside a port."""

from pygame import FRect

from game.client.desks.market import best_buyer
from game.client.desks.office import Office
from game.client.ui.canvas import RIGHT
from game.client.ui.formats import amount_of, capitalised
from game.client.ui.layout import Stack, across
from game.client.ui.theme import GOOD, INK, MUTED, PAD, SMALL, WARNING
from game.client.ui.tooltips import Line, itemised, signed
from game.content.definitions import Good
from game.ecs import NOBODY, Entity, World
from game.sim.economy.components import Cargo, Port
from game.sim.economy.exchange import TARIFF, is_beside, quote
from game.sim.economy.orders import Trade
from game.sim.economy.rules import price_causes
from game.sim.factions import Relations, owner_of
from game.sim.motion.components import Velocity
from game.sim.refusals import RefusedError
from game.sim.words import named, tr

ROW, NOTE, LOT = 26, 18, 10
STOPPED = 110.0  # u/s; a ship that is only passing is not shown the market


def port_beside(world: World, ship: Entity) -> Entity:
    if not world.alive(ship) or world.has(ship, Port) or not world.get(ship, Cargo).capacity:
        return NOBODY
    trades, ours = world.resource(Relations).may_trade, owner_of(world, ship)
    ports = (port for port, _ in world.each(Port) if is_beside(world, ship, port))
    return next((port for port in ports if trades(ours, owner_of(world, port))), NOBODY)


def draw_dock(office: Office, ship: Entity, room: FRect) -> bool:
    """Returns whether there is one."""
    world, widgets = office.world, office.widgets
    port = (
        office.fresh(port_beside, ship) if abs(world.get(ship, Velocity.xy)) < STOPPED else NOBODY
    )
    if not world.alive(port):
        return False
    dealings = world.get(port, Port)
    aboard = world.get(ship, Cargo).goods
    goods = [
        good for good in office.content.goods.values() if good.id in (*dealings.sells, *aboard)
    ]
    if not goods:
        return False
    box = FRect(room.left, room.top, room.width, 2 * PAD + 22 + (ROW + NOTE + 3) * len(goods) - 3)
    with widgets.pane("dock", room if office.canvas.is_handheld else box, snug=True) as stack:
        widgets.heading(stack, tr("Market: {port}", port=office.view.name(port)))
        _draw_goods(office, stack, ship, port, goods)
    return True


def _draw_goods(
    office: Office, stack: Stack, ship: Entity, port: Entity, goods: list[Good]
) -> None:
    world, widgets = office.world, office.widgets
    dealings, store, aboard = (
        world.get(port, Port),
        world.get(port, Cargo),
        world.get(ship, Cargo).goods,
    )
    for good in sorted(goods, key=lambda good: office.canvas.is_handheld and good.id not in aboard):
        name, price, buy, sell = across(
            stack.row(widgets.touchable(ROW), 0), 2.6, 1, 3.1, 3.1, gap=4
        )
        causes = price_causes(dealings, store, good)
        office.canvas.write(
            capitalised(named(good.name)), name, SMALL, good.colour if good.id in aboard else INK
        )
        office.canvas.write(f"{causes.total:.0f}", price.move(-4, 0), SMALL, WARNING, RIGHT)
        best = office.fresh(best_buyer, office.faction, port, good.id)
        gain = round(best[0] - causes.total) if best else 0
        note = (
            tr("{gain:+} a unit at {port}", gain=gain, port=best[1])
            if best and gain > 0
            else tr("No port that you know pays more")
        )
        office.canvas.write(note, stack.row(NOTE, 3), SMALL, GOOD if gain > 0 else MUTED)
        widgets.tip(name.union(price), itemised(tr("A unit of {good}", good=good.name), causes))
        for label, in_full, cell, units in (
            (tr("Buy {units}", units=LOT), tr("Buy {good}", good=good.name), buy, LOT),
            (tr("Sell all"), tr("Sell {good}", good=good.name), sell, -aboard.get(good.id, 1)),
        ):
            order = Trade(ship, port, good.id, units)
            tip = _terms(world, order) if widgets.hovering(cell) else []
            office.order(label, cell, order, in_full, tip)


def _terms(world: World, order: Trade) -> list[Line]:
    try:
        units, credits = quote(world, *order)
    except RefusedError:
        return []
    terms: list[Line] = [
        (amount_of(abs(units), order.good), signed(-credits if units > 0 else credits))
    ]
    if owner_of(world, order.ship) != owner_of(world, order.port):
        terms.append((tr("Tariff"), signed(-int(credits * TARIFF))))
    return terms
