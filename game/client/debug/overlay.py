"""One frame under the overlay: take our input, run and time the screen, then draw on top.

Nothing here writes to the world.
"""

from time import perf_counter

from pygame import FRect

from game.client.debug.brake import Brake
from game.client.debug.frames import Frame, FrameGraph
from game.client.debug.glass import Glass
from game.client.debug.outlines import Outlines
from game.client.debug.panel import COLLIDERS, PICK, SENSORS, Panel
from game.client.debug.probe import Probe
from game.client.input import Action
from game.client.screens.base import Leave, Screen
from game.client.spectacle import Spectacle
from game.client.stage import Stage


class Overlay:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._glass = stage, Glass(stage)
        self._brake, self.graph = Brake(), FrameGraph()
        self._panel = Panel(self._glass, self._brake, self.graph)
        self._probe: Probe | None = None
        self._interface: list[FRect] = []  # the screen's own panels and buttons, a frame ago

    def frame(self, screen: Screen, dt: float) -> Screen | Leave | None:
        opened_at, probe, widgets = perf_counter(), self._watch(screen.scene), self._stage.widgets
        if self._stage.keys.pressed(Action.DEBUG_STEP):
            self._brake.step()
        with self._glass.covering(self._panel.box, dt):
            self._pick(probe)
            tick, in_systems = probe.tick(), sum(probe.schedule.seconds.values())
            started_at = perf_counter()
            following = self._brake.run(screen, dt)
            work = perf_counter() - started_at
        in_systems = sum(probe.schedule.seconds.values()) - in_systems
        self._interface = [*widgets.panels, *(box for _, box in widgets.controls)]
        if self._brake.paused and probe.tick() != tick:
            self._panel.refresh_soon()
        if probe.is_on_screen:
            self._draw_outlines(probe)
        self._panel.draw(probe, dt)
        self._glass.end_frame()
        self.graph.add(Frame(dt, work, in_systems, perf_counter() - opened_at - work))
        return following

    def close(self) -> None:
        """Leaves no pause and no listener behind."""
        if self._probe:
            self._probe.world.events.stop_listening(self._probe.journal.note)
        self._probe, self._brake.paused, self._glass.editing = None, False, ""
        self._glass.scrolled.clear()

    def _watch(self, scene: Spectacle) -> Probe:
        if self._probe is None or self._probe.world is not scene.world:
            self.close()
            self._probe, scene.schedule.sampling = Probe(scene), 1
            scene.world.events.listen(self._probe.journal.note)
            self._panel.refresh_soon()
        return self._probe

    def _pick(self, probe: Probe) -> None:
        keys, pointer = self._stage.keys, self._glass.pointer
        if PICK not in self._panel.switched_on or pointer is None or not keys.pressed(Action.POINT):
            return
        if any(map(self._glass.hovering, self._interface)) or not probe.is_on_screen:
            return
        if entity := Outlines(probe.scene, self._stage.canvas).entity_at(pointer):
            keys.swallow(Action.POINT)
            probe.inspect(entity)
            self._panel.refresh_soon()

    def _draw_outlines(self, probe: Probe) -> None:
        outlines = Outlines(probe.scene, self._stage.canvas)
        if SENSORS in self._panel.switched_on:
            outlines.draw_sensors()
        if COLLIDERS in self._panel.switched_on:
            outlines.draw_colliders()
        outlines.mark(probe.subject)
