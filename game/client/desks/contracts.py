"""The contracts that are on offer."""

from pygame import FRect

from game.client.desks.office import Office
from game.client.touch.wording import worded
from game.client.ui.canvas import RIGHT
from game.client.ui.formats import clock_time, credits_of
from game.client.ui.layout import Stack, across
from game.client.ui.theme import INK, MUTED, SMALL, WARNING
from game.ecs import Entity
from game.sim.clock import now
from game.sim.contracts.components import Contract, Kind
from game.sim.factions import owned
from game.sim.motion.components import Position
from game.sim.sensors.rules import can_see
from game.sim.words import say, tr

CONTRACT_ROW = 58


def draw_contracts(office: Office, contracts: Stack) -> None:
    widgets = office.widgets
    widgets.heading(contracts, tr("Contracts"), tr("any ship can earn them"))
    ours = [each for _, each in owned(office.world, office.faction, Contract)]
    if not ours:
        widgets.paragraph(
            contracts, tr("None. They come of shortages, pirates and unexplored borders.")
        )
    widgets.reveal("contracts", [str(contract.task) for contract in ours])
    for contract, row in widgets.rows("contracts", contracts.rest, ours, CONTRACT_ROW):
        _draw_contract(office, row, contract)


def _draw_contract(office: Office, row: FRect, contract: Contract) -> None:
    canvas, stack = office.canvas, Stack(row.inflate(-14, -4))
    left = clock_time(contract.ends_at - now(office.world))
    cause = str(contract.cause)
    if contract.kind == Kind.DELIVER:
        left = tr("{units} to go; {time}", units=contract.units, time=left)
        if isinstance(asked := contract.task.values.get("units"), int) and contract.units > asked:
            cause = tr("Your ships took more away")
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
    canvas.write(cause, stack.row(18, 0), SMALL, MUTED)
    reward, time = across(stack.row(18, 0), 1, 2)
    canvas.write(credits_of(contract.reward), reward, SMALL, WARNING)
    canvas.write(left, time, SMALL, MUTED, RIGHT)


def whereabouts(office: Office, ship: Entity) -> complex | None:
    in_sight = ship and can_see(office.world, office.faction, ship)
    return office.world.get(ship, Position.xy) if in_sight else None
