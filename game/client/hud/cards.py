"""A ship's name, condition and business, in a panel."""

import math

import numpy as np
from pygame import FRect

from game.client.input import Action
from game.client.render.view import View
from game.client.ui.canvas import RIGHT
from game.client.ui.formats import design_name, manifest
from game.client.ui.layout import across
from game.client.ui.theme import (
    ACCENT,
    CAPTION,
    DANGER,
    GOOD,
    INK,
    MUTED,
    PAD,
    SMALL,
    STRONG,
    WARNING,
)
from game.client.ui.widgets import Widgets
from game.content.definitions import Colour, Content
from game.ecs import Entity
from game.sim.combat.components import Health
from game.sim.construction.components import Shipyard, Works
from game.sim.economy.components import Cargo, Port
from game.sim.economy.rules import load_of
from game.sim.factions import Relations, name_of, owner_of
from game.sim.galaxy.components import Galaxy
from game.sim.motion.components import Engine, Helm, Velocity
from game.sim.pilots.components import Autonomous
from game.sim.scenarios.components import Relay
from game.sim.sensors.rules import can_see
from game.sim.ships.components import Ship
from game.sim.words import Words, named, say, tr

HEAD, ROW, LINE, PORTRAIT, BUTTON = 46, 19, 17, 40, 30
BOARD, MANAGE = say("Take the helm"), say("Manage")
Point = tuple[float, float]


def hull_colour(share: float) -> Colour:
    return GOOD if share > 0.6 else WARNING if share > 0.3 else DANGER


def draw_own_ship(widgets: Widgets, view: View, ship: Entity, foot: Point, width: float) -> None:
    get, canvas = view.world.get, widgets.canvas
    cargo = get(ship, Cargo)
    aboard = manifest(view.world.resource(Content), cargo.goods)
    has_hold = cargo.capacity > 0 and not view.world.has(ship, Port)
    box = FRect(foot[0], 0, width, 2 * PAD + HEAD + (2 + has_hold + bool(aboard)) * ROW)
    box.bottom = foot[1]
    gear, colour = gear_of(view, ship) if get(ship, Engine.thrust) else ("", MUTED)
    row = _draw_condition(widgets, view, ship, box, spare=canvas.width_of(gear, CAPTION) + 4)
    if has_hold:
        load = load_of(cargo)
        widgets.gauge(tr("CARGO"), row, load / cargo.capacity, f"{load}/{cargo.capacity}", WARNING)
        row.y += ROW
    canvas.write(aboard, row, SMALL, MUTED)
    if gear:
        corner = complex(box.right - PAD, box.top + 21)
        canvas.text(f"{abs(get(ship, Velocity.xy)):.0f}", corner, STRONG, align=RIGHT)
        canvas.text(gear, corner + 19j, CAPTION, colour, RIGHT)


def draw_other_ship(
    widgets: Widgets, view: View, ship: Entity, corner: Point, width: float, manageable: bool
) -> Words | None:
    """Returns the button that was pressed, if any."""
    world, canvas, ours = view.world, widgets.canvas, view.is_ours(ship)
    reason = canvas.wrap(str(world.get(ship, Autonomous).decision.reason), SMALL, width - 2 * PAD)
    notes = [
        line for note in notes_on(view, ship) for line in canvas.wrap(note, SMALL, width - 2 * PAD)
    ]
    text_height = 6 + LINE * (len(reason) + len(notes))
    box = FRect(*corner, width, 2 * PAD + HEAD + 2 * ROW + text_height + ours * (BUTTON + 8))
    row = _draw_condition(widgets, view, ship, box)
    for number, line in enumerate(reason + notes):
        at = complex(row.left, row.top + 14 + number * LINE)
        canvas.text(line, at, SMALL, INK if number < len(reason) else MUTED)
    button = FRect(row.left, box.bottom - PAD - BUTTON, row.width, BUTTON)
    return offer_buttons(widgets, button, manageable) if ours else None


