"""The design desk: a hull, its modules, and what they add up to."""

from dataclasses import replace
from itertools import count

from pygame import FRect

from game.client.desks.office import Office
from game.client.desks.portraits import draw_portrait
from game.client.touch.wording import worded
from game.client.ui.blurbs import GUN_USES, hull_label, module_blurb
from game.client.ui.canvas import CENTRE, RIGHT
from game.client.ui.formats import cost, credits_of, design_name
from game.client.ui.layout import Stack, across, cells, panes, split_right
from game.client.ui.role_names import role_title
from game.client.ui.theme import EDGE, INK, MUTED, SMALL, WARNING
from game.client.ui.tooltips import Warn
from game.client.ui.widgets import FINGERTIP
from game.content.definitions import Content, Design, Hull, Module
from game.sim.combat.components import Armament, Health
from game.sim.combat.rules import strength_from
from game.sim.construction.components import DrawingOffices, Shipyard
from game.sim.construction.designs import (
    LONGEST_NAME,
    DropDesign,
    SaveDesign,
    designs_of,
    hulls_for_sale,
    modules_for_sale,
)
from game.sim.motion.components import Engine
from game.sim.research.rules import knows
from game.sim.ships.prefabs import outfit
from game.sim.ships.rules import bill_for, callings, hold_of
from game.sim.words import named, numeral, say, tr

ROW, SLOT, BUTTON = 36, 24, 30
DRAFT = 208  # on a phone, the height of all but its slots


def strength_of_design(content: Content, design: Design) -> float:
    parts = {type(part): part for part in outfit(content, design)}
    health, guns = vars(parts[Health]), vars(parts[Armament])
    return float(strength_from(guns["firepower"], health["hull"] + health["shield"]))


def statistics(content: Content, design: Design) -> list[tuple[str, str]]:
    parts = {type(part): part for part in outfit(content, design)}
    health, engine, guns = (vars(parts[kind]) for kind in (Health, Engine, Armament))
    return [
        (tr("Strength"), numeral(strength_of_design(content, design))),
        (tr("Damage a second"), f"{guns['firepower']:.0f}"),
        (tr("Hull and shield"), f"{numeral(health['hull'])} + {numeral(health['shield'])}"),
        (tr("Armour"), numeral(health["armour"], "g")),
        (tr("Speed and cruise"), f"{engine['top_speed']:.0f}, {engine['cruise_speed']:.0f}"),
        (tr("Cargo"), str(hold_of(content, design))),
    ]


