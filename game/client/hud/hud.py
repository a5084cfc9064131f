"""Lays the parts out, and gathers what the player asked of them."""

from typing import NamedTuple

from pygame import FRect

from game.client.cockpit import Cockpit
from game.client.commander import Commander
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
from game.sim.orders import Order
from game.sim.pilots.rules import helm_of
from game.sim.tally import Tally

CARD_WIDTH, RADAR_SIZE, SCORE_HEIGHT, PAUSE_WIDTH = 250, 168, 40, 72
TALL_NOTICES = 290  # on a tall screen the top is full, so news goes below the cards


class Wishes(NamedTuple):
    helm: Entity
    order: Order | None
    speed: int
    pause: bool


class Hud:
    def __init__(self, stage: Stage, view: View, cockpit: Cockpit) -> None:
        self._widgets, self._view, self._cockpit = stage.widgets, view, cockpit
        self.notices, self._hints = Notices(view), Hints(view, stage.keys, stage.learned)
        self._selection = Selection(view, stage.widgets)
        self._commander = Commander(view, stage.keys)
        self._panels: list[FRect] = []

    @property
    def pointer_is_on_a_panel(self) -> bool:
        return any(map(self._widgets.hovering, self._panels))

    def draw(self, dt: float, speed: int) -> Wishes:
        widgets, view, canvas = self._widgets, self._view, self._widgets.canvas
        ship, safe = helm_of(view.world), canvas.bounds.inflate(-2 * MARGIN, -2 * MARGIN)
        target = self._cockpit.targeting.target if ship else NOBODY
        target = target if view.world.alive(target) else NOBODY
        pointed_at = NOBODY if self.pointer_is_on_a_panel else self._selection.ship_under_pointer()
        commander, order = self._commander, None
        if view.commanding:
            order = commander.read_frame(pointed_at, self.pointer_is_on_a_panel)
            command.draw_orders(canvas, view, commander)
        markers.draw_markers(widgets, view, ship, target, pointed_at)

        objectives.draw_objectives(widgets, view, FRect(safe.left, safe.top, CARD_WIDTH, 0))
        pause = self._draw_score(FRect(safe.right - CARD_WIDTH, safe.top, CARD_WIDTH, SCORE_HEIGHT))
        if ship:
            cards.draw_own_ship(widgets, view, ship, safe.bottomleft, CARD_WIDTH)
        elif view.commanding:
            desk = FRect(
                safe.left, safe.bottom - command.PANEL_HEIGHT, CARD_WIDTH, command.PANEL_HEIGHT
            )
            order = command.draw_panel(widgets, view, commander, desk) or order
            speed = command.choose_speed(widgets, desk, speed)
        dial = FRect(safe.right - RADAR_SIZE, safe.bottom - RADAR_SIZE, RADAR_SIZE, RADAR_SIZE)
        radar.draw_radar(widgets, view, ship, dial)
        if canvas.is_tall:
            base = FRect(safe.left, dial.top - GAP, safe.width, 0)
        else:
            left = safe.left + CARD_WIDTH + PAD
            base = FRect(left, safe.bottom, dial.left - PAD - left, 0)
        strip = roster.draw_roster(
            widgets, view, commander.selected if view.commanding else (ship,), base
        )
        if view.commanding and strip.clicked:
            commander.select(strip.clicked)
            strip = strip._replace(clicked=NOBODY)
        shown = self._selection.update(strip.hovered or pointed_at, target, dt)
        corner = (safe.right - CARD_WIDTH, safe.top + SCORE_HEIGHT + GAP)
        boarded = (
            cards.draw_other_ship(widgets, view, shown, corner, CARD_WIDTH) if shown else NOBODY
        )
        self._panels = widgets.panels

        hint, covered = (
            self._hints.current(ship, target, commander.selected, dt),
            list(self._panels),
        )
        if hint.words:
            covered.append(widgets.prompt(hint.words, complex(base.centerx, strip.top - 26)))
        covered += self.notices.draw(canvas, TALL_NOTICES if canvas.is_tall else MARGIN, dt)
        if ship and not view.camera.shows_icons:
            goals = [hint.goal] if hint.goal else objectives.places_to_go(view, ship)
            pointers.draw_pointers(canvas, view, ship, goals, covered)
        helm = strip.clicked or boarded or self._helm_by_key(ship, pointed_at)
        return Wishes(helm, order, speed, pause)

    def _draw_score(self, box: FRect) -> bool:
        """Returns whether the pause button beside it was pressed."""
        widgets, score = self._widgets, f"{self._view.world.resource(Tally).score:,}"
        button = FRect(box.right - PAUSE_WIDTH, box.top, PAUSE_WIDTH, box.height)
        box.width -= PAUSE_WIDTH + GAP
        widgets.panel(box)
        widgets.canvas.text("SCORE", complex(*box.midleft) + PAD, CAPTION, MUTED)
        widgets.canvas.text(score, complex(*box.midright) - PAD, HEADING, align=RIGHT)
        widgets.panels.append(button)
        return widgets.button("Pause", button, small=True)

    def _helm_by_key(self, ship: Entity, pointed_at: Entity) -> Entity:
        keys, view = self._widgets.keys, self._view
        if keys.pressed(Action.NEXT_SHIP):
            return fleet.next_ship(view, ship, step=-1 if keys.held(Action.BOOST) else 1)
        if keys.pressed(Action.TO_THE_FIGHT):
            if not (warship := fleet.nearest_to_a_fight(view, ship)):
                self.notices.post("No other warship has an enemy in sight")
            return warship
        if keys.pressed(Action.TAKE_HELM):
            picked = self._commander.selected if view.commanding else ()
            chosen = next(
                filter(view.is_ours, (pointed_at, self._selection.selected, *picked)), NOBODY
            )
            return chosen or fleet.nearest_ship(view, ship)
        if keys.pressed(Action.ORDER) and pointed_at and not view.commanding:
            if not view.hostile(view.world.rows([pointed_at]))[0]:
                return pointed_at
            self._cockpit.targeting.lock(pointed_at)
        return NOBODY
