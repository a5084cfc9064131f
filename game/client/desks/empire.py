"""The empire desk: the budget, the ways to win, the governors and the contracts."""

from pygame import FRect

from game.client.desks import governors
from game.client.desks.alerts import Alerts
from game.client.desks.contracts import draw_contracts
from game.client.desks.office import Office
from game.client.desks.standing import draw_victories
from game.client.ui.layout import Stack, across, cells, panes
from game.client.ui.theme import INK
from game.client.ui.tooltips import Line, signed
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
from game.sim.words import numeral, tr

NEWS_ROOM = 90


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
    figures, duties, contracts = (widgets.section(pane) for pane in panes(box, 1, 1.1, 1.15))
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
    room = min(governors.HEIGHT, duties.rest.height - governors.PURSE_HEIGHT)
    governors.draw_governors(office, Stack(duties.row(room)))
    governors.draw_set_aside(office, duties)
    draw_contracts(office, contracts)


def _draw_in_two_columns(alerts: Alerts, office: Office, box: FRect) -> None:
    widgets, (left, right) = office.widgets, cells(box, 2)
    with widgets.pane("figures", left) as stack:
        _draw_budget(office, stack)
        widgets.heading(stack, tr("Ways to win"))
        draw_victories(office, stack, in_full=True)
        widgets.heading(stack, tr("News"))
        alerts.draw_log(stack.rest)
    with widgets.pane("duties", right) as stack:
        governors.draw_governors(office, Stack(stack.row(governors.HEIGHT)))
        governors.draw_set_aside(office, stack)
        draw_contracts(office, stack)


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
