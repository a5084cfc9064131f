"""The galaxy as the player's chart has it: territory, lanes, trade and threat."""

import math
from collections import Counter
from itertools import pairwise

from pygame import FRect

from game.client.desks.map_framing import Framing
from game.client.desks.office import Office
from game.client.touch.targets import fingertip_targets
from game.client.ui.captions import Captions
from game.client.ui.theme import (
    CAPTION,
    DANGER,
    EDGE,
    GOOD,
    INK,
    MUTED,
    NIGHT,
    SMALL,
    WARNING,
)
from game.ecs import NOBODY, World
from game.sim.construction.components import Berth, Site
from game.sim.construction.prefabs import BEACON
from game.sim.construction.sites import Found
from game.sim.contracts.components import Contract
from game.sim.factions import NATURE, Faction, owned
from game.sim.fleets.components import Squadron
from game.sim.galaxy.components import Charts
from game.sim.galaxy.rules import on_the_chart, path, system_at, system_of, systems_at
from game.sim.motion.components import Engine, Position
from game.sim.orders import refusal
from game.sim.pilots.components import Job
from game.sim.victory.rules import beacon_of, beacon_stages
from game.sim.words import numeral, say, tr

STAR, TARGET = 30, 26  # interface units: the glow, and what can be clicked
CARGO_A_DOT, MOST_DOTS, DOT_SPEED = 45, 5, 0.22
FORTIFIED = (225, 165, 155)  # a threat that cannot move
ROOMY, LEGEND_WIDTH = 70, 480
LEGEND = (
    ("plus", GOOD, say("room to grow")),
    ("disc", WARNING, say("cargo")),
    ("ring", DANGER, say("enemy ships")),
    ("diamond", WARNING, say("contract")),
)


