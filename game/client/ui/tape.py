"""Strokes that are noted down, to be drawn later and more than once."""

from collections.abc import Callable
from dataclasses import dataclass, field

from pygame import FRect, Rect
from pygame._sdl2.video import Renderer, Texture

from game.client.display import Display
from game.client.render.sketch import Place

Stroke = tuple[Callable[..., object], Place, tuple[object, ...]]  # called with the other two

ONE, ONE_MINUS_ALPHA, SUM = 2, 6, 1  # SDL's blend factors, and its operation
OVER = ONE, ONE_MINUS_ALPHA, SUM  # for a picture whose colours are already dimmed by its alpha
SPARE = 32  # pixels, so that a panel can grow a little on the same texture


@dataclass(slots=True)
class Tape:
    strokes: list[Stroke] = field(default_factory=list)
    overhangs: list[Place] = field(default_factory=list)  # of what is turned, beyond its place

    def play(self, left: float = 0, top: float = 0) -> None:
        for draw, (x, y, width, height), arguments in self.strokes:
            draw((x - left, y - top, width, height), *arguments)

    def extent(self) -> Rect:
        first, *others = [place for _, place, _ in self.strokes] + self.overhangs
        return Rect(FRect(first).unionall(others).inflate(4, 4))


class Sheet:
    """A tape played into a texture, so that a panel costs a frame one picture and not a hundred."""

    def __init__(self, display: Display) -> None:
        self._display, self._tape, self._place = display, Tape(), Rect()
        self._texture: Texture | None = None

    def draw(self, tape: Tape, *, afresh: bool) -> None:
        if afresh or (tape is not self._tape and tape != self._tape):
            self._print(tape)
        self._tape = tape
        if self._texture and self._place:
            self._texture.draw(((0, 0), self._place.size), self._place)

    def _print(self, tape: Tape) -> None:
        display, renderer = self._display, self._display.renderer
        window = Rect(0, 0, display.width, display.height)
        self._place = place = tape.extent().clip(window) if tape.strokes else Rect()
        if not place:
            return
        if not (self._texture and self._texture.get_rect().contains((0, 0), place.size)):
            size = place.width + SPARE, place.height + SPARE
            self._texture = Texture(renderer, size, target=True)
            self._texture.blend_mode = Renderer.compose_custom_blend_mode(OVER, OVER)
        renderer.target, renderer.draw_color = self._texture, (0, 0, 0, 0)
        renderer.clear()
        tape.play(*place.topleft)
        renderer.target = None
