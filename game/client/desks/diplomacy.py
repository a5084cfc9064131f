"""The diplomacy desk: what each empire thinks of the player, and why."""

from pygame import FRect

from game.client.desks.office import Office
from game.client.ui.canvas import LEFT, RIGHT
from game.client.ui.formats import clock_time
from game.client.ui.layout import Stack, cells, panes, split_left
from game.client.ui.theme import ACCENT, CAPTION, DANGER, GOOD, HEADING, INK, MUTED, SMALL, WARNING
from game.client.ui.tooltips import Warn, colour_of_figure, signed
from game.sim.clock import now
from game.sim.diplomacy.components import Standing, Standings
from game.sim.diplomacy.opinion import NEEDED, WARLIKE, might_of, might_seen, opinion, systems_seen
from game.sim.diplomacy.orders import ASKING_AGAIN, Answer, DeclareWar, Gift, Propose, Surrender
from game.sim.factions import Treaty, name_of
from game.sim.orders import Order
from game.sim.victory.components import Outcome
from game.sim.words import named, numeral, say, tr

ROW, BUTTON, GIFT = 52, 30, 500
LOWEST, HIGHEST = -70, 100  # the ends of the scale of opinion
TREATIES = {
    Treaty.WAR: say("War"),
    Treaty.PEACE: say("Peace"),
    Treaty.TRADE: say("Trade pact"),
    Treaty.ALLIANCE: say("Alliance"),
}
MARKS = {
    Treaty.WAR: say("MAY ATTACK"),
    Treaty.PEACE: say("PEACE"),
    Treaty.TRADE: say("TRADE PACT"),
    Treaty.ALLIANCE: say("ALLIANCE"),
}
PROPOSALS = {
    Treaty.PEACE: say("Propose peace"),
    Treaty.TRADE: say("Propose trade pact"),
    Treaty.ALLIANCE: say("Propose alliance"),
}
OFFERS = {
    Treaty.PEACE: say("They offer: peace."),
    Treaty.TRADE: say("They offer: trade pact."),
    Treaty.ALLIANCE: say("They offer: alliance."),
}
COLOURS = {Treaty.WAR: DANGER, Treaty.PEACE: INK, Treaty.TRADE: ACCENT, Treaty.ALLIANCE: GOOD}
MEANINGS = {
    Treaty.PEACE: say("The fighting stops, and a truce keeps it stopped for a while."),
    Treaty.TRADE: say("Your ships may use each other's ports, paying a tariff to the host."),
    Treaty.ALLIANCE: say("You share sensors and charts, and defend each other."),
}


def draw(office: Office, box: FRect) -> None:
    widgets, standings, us = office.widgets, office.world.resource(Standings), office.faction
    if office.canvas.is_handheld:
        left, right = cells(box, 2)
        with widgets.pane("empires", left) as stack:
            _draw_opinion(office, stack, chosen := _choose(office, stack))
    else:
        first, middle, right = panes(box, 0.9, 1.45, 1.4)
        chosen = _choose(office, widgets.section(first))
        _draw_opinion(office, widgets.section(middle), chosen)
    with widgets.pane(("deeds", chosen), right) as stack:
        if chosen is not None:
            _draw_deeds(office, stack, chosen, standings[us, chosen])


def _choose(office: Office, listing: Stack) -> int | None:
    widgets, standings, us = office.widgets, office.world.resource(Standings), office.faction
    others = [side for side in office.world.resource(Outcome).contenders if side != us]
    met = [side for side in others if (us, side) in standings]
    chosen = office.subject if office.subject in met else next(iter(met), None)
    for other in others:
        row, name = listing.row(ROW, 3), named(name_of(office.world, other))
        if other not in met:
            fallen = other not in office.relations.empires
            words = (name, tr("Fallen")) if fallen else (tr("An unknown empire"), tr("Not met yet"))
            widgets.entry(row.inflate(-16, 0), *words, colour=MUTED)
            continue
        if widgets.pick(name, row, chosen=other == chosen):
            office.subjects["diplomacy"] = other
        treaty = office.relations.treaties[us, other]
        status, art = str(TREATIES[treaty]), office.emblem(other)
        if standings[us, other].offer:
            status = tr("{treaty}; an offer waits", treaty=status)
        widgets.entry(row.inflate(-12, -12), name, status, art=art, detail_colour=COLOURS[treaty])
    return chosen


def _draw_opinion(office: Office, stack: Stack, other: int | None) -> None:
    if other is None:
        words = tr("You have met no other empire. Your scouts will find them.")
        office.widgets.paragraph(stack, words)
        return
    widgets, canvas, temperament = (
        office.widgets,
        office.canvas,
        office.relations.temperament(other),
    )
    emblem, title = split_left(stack.row(34), 34)
    canvas.sprite(*office.emblem(other), complex(*emblem.center), 34)
    canvas.write(named(name_of(office.world, other)), title, HEADING, office.view.colour(other))
    widgets.paragraph(stack, f"{named(temperament.name)}. {named(temperament.motto)}")
    view = office.fresh(opinion, other, office.faction)
    row, total = widgets.heading(stack, tr("What they think of you")), signed(view.total)
    canvas.write(total, row, HEADING, colour_of_figure(total), RIGHT)
    _draw_scale(office, stack.row(44), view.total, office.relations.at_war(office.faction, other))
    for (cause, amount), row in widgets.rows("causes", stack.rest, view.items, 17, to_read=True):
        figure = signed(amount)
        canvas.write(str(cause), row, SMALL, INK)
        canvas.write(figure, row, SMALL, colour_of_figure(figure), RIGHT)


