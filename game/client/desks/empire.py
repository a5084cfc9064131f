"""The empire desk: the budget, the ways to win, the governors and the contracts."""

from pygame import FRect

from game.client.desks.alerts import Alerts
from game.client.desks.office import Office
from game.client.desks.standing import draw_victories
from game.client.touch.wording import worded
from game.client.ui.canvas import RIGHT
from game.client.ui.formats import capitalised, clock_time, credits_of, explained
from game.client.ui.forms import HEADER, ROW_GAP
from game.client.ui.layout import Stack, across, cells, panes, split_right
from game.client.ui.theme import GAP, INK, MUTED, SMALL, WARNING
from game.client.ui.tooltips import Line, signed
from game.ecs import Entity
from game.sim.clock import now
from game.sim.contracts.components import Contract, Kind
from game.sim.factions import owned
from game.sim.finance.budget import (
    CIVILIAN_RATE,
    SPRAWL_A_SHIP,
    SPRAWL_A_SYSTEM,
    WARSHIP_RATE,
    Budget,
    budget_of,
)
from game.sim.finance.components import Treasuries
from game.sim.finance.rules import Cause, a_minute
from game.sim.fleets.components import Squadron
from game.sim.governors import Delegate, Duty, Governors
from game.sim.motion.components import Position
from game.sim.pilots.orders import ResumeDuty
from game.sim.sensors.rules import can_see
from game.sim.words import named, numeral, say, tr

DUTY_ROW, CONTRACT_ROW = 46, 58
NEWS_ROOM = 90
DUTIES = {
    Duty.EXPANSION: say("Scouts, outposts, colonies"),
    Duty.CONSTRUCTION: say("Modules for stations"),
    Duty.MINING: say("Builds miners as needed"),
    Duty.HAULAGE: say("Builds traders as needed"),
    Duty.RESEARCH: say("Chooses technologies"),
    Duty.DEFENCE: say("Builds and leads fleets"),
    Duty.DIPLOMACY: say("Treaties, war and peace"),
}


def budget_lines(budget: Budget) -> list[tuple[str, str]]:
    return [
        (tr("Credits a minute"), signed(budget.net)),
        (tr("Tax"), signed(budget.tax)),
        (tr("Mining and trade"), signed(budget.trade)),
        (tr("Contracts"), signed(budget.contracts)),
        (tr("Warships' upkeep"), signed(-budget.warships * budget.markup)),
        (tr("Other upkeep"), signed(-budget.civilians * budget.markup)),
    ]


def draw(alerts: Alerts, office: Office, box: FRect) -> None:
    widgets = office.widgets
    if office.canvas.is_handheld:
        _draw_in_two_columns(alerts, office, box)
        return
    figures, governors, contracts = (widgets.section(pane) for pane in panes(box, 1, 1.1, 1.15))
    if office.canvas.is_tall:
        budget, victories = (Stack(half) for half in across(figures.rest, 1, 1, gap=16))
    else:
        budget = victories = figures
    _draw_budget(office, budget)
    widgets.heading(victories, tr("Ways to win"))
    draw_victories(office, victories, in_full=True)
    if figures.rest.height > NEWS_ROOM and not office.canvas.is_tall:
        figures.row(4)
        widgets.heading(figures, tr("News"))
        alerts.draw_log(figures.rest)
    _draw_governors(office, governors)
    _draw_contracts(office, contracts)


def _draw_in_two_columns(alerts: Alerts, office: Office, box: FRect) -> None:
    widgets, (left, right) = office.widgets, cells(box, 2)
    with widgets.pane("figures", left) as stack:
        _draw_budget(office, stack)
        widgets.heading(stack, tr("Ways to win"))
        draw_victories(office, stack, in_full=True)
        widgets.heading(stack, tr("News"))
        alerts.draw_log(stack.rest)
    with widgets.pane("duties", right) as stack:
        _draw_governors(office, Stack(stack.row(HEADER + GAP + len(DUTIES) * (DUTY_ROW + ROW_GAP))))
        _draw_contracts(office, stack)


