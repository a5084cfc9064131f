"""The HUD for a large screen: cards in the corners, and the fleet and radar along the foot."""

from functools import partial

from pygame import FRect

from game.client.commander import Commander
from game.client.desks.dock import draw_dock
from game.client.desks.government import Government
from game.client.hud import cards, command, objectives, plates, radar, roster
from game.client.hud.compact import Drawn
from game.client.hud.selection import Selection
from game.client.render.view import View
from game.client.ui.forms import Forms
from game.client.ui.layout import Stack
from game.client.ui.retained import CALM, Retained
from game.client.ui.theme import GAP, MARGIN, PAD
from game.ecs import NOBODY, Entity
from game.sim.construction.components import Works
from game.sim.orders import Order
from game.sim.pilots.rules import helm_of

CARD_WIDTH, RADAR_SIZE, SCORE_HEIGHT, DOCK_WIDTH = 250, 168, 40, 290
TALL_NOTICES = 290  # on a tall screen the top is full, so news goes below the cards


class FullHud:
    def __init__(
        self,
        widgets: Forms,
        view: View,
        commander: Commander,
        government: Government | None,
        selection: Selection,
    ) -> None:
        self._widgets, self._view, self._selection = widgets, view, selection
        self._commander, self._government = commander, government
        self._card, self._radar = Retained[object](widgets), Retained[object](widgets, CALM)
        self._corners = Retained[tuple[bool, Entity]](widgets, CALM)
        self._roster = Retained[roster.Strip](widgets, CALM)

    def draw(
        self,
        room: FRect,
        target: Entity,
        pointed_at: Entity,
        speed: int,
        dt: float,
        on_a_panel: bool,
    ) -> Drawn:
        widgets, view, ship = self._widgets, self._view, helm_of(self._view.world)
        safe = room.inflate(-2 * MARGIN, -2 * MARGIN + 12 * (room.top > 0))
        desk = FRect(
            safe.left, safe.bottom - command.PANEL_HEIGHT, CARD_WIDTH, command.PANEL_HEIGHT
        )
        order: Order | None = None
        if ship:
            self._card.draw(
                (ship, *safe),
                lambda _: cards.draw_own_ship(widgets, view, ship, safe.bottomleft, CARD_WIDTH),
            )
        elif view.commanding:
            order = command.draw_panel(widgets, view, self._commander, desk)
            row = Stack(desk, PAD).foot(command.BUTTON)
            if self._government:
                order = command.choose_formation(widgets, view, self._commander, row) or order
            else:
                speed = command.choose_speed(widgets, row, speed)
        base, strip = self._draw_foot(safe, ship)
        looked_at = strip.hovered or pointed_at
        shown = self._selection.update(looked_at, target, dt, on_a_panel)
        pause, boarded = self._corners.draw(
            (ship, shown, *safe), partial(self._draw_corners, safe, desk.top, ship, shown)
        )
        base.top = strip.top
        news = safe.move(0, TALL_NOTICES * widgets.canvas.is_tall)
        return Drawn(base, news, strip.clicked or boarded, order, speed, pause)

    def _draw_foot(self, safe: FRect, ship: Entity) -> tuple[FRect, roster.Strip]:
        widgets, view = self._widgets, self._view
        dial = FRect(safe.right - RADAR_SIZE, safe.bottom - RADAR_SIZE, RADAR_SIZE, RADAR_SIZE)
        self._radar.draw((ship, *dial), lambda _: radar.draw_radar(widgets, view, ship, dial))
        radar.draw_heading(widgets.canvas, view, ship, dial)
        if widgets.canvas.is_tall:
            base = FRect(safe.left, dial.top - GAP, safe.width, 0)
        else:
            left = safe.left + CARD_WIDTH + PAD
            base = FRect(left, safe.bottom, dial.left - PAD - left, 0)
        marked = self._commander.selected if view.commanding else (ship,)
        strip = self._roster.draw(
            (marked, *base), lambda _: roster.draw_roster(widgets, view, marked, base)
        )
        if view.commanding and strip.clicked:
            self._commander.select(strip.clicked)
            strip = strip._replace(clicked=NOBODY)
        return base, strip

    def _draw_corners(
        self, safe: FRect, foot: float, ship: Entity, shown: Entity, dt: float
    ) -> tuple[bool, Entity]:
        """Returns whether the player asked to pause, and any ship whose helm they asked for."""
        widgets, view, government = self._widgets, self._view, self._government
        corner, pause = (safe.right - CARD_WIDTH, safe.top), False
        if government:
            top = government.adviser.draw(complex(*safe.topleft), CARD_WIDTH, dt).bottom + GAP
            foot = min(foot, safe.top + TALL_NOTICES) if widgets.canvas.is_tall else foot
            government.alerts.draw_column(FRect(safe.left, top, CARD_WIDTH, max(foot - top, 0)), dt)
            width = CARD_WIDTH if widgets.canvas.is_tall else DOCK_WIDTH
            if ship and draw_dock(
                government.office, ship, FRect(safe.right - width, safe.top, width, 0)
            ):
                return False, NOBODY
        else:
            objectives.draw_objectives(widgets, view, FRect(safe.left, safe.top, CARD_WIDTH, 0))
            pause = plates.draw_score(widgets, view, FRect(*corner, CARD_WIDTH, SCORE_HEIGHT))
            corner = (corner[0], safe.top + SCORE_HEIGHT + GAP)
        if not shown or shown == helm_of(view.world):
            return pause, NOBODY
        manageable = view.is_ours(shown) and view.world.has(shown, Works)
        chosen = cards.draw_other_ship(widgets, view, shown, corner, CARD_WIDTH, manageable)
        if government and chosen == cards.MANAGE:
            government.office.open("stations", shown)
        return pause, shown if chosen == cards.BOARD else NOBODY
