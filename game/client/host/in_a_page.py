"""What the two browser hosts share. `system` stands for web/system.js."""

from collections.abc import Iterable, Sequence
from typing import Any

import pygame

from game.client.input.pad_layout import Button, PadState
from game.match.store import StoreError
from game.sim.words import say

BLOCKED, FULL = say("this browser blocks storage"), say("this browser's storage is full")


def storage_refusal(error_name: str) -> StoreError:
    return StoreError(FULL if error_name == "QuotaExceededError" else BLOCKED)


class InAPage:
    wants_vsync = False  # requestAnimationFrame already paces the loop
    can_quit = False

    def __init__(self, system: Any, letters: Iterable[Sequence[str]]) -> None:
        self._system, self._letters = system, letters

    def languages(self) -> list[str]:
        return [tag[:2].lower() for tag in self._system.languages()]

    def prefers_calm(self) -> bool:
        return bool(self._system.prefersCalm())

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
        if not (pad := self._system.pad()):
            return None
        bits, x, y, other_x, other_y = pad
        buttons = frozenset(button for button in Button if bits >> button & 1)
        return PadState(buttons, complex(x, y), complex(other_x, other_y))

    def set_fullscreen(self, window: pygame.Window, on: bool) -> None:
        self._system.setFullscreen(on)

    def is_fullscreen(self) -> bool:
        return bool(self._system.isFullscreen())
