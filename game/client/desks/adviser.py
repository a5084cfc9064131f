"""Shows the advice, with a button that goes to where it is followed."""

from pygame import FRect

from game.client.desks.advice import Advice, advise
from game.client.desks.advice.patience import Patience
from game.client.desks.office import Office
from game.client.desks.standing import draw_victories, races
from game.client.ui.canvas import RIGHT
from game.client.ui.folding import write_folded
from game.client.ui.layout import Stack, split_right
from game.client.ui.theme import PAD, SMALL, WARNING
from game.sim.clock import now
from game.sim.words import language, tr

RACE, BUTTON, LINE, CHIP = 28, 26, 17, 44
RECONSIDER, OVERDUE = 1.5, 3.0  # seconds, on a frame with time to spare and on any


class Adviser:
    def __init__(self, office: Office) -> None:
        self._office, self._age = office, OVERDUE
        self._advice: Advice | None = None
        self._patience = Patience()
        self._given_for = 0, language()  # how many orders the player had given, and in what words

    def draw_in_a_line(self, row: FRect, dt: float) -> None:
        office, advice = self._office, self._current(dt)
        if advice:
            words, button = split_right(row, 84)
            write_folded(office.canvas, advice.words, words, WARNING, RIGHT)
            office.widgets.tip(words, [advice.words])
            self._offer(advice, button)

    def _current(self, dt: float) -> Advice | None:
        office, self._age = self._office, self._age + dt
        if office.headroom:
            return None
        state = office.orders_given, language()
        if self._age >= (RECONSIDER if office.has_time else OVERDUE) or self._given_for != state:
            passed_over = self._patience.passed_over(now(office.world))
            self._advice = advise(office.world, office.faction, passed_over)
            self._patience.note(self._advice, now(office.world))
            self._given_for, self._age = state, 0.0
        return self._advice

    def _offer(self, advice: Advice, button: FRect) -> None:
        if advice.desk and self._office.widgets.button(tr("Show me"), button, small=True):
            self._go_to(advice)

    def _go_to(self, advice: Advice) -> None:
        self._patience.renew()
        self._office.open(advice.desk, advice.subject, advice.page)
        self._office.widgets.spotlight = advice.control

    def draw(self, corner: complex, width: float, dt: float) -> FRect:
        office, advice = self._office, self._current(dt)
        if office.headroom:
            return FRect(corner.real, corner.imag, width, 0)
        lines = office.canvas.wrap(advice.words, SMALL, width - 2 * PAD) if advice else []
        height = RACE * len(races(office, in_full=False)) + bool(lines) * (
            LINE * len(lines) + 6 + (BUTTON + 6) * bool(advice and advice.desk)
        )
        box = FRect(corner.real, corner.imag, width, height + 2 * PAD - 5)
        stack = office.widgets.section(box)
        if advice:
            button, words = (
                stack.foot(BUTTON) if advice.desk else box,
                Stack(stack.foot(LINE * len(lines))),
            )
            office.widgets.paragraph(words, advice.words, WARNING)
            self._offer(advice, button)
        stack.rest.height += 8
        draw_victories(office, stack, in_full=False)
        return box

    def draw_as_a_chip(self, stack: Stack, dt: float) -> None:
        """For a phone: only the advice, and the whole of it is the button."""
        office, widgets, advice = self._office, self._office.widgets, self._current(dt)
        if not advice:
            return
        lines = office.canvas.wrap(advice.words, SMALL, stack.rest.width - 3 * PAD)
        widgets.panel(box := stack.row(max(LINE * len(lines) + PAD, CHIP), 3))
        words = FRect(box.left + 10, 0, box.width - 3 * PAD, LINE * len(lines))
        words.centery = box.centery
        widgets.paragraph(Stack(words), advice.words, WARNING)
        if advice.desk:
            office.canvas.shape("chevron", complex(*box.midright) - PAD, 16, WARNING)
            if widgets.control(tr("Show me"), box):
                self._go_to(advice)