def _draw_contracts(office: Office, contracts: Stack) -> None:
    widgets = office.widgets
    widgets.heading(contracts, tr("Contracts"), tr("any ship can earn them"))
    ours = [each for _, each in owned(office.world, office.faction, Contract)]
    if not ours:
        widgets.paragraph(
            contracts, tr("None. They come of shortages, pirates and unexplored borders.")
        )
    for contract, row in widgets.rows("contracts", contracts.rest, ours, CONTRACT_ROW):
        _draw_contract(office, row, contract)


def _draw_budget(office: Office, stack: Stack) -> None:
    widgets, budget = office.widgets, office.fresh(budget_of, office.faction)
    widgets.heading(stack, tr("Budget"))
    formula: list[Line] = [
        tr(
            "A minute: {warships:.0%} of a warship's price, {others:.0%} of any other.",
            warships=WARSHIP_RATE,
            others=CIVILIAN_RATE,
        ),
        (tr("Warships"), numeral(budget.warships)),
        (tr("Other ships, and modules"), numeral(budget.civilians)),
        (
            tr(
                "{count} {count:ship|ships}, at {share:.1%} each",
                count=budget.ships,
                share=SPRAWL_A_SHIP,
            ),
            numeral(budget.ships * SPRAWL_A_SHIP, "+.0%"),
        ),
        (
            tr(
                "{count} {count:system|systems}, at {share:.1%} each",
                count=budget.systems,
                share=SPRAWL_A_SYSTEM,
            ),
            numeral(budget.systems * SPRAWL_A_SYSTEM, "+.0%"),
        ),
        (tr("Savings"), numeral(budget.savings, "+.0%")),
        tr("Deep in debt, crews scuttle their warships."),
    ]
    net, *earnings, warships, others = budget_lines(budget)
    for line in earnings:
        widgets.fact(stack, *line)
    for line in (
        warships,
        others,
        (tr("Size multiplies upkeep by"), numeral(budget.sprawl, ".2f")),
    ):
        widgets.tip(widgets.fact(stack, *line), formula)
    widgets.fact(stack, *net, INK)
    spent = a_minute(office.world.resource(Treasuries)[office.faction], Cause.CONSTRUCTION)
    widgets.fact(stack, tr("Orders, yours and governors'"), signed(spent))
    stack.row(4)


def _draw_governors(office: Office, stack: Stack) -> None:
    widgets, governed = office.widgets, office.world.resource(Governors)[office.faction]
    widgets.heading(stack, tr("Who decides"), tr("governors spend your credits"))
    for duty, row in widgets.rows("duties", stack.rest, list(DUTIES), DUTY_ROW):
        words, button = split_right(row, 84)
        title = capitalised(named(duty))
        widgets.entry(words, title, str(DUTIES[duty]))
        label = tr("Governor" if governed[duty] else "You")
        if widgets.button(
            label,
            button.inflate(0, -10),
            lit=governed[duty],
            small=True,
            name=explained(title, label),
        ):
            office.give(Delegate(duty, not governed[duty]))
            fleets = owned(office.world, office.faction, Squadron)
            if duty == Duty.DEFENCE and governed[duty] and fleets:  # or it would leave them be
                office.give(ResumeDuty(tuple(fleet.ships[0] for _, fleet in fleets)))


def _draw_contract(office: Office, row: FRect, contract: Contract) -> None:
    canvas, stack = office.canvas, Stack(row.inflate(-14, -4))
    left = clock_time(contract.ends_at - now(office.world))
    if contract.kind == Kind.DELIVER:
        left = tr("{units} to go; {time}", units=contract.units, time=left)
    office.widgets.tip(
        row,
        [
            str(contract.task),
            str(contract.cause),
            worded(office.widgets.keys, say("Click to fly there")),
        ],
    )
    if office.widgets.pick(str(contract.task), row):
        office.bridge.fly_to(whereabouts(office, contract.subject) or contract.at)
    canvas.write(str(contract.task), stack.row(18, 0), SMALL, INK)
    canvas.write(str(contract.cause), stack.row(18, 0), SMALL, MUTED)
    reward, time = across(stack.row(18, 0), 1, 2)
    canvas.write(credits_of(contract.reward), reward, SMALL, WARNING)
    canvas.write(left, time, SMALL, MUTED, RIGHT)


def whereabouts(office: Office, ship: Entity) -> complex | None:
    in_sight = ship and can_see(office.world, office.faction, ship)
    return office.world.get(ship, Position.xy) if in_sight else None
