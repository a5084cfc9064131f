"""A player with only fingers. Points are complex numbers, in window pixels."""

import pygame

from tests.client.player import Player

SMALLEST, LARGEST = (740, 360), (932, 430)
KEYS_BY_LABEL = {  # so that a tour written for keys is taken by touch
    pygame.KSCAN_C: ("Command", "Helm"),
    pygame.KSCAN_ESCAPE: ("Pause", "Menu", "Resume", "Back"),
}
MOST_SWIPES = 30


class Phone(Player):
    coarse_pointer = True

    def __init__(self, size=SMALLEST, **options):
        super().__init__(size, **options)
        self._at = {}

    def finger(self, kind, number, at):
        width, height = self.display.window.size
        self._at[number] = at
        self.post(kind, finger_id=number, x=at.real / width, y=at.imag / height)

    def put(self, at, number=0):
        self.finger(pygame.FINGERDOWN, number, at)

    def move(self, at, number=0):
        self.finger(pygame.FINGERMOTION, number, at)

    def lift(self, *numbers):
        for number in numbers or [0]:
            self.finger(pygame.FINGERUP, number, self._at[number])
        self.wait(0.1)

    def touch(self, at):
        self.put(at)
        self.lift()

    def drag(self, start, end):
        """It stops before it lifts, so that nothing coasts."""
        self.put(start)
        self.move(end)
        self.wait(0)
        self.lift()

    def pinch(self, centre, gap, to_gap, slide=0j):
        for number, side in enumerate((-0.5, 0.5)):
            self.put(centre + gap * side, number)
        for number, side in enumerate((-0.5, 0.5)):
            self.move(centre + slide + to_gap * side, number)
        self.lift(0, 1)

    def centre(self, label):
        """Scrolls to it if need be."""
        for _ in self.every_view():
            for widget in self.state()["widgets"]:
                if widget["label"] == label:
                    return complex(*pygame.FRect(widget["rect"]).center)
        raise AssertionError(f"no {label} among {self.labels()}")

    def on_screen(self, ship):
        view = self.app.screen.scene.view
        return view.camera.to_screen(view.place(ship))

    def every_view(self):
        """Yields now, and after each swipe that it takes to see all that scrolls."""
        yield
        for scroll in self._columns():
            middle, step = complex(*scroll.box.center), (scroll.box.height - 60) * 1j
            middle, step = (each * self.stage.canvas.scale for each in (middle, step))
            self.drag(middle, middle + scroll.length * 2j)
            for _ in range(MOST_SWIPES):
                yield
                if scroll.offset >= scroll.length - scroll.box.height:
                    break
                self.drag(middle, middle - step)

    def click(self, label):
        self.touch(self.centre(label))

    def tap(self, scancode):
        labels = [label for label in KEYS_BY_LABEL.get(scancode, ()) if label in self.labels()]
        return self.click(labels[0]) if labels else super().tap(scancode)

    def _columns(self):
        """Those on the screen that are too long for it."""
        scrolls = self.stage.widgets._scrolls.values()
        before = {id(scroll): scroll.box for scroll in scrolls}
        self.wait(0)
        drawn = [scroll for scroll in scrolls if scroll.box is not before.get(id(scroll))]
        return [scroll for scroll in drawn if scroll.length > scroll.box.height + 1]
