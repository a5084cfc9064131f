"""Runs the guided opening: ticks off what is done, and shows the next thing to do."""

from collections.abc import Callable

from pygame import FRect

from game.client.audio.mixer import Mixer
from game.client.desks.government import Government
from game.client.desks.office import Office
from game.client.guide import marks, piloting, ruling
from game.client.guide.card import Face, card_in, draw_card
from game.client.guide.cue import Cue, Mark
from game.client.guide.lessons import LESSONS
from game.client.guide.situation import Situation
from game.client.input import Action
from game.client.render.scene import Scene
from game.sim.construction.prefabs import OUTPOST
from game.sim.pilots.components import Job
from game.sim.pilots.orders import ResumeDuty, TakeHelm
from game.sim.ships.components import Ship
from game.sim.victory.rules import systems_to_win
from game.sim.words import tr

CUES: dict[str, Callable[[Office, Situation], Cue]] = {
    "fly": piloting.fly,
    "shoot": piloting.shoot,
    "board": piloting.board,
    "sell": piloting.sell,
    "scout": ruling.scout,
    "claim": ruling.claim,
    "found": ruling.found,
}
PRAISE, FLASH, FAREWELL, STRAYING = 1.8, 0.6, 12.0, 3.0  # seconds


class Guide:
    def __init__(self, government: Government, scene: Scene, mixer: Mixer) -> None:
        self._government, self._office = government, government.office
        self._scene, self._mixer = scene, mixer
        self._to_come = scene.match.notes.lessons
        self._to_come[:] = [each for each in LESSONS if each in self._to_come]
        self._last_done, self._since_done, self._seconds = "", FAREWELL, 0.0
        self._cue, self._hidden_for = Cue(""), 0.0
        self._card, self._last_controls = FRect(), self._office.widgets.controls

    def describe(self) -> dict[str, object] | None:
        """For `window.farhelm.state()`."""
        mark = self._cue.mark
        return (
            {
                "lessons": list(self._to_come),
                "prompt": self._cue.words,
                "marker": mark and [mark.at.real, mark.at.imag],
                "control": self._cue.control or None,
            }
            if self._to_come
            else None
        )

    def begin_frame(self) -> bool:
        """Returns whether it has anything to show."""
        keys, room = self._office.widgets.keys, self._government.beneath_the_bar
        showing = bool(self._to_come) or self._since_done < FAREWELL
        self._card = card_in(self._office.canvas, room)
        self._office.headroom = (self._card.bottom - room.top) * showing
        # To the HUD, which comes next, the key would mean the nearest ship and not the marked one.
        if self._cue.helm and keys.pressed(Action.TAKE_HELM):
            keys.swallow(Action.TAKE_HELM)
            self._office.give(TakeHelm(self._cue.helm))
        return showing

    def draw(self, dt: float) -> None:
        office, now = self._office, Situation(self._office.world, self._office.faction)
        self._seconds, self._since_done = self._seconds + dt, self._since_done + dt
        self._tick_off(now)
        self._follow(CUES[self._to_come[0]](office, now) if self._to_come else self._farewell(now))
        cue, pulse = self._cue, marks.beat(office.canvas, self._seconds)
        if cue.mark and not office.desk:
            marks.draw_mark(office.widgets, office.view, cue.mark, now.here, self._card, pulse)
        pressed = draw_card(office.widgets, self._card, self._face(), 1 - self._since_done / FLASH)
        self._point_out(cue.control, pulse, dt)
        self._point_out_a_thumb(cue.thumb, pulse)
        if pressed == tr("Fly it"):
            office.give(TakeHelm(cue.helm))
        elif pressed:
            self._to_come.clear()
            self._since_done = FAREWELL
            self._follow(Cue(""))
            self._release_the_miner(now)

    def _tick_off(self, now: Situation) -> None:
        just_done = [each for each in self._to_come if LESSONS[each].is_done(now)]
        for done in just_done:
            self._to_come.remove(done)
            self._last_done, self._since_done = done, 0.0
            if done == "sell":
                self._release_the_miner(now)
        if just_done:
            self._mixer.play("relic" if self._to_come else "victory")

    def _release_the_miner(self, now: Situation) -> None:
        """It has been running in circles, so as to keep its ore for the player."""
        for miner in now.ships("miner"):
            if now.world.get(miner, Job).errands:
                self._scene.match.give(ResumeDuty((miner,)))

    def _follow(self, cue: Cue) -> None:
        if cue.control != self._cue.control:
            self._office.widgets.spotlight = ""
            self._hidden_for = STRAYING
            if self._cue.control == ruling.FASTEST:  # the wait is over
                self._scene.speed = min(self._scene.speed, 1)
        self._cue = cue

    def _point_out(self, label: str, pulse: float, dt: float) -> None:
        """A list scrolls to the widgets' spotlight, so that is lit only for what is out of view."""
        widgets = self._office.widgets
        if box := next((box for each, box in widgets.controls if each == label), None):
            self._hidden_for, widgets.spotlight, widgets.foremost = 0.0, "", box
            if label != ruling.FASTEST or self._scene.speed <= 1:
                marks.draw_spotlight(widgets, box, self._card, pulse)
        elif label:
            self._hidden_for += dt
            widgets.spotlight = label if self._hidden_for >= STRAYING else ""

    def _point_out_a_thumb(self, label: str, pulse: float) -> None:
        """Those controls are drawn after the screen, so they are found in the frame before."""
        if box := dict(self._last_controls).get(label):
            marks.draw_halo(self._office.canvas, box, pulse)
        self._last_controls = self._office.widgets.controls

    def _face(self) -> Face:
        praising = self._since_done < PRAISE or not self._to_come
        title = LESSONS[self._last_done].praise if praising else LESSONS[self._to_come[0]].title
        offer, leave = (
            tr("Fly it") * bool(self._cue.helm),
            tr("Skip" if self._to_come else "Play on"),
        )
        done = [each not in self._to_come for each in LESSONS]
        return Face(str(title), self._cue.words, done, praising, offer, leave)

    def _farewell(self, now: Situation) -> Cue:
        needed = systems_to_win(self._office.world, len(self._scene.match.outcome.contenders))
        words = tr("Hold {count} systems to win. Your adviser will help", count=needed)
        seats = (self._office.galaxy.systems[system].seat for system in now.territory)
        outpost = now.nearest(
            seat for seat in seats if now.world.get(seat, Ship).design.id == OUTPOST
        )
        return Cue(
            words, Mark(tr("Your outpost"), now.place(outpost), outpost) if outpost else None
        )
