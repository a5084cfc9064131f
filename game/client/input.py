"""Keys and pointer as held state. Keys go by position, so WASD is ZQSD on an AZERTY keyboard."""

import time
from enum import Enum

import pygame

CLICK, RIGHT_CLICK = -pygame.BUTTON_LEFT, -pygame.BUTTON_RIGHT  # negative: not scancodes
SHORTCUT_MODIFIERS = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_META
# A page sends no text for Space, since it must cancel that key to keep from scrolling.
TYPED_BY_KEY = {pygame.KSCAN_BACKSPACE: "\b", pygame.KSCAN_SPACE: " "}
DOUBLE_CLICK = 0.4  # seconds


class Action(Enum):
    THRUST = (pygame.KSCAN_W, pygame.KSCAN_UP)
    BRAKE = (pygame.KSCAN_S, pygame.KSCAN_DOWN)
    LEFT = (pygame.KSCAN_A, pygame.KSCAN_LEFT)
    RIGHT = (pygame.KSCAN_D, pygame.KSCAN_RIGHT)
    STRAFE_LEFT = (pygame.KSCAN_Q,)
    STRAFE_RIGHT = (pygame.KSCAN_E,)
    BOOST = (pygame.KSCAN_LSHIFT, pygame.KSCAN_RSHIFT)
    FIRE = (pygame.KSCAN_SPACE,)
    DARK = (pygame.KSCAN_X,)
    NEXT_TARGET = (pygame.KSCAN_R,)
    NEXT_SHIP = (pygame.KSCAN_TAB,)
    TAKE_HELM = (pygame.KSCAN_F,)
    TO_THE_FIGHT = (pygame.KSCAN_G,)
    COMMAND_VIEW = (pygame.KSCAN_C,)
    GROUP_1 = (pygame.KSCAN_1,)
    GROUP_2 = (pygame.KSCAN_2,)
    GROUP_3 = (pygame.KSCAN_3,)
    GROUP_4 = (pygame.KSCAN_4,)
    GROUP_5 = (pygame.KSCAN_5,)
    AUTOPILOT = (pygame.KSCAN_J,)
    GALAXY = (pygame.KSCAN_M,)
    EMPIRE = (pygame.KSCAN_I,)
    STATIONS = (pygame.KSCAN_B,)
    DESIGN = (pygame.KSCAN_N,)
    RESEARCH = (pygame.KSCAN_T,)
    FLEETS = (pygame.KSCAN_V,)
    DIPLOMACY = (pygame.KSCAN_L,)
    ZOOM_IN = (pygame.KSCAN_EQUALS, pygame.KSCAN_KP_PLUS)
    ZOOM_OUT = (pygame.KSCAN_MINUS, pygame.KSCAN_KP_MINUS)
    PAUSE = (pygame.KSCAN_ESCAPE, pygame.KSCAN_P)
    CONFIRM = (pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER)
    DEBUG = (pygame.KSCAN_F3, pygame.KSCAN_GRAVE)
    DEBUG_STEP = (pygame.KSCAN_PERIOD,)
    POINT = (CLICK,)
    ORDER = (RIGHT_CLICK,)


class Input:
    def __init__(self) -> None:
        self.pointer: complex | None = None  # window pixels; None while it is outside
        self.pressed_at = 0j  # where a button last went down
        self.pointer_travel = 0.0  # this frame
        self.wheel = 0.0
        self.lost_focus = self.quit = self.has_gestured = False
        self.typed = ""  # this frame; a backspace is "\b"
        self.typing = False  # set in each frame by a field that wants the keys for text
        self.double_clicked = False
        self._clicked_at = -DOUBLE_CLICK
        self._held: set[int] = set()
        self._pressed: set[int] = set()  # this frame
        self._unspent: set[int] = set()  # since the last tick

    def read(self) -> None:
        self._pressed.clear()
        self.pointer_travel, self.wheel, self.lost_focus = 0.0, 0.0, False
        self.typed = ""
        for event in pygame.event.get(exclude=pygame.DROPFILE):  # those are the host's
            self._note(event)
        self.typing = False

    def pressed(self, action: Action) -> bool:
        """Went down during this frame."""
        return not self._pressed.isdisjoint(action.value)

    def held(self, action: Action) -> bool:
        """A tap too short to span a tick still counts for one."""
        return not (self._held.isdisjoint(action.value) and self._unspent.isdisjoint(action.value))

    def axis(self, negative: Action, positive: Action) -> int:
        return self.held(positive) - self.held(negative)

    def spend_taps(self) -> None:
        self._unspent.clear()

    def swallow(self, action: Action) -> None:
        """For a widget that has used a press: a click on a button must not also fire the guns."""
        for codes in (self._held, self._pressed, self._unspent):
            codes.difference_update(action.value)

    def _note(self, event: pygame.event.Event) -> None:
        match event.type:
            case pygame.TEXTINPUT:
                self.typed += event.text.replace(" ", "")
            case pygame.KEYDOWN if self.typing and event.scancode not in Action.CONFIRM.value:
                self.typed += TYPED_BY_KEY.get(event.scancode, "")
                if event.scancode == pygame.KSCAN_ESCAPE:
                    self._pressed.add(pygame.KSCAN_RETURN)  # ends the typing, as Enter does
            case pygame.KEYDOWN if not event.mod & SHORTCUT_MODIFIERS:  # Alt+Tab is not Tab
                self._press(event.scancode)
            case pygame.KEYUP:
                self._held.discard(event.scancode)
            case pygame.MOUSEBUTTONDOWN:
                soon = time.monotonic() - self._clicked_at < DOUBLE_CLICK
                self.double_clicked = soon and self.pressed_at == complex(*event.pos)
                self.pointer = self.pressed_at = complex(*event.pos)
                self._clicked_at = time.monotonic()
                self._press(-event.button)
            case pygame.MOUSEBUTTONUP:
                self._held.discard(-event.button)
            case pygame.MOUSEMOTION:
                before, self.pointer = self.pointer, complex(*event.pos)
                self.pointer_travel += 0 if before is None else abs(self.pointer - before)
            case pygame.MOUSEWHEEL:
                self.wheel += max(-2.0, min(event.precise_y, 2.0))
            case pygame.WINDOWLEAVE:
                self.pointer = None
            case pygame.WINDOWFOCUSLOST:  # the releases will go to another window
                self._held.clear()
                # SDL also reports this as it sets the window up, before anyone is playing.
                self.lost_focus = self.has_gestured
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit = True

    def _press(self, code: int) -> None:
        if code not in self._held:
            self._pressed.add(code)
        self._held.add(code)
        self._unspent.add(code)
        self.has_gestured = True
