"""A ship's name, condition and business, in a panel."""

from pygame import FRect

from game.client.render.view import View
from game.client.ui.canvas import RIGHT
from game.client.ui.formats import manifest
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
from game.ecs import NOBODY, Entity
from game.sim.combat.components import Health
from game.sim.economy.components import Cargo, Port
from game.sim.economy.rules import load_of
from game.sim.motion.components import Engine, Helm, Velocity
from game.sim.pilots.components import Autonomous, Job
from game.sim.ships.components import Ship, Shipyard

HEAD, ROW, LINE, PORTRAIT, BUTTON = 46, 19, 17, 40, 30
Point = tuple[float, float]


def hull_colour(share: float) -> Colour:
    return GOOD if share > 0.6 else WARNING if share > 0.3 else DANGER


def draw_own_ship(widgets: Widgets, view: View, ship: Entity, foot: Point, width: float) -> None:
    world, canvas = view.world, widgets.canvas
    box = FRect(foot[0], 0, width, 2 * PAD + HEAD + 4 * ROW)
    box.bottom = foot[1]
    row = _draw_condition(widgets, view, ship, box, "")
    cargo = world.get(ship, Cargo)
    if world.has(ship, Port):
        canvas.text("STOCK", complex(*row.midleft), CAPTION, MUTED)
    else:
        widgets.gauge("CARGO", row, load_of(cargo), cargo.capacity, WARNING)
    row.y += ROW
    aboard = manifest(world.resource(Content), cargo.goods)
    canvas.text(aboard or f"Room for {cargo.capacity}", complex(*row.midleft), SMALL, MUTED)
    if world.get(ship, Engine.thrust):
        gear, colour = _gear(view, ship)
        canvas.text(
            f"{abs(world.get(ship, Velocity.xy)):.0f}",
            complex(box.right - PAD, box.top + 21),
            STRONG,
            align=RIGHT,
        )
        canvas.text(gear, complex(box.right - PAD, box.top + 40), CAPTION, colour, RIGHT)


def draw_other_ship(
    widgets: Widgets, view: View, ship: Entity, corner: Point, width: float
) -> Entity:
    """Returns the ship if the player asks for its helm."""
    world, canvas, ours = view.world, widgets.canvas, view.is_ours(ship)
    reason = canvas.wrap(str(world.get(ship, Autonomous).decision.reason), SMALL, width - 2 * PAD)
    notes = [
        line for note in _notes(view, ship) for line in canvas.wrap(note, SMALL, width - 2 * PAD)
    ]
    text_height = 6 + LINE * (len(reason) + len(notes))
    box = FRect(*corner, width, 2 * PAD + HEAD + 2 * ROW + text_height + ours * (BUTTON + 8))
    row = _draw_condition(widgets, view, ship, box, world.get(ship, Job).role)
    for number, line in enumerate(reason + notes):
        at = complex(row.left, row.top + 14 + number * LINE)
        canvas.text(line, at, SMALL, INK if number < len(reason) else MUTED)
    button = FRect(row.left, box.bottom - PAD - BUTTON, row.width, BUTTON)
    return ship if ours and widgets.button("Take the helm (F)", button, small=True) else NOBODY


def _draw_condition(widgets: Widgets, view: View, ship: Entity, box: FRect, role: str) -> FRect:
    """The panel, portrait, name, shield and hull. Returns the next free row."""
    get, canvas, inside = view.world.get, widgets.canvas, box.inflate(-2 * PAD, -2 * PAD)
    widgets.panel(box)
    canvas.fill(FRect(box.left, box.top, 3, box.height), view.colour_of(ship))
    art = view.textures.sprite(
        f"hulls/{view.hull_of(ship).id}", PORTRAIT * canvas.scale, view.colour_of(ship)
    )
    corner = complex(*inside.topleft)
    canvas.picture(art, corner + PORTRAIT * (0.5 + 0.48j), PORTRAIT * (1 + 1j), facing=-1j)
    design = view.world.resource(Content).designs[get(ship, Ship).design].name
    canvas.text(get(ship, Ship).name, corner + PORTRAIT + 8 + 9j, STRONG)
    mobile = get(ship, Engine.thrust) > 0
    canvas.text(
        f"{design}, {role}" if role and mobile else design,
        corner + PORTRAIT + 8 + 28j,
        SMALL,
        MUTED,
    )

    row = FRect(inside.left, inside.top + HEAD, inside.width, ROW)
    widgets.gauge("SHIELD", row, get(ship, Health.shield), get(ship, Health.max_shield), ACCENT)
    hull, whole = get(ship, Health.hull), get(ship, Health.max_hull)
    widgets.gauge("HULL", row.move(0, ROW), hull, whole, hull_colour(hull / whole))
    return row.move(0, 2 * ROW)


def _notes(view: View, ship: Entity) -> list[str]:
    world, content = view.world, view.world.resource(Content)
    aboard = manifest(content, world.get(ship, Cargo).goods)
    if not world.has(ship, Port):
        return [f"Carrying {aboard}"] if aboard else []
    if view.hostile(world.rows([ship]))[0]:
        return []
    port, notes = world.get(ship, Port), [f"Stock: {aboard or 'none'}"]
    for verb, goods in (("Takes", port.buys), ("Makes", port.sells)):
        if goods:
            notes.append(f"{verb} {' and '.join(content.goods[good].name for good in goods)}")
    if world.has(ship, Shipyard) and (yard := world.get(ship, Shipyard)).queue:
        first = content.designs[yard.queue[0].design].name.lower()
        notes.append(f"{'Short of alloy for' if yard.ready_at is None else 'Building'}: {first}")
    return notes


def _gear(view: View, ship: Entity) -> tuple[str, Colour]:
    get = view.world.get
    if get(ship, Helm.dark):
        return "DARK", WARNING
    if get(ship, Engine.spool) > 0.5:
        return "CRUISE", GOOD
    return ("BOOST", ACCENT) if get(ship, Helm.boost) else ("SPEED", MUTED)
