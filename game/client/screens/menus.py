"""What the title and the pause screen offer."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.client.keeping.labels import match_of
from game.client.screens.base import Backed, Leave, Screen
from game.client.screens.saves import Saves
from game.client.screens.settings import SettingsScreen
from game.client.screens.setup import Setup
from game.client.stage import Stage
from game.match.options import GUIDED, Options
from game.match.rulebook import rulebook
from game.sim.words import say, tr

Choices = dict[str, Callable[[], Screen | Leave | None]]  # by label
ABOUT = (
    (say("Play"), say("A small, easy galaxy, with a guide. Start here.")),
    (say("New game"), say("Choose your empire, your galaxy and your rivals.")),
    (say("Skirmish"), say("Hold out against wave after wave.")),
    (say("Expedition"), say("Run and jump through endless ruins.")),
    (say("Debris Run"), say("Dodge for as long as you can.")),
    (say("Stronghold"), say("Break a pirate base, in one system.")),
    (say("Fleet battle"), say("Two great fleets. Fly any ship of yours.")),
    (say("Arcade"), say("The short games, and every high score.")),
)


class TitleMenu(NamedTuple):
    main: Choices  # it grows at the top, so that no button moves under a pointer
    arcade: Choices
    rest: Choices
    about: dict[str, str]  # what a label does not say


def title_menu(stage: Stage, title: Backed) -> TitleMenu:
    def start(scenario: str) -> Leave:
        return Leave(replace(stage.options, scenario=scenario))

    def lobby() -> Screen:
        from game.client.arcade.lobby import Lobby  # late, so that the title appears sooner

        return Lobby(stage, title.scene)

    main: Choices = {}
    about = {str(label): str(words) for label, words in ABOUT}
    if (latest := stage.archive.shelf.latest) and latest.card:
        main[tr("Continue")] = partial(stage.archive.load, latest)
        about[tr("Continue")] = match_of(latest.card, rulebook().content)
    main[tr("Play")] = partial(Leave, _first_match(stage.options))
    main[tr("New game")] = lambda: Setup(stage, title.scene)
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
        tr("Settings"): lambda: SettingsScreen(stage, title, title.scene.draw_sky),
        tr("Help"): partial(_help, stage, title),
    }
    if stage.host.can_quit:
        rest[tr("Quit")] = partial(setattr, stage.keys, "quit", True)
    return TitleMenu(main, arcade, rest, about)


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
