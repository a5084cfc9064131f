"""How the arcade's Skirmish stands."""

from pygame import FRect

from game.client.arcade.hud import BANNER_SECONDS, draw_banner
from game.client.render.view import View
from game.client.ui.canvas import RIGHT, Canvas
from game.client.ui.formats import clock_time
from game.client.ui.theme import CAPTION, DANGER, MUTED, PAD, SMALL, STRONG, WARNING
from game.client.ui.widgets import Widgets
from game.sim.clock import STEP, now
from game.sim.scenarios.components import Onslaught
from game.sim.scenarios.waves import sides
from game.sim.words import tr


def draw_waves(widgets: Widgets, view: View, onslaught: Onslaught, box: FRect) -> None:
    canvas, (wing, pirates), tick = widgets.canvas, sides(view.world), now(view.world)
    box.height = 104
    widgets.panel(box)
    left, right = complex(box.left + PAD, box.top + 20), complex(box.right - PAD, box.top + 20)
    canvas.text(tr("Wave {number}", number=max(onslaught.wave, 1)), left, STRONG)
    canvas.text(tr("{count} left", count=len(pirates)), right, SMALL, MUTED, RIGHT)
    share = len(pirates) / (onslaught.ships or 1)
    widgets.bar(FRect(left.real, box.top + 34, box.width - 2 * PAD, 4), share, DANGER)
    canvas.text(tr("LIVES"), left + 38j, CAPTION, MUTED)
    for number, ship in enumerate(wing):
        at = right - 12 - 28 * number + 38j
        canvas.sprite(f"hulls/{view.hull_of(ship).id}", view.colour_of(ship), at, 26)
    canvas.text(tr("NEXT WAVE"), left + 66j, CAPTION, MUTED)
    canvas.text(clock_time(onslaught.next_at - tick), right + 66j, SMALL, WARNING, RIGHT)


def announce_wave(canvas: Canvas, view: View) -> None:
    for onslaught in view.world.objects(Onslaught).values():
        age = (now(view.world) - onslaught.since) * STEP
        if age < BANNER_SECONDS and onslaught.cleared:
            draw_banner(canvas, tr("Wave cleared"), tr("Your wing is repaired"), age)
        elif age < BANNER_SECONDS and onslaught.wave:
            wave = tr("Wave {number}", number=onslaught.wave)
            draw_banner(canvas, wave, tr("{count} pirates inbound", count=onslaught.ships), age)
