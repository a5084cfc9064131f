"""The HUD for fingers: slim things round the edges, and the thumbs' corners left free."""

from typing import NamedTuple

from pygame import FRect

from game.client.commander import Commander
from game.client.desks.dock import draw_dock
from game.client.desks.government import Government
from game.client.hud import cards, objectives, plates, radar, roster
from game.client.hud.command_bar import draw_command_bar
from game.client.input.bindings import PURPOSES
from game.client.input.touch_layout import IN_THE_DRAWER
from game.client.render.view import View
from game.client.touch.thumbs import right_thumb_zone, stick_home
from game.client.ui.forms import Forms
from game.client.ui.layout import Stack, cells, split_left, split_right
from game.client.ui.theme import GAP
from game.client.ui.widgets import FINGERTIP
from game.ecs import NOBODY, Entity
from game.sim.construction.components import Works
from game.sim.expeditions.rules import find_within_reach
from game.sim.orders import Order
from game.sim.pilots.rules import helm_of
from game.sim.words import tr

COLUMN, DOCK_WIDTH, RADAR_SIZE, WIDEST_FOOT, SHIPS_WIDTH = 226, 300, 84, 400, 76


class Drawn(NamedTuple):
    hint_room: FRect  # a hint stands on its top; none, if it has no width
    news_room: FRect
    helm: Entity
    order: Order | None
    speed: int
    pause: bool


class CompactHud:
    def __init__(
        self, widgets: Forms, view: View, commander: Commander, government: Government | None
    ) -> None:
        self._widgets, self._view = widgets, view
        self._commander, self._government = commander, government
        self._drawer_is_open = False

    def draw(self, room: FRect, target: Entity, chosen: Entity, speed: int, dt: float) -> Drawn:
        """`chosen` is a ship that the player has touched, to read about it."""
        widgets, view, bounds = self._widgets, self._view, self._widgets.canvas.bounds
        safe, ship, order = room.inflate(-2 * GAP, -2 * GAP), helm_of(view.world), None
        left, right = split_left(safe, COLUMN)[0], split_right(safe, COLUMN)[1]
        foot = Stack(safe).foot(FINGERTIP)
        if view.commanding:
            rest, ships = split_right(foot, SHIPS_WIDTH)
            order, speed = draw_command_bar(widgets, view, self._commander, rest, speed)
            left.height = right.height = foot.top - GAP - safe.top
        else:
            stick, buttons = stick_home(bounds), right_thumb_zone(bounds)
            left.height, right.height = stick.top - safe.top, buttons.top - GAP - safe.top
            foot.left, foot.width = stick.right + GAP, buttons.left - stick.right - 2 * GAP
            rest, ships = split_right(
                foot.inflate(min(WIDEST_FOOT - foot.width, 0), 0), SHIPS_WIDTH
            )
            if ship:
                plates.draw_own_plate(widgets, view, ship, rest)
        self._drawer_is_open ^= widgets.button(
            tr("Ships"), ships, lit=self._drawer_is_open, small=True
        )
        self._drawer_is_open &= not widgets.keys.stick
        widgets.panels.append(ships)
        pause = self._draw_left(left, right, dt)
        news = FRect(left.right + GAP, safe.top, right.left - left.right - 2 * GAP, 0)
        if self._drawer_is_open:
            return Drawn(FRect(), FRect(), self._draw_drawer(foot, ship), order, speed, pause)
        helm = self._draw_right(right, ship, target, chosen)
        news.width = min(news.width, right.left - GAP - news.left)
        return Drawn(foot, news, helm, order, speed, pause)

    def _draw_left(self, left: FRect, right: FRect, dt: float) -> bool:
        """In a fight the score takes the top of `right`. Returns whether Pause was pressed."""
        widgets, government = self._widgets, self._government
        if not government:
            objectives.draw_objectives(widgets, self._view, left)
            column = Stack(right)
            pause = plates.draw_score(widgets, self._view, column.row(FINGERTIP))
            right.update(column.rest)
            return pause
        if not self._drawer_is_open:
            column = Stack(left)
            government.adviser.draw_as_a_chip(column, dt)
            government.alerts.draw_column(column.rest, dt)
        return False

    def _draw_right(self, room: FRect, ship: Entity, target: Entity, chosen: Entity) -> Entity:
        """One thing at a time. Widens `room` for a market. Returns any ship asked for."""
        widgets, view, government = self._widgets, self._view, self._government
        if ship and find_within_reach(view.world):  # the offer to board it goes here
            return NOBODY
        dock = split_right(room, DOCK_WIDTH)[1]
        if not chosen and government and ship and draw_dock(government.office, ship, dock):
            room.update(dock)
        elif chosen:
            manageable = view.is_ours(chosen) and view.world.has(chosen, Works)
            pressed = plates.draw_details(widgets, view, chosen, room, manageable)
            if government and pressed == cards.MANAGE:
                government.office.open("stations", chosen)
            return chosen if pressed == cards.BOARD else NOBODY
        elif ship:
            size = min(RADAR_SIZE, room.height)
            plate, dial = split_right(FRect(room.topleft, (room.width, size)), size)
            radar.draw_radar(widgets, view, ship, dial)
            radar.draw_heading(widgets.canvas, view, ship, dial)
            if target:
                plates.draw_plate(widgets, view, target, Stack(plate).row(FINGERTIP))
        return NOBODY

    def _draw_drawer(self, foot: FRect, ship: Entity) -> Entity:
        """The fleet, and what is too seldom wanted to lie under a thumb."""
        widgets, view = self._widgets, self._view
        base = foot.inflate(min(WIDEST_FOOT - foot.width, 0), 0).move(0, -GAP)
        if ship:
            base.y -= FINGERTIP
            for action, cell in zip(IN_THE_DRAWER, cells(base, len(IN_THE_DRAWER)), strict=True):
                widgets.panels.append(cell)
                if widgets.button(str(PURPOSES[action]), cell, small=True):
                    widgets.keys.ask_for(action)
                    self._drawer_is_open = False
            base.y -= GAP
        marked = self._commander.selected if view.commanding else (ship,)
        if clicked := roster.draw_roster(widgets, view, marked, base).clicked:
            self._drawer_is_open = view.commanding and self._commander.adding
        if clicked and view.commanding:
            self._commander.select(clicked)
            return NOBODY
        return clicked