def offer_buttons(widgets: Widgets, row: FRect, manageable: bool) -> Words | None:
    board, *manage = across(row, 3, 2) if manageable else [row]
    boarding = widgets.button(widgets.with_key(str(BOARD), Action.TAKE_HELM), board, small=True)
    managing = [widgets.button(str(MANAGE), cell, small=True) for cell in manage]
    return BOARD if boarding else MANAGE if any(managing) else None


def _draw_condition(
    widgets: Widgets, view: View, ship: Entity, box: FRect, spare: float = 0
) -> FRect:
    """The panel, portrait, name, shield and hull. Returns the next free row."""
    get, canvas, inside = view.world.get, widgets.canvas, box.inflate(-2 * PAD, -2 * PAD)
    widgets.panel(box)
    canvas.fill(FRect(box.left, box.top, 3, box.height), view.colour_of(ship))
    corner = complex(*inside.topleft)
    art = f"hulls/{view.hull_of(ship).id}"
    canvas.sprite(art, view.colour_of(ship), corner + PORTRAIT * (0.5 + 0.48j), PORTRAIT)
    title = FRect(inside.left + PORTRAIT + 8, inside.top, inside.width - PORTRAIT - 8 - spare, 18)
    canvas.write(view.name(ship), title, STRONG)
    canvas.write(design_name(get(ship, Ship).design), title.move(0, 19), SMALL, MUTED)

    row = FRect(inside.left, inside.top + HEAD, inside.width, ROW)
    shield, hull = get(ship, Health.shield), max(get(ship, Health.hull), 0)
    charge, soundness = (
        shield / (get(ship, Health.max_shield) or 1),
        hull / get(ship, Health.max_hull),
    )
    widgets.gauge(tr("SHIELD"), row, charge, str(math.ceil(shield)), ACCENT)
    widgets.gauge(
        tr("HULL"), row.move(0, ROW), soundness, str(math.ceil(hull)), hull_colour(soundness)
    )
    return row.move(0, 2 * ROW)


def notes_on(view: View, ship: Entity) -> list[str]:
    world, content = view.world, view.world.resource(Content)
    aboard = manifest(content, world.get(ship, Cargo).goods)
    if not world.has(ship, Port):
        return [tr("Carrying {goods}", goods=aboard)] if aboard else []
    if view.hostile(world.rows([ship]))[0]:
        relays = sum(relay.ward == ship for _, relay in world.each(Relay))
        if world.has(ship, Works):
            is_seat = world.resource(Galaxy).systems[view.system].seat == ship
            return [
                tr(
                    "Once it is disabled, stay close to take the system"
                    if is_seat
                    else "It falls with its system"
                )
            ]
        return [tr("Its shield cannot be broken while a relay stands")] if relays else []
    owner = owner_of(world, ship)
    if not world.resource(Relations).may_trade(view.faction or owner, owner):
        return [tr("Of the {faction}; trade needs a pact", faction=name_of(world, owner))]
    port = world.get(ship, Port)
    takes, makes = (
        ", ".join(named(content.goods[good].name) for good in goods)
        for goods in (port.buys, port.sells)
    )
    notes = [tr("Stock: {goods}" if aboard else "Stock: none", goods=aboard)]
    notes += [tr("Takes {goods}", goods=takes)] * bool(takes)
    notes += [tr("Makes {goods}", goods=makes)] * bool(makes)
    if world.has(ship, Shipyard) and (yard := world.get(ship, Shipyard)).queue:
        stalled, first = yard.ready_at is None, design_name(yard.queue[0]).lower()
        notes.append(
            tr("Short of goods for: {design}" if stalled else "Building: {design}", design=first)
        )
    return notes


def gear_of(view: View, ship: Entity) -> tuple[str, Colour]:
    get = view.world.get
    if get(ship, Helm.dark):
        sides = np.flatnonzero(view.world.resource(Relations).hostile[view.faction]).tolist()
        spotted = any(can_see(view.world, side, ship) for side in sides)
        return (tr("SEEN"), DANGER) if spotted else (tr("HIDDEN"), GOOD)
    if get(ship, Engine.spool) > 0.5:
        return tr("CRUISE"), GOOD
    return (tr("BOOST"), ACCENT) if get(ship, Helm.boost) else (tr("SPEED"), MUTED)
