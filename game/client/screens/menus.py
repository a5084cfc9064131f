"""What the title and the pause screen offer."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.client.screens.base import Backed, Leave, Screen
from game.client.screens.saves import Saves
from game.client.screens.settings import SettingsScreen
from game.client.screens.setup import Setup
from game.client.stage import Stage
from game.match.options import GUIDED, Options
from game.sim.words import tr

Choices = dict[str, Callable[[], Screen | Leave | None]]  # by label


class TitleMenu(NamedTuple):
    main: Choices  # it grows at the top, so that no button moves under a pointer
    arcade: Choices
    rest: Choices


def title_menu(stage: Stage, title: Backed) -> TitleMenu:
    def start(scenario: str) -> Leave:
        return Leave(replace(stage.options, scenario=scenario))

    def lobby() -> Screen:
        from game.client.arcade.lobby import Lobby  # late, so that the title appears sooner

        return Lobby(stage, title.scene)

    main: Choices = {}
    if latest := stage.archive.shelf.latest:
        main[tr("Continue")] = partial(stage.archive.load, latest)
    main[tr("Play")] = partial(Leave, _first_match(stage.options))
    main[tr("New game")] = partial(Setup, stage, title.scene)
    arcade: Choices = {
        tr("Skirmish"): partial(start, "waves"),
        tr("Expedition"): partial(start, "expedition"),
        tr("Debris Run"): partial(start, "debris"),
        tr("Stronghold"): partial(start, "skirmish"),
        tr("Fleet battle"): partial(start, "battle"),
        tr("Arcade"): lobby,
    }
    rest: Choices = {
        tr("Saved games"): partial(Saves, stage, title, None),
        tr("Settings"): partial(SettingsScreen, stage, title, title.scene.draw_sky),
        tr("Help"): partial(_help, stage, title),
    }
    if stage.host.can_quit:
        rest[tr("Quit")] = partial(setattr, stage.keys, "quit", True)
    return TitleMenu(main, arcade, rest)


def _help(stage: Stage, before: Backed) -> Screen:
    from game.client.screens.help import Help  # late, so that the title appears sooner

    return Help(stage, before)


def _first_match(options: Options) -> Options:
    line_up = replace(options.line_up, rivals=2, difficulty=("easy",))
    return replace(options, scenario=GUIDED, size="small", line_up=line_up)


def pause_menu(stage: Stage, pause: Backed, paused: Screen, options: Options) -> Choices:
    return {
        tr("Resume"): lambda: paused,
        tr("Save or load"): partial(Saves, stage, pause, pause.scene.match),
        tr("Settings"): partial(SettingsScreen, stage, pause, pause.scene.draw_sky),
        tr("Help"): partial(_help, stage, pause),
        tr("Restart"): partial(Leave, options),
        tr("Quit to title"): Leave,
    }
