"""The choices before a new game."""

from dataclasses import replace
from typing import TYPE_CHECKING

from pygame import FRect

from game.client.input import Action
from game.client.screens.base import Leave
from game.client.stage import Stage
from game.client.ui.blurbs import bonus_blurb
from game.client.ui.canvas import CENTRE
from game.client.ui.layout import Stack, across, cells, split_right
from game.client.ui.theme import GOOD, HEADING, MUTED, PAD, SMALL, STRONG, WARNING
from game.content.definitions import Banner
from game.match.options import CHOICES, MAX_SEED, OptionError, parse_seed
from game.match.origin import SCALES, SYSTEMS
from game.match.rulebook import rulebook
from game.sim.words import named, say, tr

if TYPE_CHECKING:
    from game.client.render.scene import Scene

WIDEST, TALLEST, ROW, BUTTON, CARD = 860, 522, 34, 44, 190
CARDS_A_PAGE, PAGER_WIDTH = 4, 190
RIVALS = {count: int(count) for count in CHOICES["rivals"]}
LEVELS = {
    "easy": say("Rivals grow slowly, keep small fleets, and are late to go to war."),
    "normal": say("Rivals grow steadily, and attack a weak neighbour."),
    "hard": say("Rivals play as well as they can, by your rules and at your prices."),
}


class Setup:
    name = "setup"

    def __init__(self, stage: Stage, scene: "Scene") -> None:
        self._stage, self.scene = stage, scene
        self._size, self._line_up = stage.last_chosen.size, stage.last_chosen.line_up
        self._seed = "" if stage.options.seed is None else str(stage.options.seed)
        self._empires = rulebook(stage.options.mods).content.empires
        chosen = [banner.id for banner in self._empires].index(self._line_up.faction)
        self._first = chosen - chosen % CARDS_A_PAGE  # of the cards on show

    def frame(self, dt: float) -> Leave | None:
        canvas, widgets, keys = self._stage.canvas, self._stage.widgets, self._stage.keys
        self.scene.draw_sky()
        sheet = widgets.sheet(WIDEST, TALLEST + CARD * canvas.is_tall)
        back, start = across(sheet.foot(BUTTON), 1, 3)
        confirmed = keys.pressed(Action.CONFIRM) and not widgets.editing
        with widgets.scrolling("setup", sheet.rest) as stack:
            self._draw_empires(stack)
            self._draw_choices(stack)
            fault = stack.row(18) if canvas.is_handheld else stack.rest
            try:
                seed, valid = parse_seed(self._seed.strip()) if self._seed.strip() else None, True
            except OptionError:
                seed, valid = None, False
                rule = tr("Seed must be a whole number from 0 to {most}", most=MAX_SEED)
                canvas.write(rule, fault, SMALL, WARNING, CENTRE)
            else:
                level = str(LEVELS[self._line_up.difficulty[0]])
                canvas.write(level, fault, SMALL, MUTED, CENTRE)
        if (widgets.button(tr("Start"), start, lit=valid, dim=not valid) or confirmed) and valid:
            chosen = replace(self._stage.options, seed=seed, size=self._size, line_up=self._line_up)
            self._stage.last_chosen = chosen
            return Leave(replace(chosen, scenario="conquest"))
        return Leave() if widgets.button(tr("Back"), back) or keys.pressed(Action.PAUSE) else None

    def _draw_empires(self, stack: Stack) -> None:
        canvas, paged = self._stage.canvas, len(self._empires) > CARDS_A_PAGE
        title, pager = split_right(
            stack.row(self._stage.widgets.touchable(30) if paged else 30), PAGER_WIDTH
        )
        canvas.write(tr("New game"), title, HEADING)
        self._turn_pages(pager)
        bands = [stack.row(CARD) for _ in range(1 + canvas.is_tall)]
        cards = [card for band in bands for card in cells(band, CARDS_A_PAGE // len(bands))]
        for banner, card in zip(self._empires[self._first :], cards, strict=False):
            self._draw_empire(banner, card)
        stack.row(0)

    def _turn_pages(self, box: FRect) -> None:
        """Only mods bring more empires than fit. The last page is filled from the one before."""
        last = len(self._empires) - CARDS_A_PAGE
        if last > 0 and self._stage.widgets.button(tr("More empires"), box, small=True):
            self._first = 0 if self._first >= last else self._first + CARDS_A_PAGE
        self._first = min(self._first, last)

    def _draw_empire(self, banner: Banner, card: FRect) -> None:
        canvas, widgets, stack = self._stage.canvas, self._stage.widgets, Stack(card, PAD)
        name = named(banner.name)
        if widgets.pick(name, card, chosen=banner.id == self._line_up.faction):
            self._line_up = replace(self._line_up, faction=banner.id)
        canvas.sprite(f"emblems/{banner.id}", banner.colour, complex(*stack.row(54).center), 54)
        canvas.write(name, stack.row(20, 2), STRONG, banner.colour, CENTRE)
        if temperament := banner.temperament:
            for bonus in temperament.bonus.items():
                canvas.write(bonus_blurb(*bonus), stack.row(17, 0), SMALL, GOOD, CENTRE)
            lines = canvas.wrap(named(temperament.motto), SMALL, stack.rest.width)
            for line in lines[: max(int((stack.rest.height + PAD) // 17), 0)]:
                canvas.write(line, stack.row(17, 0), SMALL, MUTED, CENTRE)

    def _draw_choices(self, stack: Stack) -> None:
        widgets, line_up = self._stage.widgets, self._line_up

        def row(label: str) -> FRect:
            name, control = across(stack.row(widgets.touchable(ROW)), 1, 5)
            self._stage.canvas.write(label, name)
            return control

        stars = {size: SYSTEMS[scale] for size, scale in SCALES.items()}
        sizes = {
            tr("Small: {count} stars", count=stars["small"]): "small",
            tr("Standard: {count} stars", count=stars["standard"]): "standard",
            tr("Huge: {count} stars", count=stars["huge"]): "huge",
        }
        levels: dict[str, tuple[str, ...]] = {
            tr("Easy"): ("easy",),
            tr("Normal"): ("normal",),
            tr("Hard"): ("hard",),
        }
        self._size = widgets.choice(row(tr("Galaxy")), sizes, self._size) or self._size
        rivals = widgets.choice(row(tr("Rivals")), RIVALS, line_up.rivals) or line_up.rivals
        level = widgets.choice(row(tr("Difficulty")), levels, line_up.difficulty)
        self._line_up = replace(line_up, rivals=rivals, difficulty=level or line_up.difficulty)
        label = tr("Seed")
        self._seed = widgets.field(label, row(label), self._seed, len(str(MAX_SEED)), tr("Any"))
