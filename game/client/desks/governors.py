"""Which duties the governors have, and what they may not spend."""

from game.client.desks.office import Office
from game.client.ui.formats import capitalised, credits_of, explained
from game.client.ui.forms import HEADER, ROW_GAP
from game.client.ui.layout import Stack, split_right
from game.client.ui.theme import GAP
from game.sim.factions import owned
from game.sim.finance.components import Treasuries
from game.sim.fleets.components import Squadron
from game.sim.governors import Delegate, Duty, Governors, SetAside
from game.sim.pilots.orders import ResumeDuty
from game.sim.words import named, say, tr

DUTY_ROW, PURSE_ROW = 46, 28
SUMS = (0, 1000, 3000, 10_000)  # credits
DUTIES = {
    Duty.EXPANSION: say("Scouts, outposts, colonies"),
    Duty.CONSTRUCTION: say("Modules for stations"),
    Duty.MINING: say("Builds miners as needed"),
    Duty.HAULAGE: say("Builds traders as needed"),
    Duty.RESEARCH: say("Chooses technologies"),
    Duty.DEFENCE: say("Builds and leads fleets"),
    Duty.DIPLOMACY: say("Treaties, war and peace"),
}
HEIGHT = HEADER + GAP + len(DUTIES) * (DUTY_ROW + ROW_GAP)
PURSE_HEIGHT = HEADER + PURSE_ROW + 2 * GAP


def draw_governors(office: Office, stack: Stack) -> None:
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


def draw_set_aside(office: Office, stack: Stack) -> None:
    widgets, kept = office.widgets, office.world.resource(Treasuries)[office.faction].set_aside
    widgets.heading(stack, tr("Governors leave you"))
    row = stack.row(widgets.touchable(PURSE_ROW))
    widgets.tip(row, [tr("They spend only what you have beyond this.")])
    chosen = widgets.choice(row, {credits_of(credits): credits for credits in SUMS}, kept)
    if chosen is not None:
        office.give(SetAside(chosen))
