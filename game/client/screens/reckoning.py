"""The end of an empire's match: who won and how, and charts of the way there."""

from pygame import FRect

from game.client.arcade.board import Board
from game.client.render.scene import Scene
from game.client.screens.base import Leave, Screen
from game.client.screens.setup import Setup
from game.client.stage import Stage
from game.client.ui.canvas import CENTRE, RIGHT
from game.client.ui.charts import draw_chart
from game.client.ui.formats import clock_time
from game.client.ui.layout import Stack, across, cells, panes
from game.client.ui.theme import BANNER, BODY, DANGER, GOOD, HEADING, NIGHT
from game.match.options import CONQUESTS, GUIDED, Options
from game.sim.factions import Relations, name_of
from game.sim.tally import Tally
from game.sim.victory.components import History, Victory
from game.sim.words import named, numeral, say, tr

MEASURES = {  # by the field of a census
    "systems": say("Systems"),
    "population": say("Population"),
    "fleet": say("Fleet"),
    "techs": say("Techs"),
    "score": say("Score"),
}
WIDEST, TALLEST, BUTTON, ROW = 1100, 900, 42, 44


class Reckoning:
    name = "game_over"

    def __init__(self, stage: Stage, scene: Scene, options: Options) -> None:
        self._stage, self.scene, self._options = stage, scene, options
        outcome, world = scene.match.outcome, scene.match.world
        self._won = outcome.winner == scene.view.faction
        self._history = {side: world.resource(History)[side] for side in outcome.contenders}
        self._measure = "systems"
        self._board, self._shows_scores = Board(stage, "conquest"), False
        if scene.view.faction and scene.match.origin.scenario in CONQUESTS:  # not a head start
            score = self._history[scene.view.faction][-1].score
            self._board.enter(score, scene.match.seed, scene.match.tick)
        else:
            self._board.load()
        stage.mixer.play("victory" if self._won else "defeat")

    def frame(self, dt: float) -> Screen | Leave | None:
        canvas, widgets = self._stage.canvas, self._stage.widgets
        self.scene.draw_sky()
        canvas.fill(canvas.bounds, NIGHT, 0.55)
        room = canvas.bounds.inflate(-2 * widgets.margin, -2 * widgets.margin)
        stack = Stack(room.inflate(min(WIDEST - room.width, 0), min(TALLEST - room.height, 0)))
        headline, colour = (tr("Victory"), GOOD) if self._won else (tr("Defeat"), DANGER)
        if canvas.is_handheld:
            first, second = across(stack.row(28), 1, 5)
        else:
            first, second = stack.row(58), stack.row(22, 12)
        canvas.write(headline, first, HEADING if canvas.is_handheld else BANNER, colour, CENTRE)
        canvas.write(self._verdict(), second, BODY, align=CENTRE)
        buttons = stack.foot(widgets.touchable(BUTTON), 10)
        again, scores, watch, leave = cells(buttons.inflate(min(860 - buttons.width, 0), 0), 4)
        chart, table = panes(stack.rest, 1.3 if canvas.is_handheld else 2, 1)
        if self._shows_scores:
            with widgets.pane("high scores", chart) as column:
                widgets.heading(column, tr("High scores"))
                self._board.draw(column)
        else:
            self._draw_chart(widgets.section(chart))
        with widgets.pane("final score", table) as column:
            widgets.heading(column, tr("Final score"))
            self._draw_table(column)
        if widgets.button(tr("Charts") if self._shows_scores else tr("High scores"), scores):
            self._shows_scores = not self._shows_scores
        if widgets.button(tr("Watch the replay"), watch):
            self._stage.archive.look_back(self.scene.match)
        if self._options.scenario == GUIDED:  # whose opening is needed only once
            if widgets.button(tr("New game"), again):
                return Setup(self._stage, self.scene)
        elif widgets.button(tr("Play again"), again):
            return Leave(self._options)
        return Leave() if widgets.button(tr("Quit to title"), leave) else None

    def _verdict(self) -> str:
        outcome, place = self.scene.match.outcome, self._board.place
        verdict = tr("Your empire has fallen.")
        if outcome.winner:
            winner = named(name_of(self.scene.world, outcome.winner))
            verdict = {
                Victory.DOMINATION: tr("The {winner} rules the galaxy.", winner=winner),
                Victory.WONDER: tr("The {winner} has kept its Beacon lit.", winner=winner),
                Victory.SCORE: tr("Time is up, and the {winner} stands highest.", winner=winner),
            }[outcome.victory]
        ranking = tr("High score number {place}.", place=place) if place else ""
        return f"{verdict} {ranking}".strip()

    def _draw_chart(self, stack: Stack) -> None:
        measures = {str(label): field for field, label in MEASURES.items()}
        self._measure = (
            self._stage.widgets.choice(
                stack.row(self._stage.widgets.touchable(28)), measures, self._measure
            )
            or self._measure
        )
        series = [
            (*self.scene.view.badge(side), [getattr(census, self._measure) for census in history])
            for side, history in reversed(self._history.items())
        ]
        draw_chart(self._stage.canvas, stack.rest, series, clock_time(self.scene.match.tick))

    def _draw_table(self, stack: Stack) -> None:
        widgets, world = self._stage.widgets, self.scene.match.world
        tally, banners = world.resource(Tally), world.resource(Relations).banners
        own = Stack(stack.foot(57))
        widgets.fact(own, tr("Kills by you, or on your orders"), str(tally.player_kills))
        widgets.fact(own, tr("Cargo that you hauled"), str(tally.player_cargo))
        widgets.fact(own, tr("Ships lost"), str(tally.player_losses))
        winner = self.scene.match.outcome.winner
        finals = sorted(
            self._history.items(), key=lambda each: (each[0] != winner, -each[1][-1].score)
        )
        for (side, history), row in widgets.rows("empires", stack.rest, finals, ROW):
            last, colour = history[-1], self.scene.view.colour(side)
            width = widgets.canvas.write(numeral(last.score), row, HEADING, align=RIGHT)
            detail = (
                tr(
                    "{count} {count:system|systems}, population {people}",
                    count=last.systems,
                    people=last.population,
                )
                if last.systems
                else tr("Fallen")
            )
            words = FRect(row.left, row.top + 4, row.width - width - 6, row.height - 8)
            art = f"emblems/{banners[side].id}", colour
            widgets.entry(words, named(banners[side].name), detail, art=art, colour=colour)
