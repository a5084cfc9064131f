"""The fleets desk: every ship, what it is doing and why, by fleet or by trade."""

from typing import NamedTuple

from pygame import FRect

from game.client.desks.designer import ROLES, role_title
from game.client.desks.office import Office
from game.client.hud.cards import hull_colour
from game.client.hud.fleet import strength_of
from game.client.ui.formats import count_of
from game.client.ui.layout import Stack, across, cells, panes, split_right
from game.client.ui.theme import HEADING
from game.content.definitions import Content
from game.ecs import NOBODY, Entity, World
from game.sim.combat.components import Health
from game.sim.factions import owned
from game.sim.fleets.components import Squadron
from game.sim.fleets.orders import LARGEST_FLEET, Assign, Disband, FormFleet, SetStance
from game.sim.motion.components import Engine, Position
from game.sim.pilots.components import Autonomous, Job
from game.sim.pilots.decision import Stance
from game.sim.pilots.orders import ResumeDuty, TakeHelm
from game.sim.ships.components import Ship
from game.sim.ships.rules import callings

ROW, BUTTON = 40, 28
GUARDS = "Guards"
STANCES = {
    Stance.CAUTIOUS: "Keeps close, leaves to repair early, and breaks off when outgunned.",
    Stance.STEADY: "Fights what comes near, and leaves to repair when badly hurt.",
    Stance.AGGRESSIVE: "Chases further, and fights to the death.",
}


class Group(NamedTuple):
    name: str
    ships: tuple[Entity, ...]
    fleet: Entity = NOBODY


def groups_of(world: World, faction: int) -> list[Group]:
    fleets = owned(world, faction, Squadron)
    enlisted = {ship for _, fleet in fleets for ship in fleet.ships}
    trades: dict[str, list[Entity]] = {GUARDS: [], **{f"{role}s": [] for role in ROLES.values()}}
    for ship, job in owned(world, faction, Job):
        if world.get(ship, Engine.thrust) and ship not in enlisted:
            trade = ROLES.get(job.role, "Warship")
            group = GUARDS if trade == "Warship" else f"{trade}s"
            own = callings(world.resource(Content), world.get(ship, Ship).design)
            if job.role not in ROLES and job.role in own:  # a mod's
                group = role_title(job.role)
            trades.setdefault(group, []).append(ship)
    return [
        *(Group(fleet.name, tuple(fleet.ships), entity) for entity, fleet in fleets),
        *(Group(name, tuple(ships)) for name, ships in trades.items() if ships),
    ]


def draw(office: Office, box: FRect) -> None:
    widgets, view = office.widgets, office.view
    listing, detail = (widgets.section(pane) for pane in panes(box, 1, 2.8))
    groups = [
        group._replace(ships=ships)
        for group in office.fresh(groups_of, office.faction)
        if (ships := tuple(filter(view.is_ours, group.ships)))
    ]
    if not groups:
        widgets.paragraph(detail, "You have no ships. Build some at a shipyard.")
        return
    chosen = next((group for group in groups if group.name == office.page), groups[0])
    for group, row in widgets.rows("fleets", listing.rest, groups, ROW):
        if widgets.pick(group.name, row, chosen=group is chosen):
            office.page = group.name
        where = f" in {office.place_of(group.ships[0])}" * bool(group.fleet)
        art = f"hulls/{view.hull_of(group.ships[0]).id}", office.colour
        widgets.entry(
            row.inflate(-6, -2), group.name, count_of(len(group.ships), "ship") + where, art=art
        )
    _draw_group(office, detail, chosen, [group for group in groups if group.fleet])


def _draw_group(office: Office, stack: Stack, group: Group, fleets: list[Group]) -> None:
    widgets, ships = office.widgets, group.ships
    title, stances = across(stack.row(BUTTON), 1, 1)
    might = office.fresh(strength_of, ships)
    office.canvas.write(group.name + f", strength {might:,.0f}" * bool(might), title, HEADING)
    present = office.world.get(ships[0], Job).stance
    for (stance, meaning), cell in zip(STANCES.items(), cells(stances, 3, 3), strict=True):
        widgets.tip(cell, [meaning])
        if widgets.button(stance.capitalize(), cell, lit=stance == present, small=True):
            office.give(SetStance(ships, stance))
    look, resume, join, last = cells(stack.row(BUTTON, 10), 4)
    if widgets.button("Select and look", look, small=True):
        office.bridge.look_at(office.world.get(ships[0], Position.xy), ships)
    office.order("Back to work", resume, ResumeDuty(ships), tip=["Drops their orders"])
    if group.fleet:
        office.order("Disband", last, Disband(group.fleet))
    elif might:
        office.order(
            "Form a fleet", last, FormFleet(ships), tip=["They will move and fight as one"]
        )
    others = [f for f in fleets if f.name != group.name and len(f.ships + ships) <= LARGEST_FLEET]
    for other in sorted(others, key=lambda fleet: -len(fleet.ships))[: bool(might)]:
        office.order(f"Join {other.name}", join, FormFleet(ships, other.fleet))
    for ship, row in widgets.rows(f"ships of {group.name}", stack.rest, ships, ROW):
        _draw_ship(office, row, ship, flagship=bool(group.fleet) and ship == ships[0])


def _draw_ship(office: Office, row: FRect, ship: Entity, flagship: bool) -> None:
    world, widgets, name = office.world, office.widgets, office.view.name(ship)
    design, role = world.get(ship, Ship).design, world.get(ship, Job).role
    words, controls = split_right(row, 200)
    health, change, helm = across(controls.inflate(0, -12), 2, 4, 2.4)
    reason = str(world.get(ship, Autonomous).decision.reason) if world.has(ship, Autonomous) else ""
    title = f"{name}, {design.name}{', flagship' * flagship}, in {office.place_of(ship)}"
    widgets.entry(words, title, reason, art=(f"hulls/{design.hull}", office.colour))
    widgets.tip(words, [title, reason])
    share = world.get(ship, Health.hull) / world.get(ship, Health.max_hull)
    widgets.bar(health.inflate(0, 5 - health.height), share, hull_colour(share))
    roles = callings(office.content, design)
    following = roles[(roles.index(role) + 1) % len(roles)] if role in roles else roles[0]
    label = "Detach" if role == "protect" else f"Be {role_title(following).lower()}"
    if following != role and not flagship:
        office.order(label, change, Assign((ship,), following), f"{label}: {name}")
    office.order("Fly", helm, TakeHelm(ship), f"Fly {name}")
