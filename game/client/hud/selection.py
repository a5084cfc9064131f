"""Which ship the card describes: the one last pointed at, and otherwise the target."""

from game.client.input import Action
from game.client.render.ships import ships_in_view
from game.client.render.view import View
from game.client.ui.widgets import Widgets
from game.ecs import NOBODY, Entity, Rows
from game.sim.motion.components import Collider
from game.sim.pilots.rules import helm_of
from game.sim.ships.components import Ship

SLACK, FINGER_SLACK = 16, 24  # interface units beyond a hull, since the ship is moving
DWELL, LINGER, LINGER_AFTER_A_TOUCH = 0.2, 3.0, 7.0  # seconds


def _other_ships(view: View) -> Rows:
    ships = view.once(ships_in_view)
    return ships.pick(ships.entities != helm_of(view.world))


class Selection:
    def __init__(self, view: View, widgets: Widgets) -> None:
        self._view, self._widgets = view, widgets
        self.selected = self._pointed_at = NOBODY
        self._left = self._dwelt = 0.0
        self._still_for = LINGER

    def ship_under_pointer(self) -> Entity:
        view, pointer, scale = self._view, self._widgets.pointer, self._widgets.canvas.scale
        if pointer is None or not (ships := view.once(_other_ships)):
            return NOBODY
        gaps = abs(view.camera.all_to_screen(view.places(ships)) - pointer * scale)
        slack = FINGER_SLACK if self._widgets.keys.by_touch else SLACK
        within = gaps < ships[Collider.radius] * view.camera.scale + slack * scale
        return int(ships.entities[within][gaps[within].argmin()]) if within.any() else NOBODY

    def update(self, pointed_at: Entity, target: Entity, dt: float, on_a_panel: bool) -> Entity:
        """The pointer also steers, so only a deliberate look takes the card from the target."""
        world, keys = self._view.world, self._widgets.keys
        self._left -= dt
        self._still_for = 0.0 if keys.pointer_travel else self._still_for + dt
        self._dwelt = self._dwelt + dt if pointed_at == self._pointed_at else 0.0
        self._pointed_at = pointed_at
        deliberate = self._still_for < LINGER and (self._dwelt >= DWELL or not target)
        if keys.by_touch:  # a tap in empty space puts the card away
            if keys.gesture.explaining or keys.pressed(Action.POINT):
                self.selected = self.selected if on_a_panel else pointed_at
                self._left = LINGER_AFTER_A_TOUCH
        elif pointed_at and (deliberate or pointed_at == self.selected):
            self.selected, self._left = pointed_at, LINGER
        fighting = target and (
            keys.held(Action.FIRE) or (keys.held(Action.POINT) and not keys.by_touch)
        )
        lost = not self._view.sees(self.selected)
        if lost or fighting or self._left < 0 or self.selected == helm_of(world):
            self.selected = NOBODY
        return self.selected or (target if world.has(target, Ship) else NOBODY)