class Starmap:
    _captions: Captions

    def __init__(self) -> None:
        self._framing = Framing()
        self._seconds = 0.0
        self._pointed_out: int | None = None

    def draw(self, office: Office, box: FRect, selected: int) -> dict[int, FRect]:
        """Returns where each system can be clicked."""
        if office.canvas.is_handheld:
            for system, star in enumerate(office.galaxy.systems):
                if star.name == office.widgets.spotlight:
                    self._pointed_out = system
                    self._framing.show_all()
            with office.canvas.clipped(box):
                places = self._draw(office, box, selected)
            return fingertip_targets(
                places, box, (self._pointed_out, selected), office.widgets.pointer
            )
        places = self._draw(office, box, selected)
        half = min(TARGET, self._framing.spacing * 0.35) / 2
        return {
            s: FRect(at.real - half, at.imag - half, 2 * half, 2 * half) for s, at in places.items()
        }

    def _draw(self, office: Office, box: FRect, selected: int) -> dict[int, complex]:
        systems, reports = office.galaxy.systems, office.reports
        self._seconds += 0 if office.canvas.display.reduced_motion else office.widgets.dt
        known = on_the_chart(office.galaxy, office.chart)
        self._framing.update(office, [systems[system].on_map for system in known], box, selected)
        places = {s: self._framing.place(systems[s].on_map, box) for s in known}
        places = {
            s: at
            for s, at in places.items()
            if office.canvas.is_handheld
            or box.inflate(-TARGET, -TARGET).collidepoint(at.real, at.imag)
        }
        for system, at in places.items():
            if (report := reports.get(system)) and report.owner:
                size = self._framing.spacing * 2.1 * (1 + 1j)
                colour = office.view.colour(report.owner)
                office.canvas.picture(office.view.textures.light("glow"), at, size, colour, 0.45)
        self._draw_lanes(office, places)
        self._captions = Captions(
            office.canvas, box, FRect(box.left, box.bottom - 16, LEGEND_WIDTH, 16)
        )
        self._draw_systems(office, places)
        self._draw_business(office, places)
        self._draw_captions(office, places, selected)
        self._captions.draw()
        if selected in places:
            office.canvas.shape("ring", places[selected], 38, INK)
        self._draw_legend(office, box)
        return places

    def _draw_lanes(self, office: Office, places: dict[int, complex]) -> None:
        canvas, reports = office.canvas, office.reports
        for start in (system for system in places if system in reports):
            for end in office.galaxy.systems[start].gates:
                if end in places and (start < end or end not in reports):
                    owner = reports[start].owner
                    within = owner and end in reports and reports[end].owner == owner
                    colour = office.view.colour(owner) if within else MUTED
                    canvas.line(places[start], places[end], colour, 0.6 if end in reports else 0.28)
        for (start, end), load in office.chart.traffic.items():
            if start in places and end in places:
                dots, span = (
                    min(math.ceil(load / CARGO_A_DOT), MOST_DOTS),
                    places[end] - places[start],
                )
                beside = places[start] + span * 4j / (abs(span) or 1)  # each way keeps to its side
                for dot in range(dots):
                    along = (self._seconds * DOT_SPEED + dot / dots) % 1
                    canvas.shape("disc", beside + span * along, 5, WARNING, 0.9)

    def _draw_systems(self, office: Office, places: dict[int, complex]) -> None:
        """A kind of mark at a time, so that each takes one call to the GPU."""
        canvas, reports = office.canvas, office.reports
        owners = {system: reports[system].owner for system in places if system in reports}
        held = sorted((owner, system) for system, owner in owners.items() if owner)
        unknown = [at for system, at in places.items() if system not in owners]
        for system in owners:
            star = office.view.textures.light("star")
            canvas.picture(star, places[system], STAR * (1.4 + 1.4j), (255, 240, 215))
        for at in (*unknown, *(places[system] for _, system in held)):
            canvas.shape("disc", at, 24, NIGHT, 0.85)
        for at in unknown:
            canvas.shape("ring", at, 20, EDGE)
            self._captions.add("?", [at], CAPTION, MUTED)
        for owner, system in held:
            canvas.sprite(*office.view.badge(owner), places[system], 17)
        for owner, system in held:
            canvas.shape("ring", places[system], 26, office.view.colour(owner))
        for system in office.chart.threats:
            if system in places and _has_a_hostile_fleet(office, system):
                pulse = 0.65 + 0.35 * math.sin(self._seconds * 4)
                canvas.shape("ring", places[system], 32, DANGER, pulse)
        for system in office.fresh(_ships_by_system, office.faction):
            if system in places:
                canvas.shape("arrow", places[system] - 21 + 8j, 7, office.colour, 0.8, -1j)

    def _draw_captions(self, office: Office, places: dict[int, complex], selected: int) -> None:
        reports, style = office.reports, SMALL if self._framing.spacing > ROOMY else CAPTION
        for system in sorted(places, key=lambda system: system != selected):
            name, at = office.galaxy.systems[system].name, places[system]
            colour = INK if system in reports else MUTED
            self._captions.add(name, [at + 23j, at - 23j], style, colour)
        for system, at in places.items():
            if threat := office.chart.threats.get(system):
                self._captions.add(
                    numeral(threat),
                    [at + 34 - 9j, at - 34 - 9j],
                    CAPTION,
                    DANGER if _has_a_hostile_fleet(office, system) else FORTIFIED,
                )
        for system, at in places.items() if self._framing.spacing > ROOMY else ():
            if system in reports and (people := reports[system].population):
                self._captions.add(tr("POP {count}", count=people), [at + 37j], CAPTION, MUTED)

    def _draw_business(self, office: Office, places: dict[int, complex]) -> None:
        world, canvas = office.world, office.canvas
        for _, contract in owned(world, office.faction, Contract):
            if at := places.get(system_at(contract.at)):
                canvas.shape("diamond", at + 21 + 8j, 9, WARNING)
        for site, _ in owned(world, office.faction, Site):
            if at := places.get(system_of(world, site)):
                canvas.sprite("things/scaffold", office.colour, at, 34)
        for side in office.relations.empires:
            beacon = office.fresh(beacon_of, side) if office.fresh(beacon_stages, side) else NOBODY
            if beacon and (at := places.get(system_of(world, beacon))):
                pulse = self._seconds * 0.6 % 1
                ripple = office.view.textures.shape("ring", 96)
                canvas.picture(
                    ripple, at, (40 + 60 * pulse) * (1 + 1j), office.view.colour(side), 1 - pulse
                )
                canvas.sprite(f"hulls/{BEACON}", office.view.colour(side), at, 32)
        for system in office.fresh(_open_to_settlers, office.faction):
            if system in places:
                canvas.shape("plus", places[system] + 17 - 15j, 11, GOOD)
        stacked: Counter[int] = Counter()
        for _, fleet in owned(world, office.faction, Squadron):
            if (system := system_of(world, fleet.ships[0])) in places:
                at = places[system] - 24j - 14j * stacked[system]
                stacked[system] += 1
                canvas.shape("arrow", at - 9, 13, office.colour, facing=-1j)
                self._captions.add(str(len(fleet.ships)), [at + 6], CAPTION, office.colour)
                self._draw_route(office, places, system, world.get(fleet.ships[0], Job))

    def _draw_route(self, office: Office, places: dict[int, complex], start: int, job: Job) -> None:
        for errand in job.errands[:1]:
            goal = system_at(errand.route[0]) if errand.route else start
            stops = [
                places[s] for s in path(office.galaxy, office.chart, start, goal) if s in places
            ]
            colour = DANGER if errand.role == "assault" else office.colour
            for here, there in pairwise(stops):
                for along in (0.35, 0.65):
                    office.canvas.shape(
                        "chevron", here + (there - here) * along, 14, colour, 1, there - here
                    )

    def _draw_legend(self, office: Office, box: FRect) -> None:
        at = complex(box.left + 10, box.bottom - 8)
        for shape, colour, words in (("arrow", office.colour, say("your fleet")), *LEGEND):
            if at.real + 10 + office.canvas.width_of(str(words), CAPTION) > box.right:
                at = complex(box.left + 10, at.imag - 15)
            office.canvas.shape(shape, at, 10, colour, facing=-1j)
            at += 30 + office.canvas.text(str(words), at + 10, CAPTION, MUTED)


def _has_a_hostile_fleet(office: Office, system: int) -> bool:
    report, at_war = office.chart.reports[system], office.relations.at_war
    forts = sum(might for side, might in report.defences.items() if at_war(office.faction, side))
    return office.chart.threats.get(system, 0) > forts + 1


def _open_to_settlers(world: World, faction: int) -> set[int]:
    """Where a station could be ordered now."""
    charted = world.resource(Charts)[faction].reports
    berths = [at for at, berth in world.each(Berth) if berth.design != BEACON]
    berths = [
        at
        for at in berths
        if (report := charted.get(system_of(world, at))) and report.owner in (NATURE, faction)
    ]
    return {system_of(world, at) for at in berths if not refusal(world, Found(at), faction)}


def _ships_by_system(world: World, faction: int) -> Counter[int]:
    ships = world.select(Position, Faction, Engine)
    ours = (ships[Faction.number] == faction) & (ships[Engine.thrust] > 0)
    return Counter(systems_at(ships[Position.xy][ours]).tolist())
