"""The list of saves: name the running match, and load, watch, export or import any other."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.client.input import Action
from game.client.keeping.archive import packed
from game.client.keeping.labels import banner_of, date_of, match_of, title_of
from game.client.screens.base import Backed, Screen
from game.client.stage import Stage
from game.client.ui.canvas import CENTRE, RIGHT
from game.client.ui.layout import Stack, across, cells, split_right
from game.client.ui.theme import BODY, HEADING, MUTED, SMALL, WARNING
from game.match.rulebook import rulebook
from game.match.saves.card import LONGEST_NAME
from game.match.saves.shelf import Slot
from game.sim.words import tr

if TYPE_CHECKING:
    from game.match.match import Match

WIDEST, TALLEST, ROW, BUTTON, DATE = 760, 620, 48, 40, 128


class Saves:
    name = "saves"

    def __init__(self, stage: Stage, before: Backed, match: "Match | None") -> None:
        self._stage, self._before, self.scene, self._match = stage, before, before.scene, match
        self._archive, self._content = stage.archive, rulebook(stage.options.mods).content
        self._name = self._chosen = ""
        self._archive.refresh()

    def frame(self, dt: float) -> Screen | None:
        stage, widgets, slots = self._stage, self._stage.widgets, self._archive.shelf.slots
        self.scene.draw_sky()
        stack = widgets.sheet(WIDEST, TALLEST)
        heading, bring_in = split_right(stack.row(widgets.touchable(32)), 150)
        stage.canvas.write(tr("Saved games"), heading, HEADING)
        if widgets.button(tr("Import a file"), bring_in, small=True) and (
            advice := stage.host.ask_for_file()
        ):
            stage.toasts.tell(advice)
        if self._match:
            self._offer_to_save(self._match, stack.row(widgets.touchable(BUTTON - 4), 12), slots)
        chosen = next((slot for slot in slots if slot.key == self._chosen), next(iter(slots), None))
        back, actions = across(stack.foot(widgets.touchable(BUTTON)), 1, 4)
        if not slots:
            words = tr("Nothing yet. A match saves itself each minute.")
            stage.canvas.write(words, stack.rest, BODY, MUTED, CENTRE)
        with widgets.scrolling("saves", stack.rest) as column:
            self._list(column, slots, chosen)
        if chosen:
            self._offer_actions(chosen, actions)
        leaving = widgets.button(tr("Back"), back) or stage.keys.pressed(Action.PAUSE)
        return self._before if leaving else None

    def _offer_to_save(self, match: "Match", row: FRect, slots: list[Slot]) -> None:
        widgets, label = self._stage.widgets, tr("Name")
        field, keep, export = across(row, 2.2, 1, 1.2)
        entered = widgets.editing == label and widgets.keys.pressed(Action.CONFIRM)
        self._name = widgets.field(label, field, self._name, LONGEST_NAME, tr("Name this save"))
        name = self._name.strip()
        namesakes = [
            slot
            for slot in slots
            if name and slot.card and slot.card.name.casefold() == name.casefold()
        ]
        if namesakes:
            wanted = widgets.confirm(tr("Replace"), keep, small=True)
        else:
            wanted = widgets.button(tr("Save"), keep, lit=True) or entered
        if wanted:
            self._archive.save_as(match, name, namesakes)
            self._name = self._chosen = ""
        if widgets.button(tr("Export this match"), export, small=True):
            self._archive.offer(packed(match, name))

    def _list(self, stack: Stack, slots: list[Slot], chosen: Slot | None) -> None:
        widgets, canvas = self._stage.widgets, self._stage.canvas
        for slot, row in widgets.rows("saves", stack.rest, slots, ROW):
            if widgets.pick(title_of(slot), row, chosen=slot is chosen):
                if slot is chosen and widgets.keys.double_clicked:
                    self._archive.load(slot)
                self._chosen = slot.key
            inside = row.inflate(-16, -10)
            if not (card := slot.card):
                widgets.entry(inside, title_of(slot), str(slot.trouble), detail_colour=WARNING)
                continue
            banner, (about, when) = banner_of(card, self._content), split_right(inside, DATE)
            art = (f"emblems/{banner.id}", banner.colour) if banner else None
            detail = "  ·  ".join([match_of(card, self._content), *card.mods])
            widgets.entry(about, title_of(slot), detail, art=art)
            if slot.key in self._archive.shelf.unstored:
                canvas.write(tr("Not stored"), when, SMALL, WARNING, RIGHT)
            else:
                canvas.write(date_of(card), when, SMALL, MUTED, RIGHT)

    def _offer_actions(self, slot: Slot, row: FRect) -> None:
        widgets, archive = self._stage.widgets, self._archive
        delete, export, watch, load = cells(row, 4)
        if widgets.confirm(tr("Delete"), delete, small=True):
            archive.delete(slot)
        if widgets.button(tr("Export"), export, small=True):
            archive.export(slot)
        if widgets.button(tr("Watch"), watch, small=True, dim=not slot.card):
            archive.watch(slot)
        if widgets.button(tr("Load"), load, lit=bool(slot.card), dim=not slot.card):
            archive.load(slot)
