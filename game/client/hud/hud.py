"""Lays the parts out, and gathers what the player asked of them."""

from typing import NamedTuple

from pygame import FRect

from game.client.cockpit import Cockpit
from game.client.hud import cards, markers, objectives, radar, roster
from game.client.hud.hints import Hints
from game.client.hud.notices import Notices
from game.client.hud.selection import Selection
from game.client.input import Action
from game.client.render.view import View
from game.client.stage import Stage
from game.client.ui.canvas import RIGHT
from game.client.ui.theme import CAPTION, HEADING, MARGIN, MUTED, PAD
from game.ecs import NOBODY, Entity
from game.sim.pilots.rules import helm_of
from game.sim.tally import Tally

CARD_WIDTH, RADAR_SIZE = 250, 168


class Wishes(NamedTuple):
    helm: Entity
    pause: bool


class Hud:
    def __init__(self, stage: Stage, view: View, cockpit: Cockpit) -> None:
        self._widgets, self._view, self._cockpit = stage.widgets, view, cockpit
        self.notices, self._hints = Notices(view), Hints(view, stage)
        self._selection = Selection(view, stage.widgets)
        self._panels: list[FRect] = []

    @property
    def pointer_is_on_a_panel(self) -> bool:
        return any(map(self._widgets.hovering, self._panels))

    def draw(self, dt: float) -> Wishes:
        widgets, view, canvas = self._widgets, self._view, self._widgets.canvas
        ship, safe = helm_of(view.world), canvas.bounds.inflate(-2 * MARGIN, -2 * MARGIN)
        target = self._cockpit.targeting.target if ship else NOBODY
        target = target if view.world.alive(target) else NOBODY
        pointed_at = NOBODY if self.pointer_is_on_a_panel else self._selection.ship_under_pointer()
        markers.draw_markers(widgets, view, ship, target, pointed_at)
        self.notices.draw(canvas, dt)

        objectives.draw_objectives(widgets, view, FRect(safe.left, safe.top, CARD_WIDTH, 0))
        pause = self._draw_score(safe)
        if ship:
            cards.draw_own_ship(widgets, view, ship, safe.bottomleft, CARD_WIDTH)
        dial = FRect(safe.right - RADAR_SIZE, safe.bottom - RADAR_SIZE, RADAR_SIZE, RADAR_SIZE)
        radar.draw_radar(widgets, view, ship, dial)
        strip = FRect(safe.left + CARD_WIDTH + PAD, safe.bottom, 0, 0)
        strip.width = dial.left - PAD - strip.left
        fleet = roster.draw_roster(widgets, view, ship, strip)
        self._hints.draw(complex(strip.centerx, fleet.top - 30), ship, dt)

        shown = self._selection.update(fleet.hovered or pointed_at, target, dt)
        corner = (safe.right - CARD_WIDTH, safe.top + 52)
        boarded = (
            cards.draw_other_ship(widgets, view, shown, corner, CARD_WIDTH) if shown else NOBODY
        )
        self._panels = widgets.panels
        return Wishes(fleet.clicked or boarded or self._helm_by_key(ship, pointed_at), pause)

    def _draw_score(self, safe: FRect) -> bool:
        widgets, button = self._widgets, FRect(safe.right - 72, safe.top, 72, 40)
        score = f"{self._view.world.resource(Tally).score:,}"
        at = complex(button.left - PAD, button.centery)
        at -= widgets.canvas.text(score, at, HEADING, align=RIGHT) + 8
        widgets.canvas.text("SCORE", at + 3j, CAPTION, MUTED, RIGHT)
        widgets.panels.append(button)
        return widgets.button("Pause", button, small=True)

    def _helm_by_key(self, ship: Entity, pointed_at: Entity) -> Entity:
        keys, view = self._widgets.keys, self._view
        if keys.pressed(Action.NEXT_SHIP):
            return roster.next_ship(view, ship)
        if keys.pressed(Action.TAKE_HELM):
            selected = self._selection.selected
            return selected if view.is_ours(selected) else roster.nearest_ship(view, ship)
        if keys.pressed(Action.COMMAND) and pointed_at:
            if not view.hostile(view.world.rows([pointed_at]))[0]:
                return pointed_at
            self._cockpit.targeting.lock(pointed_at)
        return NOBODY
