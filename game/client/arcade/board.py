"""A table of high scores on screen, and the entering of a new one."""

from datetime import datetime

from pygame import FRect

from game.client.input import Action
from game.client.stage import Stage
from game.client.touch.wording import worded
from game.client.ui.canvas import LEFT, RIGHT
from game.client.ui.layout import Stack, across, split_left
from game.client.ui.theme import ACCENT, FAINT, INK, MUTED, SMALL, WARNING
from game.match.scores import LONGEST_NAME, PLACES, Entry, ScoreBook, Scores, tidy_name
from game.sim.words import numeral, say, tr

TABLES = {  # by the scenario that each is for
    "waves": say("Skirmish"),
    "expedition": say("Expedition"),
    "debris": say("Debris Run"),
    "skirmish": say("Stronghold"),
    "conquest": say("Empire"),
}
SAVEABLE = ("waves", "skirmish", "conquest")  # so the same ending can be reached twice
COLUMNS, FIELD_HEIGHT, ROW = (0.8, 4.6, 2.6, 3, 3), 36, 26


class Board:
    def __init__(self, stage: Stage, table: str) -> None:
        self._stage, self.table, self._book = stage, table, ScoreBook(stage.store)
        self._entry: Entry | None = None
        self._name, self._busy = "", False

    @property
    def place(self) -> int:
        return self._book.scores.place_of(self.table, self._entry)

    @property
    def entries(self) -> list[Entry]:
        return self._book.scores.tables.get(self.table, [])

    def load(self) -> None:
        self._stage.chores.start(self._book.update())

    def enter(self, score: int, seed: int, ticks: int) -> None:
        """It is kept at once, under the last name used: a name never stands before a retry."""
        date = datetime.now().isoformat(timespec="seconds")

        def add(scores: Scores) -> None:
            entry = Entry(scores.name, score, date, seed, ticks)
            self._entry = scores.add(self.table, entry, once=self.table in SAVEABLE)
            self._name = self._entry.name

        self._stage.chores.start(self._book.update(add) if score > 0 else self._book.update())

    def draw(self, stack: Stack) -> None:
        widgets, canvas, place = self._stage.widgets, self._stage.canvas, self.place
        if self._book.trouble:
            widgets.paragraph(stack, str(self._book.trouble), WARNING)
        if place:
            self._ask_the_name(stack.foot(widgets.touchable(FIELD_HEIGHT)))
        height = min(stack.rest.height / (PLACES + 1), ROW)
        headings = ("", tr("Name"), tr("Score"), tr("Date"), tr("Seed"))
        rows = [(headings, FAINT)]
        for number, entry in enumerate(self.entries, start=1):
            name = tidy_name(self._name) if number == place else entry.name
            texts = (name or tr("Pilot"), numeral(entry.score), entry.date[:10], str(entry.seed))
            rows.append(((str(number), *texts), WARNING if number == place else INK))
        rows += [((str(number), "", "", "", ""), FAINT) for number in range(len(rows), PLACES + 1)]
        for number, (cells, colour) in enumerate(rows):
            row = stack.row(height, gap=0)
            if number % 2 or number == place > 0:
                canvas.fill(row.inflate(8, 0), ACCENT, 0.2 if number == place else 0.04)
            for column, (text, cell) in enumerate(zip(cells, across(row, *COLUMNS), strict=True)):
                shade = MUTED if colour == INK and column > 2 else colour
                canvas.write(text, cell, SMALL, shade, LEFT if column == 1 else RIGHT)

    def _ask_the_name(self, row: FRect) -> None:
        widgets, label = self._stage.widgets, tr("Your name")
        caption, box = split_left(row, 100)
        widgets.canvas.write(label, caption, SMALL, MUTED)
        if self._stage.keys.pressed(Action.NEXT_SHIP):  # Tab, as in any form
            widgets.editing = label
        was_editing = widgets.editing == label
        self._name = widgets.field(
            label, box, self._name, LONGEST_NAME, worded(widgets.keys, say("Click to sign"))
        )
        if was_editing:  # the Enter that ends a name must not also start the next run
            self._stage.keys.swallow(Action.CONFIRM)
        if not self._busy and self._is_unsigned():
            self._busy = True
            self._stage.chores.start(self._sign())

    def _is_unsigned(self) -> bool:
        return self._entry is not None and self._entry.name != tidy_name(self._name)

    async def _sign(self) -> None:
        def rename(scores: Scores) -> None:
            if self._entry:
                if not scores.place_of(self.table, self._entry):  # storage refused it before
                    scores.add(self.table, self._entry)
                self._entry = scores.rename(self.table, self._entry, self._name)

        while self._is_unsigned():
            await self._book.update(rename)
        self._busy = False
