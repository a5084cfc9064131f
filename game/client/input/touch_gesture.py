"""What the fingers are doing, besides working the stick and the buttons."""

from dataclasses import dataclass


@dataclass(slots=True)
class Gesture:
    """For one frame, in window pixels. A tap is no gesture: it comes as a click."""

    fingers: int = 0  # one drags, and two pinch
    start: complex = 0j
    at: complex = 0j  # of two fingers, the point between them
    slide: complex = 0j  # since the last frame
    spread: float = 1.0  # how many times further apart, since the last frame
    ended: bool = False  # the finger has just let go
    explaining: bool = False  # a long press, at the pointer
