"""Plays the whole game from a pad: it flies, and elsewhere it moves the pointer."""

from collections.abc import Sequence

from pygame import FRect

from game.client.input.actions import Action, Device, Mode
from game.client.input.pad_layout import LAYOUTS, Button, PadState
from game.client.input.state import Input

DEAD_ZONE, FLICK = 0.25, 0.55  # of a stick's travel
FIRST_REPEAT, REPEAT, LINGER = 0.35, 0.11, 3.0  # seconds
CURSOR_SPEED = 700.0  # window pixels a second
WAYS = {Button.UP: -1j, Button.DOWN: 1j, Button.LEFT: -1 + 0j, Button.RIGHT: 1 + 0j}
PANNING = {Action.THRUST: -1j, Action.BRAKE: 1j, Action.LEFT: -1 + 0j, Action.RIGHT: 1 + 0j}
ASIDE, ASIDE_IN_A_ROW = 1.5, 20  # how much further a control counts for being off to one side


class Gamepad:
    def __init__(self, keys: Input) -> None:
        self._keys = keys
        self._holding: dict[object, Action] = {}  # by the control that holds each
        self._way, self._repeat_in, self._idle = 0j, 0.0, 0.0
        self._plugged = False

    @property
    def busy(self) -> bool:
        return self._plugged or bool(self._holding)

    def read(
        self,
        pad: PadState | None,
        controls: Sequence[FRect],
        start: FRect,
        window: FRect,
        dt: float,
    ) -> None:
        """The boxes are in window pixels. `start` is the control on which the pointer begins."""
        keys, mode = self._keys, self._keys.mode
        keys.lost_focus |= self._plugged and not pad and keys.device == Device.GAMEPAD
        self._plugged, (buttons, left, right) = bool(pad), pad or PadState()
        left, right = _live(left), _live(right)
        if (buttons or left or right) and keys.device != Device.GAMEPAD:
            keys.device, keys.pointer, keys.has_gestured = Device.GAMEPAD, None, True
        if keys.device != Device.GAMEPAD:
            self._hold({})
            return
        keys.stick, keys.aim = (left, right) if mode == Mode.HELM else (0j, 0j)
        if keys.pointer is None and mode in (Mode.MENU, Mode.MAP) and (start or mode == Mode.MAP):
            keys.pointer = complex(*(start if mode == Mode.MENU else window).center)
        if mode == Mode.MAP and left and keys.pointer is not None:
            to = keys.pointer + left * abs(left) * CURSOR_SPEED * dt
            keys.point(complex(*FRect(to.real, to.imag, 0, 0).clamp(window).center))
        if mode != Mode.ON_FOOT:
            flick = left if mode == Mode.MENU else 0j
            self._step(sum(WAYS.get(each, 0) for each in buttons) or flick, controls, start, dt)
        self._idle += dt
        if mode == Mode.ON_FOOT or (mode == Mode.HELM and (left or self._idle > LINGER)):
            keys.pointer = None
        wanted: dict[object, Action] = {
            b: does for b, does in LAYOUTS[mode].items() if b in buttons
        }
        if Button.A in buttons and keys.pointer is not None:
            wanted[Button.A] = Action.POINT
        panning = {Mode.ON_FOOT: left.real + 0j, Mode.MAP: right}.get(mode, 0j)
        wanted |= {
            each: each for each, way in PANNING.items() if (panning / way).real > FLICK * 0.7
        }
        self._hold(wanted)

    def _hold(self, wanted: dict[object, Action]) -> None:
        """A button keeps the meaning that it had when it went down, whatever screen comes up."""
        for control in self._holding.keys() - wanted.keys():
            if (action := self._holding.pop(control)) not in self._holding.values():
                self._keys.release(action)
        for control in wanted.keys() - self._holding.keys():
            self._holding[control] = wanted[control]
            self._keys.press(wanted[control], Device.GAMEPAD)

    def _step(self, push: complex, controls: Sequence[FRect], start: FRect, dt: float) -> None:
        way = max(WAYS.values(), key=lambda way: (push / way).real) if abs(push) > FLICK else 0j
        self._repeat_in -= dt
        if way and (way != self._way or self._repeat_in <= 0):
            self._repeat_in, self._idle = FIRST_REPEAT if way != self._way else REPEAT, 0.0
            at = self._keys.pointer
            if box := start if at is None else next_control(controls, at, way):
                self._keys.point(complex(*box.center))
        self._way = way


def next_control(controls: Sequence[FRect], at: complex, way: complex) -> FRect | None:
    """The nearest in that direction. A wide one counts as straight ahead wherever it spans."""

    def distance(box: FRect) -> float:
        nearest = complex(*FRect(at.real, at.imag, 0, 0).clamp(box).center)
        gap, middle = (nearest - at) / way, (complex(*box.center) - at) / way
        aside = ASIDE if way.imag else ASIDE_IN_A_ROW
        return gap.real + aside * abs(gap.imag) + abs(middle) / 100

    ahead = [
        box
        for box in controls
        if ((complex(*box.center) - at) / way).real > 1 and not box.collidepoint(at.real, at.imag)
    ]
    return min(ahead, key=distance, default=None)


def _live(stick: complex) -> complex:
    return stick / max(abs(stick), 1) if abs(stick) > DEAD_ZONE else 0j
