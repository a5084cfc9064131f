"""Volumes, looks, language and keys."""

from collections.abc import Callable, Mapping

from pygame import FRect

from game.client.input import Action
from game.client.input.bindings import PURPOSES, RESERVED
from game.client.language import LANGUAGES
from game.client.screens.base import Screen
from game.client.stage import Stage
from game.client.ui.layout import Stack, across, cells, split_right
from game.client.ui.theme import HEADING, SMALL
from game.sim.words import numeral, say, tr

WIDEST, TALLEST, ROW, BUTTON = 800, 500, 36, 40
VOLUMES, SCALES = (0.0, 0.2, 0.45, 0.7, 1.0), (0.8, 0.9, 1.0, 1.2)


class SettingsScreen:
    name = "settings"

    def __init__(self, stage: Stage, before: Screen, backdrop: Callable[[], None]) -> None:
        self._stage, self._before, self.scene = stage, before, before.scene
        self._backdrop, self._on_keys = backdrop, False
        self._awaited: Action | None = None

    def frame(self, dt: float) -> Screen | None:
        widgets, canvas = self._stage.widgets, self._stage.canvas
        self._backdrop()
        stack = widgets.sheet(WIDEST, TALLEST + 200 * canvas.is_tall)
        heading, tabs = split_right(stack.row(widgets.touchable(ROW), 16), 260)
        canvas.write(tr("Settings"), heading, HEADING)
        tab = widgets.choice(tabs, {tr("General"): False, tr("Keys"): True}, self._on_keys)
        if tab is not None:
            self._on_keys, self._awaited = tab, None
        back, _, reset = across(stack.foot(widgets.touchable(BUTTON)), 1, 1, 1)
        with widgets.scrolling(("settings", self._on_keys), stack.rest) as column:
            (self._draw_keys if self._on_keys else self._draw_general)(column)
        if self._on_keys and widgets.button(tr("Restore the usual keys"), reset, small=True):
            self._stage.preferences.settings.keys = {}
        leaving = widgets.button(tr("Back"), back) or widgets.keys.pressed(Action.PAUSE)
        return self._before if leaving else None

    def _draw_general(self, stack: Stack) -> None:
        preferences, widgets = self._stage.preferences, self._stage.widgets
        settings = preferences.settings

        def choose[T](label: str, options: Mapping[str, T], chosen: T) -> T:
            words, control = across(stack.row(widgets.touchable(ROW), widgets.margin), 1, 2.6)
            widgets.canvas.write(label, words)
            for (name, value), cell in zip(
                options.items(), cells(control, len(options), 3), strict=True
            ):
                if widgets.button(
                    name, cell, lit=value == chosen, small=True, name=f"{label}: {name}"
                ):
                    chosen = value
            return chosen

        volumes = {numeral(each, ".0%") if each else tr("Off"): each for each in VOLUMES}
        switch = {tr("Off"): False, tr("On"): True}
        settings.effects = choose(tr("Effects"), volumes, settings.effects)
        settings.music = choose(tr("Music"), volumes, settings.music)
        sizes = {numeral(each, ".0%"): each for each in SCALES}
        settings.scale = choose(tr("Interface size"), sizes, settings.scale)
        settings.fullscreen = choose(tr("Fullscreen"), switch, settings.fullscreen)
        automatic: dict[str, None] = {tr("As the system"): None}
        settings.reduced_motion = choose(
            tr("Reduced motion"), {**automatic, **switch}, settings.reduced_motion
        )
        spoken = preferences.language_asked_for or settings.language
        tongues = {**automatic, **{name: code for code, name in LANGUAGES.items()}}
        if (language := choose(tr("Language"), tongues, spoken)) != spoken:
            preferences.choose_language(language)

    def _draw_keys(self, stack: Stack) -> None:
        widgets, keys, actions = self._stage.widgets, self._stage.keys, list(PURPOSES)
        if self._awaited and (keys.struck or keys.pressed(Action.CONFIRM)):
            if keys.struck and keys.struck not in RESERVED:
                self._stage.preferences.settings.keys = keys.bindings.rebound(
                    self._awaited, keys.struck
                )
            elif keys.struck != Action.PAUSE.value[0]:
                self._stage.toasts.warn(say("That key has a use that cannot be changed"))
            self._awaited = None
        count = 2 if widgets.canvas.is_narrow else 3
        depth = -(-len(actions) // count)
        step = min(stack.rest.height / depth, widgets.touchable(BUTTON) + 8)
        columns = cells(stack.row(step * depth), count, 18)
        for number, action in enumerate(actions):
            column = columns[number // depth]
            row = FRect(column.left, column.top + step * (number % depth), column.width, step - 8)
            words, cap = split_right(row, 86)
            widgets.canvas.write(purpose := str(PURPOSES[action]), words, SMALL)
            awaited = action == self._awaited
            label = tr("Press a key") if awaited else keys.bindings.name(action)
            if widgets.button(label, cap, lit=awaited, small=True, name=purpose):
                self._awaited = None if awaited else action
        keys.typing = bool(self._awaited)
