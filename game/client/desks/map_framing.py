"""Which part of the galaxy its map shows: all that is charted, unless fingers have zoomed in."""

from pygame import FRect

from game.client.desks.office import Office
from game.client.render.camera import eased

MARGIN = 46  # interface units
WIDEST_SPACING, CLOSEST_SPACING = 150, 260  # when it fits the chart, and when zoomed in
GLIDE = 5.0


class Framing:
    def __init__(self) -> None:
        self.spacing = 0.0  # interface units between neighbouring stars
        self._centre = 0j
        self._moved_for: int | None = None  # the chosen system, while fingers have set the view

    def place(self, on_map: complex, box: FRect) -> complex:
        return _middle_of(box) + (on_map - self._centre) * self.spacing

    def show_all(self) -> None:
        self._moved_for = None

    def update(self, office: Office, stars: list[complex], box: FRect, selected: int) -> None:
        widgets, gesture = office.widgets, office.widgets.keys.gesture
        low = complex(min(at.real for at in stars), min(at.imag for at in stars))
        high = complex(max(at.real for at in stars), max(at.imag for at in stars))
        across, down = max((high - low).real, 0.1), max((high - low).imag, 0.1)
        spacing = min((box.width - 2 * MARGIN) / across, (box.height - 2 * MARGIN) / down)
        spacing, start = max(min(spacing, WIDEST_SPACING), 1), widgets.in_units(gesture.start)
        if gesture.fingers and self.spacing and box.collidepoint(start.real, start.imag):
            pivot = widgets.in_units(gesture.at) - _middle_of(box)
            held = self._centre + (pivot - widgets.in_units(gesture.slide)) / self.spacing
            self.spacing = max(spacing, min(self.spacing * gesture.spread, CLOSEST_SPACING))
            at = held - pivot / self.spacing
            self._centre = complex(
                max(low.real, min(at.real, high.real)), max(low.imag, min(at.imag, high.imag))
            )
            self._moved_for = selected if self.spacing > spacing else None
            return
        if self._moved_for is not None:
            at = self.place(office.galaxy.systems[selected].on_map, box)
            stays = selected == self._moved_for or box.collidepoint(at.real, at.imag)
            self._moved_for = selected if stays else None
            return
        share = eased(GLIDE, widgets.dt) if self.spacing else 1.0
        self._centre += ((low + high) / 2 - self._centre) * share
        self.spacing += (spacing - self.spacing) * share


def _middle_of(box: FRect) -> complex:
    """A little high, since names hang below their stars."""
    return complex(*box.center) - 8j
