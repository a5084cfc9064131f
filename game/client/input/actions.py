"""What a player can ask for. Keys go by position, so WASD is ZQSD on an AZERTY keyboard."""

from enum import Enum, auto

import pygame

CLICK, RIGHT_CLICK = -pygame.BUTTON_LEFT, -pygame.BUTTON_RIGHT  # negative: not scancodes


class Device(Enum):
    KEYBOARD = auto()  # with a mouse
    TOUCH = auto()
    GAMEPAD = auto()


class Mode(Enum):
    """A gamepad and a touch screen have few controls, so what they do depends on the screen."""

    MENU = auto()
    HELM = auto()
    MAP = auto()
    ON_FOOT = auto()


class Action(Enum):
    """Each with its keys. A player may choose another in place of the first."""

    __hash__ = object.__hash__  # an Enum's own is in Python, and is called dozens of times a frame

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
