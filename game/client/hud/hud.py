"""Lays the parts out, and gathers what the player asked of them."""

from typing import NamedTuple

from pygame import FRect

from game.client.cockpit import Cockpit
from game.client.commander import Commander
from game.client.desks.dock import draw_dock
from game.client.desks.government import Government
from game.client.hud import cards, command, fleet, markers, objectives, pointers, radar, roster
from game.client.hud.hints import Hints
from game.client.hud.notices import Notices
from game.client.hud.selection import Selection
from game.client.input import Action
from game.client.render.view import View
from game.client.stage import Stage
from game.client.ui.canvas import RIGHT
from game.client.ui.theme import CAPTION, GAP, HEADING, MARGIN, MUTED, PAD
from game.ecs import NOBODY, Entity
from game.sim.construction.components import Works
from game.sim.orders import Order
from game.sim.pilots.rules import helm_of
from game.sim.tally import Tally
from game.sim.words import numeral, say, tr

CARD_WIDTH, RADAR_SIZE, SCORE_HEIGHT, PAUSE_WIDTH, DOCK_WIDTH = 250, 168, 40, 72, 290
TALL_NOTICES = 290  # on a tall screen the top is full, so news goes below the cards


class Wishes(NamedTuple):
    helm: Entity
    order: Order | None
    speed: int
    pause: bool


class Hud:
    def __init__(
        self, stage: Stage, view: View, cockpit: Cockpit, government: Government | None
    ) -> None:
        self._widgets, self._view, self._cockpit = stage.widgets, view, cockpit
        self._government = government
        self.notices, self.hints = Notices(view), Hints(view, stage.keys, stage.learned)
        self._selection = Selection(view, stage.widgets)
        self.commander = Commander(view, stage.keys)
        self._panels: list[FRect] = []

    @property
    def pointer_is_on_a_panel(self) -> bool:
        return any(map(self._widgets.hovering, self._panels))

    def draw(self, dt: float, speed: int) -> Wishes:
        widgets, view, canvas = self._widgets, self._view, self._widgets.canvas
        room = self._government.beneath_the_guide if self._government else canvas.bounds
        ship, safe = (
            helm_of(view.world),
            room.inflate(-2 * MARGIN, -2 * MARGIN + 12 * (room.top > 0)),
        )
        target = self._cockpit.targeting.target if ship else NOBODY
        target = target if view.world.alive(target) else NOBODY
        pointed_at = NOBODY if self.pointer_is_on_a_panel else self._selection.ship_under_pointer()
        commander, commanding = self.commander, view.commanding
        order: Order | None = None
        if commanding:
            order = commander.read_frame(pointed_at, self.pointer_is_on_a_panel)
            command.draw_orders(canvas, view, commander)
        markers.draw_markers(widgets, view, ship, target, pointed_at)

        desk = FRect(
            safe.left, safe.bottom - command.PANEL_HEIGHT, CARD_WIDTH, command.PANEL_HEIGHT
        )
        if ship:
            cards.draw_own_ship(widgets, view, ship, safe.bottomleft, CARD_WIDTH)
        elif commanding:
            order = command.draw_panel(widgets, view, commander, desk) or order
            if self._government:
                order = command.choose_formation(widgets, view, commander, desk) or order
            else:
                speed = command.choose_speed(widgets, desk, speed)
            speed = int(not speed) if widgets.keys.pressed(Action.FIRE) else speed
        base, strip = self._draw_foot(safe, ship)
        shown = self._selection.update(strip.hovered or pointed_at, target, dt)
        pause, boarded = self._draw_corners(safe, desk.top, ship, shown, dt)

        self._panels = widgets.panels
        hint, covered = (
            self.hints.current(ship, target, commander.selected, dt),
            list(self._panels),
        )
        if words := self._cockpit.autopilot_hint(ship) or str(hint.words):
            covered.append(widgets.prompt(words, complex(base.centerx, strip.top - 26)))
        covered += self.notices.draw(canvas, safe.top + TALL_NOTICES * canvas.is_tall)
        if ship and not (view.camera.shows_icons or self.hints.quiet):
            goals = [hint.goal] if hint.goal else objectives.places_to_go(view, ship)
            covered.append(FRect(0, 0, room.width, room.top))
            pointers.draw_pointers(
                canvas, view, ship, goals, covered, self._cockpit.autopilot.waypoint(ship)
            )
        return Wishes(
            strip.clicked or boarded or self._helm_by_key(ship, pointed_at), order, speed, pause
        )

    def _draw_foot(self, safe: FRect, ship: Entity) -> tuple[FRect, roster.Strip]:
        widgets, view = self._widgets, self._view
        dial = FRect(safe.right - RADAR_SIZE, safe.bottom - RADAR_SIZE, RADAR_SIZE, RADAR_SIZE)
        radar.draw_radar(widgets, view, ship, dial)
        if widgets.canvas.is_tall:
            base = FRect(safe.left, dial.top - GAP, safe.width, 0)
        else:
            left = safe.left + CARD_WIDTH + PAD
            base = FRect(left, safe.bottom, dial.left - PAD - left, 0)
        marked = self.commander.selected if view.commanding else (ship,)
        strip = roster.draw_roster(widgets, view, marked, base)
        if view.commanding and strip.clicked:
            self.commander.select(strip.clicked)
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
            pause = self._draw_score(FRect(*corner, CARD_WIDTH, SCORE_HEIGHT))
            corner = (corner[0], safe.top + SCORE_HEIGHT + GAP)
        if not shown or shown == helm_of(view.world):
            return pause, NOBODY
        manageable = view.is_ours(shown) and view.world.has(shown, Works)
        chosen = cards.draw_other_ship(widgets, view, shown, corner, CARD_WIDTH, manageable)
        if government and chosen == cards.MANAGE:
            government.office.open("stations", shown)
        return pause, shown if chosen == cards.BOARD else NOBODY

    def _draw_score(self, box: FRect) -> bool:
        """Returns whether the pause button beside it was pressed."""
        widgets, score = self._widgets, numeral(self._view.world.resource(Tally).score)
        button = FRect(box.right - PAUSE_WIDTH, box.top, PAUSE_WIDTH, box.height)
        box.width -= PAUSE_WIDTH + GAP
        widgets.panel(box)
        widgets.canvas.text(tr("SCORE"), complex(*box.midleft) + PAD, CAPTION, MUTED)
        widgets.canvas.text(score, complex(*box.midright) - PAD, HEADING, align=RIGHT)
        widgets.panels.append(button)
        return widgets.button(tr("Pause"), button, small=True)

    def _helm_by_key(self, ship: Entity, pointed_at: Entity) -> Entity:
        keys, view = self._widgets.keys, self._view
        if keys.pressed(Action.NEXT_SHIP):
            return fleet.next_ship(view, ship, step=-1 if keys.held(Action.BOOST) else 1)
        if keys.pressed(Action.TO_THE_FIGHT):
            if not (warship := fleet.nearest_to_a_fight(view, ship)):
                self.notices.post(say("No other warship has an enemy in sight"))
            return warship
        if keys.pressed(Action.TAKE_HELM):
            picked = self.commander.selected if view.commanding else ()
            chosen = next(
                filter(view.is_ours, (pointed_at, self._selection.selected, *picked)), NOBODY
            )
            return chosen or fleet.nearest_ship(view, ship)
        if keys.pressed(Action.ORDER) and pointed_at and ship:
            if not view.hostile(view.world.rows([pointed_at]))[0]:
                return pointed_at
            self._cockpit.targeting.lock(pointed_at)
        return NOBODY
