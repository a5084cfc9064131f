"""What a player has chosen, kept between runs."""

import json
import time
from dataclasses import asdict, dataclass, field

from game.client.input.actions import Action
from game.client.input.bindings import PURPOSES, RESERVED
from game.match.codec import typed
from game.match.json_text import from_json
from game.match.store import Store
from game.sim.words import Words, say

KEY, VERSION, LARGEST = "settings.json", 1, 64_000
SMALLEST_SCALE, LARGEST_SCALE, LAST_SCANCODE = 0.5, 2.0, 511
SET_ASIDE = say("The settings were damaged, and have been set aside")
NEWER = say("The settings are from a newer Farhelm, so changes will not be kept")


@dataclass(slots=True)
class Settings:
    effects: float = 1.0  # volumes
    music: float = 0.7
    scale: float = 1.0
    fullscreen: bool = False
    reduced_motion: bool | None = None  # None follows the system, as it does for the language
    language: str | None = None
    keys: dict[str, int] = field(default_factory=dict)  # scancodes, by action
    learned: list[str] = field(default_factory=list)  # hints that need not be shown again


class SettingsFile:
    def __init__(self, store: Store) -> None:
        self._store, self._writable = store, False

    async def read(self) -> tuple[Settings, Words | None]:
        """With anything that the player should be told. Raises StoreError."""
        settings, trouble = Settings(), None
        if data := await self._store.read(KEY, LARGEST):
            try:
                match from_json(data):
                    case {"version": int(version)} if version > VERSION:
                        return settings, NEWER
                    case {"version": 1, **fields}:
                        settings = _checked(typed(Settings, fields))
                    case _:
                        raise ValueError("no version")
            except ValueError:
                await self._store.write(f"settings-damaged-{int(time.time())}.json", data)
                await self._store.delete(KEY)
                trouble = SET_ASIDE
        self._writable = True
        return settings, trouble

    async def write(self, settings: Settings) -> None:
        if self._writable:
            text = json.dumps({"version": VERSION, **asdict(settings)}, indent=1)
            await self._store.write(KEY, text.encode())


def _checked(settings: Settings) -> Settings:
    volumes_fit = 0 <= settings.effects <= 1 and 0 <= settings.music <= 1
    keys_fit = all(
        name in Action.__members__
        and Action[name] in PURPOSES
        and 0 < code <= LAST_SCANCODE
        and code not in RESERVED
        for name, code in settings.keys.items()
    )
    if not (volumes_fit and keys_fit and SMALLEST_SCALE <= settings.scale <= LARGEST_SCALE):
        raise ValueError("a setting is out of range")
    return settings
