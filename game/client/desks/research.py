"""The research desk: every technology, by branch, and what each brings."""

from pygame import FRect

from game.client.desks.office import Office
from game.client.input import Action
from game.client.ui.blurbs import unlocks
from game.client.ui.canvas import RIGHT
from game.client.ui.formats import clock_time
from game.client.ui.layout import Stack, across, cells, split_left, split_right
from game.client.ui.theme import (
    ACCENT,
    BODY,
    CAPTION,
    FAINT,
    GOOD,
    INK,
    MUTED,
    SMALL,
    STRONG,
    WARNING,
)
from game.client.ui.tooltips import Line, itemised
from game.content.definitions import Content, Tech
from game.ecs import World
from game.sim.clock import ticks
from game.sim.colonies.components import Colony
from game.sim.colonies.rules import RESEARCH_A_HEAD
from game.sim.economy.components import Cargo, Port
from game.sim.economy.rules import missing
from game.sim.factions import Relations, owned
from game.sim.research.components import Science, Sciences
from game.sim.research.orders import Study
from game.sim.research.rules import bonus, way_to
from game.sim.words import Sum, say

HEADER, SHORTEST_CARD, TALLEST_CARD, ICON = 36, 38, 72, 34


def research_rate(world: World, faction: int) -> Sum:
    """Points a minute."""
    people = sum(each.population for _, each in owned(world, faction, Colony))
    laboratories = sum(
        recipe.research * 60 / recipe.seconds
        for at, port in owned(world, faction, Port)
        for recipe in port.recipes
        if not missing(recipe.takes, world.get(at, Cargo))
    )
    rate = Sum().plus(say("Population {count}", count=people), people * RESEARCH_A_HEAD)
    rate.plus(say("Laboratories"), laboratories)
    return rate.plus(say("Empire bonus"), rate.total * bonus(world, faction, "research"))


def draw(office: Office, box: FRect) -> None:
    stack, science = office.widgets.section(box), office.world.resource(Sciences)[office.faction]
    rate = office.fresh(research_rate, office.faction)
    _draw_progress(office, stack.row(HEADER), science, rate)
    branches: dict[str, list[Tech]] = {}
    for tech in office.content.techs.values():
        branches.setdefault(tech.branch, []).append(tech)
    bands = (
        [stack.row(stack.rest.height / 2), stack.rest] if office.canvas.is_tall else [stack.rest]
    )
    columns = [cell for band in bands for cell in cells(band, -(-len(branches) // len(bands)))]
    cards: dict[str, FRect] = {}
    for (branch, techs), cell in zip(branches.items(), columns, strict=False):
        column = Stack(cell)
        office.widgets.heading(column, branch)
        height = min((column.rest.height + 4) / max(map(len, branches.values())) - 4, TALLEST_CARD)
        rows = office.widgets.rows(branch, column.rest, techs, max(height, SHORTEST_CARD))
        cards |= {tech.id: card for tech, card in rows}
    pointed = next((tech for tech, card in cards.items() if office.widgets.hovering(card)), None)
    steps = way_to(office.content, science.known, pointed) if pointed else []
    for tech_id, card in cards.items():
        _draw_card(office, card, office.content.techs[tech_id], science)
        if tech_id in steps[:-1]:
            office.canvas.outline(card, WARNING)
    if pointed:
        office.widgets.tip(
            cards[pointed], _tip(office, office.content.techs[pointed], steps, science, rate)
        )


def _time_for(points: float, rate: Sum) -> str:
    return clock_time(ticks(60 * points / rate.total)) if rate.total else "never"


def _draw_progress(office: Office, row: FRect, science: Science, rate: Sum) -> None:
    stack, canvas = Stack(row), office.canvas
    words, figure = across(stack.row(22), 3, 1.3)
    canvas.write(f"{rate.total:,.0f} points a minute", figure, SMALL, ACCENT, RIGHT)
    office.widgets.tip(figure, itemised("Points a minute", rate))
    if not science.plan:
        canvas.write(
            f"Choose a technology. {science.points:,.0f} points are saved up",
            words,
            STRONG,
            WARNING,
        )
        return
    tech = office.content.techs[science.plan[0]]
    canvas.write(
        f"Studying {tech.name}: {_time_for(tech.cost - science.points, rate)} to go", words, STRONG
    )
    office.widgets.bar(stack.row(6), science.points / tech.cost, ACCENT)


def _draw_card(office: Office, card: FRect, tech: Tech, science: Science) -> None:
    canvas, widgets = office.canvas, office.widgets
    known, planned = tech.id in science.known, tech.id in science.plan
    ready = all(need in science.known for need in tech.needs)
    if widgets.pick(tech.name, card, chosen=planned):
        office.give(Study(tech.id, queued=widgets.keys.held(Action.BOOST)))
    if known or ready:
        canvas.fill(FRect(card.left, card.top, 3, card.height), GOOD if known else ACCENT)
    frame, inside = split_left(card.inflate(-18, 0), ICON)
    paint = office.colour if known or ready else FAINT
    canvas.sprite(
        office.fresh(_drawing, tech.id, office.faction), paint, complex(*frame.center), ICON
    )
    upper, lower = (FRect(inside.left, inside.centery + y, inside.width, 16) for y in (-17, 2))
    status = (
        "KNOWN"
        if known
        else f"NO. {science.plan.index(tech.id) + 1}"
        if planned
        else f"{tech.cost:,}"
    )
    width = canvas.write(
        status, upper, CAPTION, GOOD if known else ACCENT if ready or planned else MUTED, RIGHT
    )
    canvas.write(
        tech.name, split_right(upper, width)[0], BODY, GOOD if known else INK if ready else MUTED
    )
    canvas.write(office.fresh(_brings, tech.id), lower, SMALL, MUTED)


def _brings(world: World, tech: str) -> str:
    content = world.resource(Content)
    return ", ".join(name for name, _ in unlocks(content, content.techs[tech]))


def _drawing(world: World, tech: str, faction: int) -> str:
    content = world.resource(Content)
    drawings = [f"hulls/{hull.id}" for hull in content.hulls.values() if hull.tech == tech]
    for module in (module for module in content.modules.values() if module.tech == tech):
        drawings.append(f"modules/{module.icon or ('turret' if module.gun else 'shield')}")
    drawings += ["hulls/habitat" for planet in content.planets.values() if planet.tech == tech]
    return next(iter(drawings), f"emblems/{world.resource(Relations).banners[faction].id}")


def _tip(office: Office, tech: Tech, steps: list[str], science: Science, rate: Sum) -> list[Line]:
    techs = office.content.techs
    lines: list[Line] = [tech.name]
    lines += [
        f"{name}: {blurb}" if blurb else name for name, blurb in unlocks(office.content, tech)
    ]
    if steps[:-1]:
        lines.append("First: " + ", ".join(techs[step].name for step in steps[:-1]))
    if steps:
        points = sum(techs[step].cost for step in steps) - science.points
        lines += [
            ("Time at this rate", _time_for(points, rate)),
            "Click to study it; Shift queues it.",
        ]
    return lines
