"""The research desk: every technology, by branch, and what each brings."""

from pygame import FRect

from game.client.desks.office import Office
from game.client.input import Action
from game.client.touch.wording import worded
from game.client.ui.blurbs import unlocks
from game.client.ui.canvas import RIGHT
from game.client.ui.folding import folded, write_folded
from game.client.ui.formats import clock_time, explained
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
from game.sim.words import Sum, named, numeral, say, tr

HEADER, SHORTEST_CARD, TALLEST_CARD, ICON = 36, 38, 72, 34
HANDHELD_CARD, QUEUE_WIDTH, QUEUEING = 52, 84, "queueing"
TALL_CARD = 48  # has room for a second line beneath the name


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


def steps_to(content: Content, science: Science, goal: str) -> list[str]:
    """The cheapest that can be studied comes first, so that a far goal pays on the way."""
    left = [content.techs[tech] for tech in way_to(content, science.known, goal)]
    steps: list[str] = []
    while ready := [tech for tech in left if {*tech.needs} <= {*science.known, *steps}]:
        left.remove(cheapest := min(ready, key=lambda tech: tech.cost))
        steps.append(cheapest.id)
    return steps


def draw(office: Office, box: FRect) -> None:
    widgets, science = office.widgets, office.world.resource(Sciences)[office.faction]
    stack, rate = widgets.section(box), office.fresh(research_rate, office.faction)
    header = stack.row(widgets.touchable(HEADER))
    if office.canvas.is_handheld:  # it stands for Shift
        header, button = split_right(header, QUEUE_WIDTH)
        widgets.tip(button, [tr("While this is lit, a tap adds to the plan")])
        if widgets.button(tr("Queue up"), button, lit=office.page == QUEUEING, small=True):
            office.page = "" if office.page == QUEUEING else QUEUEING
    _draw_progress(office, header, science, rate)
    with widgets.scrolling("research", stack.rest) as column:
        _draw_branches(office, column, science, rate)


def _draw_branches(office: Office, stack: Stack, science: Science, rate: Sum) -> None:
    branches: dict[str, list[Tech]] = {}
    for tech in office.content.techs.values():
        branches.setdefault(tech.branch, []).append(tech)
    bands, longest = [stack.rest], max(map(len, branches.values()))
    if office.canvas.is_handheld:
        bands = [stack.row(HEADER + longest * (HANDHELD_CARD + 4)) for _ in range(2)]
    elif office.canvas.is_tall:
        bands = [stack.row(stack.rest.height / 2), stack.rest]
    columns = [cell for band in bands for cell in cells(band, -(-len(branches) // len(bands)))]
    cards: dict[str, FRect] = {}
    for (branch, techs), cell in zip(branches.items(), columns, strict=False):
        column = Stack(cell)
        office.widgets.heading(column, named(branch))
        height = min((column.rest.height + 4) / longest - 4, TALLEST_CARD)
        office.widgets.reveal(branch, [named(tech.name) for tech in techs])
        rows = office.widgets.rows(branch, column.rest, techs, max(height, SHORTEST_CARD))
        cards |= {tech.id: card for tech, card in rows}
    pointed = next((tech for tech, card in cards.items() if office.widgets.hovering(card)), None)
    steps = steps_to(office.content, science, pointed) if pointed else []
    for tech_id, card in cards.items():
        _draw_card(office, card, office.content.techs[tech_id], science)
        if tech_id in steps[:-1]:
            office.canvas.outline(card, WARNING)
    if pointed:
        office.widgets.tip(
            cards[pointed], _tip(office, office.content.techs[pointed], steps, science, rate)
        )


def _time_for(points: float, rate: Sum) -> str:
    return clock_time(ticks(60 * points / rate.total)) if rate.total else tr("never")


def _draw_progress(office: Office, row: FRect, science: Science, rate: Sum) -> None:
    stack, canvas = Stack(row), office.canvas
    words, figure = across(stack.row(22), 3, 1.3)
    canvas.write(
        tr("{points:,.0f} points a minute", points=rate.total), figure, SMALL, ACCENT, RIGHT
    )
    office.widgets.tip(figure, itemised(tr("Points a minute"), rate))
    if not science.plan:
        canvas.write(
            tr("Choose a technology. {points:,.0f} points are saved up", points=science.points),
            words,
            STRONG,
            WARNING,
        )
        return
    tech = office.content.techs[science.plan[0]]
    left = _time_for(tech.cost - science.points, rate)
    canvas.write(tr("Studying {tech}: {time} to go", tech=tech.name, time=left), words, STRONG)
    office.widgets.bar(stack.row(6), science.points / tech.cost, ACCENT)


def _draw_card(office: Office, card: FRect, tech: Tech, science: Science) -> None:
    canvas, widgets = office.canvas, office.widgets
    known, planned = tech.id in science.known, tech.id in science.plan
    ready = all(need in science.known for need in tech.needs)
    if widgets.pick(named(tech.name), card, chosen=planned):
        queued = widgets.keys.held(Action.BOOST) or office.page == QUEUEING
        for number, step in enumerate(steps_to(office.content, science, tech.id) or [tech.id]):
            office.give(Study(step, queued or number > 0))
    if known or ready:
        canvas.fill(FRect(card.left, card.top, 3, card.height), GOOD if known else ACCENT)
    frame, inside = split_left(card.inflate(-18, 0), ICON)
    paint = office.colour if known or ready else FAINT
    canvas.sprite(
        office.fresh(_drawing, tech.id, office.faction), paint, complex(*frame.center), ICON
    )
    brings = office.fresh(_brings, tech.id)
    rows = min(len(folded(canvas, brings, inside.width)), 2) if card.height >= TALL_CARD else 1
    upper = FRect(inside.left, inside.centery - (24 if rows > 1 else 17), inside.width, 16)
    lower = FRect(inside.left, inside.centery + (-7 if rows > 1 else 2), inside.width, 16 * rows)
    status = (
        tr("KNOWN")
        if known
        else tr("NO. {number}", number=science.plan.index(tech.id) + 1)
        if planned
        else numeral(tech.cost)
    )
    width = canvas.write(
        status, upper, CAPTION, GOOD if known else ACCENT if ready or planned else MUTED, RIGHT
    )
    canvas.write(
        named(tech.name),
        split_right(upper, width)[0],
        BODY,
        GOOD if known else INK if ready else MUTED,
    )
    write_folded(canvas, brings, lower, MUTED, most=rows)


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
    lines: list[Line] = [named(tech.name)]
    lines += [
        explained(name, blurb) if blurb else name for name, blurb in unlocks(office.content, tech)
    ]
    if steps[:-1]:
        first = ", ".join(named(techs[step].name) for step in steps[:-1])
        lines.append(tr("First: {techs}", techs=first))
    if steps:
        points = sum(techs[step].cost for step in steps) - science.points
        lines += [
            (tr("Time at this rate"), _time_for(points, rate)),
            worded(office.widgets.keys, say("Click to study it; Shift queues it.")),
        ]
    return lines
