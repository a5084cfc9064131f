"""What the two browser hosts share. `system` stands for web/system.js."""

from collections.abc import Iterable, Sequence
from itertools import cycle
from typing import Any

import pygame

from game.client.input.pad_layout import Button, PadState
from game.match.store import StoreError
from game.sim.words import say

NOW_AND_THEN = 8  # frames
BLOCKED, FULL = say("this browser blocks storage"), say("this browser's storage is full")


def storage_refusal(error_name: str) -> StoreError:
    return StoreError(FULL if error_name == "QuotaExceededError" else BLOCKED)


class InAPage:
    wants_vsync = False  # requestAnimationFrame already paces the loop
    can_quit = False

    def __init__(self, system: Any, letters: Iterable[Sequence[str]]) -> None:
        self._system, self._letters = system, letters
        # A call into the page is dear, so what seldom changes is asked only now and then.
        self._calm, self._calm_turns = False, cycle(range(NOW_AND_THEN))
        self._has_pad, self._pad_turns = False, cycle(range(NOW_AND_THEN))

    def languages(self) -> list[str]:
        return [tag[:2].lower() for tag in self._system.languages()]

    def prefers_calm(self) -> bool:
        if not next(self._calm_turns):
            self._calm = bool(self._system.prefersCalm())
        return self._calm

    def has_coarse_pointer(self) -> bool:
        return bool(self._system.hasCoarsePointer())

    def touch_was_cancelled(self) -> bool:
        return bool(self._system.touchWasCancelled())

    def key_letters(self) -> dict[int, str]:
        return {
            getattr(pygame, f"KSCAN_{code[-1]}"): letter.upper()
            for code, letter in self._letters
            if letter.isascii()  # the typeface has no other alphabet
        }

    def read_pad(self) -> PadState | None:
        pad = self._system.pad() if self._has_pad or not next(self._pad_turns) else None
        self._has_pad = bool(pad)
        if not pad:
            return None
        bits, x, y, other_x, other_y = pad
        buttons = frozenset(button for button in Button if bits >> button & 1)
        return PadState(buttons, complex(x, y), complex(other_x, other_y))

    def set_fullscreen(self, window: pygame.Window, on: bool) -> None:
        self._system.setFullscreen(on)

    def is_fullscreen(self) -> bool:
        return bool(self._system.isFullscreen())
