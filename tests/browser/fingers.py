"""A phone in Chromium, worked by real touch events.

with phone_page(browser, site, "scenario=skirmish") as (game, fingers):
    fingers.push_stick(1j)
    fingers.hold("Fire")
    fingers.lift()
    fingers.tap("Pause")
"""

from contextlib import contextmanager

from tests.browser.driver import Game

PHONE = (844, 390)
STICK_TRAVEL = 50  # CSS pixels
COLUMNS = (0.85, 0.5, 0.1)  # across the screen, where something may scroll
MOST_SWIPES = 12


class Fingers:
    """Points are complex numbers, in CSS pixels. Each finger has a name, such as "left"."""

    def __init__(self, game):
        self.game, self._down, self._numbers = game, {}, {}
        self.session = game.page.context.new_cdp_session(game.page)

    def find(self, label):
        """The centre of a control that is in view, or None."""
        for widget in self.game.state()["widgets"]:
            if widget["label"] == label:
                x, y, width, height = widget["rect"]
                return complex(x + width / 2, y + height / 2)
        return None

    def centre(self, label):
        """Waits for the control, and scrolls to it if need be."""
        self.game.wait_frames(2)
        size = self.game.page.viewport_size
        can_scroll = self.game.state()["screen"] not in ("flight", "command", "title")
        for across in COLUMNS * can_scroll:
            low, high = (complex(size["width"] * across, size["height"] * y) for y in (0.7, 0.3))
            for start, end in ((low, high), (high, low)):
                for _ in range(MOST_SWIPES):
                    if (at := self.find(label)) is not None:
                        return at
                    before = self.game.state()["widgets"]
                    self.drag(start, end)
                    if self.game.state()["widgets"] == before:
                        break
        self.game.wait_until(lambda state: any(w["label"] == label for w in state["widgets"]))
        return self.find(label)

    def tap(self, label):
        self.tap_at(self.centre(label))

    def tap_at(self, at):
        self._down["tap"] = at
        self._send("touchStart", self._down)
        self.lift("tap")

    def hold(self, label):
        """With a finger of the same name, until it is lifted."""
        self.put(**{label: self.centre(label)})

    def push_stick(self, way):
        if "Stick" not in self._down:
            self.hold("Stick")
        self.move(Stick=self.find("Stick") + way * STICK_TRAVEL)

    def put(self, **fingers):
        self._down |= fingers
        self._send("touchStart", self._down)
        self.game.wait_frames(1)

    def move(self, steps=1, **fingers):
        starts = dict(self._down)
        for step in range(1, steps + 1):
            for name, to in fingers.items():
                self._down[name] = starts[name] + (to - starts[name]) * step / steps
            self._send("touchMove", self._down)
            self.game.wait_frames(1)

    def lift(self, *names):
        """Those named, or all."""
        self._send("touchEnd", {name: self._down.pop(name) for name in names or list(self._down)})
        self.game.wait_frames(2)

    def cancel(self):
        """As the system does when it takes the touches for itself."""
        self._down.clear()
        self._send("touchCancel", {})
        self.game.wait_frames(2)

    def drag(self, start, end):
        """It stops before it lifts, so that nothing coasts."""
        self.put(drag=start)
        self.move(2, drag=end)
        self.game.wait_frames(7)
        self.lift("drag")

    def pinch(self, centre, gap, to_gap, slide=0j):
        self.put(one=centre - gap / 2, other=centre + gap / 2)
        self.move(3, one=centre + slide - to_gap / 2, other=centre + slide + to_gap / 2)
        self.lift("one", "other")

    def _send(self, kind, fingers):
        points = [
            {"x": at.real, "y": at.imag, "id": self._numbers.setdefault(name, len(self._numbers))}
            for name, at in fingers.items()
        ]
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


@contextmanager
def phone_page(browser, site, query="", *, size=PHONE, scale=1.0, visit=True):
    """Yields the game and the fingers. A scale of 2 or 3 is truer, and slow without a GPU."""
    viewport = {"width": size[0], "height": size[1]}
    with browser.new_context(
        viewport=viewport, device_scale_factor=scale, has_touch=True, is_mobile=True
    ) as context:
        game = Game(context.new_page(), site)
        if visit:
            game.visit(query)
        yield game, Fingers(game)
