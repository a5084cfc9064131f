"""Names on the things of a system, and the state of any siege."""

from pygame import FRect

from game.client.hud.signs import Signs
from game.client.render.landmarks import gate_colour
from game.client.render.view import IN_SIGHT, View
from game.client.ui.blurbs import siege_state
from game.client.ui.canvas import CENTRE
from game.client.ui.formats import clock_time
from game.client.ui.theme import DANGER, MUTED, SMALL, WARNING
from game.client.ui.widgets import Widgets
from game.ecs import Entity
from game.sim.clock import now
from game.sim.construction.components import Berth, Site
from game.sim.economy.components import Port
from game.sim.factions import name_of
from game.sim.galaxy.components import Charts, Find, Galaxy, Nebula, Report
from game.sim.galaxy.rules import GATE_RADIUS, centre_of
from game.sim.motion.components import Position
from game.sim.scenarios.components import Relay
from game.sim.sensors.components import Cover
from game.sim.sieges.components import Siege
from game.sim.space.components import Belt
from game.sim.words import named, place_name, tr


def draw_signposts(widgets: Widgets, view: View) -> None:
    world, canvas, icons = view.world, widgets.canvas, view.camera.shows_icons
    signs = Signs(canvas, view)
    systems = world.resource(Galaxy).systems
    for entity, belt in view.here(Belt) if icons else ():
        edge = world.get(entity, Position.xy) + world.get(entity, Cover.radius) * 1j
        name = place_name(belt.name) if len(systems) == 1 else tr("{good} belt", good=belt.good)
        canvas.text(name, view.on_canvas(edge) + 8j, SMALL, MUTED, CENTRE, 0.8)
    for entity, _ in view.here(Nebula) if icons else ():
        canvas.text(
            tr("nebula"), view.on_canvas(world.get(entity, Position.xy)), SMALL, MUTED, CENTRE, 0.8
        )
    for beyond, at in systems[view.system].gates.items():
        signs.below(
            tr("To {system}", system=systems[beyond].name),
            at,
            GATE_RADIUS * 1.15,
            gate_colour(view, beyond),
        )
    for entity, find in view.here(Find):
        signs.below(place_name(find.name), world.get(entity, Position.xy), 100, WARNING)
    for entity, site in view.here(Site):
        if view.owns(entity):
            name = tr("Site of {station}", station=world.get(site.berth, Berth).name)
            signs.below(name, world.get(entity, Position.xy), 110, view.colour_of(entity))
    for place, _ in [*view.here(Port), *view.here(Relay)]:
        if view.sees(place):
            _name_station(widgets, signs, place)
    if view.faction and len(systems) > 1:
        _recall(signs, view.world.resource(Charts)[view.faction].reports.get(view.system))


def _recall(signs: Signs, report: Report | None) -> None:
    """What the chart remembers of a system that no ship of ours is watching."""
    canvas, view = signs.canvas, signs.view
    if report is None:
        return
    if report.owner and not view.sees(report.seat):
        colour = view.colour(report.owner)
        canvas.sprite(*view.badge(report.owner), view.on_canvas(report.seat_at), 18)
        signs.below(named(name_of(view.world, report.owner)), report.seat_at, 100, colour)
    if view.commanding and (age := now(view.world) - report.seen_at) > IN_SIGHT:
        words = tr("Out of sensor range. Last seen {time} ago", time=clock_time(age))
        canvas.label(words, view.on_canvas(centre_of(view.system)) - 44j, WARNING)


def _name_station(widgets: Widgets, signs: Signs, station: Entity) -> None:
    view, world, canvas = signs.view, signs.view.world, widgets.canvas
    at, radius = world.get(station, Position.xy), view.hull_of(station).radius * 1.3 + 45
    below = signs.below(view.name(station), at, radius, view.colour_of(station))
    if below is not None and world.has(station, Siege):
        siege, is_seat = (
            world.get(station, Siege),
            world.resource(Galaxy).systems[view.system].seat == station,
        )
        canvas.label(
            (siege_state(siege) if is_seat else tr("disabled")).upper(), below + 18j, DANGER
        )
        if siege.boarder:
            widgets.bar(
                FRect(below.real - 40, below.imag + 28, 80, 4),
                siege.progress,
                view.colour(siege.boarder),
            )
