"""Puts the settings into effect, and stores them when they change."""

import asyncio
from contextlib import suppress
from copy import deepcopy
from typing import TYPE_CHECKING

from game.client.language import LANGUAGES, set_language
from game.client.settings import Settings, SettingsFile
from game.match.store import StoreError
from game.sim.words import say

if TYPE_CHECKING:
    from game.client.stage import Stage


class Preferences:
    """Change `settings` anywhere: the next frame notices."""

    def __init__(self, stage: "Stage") -> None:
        self._stage, self._file = stage, SettingsFile(stage.store)
        self.settings, self._in_effect = Settings(), Settings()
        self.language_asked_for = stage.options.lang  # by a flag or the address, for this run only
        self._was_fullscreen = self._fullscreen_asked = False
        self._one_writer = asyncio.Lock()
        self._apply()

    async def load(self) -> None:
        with suppress(StoreError):  # the list of saves will say so
            self.settings, trouble = await self._file.read()
            self._stage.learned.update(self.settings.learned)
            if trouble:
                self._stage.toasts.warn(trouble)
        self._apply()

    def frame(self) -> None:
        stage, settings = self._stage, self.settings
        if len(stage.learned) != len(settings.learned):
            settings.learned = sorted(stage.learned)
        calm = settings.reduced_motion
        stage.display.reduced_motion = stage.host.prefers_calm() if calm is None else calm
        self._follow_fullscreen()
        if settings != self._in_effect:
            chosen_by_hand = settings.learned == self._in_effect.learned
            self._apply()
            stage.chores.start(self._store(chosen_by_hand))

    def choose_language(self, code: str | None) -> None:
        self.settings.language, self.language_asked_for = code, None
        set_language(self._language())

    def _language(self) -> str:
        wishes = (self.language_asked_for, self.settings.language, *self._stage.host.languages())
        return next((code for code in wishes if code and code in LANGUAGES), "en")

    def _apply(self) -> None:
        stage, settings = self._stage, self.settings
        self._in_effect = deepcopy(settings)
        set_language(self._language())
        stage.keys.bindings.choose(settings.keys)
        stage.mixer.effects_volume, stage.mixer.music_volume = settings.effects, settings.music
        stage.display.interface_size = settings.scale

    def _follow_fullscreen(self) -> None:
        """A browser grants it only after a gesture, and has its own key for leaving it."""
        stage, settings = self._stage, self.settings
        if settings.fullscreen != self._fullscreen_asked and (
            stage.keys.has_gestured or stage.host.can_quit
        ):
            self._fullscreen_asked = settings.fullscreen
            stage.host.set_fullscreen(stage.display.window, settings.fullscreen)
        if self._fullscreen_asked:
            was, self._was_fullscreen = self._was_fullscreen, stage.host.is_fullscreen()
            settings.fullscreen = self._was_fullscreen or not was
        else:
            self._was_fullscreen = False

    async def _store(self, chosen_by_hand: bool) -> None:
        try:
            async with self._one_writer:
                await self._file.write(self.settings)
        except StoreError as error:
            if chosen_by_hand:
                words = say("Could not keep the settings: {reason}", reason=error.reason)
                self._stage.toasts.warn(words)
