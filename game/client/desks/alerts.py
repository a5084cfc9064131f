"""News of the empire. A click on any item goes to its place, or to the desk that deals with it."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from game.client.desks.office import Office
from game.client.touch.wording import worded
from game.client.ui.folding import folded, write_folded
from game.client.ui.formats import capitalised, clock_time
from game.client.ui.layout import Stack
from game.client.ui.theme import DANGER, INK, PANEL, SMALL, WARNING
from game.content.definitions import Colour
from game.sim.clock import now
from game.sim.words import Words, say

SECONDS = {DANGER: 16.0, WARNING: 12.0}  # on screen; other news goes sooner
USUAL_SECONDS, MOST_KEPT, MOST_SHOWN, ROW = 8.0, 120, 4, 24
LINE, INSET, LOG_ROW = 16, 10, 28
FEWEST_SHOWN, TICKER = 2, 18  # on a phone
FOLDED = 0.55  # of its width, that a line takes up when it is folded in two


@dataclass(slots=True)
class Alert:
    what: Words | str
    colour: Colour
    go: Callable[[], None]
    tick: int
    left: float  # seconds
    times: int
    keep: bool  # in the log
    stands: Callable[[], bool]  # once it does not, it leaves the screen

    @property
    def text(self) -> str:
        return capitalised(str(self.what)) + f" (x{self.times})" * (self.times > 1)


class Alerts:
    def __init__(self, office: Office) -> None:
        self._office, self._world = office, office.world
        self.log: list[Alert] = []

    def post(
        self,
        what: Words | str,
        colour: Colour,
        go: Callable[[], None] = lambda: None,
        *,
        keep: bool = True,
        stands: Callable[[], bool] = lambda: True,
    ) -> None:
        """What happens again while it is still on screen is counted."""
        seconds = SECONDS.get(colour, USUAL_SECONDS)
        seconds *= not (self._office.headroom and keep and colour != DANGER)
        repeats = [old for old in self.log if old.left > 0 and str(old.what) == str(what)]
        times = 1 + sum(old.times for old in repeats) * keep
        alert = Alert(what, colour, go, now(self._world), seconds, times, keep, stands)
        self.log = [alert, *(old for old in self.log if old not in repeats)][:MOST_KEPT]

    def draw_column(self, box: FRect, dt: float) -> None:
        stack = Stack(box)
        urgent_first = sorted(self._current(dt), key=lambda alert: alert.colour != DANGER)
        for alert in urgent_first[
            : FEWEST_SHOWN if self._office.canvas.is_handheld else MOST_SHOWN
        ]:
            lines = folded(self._office.canvas, alert.text, box.width - 2 * INSET)
            if (
                height := self._office.widgets.touchable(ROW + LINE * (len(lines) - 1))
            ) <= stack.rest.height:
                self._draw(alert, stack.row(height, 3), len(lines))

    def draw_newest(self, strip: FRect, dt: float) -> bool:
        """Returns whether there is any."""
        newest = self._current(dt)[:2]
        for alert in newest:
            whole = self._office.canvas.width_of(alert.text, SMALL) + 24
            width = min(whole, strip.width)
            if width > whole * FOLDED:
                self._draw(alert, FRect(strip.left, strip.top, width, strip.height), 2)
            strip = FRect(strip.left + width + 6, strip.top, strip.width - width - 6, strip.height)
        return bool(newest)

    def draw_ticker(self, stack: Stack, dt: float) -> None:
        """The newest, if any, in a line at the foot that is only for reading."""
        for alert in self._current(dt)[:1]:
            self._office.canvas.write(alert.text, stack.foot(TICKER, 4), SMALL, alert.colour)

    def draw_log(self, box: FRect) -> None:
        widgets = self._office.widgets
        for alert, row in widgets.rows(
            "news", box, [each for each in self.log if each.keep], LOG_ROW
        ):
            words = f"{clock_time(alert.tick)}  {alert.text}"
            if widgets.pick(words, row):
                alert.go()
            write_folded(self._office.canvas, words, row.inflate(-8, 0), alert.colour)

    def _current(self, dt: float) -> list[Alert]:
        for alert in self.log:
            alert.left = alert.left - dt if alert.left > 0 and alert.stands() else 0
        return [alert for alert in self.log if alert.left > 0]

    def _draw(self, alert: Alert, row: FRect, lines: int) -> None:
        widgets, canvas = self._office.widgets, self._office.canvas
        widgets.panels.append(row)
        canvas.fill(row, PANEL, 0.9)
        canvas.fill(FRect(row.left, row.top, 3, row.height), alert.colour)
        colour = INK if widgets.hovering(row) else alert.colour
        write_folded(canvas, alert.text, row.inflate(-2 * INSET, 0), colour, most=lines)
        widgets.tip(row, [alert.text, worded(widgets.keys, say("Click to go there"))])
        if widgets.control(alert.text, row):
            alert.left = 0
            alert.go()
