"""The overlay's panel: figures, switches, tabs and the page."""

from pygame import FRect

from game.client.debug import frames
from game.client.debug.brake import Brake
from game.client.debug.frames import FrameGraph
from game.client.debug.glass import Glass
from game.client.debug.lines import Line, listed
from game.client.debug.names import parse_id
from game.client.debug.probe import TABS, Probe
from game.client.debug.rows import ROW, draw_row
from game.client.ui.canvas import RIGHT
from game.client.ui.layout import Stack, across, cells, split_left, split_right
from game.client.ui.theme import ACCENT, CAPTION, INK, MUTED, PAD, PANEL, WARNING
from game.content.definitions import Colour

WIDTH, BUTTON, GRAPH = 390, 24, 54
REFRESH = 0.25  # seconds; each new string costs a texture
SWITCHES = COLLIDERS, SENSORS, PICK = "Colliders", "Sensors", "Pick"
ID_FIELD, LONGEST_ID = "Entity id", 20


class Panel:
    def __init__(self, glass: Glass, brake: Brake, graph: FrameGraph) -> None:
        self._glass, self._canvas, self._brake, self._graph = glass, glass.canvas, brake, graph
        self.switched_on = {PICK}
        self._age = REFRESH
        self._status = self._typed = ""
        self._figures: list[tuple[str, str, Colour]] = []
        self._listing = listed([])

    @property
    def box(self) -> FRect:
        """Clear of the middle, where the ship is."""
        room = self._canvas.bounds
        if self._canvas.is_tall:
            return FRect(room.left, room.centery + 40, room.width, room.height / 2 - 40)
        return split_right(room, WIDTH)[1]

    def refresh_soon(self) -> None:
        self._age = REFRESH

    def draw(self, probe: Probe, dt: float) -> None:
        self._age += dt
        if self._age >= REFRESH:
            self._refresh(probe)
        self._canvas.fill(self.box, PANEL, 0.8)  # twice over, or the HUD's words show through
        self._glass.panel(self.box)
        stack = Stack(self.box, PAD)
        self._draw_frames(stack)
        self._draw_switches(stack.row(BUTTON))
        self._draw_tabs(stack.row(BUTTON), probe)
        self._draw_page(stack.rest, probe)

    def _refresh(self, probe: Probe) -> None:
        mean, worst = self._graph.mean(), self._graph.worst()
        rate = 1 / mean.interval if mean.interval else 0
        self._age, self._status = 0.0, f"Tick {probe.tick()}    {rate:.0f} fps"
        self._figures = [
            (name, f"{usual * 1000:.1f} / {most * 1000:.0f} ms", colour)
            for name, usual, most, colour in zip(
                ("Interval", "Work", "Systems", "Overlay"),
                mean,
                worst,
                (MUTED, frames.WORK, frames.SYSTEMS, MUTED),
                strict=True,
            )
        ]
        probe.timings.read()
        self._listing = probe.trail[-1]()

    def _draw_frames(self, stack: Stack) -> None:
        canvas, title = self._canvas, stack.row(12)
        paused = self._brake.paused
        canvas.write("PAUSED" if paused else "DEBUG", title, CAPTION, WARNING if paused else ACCENT)
        canvas.write(self._status, title, CAPTION, INK, RIGHT)
        self._graph.draw(canvas, stack.row(GRAPH, gap=4))
        row = stack.row(27)
        self._glass.tip(row, [f"The mean, then the worst, of {frames.FRAMES_SHOWN} frames"])
        for (name, figure, colour), cell in zip(self._figures, cells(row, 4), strict=True):
            canvas.text(name, complex(cell.left, cell.top + 7), CAPTION, colour)
            canvas.text(figure, complex(cell.left, cell.top + 21), CAPTION, INK)

    def _draw_switches(self, row: FRect) -> None:
        glass, brake = self._glass, self._brake
        pause, step, *switches = cells(row, 2 + len(SWITCHES), 3)
        brake.paused ^= glass.button("Pause", pause, lit=brake.paused, small=True)
        if glass.button("Step", step, small=True):
            brake.step()
        glass.tip(step, ["Run one tick. The full stop key does too."])
        glass.tip(
            switches[-1], ["A click on an entity inspects it, and the game misses the click."]
        )
        for name, cell in zip(SWITCHES, switches, strict=True):
            if glass.button(name, cell, lit=name in self.switched_on, small=True):
                self.switched_on ^= {name}

    def _draw_tabs(self, row: FRect, probe: Probe) -> None:
        glass = self._glass
        tabs, field = across(row, 4, 1, gap=3)
        if tab := glass.choice(tabs, {tab: tab for tab in TABS}, probe.tab):
            probe.tab = tab
            self._refresh(probe)
        self._typed = glass.field(ID_FIELD, field, self._typed, LONGEST_ID, hint="Id…")
        if glass.entered:
            if (entity := parse_id(self._typed)) is not None:
                probe.inspect(entity)
                self._refresh(probe)
            elif self._typed:
                self._listing = listed([Line("An id reads 12 or 12v3", is_heading=True)])
                self._age = -8 * REFRESH  # long enough to be read
            glass.editing = self._typed = ""
            glass.keys.typing = False  # or the next frame's keys would be lost

    def _draw_page(self, box: FRect, probe: Probe) -> None:
        glass, listing, trail = self._glass, self._listing, probe.trail
        stack = Stack(box)
        title = stack.row(ROW + 4, gap=3)  # the first line stays, while the others scroll
        went_up = False
        if len(trail) > 1:
            up, title = split_left(title, 44)
            went_up = glass.button("Up", up, small=True)
        clicked = listing.line(0) if draw_row(glass, title, listing.line(0)) else None
        key = f"{probe.tab} {len(trail)}"
        for number, row in glass.rows(key, stack.rest, range(1, listing.length), ROW):
            if draw_row(glass, row, listing.line(number)):
                clicked = listing.line(number)
        if went_up:
            trail.pop()
            glass.scrolled.pop(key, None)
        elif clicked:
            probe.follow(clicked)
        if went_up or clicked:
            self._refresh(probe)
