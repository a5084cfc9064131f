"""The galaxy desk: the map, and what can be done about the chosen system."""

from pygame import FRect

from game.client.desks.diplomacy import COLOURS, TREATIES
from game.client.desks.missions import (
    ACTION_WIDTH,
    CAUTION,
    MUSTER,
    draw_fleet,
    fleets_of,
    how_to_send,
    opposition,
    send,
)
from game.client.desks.office import Office
from game.client.desks.starmap import Starmap
from game.client.input import Action
from game.client.render.view import IN_SIGHT
from game.client.ui.blurbs import siege_state
from game.client.ui.formats import capitalised, clock_time, cost, design_name
from game.client.ui.layout import Stack, cells, panes, split_right
from game.client.ui.theme import DANGER, GOOD, HEADING, INK, MUTED, WARNING
from game.content.definitions import Colour
from game.ecs import NOBODY, Entity, World
from game.sim.clock import now
from game.sim.construction.components import Berth, Site
from game.sim.construction.prefabs import BEACON, COLONY, OUTPOST
from game.sim.construction.sites import Abandon, Found, bill_at, sites_of
from game.sim.diplomacy.components import Standings
from game.sim.factions import NATURE, name_of, owned
from game.sim.fleets.components import Squadron
from game.sim.galaxy.components import Find, Nebula, Report
from game.sim.galaxy.rules import centre_of, system_at, system_of
from game.sim.motion.components import Position
from game.sim.pilots.components import Autonomous, Job
from game.sim.research.rules import knows
from game.sim.sieges.components import Siege
from game.sim.space.components import Belt
from game.sim.words import named, numeral, place_name, say, tr

PANEL_WIDTH, ROW, BUTTON = 336, 38, 28
VERBS = {OUTPOST: say("Claim"), COLONY: say("Settle"), BEACON: say("Build")}
DEEDS = {
    OUTPOST: say("Claim {station}"),
    COLONY: say("Settle {station}"),
    BEACON: say("Build {station}"),
}


class GalaxyDesk:
    def __init__(self) -> None:
        self._map = Starmap()

    def draw(self, office: Office, box: FRect) -> None:
        widgets, systems = office.widgets, office.galaxy.systems
        system = office.subjects.setdefault("galaxy", system_at(office.view.camera.centre))
        chart, side = panes(box, 1, 1) if office.canvas.is_tall else split_right(box, PANEL_WIDTH)
        for each, target in self._map.draw(office, chart, system).items():
            widgets.tip(
                target,
                [systems[each].name, *how_to_send(office, each)]
                if widgets.hovering(target)
                else [],
            )
            if widgets.control(systems[each].name, target):
                if each == system and widgets.keys.double_clicked and each in office.chart.reports:
                    office.bridge.look_at(centre_of(each))
                office.subjects["galaxy"] = each
            elif widgets.hovering(target) and widgets.keys.pressed(Action.ORDER):
                for fleet in fleets_of(office)[:1]:
                    send(office, fleet, each)
        with widgets.pane(("galaxy", system), side) as stack:
            _draw_system(office, stack, system)


def founding_label(berth: Berth) -> str:
    return str(DEEDS[berth.design].given(station=berth.name))


def _draw_system(office: Office, stack: Stack, system: int) -> None:
    widgets, report = office.widgets, office.reports.get(system)
    office.canvas.write(office.galaxy.systems[system].name, stack.row(26, 2), HEADING)
    look, fly = cells(stack.foot(widgets.touchable(BUTTON)), 2)
    widgets.tip(fly, [tr("Takes the helm, and sets the autopilot")])
    if widgets.button(tr("Fly there"), fly, small=True):
        office.bridge.fly_to(centre_of(system) + MUSTER)
    if widgets.button(tr("Look"), look, small=True, dim=report is None) and report:
        office.bridge.look_at(centre_of(system))
    if report is None:
        widgets.paragraph(
            stack, tr("Unexplored. A scout will get to it, or any ship that goes there.")
        )
    else:
        _draw_report(office, stack, system, report)
    berths = office.fresh(_berths_in, system) if report else []
    berths = [berth for berth in berths if _is_worth_listing(office, berth, report or Report())]
    items: list[Entity | Squadron] = [*berths, *fleets_of(office)]
    for item, row in widgets.rows("in the system", stack.rest, items, ROW):
        if isinstance(item, Squadron):
            draw_fleet(office, row, item, system)
        else:
            _draw_berth(office, row, item)


