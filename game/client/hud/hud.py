"""Draws the layout that suits the screen, and gathers what the player asked of it."""

import math
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.client.arcade.waves import announce_wave
from game.client.cockpit import Cockpit
from game.client.commander import Commander
from game.client.desks.government import Government
from game.client.hud import command, fleet, objectives, pointers
from game.client.hud.compact import CompactHud, Drawn
from game.client.hud.full import FullHud
from game.client.hud.hints import Hints
from game.client.hud.markers import Markers
from game.client.hud.notices import Notices
from game.client.hud.selection import Selection
from game.client.input import Action
from game.client.render.view import View
from game.client.stage import Stage
from game.client.touch.thumbs import right_thumb_zone, stick_home
from game.client.touch.wording import worded
from game.client.ui.retained import CALM, SMOOTH, Retained
from game.client.ui.tape import Tape
from game.ecs import NOBODY, Entity
from game.sim.orders import Order
from game.sim.pilots.rules import helm_of
from game.sim.ships.components import Ship
from game.sim.words import say


class Wishes(NamedTuple):
    helm: Entity
    order: Order | None
    speed: int
    pause: bool


class Hud:
    def __init__(
        self, stage: Stage, view: View, cockpit: Cockpit, government: Government | None
    ) -> None:
        widgets = self._widgets = stage.widgets
        self._view, self._cockpit = view, cockpit
        self._government = government
        self.notices, self.hints = Notices(view), Hints(view, stage.keys, stage.learned)
        self._selection, self._markers = Selection(view, widgets), Markers(widgets, view)
        self.commander = Commander(view, stage.keys)
        self._compact = CompactHud(widgets, view, self.commander, government)
        self._full = FullHud(widgets, view, self.commander, government, self._selection)
        self._panels: list[FRect] = []
        self._hint = Retained[tuple[Entity, FRect]](widgets, CALM)
        self._pointers = Retained[None](widgets, SMOOTH, sparse=True)
        self._edges = Retained[Drawn](widgets)

    @property
    def pointer_is_on_a_panel(self) -> bool:
        return any(map(self._widgets.hovering, self._panels))

    def draw(self, dt: float, speed: int) -> Wishes:
        widgets, view, canvas = self._widgets, self._view, self._widgets.canvas
        room = self._government.beneath_the_guide if self._government else canvas.bounds
        ship, on_a_panel = helm_of(view.world), self.pointer_is_on_a_panel
        target = self._cockpit.targeting.target if ship else NOBODY
        target = target if view.world.alive(target) else NOBODY
        pointed_at = NOBODY if on_a_panel else self._selection.ship_under_pointer()
        order: Order | None = None
        if view.commanding:
            order = self.commander.read_frame(pointed_at, self._panels, on_a_panel)
            command.draw_orders(canvas, view, self.commander)
            speed = int(not speed) if widgets.keys.pressed(Action.FIRE) else speed
        self._markers.draw(ship, target, pointed_at)
        self.notices.draw_floating(canvas)
        canvas.tape = Tape()  # the rest does not move with the world, so `App` may show it again
        announce_wave(canvas, view)
        if canvas.is_handheld:
            # A card would cover the map just as the player is choosing where to send a ship.
            choosing = (
                view.commanding and self.commander.selected and widgets.keys.pressed(Action.POINT)
            )
            self._selection.update(NOBODY if choosing else pointed_at, target, dt, on_a_panel)
            foe = target if view.world.has(target, Ship) else NOBODY
            chosen, steering = self._selection.selected, bool(widgets.keys.stick)
            drawn = self._edges.draw(
                (ship, foe, chosen, speed, steering, self.commander.selected, *room),
                partial(self._compact.draw, room, foe, chosen, speed),
            )
        else:
            drawn = self._full.draw(room, target, pointed_at, speed, dt, on_a_panel)
        self._panels = widgets.panels
        self.hints.has_ordered |= order is not None
        self._draw_words(room, drawn, target, dt)
        helm = drawn.helm or self._helm_by_key(ship, pointed_at)
        return Wishes(helm, drawn.order or order, drawn.speed, drawn.pause)

    def follow_the_world(self) -> None:
        """Draws only what moves with it."""
        self._markers.draw_again()
        self.notices.draw_floating(self._widgets.canvas)

    def _draw_words(self, room: FRect, drawn: Drawn, target: Entity, dt: float) -> None:
        """The hint and the news; and then, where nothing else is, the pointers."""
        widgets, view, canvas = self._widgets, self._view, self._widgets.canvas
        ship, covered, base = helm_of(view.world), list(self._panels), drawn.hint_room
        key = ship, self.commander.selected, self.hints.quiet, widgets.keys.device, *base
        goal, prompt = self._hint.draw(key, partial(self._draw_hint, ship, target, base))
        covered.append(prompt)
        if canvas.is_handheld:
            covered += self.notices.draw_folded(canvas, drawn.news_room)
            covered += [stick_home(canvas.bounds), right_thumb_zone(canvas.bounds)]
        else:
            covered += self.notices.draw(canvas, drawn.news_room.top)
        if ship and base.width and not (view.camera.shows_icons or self.hints.quiet):
            covered.append(FRect(0, 0, room.width, room.top))
            self._pointers.draw(ship, lambda _: self._draw_pointers(ship, goal, covered))

    def _draw_pointers(self, ship: Entity, goal: Entity, covered: list[FRect]) -> None:
        view, waypoint = self._view, self._cockpit.autopilot.waypoint(ship)
        goals = [goal] if goal and view.world.alive(goal) else objectives.places_to_go(view, ship)
        pointers.draw_pointers(self._widgets.canvas, view, ship, goals, covered, waypoint)

    def _draw_hint(
        self, ship: Entity, target: Entity, base: FRect, dt: float
    ) -> tuple[Entity, FRect]:
        """Returns where it tells the player to go, and what it covers."""
        widgets, hint = self._widgets, self.hints.current(ship, target, self.commander.selected, dt)
        words = self._cockpit.autopilot_hint(ship) or worded(widgets.keys, hint.words)
        if not (words and base.width):
            return hint.goal, FRect()
        widest = base.width if widgets.canvas.is_handheld else math.inf
        return hint.goal, widgets.prompt(words, complex(base.centerx, base.top - 26), widest)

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
        tapped = keys.by_touch and keys.pressed(Action.POINT)
        if (tapped or keys.pressed(Action.ORDER)) and pointed_at and ship:
            if not view.hostile(view.world.rows([pointed_at]))[0]:
                return NOBODY if tapped else pointed_at
            self._cockpit.targeting.lock(pointed_at)
        return NOBODY
