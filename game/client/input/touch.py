"""Turns fingers into a stick, held buttons, clicks and gestures. All is in window pixels."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

import pygame
from pygame import FRect

from game.client.input.actions import Action, Device, Mode
from game.client.input.state import Input

SLOP, STICK_REACH = 10.0, 46.0  # a finger that strays less than the first has not moved
STICK_SIDE = 0.5  # of the width
LONG_PRESS, TOGETHER = 0.45, 0.15  # seconds
LONGEST_STEP = 0.1  # seconds; one slow frame must not turn a tap into a long press


class Job(Enum):
    UNDECIDED = auto()
    BUTTON = auto()
    STICK = auto()
    DRAG = auto()
    PINCH = auto()
    EXPLAIN = auto()
    SPENT = auto()  # what is left of a pinch


class Surface(NamedTuple):
    """What the last frame drew."""

    window: FRect
    buttons: Sequence[tuple[Action, FRect]]
    panels: Sequence[FRect]


@dataclass(slots=True)
class Finger:
    start: complex  # for the stick, its base
    at: complex
    job: Job = Job.UNDECIDED
    holds: Action | None = None
    in_space: bool = False  # it came down on no panel
    age: float = 0.0


class Touch:
    def __init__(self, keys: Input) -> None:
        self._keys = keys
        self._fingers: dict[int, Finger] = {}
        self._taps: list[complex] = []  # one is given out in each frame
        self.holding: set[Action] = set()

    @property
    def busy(self) -> bool:
        return bool(self._fingers or self._taps)

    @property
    def stick_base(self) -> complex | None:
        return next((finger.start for finger in self._doing(Job.STICK)), None)

    def read(self, surface: Surface, dt: float, *, cancelled: bool) -> None:
        """`cancelled`: the system took the touches that end in this frame, so none is a tap."""
        keys = self._keys
        for each in self._fingers.values():
            each.age += min(dt, LONGEST_STEP)
        for event in keys.fingers:
            at = complex(event.x * surface.window.width, event.y * surface.window.height)
            if event.type == pygame.FINGERDOWN:
                self._land(event.finger_id, at, surface)
            elif finger := self._fingers.get(event.finger_id):
                self._move(finger, at, surface)
                if event.type == pygame.FINGERUP:
                    self._lift(self._fingers.pop(event.finger_id), cancelled)
        if keys.blurred:
            self._fingers.clear()
        self._hold(surface)
        if keys.device == Device.TOUCH:
            self._steer()
            self._point()

    def _land(self, number: int, at: complex, surface: Surface) -> None:
        self._keys.device, finger = Device.TOUCH, Finger(at, at)
        finger.in_space = not any(_within(box, at) for box in surface.panels)
        if action := _button_at(at, surface):
            finger.job, finger.holds = Job.BUTTON, action
            self._keys.press(action, Device.TOUCH)
            self.holding.add(action)
        elif self._may_pinch(finger) and not self._doing(Job.PINCH):
            for other in filter(self._may_pinch, self._fingers.values()):
                finger.job = other.job = Job.PINCH
                finger.start = other.start = (at + other.at) / 2
                break
        self._fingers[number] = finger

    def _may_pinch(self, finger: Finger) -> bool:
        flying = finger.job == Job.STICK and finger.age > TOGETHER
        free = finger.in_space or self._keys.mode == Mode.MENU
        return free and not flying and finger.job != Job.BUTTON

    def _move(self, finger: Finger, to: complex, surface: Surface) -> None:
        gesture, was, finger.at = self._keys.gesture, finger.at, to
        if finger.job in (Job.UNDECIDED, Job.EXPLAIN) and abs(to - finger.start) > SLOP:
            on_the_left = finger.start.real < surface.window.width * STICK_SIDE
            if self._keys.mode == Mode.HELM and on_the_left:
                finger.job = Job.SPENT if self._doing(Job.STICK) else Job.STICK
            elif finger.job == Job.UNDECIDED or self._keys.mode == Mode.MAP:
                finger.job, was = Job.DRAG, finger.start
        if finger.job == Job.STICK and abs(push := to - finger.start) > STICK_REACH:
            finger.start = to - push * STICK_REACH / abs(push)  # so a reversal is never far
        elif finger.job == Job.BUTTON and self._keys.mode == Mode.ON_FOOT:
            finger.holds = _button_at(to, surface) or finger.holds  # a thumb rocks between two
        elif finger.job == Job.DRAG:
            gesture.slide += to - was
        elif finger.job == Job.PINCH:
            (other,) = (each.at for each in self._doing(Job.PINCH) if each is not finger)
            gesture.slide += (to - was) / 2
            gesture.spread *= max(abs(to - other), SLOP) / max(abs(was - other), SLOP)
        self._describe()

    def _lift(self, finger: Finger, cancelled: bool) -> None:
        self._keys.has_gestured |= not cancelled  # a browser allows sound only from now
        if finger.job == Job.UNDECIDED and not cancelled:
            self._taps.append(finger.start)
        elif finger.job == Job.DRAG:
            self._keys.gesture.ended = not cancelled
        elif finger.job == Job.PINCH:
            for other in self._doing(Job.PINCH):
                other.job = Job.SPENT

    def _describe(self) -> None:
        gesture = self._keys.gesture
        if moving := self._doing(Job.PINCH) or self._doing(Job.DRAG)[:1]:
            gesture.fingers, gesture.start = len(moving), moving[0].start
            gesture.at = sum(finger.at for finger in moving) / len(moving)

    def _hold(self, surface: Surface) -> None:
        """A button that has left the screen is let go."""
        shown = {action for action, _ in surface.buttons}
        for finger in self._doing(Job.BUTTON):
            finger.holds = finger.holds if finger.holds in shown else None
        wanted = {finger.holds for finger in self._doing(Job.BUTTON) if finger.holds}
        for action in self.holding - wanted:
            self._keys.release(action)
        for action in wanted - self.holding:
            self._keys.press(action, Device.TOUCH)
        self.holding = wanted

    def _steer(self) -> None:
        sticks = self._doing(Job.STICK) if self._keys.mode == Mode.HELM else []
        push = next((finger.at - finger.start for finger in sticks), 0j)
        self._keys.stick, self._keys.aim = push / STICK_REACH if abs(push) > SLOP else 0j, 0j

    def _point(self) -> None:
        keys = self._keys
        self._describe()
        keys.pointer = None
        for finger in self._doing(Job.UNDECIDED) + self._doing(Job.EXPLAIN):
            if finger.age >= LONG_PRESS:
                finger.job = Job.EXPLAIN
            keys.pointer, keys.gesture.explaining = finger.at, finger.job == Job.EXPLAIN
        if self._taps:
            keys.pointer, keys.gesture.explaining = self._taps.pop(0), False
            keys.press(Action.POINT, Device.TOUCH)
            keys.release(Action.POINT)

    def _doing(self, job: Job) -> list[Finger]:
        return [finger for finger in self._fingers.values() if finger.job == job]


def _within(box: FRect, at: complex) -> bool:
    return box.collidepoint(at.real, at.imag)


def _button_at(at: complex, surface: Surface) -> Action | None:
    return next((action for action, box in surface.buttons if _within(box, at)), None)
