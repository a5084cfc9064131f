"""Turns keys and pointer into a selection of ships, and orders for them."""

from collections.abc import Sequence

import numpy as np
from pygame import FRect

from game.client.hud.fleet import fleet, warships
from game.client.input import Action, Input
from game.client.render.view import View
from game.ecs import Entity
from game.sim.galaxy.components import Galaxy
from game.sim.galaxy.rules import GATE_RADIUS, just_beyond
from game.sim.motion.components import Engine
from game.sim.pilots.orders import Attack, Escort, FleetOrder, MoveTo

GROUPS = (Action.GROUP_1, Action.GROUP_2, Action.GROUP_3, Action.GROUP_4, Action.GROUP_5)
SHORTEST_DRAG = 8.0  # interface units; any less is a click
GATE_SLACK = 20.0  # pixels


class Commander:
    def __init__(self, view: View, keys: Input) -> None:
        self._view, self._keys = view, keys
        self.selected: tuple[Entity, ...] = ()
        self.groups: dict[int, tuple[Entity, ...]] = {}
        self.box: FRect | None = None  # being dragged, on the canvas
        self.adding = self.escorting = False  # buttons that a finger has, for want of keys
        self._dragging = False

    @property
    def _shifted(self) -> bool:
        return self._keys.held(Action.BOOST) or (self.adding and self._keys.by_touch)

    def select(self, *ships: Entity) -> None:
        """Shift adds to the selection."""
        kept = self.selected if self._shifted else ()
        self.selected = tuple(dict.fromkeys(kept + ships))

    def select_warships(self) -> None:
        ours = fleet(self._view)
        self.select(*ours.entities[warships(ours)].tolist())

    def read_frame(
        self, pointed_at: Entity, panels: Sequence[FRect], pointer_is_on_a_panel: bool
    ) -> FleetOrder | None:
        keys, ordering = self._keys, self._keys.pressed(Action.ORDER)
        clicked = keys.pressed(Action.POINT) and not pointer_is_on_a_panel
        self._use_groups()
        if keys.by_touch:
            self._drag_by_finger(panels)
            ordering = clicked and self._tap(pointed_at)
        elif self._dragging or clicked:
            self._dragging = True
            self._drag(pointed_at)
        self.selected = tuple(filter(self._view.is_ours, self.selected))
        self.escorting &= bool(self.selected)
        if not ordering or pointer_is_on_a_panel:
            return None
        view, queued = self._view, self._shifted
        if view.is_ours(pointed_at):
            return Escort(self.selected, pointed_at, queued)
        if pointed_at:
            return Attack(self.selected, pointed_at, queued)
        at = view.camera.to_world(keys.pressed_at * view.camera.display.density)
        return MoveTo(self.selected, self._beyond_any_gate(at), queued)

    def _beyond_any_gate(self, at: complex) -> complex:
        galaxy, here = self._view.world.resource(Galaxy), self._view.system
        reach = max(GATE_RADIUS * 1.2, GATE_SLACK / self._view.camera.zoom)
        for beyond, gate in galaxy.systems[here].gates.items():
            if abs(gate - at) < reach:
                return just_beyond(galaxy, here, beyond)
        return at

    def _use_groups(self) -> None:
        for number, key in enumerate(GROUPS, start=1):
            if self._keys.pressed(key) and self._keys.held(Action.BOOST):
                self.groups[number] = self.selected
            elif self._keys.pressed(key):
                self.selected = self.groups.get(number, ())

    def _drag(self, pointed_at: Entity) -> None:
        keys, start = self._keys, self._on_canvas(self._keys.pressed_at)
        end = start if keys.pointer is None else self._on_canvas(keys.pointer)
        if abs(end - start) > SHORTEST_DRAG:
            self.box = _between(start, end)
        if not keys.held(Action.POINT):
            self.select(*(self._ships_in(self.box) if self.box is not None else [pointed_at]))
            self.box, self._dragging = None, False

    def _tap(self, pointed_at: Entity) -> bool:
        """Selects a ship of ours, and otherwise returns whether it is an order."""
        escorting, self.escorting = self.escorting, False
        if self._view.is_ours(pointed_at) and not escorting:
            self.select(pointed_at)
            return False
        return bool(self.selected)

    def _drag_by_finger(self, panels: Sequence[FRect]) -> None:
        gesture, self.box = self._keys.gesture, None
        start, end = self._on_canvas(gesture.start), self._on_canvas(gesture.at)
        if gesture.fingers == 1 and not any(p.collidepoint(start.real, start.imag) for p in panels):
            self.box = _between(start, end)
            if gesture.ended:
                self.select(*self._ships_in(self.box))

    def _on_canvas(self, window_pixels: complex) -> complex:
        display = self._view.camera.display
        return window_pixels * display.density / display.ui_scale

    def _ships_in(self, box: FRect) -> list[Entity]:
        """Only the warships, if there are any: nobody means to send the miners to war."""
        view, ours = self._view, fleet(self._view)
        places = (view.on_canvas(view.place(ship)) for ship in ours.entities.tolist())
        inside = np.array([box.collidepoint(at.real, at.imag) for at in places], np.bool_)
        ours = ours.pick(inside & (ours[Engine.thrust] > 0))
        chosen: list[Entity] = (ours.pick(warships(ours)) or ours).entities.tolist()
        return chosen


def _between(start: complex, end: complex) -> FRect:
    box = FRect(start.real, start.imag, (end - start).real, (end - start).imag)
    box.normalize()
    return box
