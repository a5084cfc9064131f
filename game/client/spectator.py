"""The camera of someone who only watches: on the recorded helm, or free."""

from pygame import FRect

from game.client.director import AT_ONCE, CLOSEST, FURTHEST, LEAD_SECONDS, PAN_SPEED, zoom_wanted
from game.client.input import Action, Input
from game.client.render.view import View
from game.client.ui.canvas import Canvas
from game.sim.economy.components import Port
from game.sim.galaxy.rules import RIM, centre_of, system_at
from game.sim.motion.components import Position, Velocity
from game.sim.pilots.rules import helm_of

WHOLE_SYSTEM = 0.12


class Spectator:
    def __init__(self, view: View, keys: Input) -> None:
        self._view, self._keys = view, keys
        self.following = bool(helm_of(view.world))
        ports = view.world.each(Port)
        self._centre = view.world.get(ports[0][0], Position.xy) if ports else 0j
        self._zoom = view.camera.zoom if self.following else 3 * WHOLE_SYSTEM
        self._grip: complex | None = None  # where the pointer was, while it drags

    def visit(self, system: int) -> None:
        self.following, self._centre, self._zoom = False, centre_of(system), WHOLE_SYSTEM

    def frame(self, dt: float, pointer_is_on_a_panel: bool) -> None:
        view, keys, camera = self._view, self._keys, self._view.camera
        self._zoom = max(FURTHEST, min(self._zoom * zoom_wanted(keys, dt), CLOSEST))
        way = complex(keys.axis(Action.LEFT, Action.RIGHT), keys.axis(Action.THRUST, Action.BRAKE))
        move = way * PAN_SPEED * dt / self._zoom
        if keys.pressed(Action.POINT) and not (pointer_is_on_a_panel or keys.by_touch):
            self._grip = keys.pressed_at
        if self._grip is not None and keys.pointer is not None:
            move += (self._grip - keys.pointer) * camera.display.density / camera.scale
            self._grip = keys.pointer if keys.held(Action.POINT) else None
        if not (keys.gesture.fingers == 2 and self.following):  # that only zooms
            move -= keys.gesture.slide * camera.display.density / camera.scale
        keys.spend_taps()
        self.following &= not move
        if self.following and (ship := helm_of(view.world)):
            lead = view.world.get(ship, Velocity.xy) * LEAD_SECONDS
            camera.follow(ship, view.place(ship), lead, self._zoom, dt)
            self._centre = camera.centre
            return
        star = centre_of(system_at(self._centre))
        offset = self._centre + move - star
        self._centre = star + offset * RIM / max(abs(offset), RIM)
        camera.ease_to(self._centre, self._zoom, AT_ONCE if keys.gesture.fingers else dt)

    def draw_names(self, canvas: Canvas, bar: FRect) -> None:
        view, helm = self._view, helm_of(self._view.world)
        for ship in [port for port, _ in view.here(Port)] + [helm] * bool(helm):
            at = view.on_canvas(view.place(ship)) + (view.half_width(ship) + 8) * 1j
            if not bar.collidepoint(at.real, at.imag):
                canvas.label(view.name(ship), at, view.colour_of(ship))
