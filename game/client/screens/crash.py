"""What the player sees after an exception, and the report that they can send on."""

from game.client.screens.base import Leave
from game.client.stage import Stage
from game.client.ui.layout import cells
from game.client.ui.theme import HEADING, INK
from game.ecs import Schedule, World
from game.sim.words import tr

WIDEST, TALLEST, BUTTON, LAST_LINES = 640, 300, 44, 3


class Nothing:
    """What is on show once the match is gone."""

    def __init__(self) -> None:
        self.world, self.schedule, self.speed, self.lag = World(), Schedule(), 0, 0.0

    def on_canvas(self, at: complex) -> complex:
        return at

    def describe(self) -> dict[str, object]:
        return {"tick": 0, "ships": 0, "entities": 0, "helm": None}


class Crash:
    name = "crash"

    def __init__(self, stage: Stage, traceback: str, report: bytes | None) -> None:
        self._stage, self._report, self.scene = stage, report, Nothing()
        lines = [line for line in traceback.splitlines() if line.strip(" ~^")]
        self._details = [ascii(line.strip()[:200])[1:-1] for line in lines[-LAST_LINES:]]

    def frame(self, dt: float) -> Leave | None:
        widgets, canvas = self._stage.widgets, self._stage.canvas
        stack = widgets.sheet(WIDEST, TALLEST)
        canvas.write(tr("Farhelm ran into an error"), stack.row(34), HEADING)
        row = stack.foot(BUTTON)
        widgets.paragraph(
            stack,
            tr("This is a fault in the game, and nothing that you did. Your saves are safe."),
            INK,
        )
        if self._report:
            words = tr(
                "The report holds the error and a replay, so that a developer can repeat it."
            )
            widgets.paragraph(stack, words, INK)
        for line in self._details:
            widgets.paragraph(stack, line)
        *download, back = cells(row, 1 + bool(self._report))
        if self._report and widgets.button(tr("Download the report"), download[0], lit=True):
            self._stage.archive.offer(self._report)
        return Leave() if widgets.button(tr("Back to the title"), back) else None
