"""Keys, pointer and sticks as held state."""

import time

import pygame

from game.client.input.actions import CLICK, RIGHT_CLICK, Action, Device, Mode
from game.client.input.bindings import Bindings
from game.client.input.touch_gesture import Gesture

SHORTCUT_MODIFIERS = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_META
# A page sends no text for Space, since it must cancel that key to keep from scrolling.
TYPED_BY_KEY = {pygame.KSCAN_BACKSPACE: "\b", pygame.KSCAN_SPACE: " "}
FINGER_EVENTS = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)
NEWS = (
    *(pygame.KEYDOWN, pygame.KEYUP, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP),
    *(pygame.FINGERDOWN, pygame.FINGERUP, pygame.MOUSEWHEEL, pygame.WINDOWSIZECHANGED),
)
POINTER_BUTTONS = (CLICK, RIGHT_CLICK, Action.POINT, Action.ORDER)  # and not the wheel's notches
DOUBLE_CLICK = 0.4  # seconds
DOUBLE_TAP_SLACK = 16  # window pixels
Code = int | Action  # a key or a mouse button; or an action that a pad or a finger holds


class Input:
    def __init__(self) -> None:
        self.bindings, self.device, self.mode = Bindings(), Device.KEYBOARD, Mode.MENU
        self.pointer: complex | None = None  # window pixels; None while it is outside
        self.pressed_at = 0j  # where a button last went down
        self.pointer_travel = 0.0  # this frame
        self.wheel = 0.0
        self.stick = self.aim = 0j  # the way to go and the way to shoot, each at most 1 long
        self.fingers: list[pygame.event.Event] = []  # this frame
        self.gesture = Gesture()
        self.blurred = False  # as `lost_focus`, but also before anyone is playing
        self.lost_focus = self.quit = self.has_gestured = False
        self.typed = ""  # this frame; a backspace is "\b"
        self.typing = False  # set in each frame by a field that wants the keys for text
        self.struck = 0  # the scancode of any key that went down in this frame
        self.double_clicked = self._went_down = False
        self._asked: list[Action] = []
        self._last_click: tuple[Code, float] = (0, 0.0)  # which button, and when
        self._held: set[Code] = set()
        self._pressed: set[Code] = set()  # this frame
        self._unspent: set[Code] = set()  # since the last tick

    def read(self) -> None:
        self._pressed.clear()
        self._went_down = False
        self.pointer_travel, self.wheel, self.lost_focus = 0.0, 0.0, False
        self.typed, self.struck, self.fingers, self.blurred = "", 0, [], False
        self.gesture = Gesture()
        self._pressed.update(self._asked)
        self._asked.clear()
        for event in pygame.event.get(exclude=pygame.DROPFILE):  # those are the host's
            self._note(event)
        self.typing = False

    def has_news(self) -> bool:
        """Whether anything waits to be read that should not wait a frame. Mere movement may."""
        return pygame.event.peek(NEWS)

    @property
    def by_touch(self) -> bool:
        return self.device == Device.TOUCH

    def pressed(self, action: Action) -> bool:
        """Went down during this frame."""
        return self._among(self._pressed, action)

    @property
    def any_press(self) -> bool:
        """Also one that a widget has swallowed."""
        return self._went_down or bool(self.wheel or self.typed)

    @property
    def at_rest(self) -> bool:
        return not (self._held or self._pressed or self.fingers or self.stick or self.aim)

    def held(self, action: Action) -> bool:
        """A tap too short to span a tick still counts for one."""
        return self._among(self._held, action) or self._among(self._unspent, action)

    def axis(self, negative: Action, positive: Action) -> int:
        return self.held(positive) - self.held(negative)

    def spend_taps(self) -> None:
        self._unspent.clear()

    def swallow(self, action: Action) -> None:
        """For a widget that has used a press: a click on a button must not also fire the guns."""
        for codes in (self._held, self._pressed, self._unspent):
            codes.difference_update((action, *self.bindings.codes[action]))

    def press(self, code: Code, device: Device) -> None:
        if code not in self._held:
            self._pressed.add(code)
            self._went_down = True
        if code in POINTER_BUTTONS:
            button, clicked_at = self._last_click
            again = code == button and time.monotonic() - clicked_at < DOUBLE_CLICK
            slack = DOUBLE_TAP_SLACK * (device == Device.TOUCH)
            self.double_clicked = again and abs(self.pressed_at - (self.pointer or 0j)) <= slack
            self.pressed_at, self._last_click = self.pointer or 0j, (code, time.monotonic())
        self._held.add(code)
        self._unspent.add(code)
        self.has_gestured |= device != Device.TOUCH  # a finger counts only as it lifts
        self.device = device

    def ask_for(self, action: Action) -> None:
        """For a button that stands for a key: it is pressed in the next frame, for all to see."""
        self._asked.append(action)

    def release(self, code: Code) -> None:
        self._held.discard(code)

    def point(self, at: complex) -> None:
        self.pointer_travel += 0 if self.pointer is None else abs(at - self.pointer)
        self.pointer = at

    def _among(self, codes: set[Code], action: Action) -> bool:
        return bool(codes) and (
            action in codes or not codes.isdisjoint(self.bindings.codes[action])
        )

    def _note(self, event: pygame.event.Event) -> None:
        match event.type:
            case kind if kind in FINGER_EVENTS:
                self.fingers.append(event)
            case pygame.TEXTINPUT:
                self.typed += event.text.replace(" ", "")
            case pygame.KEYDOWN if self.typing and event.scancode not in Action.CONFIRM.value:
                self.typed += TYPED_BY_KEY.get(event.scancode, "")
                self.struck = event.scancode
                if event.scancode == pygame.KSCAN_ESCAPE:
                    self._pressed.add(pygame.KSCAN_RETURN)  # ends the typing, as Enter does
            case pygame.KEYDOWN if not event.mod & SHORTCUT_MODIFIERS:  # Alt+Tab is not Tab
                self.press(event.scancode, Device.KEYBOARD)
                if ord("a") <= event.key <= ord("z"):
                    self.bindings.letters[event.scancode] = chr(event.key).upper()
            case pygame.KEYUP:
                self.release(event.scancode)
            case pygame.MOUSEBUTTONDOWN:
                self.pointer = complex(*event.pos)
                self.press(-event.button, Device.KEYBOARD)
            case pygame.MOUSEBUTTONUP:
                self.release(-event.button)
            case pygame.MOUSEMOTION:
                self.point(complex(*event.pos))
            case pygame.MOUSEWHEEL:
                self.wheel += max(-2.0, min(event.precise_y, 2.0))
            case pygame.WINDOWLEAVE:
                self.pointer = None
            case pygame.WINDOWFOCUSLOST:  # the releases will go to another window
                self._held.clear()
                # SDL also reports this as it sets the window up, before anyone is playing.
                self.lost_focus, self.blurred = self.has_gestured, True
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit = True
