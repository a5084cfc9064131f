"""Victory or defeat, and what the player did."""

from pygame import FRect

from game.client.render.scene import Scene
from game.client.screens.base import Leave
from game.client.stage import Stage
from game.client.ui.canvas import CENTRE
from game.client.ui.formats import clock_time
from game.client.ui.theme import BANNER, BODY, CAPTION, DANGER, GOOD, HEADING, MUTED, NIGHT
from game.match.options import Options
from game.sim.tally import Tally

VERDICTS = {  # by (won, decided by capitals)
    (True, True): "The pirate stronghold is broken, and the lanes are safe.",
    (False, True): "Your shipyard has fallen, and the system with it.",
    (True, False): "The enemy fleet is gone.",
    (False, False): "Your fleet is gone.",
}
COLUMN = 104


class GameOver:
    name = "game_over"

    def __init__(self, stage: Stage, scene: Scene, options: Options) -> None:
        self._stage, self.scene, self._options = stage, scene, options
        outcome, tally = scene.match.outcome, scene.match.world.resource(Tally)
        self._won = outcome.winner == scene.view.faction
        self._verdict = VERDICTS[self._won, outcome.victory == "capital"]
        self._figures = {
            "SCORE": f"{tally.score:,}",
            "YOUR KILLS": str(tally.player_kills),
            "YOU HAULED": str(tally.player_cargo),
            "FLEET LOSSES": str(tally.player_losses),
            "TIME": clock_time(scene.match.tick),
        }
        stage.mixer.play("victory" if self._won else "defeat")

    def frame(self, dt: float) -> Leave | None:
        canvas, widgets = self._stage.canvas, self._stage.widgets
        self.scene.draw()
        canvas.fill(canvas.bounds, NIGHT, 0.68)
        middle = complex(*canvas.bounds.center)
        headline, colour = ("Victory", GOOD) if self._won else ("Defeat", DANGER)
        canvas.text(headline, middle - 160j, BANNER, colour, CENTRE)
        canvas.text(self._verdict, middle - 108j, BODY, align=CENTRE)
        width = COLUMN * len(self._figures)
        widgets.panel(FRect(middle.real - width / 2, middle.imag - 70, width, 92))
        for number, (label, figure) in enumerate(self._figures.items()):
            column = middle - width / 2 + COLUMN * (number + 0.5)
            canvas.text(figure, column - 36j, HEADING, align=CENTRE)
            canvas.text(label, column - 4j, CAPTION, MUTED, CENTRE)
        chosen = widgets.menu(["Play again", "Quit to title"], middle - 130 + 54j, 260)
        return {"Play again": Leave(self._options), "Quit to title": Leave()}.get(chosen or "")
