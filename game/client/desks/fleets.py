"""The fleets desk: every ship, what it is doing and why, by fleet or by trade."""

from typing import NamedTuple

from pygame import FRect

from game.client.desks.office import Office
from game.client.hud.cards import hull_colour
from game.client.hud.fleet import strength_of
from game.client.ui.folding import write_folded
from game.client.ui.formats import capitalised, design_name, explained
from game.client.ui.layout import Stack, across, cells, panes, split_left, split_right
from game.client.ui.theme import HEADING, MUTED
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
from game.sim.words import named, place_name, say, tr

ROW, BUTTON, TITLE = 40, 28, 20
FOLD = 14  # more, on a narrow screen, where a ship's reason takes two lines
GUARDS = "station defence"
TRADES = {
    GUARDS: say("Guards"),
    "miner": say("Miners"),
    "trader": say("Traders"),
    "builder": say("Builders"),
    "scout": say("Scouts"),
}
CHANGES = {
    GUARDS: say("Be warship"),
    "miner": say("Be miner"),
    "trader": say("Be trader"),
    "builder": say("Be builder"),
    "scout": say("Be scout"),
}
STANCES = {
    Stance.CAUTIOUS: say("Keeps close, leaves to repair early, and breaks off when outgunned."),
    Stance.STEADY: say("Fights what comes near, and leaves to repair when badly hurt."),
    Stance.AGGRESSIVE: say("Chases further, and fights to the death."),
}


class Group(NamedTuple):
    key: str  # the same in every language
    name: str
    ships: tuple[Entity, ...]
    fleet: Entity = NOBODY


def groups_of(world: World, faction: int) -> list[Group]:
    fleets = owned(world, faction, Squadron)
    enlisted = {ship for _, fleet in fleets for ship in fleet.ships}
    trades: dict[str, list[Entity]] = {role: [] for role in TRADES}
    for ship, job in owned(world, faction, Job):
        if world.get(ship, Engine.thrust) and ship not in enlisted:
            own = callings(world.resource(Content), world.get(ship, Ship).design)
            is_a_mods = job.role not in CHANGES and job.role in own
            trades.setdefault(job.role if is_a_mods or job.role in TRADES else GUARDS, []).append(
                ship
            )
    return [
        *(
            Group(fleet.name, place_name(fleet.name), tuple(fleet.ships), entity)
            for entity, fleet in fleets
        ),
        *(
            Group(role, str(TRADES.get(role) or capitalised(role)), tuple(ships))
            for role, ships in trades.items()
            if ships
        ),
    ]


def draw(office: Office, box: FRect) -> None:
    widgets, view = office.widgets, office.view
    listing, detail = panes(box, 1, 2.8)
    groups = [
        group._replace(ships=ships)
        for group in office.fresh(groups_of, office.faction)
        if (ships := tuple(filter(view.is_ours, group.ships)))
    ]
    if not groups:
        widgets.paragraph(widgets.section(box), tr("You have no ships. Build some at a shipyard."))
        return
    chosen = next((group for group in groups if group.key == office.page), groups[0])
    with widgets.pane("fleets", listing) as stack:
        _list_groups(office, stack, groups, chosen)
    with widgets.pane(("fleet", chosen.key), detail) as stack:
        _draw_group(office, stack, chosen, [group for group in groups if group.fleet])


def _list_groups(office: Office, stack: Stack, groups: list[Group], chosen: Group) -> None:
    widgets, view = office.widgets, office.view
    for group, row in widgets.rows("fleets", stack.rest, groups, ROW):
        if widgets.pick(group.name, row, chosen=group is chosen):
            office.page = group.key
        size = tr(
            "{count:,} {count:ship|ships} in {system}"
            if group.fleet
            else "{count:,} {count:ship|ships}",
            count=len(group.ships),
            system=office.place_of(group.ships[0]),
        )
        art = f"hulls/{view.hull_of(group.ships[0]).id}", office.colour
        widgets.entry(row.inflate(-6, -2), group.name, size, art=art)


def _draw_group(office: Office, stack: Stack, group: Group, fleets: list[Group]) -> None:
    widgets, ships = office.widgets, group.ships
    title, stances = across(stack.row(widgets.touchable(BUTTON)), 1, 1)
    might = office.fresh(strength_of, ships)
    strong = tr("{fleet}, strength {strength:,.0f}", fleet=group.name, strength=might)
    office.canvas.write(strong if might else group.name, title, HEADING)
    present = office.world.get(ships[0], Job).stance
    for (stance, meaning), cell in zip(STANCES.items(), cells(stances, 3, 3), strict=True):
        widgets.tip(cell, [str(meaning)])
        if widgets.button(capitalised(named(stance)), cell, lit=stance == present, small=True):
            office.give(SetStance(ships, stance))
    look, resume, join, last = cells(stack.row(widgets.touchable(BUTTON), 10), 4)
    if widgets.button(tr("Select and look"), look, small=True):
        office.bridge.look_at(office.world.get(ships[0], Position.xy), ships)
    office.order(tr("Back to work"), resume, ResumeDuty(ships), tip=[tr("Drops their orders")])
    if group.fleet:
        office.order(tr("Disband"), last, Disband(group.fleet))
    elif might:
        office.order(
            tr("Form a fleet"), last, FormFleet(ships), tip=[tr("They will move and fight as one")]
        )
    others = [f for f in fleets if f.key != group.key and len(f.ships + ships) <= LARGEST_FLEET]
    for other in sorted(others, key=lambda fleet: -len(fleet.ships))[: bool(might)]:
        office.order(tr("Join {fleet}", fleet=other.name), join, FormFleet(ships, other.fleet))
    height = ROW + FOLD * office.canvas.is_narrow
    for ship, row in widgets.rows(f"ships of {group.key}", stack.rest, ships, height):
        _draw_ship(office, row, ship, flagship=bool(group.fleet) and ship == ships[0])


def _draw_ship(office: Office, row: FRect, ship: Entity, flagship: bool) -> None:
    world, widgets, name = office.world, office.widgets, office.view.name(ship)
    design, role = world.get(ship, Ship).design, world.get(ship, Job).role
    words, controls = split_right(row, 200)
    health, change, helm = across(controls.inflate(0, BUTTON - row.height), 2, 4, 2.4)
    reason = str(world.get(ship, Autonomous).decision.reason) if world.has(ship, Autonomous) else ""
    title = tr(
        "{ship}, {design}, flagship, in {system}" if flagship else "{ship}, {design}, in {system}",
        ship=name,
        design=design_name(design),
        system=office.place_of(ship),
    )
    frame, lines = split_left(words, ROW)
    office.canvas.sprite(f"hulls/{design.hull}", office.colour, complex(*frame.center), ROW - 4)
    stack = Stack(lines.inflate(0, -4))
    office.canvas.write(title, stack.row(TITLE, 0))
    write_folded(office.canvas, reason, stack.rest, MUTED, most=1 + office.canvas.is_narrow)
    widgets.tip(words, [title, reason])
    share = world.get(ship, Health.hull) / world.get(ship, Health.max_hull)
    widgets.bar(health.inflate(0, 5 - health.height), share, hull_colour(share))
    roles = callings(office.content, design)
    following = roles[(roles.index(role) + 1) % len(roles)] if role in roles else roles[0]
    change_to = CHANGES.get(following) or say("Be {role}", role=following.lower())
    label = tr("Detach") if role == "protect" else str(change_to)
    if following != role and not flagship:
        office.order(label, change, Assign((ship,), following), explained(label, name))
    office.order(tr("Fly"), helm, TakeHelm(ship), tr("Fly {ship}", ship=name))
