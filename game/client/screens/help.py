"""The controls, how to win, and the codex."""

from collections.abc import Callable
from functools import cached_property

from pygame import FRect

from game.client.codex.reader import Reader
from game.client.input import Action
from game.client.screens.base import Backed, Screen
from game.client.screens.controls import draw_controls
from game.client.stage import Stage
from game.client.ui.layout import Stack, across, panes, split_left
from game.client.ui.theme import ACCENT, HEADING, INK, PAD, STRONG
from game.match.rulebook import rulebook
from game.sim.clock import ticks
from game.sim.construction.works import BEACON_STAGES
from game.sim.victory.rules import BEACON_HOLD, DOMINATION_SHARE, DUEL_SHARE, TIME_LIMIT
from game.sim.words import say, tr

WIDEST, TALLEST, TABS, PICTURE = 960, 560, 38, 56
CONTROLS_SIZE, SWITCH = 500, 28
WAYS_TO_WIN = (
    (
        "hulls/outpost",
        say("Domination"),
        say(
            "Hold {share:.0%} of the systems, or {duel:.0%} against one rival. "
            "You also win when every rival has fallen.",
            share=DOMINATION_SHARE,
            duel=DUEL_SHARE,
        ),
    ),
    (
        "hulls/beacon",
        say("Wonder"),
        say(
            "Research the Beacon, found it, add its {count} lenses, and keep it lit "
            "for {minutes:.0f} minutes.",
            count=BEACON_STAGES,
            minutes=BEACON_HOLD / ticks(60),
        ),
    ),
    (
        "modules/market",
        say("Score"),
        say(
            "If nobody has won in {minutes:.0f} minutes, "
            "the most systems, people and technologies do.",
            minutes=TIME_LIMIT / ticks(60),
        ),
    ),
)
WAYS_TO_GROW = (
    (
        "hulls/scout",
        say("Explore"),
        say("Scouts chart the systems beyond each gate, and claim the wrecks that they find."),
    ),
    (
        "hulls/tender",
        say("Expand"),
        say("Claim the systems next to yours on the Galaxy desk, and settle their planets."),
    ),
    (
        "hulls/prospector",
        say("Exploit"),
        say(
            "Ore makes alloy, and alloy makes ships. Colonies that are fed pay tax and do research."
        ),
    ),
    (
        "hulls/cruiser",
        say("Exterminate"),
        say("To take a system, disable its outpost or capital, and keep a warship beside it."),
    ),
)


class Help:
    name = "help"

    def __init__(self, stage: Stage, before: Backed) -> None:
        self._stage, self._before, self.scene = stage, before, before.scene
        self._page: Callable[[FRect], None] = self._draw_controls
        self._commanding = False

    def frame(self, dt: float) -> Screen | None:
        widgets, canvas = self._stage.widgets, self._stage.canvas
        self.scene.draw_sky()
        stack = widgets.sheet(WIDEST, TALLEST + 360 * canvas.is_tall)
        title, tabs, back = across(stack.row(widgets.touchable(TABS), PAD), 1, 4.5, 1, gap=PAD)
        canvas.write(tr("Help"), title, HEADING)
        pages: dict[str, Callable[[FRect], None]] = {
            tr("Controls"): self._draw_controls,
            tr("How to win"): self._draw_victories,
            tr("Codex"): self._draw_codex,
        }
        self._page = widgets.choice(tabs, pages, self._page) or self._page
        leaving = widgets.button(tr("Back"), back, small=True, name=tr("Close help"))
        self._page(stack.rest)
        return self._before if leaving or widgets.keys.pressed(Action.PAUSE) else None

    @cached_property
    def _reader(self) -> Reader:
        return Reader(self._stage.widgets, rulebook(self._stage.options.mods))

    def _draw_codex(self, box: FRect) -> None:
        self._reader.draw(box)

    def _draw_controls(self, box: FRect) -> None:
        list_box = FRect(0, 0, min(box.width, CONTROLS_SIZE), min(box.height, CONTROLS_SIZE))
        list_box.midtop = box.midtop
        widgets, stack = self._stage.widgets, Stack(list_box)
        if not widgets.keys.by_touch:
            lists = {tr("At a helm"): False, tr("Commanding"): True}
            chosen = widgets.choice(stack.row(widgets.touchable(SWITCH)), lists, self._commanding)
            self._commanding = self._commanding if chosen is None else chosen
        draw_controls(widgets, stack.rest, commanding=self._commanding)

    def _draw_victories(self, box: FRect) -> None:
        widgets, canvas = self._stage.widgets, self._stage.canvas
        lists = {tr("Three ways to win"): WAYS_TO_WIN, tr("How to get there"): WAYS_TO_GROW}
        for (heading, ways), pane in zip(lists.items(), panes(box, 1, 1, gap=2 * PAD), strict=True):
            stack = Stack(pane)
            widgets.heading(stack, heading)
            height = stack.rest.height / len(WAYS_TO_GROW)
            for drawing, title, words in ways:
                frame, rest = split_left(stack.row(height, 0), PICTURE + PAD)
                canvas.sprite(drawing, ACCENT, complex(*frame.midtop) + PICTURE * 0.6j, PICTURE)
                text = Stack(rest)
                canvas.write(str(title), text.row(24, 0), STRONG, INK)
                widgets.paragraph(text, str(words))
