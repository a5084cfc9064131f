"""The end of a fight, and what the player did."""

from game.client.arcade.board import TABLES, Board
from game.client.arcade.ending import Verdict, draw_ending
from game.client.render.scene import Scene
from game.client.screens.base import Leave
from game.client.stage import Stage
from game.client.ui.formats import clock_time
from game.match.options import Options
from game.sim.scenarios.components import Onslaught
from game.sim.tally import Tally
from game.sim.victory.components import Victory
from game.sim.words import numeral, say, tr

VERDICTS = {  # by (won, decided by capitals)
    (True, True): say("The pirate stronghold is broken, and the lanes are safe."),
    (False, True): say("Your shipyard has fallen, and the system with it."),
    (True, False): say("The enemy fleet is gone."),
    (False, False): say("Your fleet is gone."),
}


class GameOver:
    name = "game_over"

    def __init__(self, stage: Stage, scene: Scene, options: Options) -> None:
        self._stage, self.scene, self._options = stage, scene, options
        match = scene.match
        self._won = match.outcome.winner == scene.view.faction
        table = match.origin.scenario
        self._board = Board(stage, table) if table in TABLES else None
        if self._board:
            self._board.enter(match.world.resource(Tally).score, match.seed, match.tick)
        stage.mixer.play("victory" if self._won else "defeat")

    def frame(self, dt: float) -> Leave | None:
        self.scene.draw()
        again, watch, leave = tr("Play again"), tr("Watch the replay"), tr("Quit to title")
        chosen = draw_ending(
            self._stage.widgets, self._verdict(), self._board, [again, watch, leave]
        )
        if chosen == watch:
            self._stage.archive.look_back(self.scene.match)
        return {again: Leave(self._options), leave: Leave()}.get(chosen or "")

    def _verdict(self) -> Verdict:
        match = self.scene.match
        tally, time = match.world.resource(Tally), {tr("TIME"): clock_time(match.tick)}
        figures = {tr("SCORE"): numeral(tally.score), tr("YOUR KILLS"): str(tally.player_kills)}
        for _, onslaught in match.world.each(Onslaught):
            record = self._board is not None and self._board.place == 1
            headline = tr("New record") if record else tr("Game over")
            words = tr("Your wing fell to wave {number}.", number=onslaught.wave)
            return Verdict(record, headline, words, figures | time)
        figures[tr("YOU HAULED")] = str(tally.player_cargo)
        figures[tr("FLEET LOSSES")] = str(tally.player_losses)
        words = str(VERDICTS[self._won, match.outcome.victory == Victory.CAPITAL])
        headline = tr("Victory") if self._won else tr("Defeat")
        return Verdict(self._won, headline, words, figures | time)