def _draw_report(office: Office, stack: Stack, system: int, report: Report) -> None:
    widgets, age = office.widgets, now(office.world) - report.seen_at
    holder = named(name_of(office.world, report.owner)) if report.owner else tr("Unclaimed")
    seen = tr("in sight" if age < IN_SIGHT else "seen {time} ago", time=clock_time(age))
    widgets.fact(stack, holder, seen, office.view.colour(report.owner) if report.owner else INK)
    by_hearsay = report.owner != office.chart.reports[system].owner
    if enemies := opposition(office, system):
        row = widgets.fact(stack, tr("Enemy strength"), numeral(sum(m for _, m in enemies)), DANGER)
        widgets.tip(
            row, [tr("As last seen"), *((who, numeral(m)) for who, m in enemies), str(CAUTION)]
        )
    elif report.owner not in (NATURE, office.faction) and not by_hearsay:
        might = report.fleets.get(report.owner, 0) + report.defences.get(report.owner, 0)
        widgets.fact(stack, tr("Their strength here"), numeral(might))
    if office.world.has(report.seat, Siege) and age < IN_SIGHT:
        siege = office.world.get(report.seat, Siege)
        widgets.fact(
            stack, siege_state(siege).capitalize(), numeral(siege.progress, ".0%"), WARNING
        )
    stack.row(0, 3)
    widgets.paragraph(stack, office.fresh(_features, system))
    if (office.faction, report.owner) in office.world.resource(Standings):
        words, button = split_right(stack.row(widgets.touchable(ROW)), ACTION_WIDTH)
        treaty = office.relations.treaties[office.faction, report.owner]
        people = tr("Population {count}", count=report.population)
        widgets.entry(
            words,
            str(TREATIES[treaty]),
            people,
            art=office.emblem(report.owner),
            colour=COLOURS[treaty],
        )
        if widgets.button(tr("Talk"), button.inflate(0, -8), small=True):
            office.open("diplomacy", report.owner)


def _is_worth_listing(office: Office, place: Entity, report: Report) -> bool:
    berth, ours = office.world.get(place, Berth), report.owner == office.faction
    if berth.design == BEACON and not (berth.station and ours):
        return ours and knows(office.world, office.faction, office.content.hulls[BEACON].tech)
    return ours or not report.owner


def _draw_berth(office: Office, row: FRect, place: Entity) -> None:
    world, widgets, berth = office.world, office.widgets, office.world.get(place, Berth)
    words, button = split_right(row, ACTION_WIDTH)
    button = button.inflate(0, -8)
    design = office.content.designs[berth.design]
    planet = office.content.planets[berth.planet] if berth.planet else None
    name, title = place_name(berth.name), design_name(design)
    if planet:
        title = capitalised(
            tr("{planet}, room {count}", planet=planet.name, count=planet.population)
        )
    art = f"hulls/{design.hull}", office.colour
    if office.view.is_ours(berth.station):
        art = f"hulls/{office.view.hull_of(berth.station).id}", office.colour
        widgets.entry(words, name, title, art=art, colour=office.colour)
        if widgets.button(
            tr("Manage"), button, small=True, name=tr("Manage {station}", station=name)
        ):
            office.open("stations", berth.station)
    elif site := sites_of(world, office.faction).get(place, NOBODY):
        progress, colour = _progress(office, site)
        widgets.entry(
            words, title, progress, art=("things/scaffold", office.colour), detail_colour=colour
        )
        widgets.tip(words, [progress])
        office.order(tr("Cancel"), button, Abandon(place), tr("Cancel {station}", station=name))
    else:
        bill, why_not = office.fresh(bill_at, office.faction, place), office.why_not(Found(place))
        price, verb = cost(office.content, bill), str(VERBS[berth.design])
        detail_colour = MUTED if why_not else WARNING
        widgets.entry(
            words, title, why_not or price, art=(art[0], MUTED), detail_colour=detail_colour
        )
        tip = [price, tr("A builder fetches the goods, flies here and puts it up.")]
        tip += [tr("Each system that you hold makes the next dearer.")] * (berth.design == OUTPOST)
        widgets.tip(words, [title, *filter(None, [why_not])])
        office.order(verb, button, Found(place), founding_label(berth), tip)


def _progress(office: Office, site: Entity) -> tuple[str, Colour]:
    at = office.world.get(site, Position.xy)
    for ship, pilot in office.world.each(Autonomous):
        if pilot.decision.claim == at and office.view.is_ours(ship):
            return str(pilot.decision.reason), WARNING if pilot.decision.state == "wait" else GOOD
    if office.world.get(site, Site).worked:
        return tr("Being built"), GOOD
    if any(job.role == "builder" for _, job in owned(office.world, office.faction, Job)):
        return tr("Waiting for a free builder"), MUTED
    return tr("You have no builder"), WARNING


def _berths_in(world: World, system: int) -> list[Entity]:
    return [entity for entity, _ in world.each(Berth) if system_of(world, entity) == system]


def _features(world: World, system: int) -> str:
    features = [
        tr("{good} belt", good=belt.good)
        for at, belt in world.each(Belt)
        if system_of(world, at) == system
    ]
    features += [tr("nebula") for at, _ in world.each(Nebula) if system_of(world, at) == system]
    features += [
        place_name(find.name) for at, find in world.each(Find) if system_of(world, at) == system
    ]
    return capitalised(", ".join(features)) or tr("No asteroid belts")
