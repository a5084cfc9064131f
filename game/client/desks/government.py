"""The bar across the top of an empire's match, and the desk that is open beneath it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.client.desks import diplomacy, empire, fleets, research, stations
from game.client.desks.adviser import Adviser
from game.client.desks.alerts import Alerts
from game.client.desks.designer import Designer
from game.client.desks.foreign_news import ForeignNews
from game.client.desks.galaxy import GalaxyDesk
from game.client.desks.news import News
from game.client.desks.office import Office
from game.client.desks.reinforcements import reinforce
from game.client.hud.command import choose_speed_by_touch, speeds
from game.client.input import Action
from game.client.ui.canvas import CENTRE, RIGHT
from game.client.ui.formats import clock_time, credits_of
from game.client.ui.layout import Stack, across, cells, split_left, split_right
from game.client.ui.theme import CAPTION, DANGER, GAP, MUTED, NIGHT, SMALL, STRONG, WARNING
from game.client.ui.tooltips import Warn, colour_of_figure, signed
from game.client.ui.widgets import FINGERTIP
from game.ecs import Entity
from game.sim.clock import now
from game.sim.diplomacy.components import Standings
from game.sim.factions import name_of
from game.sim.finance.budget import budget_of
from game.sim.finance.components import Treasuries
from game.sim.governors import Duty, Governors
from game.sim.research.components import Sciences
from game.sim.ships.events import Launched
from game.sim.words import say, tr

BAR, STRIP = 32, 26
PURSE_WIDTH, CLOCK_WIDTH = 150, 250
SLIM_PURSE = 78
WIDEST_DESK, TALLEST_DESK = 1300, 950
SYSTEM = "system"
TITLES = {
    SYSTEM: say("System"),
    "galaxy": say("Galaxy"),
    "empire": say("Empire"),
    "stations": say("Stations"),
    "design": say("Design"),
    "research": say("Research"),
    "fleets": say("Fleets"),
    "diplomacy": say("Diplomacy"),
}
KEYS = {
    "galaxy": Action.GALAXY,
    "empire": Action.EMPIRE,
    "stations": Action.STATIONS,
    "design": Action.DESIGN,
    "research": Action.RESEARCH,
    "fleets": Action.FLEETS,
    "diplomacy": Action.DIPLOMACY,
}


class Government:
    def __init__(self, office: Office) -> None:
        self.office, self.alerts, self.adviser = office, Alerts(office), Adviser(office)
        News(office, self.alerts)
        ForeignNews(office, self.alerts)
        self._launched: list[Entity] = []
        office.world.events.subscribe(Launched, lambda event: self._launched.append(event.ship))
        self._desks: dict[str, Callable[[Office, FRect], None]] = {
            "galaxy": GalaxyDesk().draw,
            "empire": partial(empire.draw, self.alerts),
            "stations": stations.draw,
            "design": Designer(office.content).draw,
            "research": research.draw,
            "fleets": fleets.draw,
            "diplomacy": diplomacy.draw,
        }

    @property
    def beneath_the_bar(self) -> FRect:
        canvas = self.office.canvas
        top = FINGERTIP + 2 if canvas.is_handheld else (BAR + GAP) * (1 + canvas.is_tall)
        return FRect(0, top, canvas.bounds.width, canvas.bounds.height - top)

    @property
    def beneath_the_guide(self) -> FRect:
        stack = Stack(self.beneath_the_bar)
        stack.row(self.office.headroom, 0)
        return stack.rest

    def begin_frame(self) -> None:
        self.office.begin_frame()
        while self._launched:
            reinforce(self.office, self._launched.pop(0))

    def draw_desk(self, dt: float) -> None:
        office, room = self.office, self.beneath_the_guide
        office.canvas.fill(office.canvas.bounds, NIGHT, 0.55)
        stack = Stack(room, GAP)
        if office.canvas.is_handheld:
            self.alerts.draw_ticker(stack, dt)
            self._desks[office.desk](office, stack.rest)
            return
        foot, is_tall = stack.foot(STRIP), office.canvas.is_tall
        strip, advice = (foot, foot) if is_tall else cells(foot, 2)
        stack.rest.height += (STRIP + GAP) * bool(office.headroom)  # no advice needs the strip
        desk = stack.rest.copy()
        if office.desk != "galaxy":
            desk.size = min(desk.width, WIDEST_DESK), min(desk.height, TALLEST_DESK)
            desk.midtop = stack.rest.midtop
        self._desks[office.desk](office, desk)
        has_news = self.alerts.draw_newest(strip, dt)
        if not (is_tall and has_news):  # a narrow screen has room for only one of them
            self.adviser.draw_in_a_line(advice, dt)

    def draw_bar(self, speed: int) -> tuple[int, bool, bool]:
        """Returns the speed, and whether the player asked to pause, and to leave the desk."""
        office, widgets = self.office, self.office.widgets
        ground = FRect(0, 0, office.canvas.bounds.width, self.beneath_the_bar.top)
        if office.canvas.is_handheld:
            return self._draw_bar_for_fingers(ground, speed)
        widgets.panel(ground)
        stack = Stack(ground.inflate(-GAP, -GAP))
        purse, rest = split_left(stack.row(BAR), PURSE_WIDTH)
        tabs, clock = split_right(rest, CLOCK_WIDTH)
        self._draw_purse(purse)
        leave = self._draw_tabs(stack.row(BAR) if office.canvas.is_tall else tabs)
        time, pace, menu = across(clock, 44, 150, 52, gap=3)
        office.canvas.write(clock_time(now(office.world)), time, SMALL, MUTED, CENTRE)
        chosen = widgets.choice(pace, speeds(), speed)
        pause = widgets.button(tr("Menu"), menu, small=True)
        return speed if chosen is None else chosen, pause, leave

    def _draw_bar_for_fingers(self, ground: FRect, speed: int) -> tuple[int, bool, bool]:
        office, widgets, canvas = self.office, self.office.widgets, self.office.canvas
        widgets.panel(ground)
        purse, rest = split_left(ground.inflate(-GAP, -2), SLIM_PURSE)
        tabs, clock = split_right(rest, 4 * (FINGERTIP + 2) + GAP)
        pace, menu = split_right(clock, FINGERTIP + 2)
        credits = office.world.resource(Treasuries)[office.faction].credits
        budget, stack = office.fresh(budget_of, office.faction), Stack(purse, 3)
        canvas.write(credits_of(credits), stack.row(21, 0), STRONG, WARNING)
        canvas.write(net := signed(budget.net), stack.rest, CAPTION, colour_of_figure(net))
        canvas.write(clock_time(now(office.world)), stack.rest, CAPTION, MUTED, RIGHT)
        widgets.tip(purse, empire.budget_lines(budget))
        leave, speed = self._draw_tabs(tabs), choose_speed_by_touch(widgets, pace, speed)
        return speed, widgets.button(tr("Menu"), menu, small=True), leave

    def _draw_purse(self, box: FRect) -> None:
        office, canvas = self.office, self.office.canvas
        credits = office.world.resource(Treasuries)[office.faction].credits
        budget = office.fresh(budget_of, office.faction)
        emblem, figures = split_left(box, 24)
        canvas.sprite(*office.emblem(office.faction), complex(*emblem.center), 24)
        net = signed(budget.net)
        width = canvas.write(net, figures, CAPTION, colour_of_figure(net), RIGHT)
        canvas.write(credits_of(credits), split_right(figures, width - GAP / 2)[0], STRONG, WARNING)
        office.widgets.tip(box, empire.budget_lines(budget))

    def _draw_tabs(self, row: FRect) -> bool:
        office, widgets, leave = self.office, self.office.widgets, False
        waiting, tabs = (
            self._waiting_on_the_player(),
            widgets.tabs(row, [*map(str, TITLES.values())]),
        )
        for desk, cell in zip((SYSTEM, *KEYS), tabs, strict=True):
            is_open = desk == (office.desk or SYSTEM)
            action, title = KEYS.get(desk), str(TITLES[desk])
            by_key = action is not None and widgets.keys.pressed(action)
            if not is_open:  # or it would linger over the desk that it has just opened
                widgets.tip(
                    cell, [widgets.with_key(title, action or Action.PAUSE), *waiting.get(desk, [])]
                )
            if widgets.button(title, cell, lit=is_open, small=True) or by_key:
                leave = desk == SYSTEM or (is_open and by_key)
                if not leave:
                    office.open(desk)
            if desk in waiting:
                colour = DANGER if isinstance(waiting[desk][0], Warn) else WARNING
                office.canvas.shape("disc", complex(*cell.topright) - 5 + 5j, 8, colour)
        return leave

    def _waiting_on_the_player(self) -> dict[str, list[str]]:
        office, waiting = self.office, {}
        science, standings = (
            office.world.resource(Sciences)[office.faction],
            office.world.resource(Standings),
        )
        governed = office.world.resource(Governors)[office.faction][Duty.RESEARCH]
        if not (science.plan or governed) and len(science.known) < len(office.content.techs):
            waiting["research"] = [tr("Nothing is being studied")]
        if any(each.offer for (holder, _), each in standings.items() if holder == office.faction):
            waiting["diplomacy"] = [tr("An offer awaits your answer")]
        for side in office.relations.empires:
            if office.relations.at_war(office.faction, side):
                war = Warn(tr("At war with the {faction}", faction=name_of(office.world, side)))
                waiting.setdefault("diplomacy", []).append(war)
        return waiting
