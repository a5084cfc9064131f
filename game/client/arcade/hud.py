"""Lives, score and progress, over a side-view run."""

from pygame import FRect

from game.arcade.components import LIVES
from game.arcade.debris.run import DebrisRun
from game.arcade.expedition.run import Expedition
from game.arcade.run import Run
from game.arcade.touches import multiplier
from game.client.touch.wording import worded
from game.client.ui.canvas import CENTRE, RIGHT, Canvas
from game.client.ui.forms import Forms
from game.client.ui.retained import CALM, Retained
from game.client.ui.theme import (
    ACCENT,
    BANNER,
    CAPTION,
    EDGE,
    GAP,
    HEADING,
    INK,
    MARGIN,
    MUTED,
    PAD,
    STRONG,
    WARNING,
)
from game.sim.clock import STEP, ticks
from game.sim.expeditions.rules import RELICS
from game.sim.words import numeral, say, tr

WIDTH, HEIGHT, PAUSE_WIDTH = 190, 46, 72
BANNER_SECONDS, HINT_TICKS = 2.4, ticks(7)


def draw_banner(canvas: Canvas, headline: str, detail: str, age: float) -> None:
    if age < BANNER_SECONDS:
        opacity = min(age * 5, (BANNER_SECONDS - age) * 2)
        at = complex(canvas.bounds.centerx, canvas.bounds.height * 0.3)
        style = BANNER if canvas.width_of(headline, BANNER) < canvas.bounds.width else HEADING
        canvas.text(headline, at, style, INK, CENTRE, opacity)
        canvas.text(detail, at + 44j, STRONG, WARNING, CENTRE, opacity)


class RunHud:
    def __init__(self, widgets: Forms, run: Run) -> None:
        self._widgets, self._run = widgets, run
        self._corners, self._hint = Retained[bool](widgets), Retained[None](widgets, CALM)

    def draw(self) -> bool:
        """Returns whether the pause button was pressed."""
        widgets, run = self._widgets, self._run
        if isinstance(run, Expedition):
            _announce(widgets.canvas, run)
        if run.tick < HINT_TICKS:
            self._hint.draw(widgets.keys.device, lambda _: _draw_hint(widgets, run))
        return self._corners.draw(run.lives, lambda _: _draw_corners(widgets, run))


def _draw_hint(widgets: Forms, run: Run) -> None:
    hint = (
        say("[A] [D] to run. [Space] to jump: hold it to go higher")
        if isinstance(run, Expedition)
        else say("[A] [D] to steer. Shards mark the way through")
    )
    bounds = widgets.canvas.bounds
    would_hide_the_ship = widgets.canvas.is_handheld and isinstance(run, DebrisRun)
    level = bounds.centery if would_hide_the_ship else bounds.bottom - MARGIN - 20
    widgets.prompt(worded(widgets.keys, hint), complex(bounds.centerx, level))


def _draw_corners(widgets: Forms, run: Run) -> bool:
    canvas = widgets.canvas
    safe = canvas.bounds.inflate(-2 * MARGIN, -2 * MARGIN)
    status = FRect(safe.left, safe.top, WIDTH, 2 * HEIGHT - 8)
    widgets.panel(status)
    icon = "arcade/explorer/helmet" if isinstance(run, Expedition) else "hulls/interceptor"
    _draw_count(canvas, icon, complex(status.left + 26, status.top + 24), 30, run.lives, LIVES)
    if isinstance(run, Expedition):
        _draw_expedition(widgets, run, status)
    elif isinstance(run, DebrisRun):
        canvas.text(tr("SPEED"), complex(status.left + PAD, status.bottom - 20), CAPTION, MUTED)
        speed = numeral(round(run.storm.speed, -1))
        canvas.text(speed, complex(status.right - PAD, status.bottom - 20), STRONG, INK, RIGHT)

    pause = FRect(safe.right - PAUSE_WIDTH, safe.top, PAUSE_WIDTH, HEIGHT)
    score = FRect(pause.left - GAP - WIDTH, safe.top, WIDTH, HEIGHT)
    widgets.panel(score)
    canvas.text(tr("SCORE"), complex(*score.midleft) + PAD, CAPTION, MUTED)
    canvas.text(numeral(run.bag.score), complex(*score.midright) - PAD, HEADING, align=RIGHT)
    if (times := multiplier(run.world)) > 1:
        chain = tr("Chain x{times}", times=times)
        canvas.text(chain, complex(*score.bottomright) - PAD + 16j, STRONG, ACCENT, RIGHT)
    return widgets.button(tr("Pause"), pause, small=True)


def _draw_expedition(widgets: Forms, run: Expedition, box: FRect) -> None:
    canvas, found = widgets.canvas, run.bag.relics - run.relics_before
    _draw_count(
        canvas, "arcade/things/relic", complex(box.left + 24, box.top + 55), 22, found, RELICS
    )
    widgets.bar(
        FRect(box.left + PAD, box.bottom - 12, box.width - 2 * PAD, 4), run.progress, ACCENT
    )


def _announce(canvas: Canvas, run: Expedition) -> None:
    if (age := (run.tick - run.began_at) * STEP) >= BANNER_SECONDS:
        return
    depth = tr("Depth {depth}", depth=run.depth)
    if not run.endless:
        draw_banner(
            canvas, tr("Find the way out"), tr("Bring back all the relics that you can"), age
        )
    elif run.depth > 1:
        draw_banner(canvas, depth, tr("Exit bonus: {points}", points=numeral(run.last_bonus)), age)
    else:
        draw_banner(canvas, depth, tr("Find the way out"), age)


def _draw_count(canvas: Canvas, icon: str, at: complex, size: float, count: int, most: int) -> None:
    for number in range(most):
        centre = at + number * (size + GAP)
        if number < count:
            canvas.sprite(icon, ACCENT, centre, size)
        else:
            canvas.shape("ring", centre, size * 0.7, EDGE)