def _draw_scale(office: Office, box: FRect, view: float, at_war: bool) -> None:
    """Where their opinion stands, against what each treaty takes."""
    canvas, bar = office.canvas, FRect(box.left, box.centery - 2, box.width, 4)
    marks = {Treaty.PEACE: NEEDED[Treaty.PEACE]} if at_war else {Treaty.WAR: WARLIKE, **NEEDED}

    def place(amount: float) -> complex:
        share = (max(LOWEST, min(amount, HIGHEST)) - LOWEST) / (HIGHEST - LOWEST)
        return complex(bar.left + bar.width * share, bar.centery)

    canvas.fill(bar, DANGER, 0.6)
    for treaty, least in marks.items():
        at = place(least)
        colour = MUTED if treaty == Treaty.WAR else COLOURS[treaty]
        canvas.fill(FRect(at.real, bar.top, bar.right - at.real, bar.height), colour)
        side, words = (
            (14j, -14j)[treaty % 2],
            f"{MARKS[treaty]} {least:+}",
        )
        canvas.text(
            words, at + side, CAPTION, COLOURS[treaty], RIGHT if treaty == Treaty.WAR else LEFT
        )
    canvas.shape("diamond", place(view), 15, WARNING)
    rule = tr(
        "They sign at a treaty's mark. At {opinion} or less they may attack, if stronger.",
        opinion=WARLIKE,
    )
    office.widgets.tip(box, [rule])


def _draw_deeds(office: Office, stack: Stack, other: int, standing: Standing) -> None:
    widgets, world, us = office.widgets, office.world, office.faction
    treaty, button = office.relations.treaties[us, other], widgets.touchable(BUTTON)
    widgets.heading(
        stack, str(TREATIES[treaty]), tr("since {time}", time=clock_time(standing.since))
    )
    if (truce := standing.truce_until - now(world)) > 0:
        widgets.fact(stack, tr("The truce ends in"), clock_time(truce))
    theirs = office.fresh(might_seen, us, other)
    widgets.fact(stack, tr("Their systems, as seen"), str(len(systems_seen(world, us, other))))
    widgets.fact(
        stack, tr("Their strength, as seen"), numeral(theirs) if theirs > 1 else tr("none")
    )
    widgets.fact(stack, tr("Your strength"), numeral(office.fresh(might_of, us)))
    for third in office.relations.empires:
        terms = office.relations.treaties[other, third]
        if third not in (us, other) and terms != Treaty.PEACE:
            words = tr("They and the {faction}", faction=name_of(world, third))
            widgets.fact(stack, words, str(TREATIES[terms]))
    stack.row(0)
    if world.resource(Standings)[other, us].offer:
        widgets.paragraph(stack, tr("They will answer shortly, while the game runs."), ACCENT)
    elif standing.since < standing.asked_at > now(world) - ASKING_AGAIN and not standing.offer:
        widgets.paragraph(stack, tr("They declined."), WARNING)
    if offer := standing.offer:
        words = tr("They demand your surrender.")
        if offer.treaty is not None:
            words = f"{OFFERS[offer.treaty]} {MEANINGS[offer.treaty]}"
        widgets.paragraph(stack, words, WARNING)
        yes, no = cells(stack.row(button), 2)
        office.order(tr("Accept"), yes, Answer(other, accept=True))
        office.order(tr("Decline"), no, Answer(other, accept=False))
    elif treaty < Treaty.ALLIANCE:
        step = Treaty(treaty + 1)
        short = NEEDED[step] - office.fresh(opinion, other, us).total
        odds = (
            Warn(tr("They would decline: {points:.0f} too low", points=short))
            if short > 0
            else tr("They would accept.")
        )
        tip = [str(MEANINGS[step]), odds]
        office.order(str(PROPOSALS[step]), stack.row(button), Propose(other, step), tip=tip)
    office.order(
        tr("Give {credits:,} cr", credits=GIFT),
        stack.row(button),
        Gift(other, GIFT),
        tip=[tr("It raises their opinion for a time.")],
    )
    if treaty == Treaty.WAR:
        tip = [
            tr(
                "They yield once they have lost systems to you, "
                "and have far fewer, and far less fleet."
            )
        ]
        office.order(tr("Demand surrender"), stack.row(button), Propose(other, None), tip=tip)
        _confirmed(
            office, stack.foot(button), tr("Surrender"), Surrender(other), tr("You lose the match.")
        )
    else:
        _confirmed(
            office,
            stack.foot(button),
            tr("Declare war"),
            DeclareWar(other),
            tr("Their allies will join them."),
        )


def _confirmed(office: Office, box: FRect, label: str, order: Order, warning: str) -> None:
    office.widgets.tip(box, [warning])
    if office.why_not(order):
        office.order(label, box, order)
    elif office.widgets.confirm(label, box, small=True):
        office.give(order)