class Designer:
    def __init__(self, content: Content) -> None:
        model = content.designs["interceptor"]  # with one of each module, so that there is room
        self._draft = Design("", "", model.hull, tuple(dict.fromkeys(model.modules)))
        self._listing = "Hulls"

    def draw(self, office: Office, box: FRect) -> None:
        widgets = office.widgets
        if office.canvas.is_handheld:
            self._draw_in_two_columns(office, box)
            return
        left, middle, right = (widgets.section(pane) for pane in panes(box, 1, 1.6, 1.45))
        options = {tr("Hulls"): "Hulls", tr("Designs"): "Designs"}
        self._listing = (
            widgets.choice(left.row(BUTTON - 4), options, self._listing) or self._listing
        )
        (self._list_designs if self._listing == "Designs" else self._list_hulls)(office, left)
        self._draw_draft(office, middle)
        widgets.heading(right, worded(office.widgets.keys, say("Click to fit")))
        self._list_modules(office, right)

    def _draw_in_two_columns(self, office: Office, box: FRect) -> None:
        """The draft stays in view beside whichever list is open."""
        widgets, (left, right) = office.widgets, cells(box, 2)
        stack = widgets.section(left)
        options = {tr("Hulls"): "Hulls", tr("Modules"): "Modules", tr("Designs"): "Designs"}
        self._listing = (
            widgets.choice(stack.row(FINGERTIP), options, self._listing) or self._listing
        )
        lists = {"Modules": self._list_modules, "Designs": self._list_designs}
        with widgets.scrolling(self._listing, stack.rest) as column:
            lists.get(self._listing, self._list_hulls)(office, column)
        with widgets.pane("draft", right) as column:
            slots = office.content.hulls[self._draft.hull].slots
            height = DRAFT + -(-slots // 2) * (FINGERTIP + 3)
            self._draw_draft(office, Stack(column.row(height)))

    def _list_hulls(self, office: Office, stack: Stack) -> None:
        hulls = sorted(hulls_for_sale(office.content), key=lambda hull: bool(_lock(office, hull)))
        office.widgets.reveal("hulls", [hull_label(hull) for hull in hulls])
        for hull, row in office.widgets.rows("hulls", stack.rest, hulls, ROW):
            lock = _lock(office, hull)
            if office.widgets.pick(hull_label(hull), row, chosen=hull.id == self._draft.hull):
                self._draft = replace(
                    self._draft, hull=hull.id, modules=self._draft.modules[: hull.slots]
                )
            art = f"hulls/{hull.id}", MUTED if lock else office.colour
            detail = lock or tr(
                "{slots} slots, {points:,.0f} hull", slots=hull.slots, points=hull.hull
            )
            office.widgets.entry(
                row.inflate(-6, 0), named(hull.name), detail, art=art, colour=MUTED if lock else INK
            )

    def _list_designs(self, office: Office, stack: Stack) -> None:
        designs = list(office.fresh(designs_of, office.faction).values())
        for design, row in office.widgets.rows("saved designs", stack.rest, designs, ROW):
            name = design_name(design)
            if design.id not in office.content.designs:
                row, button = split_right(row, 52)
                office.order(
                    tr("Drop"), button, DropDesign(design.id), tr("Drop {design}", design=name)
                )
            if office.widgets.pick(tr("Copy {design}", design=name), row):
                self._draft = replace(design, name="", role=None)
            art = f"hulls/{design.hull}", office.colour
            office.widgets.entry(
                row.inflate(-6, 0), name, worded(office.widgets.keys, say("Click to copy")), art=art
            )

    def _list_modules(self, office: Office, stack: Stack) -> None:
        widgets, content = office.widgets, office.content
        modules = sorted(
            modules_for_sale(content, stations=False), key=lambda each: bool(_lock(office, each))
        )
        full = len(self._draft.modules) >= content.hulls[self._draft.hull].slots
        for module, row in widgets.rows("ship modules", stack.rest, modules, ROW):
            lock, blurb = _lock(office, module), module_blurb(content, module)
            name, use = named(module.name), str(GUN_USES[module.gun.kind]) if module.gun else blurb
            why_not = (
                lock
                or worded(office.widgets.keys, say("Every slot is full: click one to empty it"))
                * full
            )
            widgets.tip(
                row, [name, blurb, *[use] * (use != blurb), *[Warn(why_not)] * bool(why_not)]
            )
            if widgets.pick(tr("Fit {module}", module=name), row) and not why_not:
                self._draft = replace(self._draft, modules=(*self._draft.modules, module.id))
            price = FRect(row.left, row.top + 2, row.width - 7, 16)
            office.canvas.write(
                credits_of(module.price), price, SMALL, MUTED if lock else WARNING, RIGHT
            )
            widgets.entry(row.inflate(-14, 0), name, lock or blurb, colour=MUTED if lock else INK)

    def _draw_draft(self, office: Office, stack: Stack) -> None:
        widgets, content, draft = office.widgets, office.content, self._draft
        hull, suggestion = content.hulls[draft.hull], self._free_name(office)
        naming, saving = across(stack.foot(widgets.touchable(BUTTON)), 3, 2)
        name = widgets.field(tr("Design name"), naming, draft.name, LONGEST_NAME, suggestion)
        self._draft = draft = replace(draft, name=name)
        office.canvas.write(cost(content, bill_for(content, draft)), stack.foot(18), SMALL, WARNING)
        self._draw_slots(office, stack, hull)
        picture, figures = across(stack.rest, 1, 1.25)
        draw_portrait(office, picture, draft)
        facts = Stack(figures.inflate(0, min(0, 150 - figures.height)))
        widgets.heading(facts, role_title(callings(content, draft)[0]), named(hull.name))
        for words, figure in statistics(content, draft):
            if facts.rest.height > 12:
                widgets.fact(facts, words, figure)
        order = SaveDesign(name or suggestion, draft.hull, draft.modules)
        if office.order(
            tr("Save design"), saving, order, tip=[tr("Then build it at any shipyard")]
        ):
            self._draft = replace(draft, name="")
            yards = [yard for yard, _ in office.world.each(Shipyard) if office.view.is_ours(yard)]
            office.open("stations", yards[0] if yards else None, "Shipyard")

    def _draw_slots(self, office: Office, stack: Stack, hull: Hull) -> None:
        fitted, rows = (
            self._draft.modules,
            [stack.foot(office.widgets.touchable(SLOT), 3) for _ in range(0, hull.slots, 2)],
        )
        grid = [cell for row in reversed(rows) for cell in cells(row, 2, 3)]
        for slot, cell in enumerate(grid[: hull.slots]):
            if slot >= len(fitted):
                office.canvas.outline(cell, EDGE, 0.6)
                office.canvas.write(tr("Empty slot"), cell, SMALL, MUTED, CENTRE)
                continue
            office.widgets.tip(cell, [worded(office.widgets.keys, say("Click to take it out"))])
            name = named(office.content.modules[fitted[slot]].name)
            label = tr("Empty slot {number}", number=slot + 1)
            if office.widgets.button(name, cell, small=True, name=label):
                self._draft = replace(self._draft, modules=fitted[:slot] + fitted[slot + 1 :])

    def _free_name(self, office: Office) -> str:
        taken = [
            each.name for each in office.world.resource(DrawingOffices)[office.faction].designs
        ]
        hull = office.content.hulls[self._draft.hull].name
        names = (tr("{hull} Mk {mark}", hull=hull, mark=mark) for mark in count(2))
        return next(name for name in names if name not in taken)


def _lock(office: Office, piece: Hull | Module) -> str:
    if piece.tech and not knows(office.world, office.faction, piece.tech):
        return tr("Needs {tech}", tech=office.content.techs[piece.tech].name)
    return ""
